#include "backends/kusto/KustoClient.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"

namespace fleet {
namespace {

constexpr auto kMapping = "fleet_inventory";

constexpr std::pair<const char *, const char *> kColumns[] = {
    {"as_of", "datetime"}, {"site", "string"},        {"sequence", "long"},         {"node_id", "string"},
    {"is_held", "bool"},   {"node", "string"},        {"model", "string"},          {"serial", "string"},
    {"cluster", "string"}, {"gpus", "int"},           {"health", "string"},         {"schedulable", "bool"},
    {"in_repair", "bool"}, {"delivered", "datetime"}, {"in_production", "datetime"}};

Error refusal(const QString &url, const HttpResponse &response, const QString &said) {
    return {
        ErrorKind::Rejected,
        Tr::tr("%1 answered %2: %3").arg(QUrl(url).authority(), number(response.status), said.left(200).simplified()),
        Tr::tr("Check its entry under kusto in hub.yaml, and that \"fleet-hub kusto-schema\" has been applied.")};
}

} // namespace

QString kustoSchema(const QString &table) {
    QStringList columns;
    QJsonArray mapping;
    for (const auto &[name, type] : kColumns) {
        columns.append(QString("['%1']: %2").arg(name, type));
        mapping.append(QJsonObject{{"Column", name}, {"Properties", QJsonObject{{"Path", QString("$.") + name}}}});
    }
    return QString(".create-merge table ['%1'] (%2)\n\n"
                   ".create-or-alter table ['%1'] ingestion json mapping '%3' '%4'\n\n"
                   ".alter table ['%1'] policy streamingingestion enable\n\n"
                   ".create-or-alter function ['%1Now']() { ['%1'] | summarize arg_max(as_of, *) by node_id | where "
                   "is_held }")
        .arg(table, columns.join(", "), kMapping, QJsonDocument(mapping).toJson(QJsonDocument::Compact));
}

Result<> KustoClient::signIn(Stop stop) {
    FLEET_ASSIGN(const Secret secret, m_secrets.resolve(m_setting.secret));
    const QByteArray form =
        formOf({{"grant_type", "client_credentials"},
                {"client_id", m_setting.clientId},
                {"client_secret", secret.reveal()},
                {"scope", QUrl(m_setting.url).adjusted(QUrl::RemovePath).toString() + "/.default"}});
    FLEET_ASSIGN(const HttpResponse response,
                 m_web.send(QUrl(m_setting.tokenUrl),
                            {"POST", {}, form, {{"Content-Type", "application/x-www-form-urlencoded"}}}, m_caFile,
                            stop));
    const QJsonDocument body = QJsonDocument::fromJson(response.body);
    m_token = Secret(body[u"access_token"].toString().simplified());
    if (m_token.isEmpty()) {
        // Only the description tells a secret that has expired from a wrong one.
        return refusal(m_setting.tokenUrl, response,
                       joinFilled({body[u"error"].toString(), body[u"error_description"].toString()}, ": "));
    }
    m_renewAt = systemClock().now() + std::chrono::seconds(body[u"expires_in"].toVariant().toInt() / 2);
    return {};
}

Result<> KustoClient::ingest(const QList<QJsonObject> &rows, Stop stop) {
    FLEET_TRY(m_token.isEmpty() || systemClock().now() >= m_renewAt ? signIn(stop) : Result<>());
    QByteArray lines;
    for (const QJsonObject &row : rows) {
        lines += compactJson(row) + '\n';
    }
    const QString path = "/v1/rest/ingest/" + QUrl::toPercentEncoding(m_setting.database) + u'/' + m_setting.table +
                         "?streamFormat=Json&mappingName=" + kMapping;
    const HttpHeaders headers{{"Authorization", "Bearer " + m_token.reveal().toUtf8()},
                              {"Accept", "application/json"},
                              {"x-ms-app", "fleet-hub"},
                              {"x-ms-client-request-id", "fleet-hub;" + newId().toLatin1()}};
    FLEET_ASSIGN(const HttpResponse response,
                 m_web.send(QUrl(m_setting.url), {"POST", path, lines, headers}, m_caFile, stop));
    if (response.isSuccess()) {
        return {};
    }
    if (response.status == 401) {
        m_token = {};
    }
    const QJsonValue error = QJsonDocument::fromJson(response.body)[u"error"];
    return refusal(m_setting.url, response, error[u"@message"].toString(error[u"message"].toString()));
}

} // namespace fleet
