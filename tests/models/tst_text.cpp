#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/fleet/Device.h"
#include "models/fleet/Identifiers.h"
#include "models/workflows/BmcAccess.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

using namespace fleet;
using namespace fleet::test;

namespace {

class TestText : public QObject {
    Q_OBJECT

private slots:
    void ordersNaturally() {
        const QStringList ordered{"1.9", "1.10", "gpu-2", "GPU-10", "gpu-10a", "gpu-99999999999999999999999"};
        for (int index = 1; index < ordered.size(); ++index) {
            QVERIFY2(compareNaturally(ordered[index - 1], ordered[index]) < 0, qPrintable(ordered[index]));
            QVERIFY(compareNaturally(ordered[index], ordered[index - 1]) > 0);
        }
        QCOMPARE(compareNaturally(u"1.02", u"1.2"), 0);
    }

    void matchesWildcards() {
        QVERIFY(matchesWildcard(u"DGX H100", u"dgx*100"));
        QVERIFY(matchesWildcard(u"abc", u"*"));
        QVERIFY(!matchesWildcard(u"aba", u"ab*ba"));
        QVERIFY(!matchesWildcard(u"abc", u"ab"));
    }

    void readsDurations() {
        QCOMPARE(must(parseDuration("30m")), Duration(30min));
        QCOMPARE(must(parseDuration("1.5h")), Duration(90min));
        QCOMPARE(durationText(must(parseDuration("48h"))), "2d");
        for (const char *wrong : {"30", "-1s", "m", "1w", "999999999999d"}) {
            QVERIFY2(!parseDuration(wrong), wrong);
        }
    }

    void readsAnyMacSpelling() {
        for (const char *spelling : {"0A:1B:02:3C:4D:5E", "0a-1b-02-3c-4d-5e", "0a1b.023c.4d5e", "0A1B023C4D5E",
                                     " 0a 1b 02 3c 4d 5e ", "a:1b:2:3c:4d:5e", "0a1b02-3c4d5e"}) {
            QCOMPARE(normalMac(QString(spelling)).value_or(spelling), "0a:1b:02:3c:4d:5e");
        }
        for (const char *wrong : {"", "00:00:00:00:00:00", "0a:1b:02:3c:4d", "0a:1b:02:3c:4d:5g"}) {
            QVERIFY2(!normalMac(QString(wrong)), wrong);
        }
    }

    void tellsPlaceholderSerials() {
        for (const char *placeholder :
             {"", "N/A", "To Be Filled By O.E.M.", "0000000", "-", "Default string", "CPLDSerialNumber"}) {
            QVERIFY2(!isRealSerial(placeholder), placeholder);
        }
        QVERIFY(isRealSerial("007E10"));
    }

    void normalisesBmcAddresses() {
        QCOMPARE(must(normalBmcAddress("192.0.2.7/24")), "https://192.0.2.7");
        QCOMPARE(must(normalBmcAddress("2001:DB8::7/64")), "https://[2001:db8::7]");
        QCOMPARE(must(normalBmcAddress("HTTPS://Bmc.Example:8443/redfish/v1/")), "https://bmc.example:8443");
        QVERIFY(!normalBmcAddress("ftp://bmc.example"));
        const auto withPassword = normalBmcAddress("https://root:hunter2@bmc.example");
        QVERIFY(!withPassword && !withPassword.error().text().contains("hunter2"));
    }

    void anyTextSurvivesTheStoredForm() {
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            const QStringList pieces{"\"", "\\", "\n", "\t", "\x01", "é", "😀", "a", "{", ",", "]", "%1", " "};
            Device device{.id = "id", .place = {.position = random.bounded(200) / 2.0}};
            for (int count = random.bounded(12); count > 0; --count) {
                device.name += pieces[random.bounded(pieces.size())];
            }
            device.customFields.insert(device.name, device.name + u',');
            device.holds.append({HoldKind::Permit, device.name, {}, Instant(Duration(random.generate()))});
            QVERIFY2(json::decodeBytes<Device>(json::encode(device)) == device,
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void generatesPasswordsWithinPolicy() {
        QSet<QString> seen;
        for (const PasswordPolicy policy : {PasswordPolicy{13, 20}, {8, 16}, {24, 64}, {0, 0}}) {
            for (int count = 0; count < 50; ++count) {
                const QString password = generatePassword(policy).reveal();
                QVERIFY(password.size() >= std::max(policy.minLength, 16) &&
                        password.size() <= (policy.maxLength > 0 ? policy.maxLength : 20));
                for (const char *needed : {"[A-Z]", "[a-z]", "[0-9]", "[-_]"}) {
                    QVERIFY(password.contains(QRegularExpression(needed)));
                }
                seen.insert(password);
            }
        }
        QCOMPARE(seen.size(), 200);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestText)
#include "tst_text.moc"
