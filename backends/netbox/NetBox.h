#pragma once

#include "backends/http/SystemClient.h"
#include "models/ports/Systems.h"

namespace fleet {

/// NetBox's REST API, from 2.x to 4.x.
class NetBox final : public SystemOfRecord {
public:
    static constexpr int kMaxPages = 2000;

    NetBox(SystemAccess &access, const SystemSetting &system) : m_client(access, system) {}

    Result<QString> describe(Stop stop);
    Result<QList<SourceSite>> pull(Stop stop) override;
    Result<TextMap> push(const QList<SourceDevice> &changes, Stop stop) override;
    Result<> pushParts(const QString &deviceId, const QList<Part> &parts, Stop stop) override;

    static SourceDevice deviceOf(const QJsonValue &device);

private:
    Result<JsonReply> send(SystemClient::Call call, Stop stop);
    /// Over all its pages. One that this version lacks is empty.
    Result<QJsonArray> list(const QString &path, const QString &filter, Stop stop);
    Result<> pullSite(const QString &id, SourceSite &site, Stop stop);

    SystemClient m_client;
};

} // namespace fleet
