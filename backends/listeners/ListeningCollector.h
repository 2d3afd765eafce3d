#pragma once

#include "backends/http/NetworkThread.h"
#include "models/ports/Collector.h"

#include <QHostAddress>

#include <atomic>

namespace fleet {

/// A server for one kind of signal. It lives on a thread of its own, and hands signals in from there.
class Listener : public QObject {
public:
    explicit Listener(const CollectorContext &context) : m_context(context) {}

    virtual Result<> listen(const QHostAddress &address, quint16 port) = 0;
    void follow(const WatchListPointer &list) { m_list = list; }

protected:
    static Error cannotListen(const QString &why);
    [[nodiscard]] const CollectorContext &context() const { return m_context; }
    [[nodiscard]] const WatchList &list() const { return *m_list; }

private:
    CollectorContext m_context;
    WatchListPointer m_list;
};

/// Keeps a listener on the address that the settings give, and tries again while that cannot be had.
class ListeningCollector final : public Collector {
public:
    using Factory = std::function<std::unique_ptr<Listener>()>;

    ListeningCollector(const CollectorContext &context, SignalSource source, QString TelemetrySettings::*address,
                       Factory factory);
    ~ListeningCollector() override;
    Q_DISABLE_COPY_MOVE(ListeningCollector)

    void advance(const WatchListPointer &list, Instant now) override;
    [[nodiscard]] std::optional<Instant> nextWake() const override { return std::nullopt; }
    void interrupt() override;

private:
    void update(const WatchListPointer &list);

    CollectorContext m_context;
    SignalSource m_source;
    QString TelemetrySettings::*m_setting;
    Factory m_factory;
    WatchListPointer m_list;
    Instant m_triedAt;
    std::atomic<bool> m_hasFailed = false;
    // These two belong to the thread.
    QString m_address;
    std::unique_ptr<Listener> m_listener;
    std::unique_ptr<NetworkThread> m_thread;
};

} // namespace fleet
