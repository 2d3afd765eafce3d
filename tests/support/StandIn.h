#pragma once

#include "app/sim/server/HttpServer.h"
#include "backends/http/WebClient.h"
#include "tests/support/Testing.h"

namespace fleet::test {

/// Somebody else's service on loopback, played by a function. That runs on the server's thread.
class StandIn {
public:
    explicit StandIn(const std::function<sim::Response(const sim::Request &)> &handler)
        : m_port(must(m_server.listen(
              0, std::make_shared<sim::Endpoint>(sim::Endpoint{.handler = handler, .isPlain = true})))) {}

    [[nodiscard]] QString url() const { return QString("http://127.0.0.1:%1").arg(m_port); }

    /// Between requests.
    template <typename Work>
    auto with(Work work) {
        std::optional<decltype(work())> result;
        m_server.call([&] { result = work(); });
        return std::move(result).value(); // NOLINT(bugprone-unchecked-optional-access): call() waits for it.
    }

    static sim::Response json(const QJsonObject &body, int status = 200) {
        return {status, compactJson(body), {{"Content-Type", "application/json"}}};
    }

private:
    sim::HttpServer m_server;
    int m_port;
};

/// An OpenID provider with the device flow, after RFC 8628. It says "pending" once, and then gives `claims`.
class Provider {
public:
    QJsonObject claims{{"sub", "u-17"},
                       {"aud", "fleet"},
                       {"email", "Night.Shift@example.net"},
                       {"email_verified", true},
                       {"groups", QJsonArray{"staff", "noc"}},
                       {"exp", 4'000'000'000LL}};
    StandIn server{[this](const sim::Request &request) { return answer(request); }};

    [[nodiscard]] QByteArray yaml() const {
        return "oidc:\n  issuer: " + server.url().toUtf8() +
               "\n  client_id: fleet\n  groups: [{group: staff, role: viewer}, {group: noc, role: operator, sites: "
               "[Sim Hall 1]}]\n";
    }

private:
    sim::Response answer(const sim::Request &request) {
        if (request.target == "/.well-known/openid-configuration") {
            return StandIn::json({{"issuer", server.url()},
                                  {"device_authorization_endpoint", server.url() + "/device"},
                                  {"token_endpoint", server.url() + "/token"}});
        }
        if (!request.body.contains("client_id=fleet")) {
            return StandIn::json({{"error", "invalid_client"}}, 401);
        }
        if (request.target == "/device") {
            m_isPending = true;
            return StandIn::json({{"device_code", "d-1"},
                                  {"user_code", "WDJB-MJHT"},
                                  {"verification_uri", server.url() + "/verify"},
                                  {"expires_in", 600},
                                  {"interval", 1}});
        }
        if (!request.body.contains("device_code=d-1") || !request.body.contains("grant-type%3Adevice_code")) {
            return StandIn::json({{"error", "invalid_grant"}}, 400);
        }
        if (std::exchange(m_isPending, false)) {
            return StandIn::json({{"error", "authorization_pending"}}, 400);
        }
        QJsonObject all = claims;
        all.insert("iss", claims[u"iss"].toString(server.url()));
        return StandIn::json({{"id_token", "e30." +
                                               QString::fromLatin1(compactJson(all).toBase64(
                                                   QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals)) +
                                               ".c2ln"}});
    }

    bool m_isPending = false;
};

} // namespace fleet::test
