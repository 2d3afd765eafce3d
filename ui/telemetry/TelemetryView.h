#pragma once

#include "ui/shell/Shell.h"

class QComboBox;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace fleet::ui {

class BadgeLabel;
class ChartsPane;
class JobsPane;
class TimeAxis;

/// Charts, heat maps, rack power and jobs, all on one time axis.
class TelemetryView final : public View {
public:
    explicit TelemetryView(Shell &shell);

    /// As Shell::openCharts().
    void showCharts(const QStringList &deviceIds, std::optional<Instant> at, const QString &jobId);

    [[nodiscard]] QString title() const override { return Tr::tr("Telemetry"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;
    [[nodiscard]] QStringList selectedDevices() const override;
    void focusFilter() override;

private:
    void goToTypedTime();
    void showTime();

    TimeAxis *m_axis;
    QTabBar *m_tabs;
    QStackedWidget *m_panes;
    ChartsPane *m_charts;
    JobsPane *m_jobs;
    BadgeLabel *m_state;
    QLineEdit *m_time;
    QComboBox *m_length;
    QPushButton *m_live;
};

} // namespace fleet::ui
