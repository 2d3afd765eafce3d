#include "models/engine/Action.h"

#include "models/base/Ids.h"

#include <algorithm>

namespace fleet {

std::span<const EnumEntry<ActionStatus>> entriesOf(ActionStatus /*tag*/) {
    using enum ActionStatus;
    static constexpr EnumEntry<ActionStatus> kEntries[] = {
        {Queued, "queued", QT_TRANSLATE_NOOP("Fleet", "Queued")},
        {Waiting, "waiting", QT_TRANSLATE_NOOP("Fleet", "Waiting")},
        {Running, "running", QT_TRANSLATE_NOOP("Fleet", "Running")},
        {Done, "done", QT_TRANSLATE_NOOP("Fleet", "Done")},
        {Failed, "failed", QT_TRANSLATE_NOOP("Fleet", "Failed")},
        {Refused, "refused", QT_TRANSLATE_NOOP("Fleet", "Refused")},
        {Expired, "expired", QT_TRANSLATE_NOOP("Fleet", "Expired")},
        {Cancelled, "cancelled", QT_TRANSLATE_NOOP("Fleet", "Cancelled")},
    };
    return kEntries;
}

std::span<const EnumEntry<StepStatus>> entriesOf(StepStatus /*tag*/) {
    using enum StepStatus;
    static constexpr EnumEntry<StepStatus> kEntries[] = {
        {Pending, "pending", QT_TRANSLATE_NOOP("Fleet", "Not started")},
        {Running, "running", QT_TRANSLATE_NOOP("Fleet", "Running")},
        {Done, "done", QT_TRANSLATE_NOOP("Fleet", "Done")},
        {Skipped, "skipped", QT_TRANSLATE_NOOP("Fleet", "Not needed")},
        {Failed, "failed", QT_TRANSLATE_NOOP("Fleet", "Failed")},
        {Cancelled, "cancelled", QT_TRANSLATE_NOOP("Fleet", "Cancelled")},
    };
    return kEntries;
}

std::span<const EnumEntry<Guard>> entriesOf(Guard /*tag*/) {
    static constexpr EnumEntry<Guard> kEntries[] = {
        {Guard::None, "none"},     {Guard::Role, "role"},       {Guard::Expiry, "expiry"},
        {Guard::Moved, "moved"},   {Guard::State, "state"},     {Guard::ReadOnly, "read-only"},
        {Guard::Permit, "permit"}, {Guard::Busy, "busy"},       {Guard::Custody, "custody"},
        {Guard::Budget, "budget"}, {Guard::Breaker, "breaker"}, {Guard::Certificate, "certificate"},
        {Guard::Paused, "paused"}, {Guard::Work, "work"},       {Guard::Approval, "approval"},
    };
    return kEntries;
}

bool Action::isOpen() const {
    return status == ActionStatus::Queued || status == ActionStatus::Waiting || status == ActionStatus::Running;
}

bool Action::awaitsApproval() const {
    return status == ActionStatus::Waiting &&
           (guard == Guard::Custody || guard == Guard::Certificate || guard == Guard::Approval);
}

bool Action::canBeRetried() const {
    return !isOpen() && status != ActionStatus::Done && traitsOf(kind).isOffered;
}

int Action::passedSteps() const {
    return static_cast<int>(std::ranges::count_if(steps, &StepRecord::hasPassed));
}

void Action::beginStep(qsizetype index, Instant now) {
    if (index < steps.size()) {
        steps[index].status = StepStatus::Running;
        steps[index].startedAt = now;
    }
}

double Action::progress() const {
    return steps.isEmpty() ? 0 : passedSteps() / static_cast<double>(steps.size());
}

const StepRecord *Action::currentStep() const {
    auto found = std::ranges::find(steps, StepStatus::Running, &StepRecord::status);
    found = found != steps.end() ? found : std::ranges::find_if_not(steps, &StepRecord::hasPassed);
    return found == steps.end() ? nullptr : &*found;
}

Action makeIntent(const ActionRequest &request, const Device *device, Instant now) {
    Action action{.id = newId(),
                  .kind = request.kind,
                  .argument = request.argument,
                  .actor = request.actor,
                  .reason = request.reason,
                  .createdAt = now,
                  .expiresAt = now + request.expiresAfter.value_or(defaultExpiry(request.kind)),
                  .facts = request.facts};
    if (device != nullptr) {
        action.siteId = device->siteId;
        action.deviceId = device->id;
        action.seen = {device->revision, device->custody, device->tenant};
    }
    return action;
}

} // namespace fleet
