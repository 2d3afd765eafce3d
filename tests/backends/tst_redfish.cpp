#include "backends/http/HttpClient.h"
#include "backends/secrets/SealedSecrets.h"
#include "models/ports/Updater.h"
#include "tests/backends/RedfishBench.h"
#include "tests/support/StandIn.h"

#include <QJsonDocument>

using namespace fleet;
using namespace fleet::test;

namespace {

using sim::Quirks;
using sim::Request;
using sim::SimulatedBmc;

int countWithSerial(const Hardware &hardware, PartKind kind) {
    return static_cast<int>(std::ranges::count_if(
        hardware.parts, [kind](const Part &part) { return part.kind == kind && !part.serial.isEmpty(); }));
}

class TestRedfish : public QObject {
    Q_OBJECT

private slots:
    void sendsNothingToACertificateThatIsNotTrusted() {
        RedfishBench bench(sim::kDell);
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
        RedfishBench bench(sim::kDell);
        auto bmc = bench.signIn();
        must(bmc->reader().readIdentity({}));
        bench.replaceCertificate(sim::TlsIdentity::make("impostor"));
        bench.takeRequests();
        QVERIFY(bmc->reader().readParts({}).failedWith(ErrorKind::CertificateChanged));
        QVERIFY(!bmc->writer().sendPower(PowerCommand::Restart, {}));
        bmc.reset();
        QCOMPARE(bench.takeRequests().size(), 0);
    }

    void aFailedLoginSaysWhetherItsPasswordMayHaveLeft() {
        RedfishBench bench(sim::kDell);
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
        RedfishBench elsewhere(sim::kDell);
        RedfishBench bench(sim::kDell);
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
                RedfishBench bench(sim::kDgx, Quirks{.expand = expand, .pageSize = pageSize});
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
        RedfishBench bench(sim::kDell, Quirks{.expand = Quirks::Expand::Ignored});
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
        RedfishBench bench(sim::kDell, Quirks{.expand = Quirks::Expand::Ignored});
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
        RedfishBench bench(sim::kDell, Quirks{.expand = Quirks::Expand::Ignored});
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
            RedfishBench bench(sim::kDell);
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
        RedfishBench bench(sim::kDell);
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
        RedfishBench bench(sim::kDell);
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
        RedfishBench bench(sim::kDell);
        bench.target.isReadOnly = true;
        const auto bmc = bench.signIn();
        QVERIFY(bmc->writer().sendPower(PowerCommand::Off, {}).failedWith(ErrorKind::Refused));
        QVERIFY(bmc->writer().setLocator(true, {}).failedWith(ErrorKind::Refused));
        for (const Request &request : bench.takeRequests()) {
            QCOMPARE(request.method, "GET");
        }
    }

    void aRefusedPasswordIsNotQuotedBack() {
        RedfishBench bench(sim::kDgx);
        const auto changed = bench.signIn()->writer().changePassword(Secret("Short-1"), {});
        VERIFY_HAS(changed.error().cause, "The value *** for");
    }

    void S15_theFirstSystemIsNotTheHost() {
        const QString systems = sim::kRoot + "/Systems";
        for (const bool isReversed : {false, true}) {
            RedfishBench bench(sim::kComputeTray);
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
        const auto conditions = [](RedfishBench &bench, bool isLit) {
            must(bench.signIn()->writer().setLocator(isLit, {}));
            QString sent;
            for (const Request &request : bench.takeRequests("PATCH")) {
                sent += request.headers.contains("if-match") ? "etag " : "none ";
            }
            return sent.trimmed();
        };
        RedfishBench needs(sim::kDgx, Quirks{.ifMatch = Quirks::IfMatch::Required});
        QCOMPARE(conditions(needs, true), "etag");

        RedfishBench refuses(sim::kSupermicro, Quirks{.ifMatch = Quirks::IfMatch::Refused});
        QCOMPARE(conditions(refuses, true), "etag none");
        QCOMPARE(conditions(refuses, false), "none"); // Remembered, on a new connection too.

        // Where the resource did change, the header stays.
        RedfishBench raced(sim::kDell);
        raced.intercept([hasRaced = false](const Request &request, SimulatedBmc &bmc) mutable {
            if (request.method == "PATCH" && !std::exchange(hasRaced, true)) {
                bmc.tree.merge(bmc.hostUri(), {{"AssetTag", "changed meanwhile"}});
            }
            return bmc.handle(request);
        });
        QCOMPARE(conditions(raced, true), "etag etag");
    }

    void S17_acceptedNotApplied() {
        RedfishBench bench(sim::kSupermicro);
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
        RedfishBench bench(sim::kDell, Quirks{.sessionLimit = 1});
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
