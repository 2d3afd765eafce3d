#pragma once

#include "models/base/Clock.h"
#include "models/base/Result.h"

namespace fleet {

/// Leave to change things, for a limited time. While any in this program has lapsed, no write leaves it: the program
/// may have been frozen, and another may have taken its place.
class Fence {
public:
    /// A time that cannot be set, and that runs on while the program or its machine is suspended.
    static Duration uptime();

    explicit Fence(Duration lapsesAt);
    ~Fence();
    Q_DISABLE_COPY_MOVE(Fence)

    /// One that has lapsed stays so.
    void extendTo(Duration lapsesAt);
    [[nodiscard]] bool hasLapsed() const;

    /// For a transport, just before a write leaves.
    static Result<> check();

private:
    Duration m_lapsesAt;
};

} // namespace fleet
