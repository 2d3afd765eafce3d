#include "app/sim/hall/Wires.h"

#include <QHash>

namespace fleet::sim {

namespace {

void addSwitches(Hall &hall) {
    const Unit last = hall.units.last();
    const auto make = [](const Model &model, const QString &name, const Unit &beside, int position) {
        return Unit{.model = &model,
                    .name = name,
                    .serial = "SW-" + name.toUpper(),
                    .row = beside.row,
                    .rack = beside.rack,
                    .position = position,
                    .isRear = true,
                    .isRunning = beside.isRunning};
    };
    for (qsizetype index = hall.units.size() - 1; index >= 0; --index) {
        // An NVL72 rack ends in its management switch.
        if (const Unit unit = hall.units[index];
            unit.model == &kManagementSwitch && hall.units[index - 1].model != &kLeafSwitch) {
            hall.units.insert(index, make(kLeafSwitch, "leaf-" + unit.rack.toLower() + "-1", unit, 45));
        }
    }
    hall.units.insert(hall.units.size() - 1, make(kInfinibandSwitch, "ib-" + last.rack.toLower() + "-1", last, 44));
    const Unit place{.row = "Row N", .rack = kNetworkRack, .isRunning = hall.isLivedIn};
    for (int spine = 1; spine <= 2; ++spine) {
        hall.units.insert(hall.units.size() - 1,
                          make(kSpineSwitch, QString("spine-%1").arg(spine), place, 47 - (2 * spine)));
    }
    for (Unit &unit : hall.units) {
        unit.isLeased = unit.rack == last.rack && unit.model->style != Style::None;
    }
}

void swapTwo(Hall &hall) {
    QList<qsizetype> sound;
    for (qsizetype index = 0; index < hall.wires.size(); ++index) {
        const Unit &unit = *std::ranges::find(hall.units, hall.wires[index].device, &Unit::name);
        if (hall.wires[index].port == u"eth1" && unit.isLeased && unit.fault == Fault::None) {
            sound.append(index);
        }
    }
    if (sound.size() > 2) {
        hall.wires[sound[0]].swappedWith = sound[2];
        hall.wires[sound[2]].swappedWith = sound[0];
    }
}

} // namespace

void wireUp(Hall &hall, bool isHealthy) {
    if (hall.hasSystems) {
        addSwitches(hall);
    }
    QHash<QString, int> portsUsed;
    const auto lay = [&](const Unit &unit, const QString &port, const QString &farEnd, const char *type,
                         const char *prefix = "swp") {
        hall.wires.append({unit.name, port, farEnd, prefix + QString::number(++portsUsed[farEnd]), type});
    };
    for (const Unit &unit : std::as_const(hall.units)) {
        const QString rack = unit.rack.toLower();
        if (unit.model->style != Style::None) {
            lay(unit, "bmc", "oob-" + rack + "-1", "cat6a");
        }
        if (unit.isServer() && (unit.nvlinkDomain.isEmpty() || hall.hasSystems)) {
            lay(unit, "eth0", "leaf-" + rack + "-1", "dac-passive");
            lay(unit, "eth1", "leaf-" + rack + "-1", "dac-passive");
        }
        if (unit.isServer() && unit.isLeased) {
            lay(unit, "mlx5_0", "ib-" + rack + "-1", "aoc", "");
        }
        if (unit.model == &kLeafSwitch && hall.hasSystems) {
            lay(unit, "swp63", "spine-1", "smf", "Ethernet");
            lay(unit, "swp64", "spine-2", "smf", "Ethernet");
        }
    }
    if (hall.hasSystems && !isHealthy) {
        swapTwo(hall);
    }
}

} // namespace fleet::sim
