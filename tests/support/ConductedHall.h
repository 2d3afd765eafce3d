#pragma once

#include "app/common/LocalWorkspace.h"
#include "tests/support/HubbedHall.h"

namespace fleet::test {

/// Three planned servers under a hub, whose steps are run by itself, or by Temporal on a worker of their own.
class ConductedHall : public HubbedHall {
public:
    explicit ConductedHall(const QByteArray &temporal)
        : HubbedHall(sim::HallOptions{.servers = 3, .isHealthy = true}), worker(path("store"), path("worker.log")),
          m_token(token("desk", "admin")) {
        if (!temporal.isEmpty()) {
            killHub();
            save(path("store/hub.yaml"), temporal);
            startHub();
            worker.startHub({"worker"});
        }
        m_store = must(LocalWorkspace::openDatabase(path("store")));
    }

    QString begin(const QString &kind, const QString &node) { return submit(m_token, kind, node); }
    void cancel(const QString &id) { QCOMPARE(ask(m_token, "POST", "/v1/actions/" + id + "/cancel").status, 202); }
    [[nodiscard]] Action action(const QString &id) const {
        return json::decodeBytes<Action>(must(m_store->record(Action::kRecordKind, id)));
    }
    QJsonValue node(const QString &name) { return ctl({"node", "show", name}).json; }
    [[nodiscard]] int cycles(const QString &node) const { return effects().value(node).value("power-cycle"); }

    /// Its status, and each step's.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is also called only to wait.
    QString endOf(const QString &id) const {
        [&] { AWAIT(!action(id).isOpen()); }();
        const Action ended = action(id);
        QStringList words{nameOf(ended.status)};
        for (const StepRecord &step : ended.steps) {
            words.append(step.id + u'=' + nameOf(step.status));
        }
        return words.join(u' ') + (ended.status == ActionStatus::Failed ? ": " + ended.cause : QString());
    }

    /// Switched on, and managed.
    void enrol(const QString &name) {
        ctl({"settings", "set", "burn_in.automatic", "false"});
        VERIFY_HAS(endOf(begin("enroll", name)), QRegularExpression("^done"));
    }

    void intercept(const QString &name, const Rig::Intercept &handler) {
        simulator.with(name, [&handler](sim::Simulator::Node &one) { one.intercept = handler; });
    }

    HubProcess worker;

private:
    QString m_token;
    std::unique_ptr<SqlStore> m_store;
};

} // namespace fleet::test
