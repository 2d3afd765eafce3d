#include "models/shift/Checklists.h"

#include "models/base/Text.h"
#include "models/floor/Facts.h"

namespace fleet {

namespace {

using Test = bool (*)(const Device &, const Snapshot &);

struct BuiltIn {
    const char *name;
    Cadence cadence;
    const char *text;
    Test isAmiss = nullptr;
};

bool isInUse(const Device &device) {
    return device.isServer() && device.lifecycle == Lifecycle::Available;
}

bool hasHold(const Device &device, const std::function<bool(const Hold &)> &test) {
    return device.lifecycle != Lifecycle::Retired && std::ranges::any_of(device.holds, test);
}

constexpr BuiltIn kBuiltIn[] = {
    {"seen", Cadence::Daily, QT_TRANSLATE_NOOP("Fleet", "Every server in service can be seen"),
     [](const Device &device, const Snapshot &snapshot) {
         return isInUse(device) && snapshot.scope().healthOf(device) == Health::Unknown;
     }},
    {"permits", Cadence::Daily, QT_TRANSLATE_NOOP("Fleet", "No permit is overdue"),
     [](const Device &device, const Snapshot &snapshot) {
         return hasHold(device, [&](const Hold &hold) { return hold.until != Instant{} && hold.until < snapshot.now; });
     }},
    {"sla", Cadence::Daily, QT_TRANSLATE_NOOP("Fleet", "No incident is past its SLA"),
     [](const Device &device, const Snapshot &snapshot) {
         return std::ranges::any_of(snapshot.fleet.openIncidentsOn(device.id), [&](const Incident *incident) {
             return incident->dueAt != Instant{} && incident->dueAt < snapshot.now;
         });
     }},
    {"walk", Cadence::Daily, QT_TRANSLATE_NOOP("Fleet", "Walk the hall: leaks, alarms, doors, and blocked air")},
    {"holds", Cadence::Weekly, QT_TRANSLATE_NOOP("Fleet", "No hold is older than a week"),
     [](const Device &device, const Snapshot &snapshot) {
         return hasHold(device, [&](const Hold &hold) { return snapshot.now - hold.since > 24h * 7; });
     }},
    {"profiles", Cadence::Weekly,
     QT_TRANSLATE_NOOP("Fleet", "Every server in service matches its profile and firmware baseline"),
     [](const Device &device, const Snapshot &) { return isInUse(device) && !device.findings.isEmpty(); }},
    {"stock", Cadence::Weekly,
     QT_TRANSLATE_NOOP("Fleet", "Count the spares against the stock list, and ship removed parts")},
    {"coolant", Cadence::Weekly, QT_TRANSLATE_NOOP("Fleet", "Check the level and filters of each cooling unit")},
    {"passwords", Cadence::Monthly, QT_TRANSLATE_NOOP("Fleet", "No BMC password that we set is older than a year"),
     [](const Device &device, const Snapshot &snapshot) {
         return isInUse(device) && device.bmc.passwordSetAt != Instant{} &&
                snapshot.now - device.bmc.passwordSetAt > 24h * 365;
     }},
    {"reclaims", Cadence::Monthly, QT_TRANSLATE_NOOP("Fleet", "Nothing is stuck on its way back from a tenant"),
     [](const Device &device, const Snapshot &snapshot) {
         return device.isServer() && device.custody == Custody::Reclaim && snapshot.fleet.openRun(device.id) == nullptr;
     }},
    {"backup", Cadence::Monthly,
     QT_TRANSLATE_NOOP("Fleet", "Restore a backup on a spare machine, and verify its journal")},
    {"leak-test", Cadence::Monthly,
     QT_TRANSLATE_NOOP("Fleet", "Test the building's leak detection by its maker's procedure")},
};

TimeWindow periodOf(Cadence cadence, Instant now) {
    using namespace std::chrono;
    const sys_days today = floor<days>(now);
    if (cadence == Cadence::Monthly) {
        const year_month month = year_month_day(today).year() / year_month_day(today).month();
        return {sys_days(month / 1), sys_days((month + months(1)) / 1)};
    }
    const sys_days first = cadence == Cadence::Weekly ? today - (weekday(today) - Monday) : today;
    return {first, first + days(cadence == Cadence::Weekly ? 7 : 1)};
}

} // namespace

Badge Check::state() const {
    if (!problems.isEmpty()) {
        return {Tr::tr("Amiss: %1")
                    .arg(problems.mid(0, 5).join(", ") +
                         (problems.size() > 5 ? QString(" … (%1)").arg(problems.size()) : QString())),
                Tone::Warning};
    }
    if (done != nullptr) {
        return {joinFilled({Tr::tr("Done by %1").arg(done->actor), done->reason}, ": "), Tone::Done};
    }
    return isAutomatic ? Badge{Tr::tr("Checked automatically: all is well"), Tone::Done}
                       : Badge{Tr::tr("Due"), Tone::Active};
}

ActionRequest Check::signOff(const QString &note) const {
    return {.kind = ActionKind::CheckDone,
            .reason = note,
            .facts = {{fact::kItem, item.name}, {fact::kResult, isAutomatic ? state().text : Tr::tr("Done")}}};
}

QList<Check> checksOf(const Snapshot &snapshot) {
    QList<Check> checks;
    for (const BuiltIn &builtIn : kBuiltIn) {
        Check &check = checks.emplace_back(Check{.item = {builtIn.name, builtIn.cadence, Tr::tr(builtIn.text)},
                                                 .isAutomatic = builtIn.isAmiss != nullptr});
        for (const auto &device : snapshot.fleet.devices()) {
            if (check.isAutomatic && builtIn.isAmiss(*device, snapshot)) {
                check.problems.append(device->label());
            }
        }
    }
    for (const ChecklistItem &item : snapshot.settings->checklist) {
        checks.removeIf([&item](const Check &check) { return check.item.name == item.name; });
        if (!item.text.isEmpty()) {
            checks.append({item});
        }
    }
    const QList<const Action *> facts = snapshot.fleet.floorFacts();
    for (Check &check : checks) {
        const TimeWindow period = periodOf(check.item.cadence, snapshot.now);
        check.dueAt = period.to;
        for (const Action *action : facts) {
            if (action->kind == ActionKind::CheckDone && action->facts.value(fact::kItem) == check.item.name) {
                check.lastDoneAt = action->createdAt;
                check.done = action->createdAt >= period.from ? action : nullptr;
            }
        }
    }
    std::ranges::stable_sort(checks, {}, [](const Check &check) { return check.item.cadence; });
    return checks;
}

Section checklist(const QList<Check> &checks) {
    Section section{"checklist",
                    Tr::tr("Checklists"),
                    {{"check", Tr::tr("Item"), 410},
                     {"every", Tr::tr("How often"), 96},
                     {"state", Tr::tr("State")},
                     {"due_at", Tr::tr("Due by"), 190},
                     {"last_done_at", Tr::tr("Last signed off"), 190}},
                    Tr::tr("The checklists are empty.")};
    for (const Check &check : checks) {
        section.rows.append({.values = {check.item.text, Value::named(check.item.cadence), check.state(),
                                        Value::time(check.dueAt), Value::time(check.lastDoneAt)},
                             .key = check.item.name});
    }
    return section;
}

} // namespace fleet
