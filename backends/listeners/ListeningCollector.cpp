#include "backends/listeners/ListeningCollector.h"

#include "models/collectors/Handover.h"

#include <QUrl>

namespace fleet {
namespace {

constexpr Duration kRetryPause = 10s;

} // namespace

Error Listener::cannotListen(const QString &why) {
    return {ErrorKind::Usage, why + u'.', Tr::tr("Choose another address or port under telemetry.")};
}

ListeningCollector::ListeningCollector(const CollectorContext &context, SignalSource source,
                                       QString TelemetrySettings::*address, Factory factory)
    : m_context(context), m_source(source), m_setting(address), m_factory(std::move(factory)) {}

ListeningCollector::~ListeningCollector() {
    interrupt();
}

void ListeningCollector::advance(const WatchListPointer &list, Instant now) {
    const bool isDue = m_hasFailed && std::chrono::abs(now - m_triedAt) >= kRetryPause;
    if ((std::exchange(m_list, list) == list && !isDue) ||
        (!m_thread && (list->settings().telemetry.*m_setting).isEmpty())) {
        return;
    }
    m_triedAt = now;
    if (!m_thread) {
        m_thread = std::make_unique<NetworkThread>();
    }
    m_thread->post([this, list] { update(list); });
}

void ListeningCollector::update(const WatchListPointer &list) {
    const QString address = list->settings().telemetry.*m_setting;
    if (std::exchange(m_address, address) == address && !m_hasFailed) {
        if (m_listener) {
            m_listener->follow(list);
        }
        return;
    }
    m_listener.reset();
    QString failure;
    if (!address.isEmpty()) {
        const QUrl url("//" + address);
        m_listener = m_factory();
        m_listener->follow(list);
        const QHostAddress host =
            url.host() == u"localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(url.host());
        if (const auto listening = m_listener->listen(host, static_cast<quint16>(url.port())); !listening) {
            failure = Tr::tr("Nothing can be received on %1: %2").arg(address, listening.error().text());
            m_listener.reset();
        }
    }
    m_hasFailed = !failure.isEmpty();
    reportCollector(m_context.sink, m_source, m_context.services.clock.now(), failure);
}

void ListeningCollector::interrupt() {
    if (m_thread) {
        m_thread->post([this] { m_listener.reset(); });
        m_thread.reset();
    }
}

} // namespace fleet
