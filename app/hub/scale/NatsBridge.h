#pragma once

#include "app/hub/Hub.h"
#include "app/hub/SignalDoor.h"
#include "backends/nats/JetStream.h"

namespace fleet::hub {

/// Publishes every notice, in order and at least once, under its own id.
class EventPublisher {
public:
    explicit EventPublisher(Hub &hub) : m_hub(hub), m_nats(hub.services().secrets, hub.settings()) {}
    Result<QString> advance();

private:
    Hub &m_hub;
    JetStream m_nats;
    qint64 m_sent = 0;
};

/// Takes in signals, and acknowledges each only once the engine has journalled what came of it.
class SignalConsumer {
public:
    SignalConsumer(Hub &hub, SignalDoor &door)
        : m_hub(hub), m_door(door), m_nats(hub.services().secrets, hub.settings()) {}
    Result<QString> advance();

private:
    Result<> take(const QList<JetStream::Message> &messages);
    QList<SignalReport> reportsOf(const JetStream::Message &message);

    Hub &m_hub;
    SignalDoor &m_door;
    JetStream m_nats;
    qint64 m_taken = 0;
    qint64 m_passedOver = 0;
    QString m_lastFault;
};

} // namespace fleet::hub
