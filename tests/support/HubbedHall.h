#pragma once

#include "app/sim/Systems.h"
#include "backends/http/WebClient.h"
#include "backends/hub/HubStore.h"
#include "tests/support/Schedulers.h"
#include "tests/support/ServedHall.h"

namespace fleet::test {

struct Answer {
    int status = 0;
    QJsonObject json;
    HttpHeaders headers;

    [[nodiscard]] QJsonArray items() const { return json[u"items"].toArray(); }
};

/// Three servers in service under a real `fleet-hub`. The first is Acme's and the second Borealis's; the site Annex has
/// a fourth, which is only planned.
class HubbedHall : public ServedHall {
public:
    explicit HubbedHall(const QByteArray &hubYaml = {}) : ServedHall({.servers = 3, .isHealthy = true}) {
        ctl({"settings", "set", "telemetry.interval", "1s"});
        ctl({"inventory", "import",
             save(path("running.csv"), contentsOf(path("hall/inventory.csv")).replace(",planned,", ",active,"))});
        ctl({"adopt", "--all", "--wait"});
        ctl({"inventory", "import",
             save(path("more.csv"),
                  "name,site,role,tenant\ngpu-a01-1,Sim Hall 1,server,Acme\ngpu-a01-2,Sim Hall 1,server,Borealis\n"
                  "annex-1,Annex,server,\n")});
        save(path("store/hub.yaml"), hubYaml);
        startHub();
    }
    /// Over another hall, all of it still planned.
    explicit HubbedHall(const sim::HallOptions &hall) : ServedHall(hall) {
        ctl({"inventory", "import", path("hall/inventory.csv"), path("hall/cables.csv")});
        startHub();
    }
    ~HubbedHall() { killHub(); }
    Q_DISABLE_COPY_MOVE(HubbedHall)

    /// On the port that it had, if it has had one.
    void startHub(const QStringList &more = {}) {
        process.setStandardErrorFile(path("hub.log"), QIODevice::Append);
        process.start(programPath("fleet-hub"),
                      QStringList{"--store", path("store"), "--listen", "127.0.0.1:" + m_port, "--end-with-input"} +
                          more);
        while (!process.canReadLine() && process.waitForReadyRead(60'000)) {
        }
        if (process.readLine() != "ready\n") {
            qFatal("The hub did not start: %s", contentsOf(path("hub.log")).right(600).constData());
        }
        m_port = QString::fromLatin1(contentsOf(path("store/hub.port")).trimmed());
    }
    void killHub() {
        process.kill();
        process.waitForFinished();
    }
    /// `fleet-hub` with a command, on this store. Returns its exit status.
    int admin(const QStringList &arguments) { // NOLINT(readability-make-member-function-const): it changes the store.
        QProcess run;
        run.start(programPath("fleet-hub"), QStringList{"--store", path("store")} + arguments);
        run.waitForFinished(120'000);
        said = QString::fromUtf8(run.readAllStandardOutput() + run.readAllStandardError()).trimmed();
        return run.exitCode();
    }

    [[nodiscard]] QString url() const { return "http://127.0.0.1:" + m_port; }
    [[nodiscard]] QString token(const QString &name, const QString &role, const QStringList &sites = {}) const {
        HubStore store(path("store"));
        must(store.open());
        Grant grant = must(Grant::of(name, role, {}, sites));
        return must(store.issue(grant, 1h, false, systemClock().now())).reveal();
    }
    /// fleetctl on the replica of that name.
    [[nodiscard]] Ran on(const QString &replica, const QString &token, const QStringList &arguments) const {
        return fleetctl(path(replica), arguments + QStringList{"--json"},
                        {"FLEET_HUB=" + url(), "FLEET_TOKEN=" + token});
    }
    Answer ask(const QString &token, const QByteArray &method, const QString &target, const QJsonObject &body = {},
               HttpHeaders headers = {}) {
        headers.insert("Authorization", "Bearer " + token.toUtf8());
        const HttpResponse response = must(m_web.send(
            QUrl(url()), {method, target, method == "GET" ? QByteArray() : compactJson(body), headers}, {}, {}));
        return {response.status, QJsonDocument::fromJson(response.body).object(), response.headers};
    }
    /// Submits over REST, and gives the action's id.
    QString submit(const QString &token, const QString &kind, const QString &node, const QString &value = {}) {
        const Answer answer =
            ask(token, "POST", "/v1/actions",
                {{"kind", kind}, {"nodes", QJsonArray{node}}, {"reason", "a test"}, {"value", value}});
        if (answer.status != 202) {
            qFatal("%s was not queued: %s", qPrintable(kind), compactJson(answer.json).constData());
        }
        return answer.items().at(0)[u"id"].toString();
    }
    QString statusOf(const QString &token, const QString &actionId) {
        return ask(token, "GET", "/v1/actions/" + actionId).json[u"status"].toString();
    }

    QProcess process;
    QString said; ///< By the last admin().

private:
    QString m_port = "0";
    WebClient m_web;
};

} // namespace fleet::test
