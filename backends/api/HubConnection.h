#pragma once

#include "backends/api/SyncClient.h"
#include "models/ports/HubLink.h"

namespace fleet {

/// What the command line and the environment say of the hub. What is left empty stays as the store has it.
struct HubAddress {
    QString url;
    Secret token;
    QString caFile;
    QString pin;

    /// With FLEET_HUB, FLEET_TOKEN, FLEET_HUB_CA and FLEET_HUB_FINGERPRINT.
    static HubAddress fromEnvironment(const QString &givenUrl);
};

/// A replica's link to its hub, over HTTP. Its clock is the hub's, as near as the last contact tells.
class HubConnection final : public HubLink, public Clock {
public:
    HubConnection(const QString &storeFolder, SecretStore &secrets);
    Result<> open(const HubAddress &address);

    [[nodiscard]] LinkStatus status() const override;
    Result<SyncRound> sync(Stop stop) override;
    void follow(Stop stop) override;
    Result<QJsonObject> call(const QByteArray &method, const QString &path, const QJsonObject &body,
                             Stop stop) override;
    Result<> signIn(const Secret &token, Stop stop) override;
    Result<> signOut(Stop stop) override;
    Result<> choose(const QStringList &siteNames, bool wantsWholeHistory) override;
    void setCut(bool isCut) override;

    [[nodiscard]] Instant now() const override;
    bool sleep(Duration duration, Stop stop) override { return systemClock().sleep(duration, stop); }

    /// The last try found it gone, so another would only keep somebody waiting.
    [[nodiscard]] bool isApart() const;
    ReplicaTables &tables() { return m_tables; }
    /// Brings status() up to date with the store.
    Result<> reread();
    /// Where the hub's site.yaml, rules and plans are copied to.
    [[nodiscard]] QString filesFolder() const { return m_folder + "/hub"; }
    [[nodiscard]] QString cacheFolder() const { return m_folder + "/hub/cache"; }
    Result<> takeFiles(const QJsonObject &reply) const;

private:
    Result<HttpResponse> send(HttpRequest request, Stop stop);
    Result<qint64> pull(Duration wait, Stop stop);
    Result<qint64> push(Stop stop);
    void setState(LinkState state, const QString &problem = {});
    void noteFailure(const Error &error);
    /// Empty with no token.
    [[nodiscard]] QString tokenMark() const;
    [[nodiscard]] QString tokenName() const { return "hub/token/" + status().url; }

    QString m_folder;
    SecretStore &m_secrets;
    ReplicaTables m_tables;
    SyncClient m_client;
    NetworkThread m_network;
    QString m_basePath;
    std::unique_ptr<HttpClient> m_quick;
    std::unique_ptr<HttpClient> m_patient;
    mutable std::mutex m_mutex;
    std::mutex m_rereading;
    LinkStatus m_status;
    Secret m_token;
};

} // namespace fleet
