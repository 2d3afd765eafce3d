#pragma once

#include "app/sim/hall/Faults.h"
#include "app/sim/hall/Models.h"
#include "models/base/Clock.h"

#include <QList>

#include <optional>

namespace fleet::sim {

struct Unit {
    const Model *model = nullptr;
    QString name;
    QString serial; ///< As the plan has it.
    QString row;
    QString rack;
    std::optional<int> position;
    bool isRear = false;
    QString nvlinkDomain;
    quint32 seed = 0;
    Fault fault = Fault::None;
    int faultySlot = 0;
    bool isOff = false;

    // Only in a hall that has been lived in.
    bool isRunning = false;
    QString tenant;
    QString cluster;
    QString custody;

    /// Parts that hands have replaced: each one's old serial and its new.
    QList<std::pair<QString, QString>> swaps;

    QString driver;        ///< Once one has been installed.
    bool isLeased = false; ///< The inventory lacks its BMC's address, which only DHCP knows.

    int port = 0;     ///< Set once its BMC listens.
    int hostPort = 0; ///< Set once its own system listens for SSH.

    [[nodiscard]] bool isServer() const { return model->gpus > 0; }
    /// As the machine itself has it.
    [[nodiscard]] QString actualSerial() const;
    /// "GPU 3", "mlx5_2"; empty if its fault is in no one part that its system names.
    [[nodiscard]] QString faultyPart() const;
};

QString dimmName(int index);

struct HallOptions {
    int servers = 64;
    quint32 seed = 1;
    bool isHealthy = false;
    /// Most racks are already in service, with tenants; the NVL72 rack is new.
    bool isLivedIn = false;
    /// The last rack is an NVL72 even with just 18 servers, and has a cooling unit. With 18 to 23 servers the trays are
    /// tray-RACK-01 to tray-RACK-18 and the unit is cdu-RACK-1, where RACK is a01 for 18 servers and otherwise a02.
    bool hasCoolingUnit = false;
    /// Its switches can be configured, and it has a DHCP server, a subnet manager, a NetBox and firmware images.
    bool hasSystems = false;
};

/// Something that people have done in a lived-in hall, as an action that a console can submit.
struct PastAction {
    QString kind;
    QString node;
    QString reason;
};

/// A customer's job that a lived-in hall is running when it starts.
struct PastJob {
    QString name;
    QString user;
    QStringList nodes;
};

/// A cable as the plan has it.
struct Wire {
    QString device;
    QString port;
    QString switchName;
    QString switchPort;
    QString type;
    /// The index of the wire whose device is really plugged in here, if it is another.
    std::optional<qsizetype> swappedWith;
};

struct Hall {
    static constexpr auto kSite = "Sim Hall 1";
    static constexpr int kRackUnits = 48;

    QList<Unit> units;
    QList<PastAction> history;
    QList<PastJob> jobs;
    QList<Wire> wires;
    bool isLivedIn = false;
    bool hasSystems = false;

    /// The same options always give the same hall. With more than 18 servers, 18 are the trays of an NVL72 rack.
    static Hall plan(const HallOptions &options);
};

} // namespace fleet::sim
