#include "models/inventory/ImportDraft.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"

#include <QRegularExpression>

#include "models/sync/SatelliteSites.h"
#include <cmath>

namespace fleet {

Cells::Cells(const ImportTable &table) : m_table(&table) {
    std::array<int, kColumnCount> indexes{};
    for (int column = 0; column < kColumnCount; ++column) {
        indexes.at(column) = static_cast<int>(table.columns.indexOf(static_cast<Column>(column)));
    }
    m_indexes = std::make_shared<const std::array<int, kColumnCount>>(indexes);
}

Cells Cells::at(const SheetRow &row) const {
    Cells cells = *this;
    cells.m_row = &row;
    return cells;
}

const QString &Cells::operator[](Column column) const {
    static const QString kBlank;
    const int index = indexOf(column);
    return index >= 0 && index < m_row->cells.size() ? m_row->cells[index] : kBlank;
}

void Cells::fill(Column column, QString &target) const {
    if (const QString &cell = (*this)[column]; !cell.isEmpty()) {
        target = cell;
    }
}

Result<std::optional<double>> Cells::units(Column column) const {
    static const QStringList kNone{"", "-", "n/a", "na", "none", "null"};
    static const QRegularExpression kForm(R"(^(?:R?U|HE)? ?([\d.,]+) ?(?:R?U|HE)?(?: ?[-–] ?U?([\d.,]+))?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString &cell = (*this)[column];
    auto value = parseDecimal(cell);
    if (!value) {
        if (kNone.contains(cell, Qt::CaseInsensitive)) {
            return std::optional<double>();
        }
        const auto form = kForm.match(cell);
        value = parseDecimal(form.captured(1));
        if (const auto other = parseDecimal(form.captured(2)); value && other) {
            value = std::min(*value, *other);
        }
    }
    if (!value || *value < 0 || std::fmod(*value, 0.5) != 0) {
        return badRow(Tr::tr("%1 is \"%2\", which is not a number of rack units.").arg(labelOf(column), cell),
                      Tr::tr("Write a whole or half number, such as 12 or 12.5."));
    }
    if (*value > 100.5) {
        return badRow(Tr::tr("%1 is %2, which is above the top of any rack.").arg(labelOf(column), cell),
                      Tr::tr("Give 100 or less."));
    }
    return value;
}

Result<std::optional<bool>> Cells::flag(Column column) const {
    const QString &cell = (*this)[column];
    if (cell.isEmpty()) {
        return std::optional<bool>();
    }
    if (const auto value = parseYesNo(cell)) {
        return value;
    }
    return badRow(Tr::tr("%1 is \"%2\".").arg(labelOf(column), cell), Tr::tr("Write true or false."));
}

ImportDraft::ImportDraft(FleetState before, const ImportRequest &request) : fleet(std::move(before)), request(request) {
    for (const auto &site : fleet.sites) {
        m_siteIds.insert(site->name.toLower(), site->id);
        aliasSite(site->slug, site->id);
    }
    for (const auto &rack : fleet.racks) {
        m_rackIds[{rack->siteId, rack->name.toLower()}].append(rack->id);
    }
    for (const auto &type : fleet.types) {
        aliasType(type->model, type->id);
        aliasType(type->slug, type->id);
    }
}

void ImportDraft::reject(const Cells &cells, const QString &cause) {
    report.rejected.append({cells.table().file, cells.row().number, cause});
}

void ImportDraft::warn(const Cells &cells, const QString &cause) {
    report.warnings.append({cells.table().file, cells.row().number, cause});
}

void ImportDraft::forEachRow(const ImportTable &table, const std::function<Result<>(const Cells &)> &take) {
    const Cells layout(table);
    for (const SheetRow &row : table.rows) {
        const Cells cells = layout.at(row);
        if (!row.problem.isEmpty()) {
            reject(cells, row.problem);
        } else if (const auto taken = take(cells); !taken) {
            reject(cells, taken.error().text());
        }
    }
}

QString ImportDraft::siteId(const QString &name) {
    QString &id = m_siteIds[name.toLower()];
    if (id.isEmpty()) {
        id = newId();
        fleet.sites.put(Site{.id = id, .name = name});
    }
    return id;
}

Result<QString> ImportDraft::anySiteIdOf(const Cells &cells) {
    if (!cells[Column::Site].isEmpty()) {
        return siteId(cells[Column::Site]);
    }
    if (!request.defaultSite.isEmpty()) {
        return siteId(request.defaultSite);
    }
    if (cells.has(Column::Site) || fleet.sites.size() > 1) {
        return badRow(Tr::tr("The row names no site."),
                      Tr::tr("Fill it in, or choose a site for the whole file (in fleetctl, --site)."));
    }
    if (fleet.sites.isEmpty()) {
        warn(cells, Tr::tr("The file names no site, so its rows go to one called \"Default\"."));
        return siteId("Default");
    }
    return fleet.sites.at(0).id;
}

Result<QString> ImportDraft::siteIdOf(const Cells &cells) {
    FLEET_ASSIGN(const QString id, anySiteIdOf(cells));
    FLEET_TRY(checkRunHere(fleet, id));
    return id;
}

Result<QString> ImportDraft::rackId(const QString &siteId, const QString &location, const QString &name,
                                    const QString &preferredId) {
    QStringList &namesakes = m_rackIds[{siteId, name.toLower()}];
    for (const QString &id : std::as_const(namesakes)) {
        if (equalsIgnoringCase(fleet.racks.value(id).location, location)) {
            return id;
        }
    }
    if (location.isEmpty() && namesakes.contains(preferredId)) {
        return preferredId;
    }
    if (location.isEmpty() && namesakes.size() == 1) {
        return namesakes.constFirst();
    }
    if (location.isEmpty() && namesakes.size() > 1) {
        return badRow(Tr::tr("%1 has %2 racks called \"%3\".")
                          .arg(fleet.sites.value(siteId).name, number(namesakes.size()), name),
                      Tr::tr("Give the location too."));
    }
    namesakes.append(newId());
    fleet.racks.put(Rack{.id = namesakes.last(), .siteId = siteId, .location = location, .name = name});
    return namesakes.constLast();
}

std::optional<QString> ImportDraft::knownTypeId(const QString &manufacturer, const QString &model) const {
    const QStringList namesakes = m_typeIds.value(model.toLower());
    for (const QString &id : namesakes) {
        const QString &known = fleet.types.value(id).manufacturer;
        if (known == manufacturer || foldedKey(known) == foldedKey(manufacturer)) {
            return id;
        }
    }
    if (manufacturer.isEmpty() && !namesakes.isEmpty()) {
        return namesakes.front();
    }
    return std::nullopt;
}

QString ImportDraft::typeId(const QString &manufacturer, const QString &model) {
    if (const auto known = knownTypeId(manufacturer, model)) {
        return *known;
    }
    const QString id = newId();
    fleet.types.put(DeviceType{.id = id, .manufacturer = manufacturer, .model = model});
    aliasType(model, id);
    return id;
}

void ImportDraft::aliasSite(const QString &slug, const QString &id) {
    if (!slug.isEmpty() && knownSiteId(slug).isEmpty()) {
        m_siteIds.insert(slug.toLower(), id);
    }
}

void ImportDraft::aliasType(const QString &slug, const QString &id) {
    if (!slug.isEmpty()) {
        m_typeIds[slug.toLower()].append(id);
    }
}

} // namespace fleet
