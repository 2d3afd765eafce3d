#include "app/hub/Shipping.h"

#include "app/hub/Bookmark.h"
#include "app/hub/Duties.h"
#include "models/views/Waterfall.h"

namespace fleet::hub {
namespace {

constexpr size_t kMostPending = 50'000;
constexpr size_t kLinesARequest = 1000;

/// Gives `send` the journal a page at a time, from where it last stopped, or else from now. What a server has refused
/// for good is passed over, and reported.
Result<> forward(Hub &hub, const QString &reader, const std::function<Result<>(const QList<Event> &)> &send) {
    FLEET_ASSIGN(const QList<Bookmark> stored, hub.store().all<Bookmark>(reader));
    FeedPage page{.isDiverged = stored.isEmpty(), .cursor = stored.value(0).cursor, .hasMore = true};
    while (!page.isDiverged && page.hasMore && !hub.stopping.stop_requested()) {
        const Cursor before = page.cursor;
        FLEET_ASSIGN(page, hub.feed().eventsAfter(before, std::nullopt));
        QList<Event> events;
        for (const QByteArray &line : page.payload.split('\n')) {
            if (!line.isEmpty()) {
                events.append(json::decodeBytes<Event>(line));
            }
        }
        const Result<> sent = events.isEmpty() ? Result<>() : send(events);
        if (page.cursor != before && (sent || sent.failedWith(ErrorKind::Rejected))) {
            FLEET_TRY(hub.store().put(Bookmark{reader, page.cursor}));
        }
        FLEET_TRY(sent);
    }
    if (!page.isDiverged) {
        return {};
    }
    FLEET_ASSIGN(const Cursor tip, hub.feed().tip());
    return hub.store().put(Bookmark{reader, tip});
}

LokiLine entryOf(const FleetState &fleet, const QString &siteId, const QString &deviceId, const LogLine &line) {
    LokiLine entry{{{"source", line.source}, {"site", fleet.sites.value(siteId).name}}, line.at, {{"text", line.text}}};
    if (!deviceId.isEmpty()) {
        entry.line.insert("device", deviceId);
        entry.line.insert("node", fleet.devices().value(deviceId).name);
    }
    return entry;
}

} // namespace

QString sentText(qint64 count) {
    return Tr::tr("Sent since the start: %1.").arg(count);
}

void LogShipper::keep(Pending pending) {
    const std::scoped_lock lock(m_mutex);
    if (m_pending.size() < kMostPending) {
        m_pending.push_back(std::move(pending));
    }
}

void LogShipper::take(const SignalReport &report) {
    for (const SignalLine &line : report.lines) {
        keep({report.deviceId, logLineOf(report.source, line)});
    }
}

void LogShipper::takeOwn(const QString &line) {
    keep({{}, {m_hub.now(), "hub", memberName() + u' ' + line}});
}

Result<> LogShipper::push(const QList<LokiLine> &entries) {
    FLEET_TRY(m_grafana.pushLogs(entries, m_hub.stopping.get_token()));
    m_sent += entries.size();
    return {};
}

Result<QString> LogShipper::advance() {
    FLEET_ASSIGN(const Snapshot snapshot, m_hub.snapshot());
    const FleetState &fleet = snapshot.fleet;
    const auto sendEvents = [&](const QList<Event> &events) {
        QList<LokiLine> entries;
        for (const Event &event : events) {
            QJsonObject &line =
                entries
                    .emplace_back(entryOf(fleet, event.siteId, event.deviceId,
                                          {event.time, "journal", event.text.isEmpty() ? event.kind : event.text}))
                    .line;
            line.insert("kind", event.kind);
            line.insert("actor", event.actor);
            line.insert("sequence", event.sequence);
        }
        return push(entries);
    };
    FLEET_TRY(m_hub.isLeading() ? forward(m_hub, "loki", sendEvents) : Result<>());

    while (!m_hub.stopping.stop_requested()) {
        QList<LokiLine> entries;
        std::unique_lock lock(m_mutex);
        for (size_t index = 0; index < std::min(m_pending.size(), kLinesARequest); ++index) {
            const auto &[deviceId, line] = m_pending[index];
            entries.append(entryOf(fleet, fleet.devices().value(deviceId).siteId, deviceId, line));
        }
        if (entries.isEmpty()) {
            break;
        }
        lock.unlock();
        const Result<> pushed = push(entries);
        lock.lock();
        if (pushed || pushed.failedWith(ErrorKind::Rejected)) {
            m_pending.erase(m_pending.begin(), m_pending.begin() + entries.size());
        }
        FLEET_TRY(pushed);
    }
    return sentText(m_sent);
}

Result<QString> TraceShipper::advance() {
    FLEET_TRY(forward(m_hub, "tempo", [this](const QList<Event> &events) -> Result<> {
        QMap<QString, Action> runs;
        for (const Event &event : events) {
            for (const StoredRecord &record : event.records) {
                const auto action = record.kind == QLatin1String(Action::kRecordKind)
                                        ? json::decodeBytes<Action>(record.body.bytes)
                                        : Action{};
                if (action.hasStarted() && !action.isOpen() && !action.steps.isEmpty()) {
                    runs.insert(action.id, action);
                }
            }
        }
        FLEET_ASSIGN(const Snapshot snapshot, m_hub.snapshot());
        FLEET_TRY(runs.isEmpty()
                      ? Result<>()
                      : m_grafana.pushTraces(otlpOf(snapshot.fleet, runs.values()), m_hub.stopping.get_token()));
        m_sent += runs.size();
        return {};
    }));
    return sentText(m_sent);
}

} // namespace fleet::hub
