#pragma once

#include "models/reports/Document.h"
#include "models/reports/ServiceRecord.h"

namespace fleet {

enum class ReportKind { Availability, Repair, Reliability, Delivery, Shift };
std::span<const EnumEntry<ReportKind>> entriesOf(ReportKind tag);

/// Of the fleet, or with an id of one site.
Document reportOf(ReportKind kind, const Snapshot &snapshot, TimeWindow window, const QString &siteId = {});
/// Availability, repair and reliability in one, as far as a trace of faults can tell them.
Document traceReportOf(const ServiceRecord &record, const QString &fileName);

// The parts that they are made of.
void addAvailability(Document &report, const ServiceRecord &record, bool hasTenants);
void addRepairTimes(Document &report, const ServiceRecord &record, bool hasPhases);
void addReliability(Document &report, const ServiceRecord &record, bool hasModels);
void addDelivery(Document &report, const FleetState &fleet, TimeWindow window, const QString &siteId);
Section ratesBy(const ServiceRecord &record, const char *key, const QString &title, QString ServedNode::*member);

/// Durations, sorted.
class Spread {
public:
    explicit Spread(QList<Duration> durations);
    [[nodiscard]] qsizetype size() const { return m_sorted.size(); }
    [[nodiscard]] std::optional<Duration> mean() const;
    [[nodiscard]] std::optional<Duration> median() const;
    /// By nearest rank.
    [[nodiscard]] std::optional<Duration> percentile(int percent) const;

private:
    QList<Duration> m_sorted;
};

} // namespace fleet
