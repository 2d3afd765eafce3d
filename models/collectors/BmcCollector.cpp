#include "models/collectors/BmcCollector.h"

#include "models/base/JsonCodec.h"
#include "models/collectors/Bookmarks.h"
#include "models/collectors/Handover.h"
#include "models/telemetry/Rota.h"
#include "models/workflows/BmcAccess.h"

#include <QCryptographicHash>
#include <QDateTime>

#include <atomic>

namespace fleet {
namespace {

/// Each holds a thread. Past this many, a BMC is signed out of after each poll, and its stream is not followed.
constexpr qsizetype kMaxKeptLogins = 1024;
constexpr qsizetype kMaxWaitingEvents = 64;
constexpr qsizetype kMaxRememberedEntries = 1000;
constexpr Duration kLeastPause = 1s;
/// Logs are slow to read, so while a stream is open they are only checked for what it may have missed.
constexpr Duration kLogPauseWithStream = 10min;
constexpr Duration kStreamRetryPause = 5min;

/// The entries that have been seen. Neither ids nor times can be trusted to rise.
struct EventLogMark {
    bool hasLooked = false;
    QStringList digests;

    static void fields(auto &self, auto &&field) {
        field("looked", self.hasLooked);
        field("digests", self.digests);
    }
};

/// Where streams leave their events. It outlives the collector if a stream does.
struct Doorstep {
    std::mutex mutex;
    QHash<QString, QList<LogEntry>> events;
};

/// Only the thread that has made it busy touches one.
struct Watched {
    std::atomic<bool> isBusy = false;
    bool keepsLogin = false;
    Instant polledAt; ///< The engine's.
    std::unique_ptr<BmcConnection> connection;
    std::unique_ptr<EventStream> stream;
    BmcLink link;
    Credential credential;
    std::optional<Error> refusal;
    std::optional<EventLogMark> mark;
    Instant logsReadAt;
    Instant streamTriedAt;

    void hangUp() {
        stream.reset();
        connection.reset();
        streamTriedAt = {};
    }
};

QString digestOf(const LogEntry &entry) {
    const QByteArray text = (entry.created.left(19) + entry.code + entry.message).toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Md5).left(6).toBase64());
}

/// A BMC's clock is believed only where it fits what we know.
SignalLine lineOf(const LogEntry &entry, Instant notBefore, Instant now) {
    const Instant stated{Duration(QDateTime::fromString(entry.created, Qt::ISODate).toMSecsSinceEpoch())};
    static const QMap<Health, QString> kLevels{{Health::Failed, "critical"}, {Health::Degraded, "warning"}};
    const QString level = kLevels.value(entry.severity, "ok");
    return {.at = stated >= notBefore && stated < now - 1s && notBefore != Instant{} ? stated : now,
            .text = entry.message,
            .code = entry.code,
            .level = level};
}

class BmcCollector final : public Collector {
public:
    explicit BmcCollector(const CollectorContext &context)
        : m_context(context), m_bookmarks(context, "bmc-log/", Lane::Sensors) {}

    void advance(const WatchListPointer &list, Instant now) override {
        m_bookmarks.advance();
        const TelemetrySettings &telemetry = list->settings().telemetry;
        m_isOn = telemetry.readsBmcs && !m_stop.stop_requested();
        if (std::exchange(m_list, list) != list) {
            dropIf([&](const QString &id) { return !m_isOn || list->find(id) == nullptr; });
        }
        if (!m_isOn) {
            return;
        }
        for (const WatchTarget *target : m_rota.takeDue(*list, telemetry.bmcInterval, now)) {
            m_rota.finish(target->id);
            start(list, *target, now);
        }
        std::unique_lock lock(m_doorstep->mutex);
        const QStringList called = m_doorstep->events.keys();
        lock.unlock();
        for (const QString &id : called) {
            const auto watched = m_watched.value(id);
            if (const WatchTarget *target = list->find(id);
                target != nullptr && watched && std::chrono::abs(now - watched->polledAt) >= kLeastPause) {
                start(list, *target, now);
            }
        }
    }
    [[nodiscard]] std::optional<Instant> nextWake() const override { return m_isOn ? m_rota.nextWake() : std::nullopt; }
    void interrupt() override {
        m_stop.request_stop();
        dropIf([](const QString &) { return true; });
    }

private:
    /// Signing out blocks, so it is done on the pool.
    void dropIf(const auto &isUnwanted) {
        for (const QString &id : m_watched.keys()) {
            if (isUnwanted(id)) {
                m_context.executor.destroy(Lane::Sensors, m_watched.take(id));
            }
        }
    }

    void start(const WatchListPointer &list, const WatchTarget &target, Instant now) {
        if (target.device->bmc.address.isEmpty()) {
            return;
        }
        auto &watched = m_watched[target.id];
        if (!watched) {
            watched = std::make_shared<Watched>();
            watched->keepsLogin = m_watched.size() <= kMaxKeptLogins;
        }
        if (watched->isBusy.exchange(true)) {
            return;
        }
        watched->polledAt = now;
        m_context.executor.run(Lane::Sensors, [this, list, &target, watched] {
            SignalReport report{
                .deviceId = target.id, .source = SignalSource::Bmc, .at = m_context.services.clock.now()};
            if (const auto polled = poll(list->settings(), target, *watched, report); !polled) {
                report.failure = polled.error().text();
                watched->refusal = polled.failedWith(ErrorKind::Login) ? std::optional(polled.error()) : std::nullopt;
                watched->hangUp();
            }
            if (!m_stop.stop_requested()) {
                handIn(m_context.sink, report);
                if (!report.lines.isEmpty() && watched->mark) {
                    m_bookmarks.set(target.id, json::encode(*watched->mark));
                }
            }
            if (!watched->keepsLogin) {
                watched->hangUp();
            }
            watched->isBusy = false;
        });
    }

    Result<> signIn(const Settings &settings, const WatchTarget &target, Watched &watched) {
        const Services &services = m_context.services;
        const Device &device = *target.device;
        FLEET_ASSIGN(const Secret pending, services.secrets.get(pendingPasswordName(device.id)));
        if (!pending.isEmpty()) { // Either may be the right one, and a wrong one counts against the account.
            return Error{ErrorKind::Busy, Tr::tr("Its password is being changed."), {}};
        }
        FLEET_ASSIGN(const Credential credential,
                     knownCredential(services, settings, device, target.type, target.siteName));
        const bool isSame = watched.link == device.bmc && watched.credential.user == credential.user &&
                            watched.credential.password.reveal() == credential.password.reveal();
        if (isSame && watched.refusal) { // Trying it again would lock the account.
            return *watched.refusal;
        }
        if (isSame && watched.connection) {
            return {};
        }
        watched.hangUp();
        watched.link = device.bmc;
        watched.credential = credential;
        watched.connection = services.bmcs.connect(
            {device.bmc.address, device.bmc.pin, settings.bmc, true, "watch-session/" + device.id});
        FLEET_TRY(watched.connection->login(credential, m_stop.get_token()));
        return {};
    }

    Result<> follow(const QString &deviceId, Watched &watched, Instant now) {
        if ((watched.stream && watched.stream->isOpen()) || now - watched.streamTriedAt < kStreamRetryPause) {
            return {};
        }
        watched.streamTriedAt = now;
        watched.logsReadAt = std::min(watched.logsReadAt, now - kLogPauseWithStream);
        const auto leave = [doorstep = m_doorstep, deviceId](const LogEntry &event) {
            const std::scoped_lock lock(doorstep->mutex);
            if (QList<LogEntry> &waiting = doorstep->events[deviceId]; waiting.size() < kMaxWaitingEvents) {
                waiting.append(event);
            }
        };
        FLEET_ASSIGN(watched.stream, watched.connection->reader().followEvents(leave, m_stop.get_token()));
        return {};
    }

    static void addNews(const QList<LogEntry> &entries, EventLogMark &mark, Instant notBefore, SignalReport &report) {
        const QSet<QString> known(mark.digests.begin(), mark.digests.end());
        for (const LogEntry &entry : entries) {
            const QString digest = digestOf(entry);
            if (mark.hasLooked && !known.contains(digest)) {
                report.lines.append(lineOf(entry, notBefore, report.at));
            }
            mark.digests.removeOne(digest);
            mark.digests.append(digest);
        }
        mark.digests = mark.digests.mid(std::max<qsizetype>(0, mark.digests.size() - kMaxRememberedEntries));
    }

    Result<> poll(const Settings &settings, const WatchTarget &target, Watched &watched, SignalReport &report) {
        std::unique_lock lock(m_doorstep->mutex);
        const QList<LogEntry> events = m_doorstep->events.take(target.id);
        lock.unlock();
        if (!watched.mark) {
            FLEET_ASSIGN(const QByteArray stored, m_bookmarks.stored(target.id));
            watched.mark = json::decodeBytes<EventLogMark>(stored);
        }
        EventLogMark &mark = *watched.mark;
        addNews(events, mark, {}, report);
        FLEET_TRY(signIn(settings, target, watched));
        BmcReader &reader = watched.connection->reader();
        FLEET_ASSIGN(const SignalReport vitals, reader.readVitals(m_stop.get_token()));
        report.parts = vitals.parts;
        report.measures = vitals.measures;
        if (settings.telemetry.followsBmcEvents && watched.keepsLogin) {
            FLEET_TRY(follow(target.id, watched, report.at));
        } else {
            watched.stream.reset();
        }
        if (watched.stream && watched.stream->isOpen() && report.at - watched.logsReadAt < kLogPauseWithStream) {
            return {};
        }
        FLEET_ASSIGN(const QList<LogEntry> entries, reader.readLogs(m_stop.get_token()));
        addNews(entries, mark, std::exchange(watched.logsReadAt, report.at), report);
        if (!std::exchange(mark.hasLooked,
                           true)) { // What was logged before we watched may have been repaired long since.
            m_bookmarks.set(target.id, json::encode(mark));
        }
        return {};
    }

    CollectorContext m_context;
    Bookmarks m_bookmarks;
    std::stop_source m_stop;
    Rota m_rota;
    WatchListPointer m_list;
    bool m_isOn = false;
    std::shared_ptr<Doorstep> m_doorstep = std::make_shared<Doorstep>();
    QHash<QString, std::shared_ptr<Watched>> m_watched;
};

} // namespace

std::unique_ptr<Collector> makeBmcCollector(const CollectorContext &context) {
    return std::make_unique<BmcCollector>(context);
}

} // namespace fleet
