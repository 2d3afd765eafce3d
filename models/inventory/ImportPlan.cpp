#include "models/inventory/ImportPlan.h"

#include "models/base/Text.h"
#include "models/inventory/Export.h"
#include "models/inventory/ImportDraft.h"

#include <algorithm>

namespace fleet {
namespace {

/// Turns the difference between the fleet and the draft into a plan.
class PlanBuilder {
public:
    PlanBuilder(const FleetState &before, ImportDraft &draft) : m_before(before), m_draft(draft) {
        m_plan.report = std::move(draft.report);
    }

    ImportPlan build() {
        const FleetState &after = m_draft.fleet;
        collect(TableKind::Sites, m_before.sites, after.sites, m_plan.sites,
                [](const Site &site) { return std::pair(site.name, site.region); });
        collect(TableKind::DeviceTypes, m_before.types, after.types, m_plan.types,
                [](const DeviceType &type) { return std::pair(type.model, type.manufacturer); });
        collect(TableKind::Racks, m_before.racks, after.racks, m_plan.racks, [&after](const Rack &rack) {
            return std::pair(rack.name, joinFilled({after.sites.value(rack.siteId).name, rack.location}, ", "));
        });
        collectDevices();
        collect(TableKind::Cables, m_before.cables, after.cables, m_plan.cables, [&after](const Cable &cable) {
            const auto end = [&after](const CableEnd &side) {
                return after.devices().value(side.deviceId).label() + u' ' + side.port;
            };
            return std::pair(end(cable.a), cable.isRemoved ? Tr::tr("removed") : Tr::tr("to %1").arg(end(cable.b)));
        });
        for (auto *notes : {&m_plan.report.rejected, &m_plan.report.warnings}) {
            std::ranges::stable_sort(*notes, {}, [](const RowNote &note) { return std::tie(note.file, note.row); });
        }
        return std::move(m_plan);
    }

private:
    bool hasRoomToList(bool isNew) { return (isNew ? m_newCount : m_updateCount)++ < ImportReport::kMaxListedChanges; }

    template <typename Record>
    void collect(TableKind kind, const RecordTable<Record> &before, const RecordTable<Record> &after,
                 QList<Record> &changed, const auto &describe) {
        for (const auto &record : after) {
            const Record *old = before.find(record->id);
            if (!m_draft.isKept(record->id) || (old != nullptr && *old == *record)) {
                continue;
            }
            changed.append(*record);
            ++m_plan.report.otherChanges[nameOf(kind)];
            if (hasRoomToList(old == nullptr)) {
                const auto [name, detail] = describe(*record);
                m_plan.report.changes.append({kind, old == nullptr, name, detail});
            }
        }
    }

    [[nodiscard]] QString difference(const Device &old, const Device &device) const {
        const auto before = deviceCells(m_before, old);
        const auto after = deviceCells(m_draft.fleet, device);
        const auto shown = [](const QString &cell) { return cell.isEmpty() ? QString("—") : cell.left(60); };
        QStringList parts;
        for (qsizetype index = 0; index < after.size(); ++index) {
            if (before[index] != after[index]) {
                parts.append(
                    Tr::tr("%1: %2 → %3")
                        .arg(labelOf(after[index].first), shown(before[index].second), shown(after[index].second)));
            }
        }
        if (old.ports != device.ports) {
            parts.append(Tr::tr("Interfaces changed"));
        }
        if (old.customFields != device.customFields || parts.isEmpty()) {
            parts.append(Tr::tr("Other fields changed"));
        }
        return parts.join("; ");
    }

    void collectDevices() {
        ImportReport &report = m_plan.report;
        int row = 0;
        for (const auto &device : m_draft.fleet.devices()) {
            const Device *old = row < m_before.devices().size() ? &m_before.devices().at(row) : nullptr;
            ++row;
            if (old == device.get()) {
                continue; // No row named it.
            }
            if (old != nullptr && *old == *device) {
                ++report.unchanged;
                continue;
            }
            const bool isNew = old == nullptr;
            ++(isNew ? report.created : report.updated);
            m_plan.devices.append({device, isNew ? QString() : difference(*old, *device)});
            if (hasRoomToList(isNew)) {
                const QString summary = joinFilled(
                    {m_draft.fleet.typeOf(*device).model, m_draft.fleet.whereIs(*device), labelOf(device->lifecycle)},
                    " · ");
                report.changes.append(
                    {TableKind::Devices, isNew, device->label(), isNew ? summary : m_plan.devices.last().difference});
            }
        }
    }

    const FleetState &m_before;
    ImportDraft &m_draft;
    ImportPlan m_plan;
    int m_newCount = 0;
    int m_updateCount = 0;
};

} // namespace

QString ImportReport::summary() const {
    QStringList parts{Tr::tr("Devices: %1 new, %2 updated, %3 unchanged.").arg(created).arg(updated).arg(unchanged)};
    for (const auto &kind : entriesOf(TableKind{})) {
        if (const int count = otherChanges.value(kind.name); count > 0) {
            parts.append(Tr::tr("%1: %2 new or updated.").arg(labelOf(kind.value), number(count)));
        }
    }
    if (!rejected.isEmpty()) {
        parts.append(Tr::tr("%n row(s) rejected.", nullptr, static_cast<int>(rejected.size())));
    }
    return parts.join(u' ');
}

ImportPlan planImport(const FleetState &fleet, const ImportRequest &request) {
    ImportDraft draft(fleet, request);
    QList<ImportTable> tables = request.tables;
    std::ranges::stable_sort(tables, {}, &ImportTable::kind);
    for (const ImportTable &table : std::as_const(tables)) {
        if (table.kind == TableKind::Devices) {
            importDevices(draft, table);
        } else if (table.kind > TableKind::Devices) {
            importWiring(draft, table);
        } else {
            importFacilities(draft, table);
        }
    }
    return PlanBuilder(fleet, draft).build();
}

} // namespace fleet
