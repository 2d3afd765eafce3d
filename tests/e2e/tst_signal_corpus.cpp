#include "app/sim/Simulator.h"
#include "models/telemetry/PageReader.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/Signals.h"

#include <QDir>

using namespace fleet;
using namespace fleet::test;

namespace {

/// What is watched, read from other people's exporters and BMCs.
class TestSignalCorpus : public QObject {
    Q_OBJECT

    static QJsonObject expectedOf(const QString &folder, const QString &name) {
        return QJsonDocument::fromJson(contentsOf(corpusFolder() + u'/' + folder + "/expected.json"))
            .object()
            .value(u"files")[name]
            .toObject();
    }
    static void addFiles(const QString &folder, const QString &pattern) {
        QTest::addColumn<QString>("name");
        for (const QString &name : QDir(corpusFolder() + u'/' + folder).entryList({pattern})) {
            if (name != u"expected.json") {
                QTest::newRow(qPrintable(name)) << name;
            }
        }
    }

private slots:
    void initTestCase() { requireCorpus(); }

    void readsEveryExporterCapture_data() { addFiles("diagnostics/dcgm-exporter", "*.prom"); }
    void readsEveryExporterCapture() {
        QFETCH(const QString, name);
        PageReader reader(SignalSource::GpuExporter);
        reader.feed(contentsOf(corpusFolder() + "/diagnostics/dcgm-exporter/" + name));
        const SignalReport report = reader.finish({});
        const QJsonValue figures = expectedOf("diagnostics", "dcgm-exporter/" + name).value(u"figures");
        QCOMPARE(report.failure, "");
        QCOMPARE(report.parts.size(), figures[u"gpu_count"].toInt(-1));
        std::optional<double> hottest;
        for (const Measure &measure : report.measures) {
            QVERIFY(measure.metric == Metric::GpuEnergy || measure.value < 2e9);
            hottest =
                measure.metric == Metric::GpuTemperature ? std::max(hottest, std::optional(measure.value)) : hottest;
        }
        QCOMPARE(hottest.value_or(-1), figures[u"max_gpu_temp_c"].toDouble(-1));
    }

    void readsTheVitalsOfEveryBmcCapture_data() { addFiles("redfish", "*.json"); }
    void readsTheVitalsOfEveryBmcCapture() {
        QFETCH(const QString, name);
        const QTemporaryDir folder;
        sim::Simulator simulator({.folder = folder.path()});
        must(simulator.serveCapture(corpusFolder() + "/redfish/" + name));
        const QString node = simulator.hall().units.first().name;
        RedfishConnector connector(systemClock(), nullptr);
        const auto bmc = connector.connect({simulator.addressOf(node), simulator.fingerprintOf(node)});
        must(bmc->login({sim::kFactoryUser, Secret(simulator.factoryPassword())}, {}));
        const SignalReport report = must(bmc->reader().readVitals({}));
        const QStringList readings = readingsOf(report);
        QVERIFY(report.parts.size() <= SignalReport::kMaxParts);
        QCOMPARE(readings.filter("leak=1"), name == u"nvidia-gb200-nvl.json"
                                                ? QStringList{"Chassis 0 LeakDetector 1 ColdPlate leak=1"}
                                                : QStringList());
        QCOMPARE(readings.filter("sensor-fault=1"), QStringList());
        const Readings sensors = must(bmc->reader().readSensors({}));
        QVERIFY(!sensors.powerWatts || !readings.filter(QRegularExpression("^power=")).isEmpty());
        static const QMap<QString, QStringList> kKnown{{"dmtf-cdu.json",
                                                        {"Moisture Leak Detector leak=0", "CDU Pump 1 fan-fault=0",
                                                         "CDU Pump 2 fan-fault=1", "coolant-flow=79.6"}},
                                                       {"dmtf-pdu.json", {"power=6438"}}};
        for (const QString &reading : kKnown.value(name)) {
            QVERIFY2(readings.contains(reading), qPrintable(readings.join(", ")));
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestSignalCorpus)
#include "tst_signal_corpus.moc"
