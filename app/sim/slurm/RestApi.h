#pragma once

#include "app/sim/server/HttpServer.h"
#include "app/sim/slurm/Controller.h"

#include <QJsonObject>
#include <QUrlQuery>

namespace fleet::sim {

/// What slurmrestd of Slurm 25.05 answers, in version v0.0.43 alone.
class SlurmRestApi {
public:
    explicit SlurmRestApi(SlurmController &controller) : m_controller(controller) {}

    Response handle(const Request &request);

    QByteArray token;

private:
    struct Call {
        QString user;
        QString name; ///< The last part of the path, where it has one.
        QUrlQuery query;
        QJsonObject body;
    };

    Response ping(const Call &call);
    Response readNodes(const Call &call);
    Response updateNode(const Call &call);
    Response readJobs(const Call &call);
    Response submitJob(const Call &call);
    Response signalJob(const Call &call);
    Response readReservations(const Call &call);
    Response writeReservations(const Call &call);
    Response deleteReservation(const Call &call);
    SlurmError writeReservation(const QJsonObject &wanted);

    SlurmController &m_controller;
    /// Each job's JSON and the revision that it shows. Clients list all jobs at every poll.
    std::map<int, std::pair<int, QByteArray>> m_jobTexts;
};

} // namespace fleet::sim
