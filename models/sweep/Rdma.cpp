#include "models/judges/RdmaPorts.h"
#include "models/sweep/Examination.h"

#include <QSet>

#include <algorithm>

namespace fleet {
namespace {

struct CounterRule {
    const char *name;
    double CounterLimits::*anHour; ///< What it may rise by. None for a counter that may not rise at all.
    TestVerdict verdict;
    qint64 ceiling; ///< Where it sticks.
};

constexpr CounterRule kCounterRules[] = {
    {"link_downed", nullptr, TestVerdict::Fail, 255},
    {"local_link_integrity_errors", nullptr, TestVerdict::Fail, 15},
    {"excessive_buffer_overrun_errors", nullptr, TestVerdict::Fail, 15},
    {"symbol_error", &CounterLimits::symbolErrorsAnHour, TestVerdict::Fail, 65535},
    {"link_error_recovery", &CounterLimits::linkRecoveriesAnHour, TestVerdict::Warn, 255},
    {"port_rcv_errors", &CounterLimits::receiveErrorsAnHour, TestVerdict::Warn, 65535},
    {"port_xmit_discards", &CounterLimits::discardsAnHour, TestVerdict::Warn, 65535},
};

QString cableRemedy() {
    return Tr::tr("Clean or replace the cable, and check the switch port.");
}

void examineCounters(Examination &exam, const RdmaPort &port, const TextMap &before, const TextMap &now) {
    const QString folder = "/sys/class/infiniband/" + port.adapter + "/ports/" + number(port.number) + "/counters/";
    for (const CounterRule &rule : kCounterRules) {
        const QString name = rule.name;
        const auto count = readCount(now.value(folder + name));
        const qint64 rise = exam.growth(readCount(before.value(folder + name)), count);
        if (exam.isFaster(rise, rule.anHour != nullptr ? exam.host().limits.*rule.anHour : 0)) {
            exam.judgement.find(rule.verdict,
                                Tr::tr("On %1, %2 rose by %3 under test.").arg(port.part(), name, number(rise)),
                                port.part(), cableRemedy());
        } else if (count == rule.ceiling) {
            exam.warn(
                port.part(),
                Tr::tr("On %1, %2 is stuck at its highest value, so a rise cannot be seen.").arg(port.part(), name),
                Tr::tr("Clear the counters with perfquery -R."));
        }
    }
}

/// Why the port does not count towards the profile. Empty if it does.
QString problemOf(const RdmaPort &port, const HostProfile &host) {
    if (!port.isActive()) {
        return Tr::tr("%1 is not active (%2, %3).").arg(port.part(), port.state, port.physicalState);
    }
    if (host.rdmaGbit && port.gbit.value_or(0) < *host.rdmaGbit) {
        return Tr::tr("%1 runs at %2 of %3 Gbit/s.")
            .arg(port.part(), number(port.gbit.value_or(0)), number(*host.rdmaGbit));
    }
    return {};
}

/// Cabled ports that all wait to be brought up are the fabric's fault.
bool lacksSubnetManager(const QList<RdmaPort> &ports, qsizetype shortfall) {
    const auto isWaiting = [](const RdmaPort &port) { return !port.isActive() && port.physicalState == u"LinkUp"; };
    const auto isManaged = [](const RdmaPort &port) { return port.isActive() && port.linkLayer != u"Ethernet"; };
    return std::ranges::count_if(ports, isWaiting) >= shortfall && std::ranges::none_of(ports, isManaged);
}

void examineProfile(Examination &exam, const QList<RdmaPort> &ports) {
    const HostProfile &host = exam.host();
    qsizetype shortfall = host.rdmaPorts.value_or(host.rdmaGbit ? 1 : 0);
    const qsizetype wanted = shortfall;
    QSet<QString> goodLayers;
    for (const RdmaPort &port : ports) {
        if (problemOf(port, host).isEmpty()) {
            --shortfall;
            goodLayers.insert(port.linkLayer);
        }
    }
    QList<ShortLink> others;
    for (const RdmaPort &port : ports) {
        if (const QString problem = problemOf(port, host); !problem.isEmpty()) {
            others.append({port.part(), problem, !port.isDisabled() && goodLayers.contains(port.linkLayer)});
            // With no count to go by, a port that looks for a partner may be unused or broken.
            if (shortfall <= 0 && !host.rdmaPorts && !port.isDisabled()) {
                exam.warn(port.part(), problem, Tr::tr("Give the profile its rdma_ports, if this port matters."));
            }
        }
    }
    if (shortfall <= 0) {
        return;
    }
    if (lacksSubnetManager(ports, shortfall)) {
        exam.judgement.find(TestVerdict::Incomplete,
                            Tr::tr("The InfiniBand ports have links, and none has become active."), {},
                            Tr::tr("Check that a subnet manager is running."));
    } else {
        findTooFewLinks(exam,
                        Tr::tr("%1 of %2 RDMA ports meet the profile.").arg(number(wanted - shortfall), number(wanted)),
                        shortfall, others);
    }
}

void examineChanges(Examination &exam, const QList<RdmaPort> &opening, const QList<RdmaPort> &ports) {
    const TextMap countersThen = exam.opening["rdma-counters"].values();
    const TextMap countersNow = exam.now["rdma-counters"].values();
    QMap<QString, RdmaPort> byPart;
    for (const RdmaPort &port : ports) {
        byPart.insert(port.part(), port);
    }
    for (const RdmaPort &before : opening) {
        if (!before.isActive()) {
            continue;
        }
        const RdmaPort now = byPart.value(before.part());
        if (!now.isActive()) {
            exam.fail(before.part(), Tr::tr("%1 has gone down since the opening sweep.").arg(before.part()),
                      Tr::tr("Check the cable, the switch port and the adapter."));
        } else if (now.gbit < before.gbit) {
            exam.fail(now.part(),
                      Tr::tr("%1 slowed to %2 Gbit/s under test.").arg(now.part(), number(now.gbit.value_or(0))),
                      cableRemedy());
        }
        examineCounters(exam, before, countersThen, countersNow);
    }
}

void examineActivePorts(Examination &exam, const QList<RdmaPort> &ports) {
    TextMap firmware;
    for (const RdmaPort &port : ports) {
        exam.facts.partDetails.insert(port.part(), joinFilled({port.linkLayer, "GUID " + port.guid}, ", "));
        if (port.isActive()) {
            ++exam.facts.rdmaPorts;
            firmware.insert(port.adapter, port.firmware);
        }
    }
    for (auto adapter = firmware.keyBegin(); adapter != firmware.keyEnd(); ++adapter) {
        const SweepSection optics = exam.now["rdma-optics " + *adapter];
        if (!optics.missingTool.isEmpty() || optics.status != 0) {
            exam.unreadable(false, Tr::tr("The RDMA adapters' optics"), optics);
        }
        examineOptics(exam, *adapter, optics);
    }
    // The first number names the product: 28 is ConnectX-7, 32 is BlueField-3.
    const QString &baseline = exam.host().rdmaFirmware;
    const auto productOf = [](const QString &version) { return version.section(u'.', 0, 0); };
    examineVersions(exam, versionsOfFamily(firmware, baseline, productOf), baseline, Tr::tr("firmware"));
}

} // namespace

void examineRdma(Examination &exam) {
    const SweepSection section = exam.now["rdma"];
    const RdmaPorts list = readRdmaPorts(section.text);
    const RdmaPorts opening = readRdmaPorts(exam.opening["rdma"].text);
    for (const QString &adapter : list.unreadableAdapters) {
        exam.fail(adapter, Tr::tr("The adapter %1 cannot be read.").arg(adapter),
                  Tr::tr("Look in the kernel log, then restart the node or reseat the adapter."));
    }
    examineActivePorts(exam, list.ports);
    exam.judgement.figures.insert("rdma_ports", exam.facts.rdmaPorts);
    if (!list.unreadableAdapters.isEmpty()) {
        return; // ibstat stops there, so the ports after it are unknown.
    }
    // With no port at all, the driver is more likely to be missing than every adapter.
    if (list.ports.isEmpty() || list.isCutOff || section.status != 0) {
        const HostProfile &host = exam.host();
        const bool isNeeded = host.rdmaPorts.value_or(host.rdmaGbit || !host.rdmaFirmware.isEmpty() ? 1 : 0) > 0 ||
                              std::ranges::any_of(opening.ports, &RdmaPort::isActive);
        const bool hasVanished =
            !opening.ports.isEmpty() && section.missingTool.isEmpty() && section.status == 0 && !list.isCutOff;
        if (hasVanished) {
            examineChanges(exam, opening.ports, {});
        } else if (isNeeded || !list.ports.isEmpty() || !exam.now["rdma-counters"].values().isEmpty()) {
            exam.unreadable(isNeeded, Tr::tr("The RDMA ports"), section);
        }
        return;
    }
    examineChanges(exam, opening.ports, list.ports);
    examineProfile(exam, list.ports);
}

} // namespace fleet
