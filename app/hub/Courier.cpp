#include "app/hub/Courier.h"

#include "models/base/Ids.h"

#include <QMessageAuthenticationCode>
#include <QRandomGenerator>

namespace fleet::hub {

QByteArray webhookSignature(const Secret &secret, const QByteArray &id, const QByteArray &timestamp,
                            const QByteArray &body) {
    const QByteArray key = QByteArray::fromBase64(secret.reveal().section(u'_', 1).toLatin1());
    return "v1," + QMessageAuthenticationCode::hash(id + '.' + timestamp + '.' + body, key, QCryptographicHash::Sha256)
                       .toBase64();
}

Result<> Courier::advance() {
    FLEET_ASSIGN(const QList<Webhook> webhooks, m_hub.store().all<Webhook>());
    FLEET_ASSIGN(const QList<DeadLetter> letters,
                 webhooks.isEmpty() ? QList<DeadLetter>() : m_hub.store().all<DeadLetter>());
    for (const Webhook &webhook : webhooks) {
        FLEET_ASSIGN(const QList<Notice> next,
                     m_hub.store().noticesAfter(webhook.after, Tenant::idOf(webhook.tenant), 1));
        const bool hasRetries = std::ranges::any_of(letters, [&webhook](const DeadLetter &letter) {
            return letter.isRetrying && letter.webhookId == webhook.id;
        });
        const bool isDue = !next.isEmpty() && !webhook.isDisabled && webhook.nextAt <= m_hub.now();
        const std::scoped_lock lock(m_mutex);
        if ((!isDue && !hasRetries) || m_beingServed.contains(webhook.id)) {
            continue;
        }
        m_beingServed.insert(webhook.id);
        m_pool.start([this, id = webhook.id] {
            std::ignore = serve(id); // If the store fails, nothing is marked as delivered, and it is tried again.
            const std::scoped_lock done(m_mutex);
            m_beingServed.remove(id);
        });
    }
    return {};
}

Result<> Courier::serve(const QString &webhookId) {
    HubStore &store = m_hub.store();
    for (bool isFirst = true; !m_hub.stopping.stop_requested(); isFirst = false) {
        FLEET_ASSIGN(const QList<Webhook> found, store.all<Webhook>(webhookId));
        Webhook webhook = found.value(0, {.isDisabled = true});
        FLEET_TRY(isFirst ? retryLetters(webhook) : Result<>());
        FLEET_ASSIGN(const QList<Notice> next, store.noticesAfter(webhook.after, Tenant::idOf(webhook.tenant), 1));
        if (next.isEmpty() || webhook.isDisabled || webhook.nextAt > m_hub.now()) {
            break;
        }
        const Attempt attempt = deliver(webhook, next[0]);
        webhook.problem = attempt.problem;
        webhook.isDisabled = attempt.isGone;
        const auto pause =
            attempt.problem.isEmpty() ? std::nullopt : m_hub.settings().webhooks.pauseAfter(++webhook.failures);
        if (pause) {
            const auto jitter = std::chrono::round<Duration>(*pause * QRandomGenerator::global()->bounded(0.1));
            webhook.nextAt = m_hub.now() + std::max(*pause + jitter, attempt.retryAfter);
        } else {
            if (!attempt.problem.isEmpty()) {
                FLEET_TRY(store.put(DeadLetter{newId(), webhook.id, webhook.tenant, webhook.url, next[0],
                                               attempt.problem, m_hub.now()}));
            }
            webhook.after = next[0].sequence;
            webhook.failures = 0;
        }
        FLEET_TRY(store.change<Webhook>(webhookId, [&webhook](Webhook &stored) { stored = webhook; }));
    }
    return {};
}

Result<> Courier::retryLetters(const Webhook &webhook) {
    FLEET_ASSIGN(const QList<DeadLetter> letters, m_hub.store().all<DeadLetter>());
    for (const DeadLetter &letter : letters) {
        if (!letter.isRetrying || letter.webhookId != webhook.id) {
            continue;
        }
        const QString problem = deliver(webhook, letter.notice).problem;
        FLEET_TRY(problem.isEmpty() ? m_hub.store().remove(DeadLetter::kRecordKind, letter.id)
                                    : m_hub.store().change<DeadLetter>(letter.id, [&problem](DeadLetter &stored) {
                                          stored.problem = problem;
                                          stored.isRetrying = false;
                                      }));
    }
    return {};
}

Courier::Attempt Courier::deliver(const Webhook &webhook, const Notice &notice) {
    if (!m_hub.settings().webhooks.allows(webhook.url)) {
        return {Tr::tr("Its address is no longer on the hub's allow-list.")};
    }
    const auto secret = m_hub.services().secrets.get(webhook.secretName());
    if (!secret || secret->isEmpty()) {
        return {Tr::tr("Its signing secret cannot be read.")};
    }
    const QByteArray id = notice.id.toUtf8();
    const QByteArray body = compactJson(notice.toJson());
    const QByteArray timestamp = QByteArray::number(m_hub.now().time_since_epoch().count() / 1000);
    const auto response = m_hub.web().send(QUrl(webhook.url),
                                           {"POST",
                                            {},
                                            body,
                                            {{"webhook-id", id},
                                             {"webhook-timestamp", timestamp},
                                             {"webhook-signature", webhookSignature(*secret, id, timestamp, body)}}},
                                           m_hub.settings().caFile, m_hub.stopping.get_token());
    if (!response) {
        return {response.error().cause};
    }
    return {response->isSuccess() ? QString() : Tr::tr("It answered %1.").arg(response->status),
            retryAfterOf(*response), response->status == 410};
}

} // namespace fleet::hub
