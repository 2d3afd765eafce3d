#pragma once

#include "models/base/Result.h"
#include "models/health/RuleTerms.h"

#include <stop_token>

namespace fleet {

struct TicketText {
    QString key; ///< Ours: letters, digits and hyphens. The ticket is found again by it.
    QString summary;
    QString description;
    QString node;
    QString part;
    QString site;
    Severity severity = Severity::Warning;
    bool isAcknowledged = false;
};

struct TicketRef {
    QString id;
    QString number; ///< For people.
};

/// Every call blocks. One thread at a time uses one.
class TicketSystem {
public:
    virtual ~TicketSystem() = default;

    virtual Result<std::optional<TicketRef>> find(const QString &key, const std::stop_token &stop) = 0;
    /// After an error, find() before calling it again.
    virtual Result<TicketRef> create(const TicketText &text, const std::stop_token &stop) = 0;
    virtual Result<> update(const TicketRef &ticket, const TicketText &text, const QString &news,
                            const std::stop_token &stop) = 0;
    virtual Result<> close(const TicketRef &ticket, const QString &outcome, const std::stop_token &stop) = 0;
    virtual Result<bool> isClosed(const TicketRef &ticket, const std::stop_token &stop) = 0;

    /// How long after create() find() may still miss the ticket.
    [[nodiscard]] virtual Duration searchLag() const = 0;
    /// The pause that its last reply asked for.
    [[nodiscard]] virtual Duration retryAfter() const = 0;
};

} // namespace fleet
