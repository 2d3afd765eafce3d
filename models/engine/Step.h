#pragma once

#include "models/engine/Action.h"
#include "models/fleet/Facilities.h"
#include "models/ports/Bmc.h"
#include "models/ports/Secrets.h"
#include "models/ports/SettingsSource.h"
#include "models/ports/Store.h"
#include "models/standup/Records.h"

namespace fleet {

class FleetState;
class History;
class HostConnector;
class Notary;
class SignalSources;
class SystemConnector;

/// The outside world, as the engine and its steps see it.
struct Services {
    Store &store;
    SecretStore &secrets;
    BmcConnector &bmcs;
    SettingsSource &settings;
    Clock &clock;
    HostConnector &hosts;
    History &history;
    SignalSources &sources;
    Notary &notary;
    SystemConnector &systems;
};

struct StepOutcome {
    enum class Kind {
        Done,
        Skipped,
        /// Call again after the poll interval.
        Wait,
        /// Make the memo durable, run the guards again, and then call once with `mayFire`.
        Intend,
        /// Call again when a person has trusted the offered certificate.
        AwaitTrust,
        /// End the run with `error`, without retrying.
        Abort,
    };

    Kind kind = Kind::Done;
    QString note;
    Error error;
    /// For a Wait, in place of the BMCs' poll interval.
    std::optional<Duration> pause;

    static StepOutcome done(const QString &note = {}) { return {Kind::Done, note}; }
    static StepOutcome skipped(const QString &note = {}) { return {Kind::Skipped, note}; }
    static StepOutcome wait(const QString &note) { return {Kind::Wait, note}; }
    static StepOutcome wait(const QString &note, Duration pause) { return {Kind::Wait, note, {}, pause}; }
    static StepOutcome intend(const QString &note) { return {Kind::Intend, note}; }
    static StepOutcome abort(const Error &error) { return {Kind::Abort, {}, error}; }
};

struct TestProgress;

/// All that one call of a step may read, and all that it leaves behind, which is kept even if the call fails.
struct StepContext {
    Services services;
    SettingsPointer settings;
    Action action;
    Device device;
    DeviceType type;
    QString siteName;
    std::stop_token stop;
    /// True for the one call that follows an Intend. It lives only in memory, so after a crash a step finds its
    /// intent in the memo without it, and must look at the device.
    bool mayFire = false;

    TextMap memo;
    /// The run's one login, handed from step to step.
    std::shared_ptr<BmcConnection> bmc;
    /// Applied to the device as it is when the step ends, so that a hold placed meanwhile is not lost.
    QList<std::function<void(Device &)>> deviceChanges;
    std::optional<Hardware> hardware;
    std::optional<Readings> readings;
    QList<StoredRecord> records; ///< Further ones to journal, of kinds that are read on demand.
    TextMap evidence;            ///< Texts by name, for the action's incident.

    /// For a burn-in: where the device stands in its batch. None before it has joined one.
    std::shared_ptr<const TestProgress> tests;
    /// This action or another is burning the device in.
    bool isBeingBurntIn = false;
    /// For the steps that need more than their own device.
    std::shared_ptr<const FleetState> fleet;
    Hookup hookup;
    QList<std::function<void(Hookup &)>> hookupChanges;
    QList<SwitchState> switches; ///< As they have just been read.

    [[nodiscard]] Instant now() const { return services.clock.now(); }
    [[nodiscard]] SitePolicy policy() const { return settings->policyAt(siteName); }
    [[nodiscard]] const Profile *profile() const { return settings->profileFor(device, type); }

    void changeDevice(const std::function<void(Device &)> &change) {
        change(device);
        deviceChanges.append(change);
    }
    void changeHookup(const std::function<void(Hookup &)> &change) {
        change(hookup);
        hookupChanges.append(change);
    }
    void pull(Trigger trigger) {
        changeDevice([trigger](Device &one) { one.pull(trigger); });
    }
};

/// Blocks for bounded exchanges. An error is retried or not as retryTime() says.
using StepFunction = Result<StepOutcome> (*)(StepContext &);

} // namespace fleet
