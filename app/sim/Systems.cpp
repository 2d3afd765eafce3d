#include "app/sim/Systems.h"

#include "app/sim/hall/HallFiles.h"
#include "app/sim/slurm/ControlHost.h"

#include <QUuid>

namespace fleet::sim {
namespace {

QByteArray newToken() {
    const auto encoded = [](const QByteArray &bytes) {
        return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    };
    return encoded(R"({"alg":"HS256","typ":"JWT"})") + '.' + encoded(R"({"sun":"root"})") + '.' +
           encoded(QUuid::createUuid().toByteArray(QUuid::Id128));
}

} // namespace

Systems::Systems(const Hall &hall, QString folder, const Pace &pace, const QString &password, const Clock &clock,
                 Hosts::EffectSink onEffect)
    : m_folder(std::move(folder)), m_isLivedIn(hall.isLivedIn), m_hosts(hall, pace, clock, std::move(onEffect)),
      m_slurm(m_hosts, hall.jobs), m_random(hall.units.value(0).seed), m_ssh(kHostUser, password) {
    for (const Unit &unit : hall.units) {
        m_units.insert(unit.name, unit);
    }
    m_access.hostKey = m_ssh.hostKey();
    m_access.clientKey = m_ssh.clientKey();
}

Result<int> Systems::serveHost(const QString &node, int port) {
    return m_ssh.listen(port, {[this, node] {
                                   const std::scoped_lock lock(m_mutex);
                                   return m_hosts.at(node).boot();
                               },
                               [this, node](const QString &line) {
                                   const std::scoped_lock lock(m_mutex);
                                   return m_hosts.at(node).run(line);
                               },
                               [this, node](const QString &user, const QString &password) {
                                   const std::scoped_lock lock(m_mutex);
                                   return user == QLatin1String(kFactoryUser) && !password.isEmpty() &&
                                          password == m_bmcPasswords.value(node);
                               },
                               node});
}

Result<int> Systems::serveControlHost(int port) {
    const auto run = [this](const QString &line) {
        const std::scoped_lock lock(m_mutex);
        return runOnControlHost(line, m_isSlurmDown ? nullptr : &m_slurm);
    };
    FLEET_ASSIGN(m_access.controlPort, m_ssh.listen(port, {[] { return 0; }, run}));
    return m_access.controlPort;
}

Result<int> Systems::serveSlurm(HttpServer &server, int port) {
    FLEET_TRY(renewToken());
    const auto endpoint =
        std::make_shared<Endpoint>(Endpoint{TlsIdentity::make("slurm-control"), [this](const Request &request) {
                                                const std::scoped_lock lock(m_mutex);
                                                return m_rest.handle(request);
                                            }});
    m_access.slurmFingerprint = endpoint->identity.fingerprint();
    FLEET_ASSIGN(const int bound, server.listen(port, endpoint));
    m_access.slurmUrl = QString("https://127.0.0.1:%1").arg(bound);
    m_server = &server;
    m_endpoint = endpoint;
    return bound;
}

void Systems::change(const std::function<void()> &work) {
    const std::scoped_lock lock(m_mutex);
    m_slurm.schedule();
    work();
    m_slurm.schedule();
}

void Systems::powerOff(const QString &node) {
    const std::scoped_lock lock(m_mutex);
    if (SimulatedHost *host = m_hosts.find(node)) {
        host->powerOff();
    }
}

void Systems::restart(const QString &node, Duration bootTime) {
    const std::scoped_lock lock(m_mutex);
    if (SimulatedHost *host = m_hosts.find(node)) {
        host->restart(bootTime);
    }
}

void Systems::setFault(const QString &node, Fault fault, int slot) {
    change([&] { m_hosts.at(node).setFault(fault, slot); });
}

void Systems::setBadLink(const QString &one, const QString &other, bool isBad) {
    change([&] { m_hosts.setBadLink(one, other, isBad); });
}

void Systems::killHost(const QString &node) {
    change([&] { m_hosts.at(node).setDead(true); });
}

void Systems::reviveHost(const QString &node) {
    change([&] { m_hosts.at(node).setDead(false); });
}

QMap<QString, TestJob::State> Systems::testJobs(const QString &node) {
    QMap<QString, TestJob::State> states;
    change([&] {
        const auto &jobs = m_hosts.at(node).jobs();
        for (auto job = jobs.begin(); job != jobs.end(); ++job) {
            states.insert(job.key().section(u'/', -1), (*job)->state);
        }
    });
    return states;
}

void Systems::setSlurmDown(bool isDown) {
    change([&] { m_isSlurmDown = isDown; });
    m_server->call([&] { m_endpoint->isDead = isDown; });
}

void Systems::expireToken() {
    change([this] { m_rest.token = newToken(); });
}

Result<> Systems::renewToken() {
    const std::scoped_lock lock(m_mutex);
    m_rest.token = newToken();
    return writeSlurmToken(m_folder, m_rest.token);
}

int Systems::addCustomerJob(const QStringList &nodes, bool isRequeueable, bool trapsCheckpoint) {
    SlurmJob job{.name = "llm-train",
                 .user = "customer",
                 .account = "customer",
                 .requiredNodes = nodes,
                 .isRequeueable = isRequeueable,
                 .trapsCheckpoint = trapsCheckpoint};
    change([&] { m_slurm.submit(job); });
    return job.id;
}

void Systems::drainAsSomebodyElse(const QString &node, const QString &reason) {
    change([&] { m_slurm.updateNode(node, "DRAIN", reason, "operator"); });
}

QList<SlurmJob> Systems::slurmJobs() {
    QList<SlurmJob> jobs;
    change([&] {
        for (const auto &[id, job] : m_slurm.jobs()) {
            jobs.emplace_back(job).process.reset(); // It belongs behind the lock.
        }
    });
    return jobs;
}

QList<SlurmReservation> Systems::reservations() {
    QList<SlurmReservation> all;
    change([&] { all = m_slurm.reservations().values(); });
    return all;
}

SlurmNode Systems::slurmNode(const QString &node) {
    SlurmNode state;
    change([&] { state = m_slurm.node(node).value_or(SlurmNode()); });
    return state;
}

} // namespace fleet::sim
