#include "models/reports/ServiceRecord.h"

#include "models/base/Slices.h"
#include "models/base/Text.h"
#include "models/inventory/Sheet.h"
#include "models/rules/RuleWords.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#include <QVarLengthArray>
#include <cmath>

namespace fleet {

namespace {

/// A trace's days count from here. It only has to be later than "never".
constexpr Instant kTraceStart{24h};
constexpr double kMaxTraceDays = 36'500;
constexpr int kMaxTraceNodes = 2'000'000;
constexpr qsizetype kSlice = 2048;

/// How much of a window is covered, as spans are added. Overlaps count once.
class Cover {
public:
    explicit Cover(const TimeWindow &within) : m_within(within) {}

    /// Returns all that is covered so far.
    Duration add(const auto &spans) {
        for (const TimeWindow &span : spans) {
            if (span.from < m_within.to && span.to > m_within.from) {
                m_spans.append(span);
            }
        }
        std::ranges::sort(m_spans, {}, &TimeWindow::from);
        Duration sum{};
        Instant reached = m_within.from;
        for (const TimeWindow &span : m_spans) {
            const Instant from = std::max(reached, span.from);
            reached = std::max(from, std::min(span.to, m_within.to));
            sum += reached - from;
        }
        return sum;
    }

private:
    TimeWindow m_within;
    QVarLengthArray<TimeWindow, 32> m_spans;
};

QList<Tenancy> tenanciesOf(const Device &device, const FleetState &fleet, const QList<int> &actionRows,
                           const TimeWindow &window) {
    QList<Tenancy> all;
    const auto change = [&all](Instant at, const std::optional<QString> &tenant) {
        if (!all.isEmpty()) {
            all.last().span.to = std::min(all.last().span.to, at);
        }
        if (tenant) {
            all.append({*tenant, {at, Instant::max()}});
        }
    };
    bool hasHandover = false;
    for (const int row : actionRows) {
        const ActionBrief &action = fleet.briefs().action(row);
        const bool isDone = action.status == ActionStatus::Done;
        if (isDone && all.isEmpty() && (action.kind == ActionKind::Adopt || action.kind == ActionKind::BurnIn)) {
            change(action.endedAt, fleet.briefs().text(action.holder));
        } else if (isDone && action.kind == ActionKind::Handover) {
            const auto handover = fleet.actions().borrow(row);
            change(action.endedAt, handover->seen.tenant.isEmpty() ? handover->argument : handover->seen.tenant);
            hasHandover = action.endedAt >= device.clearance.handedOverAt;
        } else if (action.kind == ActionKind::Reclaim && !all.isEmpty() &&
                   fleet.actions().borrow(row)->passedSteps() > 4) {
            all.last().tenant = all.last().tenant.isEmpty() ? fleet.briefs().text(action.holder) : all.last().tenant;
            change(fleet.actions().borrow(row)->steps[4].endedAt, QString());
        } else if (isDone && action.kind == ActionKind::Retire) {
            change(action.endedAt, std::nullopt);
        }
    }
    if (!hasHandover && !all.isEmpty() && device.isWithCustomer() &&
        all.last().tenant != device.tenant) { // By an import.
        change(std::max(all.last().span.from, device.clearance.handedOverAt), device.tenant);
    }
    for (Tenancy &tenancy : all) {
        tenancy.span = {std::max(tenancy.span.from, window.from), std::min(tenancy.span.to, window.to)};
    }
    all.removeIf([](const Tenancy &tenancy) { return tenancy.span.from >= tenancy.span.to; });
    return all;
}

Phases phasesOf(const Incident &incident, const Briefs &briefs) {
    const TimeWindow span{incident.openedAt, incident.resolvedAt};
    QVarLengthArray<TimeWindow, 16> drains;
    QVarLengthArray<TimeWindow, 16> repairs;
    QVarLengthArray<TimeWindow, 16> tests;
    Instant permitAt;
    for (const int row : briefs.actionsOn(incident.deviceId)) {
        const ActionBrief &action = briefs.action(row);
        const TimeWindow run{action.startedAt, action.isOpen ? span.to : action.endedAt};
        const bool isDone = action.status == ActionStatus::Done;
        if (action.hasStarted() && action.kind == ActionKind::BurnIn) {
            tests.append(run);
        } else if (action.hasStarted() &&
                   (action.kind == ActionKind::Drain || action.kind == ActionKind::PrepareWork)) {
            drains.append(run);
        } else if (action.hasStarted() && endsWork(action.kind)) {
            repairs.append(run);
        }
        if (isDone && (action.kind == ActionKind::Permit || action.kind == ActionKind::PrepareWork)) {
            permitAt = action.endedAt;
        } else if (isDone && action.kind == ActionKind::EndPermit && permitAt != Instant{}) {
            repairs.append({std::exchange(permitAt, {}), action.endedAt});
        }
    }

    Instant firstAt = incident.openedAt;
    for (const Symptom &symptom : incident.symptoms) {
        firstAt = symptom.isUndated ? firstAt : std::min(firstAt, symptom.firstAt);
    }
    Cover cover(span);
    const Duration testing = cover.add(tests);
    const Duration working = cover.add(repairs);
    const Duration busy = cover.add(drains);
    return {incident.openedAt - firstAt, busy - working, span.to - span.from - busy, working - testing, testing};
}

QString batchOf(const Device &device, Instant firstAction) {
    for (auto field = device.customFields.begin(); field != device.customFields.end(); ++field) {
        if (foldedKey(field.key()) == u"batch") {
            return *field;
        }
    }
    const std::chrono::year_month_day day(std::chrono::floor<std::chrono::days>(firstAction));
    return QString::asprintf("%04d-%02u", static_cast<int>(day.year()), static_cast<unsigned>(day.month()));
}

QString partClassOf(const Incident &incident) {
    const QString word = incident.lead().part.section(u' ', 0, 0);
    if (word.startsWith(u"mlx")) {
        return Tr::tr("Network adapter");
    }
    const auto letters = std::ranges::find_if_not(word, [](QChar one) { return one.isLetter(); }) - word.begin();
    return letters == 0 ? Tr::tr("The node as a whole") : word.left(letters);
}

/// What one incident means for its node.
struct Spell {
    int node;
    QList<TimeWindow> ServedNode::*kind;
    TimeWindow span;
    std::optional<Outage> outage;
};

void addSpell(QList<Spell> &spells, int node, const Incident &incident, const Briefs &briefs, Instant now) {
    const TimeWindow span{incident.openedAt, incident.isOpen() ? now : incident.resolvedAt};
    const RuleTerms &rule = incident.lead().rule;
    if (rule.subject == RuleSubject::Monitoring && incident.lead().partId.isEmpty()) {
        spells.append({node, &ServedNode::unknown, {std::min(span.from, incident.lead().firstAt), span.to}});
    } else if (isOutage(incident)) {
        spells.append({node, &ServedNode::down, span});
        if (incident.permitHolder.isEmpty()) {
            const Instant heard = incident.handling.acknowledgedAt;
            spells.last().outage = Outage{node,
                                          incident.id,
                                          ruleWords(incident.title),
                                          {},
                                          partClassOf(incident),
                                          span,
                                          incident.isOpen(),
                                          incident.dueAt != Instant{} && span.to > incident.dueAt,
                                          incident.isOpen() ? std::nullopt : std::optional(phasesOf(incident, briefs)),
                                          heard == Instant{} ? std::nullopt : std::optional(heard - incident.openedAt)};
        }
    } else if (rule.subject == RuleSubject::Hardware && rule.severity == Severity::Warning) {
        spells.append({node, &ServedNode::degraded, span});
    }
}

ServedNode servedNode(const Snapshot &snapshot, const Device &device, const TimeWindow &window,
                      const QList<TimeWindow> &blind) {
    const FleetState &fleet = snapshot.fleet;
    const QList<int> own = fleet.briefs().actionsOn(device.id);
    ServedNode node{device.id,
                    device.label(),
                    fleet.typeOf(device).model,
                    device.observed.biosVersion,
                    batchOf(device, own.isEmpty() ? Instant{} : fleet.briefs().action(own.first()).createdAt),
                    device.observed.gpuCount.value_or(0),
                    tenanciesOf(device, fleet, own, window),
                    {},
                    blind};
    node.unknown.append({Instant{}, device.watch.isWatched ? device.watch.since : Instant::max()});
    if (device.lifecycle == Lifecycle::Repair && !device.watch.repairs.isEmpty()) { // Sent there by hand, perhaps.
        node.down.append({device.watch.repairs.last(), snapshot.now});
    }
    return node;
}

/// When nobody could see any node.
QList<TimeWindow> blindSpellsOf(const Snapshot &snapshot) {
    const FleetState &fleet = snapshot.fleet;
    QList<TimeWindow> spells;
    for (const auto &spell : fleet.blindSpells) {
        spells.append({spell->from, spell->to});
    }
    if (!fleet.isWatchedAt(snapshot.now)) {
        spells.append({fleet.watchedAt(), snapshot.now});
    }
    for (const int row : fleet.briefs().incidentsOn({})) {
        if (const auto incident = fleet.incidents().borrow(row);
            !incident->isShared() && incident->lead().rule.subject == RuleSubject::Monitoring) {
            spells.append({incident->openedAt, incident->isOpen() ? snapshot.now : incident->resolvedAt});
        }
    }
    return spells;
}

Error badTrace(const QString &cause) {
    return {ErrorKind::Input, cause,
            Tr::tr("Give a JSON array of events with node_id, event_time in days, event_type and fault_type.")};
}

} // namespace

double daysIn(Duration duration) {
    return std::chrono::duration<double, std::chrono::days::period>(duration).count();
}

bool isOutage(const Incident &incident) {
    const RuleTerms &rule = incident.lead().rule;
    return (rule.subject == RuleSubject::Hardware || rule.subject == RuleSubject::Leak) &&
           (rule.severity == Severity::Critical ||
            (incident.hasLadder() && (rule.mode == RuleMode::Automatic || !incident.ladder.approvedBy.isEmpty())));
}

QList<TimeWindow> merged(QList<TimeWindow> spans) {
    std::ranges::stable_sort(spans, {}, &TimeWindow::from);
    QList<TimeWindow> joined;
    for (const TimeWindow &span : std::as_const(spans)) {
        if (!joined.isEmpty() && span.from < joined.last().to) {
            joined.last().to = std::max(joined.last().to, span.to);
        } else {
            joined.append(span);
        }
    }
    return joined;
}

Duration coveredBy(const QList<TimeWindow> &spans, const TimeWindow &within) {
    return Cover(within).add(spans);
}

ServiceRecord ServiceRecord::of(const Snapshot &snapshot, TimeWindow window, const QString &siteId) {
    const FleetState &fleet = snapshot.fleet;
    ServiceRecord record{{window.from, std::min(window.to, snapshot.now)}, snapshot.settings->reports};
    const Briefs &briefs = fleet.briefs();
    const QList<TimeWindow> blind = blindSpellsOf(snapshot);
    record.nodes =
        gatherInSlices<ServedNode>(fleet.devices().size(), kSlice, [&](qsizetype row, QList<ServedNode> &nodes) {
            const Device &device = fleet.devices().at(static_cast<int>(row));
            if (device.isServer() && (siteId.isEmpty() || device.siteId == siteId) &&
                nodes.emplace_back(servedNode(snapshot, device, record.window, blind)).tenancies.isEmpty()) {
                nodes.removeLast();
            }
        });
    IdRows nodeOf;
    for (int node = 0; node < record.nodes.size(); ++node) {
        nodeOf.insert(record.nodes.at(node).id, node);
    }
    const QList<int> rows = briefs.incidentsWhere(
        [&](const IncidentBrief &one) { return one.touches(record.window.from, record.window.to); });
    for (Spell &spell : gatherInSlices<Spell>(rows.size(), kSlice, [&](qsizetype index, QList<Spell> &spells) {
             const auto incident = fleet.incidents().borrow(rows[index]);
             if (const int node = nodeOf.value(incident->deviceId); node >= 0) {
                 addSpell(spells, node, *incident, briefs, snapshot.now);
             }
         })) {
        (record.nodes[spell.node].*spell.kind).append(spell.span);
        if (spell.outage) {
            record.outages.append(std::move(*spell.outage));
        }
    }
    return record;
}

Result<ServiceRecord> ServiceRecord::ofTrace(const QByteArray &file, int nodeCount, std::optional<Duration> length) {
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(decodeText(file).toUtf8(), &problem);
    if (!document.isArray()) {
        return badTrace(Tr::tr("The trace is not a JSON array: %1.").arg(problem.errorString()));
    }
    QList<std::pair<Instant, QJsonObject>> events;
    for (const auto &entry : document.array()) {
        const QJsonObject event = entry.toObject();
        const double day = event[u"event_time"].toDouble(-1);
        if (day < 0 || day > kMaxTraceDays || event[u"node_id"].toString().isEmpty() ||
            !QStringList{"fault_start", "fault_end"}.contains(event[u"event_type"].toString())) {
            return badTrace(Tr::tr("Event %1 of the trace lacks its node, time or type.").arg(events.size() + 1));
        }
        events.append({kTraceStart + Duration(std::llround(day * Duration(24h).count())), event});
    }
    std::ranges::stable_sort(events, {}, &std::pair<Instant, QJsonObject>::first);
    const Instant end = length ? kTraceStart + *length
                               : std::chrono::floor<std::chrono::days>(events.value(events.size() - 1).first) + 24h;
    ServiceRecord record{{kTraceStart, end}};
    QHash<QString, int> nodeOf;
    QHash<QString, QList<qsizetype>> open;
    // An end must find its start however either was typed, so each word keeps its first spelling.
    QHash<QString, QString> spellings;
    const auto spelled = [&spellings](const QJsonValue &word) {
        QString &first = spellings[foldedKey(word.toString())];
        return first = first.isEmpty() ? word.toString().simplified() : first;
    };
    for (const auto &[at, event] : std::as_const(events)) {
        const QString name = event[u"node_id"].toString();
        const QJsonObject type = event[u"fault_type"].toObject();
        if (!nodeOf.contains(name)) {
            nodeOf.insert(name, static_cast<int>(record.nodes.size()));
            record.nodes.append({.name = name});
        }
        const QStringList words{spelled(type[u"Desc"]), spelled(type[u"Level"]), spelled(type[u"Class"])};
        QList<qsizetype> &begun = open[name + u'\n' + words.join(u'\n')];
        if (event[u"event_type"] == "fault_start" && at < end) {
            begun.append(record.outages.size());
            record.outages.append({nodeOf[name], {}, words[0], words[1], words[2], {at, end}, true});
        } else if (!begun.isEmpty() && at <= end) {
            Outage &outage = record.outages[begun.takeFirst()];
            outage.span.to = at;
            outage.isOpen = false;
        }
    }
    if (nodeCount < record.nodes.size() || nodeCount > kMaxTraceNodes || nodeCount < 1) {
        return Error{
            ErrorKind::Usage,
            Tr::tr("The trace names %1 nodes, and the fleet is given as %2.").arg(record.nodes.size()).arg(nodeCount),
            Tr::tr("Count the nodes that never failed too.")};
    }
    record.nodes.resize(nodeCount);
    for (ServedNode &node : record.nodes) {
        node.tenancies = {{{}, record.window}};
    }
    for (const Outage &outage : std::as_const(record.outages)) {
        record.nodes[outage.node].down.append(outage.span);
    }
    return record;
}

QMap<QString, NodeTime>
ServiceRecord::tallies(const std::function<QString(const ServedNode &, const QString &)> &keyOf) const {
    QMap<QString, NodeTime> all;
    for (const ServedNode &node : nodes) {
        QVarLengthArray<const NodeTime *, 8> counted;
        for (const auto &[tenant, span] : node.tenancies) {
            NodeTime &tally = all[keyOf(node, tenant)];
            Cover cover(span);
            const double down = daysIn(cover.add(node.down));
            const double notUp = daysIn(cover.add(node.unknown));
            tally.delivered += daysIn(span.to - span.from);
            tally.down += down;
            tally.unknown += notUp - down;
            tally.degraded += daysIn(cover.add(node.degraded)) - notUp;
            tally.nodes += counted.contains(&tally) ? 0 : 1;
            counted.append(&tally);
        }
    }
    for (const Outage &outage : outages) {
        for (const auto &[tenant, span] : nodes[outage.node].tenancies) {
            if (span.from <= outage.span.from && outage.span.from < span.to) {
                NodeTime &tally = all[keyOf(nodes[outage.node], tenant)];
                ++tally.outages;
                tally.outagesPastSla += outage.isPastSla ? 1 : 0;
                tally.lostWork += daysIn(std::min(targets.lostWork, outage.span.from - span.from));
            }
        }
    }
    return all;
}

NodeTime ServiceRecord::total() const {
    return tallies([](const ServedNode &, const QString &) { return QString(); }).value({});
}

} // namespace fleet
