#pragma once

#include <QStringList>

#include <optional>

namespace fleet {

struct RdmaPort {
    QString adapter;
    int number = 1;
    QString firmware; ///< The adapter's. ibstatus does not give it.
    QString guid;
    QString state;         ///< As printed: Active, Down, Initializing, INIT ...
    QString physicalState; ///< LinkUp, Polling, Disabled ...
    std::optional<double> gbit;
    QString linkLayer;

    [[nodiscard]] bool isActive() const;
    [[nodiscard]] bool isDisabled() const;
    /// "mlx5_2", and "mlx4_0 port 2" beyond an adapter's first. It is a key in stored results, so it is not translated.
    [[nodiscard]] QString part() const;
};

struct RdmaPorts {
    QList<RdmaPort> ports;
    QStringList unreadableAdapters;
    bool isCutOff = false; ///< A cut between two adapters leaves no trace.
};

/// Reads ibstat and ibstatus. More than 100,000 ports count as cut off.
RdmaPorts readRdmaPorts(QStringView text);

} // namespace fleet
