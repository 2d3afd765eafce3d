#pragma once

#include "backends/ssh/KnownHosts.h"
#include "backends/ssh/Patience.h"
#include "models/ports/Ssh.h"

namespace fleet::ssh {

/// One way of speaking SSH. Calls behave as those of Ssh do.
class Client {
public:
    virtual ~Client() = default;
    virtual Result<SshReply> run(const Route &route, const SshCommand &command, Patience &patience) = 0;
    /// Signs in to the jump host, if there is one, and not to the target.
    virtual Result<PublicKey> offeredKey(const Route &route, Patience &patience) = 0;
};

} // namespace fleet::ssh
