#include "app/sim/Systems.h"
#include "backends/files/Archive.h"
#include "tests/support/ServedHall.h"

using namespace fleet;
using namespace fleet::test;

namespace {

/// "RESULT: finding", by subject.
TextMap checksIn(const Ran &ran) {
    TextMap checks;
    for (const QJsonValue check : ran.json["checks"].toArray()) {
        checks.insert(check["subject"].toString(), check["result"].toString() + ": " + check["finding"].toString());
    }
    return checks;
}

QByteArray contentsOfBundle(const QString &path) {
    return must(unzipFile(path)).values().join('\n');
}

class TestDoctor : public QObject {
    Q_OBJECT

private slots:
    void passesASoundSiteWithoutTouchingItAndNamesWhatBreaks() {
        ServedHall hall({.servers = 2, .isHealthy = true});
        hall.ctl({"inventory", "import", hall.path("hall/inventory.csv"), "--running"});
        QCOMPARE(hall.ctl({"adopt", kAmiNode}).status, 0);
        hall.ctl({"run", "--until-idle"});
        const Ran sound = hall.ctl({"doctor"});
        QVERIFY2(sound.status == 0, qPrintable(sound.out));
        for (const QString &subject :
             QStringList{"Store", "site.yaml", "Rules", "Burn-in plans", "Slurm: slurm", "Metrics",
                         "credentials.factory.password", "BMC: " + kAmiNode, "SSH: " + kAmiNode}) {
            QVERIFY2(checksIn(sound).value(subject).startsWith(u"ok"), qPrintable(subject + sound.out));
        }
        QVERIFY(hall.effects().isEmpty());

        hall.simulator.systems().expireToken();
        hall.simulator.systems().killHost(kAmiNode);
        QFile::remove(hall.path("hall/factory-password"));
        save(hall.path("store/plans/own.yaml"), "extends: nothing\n");
        save(hall.path("store/hub.yaml"), "lisen: 1\n");
        const Ran broken = hall.ctl({"doctor"});
        QCOMPARE(broken.status, 1);
        for (const QString &subject : QStringList{"Slurm: slurm", "Burn-in plans", "credentials.factory.password",
                                                  "hub.yaml", "SSH: " + kAmiNode}) {
            QVERIFY2(checksIn(broken).value(subject).startsWith(u"failed"), qPrintable(subject + broken.out));
        }
        QCOMPARE(broken.json["checks"][0]["result"], "failed");
    }

    void aBundleHoldsNoSecret() {
        ServedHall hall({.servers = 2, .isHealthy = true});
        hall.importInventory();
        hall.simulator.with(kAmiNode, [](sim::Simulator::Node &node) {
            // A peer that says our password back where no adapter looks for it.

            node.bmc().tree.replaceSerial(node.bmc().tree.get(node.bmc().hostUri())[u"SerialNumber"].toString(),
                                          node.bmc().password());
        });
        hall.ctl({"enroll", kAmiNode});
        hall.ctl({"run", "--until-idle"});
        save(hall.path("store/site.yaml"), contentsOf(hall.path("hall/site.yaml")) +
                                               "firmware:\n- {name: d, component: driver, models: ['*'], version: '1', "
                                               "url: 'https://127.0.0.1/d.run?sig=SIGNED', "
                                               "command: 'sh x --key TYPED', sha256: '" +
                                               QByteArray(64, 'a') + "'}\n");
        QVERIFY(hall.ctl({"doctor", "--bundle", hall.path("support.zip")}).status <= 1);
        const QByteArray text = contentsOfBundle(hall.path("support.zip"));
        VERIFY_HAS(text, "the BMC reports [removed]");
        VERIFY_HAS(text, "d.run?[removed]");
        for (const QByteArray &secret :
             {hall.simulator.factoryPassword().toUtf8(), contentsOf(hall.path("hall/slurm-token")).trimmed(),
              contentsOf(hall.path("store/store.key")).trimmed(), QByteArray("SIGNED"), QByteArray("TYPED")}) {
            QVERIFY2(!text.contains(secret), secret.constData());
        }

        save(hall.path("store/site.yaml"), "credentials: [{name: a, user: b, password: hunter22}]\n");
        const Ran unreadable = hall.ctl({"doctor", "--bundle", hall.path("support.zip")});
        VERIFY_HAS(checksIn(unreadable).value("site.yaml"), "not a reference");
        QVERIFY(!contentsOfBundle(hall.path("support.zip")).contains("hunter22"));
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestDoctor)
#include "tst_doctor.moc"
