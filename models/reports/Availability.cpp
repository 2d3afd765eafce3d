#include "models/base/TimeText.h"
#include "models/reports/Reports.h"

#include <QDateTime>

namespace fleet {

namespace {

using enum TableColumn::Style;
constexpr int kMostPeriods = 31;

Value availabilityOf(const NodeTime &tally, const ReportSettings &targets) {
    const double percent = 100 * tally.availability().value_or(1);
    const Tone shortOfSlo = percent < targets.sloPercent ? Tone::Warning : Tone::None;
    return Value::percent(tally.availability(), 3).toned(percent < targets.slaPercent ? Tone::Critical : shortOfSlo);
}

Value budgetLeft(const NodeTime &tally, const ReportSettings &targets) {
    const double budget = tally.delivered * (1 - (targets.sloPercent / 100));
    const double spent = tally.down + tally.unknown;
    return Value::percent(budget > 0 ? std::optional(1 - (spent / budget)) : std::nullopt, 0)
        .toned(spent > budget ? Tone::Critical : Tone::None);
}

struct Period {
    double delivered = 0; ///< In node-days, as is `notUp`.
    double notUp = 0;
    int outages = 0;
};

/// The record from `first` to its end, cut every `step`.
QList<Period> periodsOf(const ServiceRecord &record, Instant first, Duration step) {
    QList<Period> periods((record.window.to - first + step - 1ms) / step);
    const auto spread = [&](Instant from, Instant to, double Period::*member) {
        for (to = std::min(to, record.window.to); from < to;) {
            const qint64 index = (from - first) / step;
            const Instant end = std::min<Instant>(to, first + ((index + 1) * step));
            periods[index].*member += daysIn(end - from);
            from = end;
        }
    };
    for (const ServedNode &node : record.nodes) {
        const QList<TimeWindow> notUp = merged(node.down + node.unknown);
        for (const Tenancy &tenancy : node.tenancies) {
            spread(tenancy.span.from, tenancy.span.to, &Period::delivered);
            for (const TimeWindow &span : notUp) {
                spread(std::max(span.from, tenancy.span.from), std::min(span.to, tenancy.span.to), &Period::notUp);
            }
        }
    }
    for (const Outage &outage : record.outages) {
        for (const Tenancy &tenancy : record.nodes[outage.node].tenancies) {
            if (tenancy.span.from <= outage.span.from &&
                outage.span.from < std::min(tenancy.span.to, record.window.to)) {
                ++periods[(outage.span.from - first) / step].outages;
            }
        }
    }
    return periods;
}

Section overTime(const ServiceRecord &record, bool isDated) {
    Section section{"over_time",
                    Tr::tr("Unavailable time"),
                    {{"from", Tr::tr("From"), 200},
                     {"unavailable_percent", Tr::tr("Unavailable"), 110, Number},
                     {"faults", Tr::tr("Faults"), 80, Number}},
                    Tr::tr("No server was in service."),
                    Tr::tr("The share of delivered node time that was down or unknown, in each part of the period."),
                    1};
    Instant first = record.window.to; // A young fleet's chart begins with its first server.
    for (const ServedNode &node : record.nodes) {
        for (const Tenancy &tenancy : node.tenancies) {
            first = std::min(first, tenancy.span.from);
        }
    }
    const Duration length = record.window.to - first;
    const Duration shortUnit = length > 2h ? Duration(1h) : Duration(1min);
    const Duration unit = length > 48h ? Duration(24h) : shortUnit;
    const Duration step = unit * std::max<qint64>(1, (length + (unit * kMostPeriods) - 1ms) / (unit * kMostPeriods));
    Instant next = first;
    for (const Period &period : periodsOf(record, first, step)) {
        const Instant from = std::exchange(next, next + step);
        const QDateTime start = QDateTime::fromMSecsSinceEpoch(from.time_since_epoch().count());
        //: The formats of a chart's hours and days. See QDateTime::toString().
        const Value label =
            isDated ? Value(Badge{start.toString(unit < 24h ? Tr::tr("HH:mm") : Tr::tr("MM-dd"))}, isoTimeText(from))
                    : Value::figure(daysIn(from - record.window.from), 0);
        section.rows.append(
            {{label,
              Value::percent(period.delivered > 0 ? std::optional(period.notUp / period.delivered) : std::nullopt),
              Value::count(period.outages)}});
    }
    return section;
}

} // namespace

void addAvailability(Document &report, const ServiceRecord &record, bool hasTenants) {
    const NodeTime total = record.total();
    const ReportSettings &targets = record.targets;
    const QString meaning =
        Tr::tr("Time that servers were known to be up, as a share of their time in service. A server is down from the "
               "opening of a critical hardware incident, or one that holds it, until that is resolved; overlapping "
               "faults count once. Time in which it could not be seen is unknown, and is not counted as available.");
    report.figures += {{"availability_percent", Tr::tr("Availability"), availabilityOf(total, targets), meaning},
                       {"sla_percent", Tr::tr("SLA"), Value::percent(targets.slaPercent / 100),
                        Tr::tr("The availability that is promised: reports.sla_percent in the settings.")},
                       {"slo_percent", Tr::tr("SLO"), Value::percent(targets.sloPercent / 100),
                        Tr::tr("The availability that is aimed for: reports.slo_percent in the settings.")},
                       {"error_budget_left_percent", Tr::tr("Error budget left"), budgetLeft(total, targets),
                        Tr::tr("The SLO allows some node time to be down or unknown. This is the share of that which "
                               "has not been spent; below zero it is overspent.")},
                       {"good_put_percent", Tr::tr("Good-put"), Value::percent(total.goodPut()),
                        Tr::tr("The share of delivered node time that could do useful work: not down, unknown or "
                               "degraded, less the work since a checkpoint (reports.lost_work) for each outage. It is "
                               "estimated from the hardware's side, and knows nothing of a job's own efficiency.")},
                       {"down_node_days", Tr::tr("Down, node-days"), Value::figure(total.down, 2),
                        Tr::tr("The union of each server's outages, summed over the servers.")}};
    report.sections.append(overTime(record, hasTenants));
    if (!hasTenants) {
        return;
    }
    report.figures.append({"unknown_node_days", Tr::tr("Unknown, node-days"), Value::figure(total.unknown, 2),
                           Tr::tr("Time in service in which a server's signals were missing, or nothing was watching, "
                                  "and it was not known to be down.")});
    Section tenants{"by_tenant",
                    Tr::tr("By tenant"),
                    {{"tenant", Tr::tr("Tenant")},
                     {"nodes", Tr::tr("Servers"), 76, Number},
                     {"node_days", Tr::tr("Node-days"), 96, Number},
                     {"availability_percent", Tr::tr("Availability"), 116},
                     {"error_budget_left_percent", Tr::tr("Error budget left"), 140},
                     {"good_put_percent", Tr::tr("Good-put"), 96, Number},
                     {"outages", Tr::tr("Outages"), 80, Number},
                     {"outages_past_sla", Tr::tr("Past its SLA"), 110, Number}},
                    Tr::tr("No server was in service."),
                    meaning};
    const auto all = record.tallies([](const ServedNode &, const QString &tenant) { return tenant; });
    for (auto tally = all.begin(); tally != all.end(); ++tally) {
        tenants.rows.append(
            {{tally.key().isEmpty() ? Value(Badge{Tr::tr("Our own")}, {}) : Value(tally.key()),
              Value::count(tally->nodes), Value::figure(tally->delivered, 2), availabilityOf(*tally, targets),
              budgetLeft(*tally, targets), Value::percent(tally->goodPut()), Value::count(tally->outages),
              Value::count(tally->outagesPastSla)}});
    }
    report.sections.append(tenants);
}

} // namespace fleet
