#include "ui/burnin/Findings.h"

#include "models/judges/ToolText.h"
#include "models/views/TestGridModel.h"
#include "ui/widgets/Indicators.h"

#include <QPlainTextEdit>

namespace fleet::ui {

void showFindings(QBoxLayout *layout, QList<TestFinding> findings, int most) {
    clearLayout(layout);
    std::ranges::stable_sort(findings, std::greater(),
                             [](const TestFinding &finding) { return badgeOf(finding.verdict).tone; });
    for (const TestFinding &finding : findings.mid(0, most)) {
        layout->addWidget(notice(badgeOf(finding.verdict).tone, finding.text, finding.remedy));
    }
    if (findings.size() > most) {
        layout->addWidget(mutedLabel(Tr::tr("and %1 more").arg(findings.size() - most)));
    }
}

QPlainTextEdit *makeOutputView() {
    auto *view = new QPlainTextEdit;
    view->setObjectName("rawOutput");
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(fontOf(Type::SmallIdentifier));
    view->setPlaceholderText(Tr::tr("Nothing was printed."));
    return view;
}

QString readableOutput(const QByteArray &output) {
    constexpr qsizetype kEachEnd = 400'000;
    if (output.size() <= 2 * kEachEnd) {
        return cleanToolOutput(output);
    }
    return cleanToolOutput(output.first(kEachEnd)) + "\n\n" +
           Tr::tr("[%L1 bytes are not shown here. All of it was judged.]").arg(output.size() - (2 * kEachEnd)) +
           "\n\n" + cleanToolOutput(output.last(kEachEnd));
}

} // namespace fleet::ui
