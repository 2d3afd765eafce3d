#pragma once

#include "app/sim/plant/Plant.h"
#include "models/firmware/Campaigns.h"
#include "models/operations/StandUp.h"
#include "models/standup/Deployment.h"
#include "tests/support/Rig.h"
#include "tests/support/Testing.h"

namespace fleet::test {

/// A rig over a hall with switches, DHCP, a subnet manager and NetBox.
class SiteRig : public Rig {
public:
    explicit SiteRig(int servers = 3, bool isHealthy = true)
        : Rig({.servers = servers, .isHealthy = isHealthy, .hasSystems = true}) {
        connectSystems();
    }

    QString siteId() { return fleet().sites.at(0).id; }
    SettingsPointer settings() { return must(workspace().services().settings.load()); }
    sim::Plant &plant() { return simulator().plant(); }

    /// Returns once it has ended.
    Action ask(const ActionRequest &request) {
        const Action intent = must(siteIntent(workspace(), siteId(), request));
        must(workspace().submit({intent}));
        runFor(1h, [&] { return fleet().actions().find(intent.id) != nullptr && !action(intent.id).isOpen(); });
        return action(intent.id);
    }
    Action sync(const QString &which = {}) { return ask({.kind = ActionKind::SyncSystems, .argument = which}); }
    Action applyPlan(const QString &tenant = {}) { return ask(planRequest(ActionKind::ApplyPlan, "*", tenant)); }

    bool awaitPlan(Duration patience = 2h) {
        return runFor(patience, [this] {
            return fleet().isIdle() &&
                   std::ranges::none_of(fleet().rackPlans, [](const auto &plan) { return plan->isActive; });
        });
    }
    /// What each rack waits for. Empty once all have passed.
    QString blockers() {
        const SettingsPointer current = settings();
        Surveyor surveyor(fleet(), *current, clock.now());
        QStringList all;
        for (const auto &rack : fleet().racks) {
            for (const StageCheck &check : surveyor.progressOf(*rack, fleet().rackPlans.value(rack->id)).stages) {
                all.append(check.blocker);
            }
        }
        all.removeAll(QString());
        return all.join(u'\n');
    }
    void standUp(const QString &tenant = {}) {
        applyPlan(tenant);
        if (!awaitPlan()) {
            qFatal("The plan was not met: %s", qPrintable(blockers()));
        }
    }
    /// Gives this reply to each request whose target begins so. With no target, to none.
    void breakSystem(const QByteArray &target, const sim::Response &reply = {}) {
        plant().with([&](sim::Plant &plant) {
            plant.intercept = [=](const sim::Request &request) {
                return !target.isEmpty() && request.target.startsWith(target) ? std::optional(reply) : std::nullopt;
            };
        });
    }
};

inline const QString kLeaf = "leaf-a01-1";

} // namespace fleet::test
