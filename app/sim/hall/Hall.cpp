#include "app/sim/hall/Hall.h"

#include "app/sim/hall/Wires.h"

#include <QRandomGenerator>
#include <QSet>

#include <algorithm>

namespace fleet::sim {
namespace {

constexpr int kServersPerRack = 5;
constexpr int kRacksPerRow = 12;
constexpr int kComputeTrays = 18;
constexpr Fault kDeliveryFaults[] = {Fault::MissingGpu, Fault::WrongSerial, Fault::OldFirmware, Fault::SlowBmc,
                                     Fault::DeadBmc};

QString padded(int value) {
    return QString::number(value).rightJustified(2, u'0');
}

class Planner {
public:
    explicit Planner(const HallOptions &options) : m_options(options), m_random(options.seed) {}

    Hall build() {
        const bool hasNvl = m_options.servers >= kComputeTrays + (m_options.hasCoolingUnit ? 0 : 1);
        // A large lived-in hall begins with a liquid-cooled rack that is in service.
        const bool hasTwo = m_options.isLivedIn && m_options.servers >= 100;
        if (hasTwo) {
            addNvlRack(true);
        }
        for (int left = m_options.servers - (kComputeTrays * ((hasNvl ? 1 : 0) + (hasTwo ? 1 : 0))); left > 0;
             left -= kServersPerRack) {
            addHgxRack(std::min(left, kServersPerRack));
        }
        if (hasNvl) {
            addNvlRack(m_options.hasCoolingUnit);
        }
        if (m_options.isLivedIn) {
            liveIn();
            addCustomerJobs();
        }
        if (!m_options.isHealthy) {
            seedFaults();
            seedHostFaults();
        }
        m_hall.isLivedIn = m_options.isLivedIn;
        m_hall.hasSystems = m_options.hasSystems;
        wireUp(m_hall, m_options.isHealthy);
        return m_hall;
    }

private:
    void beginRack() {
        QString row;
        for (int index = static_cast<int>(m_racks.size()) / kRacksPerRow; index >= 0; index = (index / 26) - 1) {
            row.prepend(QChar(u'A' + (index % 26)));
        }
        m_row = "Row " + row;
        m_racks.append(row + padded(static_cast<int>(m_racks.size() % kRacksPerRow) + 1));
    }

    Unit &add(const Model &model, const QString &prefix, const QString &suffix, std::optional<int> position) {
        const QString count = QString::number(m_hall.units.size() + 1).rightJustified(5, u'0');
        const QString batch = QString::number(m_random.bounded(1000, 9999));
        // Some serials are all digits with a leading zero, as a spreadsheet loves to spoil.
        const QString serial =
            (model.style == Style::Ami ? "0166" : QString(model.manufacturer).left(1) + "SN") + batch + count;
        return m_hall.units.emplace_back(Unit{.model = &model,
                                              .name = QString("%1-%2-%3").arg(prefix, m_racks.last().toLower(), suffix),
                                              .serial = serial,
                                              .row = m_row,
                                              .rack = m_racks.last(),
                                              .position = position,
                                              .seed = m_random.generate()});
    }

    void addHgxRack(int servers) {
        beginRack();
        for (int slot = 0; slot < servers; ++slot) {
            // Real halls are bought in blocks of racks. A small one mixes vendors, so that every style is in it.
            const qsizetype pick = m_options.isLivedIn ? (m_racks.size() - 1) / 6 : m_hgxCount++;
            add(*kHgxModels[pick % std::ssize(kHgxModels)], "gpu", QString::number(slot + 1), 2 + (slot * 8));
        }
        add(kLeafSwitch, "leaf", "1", 45).isRear = true;
        add(kManagementSwitch, "oob", "1", 48).isRear = true;
        add(kPdu, "pdu", "a", std::nullopt);
        add(kPdu, "pdu", "b", std::nullopt);
    }

    void addNvlRack(bool hasCoolingUnit) {
        beginRack();
        const QString domain = "nvl-" + m_racks.last().toLower();
        for (int tray = 0; tray < kComputeTrays; ++tray) { // Eight below the switches, ten above.
            add(kComputeTray, "tray", padded(tray + 1), 10 + tray + (tray < 8 ? 0 : 9)).nvlinkDomain = domain;
        }
        for (int tray = 0; tray < 9; ++tray) {
            add(kSwitchTray, "nvsw", QString::number(tray + 1), 18 + tray).nvlinkDomain = domain;
        }
        for (int shelf = 0; shelf < 6; ++shelf) {
            add(kPowerShelf, "shelf", QString::number(shelf + 1), shelf < 3 ? 6 + shelf : 35 + shelf);
        }
        if (hasCoolingUnit) {
            add(kCoolingUnit, "cdu", "1", 1);
        }
        add(kManagementSwitch, "oob", "1", 48).isRear = true;
    }

    /// The servers that pass `test`, in a seeded order.
    QList<Unit *> shuffledServers(const auto &test) {
        QList<Unit *> servers;
        for (Unit &unit : m_hall.units) {
            if (unit.isServer() && test(unit)) {
                servers.append(&unit);
            }
        }
        std::shuffle(servers.begin(), servers.end(), m_random);
        return servers;
    }

    void liveIn() {
        static const QStringList kTenants{
            "Aurora Labs", "Aurora Labs", "Helix Bio", "", "Tessellate AI", "Tessellate AI", "", "Helix Bio", "", ""};
        // The last rack is new. The two before it came last week, and their enrolment is part of the history.
        const qsizetype firstRecent = m_racks.size() - 3;
        for (Unit &unit : m_hall.units) {
            const qsizetype rack = m_racks.indexOf(unit.rack);
            unit.isRunning = rack < firstRecent || (unit.model->style == Style::None && rack < m_racks.size() - 1);
            if (!unit.isRunning && rack < m_racks.size() - 1) {
                m_hall.history.append({"enroll", unit.name, {}});
            }
            if (!unit.isRunning || !unit.isServer()) {
                continue;
            }
            unit.tenant = kTenants[(rack / 6) % kTenants.size()];
            unit.cluster = unit.tenant.isEmpty() ? "spare-pool" : unit.tenant.section(u' ', 0, 0).toLower() + "-train";
            if (!unit.tenant.isEmpty() && rack % 17 == 14) {
                unit.custody = "reclaim";
            }
        }
        const QList<PastAction> past{{"cordon", {}, "NCCL all-reduce 12% slower than its peers"},
                                     {"cordon", {}, "Held for the BIOS 2.5 trial"},
                                     {"cordon", {}, "InfiniBand port 3 flaps"},
                                     {"quarantine", {}, "Unexplained BMC logins"},
                                     {"quarantine", {}, "Chassis intrusion switch tripped"},
                                     {"permit", {}, "Reseating the riser in slot 2"},
                                     {"locate-on", {}, {}},
                                     {"power-off", {}, "Spare; off to save power"}};
        const auto idle = shuffledServers([](const Unit &unit) { return unit.isRunning && unit.tenant.isEmpty(); });
        for (qsizetype index = 0; index < std::min(past.size(), idle.size()); ++index) {
            m_hall.history.append({past[index].kind, idle[index]->name, past[index].reason});
        }
        if (const auto leased =
                shuffledServers([](const Unit &unit) { return !unit.tenant.isEmpty() && unit.custody.isEmpty(); });
            !leased.isEmpty()) {
            m_hall.history.append({"power-cycle", leased.front()->name, "Hung after Xid 79"});
        }
    }

    /// One job across each tenant's rack, and short ones on two servers of some racks in the spare pool.
    void addCustomerJobs() {
        QSet<QString> spokenFor;
        for (const PastAction &action : std::as_const(m_hall.history)) {
            spokenFor.insert(action.node);
        }
        QString rack;
        for (const Unit &unit : std::as_const(m_hall.units)) {
            const bool isSpare = unit.tenant.isEmpty();
            if (!unit.isRunning || !unit.isServer() || !unit.custody.isEmpty() || spokenFor.contains(unit.name) ||
                (isSpare && (unit.rack.back().digitValue() % 2 == 0 || unit.position > 10))) {
                continue;
            }
            if (std::exchange(rack, unit.rack) != unit.rack) {
                m_hall.jobs.append({isSpare ? "eval-" + rack.toLower() : unit.cluster + u'-' + rack.toLower(),
                                    isSpare ? "research" : unit.cluster.section(u'-', 0, 0),
                                    {}});
            }
            m_hall.jobs.last().nodes.append(unit.name);
        }
    }

    void afflict(const QList<Unit *> &units, std::span<const Fault> faults, qsizetype count) {
        for (qsizetype index = 0; index < std::min(count, units.size()); ++index) {
            Unit &unit = *units[index];
            unit.fault = faults[index % std::ssize(faults)];
            unit.faultySlot = index == 0 ? std::min(4, unit.model->gpus - 1) : m_random.bounded(1, unit.model->gpus);
        }
    }

    void seedFaults() {
        auto planned = shuffledServers([](const Unit &unit) { return !unit.isRunning; });
        for (Unit *unit : std::as_const(planned)) { // Not a fault: some arrive switched off.
            unit->isOff = unit->seed % 8 == 0;
        }
        // The first fault is a missing GPU, and the hall's commonest machine shows it.
        if (const auto hgx =
                std::ranges::find_if(planned, [](const Unit *unit) { return unit->model != &kComputeTray; });
            hgx != planned.end()) {
            std::iter_swap(planned.begin(), hgx);
        }
        if (!m_options.isLivedIn) {
            afflict(planned, kDeliveryFaults,
                    std::min((planned.size() + 1) / 2,
                             std::max<qsizetype>(std::ssize(kDeliveryFaults), planned.size() / 12)));
            return;
        }
        const auto isNew = [this](const Unit &unit) { return unit.rack == m_racks.last(); };
        afflict(shuffledServers([&](const Unit &unit) { return !unit.isRunning && !isNew(unit); }),
                std::array{Fault::MissingGpu, Fault::OldFirmware}, 2);
        afflict(shuffledServers(isNew), kDeliveryFaults, std::ssize(kDeliveryFaults));
        const auto running = shuffledServers([](const Unit &unit) { return unit.isRunning && !unit.tenant.isEmpty(); });
        afflict(running, std::array{Fault::FailedGpu, Fault::WeakPsu, Fault::DeadBmc, Fault::WeakPsu},
                running.size() / 25);
    }

    /// Whether enough healthy servers remain to tell that the fault is this one's.
    static bool canBeToldApart(Fault fault, const Unit &unit, const QList<Unit *> &healthy) {
        const auto atLeast = [&healthy](int wanted, const auto &isAlike) {
            return std::ranges::any_of(healthy, [&](const Unit *other) { return isAlike(*other) && --wanted == 0; });
        };
        const FaultTraits &traits = traitsOf(fault);
        return (!traits.needsPeers ||
                atLeast(2, [&unit](const Unit &other) { return other.model->gpuKind == unit.model->gpuKind; })) &&
               (!traits.needsPartners ||
                atLeast(3, [&unit](const Unit &other) { return other.model->gpus == unit.model->gpus; }));
    }

    /// The first `count` of `units` each get the first fault that suits them, counting on from `firstChoice`.
    void afflictHosts(const QList<Unit *> &units, qsizetype count, const auto &firstChoice) {
        const QList<Unit *> healthy = units.mid(count);
        for (qsizetype index = 0; index < std::min(count, units.size()); ++index) {
            Unit &unit = *units[index];
            unit.fault = firstChoice(index);
            while (!canBeToldApart(unit.fault, unit, healthy)) {
                unit.fault = hostFault(static_cast<quint64>(unit.fault) - static_cast<quint64>(hostFault(0)) + 1);
            }
            unit.faultySlot = m_random.bounded(unit.model->gpus);
        }
    }

    /// It comes last, so that it moves nothing else that a seed decides.
    void seedHostFaults() {
        const auto isSound = [](const Unit &unit) { return !unit.isRunning && unit.fault == Fault::None; };
        if (!m_options.isLivedIn) {
            const auto sound = shuffledServers(isSound);
            // Both strides are prime to the number of kinds.
            afflictHosts(sound, (sound.size() + 2) / 5,
                         [this](qsizetype index) { return hostFault((m_options.seed * 7ULL) + (index * 5ULL)); });
            return;
        }
        const auto afflictWith = [&](bool isNew, const QList<Fault> &faults) {
            const auto sound = shuffledServers(
                [&](const Unit &unit) { return isSound(unit) && (unit.rack == m_racks.last()) == isNew; });
            afflictHosts(sound, std::min(faults.size(), sound.size() / 2),
                         [&faults](qsizetype index) { return faults[index]; });
        };
        afflictWith(false, {Fault::SlowGpu, Fault::RowRemap, Fault::Throttling});
        afflictWith(true, {Fault::SlowFabric, Fault::DcgmMemory, Fault::WeakOptic});
    }

    HallOptions m_options;
    QRandomGenerator m_random;
    Hall m_hall;
    QStringList m_racks;
    QString m_row;
    int m_hgxCount = 0;
};

} // namespace

QString dimmName(int index) {
    return QString("P%1-DIMM%2%3").arg((index % 2) + 1).arg(QChar(u'A' + (index / 4))).arg(((index / 2) % 2) + 1);
}

QString Unit::actualSerial() const {
    return fault == Fault::WrongSerial ? serial.left(4) + "77" + serial.mid(6) + "X" : serial;
}

QString Unit::faultyPart() const {
    switch (traitsOf(fault).part) {
    case FaultyPart::Gpu:
        return QString("GPU %1").arg(faultySlot);
    case FaultyPart::Adapter:
        return QString("mlx5_%1").arg(faultySlot);
    case FaultyPart::Drive:
        return QString("nvme%1n1").arg(faultySlot);
    case FaultyPart::Dimm:
        return dimmName(faultySlot % model->dimms);
    default:
        return {};
    }
}

Hall Hall::plan(const HallOptions &options) {
    return Planner(options).build();
}

} // namespace fleet::sim
