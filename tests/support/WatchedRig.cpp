#include "tests/support/WatchedRig.h"

#include "app/sim/tools/Machine.h"
#include "models/fleet/Query.h"
#include "models/telemetry/Signals.h"

namespace fleet::test {

WatchedRig::WatchedRig(const sim::HallOptions &hall, int adopted) : Rig(hall, true) {
    for (const QString &node : servers().mid(0, adopted)) {
        submit(ActionKind::Adopt, node);
    }
    run();
    connectTelemetry();
    editSettings([](Settings &settings) {
        settings.telemetry.interval = 30s;
        settings.telemetry.frozenAfter = 90s;
        settings.telemetry.readsBmcs = false;
        settings.burnIn.pollInterval = 1s;
    });
    runFor(31s);
}

QStringList WatchedRig::servers() {
    QStringList names;
    for (const sim::Unit &unit : simulator().hall().units) {
        if (unit.isServer()) {
            names.append(unit.name);
        }
    }
    return names;
}

void WatchedRig::hear(const QString &node, const QString &text, std::optional<Instant> at, qint64 count) {
    engine().sink().take(SignalReport{.deviceId = device(node).id,
                                      .source = SignalSource::KernelLog,
                                      .at = clock.now(),
                                      .lines = {{.at = at.value_or(clock.now()), .text = text, .count = count}}});
}

Action WatchedRig::handle(ActionKind kind, const QString &incidentId, const QString &actor, const QString &argument) {
    Action intent = makeIntent({kind, actor, "a test", argument}, nullptr, clock.now());
    intent.incidentId = incidentId;
    must(workspace().submit({intent}));
    must(engine().tick());
    return action(intent.id);
}

Incident WatchedRig::incidentOn(const QString &node) {
    const QString id = device(node).id;
    Incident newest;
    for (const auto &incident : engine().fleet().incidents()) {
        newest = incident->deviceId == id ? *incident : newest;
    }
    return newest;
}

QList<Incident> WatchedRig::queue() {
    QList<Incident> open;
    for (const Incident *incident : fleet().openIncidents()) {
        if (incident->parentId.isEmpty()) {
            open.append(*incident);
        }
    }
    return open;
}

bool WatchedRig::reaches(const QString &node, IncidentStage stage, Duration patience) {
    const bool hasReached = runFor(patience, [&] {
        const Incident incident = incidentOn(node);
        return !incident.id.isEmpty() && incident.stage == stage;
    });
    for (const IncidentNote &note :
         hasReached ? QList<IncidentNote>() : incidentOn(node).notes << IncidentNote{.text = incidentOn(node).next}) {
        qWarning("%s", qPrintable(note.text));
    }
    return hasReached;
}

QStringList WatchedRig::deeds(const QString &node) {
    const QString id = device(node).id;
    QStringList kinds;
    for (const auto &one : fleet().actions()) {
        if (one->deviceId == id && one->isAutomatic() && one->startedAt != Instant{}) {
            kinds.append(nameOf(one->kind) +
                         (one->status == ActionStatus::Done ? QString() : u':' + nameOf(one->status)));
        }
    }
    return kinds;
}

QStringList WatchedRig::events(const QString &node, const QString &kind) {
    QStringList texts;
    for (const Event &event : must(workspace().services().store.history(device(node).id, 100'000))) {
        if (event.kind.startsWith(kind)) {
            texts.prepend(event.text);
        }
    }
    return texts;
}

Health WatchedRig::health(const QString &node) {
    return QueryScope{fleet(), clock.now(), 12h}.healthOf(device(node));
}

QString xidLine(int code, int slot) {
    return QString::asprintf("NVRM: Xid (PCI:0000:%02x:00): %d, pid=4821, name=python3, a fault",
                             sim::Machine::busOfSlot(slot), code);
}

} // namespace fleet::test
