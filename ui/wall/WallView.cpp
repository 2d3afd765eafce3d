#include "ui/wall/WallView.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/ports/HubLink.h"
#include "models/views/AutomationText.h"
#include "models/views/FleetCounts.h"
#include "models/views/IncidentQueue.h"
#include "models/views/IncidentText.h"
#include "ui/overview/HallMap.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/Indicators.h"

#include <QBoxLayout>
#include <QLabel>

namespace fleet::ui {

namespace {

constexpr int kMostIncidents = 6;

QLabel *large(const QString &text, int pixels, QFont::Weight weight, const char *look = "") {
    QLabel *words = label(text, Type::Body, look);
    QFont font = fontOf(Type::Body);
    font.setPixelSize(scaled(pixels));
    font.setWeight(weight);
    words->setFont(font);
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return words;
}

} // namespace

WallView::WallView(Shell &shell)
    : View(shell, "wall"), m_state(large({}, 20, QFont::Normal, "muted")), m_map(new HallMap),
      m_incidents(column({}, 14)) {
    setSizePolicy(QSizePolicy::Ignored,
                  QSizePolicy::Ignored); // It has the whole screen, and must not enlarge the window.
    QBoxLayout *figures = row({}, 12);
    for (const QString &caption : {labelOf(Health::Failed), labelOf(Health::Degraded), labelOf(Health::Unknown),
                                   Tr::tr("Open incidents"), Tr::tr("Hands in"), Tr::tr("Schedulable")}) {
        figures->addWidget(addFigure(caption), 1);
    }
    setLayout(
        column({m_state,
                figures,
                {row({{panel(padded(column({m_map}), 8, 8)), 1}, {panel(padded(m_incidents, 20, 16)), 1}}, 12), 1}},
               12));
    setAccessibleName(Tr::tr("Wall display"));
    setFocusPolicy(Qt::StrongFocus);
}

QWidget *WallView::addFigure(const QString &caption) {
    return panel(padded(
        column({large(caption, 19, QFont::Normal, "muted"), m_figures.emplace_back(large({}, 72, QFont::DemiBold))}, 0),
        18, 12));
}

void WallView::refresh() {
    const Snapshot &snapshot = shell().snapshot();
    const FleetCounts counts = FleetCounts::of(snapshot.scope());
    const auto permits = std::ranges::count_if(
        snapshot.fleet.devicesInHand(), [](const Device *device) { return device->hold(HoldKind::Permit) != nullptr; });
    const std::pair<qsizetype, Tone> figures[] = {
        {counts.with(Health::Failed), Tone::Critical},
        {counts.with(Health::Degraded), Tone::Warning},
        {counts.with(Health::Unknown), Tone::Unknown},
        {entriesIn(snapshot.fleet, QueuePart::Queue, snapshot.now).size(), Tone::None},
        {permits, Tone::Active},
        {counts.schedulableServers, Tone::None}};
    for (int index = 0; const auto &[count, tone] : figures) {
        QLabel &figure = *m_figures[index++];
        figure.setText(QLocale().toString(count));
        if (const QString style =
                "color: " + (count > 0 && tone != Tone::None ? theme().colourOf(tone) : theme().text).name();
            figure.styleSheet() != style) {
            figure.setStyleSheet(style);
        }
    }
    m_state->setText(
        joinFilled({localTimeText(snapshot.now), watchBadge(snapshot).text, switchBadge(snapshot.fleet.automation).text,
                    breakerBadge(snapshot.fleet).text, Tr::tr("F11 leaves")},
                   "   ·   "));
    m_map->show(snapshot);
    showIncidents();
}

void WallView::showIncidents() {
    const Snapshot &snapshot = shell().snapshot();
    QList<QueueEntry> entries = entriesIn(snapshot.fleet, QueuePart::Queue, snapshot.now);
    std::ranges::stable_sort(entries, std::greater(),
                             [](const QueueEntry &entry) { return entry.incident->severity(); });
    QList<Badge> titles;
    QStringList lines{number(entries.size())};
    for (const QueueEntry &entry : entries.mid(0, kMostIncidents)) {
        const Incident &incident = *entry.incident;
        titles.append(titleBadge(incident));
        lines.append(joinFilled({subjectText(snapshot.fleet, incident), entry.tenants.join(", "),
                                 stageBadge(incident).text, slaBadge(incident, snapshot.now).text, incident.owner()},
                                " · "));
    }
    if (std::exchange(m_shown, lines) == lines) {
        return;
    }
    clearLayout(m_incidents);
    for (int index = 0; index < titles.size(); ++index) {
        m_incidents->addWidget(widgetOf(column(
            {new BadgeLabel(titles[index], Type::Figure), large(lines[index + 1], 17, QFont::Normal, "muted")}, 0)));
    }
    if (entries.size() != titles.size() || entries.isEmpty()) {
        m_incidents->addWidget(large(entries.isEmpty() ? Tr::tr("No incident is open.")
                                                       : Tr::tr("and %1 more").arg(entries.size() - titles.size()),
                                     20, QFont::Normal, "muted"));
    }
    m_incidents->addStretch(1);
}

} // namespace fleet::ui
