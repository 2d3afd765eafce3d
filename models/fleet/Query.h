#pragma once

#include "models/fleet/FleetState.h"

#include <functional>

namespace fleet {

/// What a query is judged against, besides the device.
struct QueryScope {
    const FleetState &fleet;
    Instant now;
    Duration healthStaleAfter;
    /// The device's Query::wordsOf(), from a caller that keeps them.
    const QByteArray *words = nullptr;

    /// By the rules where they watch the device, and otherwise by its BMC. Silence and old data are unknown, never ok.
    [[nodiscard]] Health healthOf(const Device &device) const;
};

/// The filter language of the query bar and of `--filter`; docs/console.md describes it.
class Query {
public:
    static constexpr int kMaxLength = 4096;

    static Result<Query> parse(const QString &text);
    /// Matches the text, taken literally, in any name, number or address of a device.
    static Query anywhere(const QString &text);
    /// `field:value`, quoted so that the value is taken literally.
    static QString term(const QString &field, const QString &value);
    /// Every `field:` and, for fields with a fixed set of values, every `field:value`.
    static QStringList completions();
    /// The texts of a device that a bare word is looked for in, in a form that is quick to search.
    static QByteArray wordsOf(const Device &device, const FleetState &fleet);

    [[nodiscard]] bool matches(const Device &device, const QueryScope &scope) const;

    using Test = std::function<bool(const Device &, const QueryScope &)>;

private:
    /// Any of the groups, and all of the tests in it.
    QList<QList<Test>> m_groups;
};

/// Whether "enrol all" or "adopt all" takes it: it is planned, or running and not yet read, and has a BMC address.
bool isReadyFor(ActionKind kind, const Device &device);

/// A failed or degraded part, a finding, a certificate to decide on, or a write that nobody could confirm.
bool needsAttention(const Device &device, Health health);

} // namespace fleet
