#include "app/hub/Api.h"
#include "app/hub/Keeping.h"
#include "app/hub/Uplink.h"
#include "models/operations/Importing.h"
#include "tests/support/HubbedHall.h"
#include "tests/support/Inventory.h"
#include "tests/support/WatchedRig.h"

using namespace fleet;
using namespace fleet::test;

namespace {

const QString kSite = "Sim Hall 1";

/// A hall with its own engine, and a hub with another site, on one thread and a fake clock.
class Pair {
public:
    Pair() {
        must(runImport(*must(LocalWorkspace::open(m_folder.filePath("hub"), site.clock)),
                       {{tableOf("name,site,role\nhq-1,Head Office,server\n")}}));
        startHub(m_folder.filePath("hub"));
        m_token = tokenFor("east", "satellite", {kSite});
        m_admin = tokenFor("desk", "admin", {});
        startSatellite(site.workspace().folder());
    }

    void startHub(const QString &folder) {
        m_engine.reset();
        hub = must(hub::Hub::open(folder, site.clock));
        must(hub->becomeAuthority());
        m_api = std::make_unique<hub::Api>(*hub);
    }

    void startSatellite(const QString &folder) {
        m_uplink.reset();
        satellite = must(hub::Hub::open(folder, site.clock));
        must(satellite->becomeAuthority());
        m_uplink =
            std::make_unique<hub::Uplink>(*satellite, [this](const HttpRequest &request, Stop) -> Result<HttpResponse> {
                HttpRequest sent = request;
                sent.body = alter(sent.body);
                const HttpResponse response = call(m_token, sent);
                return losesReply() ? Result<HttpResponse>(Error{ErrorKind::OutcomeUnknown, "lost", {}}) : response;
            });
    }

    [[nodiscard]] QByteArray tokenFor(const QString &name, const QString &role, const QStringList &sites) const {
        Grant grant = must(Grant::of(name, role, {}, sites));
        return must(hub->store().issue(grant, 24h * 99, false, site.clock.now())).reveal().toUtf8();
    }

    HttpResponse call(const QByteArray &token, const HttpRequest &sent) {
        ServerRequest request{.method = sent.method,
                              .headers = {{"authorization", "Bearer " + token}},
                              .body = sent.body,
                              .receivedAt = site.clock.now()};
        request.setTarget(sent.path);
        const ServerReply reply = m_api->handle(request);
        return {reply.status, {}, reply.body};
    }

    QJsonValue ask(const QByteArray &method, const QString &path, const QJsonObject &body = {}) {
        return QJsonDocument::fromJson(call(m_admin, {method, path, compactJson(body)}).body).object();
    }

    QString submit(const QString &kind, const QString &node, const QString &expires = "2d") {
        return ask("POST", "/v1/actions",
                   {{"kind", kind},
                    {"nodes", QJsonArray{node}},
                    {"reason", "a test"},
                    {"expires", expires}})[u"items"][0][u"id"]
            .toString();
    }

    Result<qint64> exchange() { return m_uplink->exchange({}); }

    /// Until both have done and told all that they have to.
    void settle() {
        for (int calm = 0, rounds = 0; calm < 3; ++rounds) {
            const auto backlog = exchange();
            if (rounds > 200) {
                qFatal("They never came into step: %s", backlog ? "" : qPrintable(backlog.error().text()));
            }
            calm = m_uplink->isInStep() ? calm + 1 : 0;
            if (satellite->workspace().folder() == site.workspace().folder()) {
                site.run();
            }
            tickHub();
        }
    }

    void tickHub() {
        m_engine.reset(); // As the service does when a site changes hands.
        m_engine = std::make_unique<Engine>(hub->engineServices(), m_executor);
        must(m_engine->load());
        must(m_engine->tick());
    }

    [[nodiscard]] Snapshot atHub() const { return must(hub->snapshot()); }
    [[nodiscard]] Action actionAtHub(const QString &id) const { return atHub().fleet.actions().value(id); }
    [[nodiscard]] QString path(const QString &name) const { return m_folder.filePath(name); }

    /// Both journals are intact, and the hub has the site's chain and all its records.
    void compare() const {
        QCOMPARE(must(hub->services().store.verify()).problem, "");
        QCOMPARE(must(satellite->services().store.verify()).problem, "");
        const FleetState own = must(satellite->snapshot()).fleet;
        const FleetState copy = atHub().fleet;
        QVERIFY(must(hub->feed().heads())[own.sites.at(0).id] == must(satellite->feed().heads())[own.sites.at(0).id]);
        for (const auto &device : own.devices()) {
            QVERIFY2(copy.devices().value(device->id) == *device && copy.typeOf(*device) == own.typeOf(*device),
                     qPrintable(device->name));
        }
        for (const auto &action : own.actions()) {
            QVERIFY(action->siteId.isEmpty() || copy.actions().value(action->id) == *action);
        }
        for (const auto &incident : own.incidents()) {
            QVERIFY(incident->siteId.isEmpty() || copy.incidents().value(incident->id).stage == incident->stage);
        }
    }

    WatchedRig site;
    std::function<bool()> losesReply = [] { return false; };
    std::function<QByteArray(const QByteArray &)> alter = [](const QByteArray &body) { return body; };

private:
    QTemporaryDir m_folder;

public:
    std::unique_ptr<hub::Hub> hub;
    std::unique_ptr<hub::Hub> satellite;

private:
    QByteArray m_token;
    QByteArray m_admin;
    std::unique_ptr<hub::Api> m_api;
    std::unique_ptr<hub::Uplink> m_uplink;
    PoolExecutor m_executor;
    std::unique_ptr<Engine> m_engine;
};

class TestSatellites : public QObject {
    Q_OBJECT

private slots:
    void cutOffForADayItKeepsRemediatingAndCatchesUp() {
        Pair pair;
        WatchedRig &site = pair.site;
        site.editSettings(
            [](Settings &settings) { settings.telemetry.interval = settings.telemetry.bmcInterval = 10min; });
        site.runFor(15min);
        pair.settle();
        const auto healthAtHub = [&pair](const QString &node) {
            const Snapshot snapshot = pair.atHub();
            return snapshot.scope().healthOf(named(snapshot.fleet, node));
        };
        QCOMPARE(healthAtHub(kIdracNode), Health::Ok);
        QVERIFY(pair.atHub().fleet.isWatchedAt(site.clock.now()));

        const QString stale = pair.submit("power-cycle", kIdracNode);
        const QString cordon = pair.submit("cordon", kIdracNode);
        const QString withdrawn = pair.submit("quarantine", kIdracNode);
        pair.ask("POST", "/v1/actions/" + withdrawn + "/cancel");
        QCOMPARE(site.perform(ActionKind::Permit, kSupermicroNode).status, ActionStatus::Done);
        site.hear(kAmiNode, xidLine(79));
        site.runFor(12h);
        site.restart();
        pair.startSatellite(site.workspace().folder());
        site.runFor(12h);
        pair.tickHub();
        QVERIFY2(site.deeds(kAmiNode).size() > 1, qPrintable(site.deeds(kAmiNode).join(u' ')));
        QCOMPARE(healthAtHub(kIdracNode), Health::Unknown);
        QCOMPARE(pair.actionAtHub(cordon).status, ActionStatus::Queued);
        QCOMPARE(pair.ask("GET", "/v1/satellites")[u"items"][0][u"state"], "silent");
        QCOMPARE(pair.ask("GET", "/v1/satellites")[u"items"][0][u"waiting"], 4);

        QRandomGenerator random(8);
        int losses = 0;
        pair.losesReply = [&] {
            const bool isLost = losses < 8 && random.bounded(2) == 0;
            losses += isLost ? 1 : 0;
            return isLost;
        };
        pair.settle();
        pair.compare();
        QVERIFY(losses > 0);
        QCOMPARE(pair.actionAtHub(cordon).status, ActionStatus::Done);
        QCOMPARE(pair.actionAtHub(stale).status, ActionStatus::Expired);
        QCOMPARE(pair.actionAtHub(withdrawn).status, ActionStatus::Cancelled);
        QCOMPARE(site.count(kIdracNode, "power-cycle"), 0);
        QCOMPARE(site.device(kIdracNode).custody, Custody::Provider);
        QVERIFY(named(pair.atHub().fleet, kSupermicroNode).hold(HoldKind::Permit) != nullptr);
        QCOMPARE(healthAtHub(kIdracNode), Health::Ok);
        QVERIFY(must(pair.hub->services().store.outbox()).isEmpty());
    }

    void anIntentIsCarriedOutOnceAndARivalOnSiteWins() {
        Pair pair;
        pair.settle();
        const QString first = pair.submit("power-cycle", kAmiNode);
        for (int repeats = 0; repeats < 3; ++repeats) { // It is delivered each time, and no report arrives.
            pair.startSatellite(pair.site.workspace().folder());
            must(pair.exchange());
            pair.site.run();
        }
        pair.settle();
        QCOMPARE(pair.actionAtHub(first).status, ActionStatus::Done);
        QCOMPARE(pair.site.count(kAmiNode, "power-cycle"), 1);

        pair.site.clock.advance(1min);
        pair.site.perform(ActionKind::PowerCycle, kIdracNode);
        const QString late = pair.submit("power-cycle", kIdracNode);
        pair.settle();
        VERIFY_HAS(pair.actionAtHub(late).cause, "got there first");
        QCOMPARE(pair.site.count(kIdracNode, "power-cycle"), 1);
    }

    void aSatelliteWritesOnlyItsOwnSitesAndTheHubNone() {
        Pair pair;
        pair.settle();
        const FleetState fleet = pair.atHub().fleet;
        const QString siteId = named(fleet, kAmiNode).siteId;
        const ChainHead head = must(pair.hub->feed().heads())[siteId];
        const auto forge = [&](const QString &site, ChainHead from, const StoredRecord &record,
                               const QByteArray &token) {
            const QByteArray line =
                json::encode(Event{.siteId = site, .sequence = from.sequence + 1, .records = {record}});
            from.extend(line);
            const SatelliteReport report{.events = line.toBase64(),
                                         .heads = {{site, from.sequence, from.hash.toHex()}}};
            return json::decodeBytes<SatelliteOrders>(
                       pair.call(token, {"POST", "/v1/satellite/exchange", json::encode(report)}).body)
                .problem;
        };
        const QByteArray own = pair.tokenFor("east", "satellite", {kSite, "Head Office"});
        Device theirs = named(fleet, "hq-1");
        VERIFY_HAS(forge(siteId, head, StoredRecord::of(theirs), own), "not the satellite's");
        theirs.siteId = siteId;
        VERIFY_HAS(forge(siteId, head, StoredRecord::of(theirs), own), "not the satellite's");
        VERIFY_HAS(forge(siteId, head, StoredRecord::of(Automation{}), own), "not the satellite's");
        VERIFY_HAS(forge("new", {}, StoredRecord::of(Site{"new", "Head Office"}), own), "already has");
        VERIFY_HAS(forge("new", {}, StoredRecord::of(Site{"new", "Elsewhere"}), own), "does not name");
        VERIFY_HAS(
            forge(siteId, head, StoredRecord::of(named(fleet, kAmiNode)), pair.tokenFor("west", "satellite", {kSite})),
            "already has");
        VERIFY_HAS(forge(siteId, {head.sequence, "other"}, StoredRecord::of(named(fleet, kAmiNode)), own),
                   "do not continue");
        QVERIFY(must(pair.hub->feed().heads())[siteId] == head);

        const auto imported =
            must(runImport(pair.hub->workspace(), {{tableOf("name,site\nnew-1,Sim Hall 1\nnew-2,Head Office\n")}}));
        QCOMPARE(imported.created, 1);
        VERIFY_HAS(imported.rejected.value(0).cause, "A satellite runs");
        pair.settle();
        pair.compare();
    }

    void eitherMayBeRestoredFromABackup() {
        Pair pair;
        pair.settle();
        must(hub::backUp(pair.path("hub"), pair.path("hub-backup")));
        must(hub::backUp(pair.site.workspace().folder(), pair.path("site-backup")));
        pair.site.perform(ActionKind::Cordon, kAmiNode);
        pair.settle();

        must(hub::restore(pair.path("hub-backup"), pair.path("hub-2"), pair.site.clock));
        pair.startHub(pair.path("hub-2"));
        QVERIFY(named(pair.atHub().fleet, kAmiNode).holds.isEmpty());
        pair.settle();
        pair.compare();
        QVERIFY(!pair.site.fleet().sites.at(0).isBreakerTripped());

        const QString doubtful = pair.submit("power-cycle", kIdracNode);
        pair.site.clock.advance(1min);
        must(hub::restore(pair.path("site-backup"), pair.path("site-2"), pair.site.clock));
        pair.startSatellite(pair.path("site-2"));
        pair.settle();
        VERIFY_HAS(must(pair.satellite->services().store.outbox()).value(0).cause, "restored");
        must(pair.satellite->workspace().tryRunEngine({}, [](const Engine &) { return false; }, Signals::Ignored));
        pair.settle();
        pair.compare();
        QCOMPARE(pair.actionAtHub(doubtful).status, ActionStatus::Refused);
        const FleetState fleet = pair.atHub().fleet;
        QVERIFY(named(fleet, kAmiNode).holds.isEmpty() && fleet.siteOf(named(fleet, kAmiNode)).isBreakerTripped());
    }

    void aSiteMovesOutWorksAloneAndIsTakenOver() {
        HubbedHall hall;
        const QString admin = hall.token("desk", "admin");
        const QString technician = hall.token("floor", "technician", {kSite});
        const QString id = hall.ctl({"node", "show", kIdracNode}).json[u"id"].toString();
        QCOMPARE(hall.on("desk", admin,
                         {"action", "submit", "rotate-password", kIdracNode, "--reason", "x", "--yes", "--wait"})
                     .status,
                 0);
        const QStringList moveOut{"move-out", "--site", kSite, "--name", "east", "--to", hall.path("east")};
        QCOMPARE(hall.admin(moveOut), 2);
        hall.killHub();
        QVERIFY(!must(SealedSecrets(hall.path("store")).get(bmcPasswordName(id))).isEmpty());
        QVERIFY2(hall.admin(moveOut) == 0, qPrintable(hall.said));
        QVERIFY(must(SealedSecrets(hall.path("store")).get(bmcPasswordName(id))).isEmpty());
        hall.startHub();
        QCOMPARE(hall.admin({"token", "create", "--name", "east", "--role", "satellite", "--site", kSite}), 0);
        HubProcess east(hall.path("east"));
        east.process.setEnvironment(QProcess::systemEnvironment() << "FLEET_TOKEN=" + hall.said);
        const QStringList asSatellite{"--satellite", "--hub", hall.url()};
        east.startHub(asSatellite);

        // Through the hub: work, previews, the company's settings, and only what the site shares.
        const auto atHub = [&](const QStringList &arguments) { return hall.on("desk", admin, arguments); };
        AWAIT_EQUAL(atHub({"hub", "satellite", "list"}).json[0][u"state"], "active");
        VERIFY_HAS(atHub({"action", "preview", "power-cycle", kIdracNode}).out, "No jobs");
        QCOMPARE(atHub({"action", "submit", "power-cycle", kIdracNode, "--reason", "x", "--yes", "--wait"}).status, 0);
        QCOMPARE(hall.effects()[kIdracNode]["power-cycle"], 1);
        VERIFY_HAS(atHub({"telemetry", "chart", "gpu-temperature", kAmiNode}).out, "keeps this on its site");
        QCOMPARE(atHub({"node", "show", kAmiNode}).status, 0);
        QCOMPARE(atHub({"job", "list"}).status, 0);
        QCOMPARE(
            hall.ask(hall.token("Acme", "tenant"), "GET", "/radar/v1/capacity").json[u"delivered"].toObject()[u"nodes"],
            1);
        QCOMPARE(atHub({"automation", "pause", "--reason", "a freeze"}).status, 0);
        QCOMPARE(hall.ask(admin, "PUT", "/v1/tenants/Acme", {{"policy", "drain"}}).status / 100, 2);
        const auto onSite = [&](const QStringList &arguments) {
            return fleetctl(hall.path("laptop"), arguments + QStringList{"--json"},
                            {"FLEET_HUB=" + east.url(), "FLEET_TOKEN=" + technician});
        };
        AWAIT(onSite({"automation", "status"}).out.contains("a freeze"));
        AWAIT(east.ask(admin, "GET", "/v1/tenants").items().at(0)[u"policy"] == "drain");

        // With the hub gone, its tokens work on site, and a permit outlives a crash.
        hall.killHub();
        QCOMPARE(onSite({"action", "submit", "permit", kIdracNode, "--reason", "a fan", "--yes", "--wait"}).status, 0);
        east.killHub();
        save(hall.path("east/hub.yaml"), "satellite: {share: [charts]}");
        east.startHub(asSatellite);
        const QString blocked = east.submit(admin, "power-cycle", kIdracNode);
        AWAIT(QStringList{"refused", "waiting"}.contains(east.statusOf(admin, blocked)));
        QCOMPARE(hall.effects()[kIdracNode]["power-cycle"], 1);
        hall.startHub();
        AWAIT(atHub({"node", "show", kIdracNode}).out.contains("a fan"));
        AWAIT(atHub({"telemetry", "chart", "gpu-temperature", kAmiNode}).out.contains("GPU 7"));
        VERIFY_HAS(atHub({"action", "preview", "power-cycle", kAmiNode}).out, "Unknown");
        QCOMPARE(atHub({"journal", "verify"}).json[u"intact"], true);

        VERIFY_HAS(atHub({"hub", "satellite", "take-over", "east", "--yes"}).out, "still running");
        east.killHub();
        const QString stranded = hall.submit(admin, "power-cycle", kAmiNode);
        AWAIT_EQUAL(hall.ask(admin, "GET", "/v1/satellites").items().at(0)[u"state"], "silent");
        QCOMPARE(atHub({"hub", "satellite", "take-over", "east", "--yes"}).json[u"sites"][0], kSite);
        QCOMPARE(hall.statusOf(admin, stranded), "refused");
        const QString own = hall.submit(admin, "cordon", kAmiNode);
        AWAIT_EQUAL(hall.statusOf(admin, own), "done");
        east.startHub(asSatellite);
        AWAIT_EQUAL(east.ask(admin, "GET", "/healthz").status, 503);
        QCOMPARE(hall.ctl({"journal", "verify"}).json[u"intact"], true);
        QVERIFY(atHub({"hub", "satellite", "list"}).json.toArray().isEmpty());
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSatellites)
#include "tst_satellites.moc"
