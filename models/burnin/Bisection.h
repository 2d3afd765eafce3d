#pragma once

#include <QStringList>

#include <functional>

namespace fleet {

/// What running a test on a set of nodes has shown so far.
enum class Showing { Pending, Good, Bad };

/// Where a fault has been narrowed down to.
struct Narrowing {
    /// Some answer is still to come. Asking was enough to have it run.
    bool isPending = false;
    /// Sets of two or three that did badly, and are too small to split.
    QList<QStringList> suspects;
};

/// Narrows down why `nodes` did badly together. Halves are tried side by side, so a bad node is within three suspects
/// after log2(n) - 1 rounds. If both halves do well the fault lies between them, and the search goes on for the pair
/// that it joins, in log2(n) more. No suspects and nothing pending means that every part did well.
/// It keeps nothing: call it again with the same `ask` whenever an answer has come in.
Narrowing narrow(const QStringList &nodes, const std::function<Showing(const QStringList &)> &ask);

} // namespace fleet
