#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace fleet;
using namespace fleet::test;

namespace {

/// A year of faults on 400 servers, against the figures that its SOURCES.md states.
class TestTrace : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QJsonValue m_report;

private slots:
    void initTestCase() {
        requireCorpus();
        m_report = fleetctl(m_folder.path(), {"report", "--trace", corpusFolder() + "/traces/fault_trace.json",
                                              "--fleet-size", "400", "--json"})
                       .json;
    }

    void givesTheStatedFigures() {
        const std::pair<const char *, const char *> stated[] = {{"faults", "584"},
                                                                {"outages", "582"},
                                                                {"median_repair_hours", "20.39"},
                                                                {"mttr_hours", "132.84"},
                                                                {"p90_repair_hours", "312.18"},
                                                                {"longest_repair_hours", "3143.13"},
                                                                {"down_node_days", "3231.32"},
                                                                {"availability_percent", "97.685"},
                                                                {"mtbf_days", "233.5"},
                                                                {"faults_per_1000_node_days", "4.18"},
                                                                {"repeat_nodes", "135"},
                                                                {"most_faults_on_a_node", "14"},
                                                                {"most_down_at_once", "35"},
                                                                {"most_down_at_day", "74.0429"},
                                                                {"most_starting_at_once", "8"},
                                                                {"days", "349"}};
        for (const auto &[key, figure] : stated) {
            const int decimals = static_cast<int>(QString(figure).section(u'.', 1).size());
            QCOMPARE(key + QString::number(m_report[key].toDouble(), 'f', decimals), key + QString(figure));
        }
        QCOMPARE(m_report[u"worst_node"], "e7b02619-a1fa-4aaa-9e0f-f81b00843e00");
    }

    void givesTheStatedFiguresByLevelAndClass() {
        QStringList rows;
        for (const char *section : {"by_level", "by_part"}) {
            for (const auto &entry : m_report[section].toArray()) {
                const QJsonObject row = entry.toObject();
                rows.append(QString("%1 %2 %3 %4")
                                .arg(row[u"name"].toString())
                                .arg(row[u"faults"].toInt())
                                .arg(row[u"median_hours"].toDouble(), 0, 'f', 2)
                                .arg(row[u"mean_hours"].toDouble(), 0, 'f', 2));
            }
        }
        for (const char *stated :
             {"Hardware Failure 298 32.57 188.68", "GPU 158 16.79 155.44", "Parameter Plane Cable 40 47.39 119.51",
              "Fan 33 73.52 217.36", "NIC 30 11.79 256.41", "Power Supply 26 351.10 439.04",
              "Motherboard 4 42.70 64.00", "CPU 3 20.44 74.65", "Other Failure 262 14.52 77.00",
              "Unknown Error 144 15.63 111.92", "Stress Test Failure 97 14.41 34.38",
              "Training Task Troubleshooting 14 16.53 26.07", "Change 4 79.99 88.44", "Test 2 2.04 2.04",
              "Software Failure 24 19.11 49.05", "Other Failures 12 42.99 66.68", "Software Tool 7 16.93 41.69",
              "File System 3 4.12 17.56"}) {
            VERIFY_HAS(rows.join(u'\n'), stated);
        }
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestTrace)
#include "tst_trace.moc"
