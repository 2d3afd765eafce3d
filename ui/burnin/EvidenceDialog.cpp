#include "ui/burnin/EvidenceDialog.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/burnin/FigureText.h"
#include "models/burnin/Peers.h"
#include "models/views/TestGridModel.h"
#include "ui/burnin/Findings.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Question.h"

#include <QPlainTextEdit>
#include <QTabWidget>

namespace fleet::ui {
namespace {

QList<Cell> rowOf(Trial trial, const Figures &floors, const FleetState &fleet) {
    trial.findings += findOutliers(trial.samples, floors);
    QStringList names;
    for (const QString &id : trial.deviceIds.mid(0, 3)) {
        names.append(fleet.devices().value(id).label());
    }
    QString said = trial.findings.isEmpty() ? trial.note : trial.findings.first().text;
    if (const auto lowest = std::ranges::min_element(trial.samples, {},
                                                     [&trial](const Sample &sample) {
                                                         return std::pair(sample.figure != trial.samples.first().figure,
                                                                          sample.value);
                                                     });
        said.isEmpty() && lowest != trial.samples.end()) {
        said = Tr::tr("%1: %2 at the lowest").arg(FigureName::of(lowest->figure).title(), figureText(lowest->value));
    }
    return {trial.status == TrialStatus::Judged ? badgeOf(verdictOf(trial.findings)) : badgeOf(ActionStatus::Running),
            labelOf(trial.purpose),
            trial.deviceIds.size() > 2 ? Tr::tr("%1 nodes from %2").arg(trial.deviceIds.size()).arg(names.first())
                                       : names.join(", "),
            Cell::muted(localTimeText(trial.startedAt)), said};
}

QList<LoadChart::Series> seriesOf(const Evidence &evidence, const TestResult &result,
                                  std::optional<double> GpuReading::*quantity) {
    QList<LoadChart::Series> all;
    for (auto gpu = evidence.gpuReadings.begin(); gpu != evidence.gpuReadings.end(); ++gpu) {
        LoadChart::Series series{gpuPart(gpu.key())};
        series.isAtFault = std::ranges::find(result.findings, series.name, &TestFinding::part) != result.findings.end();
        for (const GpuReading &reading : *gpu) {
            if (const auto value = reading.*quantity) {
                series.points.append({reading.seconds, *value});
            }
        }
        all.append(series);
    }
    return all;
}

} // namespace

EvidenceDialog::EvidenceDialog(Shell &shell, const BatchRecords &records, const TestSheet &sheet,
                               const PlannedTest &test, QWidget *parent)
    : QDialog(parent), m_shell(shell), m_rackId(sheet.rackId), m_fileName(sheet.name + u'-' + test.name + ".log"),
      m_result(*sheet.result(test.name)), m_text(makeOutputView()), m_tabs(new QTabWidget),
      m_hash(mutedLabel({}, Type::Caption)) {
    const QString title = Tr::tr("%1 on %2").arg(test.label(), sheet.name);
    prepareDialog(*this, "evidenceDialog", title);
    auto *rows = new CellsModel({{Tr::tr("Verdict"), 112},
                                 {Tr::tr("Trial"), 160},
                                 {Tr::tr("Nodes"), 220, TableColumn::Style::Identifier},
                                 {Tr::tr("Started"), 180},
                                 {Tr::tr("Result")}});
    QList<QList<Cell>> cells;
    for (const QString &id : std::as_const(m_result.trialIds)) {
        const auto trial = std::ranges::find(records.trials, id, &Trial::id);
        cells.append(trial != records.trials.end()
                         ? rowOf(*trial, m_result.floors, shell.fleet())
                         : QList<Cell>{badgeOf(TestVerdict::Pass), Tr::tr("From its run before")});
    }
    rows->setRows(cells);
    m_trials = new DataTable("trials", rows, {});
    m_trials->setFixedHeight(scaled(30 + (26 * static_cast<int>(std::min<qsizetype>(cells.size(), 6)))));

    const QString none = Tr::tr("Nothing was recorded.");
    m_charts = {
        new LoadChart(Tr::tr("GPU temperature (°C)"), none), new LoadChart(Tr::tr("GPU clock (MHz)"), none),
        new LoadChart(Tr::tr("GPU power (W)"), none),
        new LoadChart(Tr::tr("Rack power (W)"), Tr::tr("No enrolled PDU or power shelf of its rack was read."))};
    m_tabs->setObjectName("evidenceTabs");
    m_tabs->addTab(widgetOf(padded(column({m_text}), 8, 8)), Tr::tr("Raw output"));
    m_tabs->addTab(widgetOf(padded(
                       column({row({m_charts[0], m_charts[1]}, 32), row({m_charts[2], m_charts[3]}, 32)}, 20), 16, 14)),
                   Tr::tr("Under load"));
    m_tabs->setTabVisible(1, test.thermal.has_value());
    m_hash->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton *close = button("close", Tr::tr("Close"), [this] { reject(); });
    setLayout(padded(column({label(title, Type::Title),
                             panel(column({m_trials})),
                             {m_tabs, 1},
                             row({{m_hash, 1},
                                  withIcon(button("saveOutput", Tr::tr("Save output…"), [this] { save(); }), "export"),
                                  close})},
                            12),
                     20, 16));
    close->setDefault(true);
    resize(scaled(1080), scaled(680));
    connect(m_trials, &DataTable::selectionMoved, this, &EvidenceDialog::load);
    m_trials->selectKey(static_cast<int>(m_result.trialIds.size()) - 1);
}

void EvidenceDialog::load() {
    const int key = m_trials->currentKey();
    using Loaded = Result<std::pair<Evidence, QString>>;
    m_shell.live().run(
        this,
        [id = m_result.trialIds.value(key), rackId = m_rackId](Workspace &workspace, Stop) -> Loaded {
            FLEET_ASSIGN(const Evidence evidence, Evidence::load(workspace.services().store, id, rackId));
            return std::pair(evidence, readableOutput(evidence.output));
        },
        [this, key](const Loaded &loaded) {
            if (!loaded) {
                m_hash->setText(loaded.error().text());
            } else if (key == m_trials->currentKey()) {
                showEvidence(loaded->first, loaded->second);
            }
        });
}

void EvidenceDialog::showEvidence(const Evidence &evidence, const QString &text) {
    m_output = evidence.whole;
    m_text->setPlaceholderText(evidence.trial.status == TrialStatus::Running
                                   ? Tr::tr("Its output is fetched when it ends.")
                                   : Tr::tr("Nothing was printed."));
    m_text->setPlainText(text);
    findChild<QPushButton *>("saveOutput")->setEnabled(!m_output.isEmpty());
    setLook(m_hash, evidence.isAltered ? "error" : "muted");
    m_hash->setText(evidence.isAltered
                        ? Tr::tr("This is not the output that was judged: its hash differs from the journal's.")
                        : Tr::tr("SHA-256 %1").arg(evidence.trial.outputSha256));
    if (evidence.trial.outputSha256.isEmpty()) {
        m_hash->clear();
    }
    m_charts[0]->setSeries(seriesOf(evidence, m_result, &GpuReading::celsius));
    m_charts[1]->setSeries(seriesOf(evidence, m_result, &GpuReading::clockMhz));
    m_charts[2]->setSeries(seriesOf(evidence, m_result, &GpuReading::watts));
    QList<LoadChart::Series> meters;
    for (auto meter = evidence.rackPower.begin(); meter != evidence.rackPower.end(); ++meter) {
        LoadChart::Series &series = meters.emplace_back(LoadChart::Series{meter.key()});
        for (const PowerSample &sample : *meter) {
            series.points.append(
                {std::chrono::duration<double>(sample.at - evidence.trial.startedAt).count(), sample.watts});
        }
    }
    m_charts[3]->setSeries(meters);
}

void EvidenceDialog::save() {
    chooseFileToSave(this, Tr::tr("Save output"), m_fileName, {Tr::tr("Logs (*.log)")}, [this](const QString &path) {
        m_shell.change(
            this, [bytes = m_output, path](Workspace &workspace, Stop) { return workspace.writeBytes(bytes, path); });
    });
}

} // namespace fleet::ui
