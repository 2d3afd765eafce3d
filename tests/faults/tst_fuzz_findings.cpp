#include "app/common/Process.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Testing.h"

using namespace fleet;
using namespace fleet::test;

namespace {

class TestFuzzFindings : public QObject {
    Q_OBJECT

private slots:
    /// Or the fuzzer would never get past the door.
    void eachTargetUnderstandsItsSamples() {
        for (const fuzz::Target *target : fuzz::targets()) {
            const QByteArrayList samples = target->samples();
            QVERIFY2(samples.size() >= 2, target->name);
            for (const QByteArray &sample : samples) {
                QVERIFY2(target->read(sample), qPrintable(QString("%1: %2").arg(target->name, sample.left(200))));
            }
            QVERIFY2(!target->read("\"\x01:("), target->name);
        }
    }

    /// Each of these once crashed, hung or broke a property of its target. Overflows show under UBSan.
    void whatTheFuzzerFoundIsHarmless() {
        int found = 0;
        for (const fuzz::Target *target : fuzz::targets()) {
            for (const QFileInfo &file :
                 QDir(QString(FLEET_SOURCE_DIR "/tests/fuzz/findings/") + target->name).entryInfoList(QDir::Files)) {
                qInfo("%s", qPrintable(file.fileName()));
                target->read(contentsOf(file.filePath()));
                ++found;
            }
        }
        QVERIFY(found > 0);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestFuzzFindings)
#include "tst_fuzz_findings.moc"
