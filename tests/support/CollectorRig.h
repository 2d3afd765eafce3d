#pragma once

#include "app/common/LocalWorkspace.h"
#include "models/ports/Collector.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

#include <mutex>

namespace fleet::test {

/// One collector over a real store and real adapters, on a fake clock and with no engine. It keeps what is handed in.
class CollectorRig final : private SignalSink, private Executor {
public:
    using Factory = std::unique_ptr<Collector> (*)(const CollectorContext &);

    explicit CollectorRig(Factory factory)
        : m_factory(factory), m_workspace(must(LocalWorkspace::open(m_folder.filePath("store"), clock, "ann"))) {}
    ~CollectorRig() override { restart(); }
    Q_DISABLE_COPY_MOVE(CollectorRig)

    /// A server in service, whose id is its name.
    void add(const QString &name, const QString &hostAddress, const std::function<void(Device &)> &change = {}) {
        Device device{.id = name, .name = name, .role = "server", .hostAddress = hostAddress};
        device.lifecycle = Lifecycle::Available;
        if (change) {
            change(device);
        }
        m_fleet.put(device);
        m_list.reset();
    }
    void edit(const std::function<void(Settings &)> &change) {
        change(m_settings);
        m_list.reset();
    }
    [[nodiscard]] const Services &services() const { return m_workspace->services(); }
    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }

    /// One tick of the engine. Polls end before it returns.
    void tick() {
        if (!m_list) {
            m_list = std::make_shared<WatchList>(m_fleet, std::make_shared<Settings>(m_settings));
        }
        if (!m_collector) {
            m_collector = m_factory({services(), *this, *this});
        }
        m_collector->advance(m_list, clock.now());
    }
    void tickAfter(Duration wait) {
        clock.advance(wait);
        tick();
    }
    void restart() {
        if (m_collector) {
            m_collector->interrupt();
            m_collector.reset();
        }
    }

    /// The reports about devices since the last call.
    QList<SignalReport> takeReports() {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_reports, {});
    }
    QList<SignalLine> takeLines() {
        QList<SignalLine> lines;
        for (const SignalReport &report : takeReports()) {
            lines += report.lines;
        }
        return lines;
    }
    [[nodiscard]] QList<SignalReport> reports() const {
        const std::scoped_lock lock(m_mutex);
        return m_reports;
    }
    /// What the collector last said of itself: its failure, "works", or nothing.
    [[nodiscard]] QString state() const {
        const std::scoped_lock lock(m_mutex);
        return m_state;
    }

    FakeClock clock;
    QList<SchedulerReport> surveys;

private:
    void take(const SignalReport &report) override {
        const std::scoped_lock lock(m_mutex);
        if (report.deviceId.isEmpty()) {
            m_state = report.failure.isEmpty() ? "works" : report.failure;
        } else {
            m_reports.append(report);
        }
    }
    void take(const SchedulerReport &report) override { surveys.append(report); }
    void run(Lane /*lane*/, std::function<void()> work) override { work(); }
    void waitForDone() override {}

    Factory m_factory;
    QTemporaryDir m_folder;
    std::unique_ptr<LocalWorkspace> m_workspace;
    FleetState m_fleet;
    Settings m_settings;
    WatchListPointer m_list;
    mutable std::mutex m_mutex;
    QList<SignalReport> m_reports;
    QString m_state;
    std::unique_ptr<Collector> m_collector;
};

inline QStringList textsOf(const QList<SignalLine> &lines) {
    QStringList texts;
    for (const SignalLine &line : lines) {
        texts.append(line.text);
    }
    return texts;
}

} // namespace fleet::test
