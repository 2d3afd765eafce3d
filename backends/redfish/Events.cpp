#include "backends/redfish/RedfishReader.h"

#include <QJsonDocument>

#include <mutex>

namespace fleet::redfish {
namespace {

constexpr qsizetype kMaxEventBytes = 1 << 20;
/// So much with no end of an event is no stream of events.
constexpr qsizetype kMaxUnendedBytes = 8 << 20;

/// Reads text/event-stream. An event that is too large is dropped.
class EventParser {
public:
    explicit EventParser(std::function<void(const LogEntry &)> take) : m_take(std::move(take)) {}

    /// False once it is not worth reading on.
    bool read(const QByteArray &bytes) {
        m_unendedBytes += bytes.size();
        m_unread += bytes;
        qsizetype from = 0;
        for (qsizetype end = 0; (end = m_unread.indexOf('\n', from)) >= 0; from = end + 1) {
            const QByteArray line = m_unread.mid(from, end - from).trimmed();
            if (line.isEmpty()) {
                dispatch(std::exchange(m_data, {}));
                m_unendedBytes = 0;
            } else if (line.startsWith(':') && m_data.isEmpty()) { // A keep-alive.
                m_unendedBytes = 0;
            } else if (line.startsWith("data:") && m_data.size() < kMaxEventBytes) {
                m_data += line.mid(5) + '\n';
            }
        }
        m_unread.remove(0, m_unread.size() - from > kMaxEventBytes ? m_unread.size() : from);
        return m_unendedBytes <= kMaxUnendedBytes;
    }

private:
    void dispatch(const QByteArray &data) const {
        // A metric report has no such list. Some firmware sends one event bare.
        const Resource body{.body = QJsonDocument::fromJson(data).object()};
        for (const Resource &event : body.body.contains(u"MessageId") ? Resources{body} : body.items(u"Events")) {
            m_take({.created = event.text(u"EventTimestamp"),
                    .severity = healthFrom(event.firstText({u"MessageSeverity", u"Severity"})),
                    .message = event.firstText({u"Message", u"MessageId"}).left(1000),
                    .code = event.text(u"MessageId").left(200)});
        }
    }

    std::function<void(const LogEntry &)> m_take;
    QByteArray m_unread;
    QByteArray m_data;
    qsizetype m_unendedBytes = 0;
};

/// A stream that its own reader can hang up, from the network's thread.
class Events final : public EventStream {
public:
    static std::unique_ptr<EventStream> follow(Session &session, const QString &uri, const EventParser &parser) {
        auto events = std::make_unique<Events>();
        const std::scoped_lock lock(events->m_line->mutex);
        events->m_line->stream =
            session.follow(uri, [own = parser, weak = std::weak_ptr(events->m_line)](const QByteArray &bytes) mutable {
                if (const auto line = own.read(bytes) ? nullptr : weak.lock()) {
                    const std::scoped_lock hangingUp(line->mutex);
                    line->stream.reset();
                }
            });
        return events->m_line->stream ? std::move(events) : nullptr;
    }

    [[nodiscard]] bool isOpen() const override {
        const std::scoped_lock lock(m_line->mutex);
        return m_line->stream && m_line->stream->isOpen();
    }

private:
    struct Line {
        std::mutex mutex;
        std::unique_ptr<EventStream> stream;
    };

    std::shared_ptr<Line> m_line = std::make_shared<Line>();
};

} // namespace

Result<std::unique_ptr<EventStream>> RedfishReader::followEvents(const std::function<void(const LogEntry &)> &take,
                                                                 Stop stop) {
    FLEET_ASSIGN(const Resource root, m_explorer.session.root(stop));
    FLEET_ASSIGN(const Resources services,
                 m_explorer.collections.fetch(root.links(u"EventService"), OnError::Skip, stop));
    const Resource service = services.value(0);
    return service.value(u"ServiceEnabled").toBool(true)
               ? Events::follow(m_explorer.session, service.text(u"ServerSentEventUri"), EventParser(take))
               : nullptr;
}

Result<SignalReport> RedfishReader::readVitals(Stop stop) {
    FLEET_ASSIGN(const Readings readings, readSensors(stop));
    return m_vitals.read(readings, stop);
}

} // namespace fleet::redfish
