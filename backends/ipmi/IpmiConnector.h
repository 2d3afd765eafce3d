#pragma once

#include "models/ports/Bmc.h"

#include <QHash>

#include <mutex>

namespace fleet {

/// IPMI 2.0 through the program `ipmitool`. It must outlive its connections.
class IpmiConnector final : public BmcConnector {
public:
    /// IPMI has no certificate: this only sees that something answers.
    Result<Certificate> probe(const QString &address, const BmcSettings &settings, Stop stop) override;
    std::unique_ptr<BmcConnection> connect(const BmcTarget &target) override;

    /// The cipher suite that last worked at the address, or 0.
    int suiteAt(const QString &address);
    void noteSuite(const QString &address, int suite);

private:
    std::mutex m_mutex;
    QHash<QString, int> m_suites;
};

} // namespace fleet
