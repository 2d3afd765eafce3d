#include "backends/redfish/RedfishConnector.h"

#include "backends/http/Tls.h"
#include "backends/redfish/RedfishReader.h"
#include "backends/redfish/RedfishUpdater.h"
#include "backends/redfish/RedfishWriter.h"

namespace fleet {
namespace {

class RedfishConnection final : public BmcConnection {
public:
    RedfishConnection(NetworkThread &network, Clock &clock, SecretStore *secrets, redfish::FirmwareHabits &habits,
                      const BmcTarget &target)
        : m_session(network, clock, secrets, target), m_explorer(m_session), m_reader(m_explorer),
          m_writer(m_explorer, habits), m_updater(m_explorer, m_writer, habits) {}

    Result<> prepareLogin(Stop stop) override { return m_session.prepareLogin(stop); }
    Result<LoginState> login(const Credential &credential, Stop stop) override {
        return m_session.login(credential, stop);
    }
    [[nodiscard]] bool mayHaveSentLogin() const override { return m_session.mayHaveSentLogin(); }
    [[nodiscard]] std::optional<LoginState> loginState() const override { return m_session.state(); }
    BmcReader &reader() override { return m_reader; }
    BmcWriter &writer() override { return m_writer; }
    BmcUpdater *updater() override { return &m_updater; }

private:
    redfish::Session m_session;
    redfish::Explorer m_explorer;
    redfish::RedfishReader m_reader;
    redfish::RedfishWriter m_writer;
    redfish::RedfishUpdater m_updater;
};

} // namespace

Result<Certificate> RedfishConnector::probe(const QString &address, const BmcSettings &settings, Stop stop) {
    return probeCertificate(m_network, QUrl(address), settings.caFile, settings.requestTimeout, stop);
}

std::unique_ptr<BmcConnection> RedfishConnector::connect(const BmcTarget &target) {
    return std::make_unique<RedfishConnection>(m_network, m_clock, m_secrets, m_habits, target);
}

} // namespace fleet
