#pragma once

#include "tests/support/Peer.h"
#include "tests/support/Schedulers.h"
#include "tests/support/Testing.h"

#include <QSaveFile>

namespace fleet::test {

/// Has the real Prometheus scrape both exporters of these servers of a simulated hall, as the nodes that they map to.
inline void scrapeHall(const Peer &prometheus, const QString &hallFolder, const TextMap &nodeByServer) {
    const QString address = QUrl(QString::fromUtf8(contentsOf(hallFolder + "/control-url")).trimmed()).authority();
    QJsonArray targets;
    for (auto server = nodeByServer.begin(); server != nodeByServer.end(); ++server) {
        for (const char *exporter : {"gpu", "node"}) {
            targets.append(QJsonObject{
                {"targets", QJsonArray{address}},
                {"labels", QJsonObject{{"__metrics_path__", u'/' + server.key() + u'/' + exporter + "/metrics"},
                                       {"instance", *server + u':' + exporter},
                                       {"node", *server}}}});
        }
    }
    QSaveFile file(prometheus["PROMETHEUS_TARGETS"]);
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(targets).toJson()) < 0 || !file.commit()) {
        qFatal("The targets cannot be written.");
    }
    const auto scraped = [&] {
        const QString reply = prometheus.shell("curl -fs --noproxy '*' $PROMETHEUS_URL/api/v1/targets");
        const QJsonArray active = QJsonDocument::fromJson(reply.toUtf8())[u"data"][u"activeTargets"].toArray();
        return std::ranges::count_if(active, [&address](const QJsonValue &target) {
            return target[u"health"] == "up" && QUrl(target[u"scrapeUrl"].toString()).authority() == address;
        });
    };
    AWAIT(scraped() == targets.size());
}

} // namespace fleet::test
