#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/judges/Perftest.h"
#include "models/judges/RdmaPorts.h"
#include "models/judges/Tools.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fleet {
namespace {

void judgePorts(const RdmaPorts &list, Judgement &judgement) {
    for (const QString &adapter : list.unreadableAdapters) {
        judgement.find(TestVerdict::Fail, Tr::tr("The adapter %1 cannot be read.").arg(adapter), adapter,
                       Tr::tr("Look in the kernel log, then restart the node or reseat the adapter."));
    }
    for (const RdmaPort &port : list.ports) {
        // The rate follows the states, so it shows that they were not cut short.
        const bool hasStates = port.gbit || !port.linkLayer.isEmpty() || port.physicalState == u"Polling";
        if (port.isActive() || !hasStates) {
            continue;
        }
        if (port.isDisabled()) {
            judgement.find(TestVerdict::Warn, Tr::tr("%1 is disabled.").arg(port.part()), port.part(),
                           Tr::tr("Cable and enable it, unless it is meant to be unused."));
        } else {
            judgement.find(TestVerdict::Fail,
                           Tr::tr("%1 is not active: its state is %2, and its physical state %3.")
                               .arg(port.part(), port.state, port.physicalState),
                           port.part(),
                           port.physicalState == u"LinkUp" ? Tr::tr("Check that a subnet manager is running.")
                                                           : Tr::tr("Check its cable and the switch port."));
        }
    }
    if (list.isCutOff) {
        judgement.find(TestVerdict::Incomplete, Tr::tr("The list of ports is cut off."), {},
                       Tr::tr("Run it again, and keep all of its output."));
    }
}

QJsonObject figuresOf(const RdmaPorts &list, const QList<Sample> &samples) {
    // A port that is listed twice counts once.
    QSet<QString> ports;
    QSet<QString> active;
    std::optional<double> fastest;
    for (const RdmaPort &port : list.ports) {
        const QString key = port.part() + u' ' + foldedKey(port.guid).right(16);
        ports.insert(key);
        if (port.isActive()) {
            active.insert(key);
            fastest = std::max(fastest, port.gbit);
        }
    }
    const auto best = std::ranges::max_element(samples, {}, &Sample::value);
    return {{"ports", ports.isEmpty() ? QJsonValue() : QJsonValue(ports.size())},
            {"ports_active", ports.isEmpty() ? QJsonValue() : QJsonValue(active.size())},
            {"max_rate_gbit", fastest ? QJsonValue(*fastest) : QJsonValue()},
            {"bandwidth_gbit", best == samples.end() ? QJsonValue() : QJsonValue(best->value)}};
}

} // namespace

int scoreInfiniband(const QString &text) {
    static const QRegularExpression kPerftest(
        R"(BW average\[|(?:RDMA_Write|RDMA_Read|Send|Atomic)[ \w]{0,40} BW Test)");
    static const QRegularExpression kPorts(R"(\bCA:? '[^'\n]{1,64}'|Infiniband device '[^'\n]{1,64}' port)");
    static const QRegularExpression kError(
        R"(ibpanic: |Fatal error: {1,2}device '|Completion with error at|Unable to init the socket connection|)"
        R"(Waiting for client to connect\.\.\. \*|Unable to find the Infiniband|Port number \d{1,3} state is|)"
        R"(ibstat(?:us)?: (?:command )?not found)");
    if (text.contains(kPerftest)) {
        return 85;
    }
    if (text.contains(kPorts)) {
        return 55;
    }
    return text.contains(kError) ? 44 : 0;
}

Judgement judgeInfiniband(const QString &text) {
    Judgement judgement;
    judgement.tool = "infiniband";
    const RdmaPorts list = readRdmaPorts(text);
    judgePorts(list, judgement);
    if (!judgePerftest(text, judgement) && list.ports.isEmpty() && judgement.findings.isEmpty()) {
        judgement.find(TestVerdict::Incomplete, Tr::tr("The output has no port and no bandwidth result."), {},
                       Tr::tr("Check that the adapter's driver is loaded, and run it again."));
    }
    judgement.figures = figuresOf(list, judgement.samples);
    return judgement;
}

} // namespace fleet
