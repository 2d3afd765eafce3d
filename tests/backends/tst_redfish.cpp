#include "app/sim/Simulator.h"
#include "app/sim/hall/VendorTrees.h"
#include "backends/http/HttpClient.h"
#include "backends/redfish/RedfishConnector.h"
#include "backends/secrets/SealedSecrets.h"
#include "models/ports/Updater.h"
#include "tests/support/Rig.h"
#include "tests/support/StandIn.h"
#include "tests/support/Testing.h"

#include <QJsonDocument>

using namespace fleet;
using namespace fleet::test;

namespace {

using sim::Quirks;
using sim::Request;
using sim::SimulatedBmc;

/// One simulated BMC, and every request that has reached it.
class Bench {
public:
    explicit Bench(const sim::Model &model, const std::optional<Quirks> &quirks = {})
        : m_simulator({.folder = m_folder.path()}, clock), connector(clock, nullptr) {
        const sim::Unit unit{.model = &model, .name = "n", .serial = "SERIAL1", .seed = 2, .isRunning = true};
        must(m_simulator.serveTree("n", sim::treeOf(unit), quirks.value_or(sim::quirksOf(unit))));
        target = {.address = m_simulator.addressOf("n"), .pin = m_simulator.fingerprintOf("n"), .isReadOnly = false};
        intercept([](const Request &request, SimulatedBmc &bmc) { return bmc.handle(request); });
    }

    void intercept(const Rig::Intercept &handler) {
        withNode([&](sim::Simulator::Node &node) {
            node.intercept = [this, handler](const Request &request, SimulatedBmc &bmc) {
                m_requests.append(request);
                return handler(request, bmc);
            };
        });
    }
    void withNode(const std::function<void(sim::Simulator::Node &)> &work) { m_simulator.with("n", work); }
    void with(const std::function<void(SimulatedBmc &)> &work) {
        withNode([&work](sim::Simulator::Node &node) { work(node.bmc()); });
    }
    void replaceCertificate(const sim::TlsIdentity &identity) {
        withNode([&identity](sim::Simulator::Node &node) {
            node.endpoint->identity = identity;
            ++node.endpoint->generation;
        });
    }
    /// Those since the last call, optionally of one method.
    QList<Request> takeRequests(const QByteArray &method = {}) {
        QList<Request> taken;
        withNode([&](sim::Simulator::Node &) { taken = std::exchange(m_requests, {}); });
        taken.removeIf([&method](const Request &request) { return !method.isEmpty() && request.method != method; });
        return taken;
    }
    qsizetype openSessions() {
        qsizetype open = 0;
        with([&open](SimulatedBmc &bmc) { open = bmc.openSessions(); });
        return open;
    }
    [[nodiscard]] Credential credential() const { return {sim::kFactoryUser, Secret(m_simulator.factoryPassword())}; }
    [[nodiscard]] QString file(const QString &name) const { return m_folder.filePath(name); }
    std::unique_ptr<BmcConnection> signIn() {
        auto bmc = connector.connect(target);
        must(bmc->login(credential(), {}));
        takeRequests();
        return bmc;
    }

    FakeClock clock;

private:
    QTemporaryDir m_folder;
    QList<Request> m_requests;
    sim::Simulator m_simulator;

public:
    RedfishConnector connector;
    BmcTarget target;
};

int countWithSerial(const Hardware &hardware, PartKind kind) {
    return static_cast<int>(std::ranges::count_if(
        hardware.parts, [kind](const Part &part) { return part.kind == kind && !part.serial.isEmpty(); }));
}

class TestRedfish : public QObject {
    Q_OBJECT

private slots:
    void sendsNothingToACertificateThatIsNotTrusted() {
        Bench bench(sim::kDell);
        BmcTarget unpinned = bench.target;
        unpinned.pin.clear();
        QVERIFY(bench.connector.connect(unpinned)->login(bench.credential(), {}).failedWith(ErrorKind::Untrusted));

        // A certificate that an authority vouches for is still not the pinned one.
        const auto authority = sim::TlsIdentity::make("authority");
        unpinned.settings.caFile = bench.target.settings.caFile =
            save(bench.file("ca.pem"), authority.certificatePem());
        bench.replaceCertificate(sim::TlsIdentity::make("other", &authority));
        QVERIFY(bench.connector.connect(bench.target)
                    ->login(bench.credential(), {})
                    .failedWith(ErrorKind::CertificateChanged));
        QCOMPARE(bench.takeRequests().size(), 0);

        QVERIFY(must(bench.connector.probe(unpinned.address, unpinned.settings, {})).isVouchedByCa);
        QVERIFY(bench.connector.connect(unpinned)->login(bench.credential(), {}));
    }

    void aCertificateThatChangesMidSessionGetsNoToken() {
        Bench bench(sim::kDell);
        auto bmc = bench.signIn();
        must(bmc->reader().readIdentity({}));
        bench.replaceCertificate(sim::TlsIdentity::make("impostor"));
        bench.takeRequests();
        QVERIFY(bmc->reader().readParts({}).failedWith(ErrorKind::CertificateChanged));
        QVERIFY(!bmc->writer().sendPower(PowerCommand::Restart, {}));
        bmc.reset();
        QCOMPARE(bench.takeRequests().size(), 0);
    }

    void aWriteIsSentOnceWhenItsReplyIsLost() {
        Bench bench(sim::kDell);
        bench.intercept([](const Request &request, SimulatedBmc &) {
            return sim::Response{.body = "{}", .isLost = request.method != "GET"};
        });
        NetworkThread network;
        for (const bool isKeptAlive : {false, true}) {
            for (const char *method : {"POST", "PATCH"}) {
                HttpClient client(network, {QUrl(bench.target.address), bench.target.pin});
                if (isKeptAlive) {
                    must(client.send({.path = "/"}, {}));
                }
                QVERIFY(client.send({method, "/reset", "{}"}, {}).failedWith(ErrorKind::OutcomeUnknown));
                must(client.send({.path = "/"}, {}));
                QCOMPARE(bench.takeRequests(method).size(), 1);
            }
            HttpClient client(network, {QUrl(bench.target.address), bench.target.pin});
            if (isKeptAlive) {
                must(client.send({.path = "/"}, {}));
            }
            const HttpRequest signal{.method = "DELETE", .path = "/job/1?signal=USR1", .isUnrepeatable = true};
            QVERIFY(client.send(signal, {}).failedWith(ErrorKind::OutcomeUnknown));
            must(client.send({.path = "/"}, {}));
            QCOMPARE(bench.takeRequests("DELETE").size(), 1);
        }
    }

    void aFailedLoginSaysWhetherItsPasswordMayHaveLeft() {
        Bench bench(sim::kDell);
        const auto bmc = bench.connector.connect(bench.target);
        for (const QByteArray lost : {"GET", "POST"}) {
            bench.intercept([lost](const Request &request, SimulatedBmc &peer) {
                return request.method == lost ? sim::Response{.isLost = true} : peer.handle(request);
            });
            QVERIFY(bmc->login(bench.credential(), {}).failedWith(ErrorKind::Unreachable));
            QCOMPARE(bmc->mayHaveSentLogin(), lost == "POST");
            QCOMPARE(bench.takeRequests("POST").size(), lost == "POST" ? 1 : 0);
        }
    }

    void retryAfterIsSecondsOrADate_data() {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<int>("seconds");
        QTest::newRow("seconds") << QByteArray("120") << 120;
        QTest::newRow("a date") << QByteArray("Sun, 06 Nov 1994 08:49:37 GMT") << 37;
        QTest::newRow("RFC 850") << QByteArray("Sunday, 06-Nov-94 08:49:37 GMT") << 37;
        QTest::newRow("asctime") << QByteArray("Sun Nov  6 08:49:37 1994") << 37;
        QTest::newRow("past") << QByteArray("Sun, 06 Nov 1994 08:00:00 GMT") << 0;
        QTest::newRow("next year") << QByteArray("Mon, 06 Nov 1995 08:49:37 GMT") << 86'400;
        QTest::newRow("negative") << QByteArray("-5") << 0;
        QTest::newRow("words") << QByteArray("soon") << 0;
        QTest::newRow("none") << QByteArray() << 0;
    }
    void retryAfterIsSecondsOrADate() {
        QFETCH(const QByteArray, header);
        QFETCH(const int, seconds);
        const HttpResponse response{503, {{"retry-after", header}, {"date", "Sun, 06 Nov 1994 08:49:00 GMT"}}};
        QCOMPARE(retryAfterOf(response) / 1s, seconds);
    }

    void aLeftoverSessionsTokenIsNeverSentInTheClear() {
        std::atomic<int> tokens = 0;
        const StandIn plain([&tokens](const Request &request) {
            tokens += request.method == "DELETE" ? 1 : 0;
            return StandIn::json({{"Id", "RootService"}});
        });
        const QTemporaryDir folder;
        SealedSecrets secrets(folder.path());
        must(secrets.put({{"session/n", Secret("/redfish/v1/SessionService/Sessions/1\ntoken")}}));
        RedfishConnector connector(systemClock(), &secrets);
        const auto bmc = connector.connect({.address = plain.url(), .sessionKey = "session/n"});
        must(bmc->prepareLogin({}));
        QVERIFY(!bmc->loginState());
        must(bmc->login({"root", Secret("password")}, {}));
        QCOMPARE(tokens.load(), 0);
    }

    void aLinkOrRedirectNeverLeadsToAnotherHost() {
        Bench elsewhere(sim::kDell);
        Bench bench(sim::kDell);
        const QString away = elsewhere.target.address + "/redfish/v1/Systems";
        bench.with([&](SimulatedBmc &bmc) { bmc.tree.merge(bmc.hostUri(), {{"Memory", sim::Tree::linkTo(away)}}); });
        bench.intercept([&](const Request &request, SimulatedBmc &bmc) {
            return request.target.contains("NetworkAdapters") || isReset(request)
                       ? sim::Response{.status = 307, .headers = {{"Location", away.toUtf8()}}}
                       : bmc.handle(request);
        });
        const auto bmc = bench.signIn();
        const Hardware hardware = must(bmc->reader().readParts({}));
        QCOMPARE(countWithSerial(hardware, PartKind::Dimm) + countWithSerial(hardware, PartKind::Nic), 0);
        QVERIFY(!bmc->writer().sendPower(PowerCommand::Restart, {}));
        QCOMPARE(elsewhere.takeRequests().size(), 0);
    }

    void readsTheSamePartsHoweverExpandAndPagingBehave() {
        std::optional<Hardware> first;
        for (const auto expand : {Quirks::Expand::AsAdvertised, Quirks::Expand::DropsFields, Quirks::Expand::Ignored,
                                  Quirks::Expand::Rejected}) {
            for (const int pageSize : {0, 5}) {
                Bench bench(sim::kDgx, Quirks{.expand = expand, .pageSize = pageSize});
                const auto bmc = bench.signIn();
                const Hardware hardware = must(bmc->reader().readParts({}));
                QCOMPARE(countWithSerial(hardware, PartKind::Dimm), 32);
                QCOMPARE(countWithSerial(hardware, PartKind::Gpu), 8);
                QVERIFY(hardware == first.value_or(hardware));
                first = hardware;
                if (expand == Quirks::Expand::AsAdvertised && pageSize == 0) {
                    QVERIFY(bench.takeRequests().size() < 35);
                }
            }
        }
    }

    void anEndlessOrHugeReplyIsRefused() {
        Bench bench(sim::kDell, Quirks{.expand = Quirks::Expand::Ignored});
        bench.intercept([page = 0](const Request &request, SimulatedBmc &bmc) mutable {
            if (request.target.contains("Thermal")) {
                return sim::Response{.body = QByteArray(HttpPeer{}.maxReplyBytes + 1, ' ')};
            }
            if (!request.target.contains("Memory")) {
                return bmc.handle(request);
            }
            return sim::jsonResponse(
                200, {{"Members", QJsonArray()}, {"Members@odata.nextLink", QString("/Memory?page=%1").arg(++page)}});
        });
        const auto bmc = bench.signIn();
        VERIFY_HAS(bmc->reader().readParts({}).error().cause, "200 pages");
        VERIFY_HAS(bmc->reader().readSensors({}).error().cause, "32 MiB");
    }

    void aBusyBmcIsRetriedAndABrokenPartIsNotTakenForMissing() {
        Bench bench(sim::kDell, Quirks{.expand = Quirks::Expand::Ignored});
        bench.intercept([refusals = 2](const Request &request, SimulatedBmc &bmc) mutable {
            return request.target.endsWith("GPU3") && refusals-- > 0
                       ? sim::Response{.status = 503, .headers = {{"Retry-After", "7"}}}
                       : bmc.handle(request);
        });
        const Instant start = bench.clock.now();
        QCOMPARE(must(bench.signIn()->reader().readParts({})).gpuCount, 8);
        QCOMPARE(bench.clock.now() - start, Duration(14s));
        bench.intercept([](const Request &request, SimulatedBmc &bmc) {
            return request.target.endsWith("GPU3") ? sim::Response{500} : bmc.handle(request);
        });
        VERIFY_HAS(bench.signIn()->reader().readParts({}).error().cause, "GPU3");
    }

    void holdsToTheLimitOfRequests() {
        // The BMC answers nothing, so every request that is sent stays in flight.
        Bench bench(sim::kDell, Quirks{.expand = Quirks::Expand::Ignored});
        bench.target.settings.requestsPerBmc = 2;
        const auto bmc = bench.signIn();
        must(bmc->reader().readIdentity({}));
        bench.takeRequests();
        std::stop_source stop;
        bench.intercept([&stop, held = 0](const Request &, SimulatedBmc &) mutable {
            if (++held == 2) {
                stop.request_stop();
            }
            return sim::Response{.delay = 1h};
        });
        QVERIFY(bmc->reader().readParts(stop.get_token()).failedWith(ErrorKind::Cancelled));
        QCOMPARE(bench.takeRequests().size(), 2);
        bench.intercept([](const Request &request, SimulatedBmc &one) { return one.handle(request); });
    }

    void followsATaskToItsEnd() {
        for (const char *end : {"Completed", "Exception"}) {
            Bench bench(sim::kDell);
            bench.intercept([end, polls = 0, pending = Request()](const Request &request, SimulatedBmc &bmc) mutable {
                if (request.method == "PATCH") {
                    pending = request;
                    return sim::Response{.status = 202, .headers = {{"Location", "/monitor"}}};
                }
                if (request.target != "/monitor") {
                    return bmc.handle(request);
                }
                if (++polls < 3) {
                    return sim::Response{202};
                }
                bmc.handle(pending);
                return sim::jsonResponse(200, {{"TaskState", end}});
            });
            const auto set = bench.signIn()->writer().setLocator(true, {});
            QCOMPARE(static_cast<bool>(set), QByteArray(end) == "Completed");
        }
    }

    void aDriveWithoutActionsIsLoadedByPatch() {
        Bench bench(sim::kDell);
        bench.intercept([](const Request &request, SimulatedBmc &bmc) {
            const QString drive = QString::fromUtf8(request.target);
            if (request.method == "PATCH" && drive.endsWith(u"CD1")) {
                bmc.tree.merge(drive, QJsonDocument::fromJson(request.body).object());
                return sim::Response{204};
            }
            sim::Response response = bmc.handle(request);
            response.body.replace("#VirtualMedia.InsertMedia", "a").replace("#VirtualMedia.EjectMedia", "b");
            return response;
        });
        const auto bmc = bench.signIn();
        must(bmc->updater()->setBootImage(BootMethod::VirtualMedia, "http://images.invalid/old.iso", {}));
        bench.takeRequests();
        must(bmc->updater()->setBootImage(BootMethod::VirtualMedia, "http://images.invalid/new.iso", {}));
        const QList<Request> patches = bench.takeRequests("PATCH");
        QCOMPARE(patches.value(0).body, R"({"Image":null,"Inserted":false})");
        VERIFY_HAS(patches.value(1).body, R"("Inserted":true)");
    }

    void aDriveGetsEachParameterThatItDemands() {
        Bench bench(sim::kDell);
        bench.intercept([](const Request &request, SimulatedBmc &bmc) {
            for (const char *name : {"TransferProtocolType", "TransferMethod"}) {
                if (request.target.endsWith("InsertMedia") && !request.body.contains(name)) {
                    return sim::errorResponse(400, "ActionParameterMissing", QString("%1 is missing.").arg(name));
                }
            }
            return bmc.handle(request);
        });
        must(bench.signIn()->updater()->setBootImage(BootMethod::VirtualMedia, "http://images.invalid/new.iso", {}));
        QCOMPARE(bench.takeRequests("POST").size(), 3);
    }

    void aReadOnlyConnectionWritesNothing() {
        Bench bench(sim::kDell);
        bench.target.isReadOnly = true;
        const auto bmc = bench.signIn();
        QVERIFY(bmc->writer().sendPower(PowerCommand::Off, {}).failedWith(ErrorKind::Refused));
        QVERIFY(bmc->writer().setLocator(true, {}).failedWith(ErrorKind::Refused));
        for (const Request &request : bench.takeRequests()) {
            QCOMPARE(request.method, "GET");
        }
    }

    void aRefusedPasswordIsNotQuotedBack() {
        Bench bench(sim::kDgx);
        const auto changed = bench.signIn()->writer().changePassword(Secret("Short-1"), {});
        VERIFY_HAS(changed.error().cause, "The value *** for");
    }

    void S15_theFirstSystemIsNotTheHost() {
        const QString systems = sim::kRoot + "/Systems";
        for (const bool isReversed : {false, true}) {
            Bench bench(sim::kComputeTray);
            bench.with([&](SimulatedBmc &bmc) {
                const QJsonArray members = bmc.tree.get(systems).value(u"Members").toArray();
                bmc.tree.merge(systems, {{"Members", isReversed ? QJsonArray{members[1], members[0]} : members}});
            });
            const auto bmc = bench.signIn();
            QCOMPARE(must(bmc->reader().readIdentity({})).hostSystem, systems + "/System_0");
            must(bmc->writer().stageBios({{"BootRetries", "5"}}, {}));
            QCOMPARE(bench.takeRequests("PATCH").value(0).target, "/redfish/v1/Systems/System_0/Bios/Settings");

            bench.with([&](SimulatedBmc &one) {
                one.tree.merge(systems + "/HGX_Baseboard_0",
                               {{"Actions", one.tree.get(one.hostUri()).value(u"Actions")}});
            });
            const auto unclear = bench.signIn();
            QCOMPARE(must(unclear->reader().readIdentity({})).hostSystem, systems + "/System_0");
            QVERIFY(!unclear->writer().stageBios({{"BootRetries", "6"}}, {}) &&
                    !unclear->writer().sendPower(PowerCommand::Restart, {}));
            for (const Request &request : bench.takeRequests()) {
                QCOMPARE(request.method, "GET");
            }
        }
    }

    void S16_ifMatchNeededAndRefused() {
        const auto conditions = [](Bench &bench, bool isLit) {
            must(bench.signIn()->writer().setLocator(isLit, {}));
            QString sent;
            for (const Request &request : bench.takeRequests("PATCH")) {
                sent += request.headers.contains("if-match") ? "etag " : "none ";
            }
            return sent.trimmed();
        };
        Bench needs(sim::kDgx, Quirks{.ifMatch = Quirks::IfMatch::Required});
        QCOMPARE(conditions(needs, true), "etag");

        Bench refuses(sim::kSupermicro, Quirks{.ifMatch = Quirks::IfMatch::Refused});
        QCOMPARE(conditions(refuses, true), "etag none");
        QCOMPARE(conditions(refuses, false), "none"); // Remembered, on a new connection too.

        // Where the resource did change, the header stays.
        Bench raced(sim::kDell);
        raced.intercept([hasRaced = false](const Request &request, SimulatedBmc &bmc) mutable {
            if (request.method == "PATCH" && !std::exchange(hasRaced, true)) {
                bmc.tree.merge(bmc.hostUri(), {{"AssetTag", "changed meanwhile"}});
            }
            return bmc.handle(request);
        });
        QCOMPARE(conditions(raced, true), "etag etag");
    }

    void S17_acceptedNotApplied() {
        Bench bench(sim::kSupermicro);
        must(bench.signIn()->writer().setBootOnce("Pxe", {})); // This BMC would drop it if the mode were left out.
        bench.intercept([](const Request &request, SimulatedBmc &bmc) {
            if (request.method != "PATCH") {
                return bmc.handle(request);
            }
            bmc.tree.merge(bmc.hostUri(), {{"Boot", QJsonObject{{"BootSourceOverrideEnabled", "Disabled"},
                                                                {"BootSourceOverrideMode", "Legacy"}}}});
            return sim::Response{200};
        });
        const auto bmc = bench.signIn();
        VERIFY_HAS(bmc->writer().setBootOnce("Cd", {}).error().cause,
                   "wanted Cd, Once, UEFI, found Pxe, Disabled, Legacy");
        VERIFY_HAS(bmc->writer().stageBios({{"BootRetries", "9"}}, {}).error().cause, "wanted 9, found 3");
        QVERIFY(bmc->writer().setNetwork({.hostName = "other"}, {}).failedWith(ErrorKind::Mismatch));
        QVERIFY(bmc->writer().setNetwork({.ntpServers = {"ntp.example"}}, {}).failedWith(ErrorKind::Mismatch));
        QVERIFY(bmc->writer().setLocator(true, {}).failedWith(ErrorKind::Mismatch));
    }

    void S18_noLoginSlotsLeft() {
        Bench bench(sim::kDell, Quirks{.sessionLimit = 1});
        auto holder = bench.signIn();
        must(holder->reader().readParts({}));
        must(holder->reader().readSensors({}));
        QCOMPARE(bench.takeRequests("POST").size(), 0); // One login, reused.

        QVERIFY(bench.connector.connect(bench.target)->login(bench.credential(), {}).failedWith(ErrorKind::Busy));
        QVERIFY(bench.connector.connect(bench.target)
                    ->login({sim::kFactoryUser, Secret("wrong")}, {})
                    .failedWith(ErrorKind::Login));
        QCOMPARE(bench.takeRequests("DELETE").size(), 0); // Nobody is logged out to make room.

        // A session that vanishes is replaced once, and the new one is closed even on the way out of an error.
        bench.with([](SimulatedBmc &bmc) { bmc.dropSessions(); });
        must(holder->reader().readFirmware({}));
        QCOMPARE(bench.takeRequests("POST").size(), 1);
        QVERIFY(!holder->writer().setBootOnce("Floppy", {}));
        holder.reset();
        QCOMPARE(bench.openSessions(), 0);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestRedfish)
#include "tst_redfish.moc"
