#include "app/hub/Api.h"
#include "app/hub/Courier.h"
#include "models/base/Ids.h"
#include "models/base/TimeText.h"
#include "models/radar/RadarJson.h"

namespace fleet::hub {
namespace {

constexpr qsizetype kMaxWebhooksATenant = 10;

/// A tenant has its own, and an admin all.
template <typename Document>
Result<QList<Document>> ownedBy(const Call &call) {
    FLEET_ASSIGN(QList<Document> all, call.hub.store().all<Document>());
    all.removeIf([&call](const Document &one) {
        const bool isNamed = call.id.isEmpty() || (call.id.size() >= 8 && one.id.endsWith(call.id));
        return !isNamed || (call.grant.isTenant() && Tenant::idOf(one.tenant) != call.tenantId());
    });
    return all;
}

QJsonObject webhookJson(const Webhook &webhook) {
    const QString state = webhook.failures > 0 ? "retrying" : "active";
    return {{"id", webhook.id},
            {"url", webhook.url},
            {"tenant", radar::orNull(webhook.tenant)},
            {"state", webhook.isDisabled ? "disabled" : state},
            {"problem", radar::orNull(webhook.problem)}};
}

QJsonObject letterJson(const DeadLetter &letter) {
    return {{"id", letter.id},
            {"webhook", letter.webhookId},
            {"url", letter.url},
            {"type", letter.notice.type},
            {"event", letter.notice.toJson()},
            {"problem", letter.problem},
            {"time", isoTimeText(letter.at)},
            {"retrying", letter.isRetrying}};
}

Reply list(const Call &call) {
    FLEET_ASSIGN(const QList<Webhook> webhooks, ownedBy<Webhook>(call));
    return pageOf(call, webhooks, webhookJson);
}

Reply add(const Call &call) {
    FLEET_ASSIGN(const QJsonObject body, call.body());
    FLEET_ASSIGN(const QList<Webhook> others, ownedBy<Webhook>(call));
    FLEET_TRY(call.hub.chronicle());
    const Webhook webhook{newId(), call.grant.tenant, body[u"url"].toString().trimmed(), call.hub.lastNotice()};
    if (!call.hub.settings().webhooks.allows(webhook.url)) {
        return problem(422, Tr::tr("The \"url\" is not on the hub's allow-list."),
                       Tr::tr("Its admin adds it under webhooks.allow in hub.yaml."));
    }
    if (call.grant.isTenant() && others.size() >= kMaxWebhooksATenant) {
        return problem(422, Tr::tr("A tenant may have %1 webhooks.").arg(kMaxWebhooksATenant),
                       Tr::tr("Remove one first."));
    }
    const Secret secret("whsec_" + QString::fromLatin1(randomBytes(32).toBase64()));
    FLEET_TRY(call.hub.services().secrets.put({{webhook.secretName(), secret}}));
    FLEET_TRY(call.hub.store().put(webhook));
    QJsonObject json = webhookJson(webhook);
    json.insert("secret", secret.reveal());
    return jsonReply(json, 201);
}

Reply remove(const Call &call) {
    FLEET_ASSIGN(const QList<Webhook> found, ownedBy<Webhook>(call));
    FLEET_ASSIGN(const QList<DeadLetter> letters, call.hub.store().all<DeadLetter>());
    if (found.size() != 1) {
        return notFound();
    }
    FLEET_TRY(call.hub.store().remove(Webhook::kRecordKind, found[0].id));
    for (const DeadLetter &letter : letters) {
        FLEET_TRY(letter.webhookId == found[0].id ? call.hub.store().remove(DeadLetter::kRecordKind, letter.id)
                                                  : Result<>());
    }
    FLEET_TRY(call.hub.services().secrets.put({{found[0].secretName(), {}}}));
    return jsonReply(webhookJson(found[0]));
}

Reply listLetters(const Call &call) {
    FLEET_ASSIGN(const QList<DeadLetter> letters, ownedBy<DeadLetter>(call));
    return pageOf(call, letters, letterJson);
}

Reply retry(const Call &call) {
    FLEET_ASSIGN(QList<DeadLetter> found, ownedBy<DeadLetter>(call));
    if (found.size() != 1) {
        return notFound();
    }
    found[0].isRetrying = true;
    FLEET_TRY(call.hub.store().change<DeadLetter>(found[0].id, [](DeadLetter &letter) { letter.isRetrying = true; }));
    return jsonReply(letterJson(found[0]), 202);
}

} // namespace

QList<Route> webhookRoutes() {
    constexpr Audience kStaff = Audience::Staff;
    constexpr Audience kTenant = Audience::Tenant;
    return {{"GET", "/v1/webhooks", kStaff, list, Role::Admin, true},
            {"POST", "/v1/webhooks", kStaff, add, Role::Admin, true},
            {"DELETE", "/v1/webhooks/{id}", kStaff, remove, Role::Admin, true},
            {"GET", "/v1/dead-letters", kStaff, listLetters, Role::Admin, true},
            {"POST", "/v1/dead-letters/{id}/retry", kStaff, retry, Role::Admin, true},
            {"GET", "/radar/v1/webhooks", kTenant, list},
            {"POST", "/radar/v1/webhooks", kTenant, add},
            {"DELETE", "/radar/v1/webhooks/{id}", kTenant, remove},
            {"GET", "/radar/v1/dead-letters", kTenant, listLetters},
            {"POST", "/radar/v1/dead-letters/{id}/retry", kTenant, retry}};
}

} // namespace fleet::hub
