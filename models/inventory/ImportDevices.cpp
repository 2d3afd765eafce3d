#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/inventory/DeviceRows.h"

#include <QRegularExpression>

namespace fleet {
namespace {

/// Warns of identities that are missing or that another device has too.
class IdentityChecker {
public:
    IdentityChecker(const FleetState &fleet, const std::vector<DeviceRow> &rows) {
        QSet<const Device *> replaced;
        for (const DeviceRow &row : rows) {
            if (row.before && !row.isRejected()) {
                replaced.insert(row.before.get());
            }
        }
        for (auto *seen : {&m_names, &m_serials, &m_addresses}) {
            seen->reserve(fleet.devices().size() + static_cast<qsizetype>(rows.size()));
        }
        for (const auto &device : fleet.devices()) {
            if (!replaced.contains(device.get())) {
                check(*device);
            }
        }
    }

    QStringList check(const Device &device) {
        QStringList warnings;
        if (device.name.isEmpty()) {
            warnings.append(Tr::tr("The device has no name."));
        } else if (earlier(m_names, device.name, device) != nullptr) {
            warnings.append(
                Tr::tr("The name \"%1\" is used more than once, so commands need the device's id.").arg(device.name));
        }

        if (isRealSerial(device.serial)) {
            static const QRegularExpression kRounded(R"(^\d(?:[.,]\d+)?E\+\d+$)");
            if (device.serial.contains(u'+') && kRounded.match(device.serial).hasMatch()) {
                warnings.append(
                    Tr::tr(
                        "The serial %1 looks like a number that a spreadsheet has rounded. Format the column as text.")
                        .arg(device.serial));
            }
            if (const Device *other = earlier(m_serials, device.serial, device)) {
                warnings.append(Tr::tr("%1 has the serial %2 too.").arg(other->label(), device.serial));
            }
        } else if (!device.serial.isEmpty()) {
            warnings.append(Tr::tr("The serial \"%1\" is a placeholder, and identifies nothing.").arg(device.serial));
        }
        if (const Device *other =
                device.bmc.address.isEmpty() ? nullptr : earlier(m_addresses, device.bmc.address, device);
            other != nullptr && other->siteId == device.siteId) {
            warnings.append(Tr::tr("%1 has the BMC address %2 too.").arg(other->label(), device.bmc.address));
        }
        return warnings;
    }

private:
    using Seen = QHash<QString, const Device *>;

    static const Device *earlier(Seen &seen, const QString &value, const Device &device) {
        return std::exchange(seen[value.toLower()], &device);
    }

    Seen m_names;
    Seen m_serials;
    Seen m_addresses;
};

} // namespace

void importDevices(ImportDraft &draft, const ImportTable &table) {
    std::vector<DeviceRow> rows;
    rows.reserve(table.rows.size());
    draft.forEachRow(table, [&rows](const Cells &cells) -> Result<> {
        if (std::ranges::all_of(cells.row().cells, &QString::isEmpty)) {
            return badRow(Tr::tr("The row has nothing in the columns that are read."),
                          Tr::tr("Remove it, or map its columns."));
        }
        rows.push_back({.cells = cells});
        return {};
    });

    matchDevices(draft, rows);
    for (DeviceRow &row : rows) {
        if (const auto read = readDevice(draft, row); !read) {
            row.rejection = read.error().text();
        }
    }
    placeDevices(draft.fleet, rows);

    IdentityChecker identities(draft.fleet, rows);
    for (const DeviceRow &row : rows) {
        if (row.isRejected()) {
            draft.reject(row.cells, row.rejection);
            continue;
        }
        for (const QString &warning : row.warnings + identities.check(*row.device)) {
            draft.warn(row.cells, warning);
        }
        for (const QString &id : {row.device->siteId, row.device->place.rackId, row.device->typeId}) {
            if (!id.isEmpty()) {
                draft.keep(id);
            }
        }
        draft.fleet.put(row.device);
    }
}

} // namespace fleet
