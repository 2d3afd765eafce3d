#include "ui/burnin/BurnInView.h"

#include "models/base/Ids.h"
#include "models/base/TimeText.h"
#include "models/operations/Intents.h"
#include "ui/burnin/EvidenceDialog.h"
#include "ui/burnin/JudgeDialog.h"
#include "ui/print/PreflightDocument.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Question.h"

#include <QMenu>
#include <QStackedWidget>

namespace fleet::ui {
namespace {

QString batchText(const TestBatch &batch, const FleetState &fleet) {
    return QStringList{batch.plan.name, Tr::tr("%n node(s)", nullptr, batch.nodes),
                       fleet.sites.value(batch.siteId).name, localTimeText(batch.createdAt)}
        .join(" · ");
}

} // namespace

BurnInView::BurnInView(Shell &shell)
    : View(shell, "burn-in"), m_batches(comboBox("batches")), m_search(lineEdit("gridSearch", Tr::tr("Find a node"))),
      m_filter(comboBox("gridFilter", {Tr::tr("All nodes"), Tr::tr("With a finding")})),
      m_rerun(withIcon(button("rerunFailed", Tr::tr("Re-run failed…"),
                              [this, &shell] {
                                  m_awaitsRerun = true;
                                  shell.request({.kind = ActionKind::BurnIn, .argument = Plan::kFailedOnly},
                                                devicesToRerun(m_records, shell.fleet()));
                              }),
                       "refresh")),
      m_cancel(button("cancelBatch", Tr::tr("Cancel batch…"), [this] { cancelBatch(); })), m_counts(row({}, 16)),
      m_grid(new TestGrid), m_detail(new TileDetail([this] { openOutput(); },
                                                    [this, &shell] { shell.openNode(selectedDevices().value(0)); })),
      m_pages(new QStackedWidget) {
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setFixedWidth(scaled(150));
    m_filter->setMinimumWidth(scaled(130));
    m_batches->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QFrame *detail = panel(column({m_detail}));
    detail->setFixedWidth(scaled(384));
    QLayout *bar =
        row({{m_batches, 1},
             m_rerun,
             m_cancel,
             menuButton("preflight", Tr::tr("Pre-flight report"), [this](QMenu &menu) { fillReportMenu(menu); }),
             button("judgeLog", Tr::tr("Judge a log…"), [this] { judgeLogs({}); })});
    QFrame *grid = panel(
        column({padded(row({m_counts, Item::spacer(), m_search, m_filter}), 10, 8), {m_grid, 1}, makeTileLegend()}, 0));
    m_pages->addWidget(makeEmptyPage());
    m_pages->addWidget(widgetOf(column({bar, {row({{grid, 1}, detail}, 12), 1}})));
    setLayout(column({m_pages}));
    setFocusProxy(m_grid);

    connect(m_batches, &QComboBox::activated, this, &BurnInView::load);
    connect(m_search, &QLineEdit::textChanged, this, &BurnInView::showBatch);
    connect(m_filter, &QComboBox::currentIndexChanged, this, &BurnInView::showBatch);
    connect(m_grid, &TestGrid::cursorMoved, this, &BurnInView::showDetail);
    connect(m_grid, &TestGrid::opened, this, &BurnInView::openOutput);
}

QWidget *BurnInView::makeEmptyPage() {
    QLabel *text =
        paragraph(Tr::tr("Once SSH is set up, a server is validated and burnt in as soon as it is enrolled. To test "
                         "one that is in service or in repair, choose Burn in from its actions. A test tool's log can "
                         "be dropped on this window at any time."),
                  "muted");
    QWidget *words =
        widgetOf(column({label(Tr::tr("No node has been burnt in yet"), Type::Section), text,
                         row({button("setUpSsh", Tr::tr("Open the settings"), [this] { shell().openSettings(); }),
                              button("judgeLog", Tr::tr("Judge a log…"), [this] { judgeLogs({}); }), Item::spacer()})},
                        12));
    words->setFixedWidth(scaled(460));
    return panel(column({Item::spacer(), row({Item::spacer(), words, Item::spacer()}), Item::spacer()}));
}

View::Keys BurnInView::keys() const {
    return {{Tr::tr("Arrows"), Tr::tr("Choose a tile")},
            {Tr::tr("Enter"), Tr::tr("Raw output")},
            {"/", Tr::tr("Find a node")},
            {Tr::tr("Esc"), Tr::tr("Back")}};
}

const TestSheet *BurnInView::currentSheet() const {
    return m_grid->currentIndex().isValid() ? &m_grid->cells().sheetAt(m_grid->currentIndex().row()) : nullptr;
}

QStringList BurnInView::selectedDevices() const {
    return currentSheet() != nullptr ? QStringList{currentSheet()->deviceId} : QStringList();
}

void BurnInView::selectSheet(const QString &sheetId) {
    listBatches();
    m_batches->setCurrentIndex(std::max(0, m_batches->findData(batchIdOf(sheetId))));
    m_search->clear();
    m_filter->setCurrentIndex(0);
    m_wantedDeviceId = sheetId.section(u'/', 1);
    load();
}

void BurnInView::listBatches() {
    const FleetState &fleet = shell().fleet();
    // A new batch never takes the place of one that somebody is reading, unless they have asked for it.
    const bool follows = m_batches->count() < fleet.batches.size() &&
                         (m_wasAway || std::exchange(m_awaitsRerun, false) || m_batches->count() == 0);
    m_wasAway = false;
    while (m_batches->count() < fleet.batches.size()) {
        m_batches->insertItem(0, QString(), fleet.batches.at(m_batches->count()).id);
    }
    for (int index = 0; index < m_batches->count(); ++index) {
        const TestBatch &batch = fleet.batches.at(m_batches->count() - 1 - index);
        if (!batch.isOver() || batch.id == m_batches->currentData() || m_batches->itemText(index).isEmpty()) {
            m_batches->setItemText(index, batchText(batch, fleet));
        }
    }
    if (follows) {
        m_batches->setCurrentIndex(0);
    }
}

void BurnInView::refresh() {
    listBatches();
    m_pages->setCurrentIndex(m_batches->count() > 0 ? 1 : 0);
    if (m_records.batch.isOver() && m_records.batch.id == m_batches->currentData()) {
        showBatch();
    } else if (m_batches->count() > 0) {
        load();
    }
}

void BurnInView::load() {
    m_isOutdated = m_isLoading;
    if (std::exchange(m_isLoading, true)) {
        return;
    }
    shell().live().run(
        this,
        [batch = shell().fleet().batches.value(m_batches->currentData().toString())](Workspace &workspace, Stop) {
            return loadBatch(workspace.services().store, batch);
        },
        [this](const Result<BatchRecords> &records) {
            m_isLoading = false;
            if (records && records->batch.id == m_batches->currentData()) {
                m_records = *records;
                showBatch();
                m_grid->selectNode(std::exchange(m_wantedDeviceId, {}));
            }
            if (m_isOutdated) {
                load();
            }
        });
}

QStringList BurnInView::openActionIds() const {
    QStringList ids;
    for (const TestSheet &sheet : m_records.sheets) {
        if (!sheet.isOver()) {
            ids.append(sheet.actionId);
        }
    }
    return ids;
}

void BurnInView::showBatch() {
    QList<TestSheet> shown = m_records.sheets;
    shown.removeIf([this](const TestSheet &sheet) {
        const bool hasFinding =
            std::ranges::any_of(sheet.results, [](const TestResult &result) { return !result.findings.isEmpty(); });
        return !sheet.name.contains(m_search->text().trimmed(), Qt::CaseInsensitive) ||
               (m_filter->currentIndex() == 1 && !hasFinding);
    });
    m_grid->show(m_records.batch, shown, shell().snapshot().now);
    m_rerun->setEnabled(!devicesToRerun(m_records, shell().fleet()).isEmpty());
    m_cancel->setEnabled(!openActionIds().isEmpty());
    showCounts();
    showDetail();
}

void BurnInView::showCounts() {
    QMap<Tone, int> counts;
    for (const TestSheet &sheet : std::as_const(m_records.sheets)) {
        const Tone tone = badgeOf(sheet, m_records.batch.plan, {}).tone;
        ++counts[tone == Tone::Warning ? Tone::Done : tone];
    }
    const QString left = roughDurationText(timeLeft(m_records, shell().snapshot().now));
    const QList<Badge> badges{{Tr::tr("%1 running, %2 left").arg(counts[Tone::Active]).arg(left), Tone::Active},
                              {Tr::tr("%1 passed").arg(counts[Tone::Done]), Tone::Done},
                              {Tr::tr("%1 failed").arg(counts[Tone::Critical]), Tone::Critical},
                              {Tr::tr("%1 incomplete").arg(counts[Tone::Unknown]), Tone::Unknown},
                              {Tr::tr("%1 cancelled").arg(counts[Tone::Quiet]), Tone::Quiet}};
    clearLayout(m_counts);
    for (const Badge &badge : badges) {
        if (counts[badge.tone] > 0) {
            m_counts->addWidget(new BadgeLabel(badge, Type::Strong));
        }
    }
}

void BurnInView::showDetail() {
    m_detail->show(m_records, currentSheet(), m_grid->cells().testAt(m_grid->currentIndex().column()), shell().fleet(),
                   shell().snapshot().now);
}

void BurnInView::openOutput() {
    const QModelIndex index = m_grid->currentIndex();
    const TestResult *result = index.isValid() ? m_grid->cells().resultAt(index) : nullptr;
    if (result != nullptr && !result->trialIds.isEmpty()) {
        (new EvidenceDialog(shell(), m_records, *currentSheet(), *m_grid->cells().testAt(index.column()), this))
            ->show();
    } else if (result == nullptr && index.isValid()) {
        shell().openNode(currentSheet()->deviceId);
    }
}

void BurnInView::cancelBatch() {
    const QStringList ids = openActionIds();
    ask(this,
        {.title = Tr::tr("Cancel the burn-in of %n node(s)", nullptr, static_cast<int>(ids.size())),
         .text = Tr::tr("Their jobs and reservations are removed. They stay cordoned, in \"validating\", until they "
                        "pass a new burn-in."),
         .verb = Tr::tr("Cancel the tests")},
        [this, ids](const QString &) {
            shell().change(this,
                           [ids](Workspace &workspace, Stop) { return decideAll(workspace, ActionKind::Cancel, ids); });
        });
}

void BurnInView::judgeLogs(const QStringList &paths) {
    if (paths.isEmpty()) {
        chooseFilesToOpen(this, Tr::tr("Judge a log"), [this](const QStringList &chosen) { judgeLogs(chosen); });
    } else {
        (new JudgeDialog(shell(), paths, window()))->show();
    }
}

void BurnInView::fillReportMenu(QMenu &menu) {
    menu.addAction(Tr::tr("The nodes of this batch…"), this, [this] {
        QStringList ids;
        std::ranges::transform(m_records.sheets, std::back_inserter(ids), &TestSheet::deviceId);
        saveReport(Tr::tr("Batch %1").arg(shortId(m_records.batch.id)), ids);
    });
    const auto fillClusters = [this](QMenu *into) {
        into->clear();
        const auto clusters = clustersOf(shell().fleet());
        for (auto cluster = clusters.begin(); cluster != clusters.end(); ++cluster) {
            into->addAction(plainCaption(Tr::tr("%1…").arg(cluster.key())), this,
                            [this, name = cluster.key(), ids = *cluster] { saveReport(name, ids); });
        }
        if (clusters.isEmpty()) {
            into->addAction(Tr::tr("The inventory names no cluster"))->setEnabled(false);
        }
    };
    QMenu *clusters = menu.addMenu(Tr::tr("A cluster"));
    connect(clusters, &QMenu::aboutToShow, this, [fillClusters, clusters] { fillClusters(clusters); });
}

void BurnInView::saveReport(const QString &subject, const QStringList &deviceIds) {
    const auto save = [this, subject, deviceIds](const QString &path) {
        shell().live().run(
            this,
            [=, snapshot = shell().snapshot()](Workspace &workspace, Stop) -> Result<Preflight> {
                FLEET_ASSIGN(const Preflight report, Preflight::make(workspace.services().store, snapshot.fleet,
                                                                     subject, deviceIds, snapshot.now));
                FLEET_TRY(workspace.writeBytes(preflightDocument(report, path), path));
                return report;
            },
            [this, path](const Result<Preflight> &report) {
                if (!report) {
                    shell().complain(report.error());
                    return;
                }
                shell().tell(report->isReady() ? Tone::Done : Tone::Warning,
                             Tr::tr("%1 of %2 nodes are ready. The report is in %3.")
                                 .arg(report->readyNodes())
                                 .arg(report->nodes.size())
                                 .arg(path),
                             {});
            });
    };
    chooseFileToSave(this, Tr::tr("Pre-flight report"), Tr::tr("Pre-flight %1").arg(subject),
                     {Tr::tr("PDF (*.pdf)"), Tr::tr("JSON (*.json)")}, save);
}

} // namespace fleet::ui
