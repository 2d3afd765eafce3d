#include "models/reports/Reports.h"

// How long repairs take, and how often they are needed.
namespace fleet {

namespace {

using enum TableColumn::Style;

QList<Outage> begunIn(const ServiceRecord &record) {
    QList<Outage> outages = record.outages;
    outages.removeIf([&record](const Outage &outage) { return outage.span.from < record.window.from; });
    return outages;
}

Spread repairTimesOf(const QList<Outage> &outages) {
    QList<Duration> times;
    for (const Outage &outage : outages) {
        if (!outage.isOpen) {
            times.append(outage.span.to - outage.span.from + outage.phases.value_or(Phases{}).detect);
        }
    }
    return Spread(times);
}

Value daysBetween(double upDays, qsizetype faults) {
    return Value::figure(faults > 0 ? std::optional(upDays / static_cast<double>(faults)) : std::nullopt, 1);
}

Value rateOf(qsizetype faults, double nodeDays) {
    return Value::figure(nodeDays > 0 ? std::optional(1000 * static_cast<double>(faults) / nodeDays) : std::nullopt, 2);
}

Section byPart(const ServiceRecord &record, bool isByGroup) {
    Section section{isByGroup ? "by_level" : "by_part",
                    isByGroup ? Tr::tr("By level") : Tr::tr("By part"),
                    {{"name", isByGroup ? Tr::tr("Level") : Tr::tr("Part")},
                     {"faults", Tr::tr("Faults"), 70, Number},
                     {"level", Tr::tr("Level"), 150},
                     {"mtbf_days", Tr::tr("MTBF, days"), 110, Number},
                     {"median_hours", Tr::tr("Median repair, h"), 130, Number},
                     {"mean_hours", Tr::tr("Mean repair, h"), 130, Number}},
                    Tr::tr("There was no outage."),
                    Tr::tr("Outages by the part that their worst symptom names. MTBF is the uptime of all servers, "
                           "divided by these faults."),
                    1};
    QMap<std::pair<QString, QString>, QList<Outage>> groups;
    for (const Outage &outage : begunIn(record)) {
        groups[isByGroup ? std::pair(outage.group, QString()) : std::pair(outage.part, outage.group)].append(outage);
    }
    const double up = record.total().up();
    for (auto group = groups.cbegin(); group != groups.cend(); ++group) {
        const Spread times = repairTimesOf(*group);
        section.rows.append(
            {{group.key().first, Value::count(group->size()), group.key().second, daysBetween(up, group->size()),
              Value::hours(times.median()), Value::hours(times.mean())}});
    }
    std::ranges::stable_sort(section.rows, std::greater(),
                             [](const Row &row) { return row.values[1].json.toDouble(); });
    if (isByGroup || std::ranges::all_of(record.outages, [](const Outage &outage) { return outage.group.isEmpty(); })) {
        section.headings.removeAt(2);
        for (Row &row : section.rows) {
            row.values.removeAt(2);
        }
    }
    return section;
}

void addExtremes(Document &report, const ServiceRecord &record, bool isDated) {
    QMap<int, int> faultsByNode;
    QHash<qint64, int> starts;
    for (const Outage &outage : begunIn(record)) {
        ++faultsByNode[outage.node];
        ++starts[outage.span.from.time_since_epoch().count()];
    }
    QList<std::pair<Instant, int>> changes;
    qsizetype joined = 0;
    for (const ServedNode &node : record.nodes) {
        for (const TimeWindow &span : merged(node.down)) {
            ++joined;
            changes << std::pair(span.from, 1) << std::pair(span.to, -1);
        }
    }
    std::ranges::sort(changes); // At one moment, those that come back go first.
    int down = 0;
    std::pair<int, Instant> peak{0, record.window.from};
    for (const auto &[at, change] : std::as_const(changes)) {
        down += change;
        peak = down > peak.first ? std::pair(down, at) : peak;
    }
    const auto worst = std::ranges::max_element(std::as_const(faultsByNode));
    const bool hasFaults = !faultsByNode.isEmpty();
    report.figures +=
        {{"outages", Tr::tr("Outages"), Value::count(joined),
          Tr::tr("Stretches in which a server was down. Faults that overlap on one server make one.")},
         {"repeat_nodes", Tr::tr("Failed more than once"),
          Value::count(std::ranges::count_if(std::as_const(faultsByNode), [](int count) { return count > 1; })),
          Tr::tr("Servers with more than one fault in the period.")},
         {"most_faults_on_a_node", Tr::tr("Most on one server"), Value::count(hasFaults ? *worst : 0),
          Tr::tr("The most faults that one server had in the period.")},
         {"most_down_at_once", Tr::tr("Most down at once"), Value::count(peak.first),
          Tr::tr("The most servers that were down at one moment.")},
         {"most_starting_at_once", Tr::tr("Most begun at once"),
          Value::count(hasFaults ? *std::ranges::max_element(std::as_const(starts)) : 0),
          Tr::tr("The most faults that began at one instant.")}};
    const Value when = isDated ? Value::time(peak.second) : Value::figure(daysIn(peak.second - record.window.from), 4);
    report.facts +=
        {{"worst_node", Tr::tr("Failed most often"), hasFaults ? record.nodes[worst.key()].name : QString()},
         {isDated ? "most_down_at" : "most_down_at_day",
          isDated ? Tr::tr("Most down at once") : Tr::tr("Most down, at day"), hasFaults ? when : Value()}};
}

} // namespace

Section ratesBy(const ServiceRecord &record, const char *key, const QString &title, QString ServedNode::*member) {
    Section section{
        key,
        title,
        {{"name", title},
         {"faults_per_1000_node_days", Tr::tr("Faults in 1,000 node-days"), 190, Number},
         {"faults", Tr::tr("Faults"), 70, Number},
         {"nodes", Tr::tr("Servers"), 76, Number},
         {"node_days", Tr::tr("Node-days"), 96, Number},
         {"mtbf_days", Tr::tr("MTBF, days"), 110, Number}},
        Tr::tr("No server was in service."),
        Tr::tr(
            "Faults over the node time of each group, with the population behind it. A server counts under the BIOS "
            "that it has now. Its batch is its custom field \"batch\", or else the month in which it was brought in."),
        1};
    const auto all = record.tallies([member](const ServedNode &node, const QString &) { return node.*member; });
    for (auto tally = all.begin(); tally != all.end(); ++tally) {
        section.rows.append({{tally.key(), rateOf(tally->outages, tally->delivered), Value::count(tally->outages),
                              Value::count(tally->nodes), Value::figure(tally->delivered, 2),
                              daysBetween(tally->up(), tally->outages)}});
    }
    return section;
}

void addRepairTimes(Document &report, const ServiceRecord &record, bool hasPhases) {
    const QList<Outage> outages = begunIn(record);
    const Spread times = repairTimesOf(outages);
    report.figures += {{"faults", Tr::tr("Faults"), Value::count(outages.size()),
                        Tr::tr("Outages that began in the period. A fault counts once, however often it repeated.")},
                       {"mttr_hours", Tr::tr("MTTR, hours"), Value::hours(times.mean()),
                        Tr::tr("The mean time from a fault until its server is back, waiting included, over the faults "
                               "that have ended. A few long ones raise it, so read it beside the median.")},
                       {"median_repair_hours", Tr::tr("Median, hours"), Value::hours(times.median()),
                        Tr::tr("Half of the faults that have ended took no longer than this.")},
                       {"p90_repair_hours", Tr::tr("90th percentile, hours"), Value::hours(times.percentile(90)),
                        Tr::tr("Nine in ten of the faults that have ended took no longer than this, by nearest rank.")},
                       {"longest_repair_hours", Tr::tr("Longest, hours"), Value::hours(times.percentile(100)),
                        Tr::tr("The longest of the faults that have ended.")}};
    if (!hasPhases) {
        return;
    }
    const auto meanOf = [&outages](const std::function<std::optional<Duration>(const Outage &)> &pick) {
        QList<Duration> picked;
        for (const Outage &outage : outages) {
            if (const auto one = pick(outage)) {
                picked.append(*one);
            }
        }
        const auto mean = Spread(picked).mean();
        return mean ? Value::span(*mean) : Value();
    };
    const auto phase = [&meanOf](Duration Phases::*member) {
        return meanOf([member](const Outage &outage) {
            return outage.phases ? std::optional((*outage.phases).*member) : std::nullopt;
        });
    };
    const auto late = static_cast<double>(std::ranges::count_if(outages, &Outage::isPastSla));
    report.figures +=
        {{"detect_hours", Tr::tr("Time to detect"), phase(&Phases::detect),
          Tr::tr("The mean time from a fault's first signal until its incident opened.")},
         {"acknowledge_hours", Tr::tr("Time to acknowledge"),
          meanOf([](const Outage &outage) { return outage.acknowledgedAfter; }),
          Tr::tr("The mean time from an incident's opening until a person acknowledged it, over those that were.")},
         {"within_sla_percent", Tr::tr("Within SLA"),
          Value::percent(
              outages.isEmpty() ? std::nullopt : std::optional(1 - (late / static_cast<double>(outages.size()))), 0),
          Tr::tr("The share of these faults that have not passed their tenant's time to repair.")}};
    Section phases{
        "phases",
        Tr::tr("Where the time goes"),
        {{"phase", Tr::tr("Phase")}, {"mean_hours", Tr::tr("Mean"), 110, Number}},
        {},
        Tr::tr("The mean of each phase; together they are the MTTR. Drain is moving work off. Repair is a reset, a "
               "reboot or a technician's permit. Re-test is a burn-in. Wait is the rest: approvals, parts and people."),
        1};
    for (const auto &[name, title, member] : {std::tuple{"detect", Tr::tr("Detect"), &Phases::detect},
                                              {"drain", Tr::tr("Drain"), &Phases::drain},
                                              {"wait", Tr::tr("Wait"), &Phases::wait},
                                              {"repair", Tr::tr("Repair"), &Phases::repair},
                                              {"retest", Tr::tr("Re-test"), &Phases::retest}}) {
        phases.rows.append({{Value(Badge{title}, name), phase(member)}});
    }
    report.sections << phases << byPart(record, false);
}

void addReliability(Document &report, const ServiceRecord &record, bool hasModels) {
    const NodeTime total = record.total();
    report.figures +=
        {{"mtbf_days", Tr::tr("MTBF, days"), daysBetween(total.up(), total.outages),
          Tr::tr("The time that servers were known to be up, divided by their faults.")},
         {"faults_per_1000_node_days", Tr::tr("Faults in 1,000 node-days"), rateOf(total.outages, total.delivered),
          Tr::tr("Faults over all node time in the period, up or not.")}};
    addExtremes(report, record, hasModels);
    report.sections.append(byPart(record, false));
    if (hasModels) {
        report.sections << ratesBy(record, "by_model", Tr::tr("Model"), &ServedNode::model)
                        << ratesBy(record, "by_firmware", Tr::tr("Firmware"), &ServedNode::firmware)
                        << ratesBy(record, "by_batch", Tr::tr("Batch"), &ServedNode::batch);
    } else {
        report.sections.append(byPart(record, true));
    }
}

} // namespace fleet
