#pragma once

#include "models/base/Clock.h"
#include "models/base/Fields.h"
#include "models/base/Result.h"
#include "models/telemetry/Metric.h"

// What collectors hand in. Every time is by our clock: a collector corrects for its peer's.

namespace fleet {

enum class SignalSource { GpuExporter, NodeExporter, Bmc, KernelLog, Alerts, Scheduler };
std::span<const EnumEntry<SignalSource>> entriesOf(SignalSource tag);

/// A GPU, port, drive, DIMM or sensor, as far as its source knows it.
struct WatchedPart {
    QString id;         ///< A GPU's UUID where it has one, and otherwise the label.
    QString label;      ///< "GPU 3", "mlx5_2", "Fan 4".
    QString pciAddress; ///< As findPciAddress() gives it.
    QString model;
    QString slot;
    QString serial;

    /// "GPU 3 (slot 4, serial 1650123, 0000:5d:00)".
    [[nodiscard]] QString text() const;

    bool operator==(const WatchedPart &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("label", self.label);
        field("pci", self.pciAddress);
        field("model", self.model);
        field("slot", self.slot);
        field("serial", self.serial);
    }
};

/// Always finite. What is blank, a sentinel or not known is left out.
struct Measure {
    Metric metric = Metric::GpuTemperature;
    qint16 part = -1; ///< An index into the report's parts, or -1 for the device as a whole.
    double value = 0;
};

/// A kernel line, a BMC's event or log entry, or an alert.
struct SignalLine {
    Instant at;
    QString text;     ///< Of a kernel line, the whole message, so that a later rule can read it another way.
    QString code;     ///< A Redfish MessageId, or an alert's name.
    QString part;     ///< A label or a UUID, where the source names one outside the text.
    QString level;    ///< Of an event or an alert: `ok`, `warning` or `critical`. A resolved alert is `ok`.
    qint64 count = 1; ///< Equal lines are handed in as one.

    static void fields(auto &self, auto &&field) {
        field("at", self.at);
        field("text", self.text);
        field("code", self.code);
        field("part", self.part);
        field("level", self.level);
        field("count", self.count);
    }
};

/// All that one source says of one device at one moment.
struct SignalReport {
    // What is past these is dropped.
    static constexpr int kMaxParts = 256;
    static constexpr int kMaxMeasures = 4096;
    static constexpr int kMaxLines = 256;
    static constexpr int kMaxLineLength = 1024;

    QString deviceId; ///< Empty for the collector itself: it works, or with `failure` it does not.
    SignalSource source = SignalSource::GpuExporter;
    Instant at;
    QList<WatchedPart> parts;
    QList<Measure> measures;
    QList<SignalLine> lines;
    /// Why the source could not be read. Such a report is no sign of life.
    QString failure;
};

/// A scheduler's job, on the devices that we know.
struct JobSighting {
    QString id; ///< The scheduler's: "412", or for Kubernetes "namespace/owner".
    QString scheduler;
    QString name;
    QString user;
    QStringList deviceIds;
    Instant startedAt;
    Instant lastSeenAt;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("scheduler", self.scheduler);
        field("name", self.name);
        field("user", self.user);
        field("devices", self.deviceIds);
        field("started_at", self.startedAt);
        field("last_seen_at", self.lastSeenAt);
    }
};

struct SchedulerReport {
    struct Node {
        QString deviceId;
        bool isCordonedByUs = false;
        QString otherCordon;
    };

    QString scheduler;
    Instant askedAt; ///< Before the question left, so that nothing in the answer is older.
    QList<Node> nodes;
    QList<JobSighting> jobs;
};

/// Any thread may call. It returns quickly and keeps a bounded amount, whatever it is given.
class SignalSink {
public:
    virtual ~SignalSink() = default;
    virtual void take(const SignalReport &report) = 0;
    virtual void take(const SchedulerReport &report) = 0;
};

} // namespace fleet
