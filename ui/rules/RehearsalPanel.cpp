#include "ui/rules/RehearsalPanel.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/health/Rules.h"
#include "models/rules/RuleWords.h"
#include "models/views/IncidentText.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FileChoice.h"

#include <QFileInfo>

namespace fleet::ui {
namespace {

constexpr std::array<Duration, 4> kSpans{1h, 6h, 24h, 24h * 7};

QString introduction() {
    return Tr::tr("The rules and the guards run over recorded signals, and nothing is touched. A cordon takes effect "
                  "there, and no drain or remedy ever ends.");
}

} // namespace

RehearsalPanel::RehearsalPanel(Shell &shell, std::function<QString()> editedText)
    : m_shell(shell), m_editedText(std::move(editedText)), m_span(comboBox("rehearsalSpan")),
      m_summary(paragraph(introduction(), "muted")),
      m_figures(new CellsModel({{QString(u' ')},
                                {Tr::tr("Saved"), 70, TableColumn::Style::Number},
                                {Tr::tr("Edited"), 70, TableColumn::Style::Number}})),
      m_deeds(new CellsModel({{Tr::tr("Change"), 104},
                              {Tr::tr("When"), 150},
                              {Tr::tr("Nodes"), 130, TableColumn::Style::Identifier},
                              {Tr::tr("What"), 230},
                              {Tr::tr("Because")}})),
      m_deedTable(new DataTable("rehearsedDeeds", m_deeds, {})) {
    m_span->setAccessibleName(Tr::tr("Period"));
    for (const Duration span : kSpans) {
        m_span->addItem(Tr::tr("The last %1").arg(roughDurationText(span)));
    }
    m_summary->setObjectName("rehearsalSummary");
    auto *figures = new DataTable("rehearsedFigures", m_figures, {});
    figures->setSortingEnabled(false);
    QFrame *figurePanel = panel(column({figures}));
    figurePanel->setFixedWidth(scaled(280));
    QPushButton *onFile = button("rehearseFile", Tr::tr("On a file…"), [this] {
        chooseFilesToOpen(this, Tr::tr("Signals in JSON Lines"),
                          [this](const QStringList &paths) { rehearse(paths.value(0)); });
    });
    setLayout(padded(
        column({row({{m_summary, 1}, m_span, button("rehearse", Tr::tr("Rehearse"), [this] { rehearse({}); }), onFile}),
                {row({figurePanel, {panel(column({m_deedTable})), 1}}), 1}}),
        12, 8));
    forget();
}

void RehearsalPanel::forget() {
    m_stop.request_stop();
    m_summary->setText(introduction());
    QList<QList<Cell>> rows;
    for (const auto &[name, value] : RehearsalOutcome().figures()) {
        rows.append({name, QString(), QString()});
    }
    m_figures->setRows(rows);
    m_deeds->setRows({});
    m_deedTable->setEmptyText(
        Tr::tr("Rehearse to see what the rules would have done, and what your edit would alter."));
}

void RehearsalPanel::rehearse(const QString &path) {
    forget();
    m_stop = {};
    m_deedTable->setEmptyText(Tr::tr("Rehearsing…"));
    const auto compare = [path, text = m_editedText(), snapshot = m_shell.snapshot(),
                          span = kSpans.at(m_span->currentIndex()),
                          source = m_stop](Workspace &workspace, Stop closing) -> Result<Comparison> {
        const std::stop_callback forward(closing, [source] { std::stop_source(source).request_stop(); });
        const Services &services = workspace.services();
        FLEET_ASSIGN(const RulesPointer edited, services.settings.rulesFrom(text));
        FLEET_ASSIGN(const QByteArray bytes,
                     path.isEmpty() ? QByteArray() : workspace.readBytes(path, SignalFile::kMaxBytes));
        FLEET_ASSIGN(const SignalFile file, SignalFile::read(QFileInfo(path).fileName(), bytes));
        const auto run = [&](const RulesPointer &rules) {
            return path.isEmpty() ? rehearseHistory(services.history, snapshot, span, rules, source.get_token())
                                  : rehearseFile(file, {}, *snapshot.settings, rules, source.get_token());
        };
        FLEET_ASSIGN(const RehearsalOutcome after, run(edited));
        const auto saved = services.settings.rules();
        FLEET_ASSIGN(const RehearsalOutcome before, saved && (*saved)->siteText != text ? run(*saved) : after);
        return Comparison{before, after};
    };
    m_shell.live().run(this, compare, [this, stop = m_stop.get_token()](const Result<Comparison> &comparison) {
        if (stop.stop_requested()) {
            return;
        }
        if (comparison) {
            showComparison(*comparison);
        } else {
            m_deedTable->setEmptyText(comparison.error().text());
        }
    });
}

void RehearsalPanel::showComparison(const Comparison &comparison) {
    const auto &[saved, edited] = comparison;
    const Instant now = m_shell.snapshot().now;
    QList<QList<Cell>> rows;
    for (qsizetype row = 0; row < saved.figures().size(); ++row) {
        rows.append({saved.figures()[row].first, saved.figures()[row].second, edited.figures()[row].second});
        rows.last()[1].isMuted = true;
    }
    m_figures->setRows(rows);

    rows.clear();
    const QList<RehearsedChange> changes = changesBetween(saved, edited);
    for (const RehearsedChange &change : changes) {
        rows.append({change.isAdded ? Badge{Tr::tr("New"), Tone::Warning} : Badge{Tr::tr("No longer"), Tone::Active},
                     clockText(change.at, now), change.nodes, change.what, Cell::muted(Tr::tr("Your edit"))});
    }
    for (const RehearsedIncident &incident : edited.incidents) {
        rows.append({QString(), clockText(incident.at, now), incident.nodes.join(", "), ruleWords(incident.title),
                     Cell::muted(incident.reading)});
    }
    for (const RehearsedAction &action : edited.actions + edited.held) {
        rows.append({QString(), clockText(action.at, now), action.node,
                     action.heldBy.isEmpty() ? labelOf(action.kind) : Tr::tr("%1, held back").arg(labelOf(action.kind)),
                     Cell::muted(action.heldBy.isEmpty() ? action.grounds.value(0) : action.heldBy)});
    }
    m_deeds->setRows(rows);
    m_deedTable->setEmptyText(edited.reports == 0 ? Tr::tr("No signals were recorded in that time.")
                                                  : Tr::tr("The rules would have found nothing."));
    if (edited.reports > 0) {
        m_summary->setText(Tr::tr("%L1 reports from %2 to %3, with no gap longer than %4. The edit alters %n thing(s).",
                                  nullptr, static_cast<int>(changes.size()))
                               .arg(edited.reports)
                               .arg(clockText(edited.from, now), clockText(edited.to, now),
                                    roughDurationText(edited.longestGap + 999ms)));
    }
}

} // namespace fleet::ui
