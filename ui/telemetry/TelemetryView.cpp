#include "ui/telemetry/TelemetryView.h"

#include "models/base/TimeText.h"
#include "models/charts/LatestValues.h"
#include "models/charts/Ticks.h"
#include "ui/telemetry/ChartsPane.h"
#include "ui/telemetry/HeatPane.h"
#include "ui/telemetry/JobsPane.h"
#include "ui/telemetry/PowerPane.h"
#include "ui/widgets/Indicators.h"

#include <QStackedWidget>
#include <QTabBar>

namespace fleet::ui {
namespace {

constexpr std::array<Duration, 9> kLengths{2min, 5min, 15min, 1h, 6h, 24h, 24h * 7, 24h * 30, 24h * 365};

} // namespace

TelemetryView::TelemetryView(Shell &shell)
    : View(shell, "telemetry"), m_axis(new TimeAxis(this, 5min)), m_tabs(new QTabBar), m_panes(new QStackedWidget),
      m_charts(new ChartsPane(shell, *m_axis)), m_jobs(new JobsPane(shell, *m_axis)), m_state(new BadgeLabel),
      m_time(lineEdit("goToTime", Tr::tr("Go to 02:10"))), m_length(comboBox("timeRange")),
      m_live(button("goLive", Tr::tr("Live"), [this] { m_axis->goLive(); })) {
    m_tabs->setObjectName("telemetryTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    const QList<std::pair<QString, TelemetryPane *>> panes{{Tr::tr("Charts"), m_charts},
                                                           {Tr::tr("Heat map"), new HeatPane(shell, *m_axis)},
                                                           {Tr::tr("Rack power"), new PowerPane(shell, *m_axis)},
                                                           {Tr::tr("Jobs"), m_jobs}};
    m_length->setAccessibleName(Tr::tr("Period"));
    for (const auto &[name, pane] : panes) {
        m_tabs->addTab(name);
        m_panes->addWidget(pane);
    }
    for (const Duration length : kLengths) {
        m_length->addItem(roughDurationText(length));
    }
    m_state->setObjectName("telemetryState");
    m_time->setFixedWidth(scaled(130));
    m_length->setFixedWidth(scaled(96));
    connect(m_tabs, &QTabBar::currentChanged, m_panes, &QStackedWidget::setCurrentIndex);
    connect(m_length, &QComboBox::activated, this, [this](int index) { m_axis->setLength(kLengths.at(index)); });
    connect(m_time, &QLineEdit::returnPressed, this, &TelemetryView::goToTypedTime);
    connect(m_axis, &TimeAxis::moved, this, &TelemetryView::showTime);
    setLayout(column({row({m_tabs, Item::spacer(), m_state, m_time, m_length, m_live}), {m_panes, 1}}));
    setFocusPolicy(Qt::ClickFocus);
}

View::Keys TelemetryView::keys() const {
    return Keys{{"/", Tr::tr("Go to a time")}} + TimeChart::keys();
}

QStringList TelemetryView::selectedDevices() const {
    if (m_panes->currentWidget() == m_jobs) {
        return m_jobs->selectedDevices();
    }
    return m_panes->currentWidget() == m_charts ? m_charts->selectedDevices() : QStringList();
}

void TelemetryView::focusFilter() {
    m_time->setFocus();
    m_time->selectAll();
}

void TelemetryView::goToTypedTime() {
    if (const auto at = parseMoment(m_time->text(), shell().snapshot().now)) {
        m_axis->showAround(*at);
        m_time->clear();
    } else {
        shell().complain(at.error());
    }
}

void TelemetryView::showCharts(const QStringList &deviceIds, std::optional<Instant> at, const QString &jobId) {
    m_axis->setNow(shell().snapshot().now);
    if (at) {
        m_axis->showAround(*at);
    } else {
        m_axis->goLive();
    }
    if (jobId.isEmpty()) {
        m_charts->showDevices(deviceIds);
    } else {
        m_jobs->showJob(jobId);
    }
    m_tabs->setCurrentIndex(m_panes->indexOf(jobId.isEmpty() ? static_cast<QWidget *>(m_charts) : m_jobs));
}

void TelemetryView::showTime() {
    const Snapshot &snapshot = shell().snapshot();
    const auto problem = whyNotLive(snapshot);
    if (!m_axis->isLive()) {
        m_state->setBadge({Tr::tr("At %1").arg(momentText(m_axis->moment(), snapshot.now)), Tone::Quiet});
    } else {
        m_state->setBadge(problem ? Badge{problem->cause, Tone::Unknown} : Badge{Tr::tr("Live"), Tone::Active});
    }
    m_state->setToolTip(problem ? plainTip(problem->text()) : QString());
    m_live->setEnabled(!m_axis->isLive());
    const auto *length = std::ranges::find(kLengths, m_axis->span().length());
    m_length->setPlaceholderText(roughDurationText(m_axis->span().length()));
    m_length->setCurrentIndex(length == kLengths.end() ? -1 : static_cast<int>(length - kLengths.begin()));
}

void TelemetryView::refresh() {
    m_axis->setNow(shell().snapshot().now);
    showTime();
    dynamic_cast<TelemetryPane &>(*m_panes->currentWidget()).refresh();
}

} // namespace fleet::ui
