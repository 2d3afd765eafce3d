#pragma once

#include "models/engine/Action.h"
#include "models/journal/Event.h"

#include <functional>

namespace fleet {

struct LoadedFleet;

/// Everything that one transaction writes.
struct Batch {
    QList<Event> events; ///< The store gives each its epoch, sequence and hash.
    QStringList takenFromOutbox;
    QMap<QString, QByteArray> localValues;

    [[nodiscard]] bool isEmpty() const {
        return events.isEmpty() && takenFromOutbox.isEmpty() && localValues.isEmpty();
    }
};

struct Verification {
    qint64 events = 0;
    QString problem; ///< Empty if the journal is intact.
    bool isSigned = false;
    bool beginsWithSnapshot = false;

    [[nodiscard]] QString text() const {
        if (!problem.isEmpty()) {
            return Tr::tr("The journal is NOT intact. %1 Keep a copy of the store, and compare it with a backup.")
                .arg(problem);
        }
        return Tr::tr("The journal is intact: %n event(s).", nullptr, static_cast<int>(events)) +
               (isSigned ? u' ' + Tr::tr("It agrees with the hub's signature.") : QString()) +
               (beginsWithSnapshot ? u' ' + Tr::tr("What came before its snapshot is not checked here.") : QString());
    }
};

/// The kind under which readSince() gives an intent that the authority has not yet taken.
inline constexpr QStringView kOutboxKind = u"outbox";

using RecordSink = std::function<void(QStringView kind, const QByteArray &body)>;

/// One event as it is stored.
struct JournalLine {
    QString siteId;
    qint64 sequence = 0;
    QByteArray body;
    QByteArray hash;
};

/// The local store. Every call blocks, may come from any thread, and is durable once it returns.
class Store {
public:
    virtual ~Store() = default;

    /// Gives the records written after `cursor` (0 for all, less those read on demand) and then the outbox, as of one
    /// moment. Returns the cursor for the next call.
    virtual Result<qint64> readSince(qint64 cursor, const RecordSink &sink) = 0;
    /// The fleet that readSince(0) gives the records of.
    virtual Result<std::shared_ptr<const LoadedFleet>> load();
    /// A number that differs whenever anybody has written since the last call.
    virtual Result<qint64> changeStamp() = 0;
    /// Empty if there is none.
    virtual Result<QByteArray> record(const QString &kind, const QString &id) = 0;
    /// Those whose ids begin with `prefix`, in the order that they first appeared.
    virtual Result<QList<QByteArray>> records(const QString &kind, const QString &prefix) = 0;
    /// A device's newest events, newest first, without their records.
    virtual Result<QList<Event>> history(const QString &deviceId, int limit) = 0;
    virtual Result<Verification> verify() = 0;
    /// Gives a site's events, or with no id all, in order and as of one moment. False stops it. A replica that began
    /// with a snapshot gives Unsupported.
    virtual Result<> readJournal(const std::optional<QString> &siteId,
                                 const std::function<bool(const JournalLine &)> &take) = 0;

    /// Queues intents. `attachment` belongs to the first.
    virtual Result<> enqueue(const QList<Action> &intents, const QByteArray &attachment) = 0;
    virtual Result<QList<Action>> outbox() = 0;
    virtual Result<QByteArray> attachment(const QString &actionId) = 0;

    /// For the authority alone.
    virtual Result<> commit(Batch batch) = 0;

    /// Values outside the journal: readings, reports of imports, preferences. An empty value is none.
    virtual Result<QByteArray> localValue(const QString &key) = 0;
    virtual Result<> setLocalValue(const QString &key, const QByteArray &value) = 0;
};

inline QString readingsKey(const QString &deviceId) {
    return "readings/" + deviceId;
}

inline QString importReportKey(const QString &actionId) {
    return "import/" + actionId;
}

} // namespace fleet
