#pragma once

#include "models/base/Fields.h"

#include <QTemporaryDir>

namespace fleet::test {

/// A real server, started by its script in tests/peers/servers and stopped with this object.
class Peer {
public:
    /// It takes ten ports from `port` up. `environment` holds NAME=VALUE for the script.
    Peer(const QString &name, int port, const QStringList &environment = {});
    ~Peer();
    Q_DISABLE_COPY_MOVE(Peer)

    /// Why it could not be started. With $FLEET_REQUIRE_PEERS set, that ends the test program instead.
    [[nodiscard]] const QString &problem() const { return m_problem; }
    /// A setting that the script wrote, such as SSH_PORT.
    [[nodiscard]] QString operator[](const QString &name) const { return m_settings.value(name); }
    [[nodiscard]] QString folder() const { return m_folder.path(); }
    /// The server keeps its data until start().
    void stop() const;
    void start() const;

    /// Runs a shell command with those settings in its environment, and returns all that it printed, trimmed.
    // NOLINTNEXTLINE(modernize-use-nodiscard): many commands are run for their effect.
    QString shell(const QString &command) const;

private:
    QString m_script;
    QStringList m_start;
    QTemporaryDir m_folder{"/tmp/fleet-peer-XXXXXX"};
    TextMap m_settings;
    QString m_problem;
};

} // namespace fleet::test

#define SKIP_WITHOUT(peer)                                                                                             \
    if (!(peer).problem().isEmpty()) {                                                                                 \
        QSKIP(qPrintable((peer).problem()));                                                                           \
    }
