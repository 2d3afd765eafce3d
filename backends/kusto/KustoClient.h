#pragma once

#include "backends/http/WebClient.h"
#include "models/ports/Secrets.h"
#include "models/sync/ScaleSettings.h"

namespace fleet {

/// Streaming ingestion into one table of Azure Data Explorer, signed in by client credentials. Calls block.
class KustoClient {
public:
    /// Well under the 4 MB that a request may have.
    static constexpr qsizetype kRowsARequest = 2000;

    KustoClient(WebClient &web, SecretStore &secrets, KustoSetting setting, QString caFile)
        : m_web(web), m_secrets(secrets), m_setting(std::move(setting)), m_caFile(std::move(caFile)) {}

    /// After a failure they may have arrived all the same.
    Result<> ingest(const QList<QJsonObject> &rows, Stop stop);

private:
    Result<> signIn(Stop stop);

    WebClient &m_web;
    SecretStore &m_secrets;
    KustoSetting m_setting;
    QString m_caFile;
    Secret m_token;
    Instant m_renewAt;
};

/// The commands that make the table, its mapping, and the function that gives the current inventory.
QString kustoSchema(const QString &table);

} // namespace fleet
