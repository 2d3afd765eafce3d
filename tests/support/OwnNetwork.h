#pragma once

#include <QProcess>

#include <sched.h>

namespace fleet::test {

/// Moves this thread, and all that it starts from here on, into a new network namespace. It needs root.
inline bool enterOwnNetwork() {
    const bool isIn = unshare(CLONE_NEWNET) == 0 && QProcess::execute("ip", {"link", "set", "lo", "up"}) == 0;
    if (!isIn && qEnvironmentVariableIsSet("FLEET_REQUIRE_PEERS")) {
        qFatal("No network namespace could be made.");
    }
    return isIn;
}

} // namespace fleet::test
