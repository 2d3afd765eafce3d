#include "models/standup/Chores.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/network/SwitchWork.h"
#include "models/standup/Metal.h"
#include "models/workflows/BmcAccess.h"
#include "models/workflows/SchedulerAccess.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>
#include <QtConcurrentMap>

namespace fleet {

namespace {

/// So that one round stays short. The next follows at once.
constexpr int kDevicesARound = 200;
constexpr int kSwitchesAtOnce = 32;

Result<QString> onlyCheck(ChoreContext &context) {
    return context.services.systems.describe(*context.settings, context.system, context.stop);
}

/// A round that had nothing to say has not shown that the system answers.
bool needsProof(const ChoreContext &context) {
    const SystemStatus *last = context.fleet.systems.find(context.system.name);
    return !context.requestIds.isEmpty() || last == nullptr || !last->problem.isEmpty();
}

struct SwitchReading {
    Device device; ///< With the pins that it should now have.
    SwitchState state;
};

/// As for a BMC, by `bmc.trust`.
Result<> vetCertificate(const ChoreContext &context, Device &device) {
    const SystemSetting access = switchAccessOf(context.system, *context.settings, device);
    const SwitchState &last = context.fleet.switches.value(device.id);
    if (!context.system.fingerprint.isEmpty() || !device.bmc.address.isEmpty() ||
        (last.hasBeenRead() && last.problem.isEmpty())) {
        return {};
    }
    const QString origin = QUrl(access.url).adjusted(QUrl::RemovePath).toString();
    const auto certificate =
        context.services.bmcs.probe(origin, {.caFile = access.caFile, .requestTimeout = access.timeout}, context.stop);
    FLEET_TRY(certificate);
    const TrustMode trust = context.settings->bmc.trust;
    const bool isKnown =
        device.bmc.pin == certificate->fingerprint || (device.bmc.pin.isEmpty() && certificate->isVouchedByCa);
    device.bmc.offeredPin.clear();
    if (!isKnown && device.bmc.pin.isEmpty() && trust == TrustMode::FirstContact) {
        device.bmc.pin = certificate->fingerprint;
    } else if (!isKnown && (trust != TrustMode::CaOnly || !device.bmc.pin.isEmpty())) {
        device.bmc.offeredPin = certificate->fingerprint;
    }
    return {};
}

SwitchReading readOne(const ChoreContext &context, const Device &known) {
    SwitchReading reading{known};
    const auto state = [&]() -> Result<SwitchState> {
        FLEET_TRY(vetCertificate(context, reading.device));
        FLEET_ASSIGN(const auto remote, openSwitch(context.services, context.fleet, *context.settings, reading.device));
        return readSwitch(*remote, known.id, context.stop);
    }();
    reading.state = state ? *state : SwitchState{.id = known.id, .problem = state.error().cause};
    return reading;
}

void takeReading(ChoreContext &context, const SwitchState &state) {
    context.changes.append([state, before = context.fleet.switches.value(state.id)](Ledger &ledger) {
        if (ledger.fleet().switches.value(state.id) == before) { // Or a step has read it since.
            noteSwitch(ledger, state);
        }
    });
}

/// Why Ironic should keep its hands off. Empty if it need not.
QString maintenanceReasonOf(const Device &device) {
    return joinFilled({cordonReasonOf(device), device.observed.power == PowerState::Off ? "switched off" : ""}, "; ");
}

QString mirrorStamp(const Device &device) {
    return digestOf(
        {{maintenanceReasonOf(device),
          device.bmc.address + number(device.bmc.passwordSetAt.time_since_epoch().count()) + nameOf(device.custody)}});
}

Result<> mirror(ChoreContext &context, BareMetal &ironic, const Device &device, Hookup &hookup) {
    const QString &site = context.fleet.siteOf(device).name;
    const QString reason = maintenanceReasonOf(device);
    if (hookup.mirrored != mirrorStamp(device)) {
        FLEET_ASSIGN(const MetalNode node, enrolInIronic(context.services, *context.settings, ironic, device,
                                                         context.fleet.typeOf(device), site, context.stop));
        hookup.isReady = device.isSchedulable() && device.custody != Custody::Reclaim;
        FLEET_TRY(ironic.setReady(node, hookup.isReady, context.stop));
        FLEET_TRY(ironic.setMaintenance(node, reason, context.stop));
        hookup.ironicId = node.id;
        hookup.ironicState = node.state;
        hookup.mirrored = mirrorStamp(device);
        hookup.isInPlacement.reset();
    }
    return {};
}

void takeMirror(ChoreContext &context, const Hookup &told) {
    const Action *run = context.fleet.latestRun(told.id);
    context.changes.append([told, runId = run != nullptr ? run->id : QString()](Ledger &ledger) {
        Hookup hookup = ledger.fleet().hookups.value(told.id);
        const Action *latest = ledger.fleet().latestRun(told.id);
        hookup.id = told.id;
        hookup.ironicId = told.ironicId;
        hookup.ironicState = told.ironicState;
        hookup.isReady = told.isReady;
        hookup.isInPlacement = told.isInPlacement;
        hookup.mirrored = latest == nullptr || latest->id == runId ? told.mirrored : QString();
        ledger.begin("device.mirrored", ledger.fleet().devices().value(told.id).siteId, told.id, "rule:ironic",
                     told.isReady ? Tr::tr("Ironic has it as ready.") : Tr::tr("Ironic has it as not ready."));
        ledger.put(hookup);
    });
}

/// Nova carries the trait over in its own time, so this looks again until Placement agrees.
Result<QString> checkPlacement(ChoreContext &context) {
    FLEET_ASSIGN(const QString described, onlyCheck(context));
    for (const auto &hookup : context.fleet.hookups) {
        const Device &device = context.fleet.devices().value(hookup->id);
        const SystemSetting *ironic =
            context.settings->systemFor(SystemKind::Ironic, context.fleet.siteOf(device).name);
        if (ironic == nullptr || hookup->ironicId.isEmpty() || hookup->isInPlacement == hookup->isReady ||
            !context.serves(device)) {
            continue;
        }
        FLEET_ASSIGN(const auto has, context.services.systems.hasTrait(*context.settings, context.system,
                                                                       hookup->ironicId, ironic->trait, context.stop));
        if (const bool isThere = has.value_or(false); hookup->isInPlacement != isThere) {
            context.changeHookup(device.id,
                                 isThere ? Tr::tr("Placement has its readiness trait.")
                                         : Tr::tr("Placement lacks its readiness trait."),
                                 [isThere](Hookup &own) { own.isInPlacement = isThere; });
        }
    }
    return described;
}

QJsonObject targetGroup(const FleetState &fleet, const Device &device, const QString &job, QString url,
                        const QString &address) {
    url.replace("{host}", bracketed(hostOfAddress(address)))
        .replace("{name}", QString::fromLatin1(QUrl::toPercentEncoding(device.name)));
    const QUrl parsed(url);
    return {{"targets", QJsonArray{parsed.authority()}},
            {"labels", QJsonObject{{"__scheme__", parsed.scheme()},
                                   {"__metrics_path__", parsed.path()},
                                   {"exporter", job},
                                   {"node", device.name},
                                   {"site", fleet.siteOf(device).name},
                                   {"rack", fleet.rackOf(device).name}}}};
}

} // namespace

void ChoreContext::changeHookup(const QString &deviceId, const QString &text,
                                const std::function<void(Hookup &)> &change) {
    changes.append([deviceId, text, change, kind = nameOf(system.kind)](Ledger &ledger) {
        Hookup hookup = ledger.fleet().hookups.value(deviceId);
        hookup.id = deviceId;
        const Hookup before = hookup;
        change(hookup);
        if (hookup != before) {
            ledger.begin("device." + kind, ledger.fleet().devices().value(deviceId).siteId, deviceId, "rule:" + kind,
                         text);
            ledger.put(hookup);
        }
    });
}

Chore choreOf(SystemKind kind) {
    using enum SystemKind;
    switch (kind) {
    case Kea:
        return {chores::discoverByLeases, 30s};
    case Nvue:
    case Eapi:
        return {chores::readSwitches, 5min};
    case Ufm:
        return {chores::readInfiniband, 5min};
    case Ironic:
        return {chores::mirrorToIronic, 1min, true};
    case Placement:
        return {checkPlacement, 1min};
    case NetBox:
        return {chores::syncNetBox, 15min};
    case Vault:
    case OnePassword:
        return {chores::copyPasswords, 15min, true};
    case Targets:
        return {chores::publishTargets, 1min, true};
    default:
        return {onlyCheck, 15min};
    }
}

QSet<QString> devicesAtWork(const FleetState &fleet) {
    QSet<QString> ids;
    for (const Action *action : fleet.openActions()) {
        if (traitsOf(action->kind).reach != Reach::Records &&
            (action->hasStarted() || action->status == ActionStatus::Queued)) {
            ids.insert(action->deviceId);
        }
    }
    return ids;
}

Result<QString> chores::readSwitches(ChoreContext &context) {
    QList<const Device *> switches = managedSwitches(context.fleet, *context.settings);
    switches.removeIf([&](const Device *device) {
        return switchSystemOf(context.fleet, *context.settings, *device)->name != context.system.name;
    });
    QThreadPool pool;
    pool.setMaxThreadCount(kSwitchesAtOnce);
    const auto readings = QtConcurrent::blockingMapped(
        &pool, switches, [&context](const Device *device) { return readOne(context, *device); });
    QStringList problems;
    for (const SwitchReading &reading : readings) {
        context.changes.append([id = reading.device.id, now = reading.device.bmc,
                                before = context.fleet.devices().value(reading.device.id).bmc](Ledger &ledger) {
            if (Device device = ledger.fleet().devices().value(id); device.bmc == before && now != before) {
                device.bmc = now;
                ledger.begin("device.certificate", device.siteId, id, "rule:network",
                             now.offeredPin.isEmpty()
                                 ? Tr::tr("Pinned its certificate at first contact: SHA-256 %1.").arg(now.pin)
                                 : Tr::tr("Nothing vouches for its certificate, SHA-256 %1.").arg(now.offeredPin));
                ledger.update(device);
            }
        });
        takeReading(context, reading.state);
        problems.append(reading.state.problem);
    }
    problems.removeAll(QString());
    if (!problems.isEmpty() && problems.size() == switches.size()) {
        return Error{ErrorKind::Outage, problems.first(), {}};
    }
    context.warnings = problems;
    return Tr::tr("Switches read: %1 of %2.").arg(number(switches.size() - problems.size()), number(switches.size()));
}

Result<QString> chores::readInfiniband(ChoreContext &context) {
    FLEET_ASSIGN(const auto links, context.services.systems.subnetManager(context.system)->links(context.stop));
    for (const SwitchState &state : statesOf(links, context.fleet, context.system)) {
        takeReading(context, state);
    }
    return Tr::tr("Links: %1.").arg(links.size());
}

Result<QString> chores::mirrorToIronic(ChoreContext &context) {
    const auto ironic = context.services.systems.bareMetal(*context.settings, context.system);
    const QSet<QString> atWork = devicesAtWork(context.fleet);
    int told = 0;
    for (const auto &device : context.fleet.devices()) {
        Hookup hookup = context.fleet.hookups.value(device->id);
        const bool isKnown =
            device->observed.at != Instant{} && (device->lifecycle != Lifecycle::Retired || !hookup.ironicId.isEmpty());
        if (told == kDevicesARound || !isKnown || !device->isServer() || atWork.contains(device->id) ||
            hookup.mirrored == mirrorStamp(*device) || !context.mayWriteFor(*device)) {
            continue;
        }
        hookup.id = device->id;
        if (const auto done = mirror(context, *ironic, *device, hookup); done) {
            takeMirror(context, hookup);
            ++told;
        } else if (done.failedWith(ErrorKind::Outage) || done.failedWith(ErrorKind::Cancelled)) {
            return done.error();
        } else {
            context.warnings.append(Tr::tr("%1: %2").arg(device->label(), done.error().cause));
        }
    }
    return told == 0 && needsProof(context) ? onlyCheck(context) : Tr::tr("Nodes brought up to date: %1.").arg(told);
}

Result<QString> chores::copyPasswords(ChoreContext &context) {
    int copied = 0;
    for (const auto &device : context.fleet.devices()) {
        const Instant setAt = device->bmc.passwordSetAt;
        if (context.system.path.isEmpty() || copied == kDevicesARound ||
            setAt == context.fleet.hookups.value(device->id).copiedPassword || setAt == Instant{} ||
            !context.serves(*device)) {
            continue;
        }
        FLEET_ASSIGN(const Secret password, context.services.secrets.get(bmcPasswordName(device->id)));
        if (!password.isEmpty()) {
            // Names repeat, and ids do not.
            const QString name = joinFilled({device->name, shortId(device->id)}, "-");
            FLEET_TRY(context.services.systems.keepPassword(context.system, name, {device->bmc.user, password},
                                                            context.stop));
            context.changeHookup(device->id, Tr::tr("Its BMC password was copied to %1.").arg(context.system.title()),
                                 [setAt](Hookup &hookup) { hookup.copiedPassword = setAt; });
            ++copied;
        }
    }
    return copied == 0 && needsProof(context) ? onlyCheck(context) : Tr::tr("Passwords copied: %1.").arg(copied);
}

Result<QString> chores::publishTargets(ChoreContext &context) {
    const Settings &settings = *context.settings;
    const QString switchExporter = context.system.url.isEmpty() ? "http://{host}:9100/metrics" : context.system.url;
    QJsonArray groups;
    for (const auto &device : context.fleet.devices()) {
        const QString address = settings.hostAddressOf(*device);
        const auto add = [&](const char *job, const QString &url) {
            if (!url.isEmpty() && !address.isEmpty() && context.serves(*device)) {
                groups.append(targetGroup(context.fleet, *device, job, url, address));
            }
        };
        if (device->isServer() && device->lifecycle != Lifecycle::Planned && device->lifecycle != Lifecycle::Retired) {
            add("node", settings.telemetry.nodeExporter);
            add("gpu", device->observed.gpuCount == 0 ? QString() : settings.telemetry.gpuExporter);
        } else if (switchSystemOf(context.fleet, settings, *device) != nullptr &&
                   context.fleet.switches.value(device->id).hasBeenRead()) {
            add("switch", switchExporter);
        }
    }
    FLEET_TRY(context.services.systems.publishFile(context.system, QJsonDocument(groups).toJson()));
    return Tr::tr("Targets: %1.").arg(groups.size());
}

} // namespace fleet
