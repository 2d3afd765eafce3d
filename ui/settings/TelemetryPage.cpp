#include "models/operations/TelemetryChecks.h"
#include "ui/settings/SettingsPage.h"
#include "ui/widgets/CheckButton.h"

namespace fleet::ui {
namespace {

class TelemetryPage final : public SettingsPage {
public:
    TelemetryPage(Shell &shell, SettingsDraft &draft)
        : SettingsPage(shell, draft), m_telemetry(draft.settings.telemetry) {
        setLayout(twoColumns(column({metrics(), prometheus(), Item::spacer()}, 24),
                             column({events(), history(), Item::spacer()}, 24)));
    }

private:
    QLayout *metrics() {
        auto *check = new CheckButton("testMetrics", shell().live(), [this] {
            return [settings = draft().settings, fleet = shell().fleet()](Workspace &workspace,
                                                                          Stop stop) -> Result<QString> {
                FLEET_ASSIGN(const MetricsCheck checked, checkMetrics(workspace.services(), settings, fleet, stop));
                return checked.isGood() ? Result<QString>(checked.text())
                                        : Error{ErrorKind::Unreachable, checked.text(), {}};
            };
        });
        const QString pattern = Tr::tr("With {host} or {name}; empty for none");
        return section(
            Tr::tr("Metrics"), Tr::tr("From dcgm-exporter and node_exporter, directly or through Prometheus."),
            column({fields({{Tr::tr("Source"), enumField("metricsRoute", m_telemetry.metrics)},
                            {Tr::tr("Every"), durationField("telemetryInterval", m_telemetry.interval)},
                            {Tr::tr("GPU exporter"), textField("gpuExporter", pattern, m_telemetry.gpuExporter)},
                            {Tr::tr("Node exporter"), textField("nodeExporter", pattern, m_telemetry.nodeExporter)}}),
                    check}));
    }

    QLayout *prometheus() {
        PrometheusSettings &server = m_telemetry.prometheus;
        return section(
            Tr::tr("Prometheus or Mimir"), Tr::tr("Used when it is the source."),
            fields({{Tr::tr("Address"), textField("prometheusUrl", "https://prometheus.example.net:9090", server.url)},
                    {Tr::tr("Token"), textField("prometheusToken", Tr::tr("env:NAME or file:PATH"), server.token)},
                    {Tr::tr("Mimir tenant"), textField("prometheusTenant", Tr::tr("Optional"), server.tenant)},
                    {Tr::tr("Only series with"), textField("prometheusSelector", "cluster=\"a\"", server.selector)}}));
    }

    QLayout *events() {
        const QString address = Tr::tr("ADDRESS:PORT; empty for off");
        return section(
            Tr::tr("Logs, sensors and alerts"),
            Tr::tr("Kernel logs have the Xids that metrics miss. BMCs have fans, supplies and leaks."),
            fields(
                {{Tr::tr("Kernel logs"), switchField("kernelLog", Tr::tr("Not read over SSH"), Tr::tr("Read over SSH"),
                                                     [this]() -> bool & { return m_telemetry.readsKernelLog; })},
                 {Tr::tr("Syslog on"), textField("syslogAddress", address, m_telemetry.syslog)},
                 {Tr::tr("BMCs"), switchField("readsBmcs", Tr::tr("Not watched"), Tr::tr("Sensors, logs and events"),
                                              [this]() -> bool & { return m_telemetry.readsBmcs; })},
                 {Tr::tr("Read BMCs every"), durationField("bmcInterval", m_telemetry.bmcInterval)},
                 {Tr::tr("Alertmanager on"), textField("alertsAddress", address, m_telemetry.alerts)},
                 {Tr::tr("Its token"),
                  textField("alertsToken", Tr::tr("env:NAME or file:PATH"), m_telemetry.alertsToken)}}));
    }

    QLayout *history() {
        QSpinBox *size = numberField("historySize", 1, 1 << 24, m_telemetry.maxHistoryMib);
        size->setSuffix(Tr::tr(" MiB"));
        return section(Tr::tr("History"),
                       Tr::tr("Kept in the store, for charts and rehearsals. The oldest goes first."),
                       fields({{Tr::tr("Keep for"), durationField("retention", m_telemetry.retention)},
                               {Tr::tr("In at most"), size}}));
    }

    TelemetrySettings &m_telemetry;
};

} // namespace

SettingsPage *makeTelemetryPage(Shell &shell, SettingsDraft &draft) {
    return new TelemetryPage(shell, draft);
}

} // namespace fleet::ui
