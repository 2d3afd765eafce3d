#pragma once

#include "models/ports/Secrets.h"
#include "models/sync/HubSettings.h"

#include <memory>

namespace fleet {

/// One connection to NATS, for one thread. Every call blocks. After a failure the next call connects anew.
class JetStream {
public:
    struct Message {
        qint64 sequence = 0;
        Instant storedAt;
        QByteArray body;
    };

    JetStream(SecretStore &secrets, const HubSettings &hub);
    ~JetStream();
    Q_DISABLE_COPY_MOVE(JetStream)

    /// Connects, and creates whichever of the two streams is missing.
    Result<> open();
    /// To `PREFIX.events.SUBJECT`. It is stored once this returns, and once only if `id` has been seen lately.
    Result<> publishEvent(const QString &subject, const QString &id, const QByteArray &body);
    /// The next from `PREFIX.signals.>`, in order, waiting a moment for one. They come again unless acknowledge()
    /// follows.
    Result<QList<Message>> fetchSignals(const std::stop_token &stop);
    Result<> acknowledge();
    void close();

private:
    struct Link;
    Result<> connect(Link &link);
    Result<> subscribe(const std::stop_token &stop);
    Error failure(int status);

    SecretStore &m_secrets;
    NatsSettings m_settings;
    QString m_caFile;
    std::unique_ptr<Link> m_link;
};

} // namespace fleet
