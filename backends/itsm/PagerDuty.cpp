#include "backends/itsm/Connector.h"

#include <QJsonArray>

namespace fleet {
namespace {

/// A trigger that repeats a key joins its open alert, so nothing need be looked for first.
class PagerDuty final : public Connector {
public:
    using Connector::Connector;

    Result<std::optional<TicketRef>> find(const QString & /*key*/, Stop /*stop*/) override {
        return std::optional<TicketRef>();
    }
    [[nodiscard]] Duration searchLag() const override { return {}; }

    Result<TicketRef> create(const TicketText &text, Stop stop) override {
        FLEET_TRY(enqueue("trigger", text.key, payloadOf(text), stop));
        return TicketRef{text.key, text.key.right(8)};
    }

    Result<> update(const TicketRef &ticket, const TicketText &text, const QString & /*news*/, Stop stop) override {
        // A trigger after a resolve pages again, and without the REST API we cannot know of one.
        if (!setting().apiSecret.isEmpty()) {
            FLEET_TRY(enqueue("trigger", ticket.id, payloadOf(text), stop));
        }
        return text.isAcknowledged ? enqueue("acknowledge", ticket.id, {}, stop) : Result<>();
    }

    Result<> close(const TicketRef &ticket, const QString & /*outcome*/, Stop stop) override {
        return enqueue("resolve", ticket.id, {}, stop);
    }

    Result<bool> isClosed(const TicketRef &ticket, Stop stop) override {
        if (setting().apiSecret.isEmpty()) {
            return false;
        }
        FLEET_ASSIGN(const Secret token, secret(setting().apiSecret));
        FLEET_ASSIGN(const QJsonObject reply,
                     send(setting().apiUrl,
                          {.path = "/incidents?date_range=all&incident_key=" + ticket.id,
                           .headers = {{"Authorization", "Token token=" + token.reveal().toUtf8()},
                                       {"Accept", "application/vnd.pagerduty+json;version=2"}}},
                          stop));
        const QJsonArray incidents = reply[u"incidents"].toArray();
        return !incidents.isEmpty() && std::ranges::all_of(incidents, [](const QJsonValue &incident) {
            return incident[u"status"] == "resolved";
        });
    }

private:
    static QJsonObject payloadOf(const TicketText &text) {
        return {{"summary", text.summary.left(1024)},
                {"source", text.node.isEmpty() ? "Fleet Console" : text.node},
                {"severity", nameOf(text.severity)},
                {"component", text.part},
                {"group", text.site},
                {"custom_details", QJsonObject{{"details", text.description.left(60'000)}}}};
    }

    Result<> enqueue(const QString &action, const QString &key, const QJsonObject &payload, Stop stop) {
        FLEET_ASSIGN(const Secret routingKey, secret(setting().secret));
        QJsonObject event{{"routing_key", routingKey.reveal()}, {"event_action", action}, {"dedup_key", key}};
        if (!payload.isEmpty()) {
            event.insert("payload", payload);
        }
        FLEET_TRY(send(setting().url, {"POST", "/v2/enqueue", compactJson(event)}, stop));
        return {};
    }
};

} // namespace

std::unique_ptr<TicketSystem> makePagerDuty(const Connector::Means &means) {
    return std::make_unique<PagerDuty>(means);
}

} // namespace fleet
