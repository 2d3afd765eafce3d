#pragma once

#include "app/sim/slurm/Controller.h"

#include <QJsonObject>

// The records of Slurm's REST API v0.0.43, with the members that a client of ours could need.

namespace fleet::sim {

/// `{set, infinite, number}`
QJsonObject slurmNumber(std::optional<qint64> number, bool isInfinite = false);
QJsonObject slurmTime(Instant time);
/// Slurm's short form: gpu-a01-[1-3,5].
QString hostList(const QStringList &names);

QJsonObject nodeJson(const Unit &unit, const SlurmNode &node, const SlurmReservation *reservation);
QJsonObject jobJson(const SlurmJob &job);
QJsonObject reservationJson(const SlurmReservation &reservation);

} // namespace fleet::sim
