#pragma once

#include "models/base/Result.h"

#include <functional>

namespace fleet::sim {

/// Hands out ports one after another.
class Ports {
public:
    /// With 0, it starts where the system says, and passes over those in use.
    explicit Ports(int first) : m_isFixed(first != 0), m_first(first), m_next(first) {}

    /// `listen` returns the port that it took, or a portError().
    Result<int> take(const std::function<Result<int>(int port)> &listen);

private:
    bool m_isFixed;
    int m_first;
    int m_next;
};

/// `cause` is an errno. The kind is Busy if another program has the port.
Error portError(int port, int cause);

} // namespace fleet::sim
