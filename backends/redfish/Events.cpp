#include "backends/redfish/RedfishReader.h"

#include <QJsonDocument>

namespace fleet::redfish {
namespace {

constexpr qsizetype kMaxEventBytes = 1 << 20;

/// Reads text/event-stream. An event that is too large is dropped.
class EventParser {
public:
    explicit EventParser(std::function<void(const LogEntry &)> take) : m_take(std::move(take)) {}

    void operator()(const QByteArray &bytes) {
        m_unread += bytes;
        qsizetype from = 0;
        for (qsizetype end = 0; (end = m_unread.indexOf('\n', from)) >= 0; from = end + 1) {
            const QByteArray line = m_unread.mid(from, end - from).trimmed();
            if (line.isEmpty()) {
                dispatch(std::exchange(m_data, {}));
            } else if (line.startsWith("data:") && m_data.size() < kMaxEventBytes) {
                m_data += line.mid(5) + '\n';
            }
        }
        m_unread.remove(0, m_unread.size() - from > kMaxEventBytes ? m_unread.size() : from);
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
};

} // namespace

Result<std::unique_ptr<EventStream>> RedfishReader::followEvents(const std::function<void(const LogEntry &)> &take,
                                                                 Stop stop) {
    FLEET_ASSIGN(const Resource root, m_explorer.session.root(stop));
    FLEET_ASSIGN(const Resources services,
                 m_explorer.collections.fetch(root.links(u"EventService"), OnError::Skip, stop));
    const Resource service = services.value(0);
    return service.value(u"ServiceEnabled").toBool(true)
               ? m_explorer.session.follow(service.text(u"ServerSentEventUri"), EventParser(take))
               : nullptr;
}

Result<SignalReport> RedfishReader::readVitals(Stop stop) {
    FLEET_ASSIGN(const Readings readings, readSensors(stop));
    return m_vitals.read(readings, stop);
}

} // namespace fleet::redfish
