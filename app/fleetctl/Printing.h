#pragma once

#include "app/fleetctl/Context.h"
#include "models/fleet/Hardware.h"
#include "models/fleet/Query.h"

// The JSON that scripts rely on, and the tables that people read. Fields may be added here, never renamed.

namespace fleet::cli {

QJsonObject nodeJson(const QueryScope &scope, const Device &device);
QJsonObject actionJson(const FleetState &fleet, const Action &action);
QString actionTable(const FleetState &fleet, const QList<Action> &actions);
void printActions(const Context &context, const FleetState &fleet, const QList<Action> &actions);

/// Parts that are there. Empty slots are left out.
QJsonArray partsJson(const Hardware &hardware);
QString partsTable(const Hardware &hardware);

/// For a struct that lists its fields, in its stored form.
template <typename Type>
QJsonArray storedJson(const QList<Type> &items) {
    return QJsonDocument::fromJson(json::encode(items)).array();
}

} // namespace fleet::cli
