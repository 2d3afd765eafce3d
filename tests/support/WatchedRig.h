#pragma once

#include "app/sim/Systems.h"
#include "tests/support/Rig.h"

namespace fleet {

inline char *toString(IncidentStage value) {
    return QTest::toString(nameOf(value));
}
inline char *toString(Health value) {
    return QTest::toString(nameOf(value));
}

namespace test {

/// A hall in service, whose exporters and kernel logs the engine reads every half minute.
class WatchedRig : public Rig {
public:
    /// Only the first `adopted` servers are adopted, since that is slow.
    explicit WatchedRig(const sim::HallOptions &hall = {.servers = 3, .isHealthy = true}, int adopted = 5);

    [[nodiscard]] sim::Systems &systems() { return simulator().systems(); }
    [[nodiscard]] QStringList servers();
    void useRules(const QString &text) const { must(workspace().services().settings.saveRules(text)); }
    /// Hands in a kernel line, as syslog would.
    void hear(const QString &node, const QString &text, std::optional<Instant> at = {}, qint64 count = 1);
    /// A person's handling of an incident, as the authority decided it.
    Action handle(ActionKind kind, const QString &incidentId, const QString &actor = "ann",
                  const QString &argument = {});

    /// The newest of the node's, open or not. Empty if it has had none.
    Incident incidentOn(const QString &node);
    /// The open ones that no shared cause has taken over.
    QList<Incident> queue();
    bool reaches(const QString &node, IncidentStage stage, Duration patience = 20min);
    /// The kinds of the node's automatic actions that have started, with the status of each that is not done.
    QStringList deeds(const QString &node);
    /// The texts of the node's events of one kind.
    QStringList events(const QString &node, const QString &kind);
    Health health(const QString &node);
};

QString xidLine(int code, int slot = 1);

} // namespace test
} // namespace fleet
