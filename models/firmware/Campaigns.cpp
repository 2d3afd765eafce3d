#include "models/firmware/Campaigns.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/engine/Preconditions.h"
#include "models/firmware/Compliance.h"
#include "models/floor/Facts.h"
#include "models/network/SwitchConfig.h"

namespace fleet {

namespace {

QString reasonToLeaveOut(const FleetState &fleet, const Settings &settings, const Device &device,
                         const FirmwareImage &image) {
    if (QString obstacle = updateObstacle(fleet, settings, device, image); !obstacle.isEmpty()) {
        return obstacle;
    }
    if (!device.holds.isEmpty()) {
        return Tr::tr("%1 (%2).").arg(labelOf(device.holds.first().kind), device.holds.first().owner);
    }
    if (device.lifecycle != Lifecycle::Available) {
        return Tr::tr("Its lifecycle is \"%1\".").arg(labelOf(device.lifecycle));
    }
    if (device.observed.power == PowerState::Off) {
        return Tr::tr("It is switched off, so it could not be tested.");
    }
    if (device.watch.health > Health::Ok) {
        return Tr::tr("It has an open incident: %1.").arg(device.watch.concern);
    }
    return canRunTests(settings, fleet.siteOf(device).name, device) ? QString()
                                                                    : Tr::tr("There is no way to reach its system.");
}

/// Each goes into the first wave that has room for it. Tenants' nodes come after all of ours.
void addWaves(Campaign &plan, const QList<const Device *> &devices, const Guards &guards, int mostAtOnce) {
    const qsizetype first = plan.waves.size();
    QList<QHash<QString, int>> spent;
    for (const Device *device : devices) {
        const QList<BudgetUse> budgets = guards.budgetsOf(*device);
        if (const auto closed = std::ranges::find(budgets, 0, &BudgetUse::limit); closed != budgets.end()) {
            plan.leftOut.insert(
                device->id,
                Tr::tr("The budget of %1 is spent: %2 in service may be disrupted at once.").arg(closed->name, "0"));
            continue;
        }
        const auto hasRoom = [&](qsizetype wave) {
            return plan.waves[first + wave].size() < (first + wave == 0 ? 1 : mostAtOnce) &&
                   std::ranges::all_of(
                       budgets, [&](const BudgetUse &budget) { return spent[wave].value(budget.key) < budget.limit; });
        };
        qsizetype wave = 0;
        while (wave < spent.size() && !hasRoom(wave)) {
            ++wave;
        }
        if (wave == spent.size()) {
            spent.emplace_back();
            plan.waves.emplace_back();
        }
        plan.waves[first + wave].append(device->id);
        for (const BudgetUse &budget : budgets) {
            ++spent[wave][budget.key];
        }
    }
}

QStringList nodesOf(const Campaign &campaign) {
    QStringList ids;
    for (const QStringList &wave : campaign.waves) {
        ids += wave;
    }
    return ids;
}

void save(Ledger &ledger, const Campaign &campaign, const QString &text) {
    ledger.begin("campaign." + nameOf(campaign.state), campaign.siteId, {}, kFirmwareRule,
                 Tr::tr("%1: %2").arg(campaign.image, text));
    ledger.put(campaign);
}

/// What has not begun to flash is called off, and so are the tenants' windows.
void end(Ledger &ledger, Campaign campaign, CampaignState state, const QString &cause) {
    campaign.state = state;
    campaign.cause = cause;
    save(ledger, campaign, cause);
    for (const QString &id : nodesOf(campaign)) {
        if (Maintenance window = ledger.fleet().maintenance.value(campaign.id + u'-' + shortId(id));
            !window.id.isEmpty() && window.to > ledger.now() && window.state != MaintenanceState::Declined) {
            window.state = MaintenanceState::Cancelled;
            window.answeredBy = kFirmwareRule;
            ledger.begin("maintenance.cancelled", campaign.siteId, id, kFirmwareRule, cause);
            ledger.put(window);
        }
        Action update = ledger.fleet().actions().value(campaign.updates.value(id));
        if (update.id.isEmpty() || !update.isOpen()) {
            continue;
        }
        update.cancelledBy = kFirmwareRule;
        if (update.hasStarted()) {
            ledger.record(update, "cancelling", cause);
        } else {
            ledger.finish(update, ActionStatus::Cancelled, cause);
        }
    }
}

void queueWave(Ledger &ledger, Campaign campaign, qsizetype wave) {
    for (const QString &id : std::as_const(campaign.waves)[wave]) {
        Action update = makeIntent({ActionKind::UpdateFirmware,
                                    kFirmwareRule,
                                    campaign.reason,
                                    campaign.image,
                                    campaign.to - ledger.now(),
                                    {{fact::kCampaign, campaign.id},
                                     {fact::kSha256, campaign.sha256},
                                     {fact::kWindow, TimeWindow{campaign.from, campaign.to}.text()}}},
                                   ledger.fleet().devices().find(id), ledger.now());
        update.grounds = {Tr::tr("Wave %1 of the campaign that %2 started.").arg(number(wave + 1), campaign.startedBy)};
        ledger.record(update, "queued", Tr::tr("Queued."));
        campaign.updates.insert(id, update.id);
    }
    save(ledger, campaign, Tr::tr("Wave %1 of %2.").arg(number(wave + 1), number(campaign.waves.size())));
}

/// Where a campaign stands, over the waves that have been queued.
struct Tally {
    QMap<NodeProgress, int> counts;
    QString failure;
    qsizetype nextWave = 0;
};

Tally tallyOf(const FleetState &fleet, const Campaign &campaign) {
    Tally tally;
    for (; tally.nextWave < campaign.waves.size() && campaign.updates.contains(campaign.waves[tally.nextWave].first());
         ++tally.nextWave) {
        for (const QString &id : campaign.waves[tally.nextWave]) {
            const auto [progress, why] = progressOf(fleet, campaign, id);
            ++tally.counts[progress];
            if (progress == NodeProgress::Failed && tally.failure.isEmpty()) {
                tally.failure = Tr::tr("%1: %2").arg(fleet.devices().value(id).label(), why);
            }
        }
    }
    return tally;
}

/// A campaign leaves half the breaker for real faults. A node may count twice: for its update and for its test.
int largestWave(const BreakerSettings &breaker, qsizetype recentDisruptions) {
    return std::max(recentDisruptions == 0 ? 1 : 0, ((breaker.limit / 2) - static_cast<int>(recentDisruptions)) / 2);
}

bool hasRoomFor(const Ledger &ledger, const Campaign &campaign, qsizetype wave, const BreakerSettings &breaker) {
    const auto recent = std::ranges::count_if(ledger.fleet().sites.value(campaign.siteId).disruptions,
                                              [&](Instant then) { return ledger.now() - then < breaker.window; });
    return recent == 0 || campaign.waves[wave].size() <= largestWave(breaker, recent);
}

void advance(Ledger &ledger, const Campaign &campaign, const BreakerSettings &breaker) {
    using enum NodeProgress;
    const Tally tally = tallyOf(ledger.fleet(), campaign);
    const int passed = tally.counts.value(Passed);
    const qsizetype all = nodesOf(campaign).size();
    const QString result = Tr::tr("Updated and tested: %1 of %2.").arg(number(passed), number(all));
    const bool hasMore = tally.nextWave < campaign.waves.size();
    // One tenant's silence does not hold up the others, but nothing goes ahead of the canary.
    const bool isAwaited = tally.counts.contains(AwaitsLeave) && (!hasMore || passed == 0);
    if (!tally.failure.isEmpty()) {
        end(ledger, campaign, CampaignState::Halted, tally.failure);
    } else if (tally.counts.contains(Running) || isAwaited) {
        return;
    } else if (ledger.now() >= campaign.to && passed < all) {
        end(ledger, campaign, CampaignState::Overrun, Tr::tr("The window is over.") + u' ' + result);
    } else if (tally.nextWave == 1 && passed == 0) {
        end(ledger, campaign, CampaignState::Halted,
            Tr::tr("The canary was not updated. %1")
                .arg(progressOf(ledger.fleet(), campaign, campaign.waves[0][0]).second));
    } else if (!hasMore) {
        end(ledger, campaign, CampaignState::Done, result);
    } else if (ledger.now() >= campaign.from && hasRoomFor(ledger, campaign, tally.nextWave, breaker)) {
        queueWave(ledger, campaign, tally.nextWave);
    }
}

} // namespace

std::span<const EnumEntry<CampaignState>> entriesOf(CampaignState /*tag*/) {
    using enum CampaignState;
    static constexpr EnumEntry<CampaignState> kEntries[] = {
        {Running, "running", QT_TRANSLATE_NOOP("Fleet", "Running")},
        {Done, "done", QT_TRANSLATE_NOOP("Fleet", "Done")},
        {Halted, "halted", QT_TRANSLATE_NOOP("Fleet", "Halted")},
        {Stopped, "stopped", QT_TRANSLATE_NOOP("Fleet", "Cancelled")},
        {Overrun, "overrun", QT_TRANSLATE_NOOP("Fleet", "Out of time")}};
    return kEntries;
}

std::span<const EnumEntry<NodeProgress>> entriesOf(NodeProgress /*tag*/) {
    using enum NodeProgress;
    static constexpr EnumEntry<NodeProgress> kEntries[] = {
        {Pending, "pending", QT_TRANSLATE_NOOP("Fleet", "Not begun")},
        {AwaitsLeave, "waiting", QT_TRANSLATE_NOOP("Fleet", "Waiting")},
        {Running, "running", QT_TRANSLATE_NOOP("Fleet", "Running")},
        {Passed, "passed", QT_TRANSLATE_NOOP("Fleet", "Passed")},
        {Failed, "failed", QT_TRANSLATE_NOOP("Fleet", "Failed")},
        {LeftOut, "left-out", QT_TRANSLATE_NOOP("Fleet", "Left out")}};
    return kEntries;
}

Result<QList<const Rack *>> racksNamed(const FleetState &fleet, const QString &siteId, const QString &patterns) {
    QList<const Rack *> racks;
    for (const QString &pattern :
         (patterns.trimmed().isEmpty() ? QString("*") : patterns).split(u',', Qt::SkipEmptyParts)) {
        bool fitsAny = false;
        for (const auto &rack : fleet.racks) {
            const bool fits =
                rack->siteId == siteId && (rack->id == pattern || matchesWildcard(rack->name, pattern.trimmed()));
            fitsAny = fitsAny || fits;
            if (fits && !racks.contains(rack.get())) {
                racks.append(rack.get());
            }
        }
        if (!fitsAny) {
            return Error{
                ErrorKind::Usage,
                Tr::tr("No rack at %1 fits \"%2\".").arg(fleet.sites.value(siteId).name, pattern.trimmed().left(100)),
                Tr::tr("Give their names with commas between; * stands for any characters.")};
        }
    }
    std::ranges::sort(racks, [](const Rack *left, const Rack *right) {
        return compareNaturally(left->name + left->id, right->name + right->id) < 0;
    });
    return racks;
}

Result<Campaign> planCampaign(const FleetState &fleet, const Settings &settings, const CampaignRequest &request,
                              Instant now) {
    const FirmwareImage *image = settings.imageNamed(request.image);
    if (image == nullptr) {
        return Error{ErrorKind::Usage, Tr::tr("There is no image \"%1\".").arg(request.image.left(100)),
                     Tr::tr("Add it under Settings, and retry.")};
    }
    const bool isNow = equalsIgnoringCase(request.window.section(u'/', 0, 0).trimmed(), u"now");
    FLEET_ASSIGN(const TimeWindow window,
                 TimeWindow::parse(isNow ? isoTimeText(now) + u'/' + request.window.section(u'/', 1) : request.window));
    if (window.to <= now) {
        return Error{ErrorKind::Usage, Tr::tr("The window is over."), Tr::tr("Give a later one.")};
    }
    FLEET_ASSIGN(const auto racks, racksNamed(fleet, request.siteId, request.racks));
    Campaign plan{.siteId = request.siteId,
                  .image = image->name,
                  .version = image->version,
                  .sha256 = image->sha256,
                  .from = window.from,
                  .to = window.to};
    QList<const Device *> ours;
    QList<const Device *> tenants;
    for (const Rack *rack : racks) {
        QList<const Device *> devices = fleet.devicesIn(rack->id);
        std::ranges::sort(devices, [](const Device *left, const Device *right) {
            return compareNaturally(left->name + left->id, right->name + right->id) < 0;
        });
        for (const Device *device : std::as_const(devices)) {
            if (!device->isServer() || device->lifecycle == Lifecycle::Retired) {
                continue;
            }
            if (const QString reason = reasonToLeaveOut(fleet, settings, *device, *image); !reason.isEmpty()) {
                plan.leftOut.insert(device->id, reason);
            } else {
                (device->isWithCustomer() ? tenants : ours).append(device);
            }
        }
    }
    const Guards guards(fleet, settings, now);
    const int mostAtOnce = largestWave(settings.breaker, 0);
    addWaves(plan, ours, guards, mostAtOnce);
    addWaves(plan, tenants, guards, mostAtOnce);
    return plan;
}

ActionRequest requestToStart(const Campaign &plan, const CampaignRequest &request) {
    QStringList ids = nodesOf(plan);
    ids.sort();
    return {.kind = ActionKind::StartCampaign,
            .argument = plan.image,
            .facts = {{fact::kRacks, request.racks},
                      {fact::kWindow, TimeWindow{plan.from, plan.to}.text()},
                      {fact::kNodes, number(ids.size())},
                      {fact::kDigest, digestOf({{plan.sha256, ids.join(u' ')}})}}};
}

void startCampaign(Ledger &ledger, const Action &action, const Settings &settings) {
    const CampaignRequest request{action.siteId, action.argument, action.facts.value(fact::kRacks),
                                  action.facts.value(fact::kWindow)};
    auto plan = planCampaign(ledger.fleet(), settings, request, ledger.now());
    if (plan && plan->waves.isEmpty()) {
        plan = Error{ErrorKind::Refused, Tr::tr("No node there can be given this image."), {}};
    } else if (plan && requestToStart(*plan, request).facts != action.facts) {
        plan = Error{ErrorKind::Refused, Tr::tr("Its nodes are no longer those of the dry run."),
                     Tr::tr("Ask again if it is still wanted.")};
    }
    if (!plan) {
        ledger.finish(action, ActionStatus::Refused, plan.error().cause, plan.error().remedy);
        return;
    }
    plan->id = action.id;
    plan->startedBy = action.actor;
    plan->reason = action.reason;
    ledger.finish(action, ActionStatus::Done, plan->image);
    ledger.put(*plan);
    for (const QString &id : nodesOf(*plan)) {
        if (const Device device = ledger.fleet().devices().value(id); device.isWithCustomer()) {
            ledger.begin("maintenance.planned", device.siteId, id, action.actor, action.reason);
            ledger.put(Maintenance{plan->id + u'-' + shortId(id), device.siteId, id, device.tenant, plan->from,
                                   plan->to, action.reason, action.actor});
        }
    }
}

void stopCampaign(Ledger &ledger, const Action &action) {
    const Campaign campaign = ledger.fleet().campaigns.value(action.argument);
    if (campaign.id.isEmpty() || campaign.siteId != action.siteId || campaign.state != CampaignState::Running) {
        ledger.finish(action, ActionStatus::Refused, Tr::tr("No such campaign is running."));
        return;
    }
    ledger.finish(action, ActionStatus::Done, campaign.image);
    end(ledger, campaign, CampaignState::Stopped, Tr::tr("Cancelled by %1.").arg(action.actor));
}

std::optional<Instant> advanceCampaigns(Ledger &ledger, const Settings &settings) {
    std::optional<Instant> next;
    for (const RecordTable<Campaign> campaigns = ledger.fleet().campaigns; const auto &campaign : campaigns) {
        if (campaign->state == CampaignState::Running) {
            advance(ledger, *campaign, settings.breaker);
            const Instant edge = campaign->from > ledger.now() ? campaign->from : campaign->to;
            next = edge > ledger.now() ? earliest({next, edge}) : next;
        }
    }
    return next;
}

void queueTestsAfter(Ledger &ledger, const Action &done, const Settings &settings) {
    const Device device = ledger.fleet().devices().value(done.deviceId);
    const FirmwareImage *image = done.kind == ActionKind::UpdateFirmware ? settings.imageNamed(done.argument) : nullptr;
    // Its enrolment was what failed, and starts with what the update has just mended.
    const Action *enrolment = ledger.fleet().latestEnrolment(device.id);
    const bool isUnenrolled = enrolment != nullptr && enrolment->status != ActionStatus::Done;
    Action test = makeIntent({.kind = isUnenrolled ? ActionKind::Enrol : ActionKind::BurnIn,
                              .actor = kFirmwareRule,
                              .reason = labelOf(done.kind),
                              .argument = image != nullptr && !isUnenrolled ? image->plan : QString()},
                             &device, ledger.now());
    test.approvedBy = done.approvedBy;
    ledger.record(test, "queued", Tr::tr("Queued."));
    if (isUnenrolled) {
        Device unenrolled = device;
        unenrolled.pull(Trigger::RemediesFailed);
        ledger.update(unenrolled);
    }
    if (Campaign campaign = ledger.fleet().campaigns.value(done.facts.value(fact::kCampaign));
        campaign.updates.value(device.id) == done.id) {
        campaign.retests.insert(device.id, test.id);
        ledger.put(campaign);
    }
}

std::pair<NodeProgress, QString> progressOf(const FleetState &fleet, const Campaign &campaign,
                                            const QString &deviceId) {
    using enum NodeProgress;
    const Action *retest = fleet.actions().find(campaign.retests.value(deviceId));
    const Action *action = retest != nullptr ? retest : fleet.actions().find(campaign.updates.value(deviceId));
    if (action == nullptr) {
        return {campaign.leftOut.contains(deviceId) ? LeftOut : Pending, campaign.leftOut.value(deviceId)};
    }
    if (action->isOpen()) {
        const StepRecord *step = action->currentStep();
        return {action->guard == Guard::Custody && retest == nullptr ? AwaitsLeave : Running,
                step != nullptr && action->cause.isEmpty() ? step->note : action->cause};
    }
    if (action->status == ActionStatus::Done) {
        return {Passed, action->cause};
    }
    const bool wasTouched =
        retest != nullptr || fleet.devices().value(deviceId).clearance.alteredAt >= action->createdAt;
    const bool wasHeldBack = action->status != ActionStatus::Failed || action->failure == ErrorKind::Refused;
    return {wasHeldBack && !wasTouched ? LeftOut : Failed, action->cause};
}

} // namespace fleet
