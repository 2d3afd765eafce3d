#include "tests/faults/world/Floor.h"

namespace fleet::test {
namespace {

/// A server has at most one job, which is known by the server's name.
class FloorScheduler final : public Scheduler {
public:
    explicit FloorScheduler(Floor &floor) : m_floor(floor) {}

    Result<QString> describe(Stop /*stop*/) override { return notSimulated(); }

    Result<NodeStanding> readNode(const QString &node, Stop /*stop*/) override {
        FLEET_TRY(m_floor.read());
        return standingOf(node);
    }

    Result<SchedulerSurvey> survey(Stop /*stop*/) override {
        FLEET_TRY(m_floor.read());
        SchedulerSurvey survey;
        for (const auto &[name, server] : m_floor.servers) {
            survey.nodes.insert(name, standingOf(name));
        }
        return survey;
    }

    Result<NodeStanding> cordon(const QString &node, const QString & /*reason*/, Stop /*stop*/) override {
        FLEET_TRY(m_floor.write([&] { m_floor.servers.at(node).isCordoned = true; }));
        return standingOf(node);
    }

    Result<NodeStanding> uncordon(const QString &node, Stop /*stop*/) override {
        FLEET_TRY(m_floor.write([&] { m_floor.servers.at(node).isCordoned = false; }));
        return standingOf(node);
    }

    Result<QList<Workload>> workloads(const QString &node, Stop /*stop*/) override {
        FLEET_TRY(m_floor.read());
        return m_floor.servers.at(node).hasWork ? QList<Workload>{{node, "a job"}} : QList<Workload>();
    }

    Result<> signalCheckpoint(const QString &workloadId, Stop /*stop*/) override {
        return m_floor.write([&] { m_floor.witness(m_floor.servers.at(workloadId), "checkpoint"); });
    }

    Result<QString> evict(const QString &workloadId, Stop /*stop*/) override {
        FLEET_TRY(m_floor.write([&] {
            if (Server &server = m_floor.servers.at(workloadId); std::exchange(server.hasWork, false)) {
                m_floor.witness(server, "eviction");
            }
        }));
        return QString();
    }

private:
    [[nodiscard]] NodeStanding standingOf(const QString &node) const {
        return {true, m_floor.servers.at(node).isCordoned};
    }

    Floor &m_floor;
};

} // namespace

std::shared_ptr<Scheduler> Floor::scheduler(const SchedulerSetting & /*setting*/, const SshSettings & /*ssh*/) {
    return std::make_shared<FloorScheduler>(*this);
}

} // namespace fleet::test
