#include "models/views/Announcer.h"

#include "models/base/Text.h"
#include "models/rules/RuleWords.h"
#include "models/views/IncidentText.h"

#include <QSet>

namespace fleet {
namespace {

QString headlineOf(const FleetState &fleet, const Incident &incident) {
    const QString line = Tr::tr("%1: %2").arg(subjectText(fleet, incident), ruleWords(incident.title));
    return incident.handling.escalatedAt == Instant{} ? line : Tr::tr("Not acknowledged. %1").arg(line);
}

Announcement announcementOf(const FleetState &fleet, const QList<QueueEntry> &news) {
    const QueueEntry &worst = news.front();
    if (news.size() == 1) {
        return {
            headlineOf(fleet, *worst.incident),
            joinFilled({worst.incident->lead().text, joinFilled({costText(worst), worst.tenants.join(", ")}, " · ")},
                       "\n"),
            worst.incident->id};
    }
    QStringList lines;
    for (const QueueEntry &entry : news.mid(0, 4)) {
        lines.append(headlineOf(fleet, *entry.incident));
    }
    return {Tr::tr("%n critical incident(s)", nullptr, static_cast<int>(news.size())), lines.join(u'\n'),
            worst.incident->id};
}

} // namespace

std::optional<Announcement> Announcer::take(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    const bool isFirst = !std::exchange(m_hasStarted, true);
    m_told.removeIf([&fleet](const auto &told) { return !fleet.incidents().value(told.key()).isOpen(); });
    m_lastOfRule.removeIf([&snapshot](const auto &last) { return snapshot.now - last.value() >= kGrouping; });

    QSet<QString> fresh;
    for (const Incident *incident : fleet.openIncidents()) {
        const Instant escalatedAt = incident->handling.escalatedAt;
        const bool isKnown = m_told.contains(incident->id);
        if (incident->severity() != Severity::Critical || (isKnown && m_told.value(incident->id) >= escalatedAt)) {
            continue;
        }
        const Incident *cause = causeOf(fleet, *incident);
        const bool needsNoTelling = isFirst || partOf(*incident, snapshot.now) == QueuePart::Shelf ||
                                    (cause != nullptr && cause->severity() == Severity::Critical);
        const bool mayBeGrouped = !isKnown && !incident->isShared() && !incident->isLeak() &&
                                  m_lastOfRule.contains(incident->lead().rule.name);
        if (needsNoTelling || !mayBeGrouped) {
            m_told.insert(incident->id, escalatedAt);
            if (!needsNoTelling) {
                fresh.insert(incident->id);
            }
        }
    }
    if (fresh.isEmpty()) {
        return std::nullopt;
    }

    QList<QueueEntry> news = entriesIn(fleet, QueuePart::Queue, snapshot.now);
    news.removeIf([&fresh](const QueueEntry &entry) { return !fresh.remove(entry.incident->id); });
    for (const QString &id : std::as_const(fresh)) { // Critical, under a cause that is not.
        news.append(QueueEntry::of(fleet, fleet.incidents().value(id)));
    }
    for (const QueueEntry &entry : std::as_const(news)) {
        m_lastOfRule.insert(entry.incident->lead().rule.name, snapshot.now);
    }
    return announcementOf(fleet, news);
}

} // namespace fleet
