#pragma once

#include "models/settings/HostSettings.h"
#include "tests/support/Peer.h"

#include <memory>

namespace fleet::test {

/// Plays the kubelet of every node of the Kubernetes peer, on a thread of its own.
/// - A pod's command really runs, on this machine and in no container, with NODE_NAME set. Its output is its log.
/// - A pod with no command runs until it is deleted, and one whose image is `missing` never starts.
/// - A command that begins with `nsenter` fails to start, so set `enter_host: false`.
class Kubelet {
public:
    /// It serves logs on `port`. `environment` holds NAME=VALUE for every pod's command.
    Kubelet(const Peer &cluster, int port, const QStringList &nodes, const QStringList &environment = {});
    ~Kubelet();
    Q_DISABLE_COPY_MOVE(Kubelet)

    /// The pods of a node that is not ready are left as they are, even when deleted.
    void setReady(const QString &node, bool isReady);

    /// What reaches the peer and suits this kubelet, but for a reference to the token.
    static SchedulerSetting settingFor(const Peer &cluster);

private:
    class Agent;
    std::unique_ptr<Agent> m_agent;
};

} // namespace fleet::test
