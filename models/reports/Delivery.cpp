#include "models/reports/Reports.h"

namespace fleet {

namespace {

using enum TableColumn::Style;

struct Arrival {
    Instant dockedAt;
    Instant availableAt;
    std::optional<bool> passedFirstTime;
};

QMap<QString, Arrival> arrivalsIn(const FleetState &fleet) {
    QMap<QString, Arrival> arrivals;
    QHash<QString, Instant> firstSeen;
    for (const int row : fleet.briefs().actionsWhere([](const ActionBrief &one) {
             return one.kind == ActionKind::Sighting || one.kind == ActionKind::Enrol || one.kind == ActionKind::BurnIn;
         })) {
        const ActionBrief &action = fleet.briefs().action(row);
        const QString deviceId = fleet.briefs().text(action.deviceId);
        if (action.kind == ActionKind::Sighting && !firstSeen.contains(deviceId)) {
            firstSeen.insert(deviceId, action.createdAt);
        }
        if (action.kind == ActionKind::Enrol && action.hasStarted() && !arrivals.contains(deviceId)) {
            arrivals.insert(deviceId, {firstSeen.value(deviceId, action.createdAt)});
        }
        const auto arrival = arrivals.find(deviceId);
        if (action.kind != ActionKind::BurnIn || arrival == arrivals.end() || arrival->availableAt != Instant{}) {
            continue;
        }
        const bool hasPassed = action.status == ActionStatus::Done;
        if (!arrival->passedFirstTime && (hasPassed || fleet.actions().borrow(row)->failure == ErrorKind::Mismatch)) {
            arrival->passedFirstTime = hasPassed;
        }
        arrival->availableAt = hasPassed ? action.endedAt : Instant{};
    }
    return arrivals;
}

struct Cohort {
    int arrived = 0;
    int tested = 0;
    int passed = 0;
    QList<Duration> times;

    void add(const Arrival &arrival) {
        ++arrived;
        tested += arrival.passedFirstTime ? 1 : 0;
        passed += arrival.passedFirstTime.value_or(false) ? 1 : 0;
        if (arrival.availableAt != Instant{}) {
            times.append(arrival.availableAt - arrival.dockedAt);
        }
    }
    [[nodiscard]] Value yield() const {
        return Value::percent(tested > 0 ? std::optional(static_cast<double>(passed) / tested) : std::nullopt, 1);
    }
    [[nodiscard]] Value time(int percent) const {
        const auto found = percent == 50 ? Spread(times).median() : Spread(times).percentile(percent);
        return found ? Value::span(*found) : Value();
    }
};

} // namespace

void addDelivery(Document &report, const FleetState &fleet, TimeWindow window, const QString &siteId) {
    const QString yieldMeaning = Tr::tr("The share of new servers that passed their first burn-in. A burn-in that was "
                                        "broken off, or proved nothing, is not counted.");
    const QString timeMeaning =
        Tr::tr("From a server's scan at the dock, or else the request to enrol it, until it first passed a burn-in.");
    Section servers{"events",
                    Tr::tr("The servers behind these figures"),
                    {{"node", Tr::tr("Node"), 122, Identifier},
                     {"docked_at", Tr::tr("Arrived"), 190},
                     {"available_at", Tr::tr("Available"), 190},
                     {"first_pass", Tr::tr("First burn-in")}},
                    Tr::tr("No server arrived in the period.")};
    Cohort all;
    QMap<QString, Cohort> byModel;
    const QMap<QString, Arrival> arrivals = arrivalsIn(fleet);
    for (auto arrival = arrivals.begin(); arrival != arrivals.end(); ++arrival) {
        const Device &device = fleet.devices().value(arrival.key());
        if (device.isServer() && (siteId.isEmpty() || device.siteId == siteId) && window.from <= arrival->dockedAt &&
            arrival->dockedAt <= window.to) {
            all.add(*arrival);
            byModel[fleet.typeOf(device).model].add(*arrival);
            const bool hasPassed = arrival->passedFirstTime.value_or(false);
            const Value first(hasPassed ? Badge{Tr::tr("Passed"), Tone::Done} : Badge{Tr::tr("Failed"), Tone::Critical},
                              hasPassed);
            servers.rows.append({{device.label(), Value::time(arrival->dockedAt), Value::time(arrival->availableAt),
                                  arrival->passedFirstTime ? first : Value()},
                                 device.id});
        }
    }
    report.figures += {{"arrived", Tr::tr("Arrived"), Value::count(all.arrived),
                        Tr::tr("New servers whose enrolment has begun, and which arrived in the period.")},
                       {"available", Tr::tr("Available"), Value::count(all.times.size()),
                        Tr::tr("Those of them that have passed a burn-in.")},
                       {"median_hours", Tr::tr("Dock to available, median"), all.time(50), timeMeaning},
                       {"p90_hours", Tr::tr("90th percentile"), all.time(90), timeMeaning},
                       {"yield_percent", Tr::tr("Burn-in yield"), all.yield(), yieldMeaning}};
    Section models{"by_model",
                   Tr::tr("Burn-in yield by model"),
                   {{"name", Tr::tr("Model")},
                    {"yield_percent", Tr::tr("Burn-in yield"), 120, Number},
                    {"arrived", Tr::tr("Arrived"), 90, Number},
                    {"tested", Tr::tr("Tested"), 90, Number},
                    {"median_hours", Tr::tr("Dock to available, median"), 200, Number}},
                   servers.emptyText,
                   yieldMeaning,
                   1};
    for (auto cohort = byModel.cbegin(); cohort != byModel.cend(); ++cohort) {
        models.rows.append({{cohort.key(), cohort->yield(), Value::count(cohort->arrived), Value::count(cohort->tested),
                             cohort->time(50)}});
    }
    report.sections << models << servers;
}

} // namespace fleet
