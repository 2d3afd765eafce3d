#pragma once

#include "app/hub/Hub.h"

namespace fleet::hub {

struct Webhook {
    static constexpr const char *kRecordKind = "webhook";

    QString id;
    QString tenant; ///< With none it is the provider's, and hears of everything.
    QString url;
    qint64 after = 0; ///< The last notice that was delivered or given up.
    int failures = 0;
    Instant nextAt;
    QString problem;
    bool isDisabled = false;

    [[nodiscard]] QString secretName() const { return "webhook/" + id; }

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("tenant", self.tenant);
        field("url", self.url);
        field("after", self.after);
        field("failures", self.failures);
        field("next_at", self.nextAt);
        field("problem", self.problem);
        field("disabled", self.isDisabled);
    }
};

struct DeadLetter {
    static constexpr const char *kRecordKind = "dead-letter";

    QString id;
    QString webhookId;
    QString tenant;
    QString url;
    Notice notice;
    QString problem;
    Instant at;
    bool isRetrying = false;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("webhook", self.webhookId);
        field("tenant", self.tenant);
        field("url", self.url);
        field("notice", self.notice);
        field("problem", self.problem);
        field("at", self.at);
        field("retrying", self.isRetrying);
    }
};

/// Standard Webhooks: `v1,` and the HMAC of `id.timestamp.body`, keyed with what follows `whsec_`.
QByteArray webhookSignature(const Secret &secret, const QByteArray &id, const QByteArray &timestamp,
                            const QByteArray &body);

/// Delivers notices to webhooks, at least once, and to each in order. A slow endpoint holds up only itself.
class Courier {
public:
    explicit Courier(Hub &hub) : m_hub(hub) { m_pool.setMaxThreadCount(32); }

    /// Starts what is due, and returns.
    Result<> advance();
    void waitForDone() { m_pool.waitForDone(); }

private:
    struct Attempt {
        QString problem; ///< Empty if it was delivered.
        Duration retryAfter{};
        bool isGone = false;
    };

    Result<> serve(const QString &webhookId);
    Result<> retryLetters(const Webhook &webhook);
    Attempt deliver(const Webhook &webhook, const Notice &notice);

    Hub &m_hub;
    std::mutex m_mutex;
    QSet<QString> m_beingServed;
    QThreadPool m_pool;
};

} // namespace fleet::hub
