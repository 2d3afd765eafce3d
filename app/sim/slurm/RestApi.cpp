#include "app/sim/slurm/RestApi.h"

#include "app/sim/slurm/Schemas.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <csignal>

namespace fleet::sim {
namespace {

using enum SlurmError;

constexpr QStringView kPrefix = u"/slurm/v0.0.43/";

QByteArray compact(const QJsonObject &object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Response reply(QJsonObject body = {}, SlurmError error = None, const QString &description = {}) {
    static const QJsonObject kMeta{
        {"plugin", QJsonObject{{"type", "openapi/slurmctld"},
                               {"name", "Slurm OpenAPI slurmctld"},
                               {"data_parser", "data_parser/v0.0.43"}}},
        {"slurm", QJsonObject{{"version", QJsonObject{{"major", "25"}, {"micro", "3"}, {"minor", "05"}}},
                              {"release", "25.05.3"},
                              {"cluster", "sim"}}}};
    static const QMap<SlurmError, int> kStatuses{
        {None, 200}, {Parsing, 400}, {InvalidJob, 404}, {InvalidQuery, 422}, {Authentication, 511}};
    QJsonArray errors;
    if (error != None) {
        errors.append(QJsonObject{{"description", description},
                                  {"error_number", static_cast<int>(error)},
                                  {"error", textOf(error)},
                                  {"source", "slurmrestd"}});
    }
    body.insert("meta", kMeta);
    body.insert("errors", errors);
    body.insert("warnings", QJsonArray());
    return {kStatuses.value(error, 500), compact(body)};
}

/// Slurm takes an array, or one string with commas.
QStringList listOf(const QJsonValue &value) {
    return value.toVariant().toStringList().join(u',').split(u',', Qt::SkipEmptyParts);
}

std::optional<QString> textIn(const QJsonObject &body, QStringView key) {
    return body.contains(key) ? std::optional(body[key].toString()) : std::nullopt;
}

/// Slurm takes `{set, infinite, number}`, or the bare number.
std::optional<qint64> numberOf(const QJsonValue &value) {
    constexpr qint64 kLargest = 0xFFFF'FFFDLL; // Above it are Slurm's marks for unset and infinite.
    const bool isSet = value.isDouble() || (value[u"set"].toBool() && !value[u"infinite"].toBool());
    const qint64 number = value.isDouble() ? value.toInteger() : value[u"number"].toInteger();
    return isSet && number >= 0 && number <= kLargest ? std::optional(number) : std::nullopt;
}

int signalNamed(QString name) {
    static const QHash<QString, int> kSignals{{"", SIGKILL},     {"KILL", SIGKILL}, {"TERM", SIGTERM},
                                              {"INT", SIGINT},   {"HUP", SIGHUP},   {"QUIT", SIGQUIT},
                                              {"USR1", SIGUSR1}, {"USR2", SIGUSR2}, {"CONT", SIGCONT}};
    name = name.toUpper();
    return kSignals.value(name.mid(name.startsWith(u"SIG") ? 3 : 0), name.toInt());
}

} // namespace

Response SlurmRestApi::handle(const Request &request) {
    struct Route {
        const char *method;
        QString path;
        Response (SlurmRestApi::*answer)(const Call &);
    };
    static const Route kRoutes[] = {{"GET", "ping/", &SlurmRestApi::ping},
                                    {"GET", "nodes/", &SlurmRestApi::readNodes},
                                    {"GET", "node/{node_name}", &SlurmRestApi::readNodes},
                                    {"POST", "node/{node_name}", &SlurmRestApi::updateNode},
                                    {"GET", "jobs/", &SlurmRestApi::readJobs},
                                    {"POST", "job/submit", &SlurmRestApi::submitJob},
                                    {"GET", "job/{job_id}", &SlurmRestApi::readJobs},
                                    {"DELETE", "job/{job_id}", &SlurmRestApi::signalJob},
                                    {"GET", "reservations/", &SlurmRestApi::readReservations},
                                    {"POST", "reservations/", &SlurmRestApi::writeReservations},
                                    {"POST", "reservation", &SlurmRestApi::writeReservations},
                                    {"GET", "reservation/{reservation_name}", &SlurmRestApi::readReservations},
                                    {"DELETE", "reservation/{reservation_name}", &SlurmRestApi::deleteReservation}};
    const QByteArray offered =
        request.headers.value("x-slurm-user-token", request.headers.value("authorization").mid(7));
    if (offered.isEmpty()) {
        return {401, "Authentication failure"};
    }
    const QUrl url = QUrl::fromEncoded(request.target);
    if (QStringList{"/openapi", "/openapi.json", "/openapi/v3"}.contains(url.path())) {
        QJsonObject paths;
        for (const Route &route : kRoutes) {
            QJsonObject methods = paths.value(kPrefix.toString() + route.path).toObject();
            methods.insert(QString(route.method).toLower(), QJsonObject());
            paths.insert(kPrefix.toString() + route.path, methods);
        }
        return {200, compact({{"openapi", "3.0.3"},
                              {"info", QJsonObject{{"title", "Slurm REST API"}, {"version", "Slurm-25.05.3"}}},
                              {"paths", paths}})};
    }

    const QStringList parts = url.path().mid(kPrefix.size()).split(u'/', Qt::SkipEmptyParts);
    const auto *route = std::ranges::find_if(kRoutes, [&](const Route &one) {
        return request.method == one.method && std::ranges::equal(one.path.split(u'/', Qt::SkipEmptyParts), parts,
                                                                  [](const QString &wanted, const QString &part) {
                                                                      return wanted == part || wanted.startsWith(u'{');
                                                                  });
    });
    if (!url.path().startsWith(kPrefix) || route == std::end(kRoutes)) {
        return {404, "Unable to find requested URL endpoint. Please query the '/openapi/v3' endpoint."};
    }
    if (offered != token) {
        return reply({}, Authentication, "Unable to query slurmctld");
    }
    const QJsonDocument body = QJsonDocument::fromJson(request.body);
    if (request.method == "POST" && !body.isObject()) {
        return reply({}, Parsing, "Rejecting request. Failure parsing the body");
    }
    m_controller.schedule();
    Response response = (this->*route->answer)(
        {request.headers.value("x-slurm-user-name", kHostUser), parts.value(1), QUrlQuery(url), body.object()});
    if (request.method != "GET") {
        m_controller.schedule(); // So that whatever could land between two calls does.
    }
    return response;
}

Response SlurmRestApi::ping(const Call & /*call*/) {
    return reply({{"pings", QJsonArray{QJsonObject{{"hostname", "slurm-control"},
                                                   {"pinged", "UP"},
                                                   {"responding", true},
                                                   {"latency", 412},
                                                   {"mode", "primary"},
                                                   {"primary", true}}}}});
}

Response SlurmRestApi::readNodes(const Call &call) {
    const QMap<QString, Unit> &servers = m_controller.hosts().servers();
    QJsonArray nodes;
    for (const QString &name : call.name.isEmpty() ? servers.keys() : QStringList{call.name}) {
        const auto node = m_controller.node(name);
        if (!node) {
            return reply({{"nodes", nodes}}, InvalidNode, "Failure to query node " + name);
        }
        nodes.append(nodeJson(servers[name], *node, m_controller.reservationOf(*node)));
    }
    return reply({{"nodes", nodes}, {"last_update", slurmTime(m_controller.hosts().now())}});
}

Response SlurmRestApi::updateNode(const Call &call) {
    const SlurmError error =
        m_controller.updateNode(call.name, listOf(call.body[u"state"]).join(u',').toUpper(),
                                textIn(call.body, u"reason"), call.body[u"reason_uid"].toString(call.user));
    if (error == None) {
        m_controller.annotateNode(call.name, textIn(call.body, u"comment"), textIn(call.body, u"extra"));
    }
    return reply({}, error, "Failure to update node " + call.name);
}

Response SlurmRestApi::readJobs(const Call &call) {
    const std::map<int, SlurmJob> &jobs = m_controller.jobs();
    const auto [first, last] =
        call.name.isEmpty() ? std::pair(jobs.begin(), jobs.end()) : jobs.equal_range(call.name.toInt());
    if (!call.name.isEmpty() && first == last) {
        return reply({{"jobs", QJsonArray()}}, InvalidJob, "Unable to query JobId=" + call.name);
    }
    if (m_jobTexts.size() > 2 * jobs.size()) {
        std::erase_if(m_jobTexts, [&jobs](const auto &entry) { return !jobs.contains(entry.first); });
    }
    QByteArrayList texts;
    for (auto job = first; job != last; ++job) {
        auto &[revision, text] = m_jobTexts[job->first];
        if (text.isEmpty() || revision != job->second.revision) {
            revision = job->second.revision;
            text = compact(jobJson(job->second));
        }
        texts.append(text);
    }
    const QJsonObject now = slurmTime(m_controller.hosts().now());
    return {200,
            "{\"jobs\":[" + texts.join(',') + "]," + reply({{"last_backfill", now}, {"last_update", now}}).body.mid(1)};
}

Response SlurmRestApi::submitJob(const Call &call) {
    const QJsonObject wanted = call.body[u"job"].toObject();
    const auto minutes = numberOf(wanted[u"time_limit"]);
    SlurmJob job{.name = wanted[u"name"].toString(),
                 .user = call.user,
                 .account = wanted[u"account"].toString(),
                 .comment = wanted[u"comment"].toString(),
                 .reservation = wanted[u"reservation"].toString(),
                 .requiredNodes = listOf(wanted[u"required_nodes"]),
                 .script = call.body[u"script"].toString(wanted[u"script"].toString()),
                 .timeLimit = minutes && *minutes > 0 ? std::optional<Duration>(*minutes * 1min) : std::nullopt,
                 .isRequeueable = wanted[u"requeue"].toBool(true)};
    if (!job.script.startsWith(u"#!") || wanted[u"environment"].toArray().isEmpty() ||
        wanted[u"current_working_directory"].toString().isEmpty()) {
        return reply({}, InvalidQuery,
                     "A job needs a script that begins with #!, an environment array and a current_working_directory");
    }
    const QString partition = wanted[u"partition"].toString();
    const SlurmError error =
        partition.isEmpty() || partition == SlurmController::kPartition ? m_controller.submit(job) : InvalidPartition;
    return error != None ? reply({}, error, "Batch job submission failed")
                         : reply({{"job_id", job.id}, {"step_id", "batch"}, {"job_submit_user_msg", ""}});
}

Response SlurmRestApi::signalJob(const Call &call) {
    const int signal = signalNamed(call.query.queryItemValue("signal"));
    if (signal <= 0 || signal >= NSIG) {
        return reply({}, InvalidQuery, "Rejecting request. Unknown signal");
    }
    // What goes wrong with the job itself is no error of the call.
    QJsonArray status;
    if (const SlurmError error = m_controller.signalJob(call.name.toInt(), signal); error != None) {
        status.append(QJsonObject{
            {"job_id", slurmNumber(call.name.toInt())},
            {"step_id", call.name},
            {"error",
             QJsonObject{{"code", static_cast<int>(error)}, {"string", textOf(error)}, {"message", textOf(error)}}}});
    }
    return reply({{"status", status}});
}

Response SlurmRestApi::readReservations(const Call &call) {
    QJsonArray found;
    for (const SlurmReservation &reservation : m_controller.reservations()) {
        if (call.name.isEmpty() || call.name == reservation.name) {
            found.append(reservationJson(reservation));
        }
    }
    if (!call.name.isEmpty() && found.isEmpty()) {
        return reply({}, InvalidQuery, "Unable to find reservation " + call.name);
    }
    return reply({{"reservations", found}, {"last_update", slurmTime(m_controller.hosts().now())}});
}

SlurmError SlurmRestApi::writeReservation(const QJsonObject &wanted) {
    const Instant now = m_controller.hosts().now();
    const QString name = wanted[u"name"].toString();
    const bool isNew = !m_controller.reservations().contains(name);
    SlurmReservation reservation = m_controller.reservations().value(name, {.name = name, .startsAt = now});
    for (const auto &[key, list] : {std::pair{u"node_list", &reservation.nodes},
                                    {u"users", &reservation.users},
                                    {u"flags", &reservation.flags}}) {
        if (wanted.contains(QStringView(key))) {
            *list = listOf(wanted[QStringView(key)]);
        }
    }
    if (const auto start = numberOf(wanted[u"start_time"])) {
        reservation.startsAt = Instant(*start * 1s);
    }
    if (const auto end = numberOf(wanted[u"end_time"])) {
        reservation.endsAt = Instant(*end * 1s);
    } else if (const auto minutes = numberOf(wanted[u"duration"])) {
        reservation.endsAt = reservation.startsAt + (*minutes * 1min);
    } else if (wanted.contains(u"duration")) {
        reservation.endsAt = reservation.startsAt + (24h * 365); // Slurm's infinity.
    }
    if (reservation.endsAt == Instant::max() || reservation.endsAt <= now ||
        (isNew && reservation.startsAt < now - 10min)) {
        return InvalidTime;
    }
    if (name.isEmpty() || reservation.nodes.isEmpty() || reservation.users.isEmpty()) {
        return ReservationInvalid;
    }
    return m_controller.reserve(reservation);
}

Response SlurmRestApi::writeReservations(const Call &call) {
    const QJsonArray all = call.body[u"reservations"].toArray(QJsonArray{call.body});
    for (const auto &wanted : all) {
        if (const SlurmError error = writeReservation(wanted.toObject()); error != None) {
            return reply({}, error, "Error creating reservation");
        }
    }
    return reply({{"reservations", all}});
}

Response SlurmRestApi::deleteReservation(const Call &call) {
    return reply({}, m_controller.unreserve(call.name), "Error deleting reservation " + call.name);
}

} // namespace fleet::sim
