#include "ui/node/DetailTabs.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"

namespace fleet::ui {
namespace {

using enum TableColumn::Style;
using Rows = QList<QList<Cell>>;

/// A part or a sensor that reports no health is not a worry in itself.
Cell reported(Health health) {
    return health == Health::Unknown ? Cell() : Cell(badgeOf(health));
}

Rows partRows(const Hardware &hardware) {
    QList<Part> parts = hardware.parts;
    std::ranges::stable_partition(parts, [](const Part &part) { return part.kind == PartKind::Gpu; });
    Rows rows;
    for (const Part &part : std::as_const(parts)) {
        rows.append({labelOf(part.kind), part.slot,
                     part.isAbsent ? Cell(Badge{Tr::tr("Empty"), Tone::Quiet}) : reported(part.health),
                     joinFilled({part.manufacturer, part.model}, " "), part.serial, Cell::muted(part.partNumber),
                     Cell::muted(part.firmware), Cell::figure(part.capacityGib)});
    }
    return rows;
}

Rows sensorRows(const Readings &readings, const QueryScope &scope) {
    const bool isStale = scope.now - readings.at > scope.healthStaleAfter;
    const QString age = ageText(readings.at, scope.now);
    Rows rows;
    for (const Sensor &sensor : readings.sensors) {
        Cell range(" ");
        if (const auto limit = sensor.upperWarning ? sensor.upperWarning : sensor.upperCritical;
            limit && sensor.reading) {
            const double top = std::max(*limit, sensor.upperCritical.value_or(0)) * 1.1;
            range = Cell::muted(Tr::tr("limit %1").arg(*limit));
            range.fraction = *sensor.reading / top;
            range.limit = *limit / top;
            range.tone = *sensor.reading >= *limit ? Tone::Warning : Tone::Normal;
        }
        rows.append({sensor.name, Cell::figure(sensor.reading), Cell::muted(sensor.unit), range,
                     isStale ? Cell(Badge{Tr::tr("Stale"), Tone::Unknown}) : reported(sensor.health),
                     Cell::muted(age)});
    }
    return rows;
}

Tone toneOf(const Event &event) {
    const auto status = parseEnum<ActionStatus>(event.kind.section(u'.', 1));
    return status ? badgeOf(*status).tone : Tone::Normal;
}

} // namespace

DetailTabs::DetailTabs(Shell &shell, QWidget *summary) : m_shell(shell) {
    setObjectName("nodeTabs");
    addTab(summary, Tr::tr("Summary"));
    const QString unread = Tr::tr("Nothing has been read from its BMC. Enrol or adopt it, or choose Read BMC.");
    m_parts = addTable("parts", Tr::tr("Parts"),
                       {{Tr::tr("Part"), 70},
                        {Tr::tr("Slot"), 150, Identifier},
                        {Tr::tr("Health"), 110},
                        {Tr::tr("Model")},
                        {Tr::tr("Serial"), 170, Identifier},
                        {Tr::tr("Part number"), 160, Identifier},
                        {Tr::tr("Firmware"), 140, Identifier},
                        {Tr::tr("GiB"), 80, Number}},
                       unread);
    m_firmware = addTable(
        "firmware", Tr::tr("Firmware"),
        {{Tr::tr("Component"), 320}, {Tr::tr("Version"), 280, Identifier}, {Tr::tr("Id"), 0, Identifier}}, unread);
    m_sensors = addTable("sensors", Tr::tr("Sensors"),
                         {{Tr::tr("Sensor"), 280},
                          {Tr::tr("Reading"), 100, Number},
                          {Tr::tr("Unit"), 70},
                          {Tr::tr("Against its limit"), 290},
                          {Tr::tr("Health"), 120},
                          {Tr::tr("Age")}},
                         unread);
    m_log = addTable("log", Tr::tr("BMC log"),
                     {{Tr::tr("Severity"), 110},
                      {Tr::tr("By the BMC's clock"), 210, Identifier},
                      {Tr::tr("Log"), 100},
                      {Tr::tr("Message")}},
                     Tr::tr("No entry has been read."));
    m_cabling = addTable("cabling", Tr::tr("Cabling"),
                         {{Tr::tr("Port"), 190, Identifier},
                          {Tr::tr("Type"), 170},
                          {Tr::tr("MAC"), 160, Identifier},
                          {Tr::tr("Far device"), 200, Identifier},
                          {Tr::tr("Far port"), 190, Identifier},
                          {Tr::tr("Cable")}},
                         Tr::tr("No interface or cable is known. Import NetBox's interfaces or cables."));
    m_timeline = addTable("timeline", Tr::tr("Timeline"),
                          {{{}, 40}, {Tr::tr("Time"), 190, Identifier}, {Tr::tr("Who"), 130}, {Tr::tr("What")}}, {});
    connect(m_cabling.table, &DataTable::opened, this, [this](int key) {
        if (const QString id = m_wiring.value(key).farDeviceId; !id.isEmpty()) {
            m_shell.openNode(id);
        }
    });
}

DetailTabs::Tab DetailTabs::addTable(const char *name, const QString &title, const QList<TableColumn> &columns,
                                     const QString &emptyText) {
    auto *model = new CellsModel(columns);
    auto *table = new DataTable(name, model, emptyText);
    addTab(table, title);
    return {title, model, table};
}

void DetailTabs::fill(const Tab &tab, const Rows &rows) {
    tab.model->setRows(rows);
    setTabText(indexOf(tab.table), rows.isEmpty() ? tab.title : QString("%1  %2").arg(tab.title, number(rows.size())));
}

void DetailTabs::show(const Device &device, const DeviceDetails &details) {
    const QueryScope scope = m_shell.snapshot().scope();
    fill(m_parts, partRows(details.hardware));
    fill(m_sensors, sensorRows(details.readings, scope));

    Rows rows;
    for (const Firmware &firmware : details.hardware.firmware) {
        rows.append({firmware.name, firmware.version, Cell::muted(firmware.id)});
    }
    fill(m_firmware, std::exchange(rows, {}));

    for (const LogEntry &entry : details.readings.log) {
        rows.append({entry.severity > Health::Ok
                         ? Cell(Badge{entry.severity == Health::Failed ? Tr::tr("Critical") : Tr::tr("Warning"),
                                      badgeOf(entry.severity).tone})
                         : reported(entry.severity),
                     Cell::muted(entry.created), Cell::muted(entry.log), entry.message});
    }
    fill(m_log, std::exchange(rows, {}));

    m_wiring = wiringOf(scope.fleet, device);
    for (const WiredPort &wired : std::as_const(m_wiring)) {
        rows.append({wired.port.name, Cell::muted(wired.port.type), wired.port.mac,
                     wired.farDeviceId.isEmpty() ? QString() : scope.fleet.devices().value(wired.farDeviceId).label(),
                     wired.farPort, Cell::muted(wired.cableType)});
    }
    fill(m_cabling, std::exchange(rows, {}));

    for (const Event &event : details.history) {
        rows.append(
            {Badge{" ", toneOf(event)}, Cell::muted(localTimeText(event.time)), Cell::muted(event.actor), event.text});
    }
    fill(m_timeline, rows);
}

} // namespace fleet::ui
