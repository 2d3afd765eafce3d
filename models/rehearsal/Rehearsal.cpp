#include "models/rehearsal/Rehearsal.h"

#include "models/engine/Admission.h"
#include "models/engine/RecordActions.h"
#include "models/health/Warden.h"
#include "models/rehearsal/Forgetful.h"

namespace fleet {
namespace {

class SignalClock final : public Clock {
public:
    Instant time;

    [[nodiscard]] Instant now() const override { return time; }
    bool sleep(Duration /*duration*/, const std::stop_token & /*stop*/) override { return true; }
};

FleetState cleanSlate(const FleetState &real) {
    FleetState fleet;
    fleet.racks = real.racks;
    fleet.types = real.types;
    fleet.cables = real.cables;
    fleet.tenants = real.tenants;
    for (const auto &known : real.sites) {
        Site site = *known;
        site.breakerTrippedAt = {};
        site.disruptions.clear();
        fleet.put(site);
    }
    for (const auto &known : real.devices()) {
        Device device = *known;
        // One that the signals have since put out of service was in it when they began.
        if (device.watch.isWatched && WatchList::isWanted(device) && !device.mayBeInService()) {
            device.lifecycle = Lifecycle::Available;
        }
        device.holds.clear();
        device.watch = {};
        fleet.put(std::move(device));
    }
    return fleet;
}

SettingsPointer rehearsedSettings(const RehearsalSetup &setup) {
    Settings settings = setup.settings;
    if (!setup.judgesSilence) {
        settings.telemetry = {};
    }
    return std::make_shared<const Settings>(std::move(settings));
}

class Rehearsal {
public:
    explicit Rehearsal(const RehearsalSetup &setup)
        : m_settings(rehearsedSettings(setup)), m_rules(setup.rules),
          m_ledger(m_store, m_clock, cleanSlate(setup.fleet)), m_warden(m_ledger),
          m_monitor(setup.judgesSilence ? &m_history : nullptr, [this] { m_isWoken = true; }) {}

    Result<> take(const SignalReport &report) {
        if (m_clock.time == Instant{}) {
            m_clock.time = report.at;
            m_monitor.configure(m_rules, std::make_shared<const WatchList>(m_ledger.fleet(), m_settings), report.at);
            m_isWoken = true;
        }
        // Signals of one moment are judged together, as they would be within one tick.
        if (report.at > m_clock.time && m_isWoken) {
            FLEET_TRY(settle());
        }
        for (auto wake = m_wake; wake && *wake < report.at; wake = m_wake) {
            m_clock.time = std::max(*wake, m_clock.time + 1ms);
            FLEET_TRY(settle());
        }
        m_clock.time = std::max(m_clock.time, report.at);
        m_monitor.take(report);
        return {};
    }

    Result<> settle() {
        for (bool hasMore = m_clock.time != Instant{}; hasMore;) {
            m_isWoken = false;
            const MonitorNews news = m_monitor.collect(m_clock.time);
            FLEET_TRY(m_warden.advance(m_settings, m_rules, &news));
            endWithdrawn();
            FLEET_TRY(admitQueued(m_ledger, *m_settings, 0, [this](const Action &action) { return start(action); }));
            hasMore = m_ledger.hasEvents();
            FLEET_TRY(m_ledger.commit());
        }
        m_wake = earliest({m_warden.nextWake(), m_monitor.nextWake()});
        return {};
    }

    [[nodiscard]] const FleetState &fleet() const { return m_ledger.fleet(); }

private:
    Result<> start(Action action) {
        action.startedAt = m_clock.time;
        action.guard = Guard::None;
        if (traitsOf(action.kind).reach == Reach::Records) {
            return applyRecordAction(m_ledger, action, *m_settings);
        }
        action.status = ActionStatus::Running;
        action.cause.clear();
        m_ledger.record(action, "started", {});
        return {};
    }

    void endWithdrawn() {
        for (const Action *action : m_ledger.fleet().openActions()) {
            if (!action->cancelledBy.isEmpty()) {
                m_ledger.finish(*action, ActionStatus::Cancelled);
            }
        }
    }

    SettingsPointer m_settings;
    RulesPointer m_rules;
    SignalClock m_clock;
    ForgetfulStore m_store;
    ForgetfulHistory m_history;
    Ledger m_ledger;
    Warden m_warden;
    Monitor m_monitor;
    bool m_isWoken = false;
    std::optional<Instant> m_wake;
};

} // namespace

Result<FleetState> rehearse(const RehearsalSetup &setup, const SignalFeed &feed, const std::stop_token &stop) {
    Rehearsal rehearsal(setup);
    Result<> outcome;
    FLEET_TRY(feed([&](const SignalReport &report) {
        outcome = stop.stop_requested() ? Error{ErrorKind::Cancelled, Tr::tr("The rehearsal was stopped."), {}}
                                        : rehearsal.take(report);
        return static_cast<bool>(outcome);
    }));
    FLEET_TRY(outcome);
    FLEET_TRY(rehearsal.settle());
    return rehearsal.fleet();
}

} // namespace fleet
