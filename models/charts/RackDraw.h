#pragma once

#include "models/charts/ChartScope.h"

namespace fleet {

/// What a rack's power is added up from, best first.
enum class DrawBasis { Pdus, Shelves, Devices, Gpus };
std::span<const EnumEntry<DrawBasis>> entriesOf(DrawBasis tag);

/// A rack's power against its budget, at one moment.
struct RackDraw {
    static constexpr double kNearBudget = 0.9;

    QString rackId;
    DrawBasis basis = DrawBasis::Devices;
    QStringList deviceIds; ///< Those that are added up.
    int heard = 0;         ///< Of them.
    std::optional<double> watts;
    Instant readAt; ///< Of the oldest reading in the total.
    std::optional<double> budgetWatts;
    bool isBudgetSet = false; ///< By `racks` in the settings. Otherwise it is what the meters say they can deliver.

    /// The true draw is higher.
    [[nodiscard]] bool isPartial() const { return heard < deviceIds.size() || basis == DrawBasis::Gpus; }
    [[nodiscard]] std::optional<double> share() const;
    /// A part of the draw can prove a rack over its budget, and never within it.
    [[nodiscard]] Badge badge() const;
};

/// In the order given, less those in which nothing is watched. With no ids, every rack in walking order.
Result<QList<RackDraw>> readRackDraws(const ChartSource &source, QStringList rackIds, Instant at);

} // namespace fleet
