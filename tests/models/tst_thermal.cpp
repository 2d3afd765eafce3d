#include "models/sweep/Thermal.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

#include <cmath>

using namespace fleet;

namespace {

struct Moment {
    double celsius = 0;
    double watts = 690;
    int events = 0x4;
    int clockStep = 0;
};

Moment settled(int second) {
    return {70 - (40 * std::exp(-second / 120.0))};
}

Moment climbing(int second) {
    return {50 + (second / 150.0)};
}

/// Two GPUs, across midnight. The first settles; the second does as `curve` says.
QByteArray samples(const std::function<Moment(int)> &curve, int seconds = 3600, int interval = 10) {
    const QDateTime start(QDate(2026, 12, 31), QTime(23, 30, 0, 123), Qt::UTC);
    QByteArray text;
    for (int second = 0; second <= seconds; second += interval) {
        const Moment other = curve(second);
        const QByteArray time = start.addSecs(second + other.clockStep).toString("yyyy/MM/dd HH:mm:ss.zzz").toLatin1();
        for (const int gpu : {0, 1}) {
            const Moment moment = gpu == 0 ? settled(second) : other;
            text += time + QString::asprintf(", %d, %d, 1755, %.2f, 0x%016X\n", gpu, qRound(moment.celsius),
                                             moment.watts, moment.events)
                               .toLatin1();
        }
    }
    return text;
}

Judgement judge(const QByteArray &text, const ThermalLimits &limits = {}) {
    return judgeThermal(text, limits, 1h, 2);
}

QByteArray throttled(int events) {
    return samples([events](int second) { return Moment{70, 690, second >= 1200 && second < 1500 ? events : 0x4}; });
}

class TestThermal : public QObject {
    Q_OBJECT

private slots:
    void passesGpusThatSettle() {
        const Judgement judgement = judge(samples(settled));
        QCOMPARE(judgement.verdict(), TestVerdict::Pass);
        const QList<Sample> wanted{
            {"steady_temp_c", "GPU 1", 70}, {"steady_clock_mhz", "GPU 1", 1755}, {"steady_power_watts", "GPU 1", 690}};
        QCOMPARE(judgement.samples.mid(3), wanted);
    }

    void findsTheGpuAtFault_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("software thermal")
            << throttled(0x24) << "(software thermal slowdown) 20 min into the test, and for 5 min";
        QTest::newRow("hardware") << throttled(0x8) << "(hardware slowdown)";
        QTest::newRow("hardware thermal") << throttled(0x48) << "hardware thermal";
        QTest::newRow("power brake") << throttled(0x88) << "power brake";
        QTest::newRow("climbing") << samples(climbing) << "equilibrium";
        QTest::newRow("climbing, then cooling after the load")
            << samples([](int second) { return second < 3000 ? climbing(second) : Moment{40, 80, 0}; })
            << "equilibrium";
        QTest::newRow("lost") << samples(settled) +
                                     "Unable to determine the device handle for GPU1: 0000:3B:00.0: Unknown Error\n"
                              << "lost";
        QTest::newRow("lost, in a row")
            << samples(settled) +
                   "2027/01/01 00:30:10.123, 1, [GPU is lost], [GPU is lost], [GPU is lost], [GPU is lost]\n"
            << "lost";
    }
    void findsTheGpuAtFault() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        const QList<TestFinding> findings = judge(text).findings;
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings.first().verdict, TestVerdict::Fail);
        QCOMPARE(findings.first().part, "GPU 1");
        VERIFY_HAS(findings.first().text, words);
    }

    void keepsToItsLimits() {
        QCOMPARE(judge(samples(settled), {3, 70}).verdict(), TestVerdict::Pass);
        QCOMPARE(judge(samples(settled), {3, 69}).verdict(), TestVerdict::Fail);
        QCOMPARE(judge(samples(climbing), {10, {}}).verdict(), TestVerdict::Pass);
        QCOMPARE(judge(throttled(0x117)).verdict(), TestVerdict::Pass);
    }

    void findsTooLittleIncomplete() {
        for (const QByteArray &text :
             {QByteArray(), QByteArray("sh: 1: nvidia-smi: not found\n"), samples(settled, 1800),
              samples(settled, 3600, 1200), samples([](int) { return Moment{30, 70, 0x1}; })}) {
            QCOMPARE(judge(text).verdict(), TestVerdict::Incomplete);
        }
        QCOMPARE(judgeThermal(samples(settled), {}, 1h, 3).verdict(), TestVerdict::Incomplete);
    }

    void readsPastBlanksAndErrors() {
        const auto readings =
            readGpuReadings("2026/12/25 14:22:37.123, 0, 61, [N/A], [Not Supported], 0x0000000000000004\n"
                            "something else\n2026/12/25 14:22:42.623, 0, N/A, 1755, 300.5, [N/A]\r\n"
                            "2026/12/25 14:22:47.123, 0, 6")[0];
        QCOMPARE(readings.size(), 2);
        QVERIFY(readings[0].celsius == 61 && !readings[0].clockMhz && !readings[0].watts &&
                readings[0].clockEvents == 4);
        QVERIFY(!readings[1].celsius && readings[1].watts == 300.5);
        QCOMPARE(qRound(readings[1].seconds * 10), 55);
        QCOMPARE(judge(samples(settled).replace("0x0000000000000004", "[N/A]")).verdict(), TestVerdict::Warn);
    }

    void ridesOutAStepOfTheClock() {
        for (const int step : {-3600, 3600}) {
            const auto stepping = [step](int second) { return Moment{70, 690, 0x4, second > 900 ? step : 0}; };
            QCOMPARE(qRound(readGpuReadings(samples(stepping))[1].last().seconds), 3600);
            QCOMPARE(judge(samples(stepping)).verdict(), TestVerdict::Pass);
            QCOMPARE(judge(samples(stepping, 1800)).verdict(), TestVerdict::Incomplete);
        }
    }

    void tellsNoiseFromARise() {
        for (quint32 seed = 1; seed <= 60; ++seed) {
            QRandomGenerator random(seed);
            const auto noisy = [&random](Moment (*curve)(int)) {
                return [&random, curve](int second) {
                    const int spike = random.bounded(40) == 0 ? 12 : 0;
                    return Moment{curve(second).celsius + random.bounded(-3, 4) + spike};
                };
            };
            const int interval = seed % 2 == 0 ? 10 : 30;
            QVERIFY2(judge(samples(noisy(settled), 3600, interval)).verdict() == TestVerdict::Pass,
                     qPrintable(QString::number(seed)));
            QVERIFY2(judge(samples(noisy(climbing))).verdict() == TestVerdict::Fail, qPrintable(QString::number(seed)));
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestThermal)
#include "tst_thermal.moc"
