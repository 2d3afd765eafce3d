// A BMC's resources, a line each. This file takes the place of backends/http/HttpClient.cpp when it is linked, so that
// the real adapter reads them with no socket.
#include "app/sim/hall/VendorTrees.h"
#include "backends/http/HttpClient.h"
#include "backends/redfish/RedfishConnector.h"
#include "models/ports/Updater.h"
#include "models/telemetry/Signals.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Testing.h"

namespace fleet {
namespace {

constexpr int kMostRequests = 100'000;

struct Served {
    QHash<QString, QByteArray> bodies;
    int requests = 0;
    test::FakeClock clock;
    RedfishConnector connector{clock, nullptr};
};

Served &served() {
    return fuzz::fixture<Served>();
}

bool readBmc(const QByteArray &input) {
    served().bodies.clear();
    served().requests = 0;
    for (const QByteArray &line : input.split('\n')) {
        const qsizetype start = line.indexOf("\"@odata.id\":\"") + 13;
        served().bodies.insert(sim::Tree::keyOf(QString::fromUtf8(line.mid(start, line.indexOf('"', start) - start))),
                               line);
    }
    const auto bmc = served().connector.connect({.address = "https://bmc.invalid", .isReadOnly = false});
    if (!bmc->login({}, {})) {
        return false;
    }
    BmcReader &reader = bmc->reader();
    const bool isUnderstood = reader.readIdentity({}) && reader.readParts({});
    std::ignore = std::tuple(reader.readFirmware({}), reader.readSensors({}), reader.readLogs({}),
                             reader.readVitals({}), reader.readPower({}), reader.readBios({}),
                             reader.readPasswordPolicy({}), bmc->updater()->readTask({}, {}));
    BmcWriter &writer = bmc->writer();
    std::ignore = std::tuple(writer.sendPower(PowerCommand::Restart, {}), writer.stageBios({{"BootRetries", "3"}}, {}),
                             writer.setBootOnce("Pxe", {}));
    return isUnderstood;
}

/// Each machine has one of each part, since small inputs fuzz faster.
QByteArrayList trees() {
    QByteArrayList found;
    for (const sim::Model *model :
         {&sim::kDgx, &sim::kSupermicro, &sim::kDell, &sim::kComputeTray, &sim::kPdu, &sim::kCoolingUnit}) {
        sim::Model small = *model;
        for (int *count : {&small.gpus, &small.dimms, &small.nics, &small.drives, &small.psus}) {
            *count = std::min(*count, 1);
        }
        const sim::Tree tree = sim::treeOf({.model = small.gpus > 0 ? &small : model, .serial = "S1234"});
        QByteArrayList lines;
        for (const QString &uri : tree.uris()) {
            lines.append(QJsonDocument(tree.get(uri)).toJson(QJsonDocument::Compact));
        }
        found.append(lines.join('\n'));
    }
    return found;
}

} // namespace

class HttpClient::Link {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): as the real one is declared.
HttpClient::HttpClient(NetworkThread &network, HttpPeer peer)
    : m_network(network), m_origin(peer.origin){Q_UNUSED(m_network)}

                          HttpClient::~HttpClient() = default;

// NOLINTBEGIN(readability-convert-member-functions-to-static): as the real ones are declared.
std::unique_ptr<EventStream> HttpClient::follow(const HttpRequest & /*request*/,
                                                const std::function<void(const QByteArray &)> & /*take*/) {
    return nullptr;
}

QList<Result<HttpResponse>> HttpClient::sendAll(const QList<HttpRequest> &requests, Stop /*stop*/) {
    QList<Result<HttpResponse>> replies;
    for (const HttpRequest &request : requests) {
        if (++served().requests > kMostRequests) {
            qFatal("The adapter never stops asking.");
        }
        const QByteArray body = served().bodies.value(sim::Tree::keyOf(request.path.section(u'?', 0, 0)));
        replies.append(HttpResponse{body.isEmpty() && request.method == "GET" ? 404 : 200, {}, body});
    }
    return replies;
}
// NOLINTEND(readability-convert-member-functions-to-static)

const fuzz::Target fuzz::kRedfish{"redfish", readBmc, trees};

} // namespace fleet
