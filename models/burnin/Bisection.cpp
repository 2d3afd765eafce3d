#include "models/burnin/Bisection.h"

namespace fleet {
namespace {

using Ask = std::function<Showing(const QStringList &)>;
/// Two sets that each do well alone. The bad link may join one to the other.
using Sides = std::pair<QStringList, QStringList>;

Sides halves(const QStringList &nodes) {
    const qsizetype middle = (nodes.size() + 1) / 2;
    return {nodes.first(middle), nodes.sliced(middle)};
}

/// Each round tries two of the four ways that the halves of two sides can meet. If both do well, the other two are
/// what is left, and since they share no node, the next round can look into both at once.
Narrowing findLink(const Sides &sides, const Ask &ask) {
    for (QList<Sides> candidates{sides}; !candidates.isEmpty();) {
        QList<Sides> tried;
        QList<Sides> left;
        for (const auto &[near, far] : std::as_const(candidates)) {
            const auto [nearFirst, nearSecond] = halves(near);
            const auto [farFirst, farSecond] = halves(far);
            tried += {{nearFirst, farFirst}, {nearSecond, farSecond}};
            left += {{nearFirst, farSecond}, {nearSecond, farFirst}};
        }
        for (QList<Sides> *list : {&tried, &left}) {
            list->removeIf([](const Sides &pair) { return pair.first.isEmpty() || pair.second.isEmpty(); });
        }
        bool isPending = false;
        QList<Sides> bad;
        for (const Sides &pair : std::as_const(tried)) {
            const Showing showing = ask(pair.first + pair.second);
            isPending = isPending || showing == Showing::Pending;
            if (showing == Showing::Bad) {
                bad.append(pair);
            }
        }
        if (isPending) {
            return {.isPending = true};
        }
        if (!bad.isEmpty() && bad.first().first.size() + bad.first().second.size() == 2) {
            return {.suspects = {bad.first().first + bad.first().second}};
        }
        candidates = bad.isEmpty() ? left : bad.first(1);
    }
    return {};
}

} // namespace

// NOLINTNEXTLINE(misc-no-recursion): each call halves the set.
Narrowing narrow(const QStringList &nodes, const Ask &ask) {
    if (nodes.size() <= 3) {
        return {.suspects = {nodes}};
    }
    const Sides sides = halves(nodes);
    Narrowing whole;
    bool areBothGood = true;
    for (const QStringList &half : {sides.first, sides.second}) {
        const Showing showing = ask(half);
        const Narrowing part = showing == Showing::Bad ? narrow(half, ask) : Narrowing{showing == Showing::Pending};
        areBothGood = areBothGood && showing == Showing::Good;
        whole.isPending = whole.isPending || part.isPending;
        whole.suspects += part.suspects;
    }
    return areBothGood ? findLink(sides, ask) : whole;
}

} // namespace fleet
