#include "backends/slurm/SlurmCluster.h"

#include "backends/http/Tls.h"
#include "backends/slurm/HostList.h"
#include "models/base/ShellWords.h"
#include "models/base/Text.h"

#include <QJsonArray>

namespace fleet::slurm {
namespace {

// The first REST version that has each.
constexpr int kNodeUpdates = 39;
constexpr int kReservationUpdates = 43;

/// A year, which is also what Slurm makes of "infinite".
constexpr qint64 kReservationMinutes = qint64{365} * 24 * 60;

QJsonObject memberNamed(const QJsonValue &list, const QString &name) {
    for (const QJsonValue member : list.toArray()) {
        if (member[u"name"] == name) {
            return member.toObject();
        }
    }
    return {};
}

} // namespace

Result<Reply> Cluster::demand(const QByteArray &method, const QString &path, const QJsonObject &body,
                              const QString &what, Stop stop) {
    FLEET_ASSIGN(const Reply reply, m_rest.send(method, path, body, stop));
    if (!reply.isSuccess()) {
        return m_rest.refusal(what, reply.complaint);
    }
    return reply;
}

Result<> Cluster::runOnControlHost(const QStringList &command, const QString &what, Stop stop) {
    if (setting().controlHost.isEmpty() || !m_sshSettings.isSetUp()) {
        return Error{
            ErrorKind::Usage, Tr::tr("%1 cannot %2 through its REST version.").arg(title(), what),
            Tr::tr("Give its control_host, and ssh.user, in site.yaml, so that %1 can be run.").arg(command.first())};
    }
    QStringList words = m_sshSettings.usesSudo ? QStringList{"sudo", "-n"} : QStringList();
    if (!setting().slurmConf.isEmpty()) {
        words += {"env", "SLURM_CONF=" + setting().slurmConf};
    }
    const auto reply = m_ssh.run(setting().controlHost, m_sshSettings,
                                 {.line = shellLine(words + command), .timeout = setting().timeout}, stop);
    if (!reply) {
        return m_rest.client().named(reply.error());
    }
    if (reply->exitStatus == 0) {
        return {};
    }
    const QString said = excerpt(QString::fromUtf8(reply->err + ' ' + reply->out));
    if (const auto outage = outageIn(said)) {
        return m_rest.controllerDown(said, *outage);
    }
    if (said.contains(u"Access/permission denied") || said.contains(u"Invalid user id")) {
        return m_rest.notPermitted(m_sshSettings.user, said);
    }
    return Error{
        ErrorKind::Rejected,
        Tr::tr("%1: %2 on %3 could not %4 (%5).").arg(title(), command.first(), setting().controlHost, what, said),
        Tr::tr("Check that it works there for the SSH user, as root or with sudo.")};
}

Result<QString> Cluster::describe(Stop stop) {
    // Newer versions answer a ping whatever the token.
    FLEET_TRY(demand("GET", "reservations", {}, Tr::tr("list its reservations"), stop));
    FLEET_ASSIGN(const Reply ping, demand("GET", "ping", {}, Tr::tr("answer a ping"), stop));
    FLEET_ASSIGN(const int version, m_rest.version(stop));
    const QJsonValue meta = ping.body[u"meta"];
    const QString release = meta[u"slurm"][u"release"].toString(meta[u"Slurm"][u"release"].toString());
    return QString("Slurm %1, REST v0.0.%2").arg(excerpt(release), number(version));
}

Result<QJsonObject> Cluster::find(const QString &kind, const QString &name, Stop stop) {
    const QString plural = kind + u's';
    FLEET_ASSIGN(Reply reply, m_rest.send("GET", kind + u'/' + urlPart(name), {}, stop));
    const bool isAbsent = reply.code == InvalidNodeName || reply.code == InvalidReservation ||
                          reply.complaint.startsWith(u"Unable to find reservation") ||
                          (reply.code == NoError && reply.complaint.startsWith(u"Failure to query node"));
    if (!reply.isSuccess() && !isAbsent) { // Versions differ in how they say "not found", so the whole list decides.
        FLEET_ASSIGN(reply, demand("GET", plural, {}, Tr::tr("show %1").arg(name), stop));
    }
    return memberNamed(reply.body.value(plural), name);
}

Result<Node> Cluster::node(const QString &name, Stop stop) {
    if (!isNodeName(name)) {
        return Node{};
    }
    FLEET_ASSIGN(const QJsonObject found, find("node", name, stop));
    return Node::from(found);
}

Result<QList<Node>> Cluster::nodes(Stop stop) {
    FLEET_ASSIGN(const Reply reply, demand("GET", "nodes", {}, Tr::tr("list its nodes"), stop));
    if (!reply.body[u"nodes"].isArray()) {
        return m_rest.refusal(Tr::tr("list its nodes"), Tr::tr("the reply has no list"));
    }
    QList<Node> listed;
    for (const QJsonValue entry : reply.body[u"nodes"].toArray()) {
        listed.append(Node::from(entry.toObject()));
    }
    return listed;
}

Result<> Cluster::setState(const Node &node, const QString &state, const QString &reason, Stop stop) {
    const QString what = Tr::tr("set %1 to %2").arg(node.name, state);
    FLEET_ASSIGN(const int version, m_rest.version(stop));
    QStringList arguments{"scontrol", "update", "nodename=" + node.name, "state=" + state.toLower()};
    QJsonObject update{{"state", QJsonArray{state}}};
    if (!reason.isEmpty()) {
        arguments.append("reason=" + reason);
        update.insert("reason", reason);
    }
    if (version < kNodeUpdates) {
        return runOnControlHost(arguments, what, stop);
    }
    FLEET_TRY(demand("POST", "node/" + node.name, update, what, stop));
    return {};
}

Result<> Cluster::drain(const Node &node, const QString &reason, Stop stop) {
    const QString line = reason.simplified();
    return setState(node, "DRAIN",
                    line.startsWith(kReasonPrefix) ? line : kReasonPrefix + (line.isEmpty() ? "cordoned" : line), stop);
}

Result<> Cluster::undrain(const Node &node, Stop stop) {
    // A node that restarts while we hold it goes down under our reason, and UNDRAIN would leave it so.
    return setState(node, node.is("DOWN") ? "RESUME" : "UNDRAIN", {}, stop);
}

Result<bool> Cluster::isReserved(const QString &node, Stop stop) {
    if (!isNodeName(node)) {
        return false;
    }
    FLEET_ASSIGN(const QJsonObject found, find("reservation", kNamePrefix + node, stop));
    return hostListHas(found[u"node_list"].toString(), node);
}

Result<QStringList> Cluster::reservedNodes(Stop stop) {
    FLEET_ASSIGN(const Reply reply, demand("GET", "reservations", {}, Tr::tr("list its reservations"), stop));
    QStringList reserved;
    for (const QJsonValue entry : reply.body[u"reservations"].toArray()) {
        const QString name = entry[u"name"].toString();
        if (const QString node = name.mid(kNamePrefix.size());
            name.startsWith(kNamePrefix) && hostListHas(entry[u"node_list"].toString(), node)) {
            reserved.append(node);
        }
    }
    return reserved;
}

Result<> Cluster::reserve(const QString &node, Stop stop) {
    const QString what = Tr::tr("reserve %1").arg(node);
    FLEET_ASSIGN(const int version, m_rest.version(stop));
    if (version < kReservationUpdates) {
        return runOnControlHost({"scontrol", "create", "reservation", "reservationname=" + kNamePrefix + node,
                                 "nodes=" + node, "users=" + setting().user, "flags=maint,ignore_jobs", "starttime=now",
                                 "duration=" + number(kReservationMinutes)},
                                what, stop);
    }
    const auto now = std::chrono::floor<std::chrono::seconds>(m_clock.now().time_since_epoch());
    const QJsonObject reservation{{"name", kNamePrefix + node},          {"node_list", QJsonArray{node}},
                                  {"users", QJsonArray{setting().user}}, {"flags", QJsonArray{"MAINT", "IGNORE_JOBS"}},
                                  {"start_time", wrapped(now.count())},  {"duration", wrapped(kReservationMinutes)}};
    FLEET_TRY(demand("POST", "reservation", reservation, what, stop));
    return {};
}

Result<> Cluster::unreserve(const QString &node, Stop stop) {
    const QString what = Tr::tr("delete the reservation of %1").arg(node);
    FLEET_ASSIGN(const int version, m_rest.version(stop));
    if (version < kReservationUpdates) {
        return runOnControlHost({"scontrol", "delete", "reservationname=" + kNamePrefix + node}, what, stop);
    }
    FLEET_TRY(demand("DELETE", "reservation/" + kNamePrefix + node, {}, what, stop));
    return {};
}

Result<BatchJob> Cluster::job(qint64 id, Stop stop) {
    FLEET_ASSIGN(const Reply reply, m_rest.send("GET", "job/" + number(id), {}, stop));
    if (!reply.isSuccess() && reply.code != InvalidJobId) {
        return m_rest.refusal(Tr::tr("show job %1").arg(id), reply.complaint);
    }
    for (const QJsonValue entry : reply.body[u"jobs"].toArray()) { // The id of an array brings all its tasks.
        if (const BatchJob found = BatchJob::from(entry.toObject()); found.id == id) {
            return found;
        }
    }
    return BatchJob{};
}

Result<QList<BatchJob>> Cluster::listJobs(Stop stop) {
    FLEET_ASSIGN(const Reply reply, demand("GET", "jobs", {}, Tr::tr("list its jobs"), stop));
    if (!reply.body[u"jobs"].isArray()) { // Read as empty, it would make a busy node look drained.
        return m_rest.refusal(Tr::tr("list its jobs"), Tr::tr("the reply has no list"));
    }
    QList<BatchJob> listed;
    for (const QJsonValue entry : reply.body[u"jobs"].toArray()) {
        listed.append(BatchJob::from(entry.toObject()));
    }
    return listed;
}

Result<QList<BatchJob>> Cluster::jobs(Stop stop) {
    std::unique_lock lock(m_listingMutex);
    // One already under way could miss a job that landed just before our caller's cordon.
    const qint64 wanted = m_listingsBegun + 1;
    if (!m_listingEnded.wait(lock, stop, [&] { return !m_isListing || m_listingNumber >= wanted; })) {
        return cancelled();
    }
    if (m_listingNumber >= wanted) {
        return m_listing;
    }
    m_isListing = true;
    const qint64 ours = ++m_listingsBegun;
    lock.unlock();
    const auto listing = listJobs(stop);
    lock.lock();
    m_isListing = false;
    if (!listing.failedWith(ErrorKind::Cancelled)) { // That is ours alone: the next caller lists for the rest.
        m_listing = listing;
        m_listingNumber = ours;
    }
    m_listingEnded.notify_all();
    return listing;
}

Result<qint64> Cluster::submit(const Submission &submission, Stop stop) {
    FLEET_ASSIGN(const int version, m_rest.version(stop));
    FLEET_ASSIGN(const Reply reply,
                 m_rest.send("POST", "job/submit", requestFor(submission, setting(), version), stop));
    // A job that cannot start just yet may come with both an id and a complaint.
    if (const qint64 id = reply.body[u"job_id"].toInteger(); id > 0) {
        return id;
    }
    return m_rest.refusal(Tr::tr("take a test job for %1").arg(submission.node.name), reply.complaint);
}

Result<> Cluster::signalJob(const BatchJob &job, const QString &signal, Stop stop) {
    const QString what = Tr::tr("signal job %1").arg(job.id);
    // One task of an array has the array's own id, and REST would signal them all.
    if (job.exactId() != number(job.id) && !signal.isEmpty()) {
        return runOnControlHost({"scancel", "--full", "--signal=" + signal, job.exactId()}, what, stop);
    }
    const QString path = "job/" + number(job.id);
    FLEET_ASSIGN(const Reply reply,
                 m_rest.send("DELETE", signal.isEmpty() ? path : path + "?signal=" + urlPart(signal), {}, stop));
    if (!reply.isSuccess() && reply.code != InvalidJobId && reply.code != AlreadyDone) {
        return m_rest.refusal(what, reply.complaint);
    }
    return {};
}

Result<> Cluster::requeue(const BatchJob &job, Stop stop) {
    return runOnControlHost({"scontrol", "requeue", job.leaderId == 0 ? job.exactId() : number(job.leaderId)},
                            Tr::tr("requeue job %1").arg(job.id), stop);
}

} // namespace fleet::slurm
