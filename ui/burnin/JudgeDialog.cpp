#include "ui/burnin/JudgeDialog.h"

#include "models/burnin/FigureText.h"
#include "models/views/TestGridModel.h"
#include "ui/burnin/Findings.h"
#include "ui/widgets/Question.h"

#include <QFileInfo>
#include <QPlainTextEdit>

namespace fleet::ui {
namespace {

struct Judged {
    Result<Judgement> judgement;
    QString text;
};

QString valueText(const QJsonValue &value) {
    if (!value.isArray()) {
        return value.isDouble() ? figureText(value.toDouble()) : value.toString();
    }
    QStringList items;
    for (const auto &item : value.toArray()) {
        items.append(item.toVariant().toString());
    }
    return items.isEmpty() ? Tr::tr("none") : items.join(", ");
}

} // namespace

JudgeDialog::JudgeDialog(Shell &shell, const QStringList &paths, QWidget *parent)
    : QDialog(parent), m_shell(shell), m_paths(paths), m_file(comboBox("logFile")),
      m_tool(comboBox("logTool", QStringList{Tr::tr("Recognise the tool")} + judgedTools())),
      m_verdict(new BadgeLabel({}, Type::Section)), m_findings(column({})),
      m_figures(new CellsModel({{Tr::tr("Figure")}, {Tr::tr("Value"), 130, TableColumn::Style::Number}})),
      m_text(makeOutputView()) {
    prepareDialog(*this, "judgeDialog", Tr::tr("Judge a log"));
    for (const QString &path : paths) {
        m_file->addItem(QFileInfo(path).fileName());
    }
    m_verdict->setObjectName("logVerdict");
    m_tool->setMinimumWidth(scaled(190));
    QFrame *figures = panel(column({new DataTable("logFigures", m_figures, Tr::tr("No figures."))}));
    figures->setFixedHeight(scaled(190));
    QWidget *side = widgetOf(column({m_verdict, figures, {scrolling(column({m_findings, Item::spacer()})), 1}}, 12));
    side->setFixedWidth(scaled(380));
    QPushButton *close = button("close", Tr::tr("Close"), [this] { reject(); });
    setLayout(padded(
        column({label(windowTitle(), Type::Title),
                row({{m_file, 1}, m_tool}),
                {row({side, {m_text, 1}}, 16), 1},
                row({mutedLabel(Tr::tr("A file is judged alone, so a slow but correct run passes. Nothing is stored.")),
                     Item::spacer(), close})},
               12),
        20, 16));
    close->setDefault(true);
    resize(scaled(1120), scaled(640));
    connect(m_file, &QComboBox::currentIndexChanged, this, &JudgeDialog::judge);
    connect(m_tool, &QComboBox::currentIndexChanged, this, &JudgeDialog::judge);
    judge();
}

void JudgeDialog::judge() {
    m_verdict->setBadge({Tr::tr("Reading…"), Tone::Active});
    m_shell.live().run(
        this,
        [path = m_paths.value(m_file->currentIndex()),
         tool = m_tool->currentIndex() > 0 ? m_tool->currentText() : QString()](Workspace &workspace, Stop) {
            const auto bytes = workspace.readBytes(path, kMaxToolOutputBytes);
            return bytes ? Judged{judgeOutput(*bytes, tool), readableOutput(*bytes)} : Judged{bytes.error()};
        },
        [this, attempt = ++m_attempt](const Judged &judged) {
            if (attempt != m_attempt) {
                return;
            }
            const auto &[judgement, text] = judged;
            m_text->setPlainText(text);
            QList<QList<Cell>> rows;
            if (judgement) {
                const Badge badge = badgeOf(judgement->verdict());
                m_verdict->setBadge(
                    {judgement->tool.isEmpty() ? badge.text : Tr::tr("%1: %2").arg(judgement->tool, badge.text),
                     badge.tone});
                for (auto figure = judgement->figures.begin(); figure != judgement->figures.end(); ++figure) {
                    rows.append({figure.key(), valueText(*figure)});
                }
            } else {
                m_verdict->setBadge({Tr::tr("Not judged"), Tone::Unknown});
            }
            m_figures->setRows(rows);
            showFindings(m_findings,
                         judgement ? judgement->findings
                                   : QList<TestFinding>{{TestVerdict::Incomplete,
                                                         {},
                                                         judgement.error().cause,
                                                         judgement.error().remedy}},
                         12);
        });
}

bool isTestLog(Workspace &workspace, const QString &path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (QStringList{"csv", "tsv", "xlsx", "yaml", "yml"}.contains(ending)) {
        return false;
    }
    const auto bytes = workspace.readBytes(path, kMaxToolOutputBytes);
    return QStringList{"log", "out", "err", "prom", "xml"}.contains(ending) ||
           (bytes && !recogniseTool(*bytes).isEmpty());
}

} // namespace fleet::ui
