#include "tests/support/Rig.h"

#include "models/operations/Importing.h"
#include "tests/support/Inventory.h"

namespace fleet::test {

/// The engine's ports, with the fuse in front of every durable write.
struct Rig::Ports final : Store, SecretStore, Executor {
    Ports(const Services &real, Fuse &fuse) : real(real), fuse(fuse), bmcs(real.clock, this) {}

    Result<qint64> readSince(qint64 cursor, const RecordSink &sink) override {
        return real.store.readSince(cursor, sink);
    }
    Result<qint64> changeStamp() override { return real.store.changeStamp(); }
    Result<QByteArray> record(const QString &kind, const QString &id) override { return real.store.record(kind, id); }
    Result<QList<QByteArray>> records(const QString &kind, const QString &prefix) override {
        return real.store.records(kind, prefix);
    }
    Result<QList<Event>> history(const QString &id, int limit) override { return real.store.history(id, limit); }
    Result<Verification> verify() override { return real.store.verify(); }
    Result<> readJournal(const std::optional<QString> &siteId,
                         const std::function<bool(const JournalLine &)> &take) override {
        return real.store.readJournal(siteId, take);
    }
    Result<> enqueue(const QList<Action> &intents, const QByteArray &bytes) override {
        return real.store.enqueue(intents, bytes);
    }
    Result<QList<Action>> outbox() override { return real.store.outbox(); }
    Result<QByteArray> attachment(const QString &id) override { return real.store.attachment(id); }
    Result<QByteArray> localValue(const QString &key) override { return real.store.localValue(key); }
    Result<> setLocalValue(const QString &key, const QByteArray &value) override {
        return real.store.setLocalValue(key, value);
    }
    Result<> commit(Batch batch) override {
        FLEET_TRY(fuse.spend());
        return real.store.commit(std::move(batch));
    }

    Result<Secret> get(const QString &name) override { return real.secrets.get(name); }
    Result<Secret> resolve(const QString &reference) override { return real.secrets.resolve(reference); }
    Result<> put(const QMap<QString, Secret> &secrets) override {
        FLEET_TRY(fuse.spend());
        return real.secrets.put(secrets);
    }

    void run(Lane /*lane*/, std::function<void()> work) override {
        if (!fuse.isBlown()) {
            work();
        }
    }
    void waitForDone() override {}

    Services real;
    Fuse &fuse;
    BmcAdapters bmcs;
};

Effects effectsIn(const QString &hallFolder) {
    Effects effects;
    for (const QByteArray &line : contentsOf(hallFolder + "/effects.jsonl").split('\n')) {
        if (const QJsonObject entry = QJsonDocument::fromJson(line).object(); !entry.isEmpty()) {
            ++effects[entry[u"node"].toString()][entry[u"effect"].toString()];
        }
    }
    return effects;
}

Result<> Fuse::spend() {
    if (isBlown()) {
        return Error{ErrorKind::Storage, "The fuse has blown.", {}};
    }
    m_left -= m_left > 0 ? 1 : 0;
    return {};
}

Rig::Rig(const sim::HallOptions &hall, bool areRunning, Duration testTime)
    : m_simulator({.folder = m_folder.filePath("hall"), .testTime = testTime}, clock) {
    must(m_simulator.serveHall(hall));
    save(m_folder.filePath("store/site.yaml"), contentsOf(m_folder.filePath("hall/site.yaml")));
    m_workspace = must(LocalWorkspace::open(m_folder.filePath("store"), clock, "ann"));
    editSettings([this](Settings &settings) {
        m_hallSettings = settings;
        settings.ssh = {};
        settings.schedulers.clear();
        settings.telemetry = {};
        settings.systems.clear();
        settings.network = {};
    });
    m_ports = std::make_unique<Ports>(m_workspace->services(), fuse);
    m_replica = std::make_unique<Replica>(m_workspace->services().store);
    must(runImport(*m_workspace, {.tables = {tableOf(contentsOf(m_folder.filePath("hall/inventory.csv")))},
                                  .areRunning = areRunning}));
}

Rig::~Rig() = default;

void Rig::editSettings(const std::function<void(Settings &)> &edit) {
    Settings settings = *must(m_workspace->services().settings.load());
    edit(settings);
    must(m_workspace->services().settings.save(settings));
}

void Rig::connectHosts() {
    editSettings([this](Settings &settings) {
        settings.ssh = m_hallSettings.ssh;
        settings.schedulers = m_hallSettings.schedulers;
    });
}

void Rig::connectSystems() {
    importCsv(contentsOf(hallFile("cables.csv")));
    connectHosts();
    editSettings([this](Settings &settings) {
        settings.systems = m_hallSettings.systems;
        settings.network = m_hallSettings.network;
    });
}

void Rig::importCsv(const QByteArray &csv) {
    restart(); // The import needs to be the authority.
    must(runImport(*m_workspace, {{tableOf(csv)}}));
}

QString Rig::submit(ActionKind kind, const QString &node, const QString &argument, const QString &actor) {
    const Device target = device(node);
    const Action intent = makeIntent({kind, actor, "a test", argument}, &target, clock.now());
    must(m_workspace->submit({intent}));
    return intent.id;
}

Action Rig::perform(ActionKind kind, const QString &node, const QString &argument, const QString &actor) {
    const QString id = submit(kind, node, argument, actor);
    run();
    return action(id);
}

Action Rig::decide(ActionKind kind, const QString &actionId, const QString &actor) {
    const Action request = makeIntent({.kind = kind, .actor = actor, .argument = actionId}, nullptr, clock.now());
    must(m_workspace->submit({request}));
    run();
    return action(request.id);
}

void Rig::connectTelemetry() {
    connectHosts();
    editSettings([this](Settings &settings) { settings.telemetry = m_hallSettings.telemetry; });
}

Engine &Rig::engine() {
    if (!m_engine) {
        m_engine =
            std::make_unique<Engine>(Services{*m_ports, *m_ports, m_ports->bmcs, m_workspace->services().settings,
                                              clock, m_ports->real.hosts, m_ports->real.history, m_ports->real.sources,
                                              m_workspace->services().notary, m_ports->real.systems},
                                     *m_ports);
        must(m_engine->load());
        must(m_engine->startWatching());
    }
    return *m_engine;
}

bool Rig::runFor(Duration duration, const std::function<bool()> &isEnough) {
    const Instant end = clock.now() + duration;
    for (int quietTicks = 0; engine().tick() && !fuse.isBlown();) {
        if (isEnough && isEnough()) {
            return true;
        }
        // What one tick starts, the next collects.
        quietTicks = must(m_replica->catchUp()) ? 0 : quietTicks + 1;
        if (quietTicks < 2) {
            continue;
        }
        if (clock.now() >= end) {
            return !isEnough;
        }
        clock.advance(std::clamp(m_engine->nextWake().value_or(end), clock.now() + 1ms, end) - clock.now());
        quietTicks = 0;
    }
    return false;
}

bool Rig::run(const std::function<bool()> &isEnough) {
    engine();
    for (int ticks = 0; ticks < 20'000; ++ticks) {
        if (!m_engine->tick() || fuse.isBlown()) {
            return false;
        }
        if (m_engine->isIdle() || m_engine->settingsProblem() || (isEnough && isEnough())) {
            return true;
        }
        // Only once a tick has changed nothing, so that no step waits longer than it asked to.
        if (const auto wake = m_engine->nextWake(); wake && !must(m_replica->catchUp())) {
            clock.advance(*wake - clock.now());
        }
    }
    qFatal("The engine never became idle.");
}

const FleetState &Rig::fleet() {
    must(m_replica->catchUp());
    return m_replica->fleet();
}

Device Rig::device(const QString &name) {
    return named(fleet(), name);
}

void Rig::withBmc(const QString &node, const std::function<void(sim::SimulatedBmc &)> &work) {
    m_simulator.with(node, [&work](sim::Simulator::Node &one) { work(one.bmc()); });
}

void Rig::intercept(const QString &node, const Intercept &handler) {
    m_simulator.with(node, [&handler](sim::Simulator::Node &one) { one.intercept = handler; });
}

qsizetype Rig::openSessions(const QString &node) {
    qsizetype open = 0;
    withBmc(node, [&open](sim::SimulatedBmc &bmc) { open = bmc.openSessions(); });
    return open;
}

void Rig::needReboot(const QString &node) {
    withBmc(node, [](sim::SimulatedBmc &bmc) {
        bmc.tree.merge(bmc.hostUri(), {{"PowerState", "On"}});
        bmc.tree.merge(bmc.hostUri() + "/Bios", {{"Attributes", QJsonObject{{"BootRetries", 0}}}});
    });
}

} // namespace fleet::test
