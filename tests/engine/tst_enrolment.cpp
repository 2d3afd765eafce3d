#include "models/operations/Credentials.h"
#include "models/operations/DeviceDetails.h"
#include "models/workflows/BmcAccess.h"
#include "tests/support/Rig.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

using namespace fleet;
using namespace fleet::test;

namespace {

const sim::HallOptions kEveryStyle{.servers = 21, .isHealthy = true};
const QString kTrayNode = "tray-a02-01";

QString passwordOn(Rig &rig, const QString &node) {
    QString password;
    rig.withBmc(node, [&password](sim::SimulatedBmc &bmc) { password = bmc.password(); });
    return password;
}

QString storedPassword(Rig &rig, const QString &node) {
    return must(rig.workspace().secrets().get(bmcPasswordName(rig.device(node).id))).reveal();
}

void addStyles() {
    QTest::addColumn<QString>("node");
    for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode, kTrayNode}) {
        QTest::newRow(qPrintable(node)) << node;
    }
}

class TestEnrolment : public QObject {
    Q_OBJECT

private slots:
    void enrolsEveryStyle_data() { addStyles(); }
    void enrolsEveryStyle() {
        QFETCH(const QString, node);
        Rig rig(kEveryStyle);
        rig.needReboot(node);
        const Action action = rig.perform(ActionKind::Enrol, node);
        QVERIFY2(action.status == ActionStatus::Done, qPrintable(action.cause));
        const Device device = rig.device(node);
        QCOMPARE(device.lifecycle, Lifecycle::Validating);
        QCOMPARE(device.bmc.pin, rig.simulator().fingerprintOf(node));
        QCOMPARE(
            rig.effects(),
            (Effects{
                {node,
                 {{"password-change", 1}, {"host-name", 1}, {"ntp", 1}, {"bios-settings", 1}, {"power-cycle", 1}}}}));
        QCOMPARE(storedPassword(rig, node), passwordOn(rig, node));
        QCOMPARE(rig.openSessions(node), 0);

        const Hardware hardware = must(DeviceDetails::load(rig.workspace().services().store, device.id)).hardware;
        QCOMPARE(hardware.gpuCount, node == kTrayNode ? 4 : 8);
        for (const Part &part : hardware.parts) {
            QVERIFY(!part.serial.isEmpty());
        }
        for (const QFileInfo &file : QDir(rig.workspace().folder()).entryInfoList(QDir::Files)) {
            for (const QString &password : {passwordOn(rig, node), rig.simulator().factoryPassword()}) {
                QVERIFY2(!contentsOf(file.filePath()).contains(password.toUtf8()), qPrintable(file.fileName()));
            }
        }
        QCOMPARE(must(rig.workspace().services().store.verify()).problem, "");
    }

    void rebootsOnlyIfNeeded() {
        Rig rig;
        rig.editSettings([](Settings &settings) {
            settings.profiles[0].bios = settings.profiles[1].bios = {{"QuietBoot", "true"}};
        });
        rig.needReboot(kAmiNode);
        rig.withBmc(kSupermicroNode,
                    [](sim::SimulatedBmc &bmc) { bmc.tree.merge(bmc.hostUri(), {{"PowerState", "Off"}}); });
        for (const QString &node : {kAmiNode, kSupermicroNode}) {
            QCOMPARE(rig.perform(ActionKind::Enrol, node).status, ActionStatus::Done);
            QCOMPARE(rig.count(node, "power-cycle") + rig.count(node, "bios-settings"), 0);
        }
        QCOMPARE(rig.count(kSupermicroNode, "power-on"), 1);
    }

    void aFaultStopsItsNodeWithAFindingAndTheRestGoOn() {
        Rig rig({.servers = 10});
        for (const sim::Unit &unit : rig.simulator().hall().units) {
            if (unit.isServer()) {
                rig.submit(ActionKind::Enrol, unit.name);
            }
        }
        rig.run();
        const QMap<sim::Fault, QString> findings{{sim::Fault::MissingGpu, "7 of 8 GPUs; slot 4 is empty"},
                                                 {sim::Fault::WrongSerial, "Wrong serial"},
                                                 {sim::Fault::OldFirmware, "older than the baseline"},
                                                 {sim::Fault::DeadBmc, "does not answer"}};
        int stopped = 0;
        for (const sim::Unit &unit : rig.simulator().hall().units) {
            const Device device = rig.device(unit.name);
            if (findings.contains(unit.fault)) {
                ++stopped;
                QCOMPARE(device.lifecycle, Lifecycle::Repair);
                QCOMPARE(device.findings.size(), 1);
                VERIFY_HAS(device.findings.front().text, findings[unit.fault]);
                QCOMPARE(rig.effects().contains(unit.name),
                         unit.fault == sim::Fault::MissingGpu || unit.fault == sim::Fault::OldFirmware);
            } else if (unit.isServer()) {
                QCOMPARE(device.lifecycle, Lifecycle::Validating);
            }
        }
        QCOMPARE(stopped, 4);
    }

    void aRetryRepeatsNothingThatWasDone() {
        Rig rig;
        rig.needReboot(kIdracNode);
        rig.editSettings([](Settings &settings) { settings.profiles[2].gpus = 9; });
        QCOMPARE(rig.perform(ActionKind::Enrol, kIdracNode).status, ActionStatus::Failed);
        const Effects before = rig.effects();
        rig.editSettings([](Settings &settings) { settings.profiles[2].gpus = 8; });
        QCOMPARE(rig.perform(ActionKind::Enrol, kIdracNode).status, ActionStatus::Done);
        QCOMPARE(rig.effects(), before);
        QVERIFY(rig.device(kIdracNode).findings.isEmpty());
    }

    void aCrashAtAnyWriteLosesNothingAndRepeatsNothing_data() { addStyles(); }
    void aCrashAtAnyWriteLosesNothingAndRepeatsNothing() {
        QFETCH(const QString, node);
        int writes = 0;
        for (bool hasCrashed = true; hasCrashed; ++writes) {
            Rig rig(node == kTrayNode ? kEveryStyle : sim::HallOptions{.servers = 3, .isHealthy = true});
            rig.needReboot(node);
            const QString id = rig.submit(ActionKind::Enrol, node);
            rig.fuse.blowAfter(writes);
            hasCrashed = !rig.run();
            rig.restart();
            rig.fuse.mend();
            rig.run();
            const QByteArray when = "after " + QByteArray::number(writes) + " writes: " + rig.action(id).cause.toUtf8();
            QVERIFY2(rig.action(id).status == ActionStatus::Done, when);
            QVERIFY2(rig.count(node, "power-cycle") == 1 && rig.count(node, "password-change") == 1 &&
                         rig.count(node, "lockout") == 0,
                     when);
            QVERIFY2(storedPassword(rig, node) == passwordOn(rig, node), when);
        }
        QVERIFY(writes > 15);
    }

    void crashingAgainAndAgainInAPasswordChangeLocksNothing() {
        for (quint32 seed = 0; seed < 8; ++seed) {
            QRandomGenerator random(seed);
            Rig rig;
            const QString id = rig.submit(ActionKind::Enrol, kSupermicroNode);
            const QString pendingName = pendingPasswordName(rig.device(kSupermicroNode).id);
            rig.run([&] { return !must(rig.workspace().secrets().get(pendingName)).isEmpty(); });
            for (int crash = 0; crash < 12; ++crash) {
                rig.restart();
                rig.fuse.blowAfter(random.bounded(1, 8));
                rig.run();
            }
            rig.restart();
            rig.fuse.mend();
            rig.run();
            const QByteArray why = "seed " + QByteArray::number(seed) + ": " + rig.action(id).cause.toUtf8();
            QVERIFY2(rig.action(id).status == ActionStatus::Done && rig.count(kSupermicroNode, "lockout") == 0, why);
            QVERIFY2(storedPassword(rig, kSupermicroNode) == passwordOn(rig, kSupermicroNode), why);
        }
    }

    void aPasswordThatTakesEffectBetweenTwoLoginsLocksNothing() {
        Rig rig({.servers = 1, .isHealthy = true});
        std::optional<sim::Request> change;
        rig.intercept(kAmiNode, [&change, isPast = false](const sim::Request &request, sim::SimulatedBmc &bmc) mutable {
            if (request.method == "PATCH" && request.body.contains("Password") && !std::exchange(isPast, true)) {
                change = request;
                return sim::Response{204};
            }
            if (change && request.method == "DELETE") { // The change will need its session.
                return sim::Response{204};
            }
            const sim::Response response = bmc.handle(request);
            if (change && response.status == 401) {
                bmc.handle(*std::exchange(change, std::nullopt));
            }
            return response;
        });
        QCOMPARE(rig.perform(ActionKind::Enrol, kAmiNode).status, ActionStatus::Failed);
        QCOMPARE(rig.perform(ActionKind::Enrol, kAmiNode).status, ActionStatus::Done);
        QCOMPARE(rig.count(kAmiNode, "password-change"), 1);
    }

    void aChangeThatIsNeverAnsweredCannotUndoALaterOne() {
        Rig rig({.servers = 1, .isHealthy = true});
        QCOMPARE(rig.perform(ActionKind::Enrol, kAmiNode).status, ActionStatus::Done);
        QSet<QByteArray> changes;
        bool isLosing = true;
        rig.intercept(kAmiNode, [&](const sim::Request &request, sim::SimulatedBmc &bmc) {
            if (request.method != "PATCH" || !request.body.contains("Password")) {
                return bmc.handle(request);
            }
            changes.insert(request.body);
            sim::Response response = isLosing ? sim::Response{204} : bmc.handle(request);
            response.isLost = isLosing;
            return response;
        });
        QCOMPARE(rig.perform(ActionKind::RotatePassword, kAmiNode).status, ActionStatus::Failed);
        isLosing = false;
        QCOMPARE(rig.perform(ActionKind::RotatePassword, kAmiNode).status, ActionStatus::Done);
        QCOMPARE(changes.size(), 1); // So the first changes nothing, whenever it takes effect.
        QCOMPARE(storedPassword(rig, kAmiNode), passwordOn(rig, kAmiNode));
        QCOMPARE(must(rig.workspace().secrets().names()).filter("/pending"), QStringList());
    }

    void aPasswordThatIsAcceptedAndThenRefusedIsGivenUp() {
        Rig rig({.servers = 1, .isHealthy = true});
        QCOMPARE(rig.perform(ActionKind::Enrol, kAmiNode).status, ActionStatus::Done);
        // It puts the first in its history of passwords, and does not apply it.
        rig.intercept(kAmiNode, [first = QByteArray()](const sim::Request &request, sim::SimulatedBmc &bmc) mutable {
            const bool isChange = request.method == "PATCH" && request.body.contains("Password");
            if (isChange && first.isEmpty()) {
                first = request.body;
                return sim::Response{204};
            }
            return isChange && request.body == first ? sim::Response{400} : bmc.handle(request);
        });
        for (const auto status : {ActionStatus::Failed, ActionStatus::Failed, ActionStatus::Done}) {
            QCOMPARE(rig.perform(ActionKind::RotatePassword, kAmiNode).status, status);
        }
        QCOMPARE(storedPassword(rig, kAmiNode), passwordOn(rig, kAmiNode));
        QCOMPARE(rig.count(kAmiNode, "lockout"), 0);
    }

    void lostRepliesAreReadBack() {
        Rig rig;
        for (const QString &node : {kAmiNode, kSupermicroNode, kIdracNode}) {
            rig.needReboot(node);
            rig.intercept(node, [](const sim::Request &request, sim::SimulatedBmc &bmc) {
                sim::Response response = bmc.handle(request);
                response.isLost = response.status < 300 && (request.method == "PATCH" || isReset(request));
                return response;
            });
            const Action action = rig.perform(ActionKind::Enrol, node);
            QVERIFY2(action.status == ActionStatus::Done, qPrintable(action.cause));
            for (const int times : rig.effects().value(node)) {
                QCOMPARE(times, 1);
            }
        }
    }

    void aWrongPasswordIsTriedOnce() {
        Rig rig;
        must(correctBmcPassword(rig.workspace().services(), rig.device(kAmiNode).id, Secret("wrong")));
        std::atomic<int> logins = 0;
        rig.intercept(kAmiNode, [&logins](const sim::Request &request, sim::SimulatedBmc &bmc) {
            logins += static_cast<int>(request.method == "POST");
            return bmc.handle(request);
        });
        VERIFY_HAS(rig.perform(ActionKind::Enrol, kAmiNode).cause, "refused the password");
        QCOMPARE(logins.load(), 1);
    }

    void retryingAWrongPasswordLocksNothing() {
        Rig rig;
        const auto enrol = [&rig] { return rig.perform(ActionKind::Enrol, kAmiNode); };
        const auto give = [&rig](const QString &password) {
            must(correctBmcPassword(rig.workspace().services(), rig.device(kAmiNode).id, Secret(password)));
        };
        give("wrong");
        std::atomic<int> logins = 0;
        std::atomic<bool> isForgetful = true; // As a BMC is, once it has been left alone.
        rig.intercept(kAmiNode, [&](const sim::Request &request, sim::SimulatedBmc &bmc) {
            logins += static_cast<int>(request.method == "POST");
            return request.method == "POST" && isForgetful ? sim::Response{401} : bmc.handle(request);
        });
        for (const int expected : {2, 4}) {
            VERIFY_HAS(enrol().cause, "refused the password");
            VERIFY_HAS(enrol().cause, "refused the password");
            VERIFY_HAS(enrol().cause, "could lock the account");
            QCOMPARE(logins.load(), expected);
            rig.clock.advance(expected == 2 ? 30min : 1min);
            isForgetful = false;
        }
        give(passwordOn(rig, kAmiNode));
        QCOMPARE(enrol().status, ActionStatus::Done);
        QCOMPARE(rig.count(kAmiNode, "lockout"), 0);
    }

    void aMissingCredentialIsNotTheMachinesFault() {
        Rig rig;
        rig.editSettings([](Settings &settings) { settings.credentials.clear(); });
        VERIFY_HAS(rig.perform(ActionKind::Enrol, kAmiNode).cause, "No BMC credential");
        QCOMPARE(rig.device(kAmiNode).lifecycle, Lifecycle::Planned);
    }

    void S18_aFullBmcIsRetriedSlowly() {
        Rig rig;
        const Instant freeAt = rig.clock.now() + 10min;
        std::atomic<int> refusals = 0;
        rig.intercept(kIdracNode, [&](const sim::Request &request, sim::SimulatedBmc &bmc) {
            if (request.method != "POST" || rig.clock.now() >= freeAt) {
                return bmc.handle(request);
            }
            ++refusals;
            return sim::errorResponse(503, "RAC0218", "The maximum number of user sessions is reached.");
        });
        QCOMPARE(rig.perform(ActionKind::Enrol, kIdracNode).status, ActionStatus::Done);
        QVERIFY(refusals > 3 && refusals < 15);
    }

    void swappedAddressesLoseNoPassword() {
        // These BMCs demand a new password before they show a serial.
        Rig rig(kEveryStyle);
        const Device one = rig.device(kTrayNode);
        const Device two = rig.device("tray-a02-02");
        const auto plan = [&](const Device &first, const Device &second) {
            rig.importCsv(QString("name,bmc_address\n%1,%2\n%3,%4\n")
                              .arg(one.name, first.bmc.address, two.name, second.bmc.address)
                              .toUtf8());
        };
        plan(two, one);
        for (int tries = 0; tries < 2; ++tries) {
            VERIFY_HAS(rig.perform(ActionKind::Enrol, one.name).cause, "Wrong serial");
        }
        QCOMPARE(rig.perform(ActionKind::Enrol, two.name).status, ActionStatus::Failed);
        plan(one, two);
        for (const Device &device : {one, two}) {
            const Action action = rig.perform(ActionKind::Enrol, device.name);
            QVERIFY2(action.status == ActionStatus::Done, qPrintable(action.cause));
            QCOMPARE(storedPassword(rig, device.name), passwordOn(rig, device.name));
        }
    }

    void anUnknownCertificateWaitsForAPersonAndAChangedOneStopsWork() {
        Rig rig;
        rig.editSettings([](Settings &settings) { settings.bmc.trust = TrustMode::Confirm; });
        std::atomic<int> requests = 0;
        rig.intercept(kAmiNode, [&requests](const sim::Request &request, sim::SimulatedBmc &bmc) {
            ++requests;
            return bmc.handle(request);
        });
        const Action waiting = rig.perform(ActionKind::Enrol, kAmiNode);
        QVERIFY(waiting.awaitsApproval());
        VERIFY_HAS(waiting.cause, rig.simulator().fingerprintOf(kAmiNode));
        QCOMPARE(requests.load(), 0);
        rig.decide(ActionKind::Approve, waiting.id, "ann");
        QCOMPARE(rig.action(waiting.id).status, ActionStatus::Done);

        rig.simulator().with(
            kAmiNode, [](sim::Simulator::Node &node) { node.endpoint->identity = sim::TlsIdentity::make("replaced"); });
        requests = 0;
        VERIFY_HAS(rig.perform(ActionKind::Refresh, kAmiNode).cause, "certificate has changed");
        QCOMPARE(requests.load(), 0);
        QCOMPARE(rig.perform(ActionKind::TrustCertificate, kAmiNode, QString(64, u'a')).status, ActionStatus::Refused);
        rig.perform(ActionKind::TrustCertificate, kAmiNode, rig.simulator().fingerprintOf(kAmiNode));
        QCOMPARE(rig.perform(ActionKind::Refresh, kAmiNode).status, ActionStatus::Done);
        QVERIFY(rig.device(kAmiNode).findings.isEmpty());
    }

    void cancellingStopsBeforeTheReboot() {
        Rig rig;
        rig.needReboot(kAmiNode);
        const QString id = rig.submit(ActionKind::Enrol, kAmiNode);
        rig.run([&rig] { return rig.count(kAmiNode, "bios-settings") > 0; });
        rig.decide(ActionKind::Cancel, id, "ann");
        QCOMPARE(rig.action(id).status, ActionStatus::Cancelled);
        QCOMPARE(rig.device(kAmiNode).lifecycle, Lifecycle::Planned);
        QCOMPARE(rig.count(kAmiNode, "power-cycle"), 0);
        QCOMPARE(rig.openSessions(kAmiNode), 0);
        QCOMPARE(rig.perform(ActionKind::Enrol, kAmiNode).status, ActionStatus::Done);
    }

    void goingReadOnlyStopsARunBeforeItsNextWrite() {
        Rig rig;
        const QString id = rig.submit(ActionKind::Enrol, kAmiNode);
        rig.run([&rig] { return rig.count(kAmiNode, "password-change") > 0; });
        rig.editSettings([](Settings &settings) { settings.isReadOnly = true; });
        rig.run();
        QCOMPARE(rig.action(id).guard, Guard::ReadOnly);
        QCOMPARE(rig.effects().value(kAmiNode).size(), 1);
    }

    void automaticEnrolmentTakesABmcWhenItAnswersAndOnlyOnce() {
        Rig rig;
        const auto setDead = [&rig](bool isDead) {
            rig.simulator().with(kAmiNode, [isDead](sim::Simulator::Node &node) { node.endpoint->isDead = isDead; });
        };
        const auto runLater = [&rig] {
            for (int round = 0; round < 2; ++round) {
                rig.clock.advance(1min);
                rig.run();
            }
        };
        setDead(true);
        rig.editSettings([](Settings &settings) {
            settings.enrol = EnrolMode::Automatic;
            settings.profiles[1].gpus = 9;
        });
        rig.run();
        QCOMPARE(rig.device(kIdracNode).lifecycle, Lifecycle::Validating);
        QCOMPARE(rig.device(kAmiNode).lifecycle, Lifecycle::Planned);
        setDead(false);
        runLater();
        QCOMPARE(rig.device(kAmiNode).lifecycle, Lifecycle::Validating);
        const int actions = rig.fleet().actions().size();
        runLater();
        QCOMPARE(rig.fleet().actions().size(), actions);
    }

    void adoptionChangesNothing() {
        Rig rig({.servers = 3, .isHealthy = true}, true);
        rig.editSettings([](Settings &settings) {
            settings.isReadOnly = true;
            settings.profiles[0].firmware["bmc"] = "99";
        });
        QCOMPARE(rig.perform(ActionKind::Adopt, kAmiNode).status, ActionStatus::Done);
        const Device device = rig.device(kAmiNode);
        QCOMPARE(device.lifecycle, Lifecycle::Available);
        QCOMPARE(device.observed.gpuCount, 8);
        VERIFY_HAS(device.findings.value(0).text, "older than");
        rig.editSettings([](Settings &settings) { settings.isReadOnly = false; });
        VERIFY_HAS(rig.perform(ActionKind::Enrol, kIdracNode).remedy, "Adopt it instead");
        QCOMPARE(rig.effects(), Effects());
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestEnrolment)
#include "tst_enrolment.moc"
