#pragma once

#include "backends/http/WebClient.h"
#include "backends/hub/HubStore.h"
#include "tests/support/Programs.h"
#include "tests/support/Testing.h"

#include <QProcess>
#include <csignal>

namespace fleet::test {

struct Answer {
    int status = 0;
    QJsonObject json;
    HttpHeaders headers;

    [[nodiscard]] QJsonArray items() const { return json[u"items"].toArray(); }
};

/// A real `fleet-hub` on a store's folder.
class HubProcess {
public:
    explicit HubProcess(const QString &store, const QString &log = {})
        : m_store(store), m_log(log.isEmpty() ? store + ".log" : log) {}
    ~HubProcess() { killHub(); }
    Q_DISABLE_COPY_MOVE(HubProcess)

    /// On the port that it had, if it has had one.
    void startHub(const QStringList &more = {}) {
        process.setStandardErrorFile(m_log, QIODevice::Append);
        process.start(programPath("fleet-hub"),
                      QStringList{"--store", m_store, "--listen", "127.0.0.1:" + m_port, "--end-with-input"} + more);
        while (!process.canReadLine() && process.waitForReadyRead(60'000)) {
        }
        if (process.readLine() != "ready\n") {
            qFatal("The hub did not start: %s", contentsOf(m_log).right(600).constData());
        }
        m_port = more.contains("worker") ? m_port : QString::fromLatin1(contentsOf(m_store + "/hub.port").trimmed());
    }
    void killHub() {
        process.kill();
        process.waitForFinished();
    }
    void signalHub(int signal) const { ::kill(static_cast<pid_t>(process.processId()), signal); }
    [[nodiscard]] QByteArray log() const { return contentsOf(m_log); }

    /// One member of an entry of /v1/services. Of several with that name, the last.
    QString service(const QString &token, const QString &name, const QString &member) {
        QString found;
        for (const auto &item : ask(token, "GET", "/v1/services").items()) {
            found = item.toObject().value(u"name") == name ? item.toObject().value(member).toString() : found;
        }
        return found;
    }

    /// `fleet-hub` with a command, on this store. Returns its exit status.
    int admin(const QStringList &arguments) { // NOLINT(readability-make-member-function-const): it changes the store.
        QProcess run;
        run.start(programPath("fleet-hub"), QStringList{"--store", m_store} + arguments);
        run.waitForFinished(120'000);
        said = QString::fromUtf8(run.readAllStandardOutput() + run.readAllStandardError()).trimmed();
        return run.exitCode();
    }

    [[nodiscard]] QString url() const { return "http://127.0.0.1:" + m_port; }
    [[nodiscard]] QString token(const QString &name, const QString &role, const QStringList &sites = {}) const {
        HubStore store(m_store);
        must(store.open());
        Grant grant = must(Grant::of(name, role, {}, sites));
        return must(store.issue(grant, 48h, false, systemClock().now())).reveal();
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
    QString m_store;
    QString m_log;
    QString m_port = "0";
    WebClient m_web;
};

} // namespace fleet::test
