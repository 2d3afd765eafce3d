#pragma once

#include "models/health/Incident.h"
#include "models/ports/History.h"
#include "models/telemetry/WatchList.h"

#include <functional>

namespace fleet {

/// What a rule has found since it was last asked. Repeats are added up: `count` is of new ones only.
/// A state is given when it begins, again with each report while it holds (count 0), and once more when it ends,
/// with `isOngoing` false, `hasEnded` true and `lastAt` the time of the first good reading.
struct Detection {
    QString deviceId; ///< Empty for a fault of a collector.
    Symptom symptom;
    bool hasEnded = false;
};

/// Whether a device can be seen. Given for each expected device once that is first known, and then when it changes.
struct Visibility {
    QString deviceId;
    bool isSeen = false;
    QString cause; ///< Why not: "The GPU exporter has not answered since 02:10: connection refused."
};

struct MonitorNews {
    QList<Detection> detections;
    QList<Visibility> visibility;
    QList<SchedulerReport> schedulers; ///< The newest of each.
    /// By device id, the newest thing that its BMC has said of acting on a leak, such as shutting a valve.
    TextMap leakResponses;
};

/// Stores and judges signals as they arrive, on the collectors' threads, and keeps what it finds for the engine.
/// Its memory depends on the number of devices, parts and rules, never on how much arrives.
class Monitor final : public SignalSink {
public:
    /// `wake` is called when something new has been found, and not for repeats.
    /// With no history it is a rehearsal of a file: every device starts healthy, so a first reading is a change.
    Monitor(History *history, std::function<void()> wake);
    ~Monitor() override;
    Q_DISABLE_COPY_MOVE(Monitor)

    void take(const SignalReport &report) override;
    void take(const SchedulerReport &report) override;

    // The rest belongs to the engine's thread.

    /// Reports about other devices are dropped. New rules act only on signals that come after them.
    void configure(const RulesPointer &rules, const WatchListPointer &list, Instant now);
    /// A state that an open incident holds, from before a restart, so that its end is given.
    void resume(const QString &deviceId, const Symptom &ongoing);
    /// Also judges silence, of the polled sources that the list's settings switch on.
    MonitorNews collect(Instant now);
    /// When silence is next due to be judged.
    [[nodiscard]] std::optional<Instant> nextWake() const;

    /// What must outlive a restart so that nothing old is found twice, such as sticky codes and counters that have
    /// been reported. Nothing if it has not changed. It matches what collect() has given, and is committed with that.
    std::optional<QByteArray> takeMemory();
    void recall(const QByteArray &memory);

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace fleet
