#include "app/common/DemoFaults.h"

#include "backends/files/Files.h"
#include "backends/http/SchedulerClient.h"

namespace fleet {

Result<QString> DemoFaults::post(const QString &path) const {
    FLEET_ASSIGN(const QByteArray url, readFile(m_hallFolder + "/control-url", 1024));
    NetworkThread network;
    HttpClient client(network,
                      {.origin = QUrl(QString::fromUtf8(url).trimmed()), .timeout = 20s, .kind = PeerKind::Metrics});
    FLEET_ASSIGN(const HttpResponse reply, client.send({.method = "POST", .path = path, .body = "-"}, {}));
    const QString text = QString::fromUtf8(reply.body).trimmed();
    return reply.isSuccess() ? Result<QString>(text) : Error{ErrorKind::Usage, text, {}};
}

Result<QList<std::pair<QString, QString>>> DemoFaults::kinds() const {
    FLEET_ASSIGN(const QString text, post("/faults"));
    QList<std::pair<QString, QString>> found;
    for (const QString &line : text.split(u'\n')) {
        found.emplace_back(line.section(u' ', 0, 0), line.section(u' ', 1));
    }
    return found;
}

Result<QString> DemoFaults::inject(const QString &fault, const QString &node) const {
    return post("/inject?fault=" + urlPart(fault) + "&node=" + urlPart(node));
}

Result<> DemoFaults::swapPart(const QString &node, const QString &oldSerial, const QString &newSerial) const {
    FLEET_TRY(post(QString("/swap?node=%1&old=%2&new=%3").arg(urlPart(node), urlPart(oldSerial), urlPart(newSerial))));
    return {};
}

Result<> DemoFaults::setTimer(bool isOn) const {
    FLEET_TRY(post(isOn ? "/timer?on=yes" : "/timer?on=no"));
    return {};
}

} // namespace fleet
