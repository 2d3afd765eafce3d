#include "ui/overview/HallMap.h"

#include "models/base/Text.h"
#include "models/views/RackSummary.h"
#include "ui/widgets/Elements.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace fleet::ui {
namespace {

constexpr int kMargin = 12;
constexpr int kGap = 8;

int headingHeight() {
    return scaled(22);
}

int nameHeight() {
    return scaled(17);
}

void paintDevice(QPainter &painter, const QRectF &area, Tone tone, bool isServer) {
    const Theme &colours = theme();
    const bool isLit = tone >= Tone::Active;
    if (tone == Tone::Quiet && isServer && area.height() > 4) {
        painter.setPen(colours.tint(colours.outline, 0.7F));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 1.5, 1.5);
        return;
    }
    painter.setPen(Qt::NoPen);
    const QColor grey = colours.tint(colours.outline, isServer ? 0.42F : 0.22F);
    painter.setBrush(isLit ? colours.colourOf(tone) : grey);
    painter.drawRoundedRect(area, 1.5, 1.5);
    if (isLit && area.height() >= 8) {
        drawShape(painter, tone, area.center(), std::min(area.height() - 3, 9.0), colours.canvas);
    }
}

} // namespace

HallMap::HallMap() {
    setObjectName("hallMap");
    setAccessibleName(Tr::tr("Hall map"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(scaled(30));
}

void HallMap::show(const Snapshot &snapshot) {
    const bool hasSameRacks = snapshot.fleet.racks.isSharedWith(m_snapshot.fleet.racks);
    m_snapshot = snapshot;
    if (!hasSameRacks) {
        m_order = racksInWalkingOrder(snapshot.fleet);
        arrange();
    }
    viewport()->update();
}

void HallMap::arrange() {
    const FleetState &fleet = m_snapshot.fleet;
    QList<std::pair<QString, QList<int>>> groups;
    qsizetype longest = 1;
    for (const int row : std::as_const(m_order)) {
        const Rack &rack = fleet.racks.at(row);
        const QString heading = joinFilled(
            {fleet.sites.size() > 1 || rack.location.isEmpty() ? fleet.sites.value(rack.siteId).name : QString(),
             rack.location},
            " · ");
        if (groups.isEmpty() || groups.last().first != heading) {
            groups.append({heading, {}});
        }
        groups.last().second.append(row);
        longest = std::max(longest, groups.last().second.size());
    }
    // Tiles grow to fill the panel, within limits, and past those the map scrolls.
    const int room = viewport()->width() - (2 * kMargin) + kGap;
    const int width = std::clamp((room / static_cast<int>(longest)) - kGap, scaled(40), scaled(84));
    const int perLine = std::max(1, room / (width + kGap));
    // Small groups share a line, a tile apart; a group never starts in mid-line unless it fits there.
    struct Slot {
        int column;
        int line;
    };
    QList<Slot> starts;
    Slot next{0, 0};
    for (const auto &group : std::as_const(groups)) {
        const int count = static_cast<int>(group.second.size());
        if (next.column > 0 && next.column + count > perLine) {
            next = {0, next.line + 1};
        }
        starts.append(next);
        next = {next.column + ((count - 1) % perLine) + 2, next.line + ((count - 1) / perLine)};
    }
    const int height =
        std::clamp(((viewport()->height() - 4) / (next.line + 1)) - headingHeight() - 4, scaled(84), scaled(190));
    const int pitch = headingHeight() + height + 4;

    m_tiles.clear();
    const QFontMetrics caption(fontOf(Type::Caption));
    for (int group = 0; group < groups.size(); ++group) {
        const auto &[heading, racks] = groups.at(group);
        for (int index = 0; index < racks.size(); ++index) {
            const QPoint corner(kMargin + ((starts[group].column + (index % perLine)) * (width + kGap)),
                                headingHeight() + ((starts[group].line + (index / perLine)) * pitch));
            const int headingRoom = (static_cast<int>(racks.size() + 1) * (width + kGap)) - kGap;
            m_tiles.append({racks[index], QRect(corner, QSize(width, height)),
                            index == 0 ? caption.elidedText(heading, Qt::ElideRight, headingRoom) : QString()});
        }
    }
    m_current = std::min(m_current, static_cast<int>(m_tiles.size()) - 1);
    m_hovered = -1;
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, ((next.line + 1) * pitch) - viewport()->height()));
}

void HallMap::resizeEvent(QResizeEvent * /*event*/) {
    arrange();
}

void HallMap::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_tiles.isEmpty()) {
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         Tr::tr("No device has a rack yet. Import a file with a rack column."));
    }
    const int scroll = verticalScrollBar()->value();
    painter.translate(0, -scroll);
    const auto first = std::ranges::lower_bound(std::as_const(m_tiles), scroll, {},
                                                [](const Tile &tile) { return tile.area.bottom(); });
    for (auto tile = first;
         tile != m_tiles.cend() && tile->area.top() - headingHeight() < scroll + viewport()->height(); ++tile) {
        paintTile(painter, static_cast<int>(tile - m_tiles.cbegin()));
    }
}

void HallMap::paintTile(QPainter &painter, int index) const {
    const Theme &colours = theme();
    const Tile &tile = m_tiles[index];
    const QueryScope scope = m_snapshot.scope();
    const Rack &rack = scope.fleet.racks.at(tile.rack);
    painter.setFont(fontOf(Type::Caption));
    painter.setPen(colours.muted);
    painter.drawText(QRect(tile.area.left(), tile.area.top() - headingHeight(), viewport()->width(), headingHeight()),
                     Qt::AlignVCenter, tile.heading);

    const RackSummary summary = RackSummary::of(rack, scope);
    const bool isMarked = index == m_hovered || (index == m_current && hasFocus());
    const bool isNew = summary.toEnrol * 2 > summary.devices;
    const QRectF cabinet = QRectF(tile.area).adjusted(0.5, 0.5, -0.5, -nameHeight() - 0.5);
    painter.setPen(isMarked ? QPen(colours.accent, 2)
                            : QPen(isNew ? colours.accent : colours.line(), 1, isNew ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(isNew ? colours.tint(colours.accent, 0.1F) : colours.canvas);
    painter.drawRoundedRect(cabinet, 3, 3);

    const QRectF inside = cabinet.adjusted(3.5, 3, -3.5, -2);
    const qreal unit = inside.height() / summary.drawnUnits;
    Tone worst = Tone::None;
    for (const int row : scope.fleet.deviceRowsIn(rack.id)) {
        const Device &device = scope.fleet.devices().at(row);
        const Tone tone = headline(device, scope).tone;
        worst = std::max(worst, tone);
        if (!device.place.position) {
            continue;
        }
        const qreal height = scope.fleet.typeOf(device).heightUnits.value_or(1) * unit;
        const qreal offset = (*device.place.position - rack.firstUnit) * unit;
        const qreal top = rack.isNumberedFromTop ? inside.top() + offset : inside.bottom() - offset - height;
        paintDevice(painter,
                    QRectF(inside.left(), top, inside.width(), std::max(height - (height > 5 ? 1.5 : 0.6), 1.0)), tone,
                    device.isServer());
    }

    // The worst state is repeated by the name, where it has room for its shape.
    const Badge name{isNew ? Tr::tr("%1 new").arg(rack.name) : rack.name, worst >= Tone::Active ? worst : Tone::None};
    const int width = std::min(badgeWidth(name, painter.fontMetrics()), tile.area.width() + kGap - 2);
    drawBadge(
        painter, name,
        QRect(tile.area.center().x() + 1 - (width / 2), tile.area.bottom() - nameHeight() + 2, width, nameHeight()));
}

QRect HallMap::rectOf(const QString &rackId) const {
    const auto tile = std::ranges::find(m_tiles, m_snapshot.fleet.racks.rowOf(rackId), &Tile::rack);
    return tile == m_tiles.end() ? QRect() : tile->area.translated(0, -verticalScrollBar()->value());
}

int HallMap::tileAt(QPoint point) const {
    const QPoint scrolled = point + QPoint(0, verticalScrollBar()->value());
    const auto tile =
        std::ranges::find_if(m_tiles, [scrolled](const Tile &one) { return one.area.contains(scrolled); });
    return tile == m_tiles.end() ? -1 : static_cast<int>(tile - m_tiles.begin());
}

QString HallMap::describe(int index) const {
    const QueryScope scope = m_snapshot.scope();
    const Rack &rack = scope.fleet.racks.at(m_tiles[index].rack);
    const auto devices = scope.fleet.devicesIn(rack.id);
    QStringList lines{Tr::tr("Rack %1: %n device(s)", nullptr, static_cast<int>(devices.size())).arg(rack.name)};
    for (const Device *device : devices) {
        if (const Badge badge = headline(*device, scope); badge.tone >= Tone::Active && lines.size() < 10) {
            lines.append(joinFilled({device->label(), badge.text, remark(*device, scope).left(80)}, " · "));
        }
    }
    return lines.join(u'\n');
}

void HallMap::mouseMoveEvent(QMouseEvent *event) {
    if (const int tile = tileAt(event->pos()); std::exchange(m_hovered, tile) != tile) {
        viewport()->setCursor(tile < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
        viewport()->update();
    }
}

void HallMap::mouseReleaseEvent(QMouseEvent *event) {
    if (const int tile = tileAt(event->pos()); tile >= 0 && event->button() == Qt::LeftButton) {
        m_current = tile;
        emit rackOpened(m_snapshot.fleet.racks.at(m_tiles[tile].rack).id);
    }
}

void HallMap::keyPressEvent(QKeyEvent *event) {
    const QMap<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (m_current >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit rackOpened(m_snapshot.fleet.racks.at(m_tiles[m_current].rack).id);
    } else if (directions.contains(event->key()) && !m_tiles.isEmpty()) {
        const QPoint step = directions[event->key()];
        const int last = static_cast<int>(m_tiles.size()) - 1;
        if (m_current < 0 || step.y() == 0) {
            m_current = std::clamp(m_current + (m_current < 0 ? 1 : step.x()), 0, last);
        } else {
            const QPoint target = m_tiles[m_current].area.center() +
                                  QPoint(0, step.y() * (m_tiles[m_current].area.height() + headingHeight()));
            const auto nearest = std::ranges::min_element(m_tiles, {}, [target](const Tile &tile) {
                return std::pair(std::abs(tile.area.center().y() - target.y()),
                                 std::abs(tile.area.center().x() - target.x()));
            });
            m_current = static_cast<int>(nearest - m_tiles.begin());
        }
        const QRect area = m_tiles[m_current].area;
        verticalScrollBar()->setValue(
            std::min(std::max(verticalScrollBar()->value(), area.bottom() - viewport()->height()),
                     area.top() - headingHeight()));
        setAccessibleDescription(describe(m_current));
        viewport()->update();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool HallMap::viewportEvent(QEvent *event) {
    if (event->type() == QEvent::Leave) {
        m_hovered = -1;
        viewport()->update();
    }
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto *help = dynamic_cast<QHelpEvent *>(event);
    const int tile = tileAt(help->pos());
    QToolTip::showText(help->globalPos(), tile < 0 ? QString() : plainTip(describe(tile)), this);
    return true;
}

} // namespace fleet::ui
