#pragma once

#include "backends/http/HttpClient.h"
#include "backends/redfish/Resource.h"

namespace fleet::redfish {

/// Empty if the body is not a JSON object: an error page may be HTML.
Resource bodyOf(const HttpResponse &response);

/// The message whose id ends in `name`. `error.code` is no use for this: it is often just GeneralError.
std::optional<Resource> findMessage(const Resource &body, QStringView name);

/// The BMC's own words, shortened.
QString messageText(const Resource &body);

/// A BMC may quote a refused value back, and the value may be a password.
QString withoutPassword(QString text, const HttpRequest &request);

/// What a reply that is no success means.
Error errorOf(const HttpRequest &request, const HttpResponse &response);

/// What `Retry-After` asks for, within bounds, or else `usual`.
Duration retryAfter(const HttpResponse &response, Duration usual);

} // namespace fleet::redfish
