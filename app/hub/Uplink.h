#pragma once

#include "app/hub/Answers.h"
#include "backends/api/SyncClient.h"

namespace fleet::hub {

/// A satellite's half of the exchange with its hub: events go up, and intents and questions come down. What must
/// outlast a restart is in its store, so it may be ended at any moment.
class Uplink {
public:
    Uplink(Hub &satellite, HubTransport transport)
        : m_hub(satellite), m_transport(std::move(transport)), m_desk(satellite) {}

    /// One request. Returns how many events are still to go, of which there may be fewer for the hub.
    Result<qint64> exchange(Stop stop);
    /// The hub has been heard, and had all of our journal that there was.
    [[nodiscard]] bool isInStep() const { return m_isInStep; }

private:
    struct Memory;

    Result<> seek(const QStringList &siteIds, SatelliteReport &report);
    Result<Cursor> fill(SatelliteReport &report, const FleetState &fleet);
    Result<> adopt(const Company &company, Memory &memory);
    Result<> queue(QList<SentIntent> intents, const Memory &memory, Duration offset);
    Result<> obey(const SatelliteOrders &orders, Duration offset);

    Hub &m_hub;
    HubTransport m_transport;
    ErrandDesk m_desk;
    std::optional<SatelliteOrders> m_last;
    QStringList m_siteIds;
    std::optional<Cursor> m_cursor; ///< The hub has all before it.
    QSet<QString> m_sentTypes;
    QByteArray m_sentStatus;
    QString m_companyVersion;
    bool m_isInStep = false;
};

/// Over HTTP, with the address and the token of `satellite` in hub.yaml.
Result<HubTransport> transportToHub(Hub &satellite);

} // namespace fleet::hub
