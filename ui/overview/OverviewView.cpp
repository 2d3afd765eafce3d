#include "ui/overview/OverviewView.h"

#include "models/base/Text.h"
#include "models/operations/Intents.h"
#include "models/rules/RuleWords.h"
#include "models/views/ActionText.h"
#include "models/views/FleetCounts.h"
#include "models/views/IncidentText.h"
#include "ui/incidents/AutomationBar.h"
#include "ui/incidents/Pieces.h"
#include "ui/overview/AttentionList.h"

namespace fleet::ui {
namespace {

constexpr int kMaxEntries = 200;

/// Work that waits to be started or approved comes first: nothing else will move it.
QList<AttentionList::Entry> waitingWork(Shell &shell, const FleetCounts &counts) {
    const FleetState &fleet = shell.fleet();
    QList<AttentionList::Entry> entries;
    QMap<int, int> plannedByRack;
    for (const QString &id : candidatesFor(ActionKind::Enrol, fleet)) {
        if (const Device &device = fleet.devices().value(id);
            !device.place.rackId.isEmpty() && device.findings.isEmpty()) {
            ++plannedByRack[fleet.racks.rowOf(device.place.rackId)];
        }
    }
    for (auto planned = plannedByRack.cbegin(); planned != plannedByRack.cend() && entries.size() < 3; ++planned) {
        const Rack &rack = fleet.racks.at(planned.key());
        entries.append({rack.id,
                        Tr::tr("Rack %1").arg(rack.name),
                        {Tr::tr("Ready to enrol"), Tone::Active},
                        Tr::tr("%n planned device(s) with a BMC address", nullptr, *planned),
                        [&shell, id = rack.id] { shell.openRack(id); }});
    }
    if (counts.toAdopt > 0 && fleet.openActions().size() < counts.toAdopt) {
        entries.append({"adopt",
                        Tr::tr("%n running device(s)", nullptr, counts.toAdopt),
                        {Tr::tr("Ready to adopt"), Tone::Active},
                        Tr::tr("Adopting reads their BMCs and changes nothing"),
                        [&shell] {
                            shell.request({.kind = ActionKind::Adopt}, candidatesFor(ActionKind::Adopt, shell.fleet()));
                        }});
    }
    for (const Action *action : fleet.openActions()) {
        if (action->awaitsApproval() && !action->hasStarted() && entries.size() < kMaxEntries) {
            entries.append({action->id,
                            Tr::tr("%1: %2").arg(labelOf(action->kind), targetText(fleet, *action)),
                            {Tr::tr("Needs approval"), Tone::Warning},
                            joinFilled({action->reason, fleet.devices().value(action->deviceId).tenant}, " · "),
                            [&shell, id = action->id] { shell.openAction(id); }});
        }
    }
    return entries;
}

/// Its incident says all that is wrong with it, in the list above or on the shelf.
bool isSpokenFor(const Device &device, const QueryScope &scope) {
    return device.watch.health > Health::Ok && scope.healthOf(device) == device.watch.health &&
           device.bmc.offeredPin.isEmpty() && !scope.fleet.openIncidentsOn(device.id).isEmpty();
}

AttentionList::Entry entryFor(Shell &shell, const QueueEntry &entry) {
    const Incident &incident = *entry.incident;
    const QString owner = incident.owner().isEmpty() ? Tr::tr("no owner") : incident.owner();
    return {incident.id,
            ruleWords(incident.title),
            {subjectText(shell.fleet(), incident), titleBadge(incident).tone},
            joinFilled({costText(entry), entry.tenants.join(", "), owner, stageBadge(incident).text}, " · "),
            [&shell, id = incident.id] { shell.openIncident(id); }};
}

} // namespace

OverviewView::OverviewView(Shell &shell)
    : View(shell, "overview"), m_servers(tile("servers", Tr::tr("Servers"), Tone::None, "server:yes")),
      m_available(tile("available", labelOf(Lifecycle::Available), Tone::Normal, "server:yes lifecycle:available")),
      m_planned(tile("planned", labelOf(Lifecycle::Planned), Tone::Quiet, "server:yes lifecycle:planned")),
      m_inProgress(
          tile("inProgress", Tr::tr("Coming up"), Tone::Active, "server:yes lifecycle:enrolling,validating,burn-in")),
      m_repair(tile("repair", labelOf(Lifecycle::Repair), Tone::Critical, "server:yes lifecycle:repair")),
      m_failed(tile("failed", labelOf(Health::Failed), Tone::Critical, FleetCounts::queryFor(Health::Failed))),
      m_degraded(tile("degraded", labelOf(Health::Degraded), Tone::Warning, FleetCounts::queryFor(Health::Degraded))),
      m_unknown(tile("unknown", labelOf(Health::Unknown), Tone::Unknown, FleetCounts::queryFor(Health::Unknown))),
      m_open(new StatTile("openIncidents", Tr::tr("Incidents"), Tone::Warning, [this] { openQueue(false); })),
      m_shelved(inlineButton("shelved", {}, [this] { openQueue(true); })),
      m_incidents(new AttentionList("overviewIncidents", {})), m_automation(new AutomationBar(shell)),
      m_hallTitle(label({}, Type::Strong)), m_map(new HallMap), m_attentionCount(mutedLabel()),
      m_attention(new AttentionList("attention", Tr::tr("Nothing else needs attention."))) {
    const auto key = [](const QString &text, Tone tone) { return new BadgeLabel({text, tone}, Type::Caption); };
    m_incidents->setAccessibleName(Tr::tr("Incidents"));
    m_attention->setAccessibleName(Tr::tr("Needs attention"));
    QLayout *legend = row({key(Tr::tr("Normal"), Tone::Normal), key(Tr::tr("Planned"), Tone::Quiet),
                           key(Tr::tr("In progress"), Tone::Active), key(Tr::tr("Warning"), Tone::Warning),
                           key(Tr::tr("Critical"), Tone::Critical), key(Tr::tr("Unknown"), Tone::Unknown)},
                          12);
    QFrame *attention = panel(
        column({panelHeader(label(Tr::tr("Needs attention"), Type::Strong), {m_attentionCount}), m_attention}, 4));
    QFrame *incidents =
        panel(column({panelHeader(label(Tr::tr("Open incidents"), Type::Strong), {m_shelved}), m_incidents}, 4));
    QWidget *lists = widgetOf(column({{incidents, 3}, {attention, 2}}, 12));
    lists->setFixedWidth(scaled(340));
    for (QFrame *frame : {incidents, attention}) {
        frame->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    }
    QFrame *hall = panel(column(
        {panelHeader(m_hallTitle, {legend}), {m_map, 1}, padded(row({Item::spacer(), m_automation}), 12, 6)}, 0));
    setLayout(column(
        {row({m_servers, m_available, m_planned, m_inProgress, m_repair, m_failed, m_degraded, m_unknown, m_open}),
         {row({{hall, 1}, lists}, 12), 1}},
        12));
    setFocusProxy(m_map);
    connect(m_map, &HallMap::rackOpened, this, [&shell](const QString &id) { shell.openRack(id); });
}

StatTile *OverviewView::tile(const char *name, const QString &caption, Tone tone, const QString &query) {
    return new StatTile(name, caption, tone, [this, query] { shell().openNodes(query); });
}

View::Keys OverviewView::keys() const {
    return {{Tr::tr("Arrows"), Tr::tr("Choose a rack")},
            {Tr::tr("Enter"), Tr::tr("Open", "verb")},
            {Tr::tr("Ctrl+1…0"), Tr::tr("Views")}};
}

void OverviewView::openQueue(bool isShelf) {
    const Snapshot &snapshot = shell().snapshot();
    const auto entries = entriesIn(snapshot.fleet, isShelf ? QueuePart::Shelf : QueuePart::Queue, snapshot.now);
    shell().openIncident(entries.isEmpty() ? QString() : entries.front().incident->id);
}

void OverviewView::showIncidents() {
    const Snapshot &snapshot = shell().snapshot();
    const QList<QueueEntry> queue = entriesIn(snapshot.fleet, QueuePart::Queue, snapshot.now);
    const QList<QueueEntry> shelf = entriesIn(snapshot.fleet, QueuePart::Shelf, snapshot.now);
    m_open->setFigure(static_cast<int>(queue.size()),
                      Tr::tr("%n GPU(s) lost", nullptr, gpusLostTo(snapshot.fleet, queue + shelf)));
    m_shelved->setText(Tr::tr("%L1 shelved").arg(shelf.size()));
    m_shelved->setEnabled(!shelf.isEmpty());
    QList<AttentionList::Entry> entries;
    for (const QueueEntry &entry : queue.mid(0, kMaxEntries)) {
        entries.append(entryFor(shell(), entry));
    }
    if (const qsizetype more = queue.size() - kMaxEntries; more > 0) {
        entries.append(
            {"more", Tr::tr("%1 more").arg(more), {}, Tr::tr("Open the whole list"), [this] { openQueue(false); }});
    }
    m_incidents->setEmptyText(snapshot.fleet.isWatchedAt(snapshot.now) ? Tr::tr("No incident is open.")
                                                                       : Tr::tr("None is known: nobody is watching."));
    m_incidents->setEntries(entries);
    m_automation->refresh();
}

void OverviewView::refresh() {
    const QueryScope scope = shell().snapshot().scope();
    const FleetCounts counts = FleetCounts::of(scope);
    m_servers->setFigure(counts.servers, Tr::tr("%L1 GPUs seen").arg(counts.gpus));
    m_available->setFigure(counts.serversIn(Lifecycle::Available),
                           Tr::tr("%L1 schedulable").arg(counts.schedulableServers));
    m_planned->setFigure(counts.serversIn(Lifecycle::Planned), Tr::tr("not yet enrolled"));
    m_inProgress->setFigure(counts.serversIn(Lifecycle::Enrolling) + counts.serversIn(Lifecycle::Validating) +
                                counts.serversIn(Lifecycle::BurnIn),
                            Tr::tr("%L1 enrolling").arg(counts.serversIn(Lifecycle::Enrolling)));
    m_repair->setFigure(counts.serversIn(Lifecycle::Repair), Tr::tr("out of service"));
    const QString judge = scope.fleet.watchedAt() == Instant{} ? Tr::tr("health, by BMC") : Tr::tr("by rules and BMC");
    m_failed->setFigure(counts.with(Health::Failed), judge);
    m_degraded->setFigure(counts.with(Health::Degraded), judge);
    m_unknown->setFigure(counts.with(Health::Unknown), Tr::tr("no recent reading"));

    const RecordTable<Site> &sites = scope.fleet.sites;
    m_hallTitle->setText(sites.size() == 1 ? sites.at(0).name.left(30) : Tr::tr("%n site(s)", nullptr, sites.size()));
    m_map->show(shell().snapshot());

    showIncidents();

    QList<int> attention = counts.attention;
    attention.removeIf([&scope](int row) { return isSpokenFor(scope.fleet.devices().at(row), scope); });
    QList<AttentionList::Entry> entries = waitingWork(shell(), counts);
    m_attentionCount->setText(number(entries.size() + attention.size()));
    for (const int row : attention.mid(0, kMaxEntries)) {
        const Device &device = scope.fleet.devices().at(row);
        entries.append({device.id, device.label(), headline(device, scope), remark(device, scope),
                        [this, id = device.id] { shell().openNode(id); }});
    }
    if (const qsizetype more = attention.size() - kMaxEntries; more > 0) {
        entries.append({"more", Tr::tr("%1 more").arg(more), {}, Tr::tr("Open the whole list"), [this] {
                            shell().openNodes("attention:yes");
                        }});
    }
    m_attention->setEntries(entries);
}

} // namespace fleet::ui
