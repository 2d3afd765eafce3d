#include "app/common/Process.h"
#include "tests/faults/world/World.h"

using namespace fleet;
using namespace fleet::test;

namespace {

class TestSimulation : public QObject {
    Q_OBJECT

private slots:
    void everyPromiseHoldsWhateverBefallsTheEngine() {
        const auto [seeds, faults, seen] = playSeeds<World>(200);
        qInfo() << seen;
        for (const QString &fault : faults) {
            qWarning("%s", qPrintable(fault));
        }
        QVERIFY2(faults.isEmpty(), "See one again with FLEET_FIRST_SEED=N FLEET_SEEDS=1 FLEET_STORY=1.");
        for (const char *event :
             {"crash", "lost reply", "late write", "ignored write", "clock jump", "late message", "power", "reboot",
              "flash", "password", "erase", "eviction", "permit", "full budget", "first handover", "later handover"}) {
            QVERIFY2(seen.value(event) >= seeds / 20, event);
        }
    }

    /// In each, a new password takes effect late while requests go unanswered.
    void seedsThatOnceLockedUsOut() {
        for (const quint32 seed : {443, 643, 782, 1238, 1756, 2444, 8758, 8771, 9553}) {
            QCOMPARE(World(seed).play(), QString());
        }
    }

    void theSeedInWhichAClockJumpOnceRepeatedAReboot() { QCOMPARE(World(4472).play(), QString()); }

    void aSeedTellsTheSameStoryTwice() {
        World first(7);
        World second(7);
        QCOMPARE(first.play(), second.play());
        QCOMPARE(first.seen, second.seen);
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSimulation)
#include "tst_simulation.moc"
