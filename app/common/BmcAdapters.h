#pragma once

#include "backends/ipmi/IpmiConnector.h"
#include "backends/redfish/RedfishConnector.h"
#include "models/fleet/Identifiers.h"

namespace fleet {

/// Redfish or IPMI, by the scheme of the address.
class BmcAdapters final : public BmcConnector {
public:
    BmcAdapters(Clock &clock, SecretStore *secrets) : m_redfish(clock, secrets) {}

    Result<Certificate> probe(const QString &address, const BmcSettings &settings, Stop stop) override {
        return connectorFor(address).probe(address, settings, stop);
    }
    std::unique_ptr<BmcConnection> connect(const BmcTarget &target) override {
        return connectorFor(target.address).connect(target);
    }

private:
    BmcConnector &connectorFor(const QString &address) {
        return isIpmiAddress(address) ? static_cast<BmcConnector &>(m_ipmi) : m_redfish;
    }

    RedfishConnector m_redfish;
    IpmiConnector m_ipmi;
};

} // namespace fleet
