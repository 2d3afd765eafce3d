#pragma once

#include "backends/http/NetworkThread.h"
#include "backends/redfish/Patcher.h"

namespace fleet {

/// One client for every vendor's Redfish. It must outlive its connections.
class RedfishConnector final : public BmcConnector {
public:
    /// `secrets` may be null where no connection has a session key.
    RedfishConnector(Clock &clock, SecretStore *secrets) : m_clock(clock), m_secrets(secrets) {}

    Result<Certificate> probe(const QString &address, const BmcSettings &settings, Stop stop) override;
    std::unique_ptr<BmcConnection> connect(const BmcTarget &target) override;

private:
    Clock &m_clock;
    SecretStore *m_secrets;
    NetworkThread m_network;
    redfish::FirmwareHabits m_habits;
};

} // namespace fleet
