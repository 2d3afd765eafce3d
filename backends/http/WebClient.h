#pragma once

#include "backends/http/HttpClient.h"

#include <QJsonObject>

namespace fleet {

/// Blocking calls to other people's services, each on a connection of its own.
class WebClient {
public:
    /// The path of `request` is added to `url`.
    Result<HttpResponse> send(const QUrl &url, HttpRequest request, const QString &caFile, Stop stop);

private:
    NetworkThread m_network;
};

/// What the reply asks for in Retry-After, up to a day. Nothing, if it does not.
Duration retryAfterOf(const HttpResponse &response);
QByteArray formOf(const TextMap &values);
QByteArray compactJson(const QJsonObject &object);

} // namespace fleet
