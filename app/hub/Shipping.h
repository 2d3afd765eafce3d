#pragma once

#include "app/hub/Hub.h"
#include "backends/grafana/GrafanaStack.h"

#include <deque>

namespace fleet::hub {

/// Pushes to Loki. The journal's events go at least once. Signals' lines and the hub's own log wait in a bounded
/// buffer.
class LogShipper {
public:
    explicit LogShipper(Hub &hub) : m_hub(hub), m_grafana(hub.web(), hub.services().secrets, hub.settings()) {}

    /// From any thread.
    void take(const SignalReport &report);
    void takeOwn(const QString &line);
    Result<QString> advance();

private:
    struct Pending {
        QString deviceId;
        LogLine line;
    };

    void keep(Pending pending);
    Result<> push(const QList<LokiLine> &entries);

    Hub &m_hub;
    GrafanaStack m_grafana;
    std::mutex m_mutex;
    std::deque<Pending> m_pending;
    qint64 m_sent = 0;
};

/// Exports each run that ends as a trace, at least once.
class TraceShipper {
public:
    explicit TraceShipper(Hub &hub) : m_hub(hub), m_grafana(hub.web(), hub.services().secrets, hub.settings()) {}
    Result<QString> advance();

private:
    Hub &m_hub;
    GrafanaStack m_grafana;
    qint64 m_sent = 0;
};

/// "Sent since the start: N."
QString sentText(qint64 count);

} // namespace fleet::hub
