#pragma once

#include "models/inventory/ImportPlan.h"

namespace fleet::test {

ImportTable tableOf(const QByteArray &csv, const QString &file = "test.csv");

/// Imports the files into `fleet`, with no store.
ImportReport importInto(FleetState &fleet, const QList<QByteArray> &files);

const Device &named(const FleetState &fleet, const QString &name);

} // namespace fleet::test
