#pragma once

#include "app/sim/hall/Hall.h"
#include "models/base/Result.h"

namespace fleet::sim {

/// How a store reaches the servers' own systems and their scheduler.
struct HostAccess {
    QByteArray hostKey;   ///< As a line of known_hosts has it.
    QByteArray clientKey; ///< The private key, in OpenSSH's format.
    int controlPort = 0;
    QString slurmUrl;
    QString slurmFingerprint;
    QString exportersUrl;
    QString systemSettings; ///< What site.yaml says of a hall's other systems, if it has them.
};

/// Writes what a store needs to manage the hall; docs/simulator.md lists the files.
Result<> writeHallFiles(const QString &folder, const Hall &hall, const QString &factoryPassword,
                        const HostAccess *hosts = nullptr);
Result<> writeSlurmToken(const QString &folder, const QByteArray &token);

} // namespace fleet::sim
