#include "ui/widgets/StepList.h"

#include "models/base/TimeText.h"
#include "models/workflows/Catalogue.h"
#include "ui/widgets/Indicators.h"

#include <QLocale>

namespace fleet::ui {
namespace {

QString timeOf(const StepRecord &step) {
    if (step.status != StepStatus::Done) {
        return step.status == StepStatus::Pending ? QString() : labelOf(step.status);
    }
    const Duration taken = step.endedAt - step.startedAt;
    return taken < 10s ? Tr::tr("%1 s").arg(QLocale().toString(std::chrono::duration<double>(taken).count(), 'f', 1))
                       : roughDurationText(taken);
}

} // namespace

StepList::StepList() {
    setLayout(column({}, 7));
}

void StepList::setSteps(const QList<StepRecord> &steps) {
    if (std::exchange(m_steps, steps) == steps) {
        return;
    }
    clearLayout(layout());
    for (const StepRecord &step : steps) {
        const bool isCurrent = step.status == StepStatus::Running || step.status == StepStatus::Failed;
        QLabel *title = label(stepLabel(step.id), isCurrent ? Type::Strong : Type::Body,
                              step.status == StepStatus::Pending ? "muted" : "");
        QBoxLayout *lines = column(
            {row({new BadgeLabel({{}, badgeOf(step.status).tone}), {title, 1}, mutedLabel(timeOf(step), Type::Caption)},
                 2)},
            1);
        if (!step.note.isEmpty()) {
            QLabel *note = paragraph(breakable(step.note), step.status == StepStatus::Failed ? "error" : "muted");
            note->setFont(fontOf(Type::Caption));
            note->setContentsMargins(scaled(16) + 4, 0, 0, 0);
            lines->addWidget(note);
        }
        layout()->addWidget(widgetOf(lines));
    }
}

} // namespace fleet::ui
