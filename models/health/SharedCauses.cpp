#include "models/health/SharedCauses.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/health/IncidentBook.h"

namespace fleet {
namespace {

constexpr Duration kTopologyLife = 1min;

bool isOfJob(const Incident &incident) {
    return incident.lead().rule.subject == RuleSubject::Application;
}

/// Faults of one family may have one cause.
QString familyOf(const Incident &incident) {
    return isOfJob(incident) ? QString("about:application") : incident.lead().rule.name;
}

bool mayBeShared(const Incident &incident) {
    return !incident.deviceId.isEmpty() && !incident.isLeak();
}

QString jobName(const JobSighting &job) {
    const QString details = joinFilled({job.name, job.user}, ", ");
    return details.isEmpty() ? Tr::tr("job %1").arg(job.id) : Tr::tr("job %1 (%2)").arg(job.id, details);
}

QList<const Incident *> openChildren(const FleetState &fleet, const Incident &parent) {
    QList<const Incident *> children = fleet.childrenOf(parent);
    children.removeIf([](const Incident *child) { return !child->isOpen(); });
    return children;
}

Incident newParent(const Incident &first, Instant now) {
    Symptom symptom = first.lead();
    symptom.partId.clear();
    symptom.part.clear();
    symptom.isOngoing = false;
    if (symptom.rule.severity == Severity::Warning) { // On many nodes at once it is no longer a small thing.
        symptom.rule.severity = Severity::Critical;
    }
    return {.id = newId(), .siteId = first.siteId, .actor = first.actor, .symptoms = {symptom}, .openedAt = now};
}

} // namespace

void SharedCauses::noteJobs(const Round &round, const QList<JobSighting> &jobs) {
    for (JobSighting job : jobs) {
        job.lastSeenAt = round.now;
        m_jobs.insert("job/" + job.scheduler + u'/' + job.id, job);
    }
    m_jobs.removeIf([&round](const auto &entry) {
        return round.now - entry.value().lastSeenAt > round.settings.remediation.sharedWindow;
    });
}

/// A job stands among them as a scope with no members.
QList<Scope> SharedCauses::placesOf(const Incident &incident) const {
    QList<Scope> places;
    for (auto job = m_jobs.cbegin(); isOfJob(incident) && job != m_jobs.cend(); ++job) {
        if (job->deviceIds.contains(incident.deviceId)) {
            places.append({.key = job.key(), .name = jobName(*job)});
        }
    }
    const bool hasJob = !places.isEmpty();
    for (const Scope *scope : m_topology->scopesOf(incident.deviceId)) {
        if (!isOfJob(incident) || (!hasJob && scope->kind == Scope::Kind::Site)) {
            places.append(*scope);
        }
    }
    return places;
}

SharedCauses::Groups SharedCauses::groupsOf(const QList<const Incident *> &family) const {
    Groups groups;
    for (const Incident *incident : family) {
        for (const Scope &place : placesOf(*incident)) {
            Group &group = groups[place.key];
            group.key = place.key;
            group.name = place.name;
            group.incidentIds.append(incident->id);
        }
    }
    return groups;
}

std::optional<SharedCauses::Group> SharedCauses::bestGroup(const Round &round, const Incident &incident,
                                                           const Groups &groups, int least) const {
    const RemediationSettings &limits = round.settings.remediation;
    QList<Scope> places = placesOf(incident);
    std::ranges::stable_sort(places, {}, [](const Scope &place) { return place.deviceIds.size(); });
    std::optional<Group> best;
    for (const Scope &place : std::as_const(places)) {
        const Group group = groups.value(place.key);
        const qsizetype struck = group.incidentIds.size();
        const bool isJob = place.deviceIds.isEmpty();
        const bool isEnough =
            isJob ? struck >= 2
                  : struck >= least &&
                        (isOfJob(incident) || struck * 100 >= place.deviceIds.size() * limits.sharedPercent);
        // The wider thing is blamed only if it explains clearly more.
        if (isEnough && (!best || struck >= best->incidentIds.size() + limits.sharedNodes)) {
            best = group;
        }
    }
    return best;
}

std::optional<SharedCauses::Group> SharedCauses::openGroup(const Round &round, const Incident &incident) const {
    const QList<Scope> places = placesOf(incident);
    for (const Incident *parent : round.fleet().openIncidentsOn({})) {
        const auto place = std::ranges::find(places, parent->scope, &Scope::key);
        if (place == places.end()) {
            continue;
        }
        for (const Incident *child : openChildren(round.fleet(), *parent)) {
            const bool isLive = round.now - child->openedAt < round.settings.remediation.sharedWindow ||
                                stillHolding(*child, round.settings, round.now) != nullptr;
            if (isLive && (familyOf(*child) == familyOf(incident) || (child->hasLadder() && incident.hasLadder()))) {
                return Group{place->key, place->name, {child->id, incident.id}};
            }
        }
    }
    return std::nullopt;
}

QStringList SharedCauses::namesSharedBy(const QStringList &deviceIds) const {
    QStringList names;
    for (const Scope *scope : m_topology->sharedBy(deviceIds)) {
        if (scope->kind != Scope::Kind::Site) {
            names.append(scope->name);
        }
    }
    for (const JobSighting &job : m_jobs) {
        if (std::ranges::all_of(deviceIds, [&job](const QString &id) { return job.deviceIds.contains(id); })) {
            names.append(jobName(job));
        }
    }
    return names;
}

void SharedCauses::takeOver(const Round &round, const Group &group) const {
    const auto &incidents = round.fleet().incidents();
    const Incident *known = nullptr;
    for (const QString &id : group.incidentIds) {
        const Incident *parent = incidents.find(incidents.value(id).parentId);
        if (parent != nullptr && parent->isOpen() && (known == nullptr || parent->scope == group.key)) {
            known = parent;
        }
    }
    Incident parent = known != nullptr ? *known : newParent(incidents.value(group.incidentIds.first()), round.now);
    const bool isNew = known == nullptr;
    for (const QString &id : group.incidentIds) {
        if (Incident child = incidents.value(id); child.parentId != parent.id) {
            child.parentId = parent.id;
            child.ladder.approvedBy.clear(); // It was given for a fault of this node alone.
            noteAndSave(
                round.ledger, child, "shared",
                {.actor = child.actor, .text = Tr::tr("Other nodes of %1 have the same trouble.").arg(group.name)});
        }
    }
    const QStringList deviceIds = round.fleet().devicesOf(parent);
    QStringList tenants;
    for (const Incident *child : round.fleet().childrenOf(parent)) {
        tenants.append(child->tenant);
        parent.dueAt = parent.dueAt == Instant{}
                           ? child->dueAt
                           : std::min(parent.dueAt, child->dueAt == Instant{} ? parent.dueAt : child->dueAt);
        parent.symptoms[0].lastAt = std::max(parent.symptoms[0].lastAt, child->lead().lastAt);
    }
    tenants.removeDuplicates();
    parent.tenant = joinFilled(tenants, ", ");
    parent.scope = group.key;
    parent.shared = QStringList{group.name} + namesSharedBy(deviceIds);
    parent.shared.removeDuplicates();
    parent.title = Tr::tr("%1, across %2").arg(parent.lead().rule.title, group.name);
    parent.symptoms[0].count = deviceIds.size();
    parent.handling.snoozedUntil = {};
    const QString text = Tr::tr("%n node(s) are struck. They share: %1.", nullptr, static_cast<int>(deviceIds.size()))
                             .arg(parent.shared.join(", "));
    if (!isNew && !parent.notes.isEmpty() && parent.notes.constLast().actor == parent.actor) {
        parent.notes.removeLast(); // One line for the count, however many join.
    }
    noteAndSave(round.ledger, parent, isNew ? "opened" : "widened", {.actor = parent.actor, .text = text});
}

void SharedCauses::gather(Round &round, const QStringList &newIncidentIds) {
    const RemediationSettings &limits = round.settings.remediation;
    if (newIncidentIds.isEmpty() || round.fleet().openIncidents().size() < 2) {
        return;
    }
    if (!m_topology || std::chrono::abs(round.now - m_topologyAt) > kTopologyLife) {
        m_topology = std::make_unique<Topology>(round.fleet(), round.settings);
        m_topologyAt = round.now;
    }
    QHash<QString, QList<const Incident *>> families;
    QList<const Incident *> ladders;
    for (const Incident *incident : round.fleet().openIncidents()) {
        if (mayBeShared(*incident) && round.now - incident->openedAt < limits.sharedWindow) {
            families[familyOf(*incident)].append(incident);
            if (incident->hasLadder()) {
                ladders.append(incident);
            }
        }
    }
    QHash<QString, Groups> groups;
    for (auto family = families.cbegin(); family != families.cend(); ++family) {
        groups.insert(family.key(), groupsOf(*family));
    }
    const Groups mixed = groupsOf(ladders);

    for (const QString &id : newIncidentIds) {
        const Incident incident = round.fleet().incidents().value(id);
        if (!incident.isOpen() || !mayBeShared(incident) || !incident.parentId.isEmpty()) {
            continue;
        }
        auto group = bestGroup(round, incident, groups.value(familyOf(incident)), limits.sharedNodes);
        const auto open = openGroup(round, incident);
        // A cause that has been widened is not narrowed again by its latest node.
        const Scope *narrow = group ? m_topology->find(group->key) : nullptr;
        const Scope *wide = open ? m_topology->find(open->key) : nullptr;
        if (!group || (narrow != nullptr && wide != nullptr && wide->deviceIds.size() > narrow->deviceIds.size())) {
            group = open;
        }
        if (!group && incident.hasLadder()) { // Faults of different kinds take more of them to convince.
            group = bestGroup(round, incident, mixed, 2 * limits.sharedNodes);
        }
        if (group) {
            takeOver(round, *group);
        }
    }
}

void advanceSharedCause(Round &round, Incident parent) {
    const QList<const Incident *> children = openChildren(round.fleet(), parent);
    if (children.isEmpty()) {
        resolve(round.ledger, parent, parent.actor,
                round.fleet().childrenOf(parent).isEmpty() ? Tr::tr("It is part of a wider cause.")
                                                           : Tr::tr("It has ended on every node."));
        return;
    }
    const int waiting = static_cast<int>(std::ranges::count_if(children, &Incident::awaitsApproval));
    const bool isSettling =
        std::ranges::all_of(children, [](const Incident *child) { return child->stage == IncidentStage::Settling; });
    const IncidentStage unattended = isSettling ? IncidentStage::Settling : IncidentStage::Open;
    parent.stage = waiting > 0 ? IncidentStage::Approval : unattended;
    parent.nextAt = isSettling ? std::ranges::max(children, {}, &Incident::nextAt)->nextAt : Instant{};
    if (waiting > 0) {
        parent.next = Tr::tr("Look at %1 first: no node is remedied meanwhile. Once approved: each node's own remedy, "
                             "within the budgets.")
                          .arg(parent.shared.value(0));
    } else {
        parent.next = isSettling ? Tr::tr("It ends by itself if nothing more happens.")
                                 : Tr::tr("It ends when it has ended on every node.");
    }
    round.update(parent);
}

} // namespace fleet
