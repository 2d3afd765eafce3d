#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/inventory/DeviceRows.h"

#include <QRegularExpression>

#include <algorithm>

// Names repeat or are missing, and so do serials. So rows are matched in passes, from the surest evidence to the
// weakest, and each pass sees only the rows and devices that earlier ones left.

namespace fleet {
namespace {

/// What can tell a device, in lower case. A part that the file has no column for is empty on both sides.
struct Marks {
    QString id, sourceId, site, tenant, name, serial, assetTag, bmc, place, model;
};

using Mark = QString Marks::*;

struct Pass {
    QList<Mark> required;    ///< Filled and equal.
    QList<Mark> equal;       ///< Equal, even if blank.
    QList<Mark> uncontested; ///< Equal, or blank on one side.
};

const QList<Pass> &passes() {
    using M = Marks;
    static const QList<Pass> kPasses{
        {{&M::id}, {&M::name}},
        {{&M::id}},
        {{}, {&M::site, &M::tenant, &M::name, &M::serial, &M::place, &M::model, &M::bmc, &M::assetTag, &M::sourceId}},
        {{&M::sourceId, &M::site}},
        {{&M::name, &M::serial}, {&M::site}},
        {{&M::name, &M::place}, {&M::site}},
        {{&M::name}, {&M::site, &M::tenant}},
        {{&M::name}, {&M::site}, {&M::tenant, &M::serial, &M::place}},
        {{&M::name, &M::serial}},
        {{&M::assetTag}, {&M::site}},
        {{&M::serial}, {&M::site}, {&M::model}},
        {{&M::bmc}, {&M::site}, {&M::name, &M::serial}},
        {{&M::place}, {&M::site}, {&M::name, &M::serial, &M::model}},
        {{&M::model}, {&M::site, &M::name, &M::serial, &M::place, &M::tenant}, {&M::bmc, &M::assetTag, &M::sourceId}},
    };
    return kPasses;
}

QString realSerial(const QString &serial) {
    return isRealSerial(serial) ? serial.toLower() : QString();
}

QString placeMark(const Cells &layout, const QString &location, const QString &rack, std::optional<double> position,
                  Face face) {
    if (rack.isEmpty() || position.value_or(0) == 0) {
        return {};
    }
    return QStringList{layout.has(Column::Location) ? location : QString(), rack, number(position.value_or(0)),
                       layout.has(Column::Face) ? nameOf(face) : QString()}
        .join(u'\n')
        .toLower();
}

Marks marksOf(const ImportDraft &draft, const Cells &cells) {
    const QString &site = cells[Column::Site].isEmpty() ? draft.request.defaultSite : cells[Column::Site];
    const QString siteId = draft.knownSiteId(site);
    const auto position = cells.units(Column::Position);
    const auto address =
        cells[Column::BmcAddress].isEmpty() ? Result(QString()) : normalBmcAddress(cells[Column::BmcAddress]);
    const auto face = faceOf(cells);
    return {cells[Column::FleetId].toLower(),
            cells[Column::SourceId],
            siteId.isEmpty() ? site : siteId,
            cells[Column::Tenant].toLower(),
            deviceNameOf(cells).toLower(),
            realSerial(cells[Column::Serial]),
            cells[Column::AssetTag].toLower(),
            address ? *address : QString(),
            placeMark(cells, cells[Column::Location], cells[Column::Rack], position ? *position : std::nullopt,
                      face ? *face : Face::Front),
            draft.knownTypeId(cells[Column::Manufacturer], cells[Column::Model]).value_or(cells[Column::Model])};
}

Marks marksOf(const ImportDraft &draft, const Cells &layout, const Device &device) {
    const auto given = [&layout](Column column, const QString &value) {
        return layout.has(column) ? value : QString();
    };
    const bool knowsSite = layout.has(Column::Site) || !draft.request.defaultSite.isEmpty();
    return {given(Column::FleetId, device.id),
            given(Column::SourceId, device.sourceId),
            knowsSite ? device.siteId : QString(),
            given(Column::Tenant, device.tenant.toLower()),
            given(Column::Name, device.name.toLower()),
            given(Column::Serial, realSerial(device.serial)),
            given(Column::AssetTag, device.assetTag.toLower()),
            given(Column::BmcAddress, device.bmc.address),
            given(Column::Position, placeMark(layout, device.place.location, draft.fleet.rackOf(device).name,
                                              device.place.position, device.place.face)),
            given(Column::Model, device.typeId)};
}

/// Empty if the pass does not apply.
QString keyOf(const Marks &marks, const Pass &pass) {
    if (std::ranges::any_of(pass.required, [&marks](Mark mark) { return (marks.*mark).isEmpty(); })) {
        return {};
    }
    QString key;
    for (const auto *list : {&pass.required, &pass.equal}) {
        for (const Mark mark : *list) {
            key.append(marks.*mark).append(QChar());
        }
    }
    return key;
}

bool agree(const Marks &left, const Marks &right, const Pass &pass) {
    return std::ranges::all_of(pass.uncontested, [&](Mark mark) {
        return (left.*mark).isEmpty() || (right.*mark).isEmpty() || left.*mark == right.*mark;
    });
}

} // namespace

QString deviceNameOf(const Cells &cells) {
    static const QRegularExpression kMemberLabel(R"(^(.+):\d+$)");
    const QString &name = cells[Column::Name];
    const QString &chassis = cells[Column::VirtualChassis];
    const bool isLabel = equalsIgnoringCase(name, u"Unnamed device") ||
                         (!chassis.isEmpty() && kMemberLabel.match(name).captured(1) == chassis);
    return isLabel ? QString() : name;
}

void matchDevices(const ImportDraft &draft, std::vector<DeviceRow> &rows) {
    if (rows.empty() || draft.fleet.devices().isEmpty()) {
        return;
    }
    std::vector<std::pair<DeviceRow *, Marks>> unmatched;
    unmatched.reserve(rows.size());
    for (DeviceRow &row : rows) {
        unmatched.emplace_back(&row, marksOf(draft, row.cells));
    }
    std::vector<std::pair<std::shared_ptr<const Device>, Marks>> unclaimed;
    for (const auto &device : draft.fleet.devices()) {
        unclaimed.emplace_back(device, marksOf(draft, rows.front().cells, *device));
    }

    for (const Pass &pass : passes()) {
        if (unmatched.empty()) {
            break;
        }
        QHash<QString, QList<size_t>> candidates;
        for (size_t index = 0; index < unclaimed.size(); ++index) {
            if (const QString key = keyOf(unclaimed[index].second, pass); !key.isEmpty()) {
                candidates[key].append(index);
            }
        }
        for (auto &[row, marks] : unmatched) {
            const auto same = candidates.find(keyOf(marks, pass));
            if (same == candidates.end()) {
                continue;
            }
            const auto found =
                std::ranges::find_if(*same, [&](size_t index) { return agree(marks, unclaimed[index].second, pass); });
            if (found != same->end()) {
                row->before = std::move(unclaimed[*found].first);
                same->erase(found);
            }
        }
        std::erase_if(unmatched, [](const auto &entry) { return entry.first->before != nullptr; });
        std::erase_if(unclaimed, [](const auto &entry) { return entry.first == nullptr; });
    }
}

} // namespace fleet
