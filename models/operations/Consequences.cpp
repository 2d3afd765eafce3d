#include "models/operations/Consequences.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/FoldedNames.h"

#include <algorithm>

namespace fleet {
namespace {

constexpr qsizetype kMaxLines = 40;
constexpr qsizetype kMaxNamesLength = 160;

using Devices = QList<const Device *>;

QString domainKey(const Device &device) {
    return device.siteId + u'/' + device.nvlinkDomain;
}

std::optional<int> plus(std::optional<int> sum, std::optional<int> more) {
    return sum && more ? std::optional(*sum + *more) : std::nullopt;
}

QString shortList(const QStringList &names) {
    const QString folded = foldedNames(names);
    return folded.size() > kMaxNamesLength ? folded.left(kMaxNamesLength) + u'…' : folded;
}

QString jobText(const ScheduledJob &job, const QSet<QString> &ours, Instant now) {
    QStringList others = job.workloads.keys();
    others.removeIf([&ours](const QString &node) { return ours.contains(node); });
    const QString age = job.startedAt == Instant{}
                            ? Tr::tr("%1, of unknown age.").arg(jobLabel(job))
                            : Tr::tr("%1, running for %2.").arg(jobLabel(job), roughDurationText(now - job.startedAt));
    return age + u' ' +
           (others.isEmpty() ? Tr::tr("It has no other node.")
                             : Tr::tr("It also holds %n other node(s): %1.", nullptr, static_cast<int>(others.size()))
                                   .arg(shortList(others)));
}

} // namespace

Consequences::Consequences(Snapshot snapshot, QList<PreviewRow> rows, WorkByDevice work)
    : m_snapshot(std::move(snapshot)), m_rows(std::move(rows)), m_work(std::move(work)),
      m_kind(m_rows.value(0).intent.kind) {
    for (const auto &[intent, ruling] : std::as_const(m_rows)) {
        if (ruling.verdict != Verdict::Refuse && bearsOnWork(m_kind)) {
            m_targets.append(&m_snapshot.fleet.devices().value(intent.deviceId));
        }
    }
    countDomains();
    countLimits();
}

void Consequences::countDomains() {
    for (const Device *device : std::as_const(m_targets)) {
        if (!device->nvlinkDomain.isEmpty()) {
            m_domains[domainKey(*device)].name = device->nvlinkDomain;
        }
    }
    if (m_domains.isEmpty()) {
        return;
    }
    const QSet<const Device *> ours(m_targets.cbegin(), m_targets.cend());
    for (const auto &device : m_snapshot.fleet.devices()) {
        const auto domain = device->nvlinkDomain.isEmpty() ? m_domains.end() : m_domains.find(domainKey(*device));
        if (domain == m_domains.end() || device->lifecycle == Lifecycle::Retired || !device->isServer()) {
            continue;
        }
        ++domain->nodes;
        domain->gpus = plus(domain->gpus, device->observed.gpuCount);
        if (ours.contains(device.get())) {
            ++domain->nodesLost;
            domain->gpusLost = plus(domain->gpusLost, device->observed.gpuCount);
        } else if (!device->mayBeInService() || !device->holds.isEmpty() || device->lifecycle == Lifecycle::Repair) {
            ++domain->nodesOut;
        }
    }
    // A switch tray is no node, and every node of its domain depends on it.
    for (const Device *device : std::as_const(m_targets)) {
        if (!device->nvlinkDomain.isEmpty() && !device->isServer()) {
            Domain &domain = m_domains[domainKey(*device)];
            domain = {domain.name, domain.nodes, 0, domain.nodes, domain.gpus, domain.gpus};
        }
    }
}

void Consequences::countLimits() {
    const Settings &settings = *m_snapshot.settings;
    const Guards guards(m_snapshot.fleet, settings, m_snapshot.now);
    QHash<QString, qsizetype> rowByKey;
    for (const Device *device : std::as_const(m_targets)) {
        if (!Guards::disruptsService(m_rows.front().intent, *device)) {
            continue;
        }
        for (const BudgetUse &use : guards.budgetsOf(*device)) {
            if (!rowByKey.contains(use.key)) {
                rowByKey.insert(use.key, m_budgets.size());
                m_budgets.append({use});
            }
            ++m_budgets[rowByKey.value(use.key)].asked;
            m_budgetRowsByDevice[device->id].append(rowByKey.value(use.key));
        }
        if (const Site &site = m_snapshot.fleet.siteOf(*device); !m_breakers.contains(site.id)) {
            const auto recent = std::ranges::count_if(
                site.disruptions, [&](Instant then) { return m_snapshot.now - then < settings.breaker.window; });
            m_breakers.insert(site.id, {{site.id, site.name, settings.breaker.limit, static_cast<int>(recent)}});
        }
        ++m_breakers[device->siteId].asked;
    }
}

QList<Consequences::Limit> Consequences::budgetsOf(const Device &device) const {
    QList<Limit> budgets;
    for (const qsizetype row : m_budgetRowsByDevice.value(device.id)) {
        budgets.append(m_budgets[row]);
    }
    return budgets;
}

std::optional<ActionKind> Consequences::gentlerKind() const {
    const bool mayHaveWork = std::ranges::any_of(m_targets, [this](const Device *device) {
        const RunningWork work = m_work.value(device->id);
        return !work.scheduler.isEmpty() && (!work.workloadIds || !work.jobs.isEmpty());
    });
    if (mayHaveWork && endsWork(m_kind)) {
        return ActionKind::Drain;
    }
    return mayHaveWork && m_kind == ActionKind::Drain ? std::optional(ActionKind::Cordon) : std::nullopt;
}

QString Consequences::namesOf(const Devices &devices) const {
    QStringList names;
    std::ranges::transform(devices, std::back_inserter(names), &Device::label);
    return m_rows.size() == 1 ? QString() : u'(' + shortList(names) + u')';
}

QList<Badge> Consequences::guardLines() const {
    QMap<std::pair<Verdict, QString>, Devices> groups;
    for (const auto &[intent, ruling] : m_rows) {
        // With several devices, the budgets' own lines say who waits for them.
        if (!ruling.allows() && (m_rows.size() == 1 || ruling.guard != Guard::Budget)) {
            groups[{ruling.verdict, joinFilled({ruling.cause, ruling.remedy}, " ")}].append(
                &m_snapshot.fleet.devices().value(intent.deviceId));
        }
    }
    QList<Badge> lines;
    for (auto group = groups.cbegin(); group != groups.cend(); ++group) {
        const auto &[verdict, why] = group.key();
        lines.prepend({Tr::tr("%1: %2").arg(joinFilled({labelOf(verdict), namesOf(*group)}, " "), why),
                       verdict == Verdict::Wait ? Tone::Warning : Tone::Critical});
    }
    return lines;
}

QList<Badge> Consequences::tenantLines() const {
    QMap<QString, Devices> groups;
    for (const Device *device : m_targets) {
        if (device->isWithCustomer() || !device->tenant.isEmpty()) {
            groups[device->tenant].append(device);
        }
    }
    QList<Badge> lines;
    for (auto group = groups.cbegin(); group != groups.cend(); ++group) {
        const QString name =
            group.key().isEmpty() ? Tr::tr("A customer whom the inventory does not name") : group.key();
        lines.append(
            {joinFilled({joinFilled({name, namesOf(*group)}, " "), m_snapshot.fleet.tenantOf(*group->front()).contact},
                        " · "),
             Tone::Warning});
    }
    return lines;
}

QList<Badge> Consequences::jobLines() const {
    QSet<QString> ours;
    QMap<QString, Devices> unknown;
    QMap<std::tuple<Instant, QString, QString>, ScheduledJob> jobs; // The oldest has the most to lose.
    for (const Device *device : m_targets) {
        if (!m_work.contains(device->id)) {
            return {{Tr::tr("Asking the scheduler…"), Tone::Active}};
        }
        const RunningWork work = m_work.value(device->id);
        ours.insert(device->name);
        if (!work.workloadIds) {
            unknown[work.text()].append(device);
        }
        for (const ScheduledJob &job : work.jobs) {
            jobs.insert({job.startedAt, work.scheduler, job.id}, job);
        }
    }
    QList<Badge> lines;
    for (auto group = unknown.cbegin(); group != unknown.cend(); ++group) {
        lines.append({joinFilled({group.key(), namesOf(*group)}, " "), Tone::Unknown});
    }
    for (const ScheduledJob &job : std::as_const(jobs)) {
        lines.append({jobText(job, ours, m_snapshot.now), endsWork(m_kind) ? Tone::Critical : Tone::Warning});
    }
    if (lines.isEmpty() && !m_targets.isEmpty()) {
        lines.append({Tr::tr("None, says the scheduler."), Tone::Normal});
    }
    return lines;
}

QList<Badge> Consequences::domainLines() const {
    QList<Badge> lines;
    for (const Domain &domain : m_domains) {
        const QString nodes = number(domain.nodes);
        const QString loss =
            domain.gpus && domain.gpusLost
                ? Tr::tr("%1 loses %2 of its %3 nodes, and %4 of its %5 GPUs.")
                      .arg(domain.name, number(domain.nodesLost), nodes, number(*domain.gpusLost), number(*domain.gpus))
                : Tr::tr("%1 loses %2 of its %3 nodes.").arg(domain.name, number(domain.nodesLost), nodes);
        const QString rest = domain.nodesOut == 0 ? QString()
                                                  : Tr::tr("With the %1 already out, that leaves %2.")
                                                        .arg(domain.nodesOut)
                                                        .arg(domain.nodes - domain.nodesOut - domain.nodesLost);
        lines.append({joinFilled({loss, rest}, " "), Tone::Warning});
    }
    return lines;
}

QList<Badge> Consequences::budgetLines() const {
    QList<Badge> lines;
    for (const Limit &breaker : m_breakers) {
        const bool isTripped = m_snapshot.fleet.sites.value(breaker.use.key).isBreakerTripped();
        QString text = Tr::tr("breaker of %1: %2 of %3 disruptions in %4 before, %5 after.")
                           .arg(breaker.use.name, number(breaker.use.used), number(breaker.use.limit),
                                roughDurationText(m_snapshot.settings->breaker.window), number(breaker.after()));
        if (isTripped) {
            text = Tr::tr("breaker of %1: tripped.").arg(breaker.use.name);
        } else if (breaker.leftOver() > 0) {
            text += u' ' + Tr::tr("If the other %1 start within that time, it trips.").arg(breaker.leftOver());
        }
        lines.append({text, isTripped || breaker.leftOver() > 0 ? Tone::Warning : Tone::Normal});
    }
    for (const Limit &budget : m_budgets) {
        const QString text =
            Tr::tr("%1: %2 of %3 in use before, %4 after.")
                .arg(budget.use.name, number(budget.use.used), number(budget.use.limit), number(budget.after()));
        lines.append(budget.leftOver() == 0
                         ? Badge{text, Tone::Normal}
                         : Badge{text + u' ' + Tr::tr("Waiting for room: %1.").arg(budget.leftOver()), Tone::Warning});
    }
    return lines;
}

QList<Badge> Consequences::gentlerLines() const {
    const auto kind = gentlerKind();
    if (!kind) {
        return {};
    }
    return {{kind == ActionKind::Drain ? Tr::tr("Drain first: jobs are told to checkpoint, and are then requeued.")
                                       : Tr::tr("Cordon instead: no new work lands, and jobs end by themselves."),
             Tone::Quiet}};
}

QList<Consequences::Topic> Consequences::topics() const {
    QList<Topic> topics{{Tr::tr("Guards"), guardLines()},   {Tr::tr("Tenant"), tenantLines()},
                        {Tr::tr("Jobs"), jobLines()},       {Tr::tr("NVLink"), domainLines()},
                        {Tr::tr("Budgets"), budgetLines()}, {Tr::tr("Gentler"), gentlerLines()}};
    topics.removeIf([](const Topic &topic) { return topic.lines.isEmpty(); });
    for (Topic &topic : topics) {
        if (const qsizetype more = topic.lines.size() - kMaxLines; more > 0) {
            topic.lines.resize(kMaxLines);
            topic.lines.append({Tr::tr("And %1 more.").arg(more), Tone::Quiet});
        }
    }
    return topics;
}

} // namespace fleet
