#include "models/engine/AutoEnroller.h"

#include <QSet>

namespace fleet {

AutoEnroller::AutoEnroller(const Services &services, Executor &executor, std::function<void()> wake)
    : m_services(services), m_executor(executor), m_answers(std::move(wake)) {}

QList<Action> AutoEnroller::poll(const FleetState &fleet, const Settings &settings) {
    QList<Action> intents;
    for (const auto &answer : m_answers.takeAll()) {
        m_nextRound = m_services.clock.now() + (2 * settings.bmc.pollInterval);
        --m_outstanding;
        if (answer) {
            intents.append(*answer);
        }
    }
    if (m_outstanding == 0 && m_services.clock.now() >= m_nextRound) {
        startRound(fleet, settings);
    }
    return intents;
}

void AutoEnroller::startRound(const FleetState &fleet, const Settings &settings) {
    m_nextRound = m_services.clock.now() + (2 * settings.bmc.pollInterval);
    QSet<QString> automaticSites;
    for (const auto &site : fleet.sites) {
        if (const SitePolicy policy = settings.policyAt(site->name);
            policy.enrol == EnrolMode::Automatic && !policy.isReadOnly) {
            automaticSites.insert(site->id);
        }
    }
    if (automaticSites.isEmpty()) {
        return;
    }

    const auto wasTried = [&fleet](const Device &device) {
        return std::ranges::any_of(fleet.actionsOn(device.id), [&device](const Action *action) {
            return (action->kind == ActionKind::Enrol || action->kind == ActionKind::Adopt) &&
                   action->seen.revision == device.revision;
        });
    };

    ++m_rounds;
    BmcSettings brief = settings.bmc;
    brief.requestTimeout = std::min<Duration>(brief.requestTimeout, 5s);
    for (const auto &device : fleet.devices()) {
        if (device->lifecycle != Lifecycle::Planned || device->bmc.address.isEmpty() ||
            !automaticSites.contains(device->siteId) || wasTried(*device)) {
            continue;
        }
        ++m_outstanding;
        m_executor.run(Lane::Probe, [this, device, brief] {
            std::optional<Action> intent;
            if (!m_stop.stop_requested() && m_services.bmcs.probe(device->bmc.address, brief, m_stop.get_token())) {
                intent = makeIntent({.kind = ActionKind::Enrol, .actor = "rule:automatic-enrolment"}, device.get(),
                                    m_services.clock.now());
            }
            m_answers.post(intent);
        });
    }
}

} // namespace fleet
