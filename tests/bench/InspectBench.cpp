#include "app/sim/Simulator.h"
#include "app/sim/hall/VendorTrees.h"
#include "backends/files/Files.h"
#include "backends/redfish/RedfishConnector.h"
#include "models/operations/SingleBmc.h"
#include "tests/bench/Benchmark.h"
#include "tests/support/Testing.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace fleet::bench {

Result<Measurement> measureInspect() {
    const QTemporaryDir folder;
    sim::Simulator simulator({.folder = folder.path(), .latency = 20ms});
    const bool hasCapture = !test::corpusFolder().isEmpty();
    const QString name = "hpe-dl380a-gen11-ilo6";
    FLEET_TRY(hasCapture ? simulator.serveCapture(test::corpusFolder() + "/redfish/" + name + ".json")
                         : simulator.serveTree(name, sim::treeOf({.model = &sim::kDell, .serial = "S1"})));
    const BmcLogin login{simulator.addressOf(name),
                         simulator.fingerprintOf(name),
                         {sim::kFactoryUser, Secret(simulator.factoryPassword())}};

    QString certificate;
    simulator.with(name, [&certificate](const sim::Simulator::Node &node) {
        certificate = node.endpoint->identity.certificatePem();
    });

    // Each side must come back with the same parts, or the times mean nothing.
    QStringList ourSerials;
    BmcSettings settings;
    const auto ours = [&]() -> Result<double> {
        QElapsedTimer timer;
        timer.start();
        RedfishConnector connector(systemClock(), nullptr);
        FLEET_ASSIGN(auto bmc, openBmc(connector, settings, login, true, {}));
        FLEET_TRY(bmc->reader().readIdentity({}));
        FLEET_ASSIGN(const Hardware hardware, bmc->reader().readParts({}));
        bmc.reset();
        const double seconds = secondsOf(timer);
        ourSerials.clear();
        for (const Part &part : hardware.parts) {
            if (!part.serial.isEmpty()) {
                ourSerials.append(part.serial);
            }
        }
        ourSerials.sort();
        return seconds;
    };
    const auto baseline = [&]() -> Result<double> {
        const QJsonObject request{{"url", login.address},
                                  {"certificate", certificate},
                                  {"user", login.credential.user},
                                  {"password", login.credential.password.reveal()}};
        FLEET_ASSIGN(const Finished ran,
                     runProgram("/usr/bin/python3", {FLEET_SOURCE_DIR "/tests/bench/sushy_inspect.py"},
                                QJsonDocument(request).toJson()));
        const QJsonDocument answer = QJsonDocument::fromJson(ran.output);
        if (answer[u"serials"].toVariant().toStringList() != ourSerials) {
            return Error{ErrorKind::Mismatch,
                         Tr::tr("sushy read other parts than we did: %1").arg(QString::fromUtf8(ran.output)),
                         ourSerials.join(u' ')};
        }
        return answer[u"seconds"].toDouble();
    };
    FLEET_ASSIGN(Measurement result, compare(ours, baseline));
    settings.requestsPerBmc = 6;
    FLEET_ASSIGN(result.details["with_6_at_once"], ours());
    result.baselineName = "python3-sushy";
    result.work = (hasCapture ? name : "a generated iDRAC-style tree (no captures here)") +
                  QString(", %1 serials, login to logout").arg(ourSerials.size());
    return result;
}

} // namespace fleet::bench
