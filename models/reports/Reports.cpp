#include "models/reports/Reports.h"

#include "models/base/Slices.h"
#include "models/base/Text.h"

namespace fleet {

namespace {

using enum TableColumn::Style;

Section gpusByTenant(const Snapshot &snapshot, const QString &siteId) {
    Section section{"gpus_by_tenant",
                    Tr::tr("GPUs by tenant, now"),
                    {{"tenant", Tr::tr("Tenant")},
                     {"delivered", Tr::tr("Delivered"), 100, Number},
                     {"healthy", Tr::tr("Healthy"), 100, Number},
                     {"in_repair", Tr::tr("In repair"), 100, Number},
                     {"other", Tr::tr("Unknown or unwell"), 140, Number}},
                    Tr::tr("No customer holds a server."),
                    Tr::tr("The GPUs of servers in each tenant's custody. Healthy means in service, with no hold, and "
                           "known to be well; a server that cannot be seen is not healthy."),
                    1};
    QMap<QString, std::array<int, 3>> counts;
    const QueryScope scope = snapshot.scope();
    for (const auto &device : snapshot.fleet.devices()) {
        if (device->isWithCustomer() && (siteId.isEmpty() || device->siteId == siteId) && device->isServer()) {
            const int gpus = device->observed.gpuCount.value_or(0);
            std::array<int, 3> &count = counts[device->tenant];
            count[0] += gpus;
            count[1] += device->isSchedulable() && scope.healthOf(*device) == Health::Ok ? gpus : 0;
            count[2] += device->lifecycle != Lifecycle::Available || device->hold(HoldKind::Work) != nullptr ? gpus : 0;
        }
    }
    for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry) {
        const auto [all, healthy, inRepair] = *entry;
        section.rows.append({{entry.key(), Value::count(all), Value::count(healthy), Value::count(inRepair),
                              Value::count(all - healthy - inRepair)}});
    }
    return section;
}

Section outageList(const ServiceRecord &record) {
    Section section{"events",
                    Tr::tr("The outages behind these figures"),
                    {{"began", Tr::tr("Began"), 190},
                     {"node", Tr::tr("Node"), 122, Identifier},
                     {"fault", Tr::tr("Fault")},
                     {"hours", Tr::tr("Hours"), 80, Number},
                     {"state", Tr::tr("State"), 120}},
                    Tr::tr("There was no outage.")};
    const Value open = Badge{Tr::tr("Still open"), Tone::Active};
    const Value resolved = Badge{Tr::tr("Resolved"), Tone::Quiet};
    const Value late = Badge{Tr::tr("Past its SLA"), Tone::Critical};
    section.rows = gatherInSlices<Row>(record.outages.size(), 2048, [&](qsizetype index, QList<Row> &rows) {
        const Outage &outage = record.outages[index];
        const ServedNode &node = record.nodes[outage.node];
        const Value &state = outage.isOpen ? open : resolved;
        rows.append({{Value::time(outage.span.from), node.name, outage.title,
                      Value::hours(outage.span.to - outage.span.from), outage.isPastSla ? late : state},
                     node.id,
                     outage.incidentId});
    });
    return section;
}

} // namespace

std::span<const EnumEntry<ReportKind>> entriesOf(ReportKind /*tag*/) {
    using enum ReportKind;
    static constexpr EnumEntry<ReportKind> kEntries[] = {
        {Availability, "availability", QT_TRANSLATE_NOOP("Fleet", "Availability")},
        {Repair, "repair", QT_TRANSLATE_NOOP("Fleet", "Time to repair")},
        {Reliability, "reliability", QT_TRANSLATE_NOOP("Fleet", "Reliability")},
        {Delivery, "delivery", QT_TRANSLATE_NOOP("Fleet", "Dock to available")},
        {Shift, "shift", QT_TRANSLATE_NOOP("Fleet", "Shift report")}};
    return kEntries;
}

Spread::Spread(QList<Duration> durations) : m_sorted(std::move(durations)) {
    std::ranges::sort(m_sorted);
}

std::optional<Duration> Spread::mean() const {
    Duration sum{};
    for (const Duration one : m_sorted) {
        sum += one;
    }
    return size() == 0 ? std::nullopt : std::optional(sum / size());
}

std::optional<Duration> Spread::median() const {
    return size() == 0 ? std::nullopt : std::optional((m_sorted[(size() - 1) / 2] + m_sorted[size() / 2]) / 2);
}

std::optional<Duration> Spread::percentile(int percent) const {
    return size() == 0 ? std::nullopt : std::optional(m_sorted[(((size() * percent) + 99) / 100) - 1]);
}

Document reportOf(ReportKind kind, const Snapshot &snapshot, TimeWindow window, const QString &siteId) {
    window.to = std::min(window.to, snapshot.now);
    const ServiceRecord record =
        kind == ReportKind::Delivery ? ServiceRecord{window} : ServiceRecord::of(snapshot, window, siteId);
    Document report{
        labelOf(kind),
        {{"site", Tr::tr("Site"),
          siteId.isEmpty() ? Value(Badge{Tr::tr("All sites")}, {}) : Value(snapshot.fleet.sites.value(siteId).name)},
         {"from", Tr::tr("From"), Value::time(record.window.from)},
         {"to", Tr::tr("To"), Value::time(record.window.to)}}};
    switch (kind) {
    case ReportKind::Availability:
        addAvailability(report, record, true);
        break;
    case ReportKind::Repair:
        addRepairTimes(report, record, true);
        break;
    case ReportKind::Reliability:
        addReliability(report, record, true);
        break;
    case ReportKind::Delivery:
        addDelivery(report, snapshot.fleet, record.window, siteId);
        return report;
    case ReportKind::Shift:
        addAvailability(report, record, true);
        addRepairTimes(report, record, true);
        report.figures.removeIf([](const Figure &figure) {
            return !QStringList{"availability_percent", "faults",     "detect_hours",
                                "acknowledge_hours",    "mttr_hours", "within_sla_percent"}
                        .contains(figure.key);
        });
        report.sections.removeIf([](const Section &section) { return section.key != u"by_tenant"; });
        report.sections.prepend(gpusByTenant(snapshot, siteId));
        break;
    }
    report.sections.append(outageList(record));
    return report;
}

Document traceReportOf(const ServiceRecord &record, const QString &fileName) {
    Document report{Tr::tr("Report on a trace of faults"),
                    {{"trace", Tr::tr("File"), fileName},
                     {"nodes", Tr::tr("Servers"), Value::count(record.nodes.size())},
                     {"days", Tr::tr("Days"), Value::figure(daysIn(record.window.to - record.window.from), 0)}}};
    addAvailability(report, record, false);
    addRepairTimes(report, record, false);
    addReliability(report, record, false);
    return report;
}

} // namespace fleet
