#include "app/common/LocalWorkspace.h"
#include "models/base/Text.h"
#include "tests/bench/Benchmark.h"
#include "tests/bench/Usage.h"
#include "tests/support/HubbedHall.h"
#include "tests/support/RealPostgres.h"

namespace fleet::bench {
namespace {

using namespace test;

/// The seconds from `begin` until `isDone`.
Result<double> timeUntil(const std::function<void()> &begin, const std::function<bool()> &isDone) {
    QElapsedTimer timer;
    timer.start();
    for (begin(); !isDone(); systemClock().sleep(50ms, {})) {
        if (timer.hasExpired(600'000)) {
            return Error{ErrorKind::Unreachable, "The benchmark did not end in ten minutes.", {}};
        }
    }
    return secondsOf(timer);
}

Result<> require(const Peer &peer) {
    return peer.problem().isEmpty() ? Result<>() : Error{ErrorKind::Usage, peer.problem(), "Run tests/peers/install."};
}

Result<> importLargeInventory(const QString &store) {
    FLEET_TRY(runProgram(programPath("fleetctl"),
                         {"--store", store, "inventory", "import", save(store + ".csv", largeInventory())}));
    return {};
}

/// Until `hub` has carried out an action that it is given after `upset`.
Result<double> timeToFirstAction(HubProcess &hub, const QString &token, const std::function<void()> &upset) {
    QString id;
    return timeUntil(
        [&] {
            upset();
            id = hub.submit(token, "cordon", "gpu-1-1");
        },
        [&] { return hub.statusOf(token, id) == u"done"; });
}

} // namespace

Result<Measurement> measurePostgresCommit() {
    RealPostgres postgres(22900);
    FLEET_TRY(require(postgres));
    const auto rateOf = [](const QByteArray &hubYaml, int commits, int eventsEach) -> Result<double> {
        const QTemporaryDir folder;
        save(folder.filePath("hub.yaml"), hubYaml);
        FLEET_ASSIGN(const auto store, LocalWorkspace::openDatabase(folder.path()));
        QElapsedTimer timer;
        timer.start();
        for (int commit = 0; commit < commits; ++commit) {
            Batch batch;
            while (batch.events.size() < eventsEach) {
                const Device device{.id = number((qsizetype{commit} * eventsEach) + batch.events.size()),
                                    .name = QString(500, u'n')};
                batch.events.append(
                    {.siteId = "site", .deviceId = device.id, .kind = "bench", .records = {StoredRecord::of(device)}});
            }
            FLEET_TRY(store->commit(batch));
        }
        return commits * eventsEach * 1e9 / static_cast<double>(timer.nsecsElapsed());
    };
    FLEET_ASSIGN(Measurement result, compare([&] { return rateOf(postgres.newDatabase(), 100, 100); },
                                             [&] { return rateOf({}, 100, 100); }));
    FLEET_ASSIGN(result.details["singly"], rateOf(postgres.newDatabase(), 1000, 1));
    FLEET_ASSIGN(result.details["baseline_singly"], rateOf({}, 1000, 1));
    return Measurement{result.ours, result.baseline, "SQLite", "10,000 events, 100 to a commit", "events/s",
                       true,        result.details};
}

Result<Measurement> measureFailover() {
    RealPostgres postgres(22900);
    FLEET_TRY(require(postgres));
    const QTemporaryDir folder;
    HubProcess first(folder.filePath("first"));
    HubProcess second(folder.filePath("second"));
    FLEET_TRY(importLargeInventory(folder.filePath("first")));
    const QString token = first.token("bench", "operator");
    Measurement result{.baselineName = "starting a SQLite hub",
                       .work = QString("%L1 devices, from SIGKILL until an action is done").arg(sized(100'000))};
    first.startHub(); // Its first start reads the whole journal for Radar.
    FLEET_TRY(timeToFirstAction(first, token, [] {}));
    first.ask(token, "GET", "/v1/events");
    FLEET_ASSIGN(result.baseline, timeToFirstAction(first, token, [&first] {
                     first.killHub();
                     first.startHub();
                 }));
    first.killHub();

    save(folder.filePath("first/hub.yaml"), postgres.newDatabase());
    FLEET_ASSIGN(const Finished moved,
                 runProgram(programPath("fleet-hub"), {"--store", folder.filePath("first"), "move-to-postgres"}));
    first.startHub();
    FLEET_TRY(timeToFirstAction(first, token, [] {}));
    RealPostgres::join(folder.filePath("first"), folder.filePath("second"));
    second.startHub();
    second.ask(token, "GET", "/v1/events");
    result.details = {
        {"move_s", moved.seconds},
        {"leader_mb", residentMegabytesOf(first.process.processId())},
        {"standby_mb", residentMegabytesOf(second.process.processId())},
        {"database_mb",
         postgres.shell("$PG_BIN/psql -Atc 'SELECT pg_database_size(current_database())' " + postgres.name).toDouble() /
             1e6}};
    FLEET_ASSIGN(result.ours, timeToFirstAction(second, token, [&first] { first.killHub(); }));
    return result;
}

Result<Measurement> measureCatchUp() {
    const QTemporaryDir folder;
    HubProcess hub(folder.filePath("hub"));
    HubProcess satellite(folder.filePath("satellite"));
    FLEET_TRY(importLargeInventory(folder.filePath("satellite")));
    FLEET_ASSIGN(const auto store, LocalWorkspace::openDatabase(folder.filePath("satellite")));
    QStringList sites;
    for (const QByteArray &site : must(store->records(Site::kRecordKind, {}))) {
        sites.append(json::decodeBytes<Site>(site).name);
    }
    FLEET_ASSIGN(const Verification journal, store->verify());
    hub.startHub();
    const QString viewer = hub.token("bench", "viewer");
    satellite.process.setEnvironment(QProcess::systemEnvironment()
                                     << "FLEET_TOKEN=" + hub.token("far", "satellite", sites));
    satellite.startHub({"--satellite", "--hub", hub.url()});
    FLEET_ASSIGN(const double seconds,
                 timeUntil([] {},
                           [&] {
                               const QJsonValue far = hub.ask(viewer, "GET", "/v1/satellites").items().at(0);
                               return far[u"sites"].toArray().size() == sites.size() && far[u"state"] == "active";
                           }));
    hub.ask(viewer, "GET", "/v1/events");
    FLEET_ASSIGN(const double baseline, timeUntil(
                                            [&] {
                                                fleetctl(folder.filePath("replica"),
                                                         {"hub", "follow", "--whole-history"},
                                                         {"FLEET_HUB=" + hub.url(), "FLEET_TOKEN=" + viewer});
                                            },
                                            [] { return true; }));
    const auto events = static_cast<double>(journal.events);
    return Measurement{events / seconds,
                       events / baseline,
                       "a console fetching that history",
                       QString("the journal of %L1 devices, to an empty hub").arg(sized(100'000)),
                       "events/s",
                       true};
}

Result<Measurement> measureTemporal() {
    constexpr int kServers = 32;
    const Peer temporal("temporal", 22910);
    FLEET_TRY(require(temporal));
    int steps = 0;
    const auto enrol = [&steps](const QByteArray &hubYaml) -> Result<double> {
        HubbedHall hall(sim::HallOptions{.servers = kServers, .isHealthy = true});
        hall.killHub();
        hall.ctl({"settings", "set", "burn_in.automatic", "false"});
        save(hall.path("store/hub.yaml"), hubYaml);
        hall.startHub();
        const QString token = hall.token("bench", "viewer");
        const auto seconds =
            timeUntil([&hall] { hall.ctl({"enroll", "--all", "--yes"}); },
                      [&] {
                          return hall.ask(token, "GET", "/v1/actions?limit=1000").items().size() > kServers &&
                                 hall.ask(token, "GET", "/v1/actions?state=open").items().isEmpty();
                      });
        steps = QRegularExpression(R"(\d+)").match(hall.service(token, "Worker", "detail")).captured().toInt();
        return seconds;
    };
    Measurement result{.baselineName = "the embedded runner", .work = "enrolling 32 servers"};
    FLEET_ASSIGN(result.baseline, enrol({}));
    FLEET_ASSIGN(result.ours, enrol("temporal: {address: '" + temporal["TEMPORAL_ADDRESS"].toUtf8() + "'}"));
    result.details = {{"step_calls", steps}};
    return result;
}

} // namespace fleet::bench
