#include "ui/reports/ReportsView.h"

#include "models/base/TimeText.h"
#include "models/reports/Reports.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/FormDialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>

namespace fleet::ui {

namespace {

constexpr Duration kFreshFor = 10s;

class ReportPage final : public View {
public:
    ReportPage(Shell &shell, ReportKind kind, const QComboBox &period, const QComboBox &site)
        : View(shell, entryOf(kind).name), m_kind(kind), m_period(period), m_site(site),
          m_pane(new DocumentPane(shell, "report")) {
        setLayout(column({m_pane}));
        m_pane->say(Tr::tr("Working it out…"));
    }

    [[nodiscard]] QString title() const override { return labelOf(m_kind); }
    [[nodiscard]] const Document &document() const { return m_pane->document(); }

    void refresh() override {
        const Snapshot &snapshot = shell().snapshot();
        const Duration length =
            m_kind == ReportKind::Shift ? snapshot.settings->floor.shiftLength : m_period.currentData().toInt() * 24h;
        const QString key = durationText(length) + m_site.currentData().toString();
        if (std::exchange(m_key, key) == key && snapshot.now - m_askedAt < kFreshFor) {
            return;
        }
        m_askedAt = snapshot.now;
        shell().live().run(
            this,
            [snapshot, length, kind = m_kind, site = m_site.currentData().toString()](Workspace &, Stop) {
                return reportOf(kind, snapshot, {snapshot.now - length, snapshot.now}, site);
            },
            [this, key](const Document &report) {
                if (key == m_key) {
                    m_pane->show(report);
                }
            });
    }

private:
    ReportKind m_kind;
    const QComboBox &m_period;
    const QComboBox &m_site;
    DocumentPane *m_pane;
    QString m_key;
    Instant m_askedAt;
};

} // namespace

ReportsView::ReportsView(Shell &shell)
    : TabbedView(shell, "reports"), m_period(comboBox("period")), m_site(comboBox("reportSite")) {
    for (const int days : {1, 7, 30, 90, 365}) {
        m_period->addItem(Tr::tr("%n day(s)", nullptr, days), days);
    }
    m_period->setCurrentIndex(2);
    m_period->setAccessibleName(Tr::tr("Period"));
    m_site->setAccessibleName(Tr::tr("Site"));
    m_site->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const auto &entry : entriesOf(ReportKind{})) {
        addPage(new ReportPage(shell, entry.value, *m_period, *m_site));
    }
    for (QComboBox *choice : {m_site, m_period}) {
        addTool(choice);
        connect(choice, &QComboBox::activated, this, &ReportsView::refresh);
    }
    addTool(button("trace", Tr::tr("From a trace…"), [this] { askForTrace(); }));
    addTool(
        exportButton(shell, "exportReport", [this] { return dynamic_cast<ReportPage &>(currentPage()).document(); }));
}

void ReportsView::refresh() {
    if (const FleetState &fleet = shell().fleet(); m_site->count() != fleet.sites.size() + 1) {
        m_site->clear();
        m_site->addItem(Tr::tr("All sites"));
        for (const auto &[id, name] : siteChoices(fleet)) {
            m_site->addItem(name, id);
        }
        m_site->setVisible(fleet.sites.size() > 1);
    }
    m_period->setEnabled(currentPage().objectName() != nameOf(ReportKind::Shift));
    TabbedView::refresh();
}

void ReportsView::askForTrace() {
    chooseFilesToOpen(this, Tr::tr("A trace of faults"), [this](const QStringList &paths) {
        const auto report = std::make_shared<Document>();
        FormDialog::open(
            shell(), this,
            {Tr::tr("A trace of faults"),
             Tr::tr("A JSON array of fault_start and fault_end events. Servers that never failed are not in it, and "
                    "count too."),
             Tr::tr("Report"),
             {{"nodes", Tr::tr("Servers in the fleet"), FormField::Form::Required}}},
            [report, path = paths.value(0)](Workspace &workspace, const TextMap &values) -> Result<QString> {
                FLEET_ASSIGN(const QByteArray file, workspace.readBytes(path, ServiceRecord::kMaxTraceBytes));
                FLEET_ASSIGN(const ServiceRecord record, ServiceRecord::ofTrace(file, values["nodes"].toInt(), {}));
                *report = traceReportOf(record, QFileInfo(path).fileName());
                return QString();
            },
            [this, report](const TextMap &) { showDocument(shell(), this, *report); });
    });
}

} // namespace fleet::ui
