#include "tests/faults/world/World.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/Importing.h"
#include "models/telemetry/Signals.h"
#include "models/workflows/BmcAccess.h"
#include "tests/faults/world/Staff.h"
#include "tests/support/Inventory.h"
#include "tests/support/WatchedRig.h"

#include <QCryptographicHash>

namespace fleet::test {
namespace {

constexpr int kTurns = 40;

constexpr auto kSettings = R"(
bmc: {trust: first-contact, poll_interval: 1m, retry_delay: 20s, boot_timeout: 5m}
budgets: {rack: %1}
ssh: {user: root, agent: true}
schedulers: [{name: slurm, kind: slurm, url: "https://slurm.invalid", grace: 30s}]
burn_in: {plan: short, through: ssh, poll_interval: 1m, patience: 5m, gather: 1s}
credentials: [{name: factory, user: admin, password: "store:factory"}]
profiles: [{name: tray, models: [Tray], bios: {BootRetries: 3}}]
firmware: [{name: bios, component: bios, models: [Tray], version: "2.0", file: "%2", sha256: "%3", plan: short, timeout: 10m}]
)";

constexpr auto kPlan = R"(
extends: standard
skip: [dcgm, nvbandwidth, gemm, hpl, all-reduce, fio, ib-write, iperf3, all-gather, fabric]
)";

constexpr auto kRules = "rules: [{name: gpu-off-bus, remedy: %1, plan: short, proof: [stress]}]";

} // namespace

World::World(quint32 seed) : m_random(seed), m_favourite(m_random.bounded(4)) {
    m_referee.rackBudget = m_random.bounded(1, 3);
    m_referee.policy = static_cast<TenantPolicy>(m_random.bounded(3));
    const QString image = save(m_folder.filePath("bios.bin"), "image");
    const QString digest = QCryptographicHash::hash("image", QCryptographicHash::Sha256).toHex();
    save(m_folder.filePath("hub/site.yaml"),
         QString(kSettings).arg(number(m_referee.rackBudget), image, digest).toUtf8());
    save(m_folder.filePath("hub/plans/short.yaml"), kPlan);
    save(m_folder.filePath("hub/rules.yaml"),
         QString(kRules).arg(m_floor.chance(50) ? "reboot" : "power-cycle").toUtf8());
    startHub();
    must(runImport(m_hub->workspace(), {{tableOf(m_floor.inventory())}}));
    tokenFor(*m_hub, "bo", "lead");
    m_console = std::make_unique<FlakyConsole>(m_folder.filePath("ann"), m_trueClock, tokenFor(*m_hub, "ann", "lead"));
    m_consoleView = std::make_unique<Replica>(*m_console->store);
    const Action terms = makeIntent({ActionKind::SetTenant, "bo"}, nullptr, m_clock.now());
    must(m_hub->submit({terms}, {{terms.id, json::encode(Tenant{.name = "Acme", .policy = m_referee.policy})}}));
    m_floor.witness = [this](Server &server, const QString &effect) {
        m_referee.witness(server, effect, m_engine->fleet());
    };
    startEngine();
    m_referee.review(m_engine->fleet());
    sync(true);
}

void World::startHub() {
    m_network.api.reset();
    m_hub.reset();
    m_hub = must(hub::Hub::open(m_folder.filePath("hub"), m_clock));
    must(m_hub->becomeAuthority());
    m_network.api = std::make_unique<hub::Api>(*m_hub);
}

void World::startEngine() {
    const Services &own = m_hub->services();
    m_ports = std::make_unique<Mortal>(own, m_floor);
    m_ports->afterCommit = [this] {
        if (m_engine) {
            m_referee.review(m_engine->fleet());
        }
    };
    m_engine = std::make_unique<Engine>(Services{*m_ports, *m_ports, m_floor, own.settings, m_clock, m_floor,
                                                 own.history, *m_ports, own.notary, own.systems},
                                        *m_ports);
    m_floor.hasCrashed = false;
    must(m_engine->load());
    must(m_engine->startWatching());
}

QString World::play() {
    for (int turn = 0; turn < kTurns && m_referee.breach.isEmpty(); ++turn) {
        act();
        for (int pauses = m_random.bounded(5); pauses > 0; --pauses) {
            work(m_floor.chance(20) ? m_random.bounded(1, 6) : 50);
            m_trueClock.advance(Duration(m_random.bounded(1, 150'000)));
        }
    }
    if (m_referee.breach.isEmpty()) {
        comeToRest();
        m_referee.conclude(m_engine->fleet());
        compareStores();
    }
    if (qEnvironmentVariableIsSet("FLEET_STORY")) {
        must(m_hub->services().store.readJournal({}, [this](const JournalLine &line) {
            const auto event = json::decodeBytes<Event>(line.body);
            const QStringList words{isoTimeText(event.time), m_engine->fleet().devices().value(event.deviceId).name,
                                    event.actor, event.text};
            qInfo("%s", qPrintable(words.join(u' ')));
            return true;
        }));
    }
    m_floor.hasCrashed = true; // So that stopping the engine does nothing more.
    return m_referee.breach;
}

void World::act() {
    const int die = m_random.bounded(100);
    if (die < 80) {
        ask(die < 25);
    } else if (die < 88) {
        strike();
    } else if (die < 92) {
        seen["late message"] += m_network.deliverLate() ? 1 : 0;
        sync(false);
    } else if (die < 97) {
        ++seen["clock jump"];
        m_clock.error = m_floor.chance(40) ? 0ms : Duration(m_random.bounded(-7'200'000, 7'200'000));
    } else if (die < 98) {
        m_trueClock.advance(1h); // The hub's machine was suspended.
    } else {
        m_console->skew = Duration(m_random.bounded(-7'200'000, 7'200'000));
        m_console->reboot();
    }
    for (auto &[name, server] : m_floor.servers) {
        const bool takesWork = !server.isCordoned && server.isOn && named(m_engine->fleet(), name).mayBeInService();
        server.hasWork = m_floor.chance(15) ? takesWork : server.hasWork;
    }
}

void World::ask(bool isAtConsole) {
    if (isAtConsole) {
        std::ignore = m_console->over(m_network, false).pull(0s, {});
        must(m_consoleView->catchUp());
    }
    const FleetState &fleet = isAtConsole ? m_consoleView->fleet() : m_engine->fleet();
    const Action wish = nextWish(fleet, isAtConsole ? "ann" : "bo", isAtConsole ? m_console->now().wall : m_clock.now(),
                                 m_random, m_favourite);
    must(isAtConsole ? m_console->tables->enqueue({wish}, {}, m_console->now()) : m_hub->submit({wish}));
    m_referee.acknowledged.insert(wish.id);
    if (wish.kind == ActionKind::ApproveRemedy) {
        m_referee.approved.insert(wish.incidentId);
    } else if (wish.kind == ActionKind::Approve && fleet.actions().value(wish.argument).actor != wish.actor) {
        m_referee.approved.insert(wish.argument);
    }
    if (isAtConsole) {
        std::ignore = m_console->over(m_network, false).push({});
    }
}

void World::strike() {
    const Device &device = m_engine->fleet().devices().at(m_random.bounded(4));
    m_engine->sink().take(SignalReport{.deviceId = device.id,
                                       .source = SignalSource::KernelLog,
                                       .at = m_clock.now(),
                                       .lines = {{m_clock.now(), xidLine(79)}}});
}

void World::sync(bool isReliable) {
    const auto pulled = m_console->over(m_network, isReliable).pull(0s, {});
    const auto pushed = m_console->over(m_network, isReliable).push({});
    m_referee.require(!isReliable || (pulled && pushed), "the console cannot sync over a sound network");
}

void World::work(int ticks) {
    for (bool isBusy = true; isBusy && ticks > 0; --ticks) {
        m_trueClock.advance(1ms);
        const auto ticked = m_engine->tick();
        m_referee.require(ticked || m_floor.hasCrashed, ticked ? QString() : ticked.error().text());
        isBusy = m_floor.hasCrashed || m_ports->workSome();
        if (m_floor.hasCrashed) {
            m_engine.reset();
            if (m_floor.chance(10)) { // Opening the hub again is slow, and it keeps nothing for the engine.
                startHub();
            }
            startEngine();
        }
    }
}

void World::comeToRest() {
    m_floor.isCalm = true;
    for (auto &[name, server] : m_floor.servers) {
        server.hasWork = false;
    }
    sync(true);
    for (int round = 0; round < 60; ++round) {
        work(200);
        if (m_engine->fleet().openActions().isEmpty()) {
            break;
        }
        m_trueClock.advance(round < 30 ? 2min : 3h);
    }
    sync(true);
}

void World::compareStores() {
    Store &store = m_hub->services().store;
    const QString problem = must(store.verify()).problem; // It replays the journal, and compares each record.
    m_referee.require(problem.isEmpty(), problem);
    const QString difference = m_console->differenceFrom(store);
    m_referee.require(difference.isEmpty(), difference);

    const FleetState &fleet = m_engine->fleet();
    const auto requireStored = [&](const auto &record) {
        m_referee.require(must(store.record(record.kRecordKind, record.id)) == json::encode(record),
                          QString("the engine's %1 is not the journal's").arg(record.kRecordKind));
    };
    for (const auto &action : fleet.actions()) {
        requireStored(*action);
    }
    m_floor.catchUp();
    for (const auto &device : fleet.devices()) {
        requireStored(*device);
        QStringList known;
        for (const QString &name : {bmcPasswordName(device->id), pendingPasswordName(device->id)}) {
            known.append(must(m_ports->get(name)).reveal());
        }
        known[0] = known[0].isEmpty() ? Server::kFactoryPassword : known[0];
        m_referee.require(known.contains(m_floor.servers.at(device->name).password),
                          "the password of " + device->name + " is lost");
    }
}

} // namespace fleet::test
