#pragma once

#include "models/inventory/ImportPlan.h"

#include <QSet>

#include <array>

// The working state of planImport(), shared by the importers of each kind of table.

namespace fleet {

/// One row of an ImportTable, read by meaning.
class Cells {
public:
    explicit Cells(const ImportTable &table);

    [[nodiscard]] Cells at(const SheetRow &row) const;
    [[nodiscard]] const ImportTable &table() const { return *m_table; }
    [[nodiscard]] const SheetRow &row() const { return *m_row; }
    /// True if the file has the column, filled or not.
    [[nodiscard]] bool has(Column column) const { return indexOf(column) >= 0; }
    [[nodiscard]] const QString &operator[](Column column) const;

    /// Copies the cell unless it is blank.
    void fill(Column column, QString &target) const;
    /// A count of rack units in steps of a half, from `12`, `U12`, `12,5` or the low end of `12-15`.
    [[nodiscard]] Result<std::optional<double>> units(Column column) const;
    [[nodiscard]] Result<std::optional<bool>> flag(Column column) const;

private:
    [[nodiscard]] int indexOf(Column column) const { return (*m_indexes)[static_cast<size_t>(column)]; }

    const ImportTable *m_table;
    const SheetRow *m_row = nullptr;
    std::shared_ptr<const std::array<int, kColumnCount>> m_indexes;
};

inline Error badRow(const QString &cause, const QString &remedy) {
    return {ErrorKind::Input, cause, remedy};
}

class ImportDraft {
public:
    ImportDraft(FleetState before, const ImportRequest &request);

    FleetState fleet;
    ImportReport report;
    const ImportRequest &request;

    void reject(const Cells &cells, const QString &cause);
    void warn(const Cells &cells, const QString &cause);
    /// Calls `take` for each readable row, and rejects those for which it fails.
    void forEachRow(const ImportTable &table, const std::function<Result<>(const Cells &)> &take);

    // Each finds what a row names, or makes it. What is made or changed is written only if a good row keeps it.
    QString siteId(const QString &name);
    /// The row's site; else the request's default; else the only one there is.
    Result<QString> siteIdOf(const Cells &cells);
    /// With no location, a rack that is the only one of its name at the site, or is `preferredId`, is meant.
    Result<QString> rackId(const QString &siteId, const QString &location, const QString &name,
                           const QString &preferredId = {});
    QString typeId(const QString &manufacturer, const QString &model);

    /// Lets a site or a type be found by one more name.
    void aliasSite(const QString &slug, const QString &id);
    void aliasType(const QString &slug, const QString &id);
    /// Empty if there is none.
    [[nodiscard]] QString knownSiteId(const QString &name) const { return m_siteIds.value(name.toLower()); }
    [[nodiscard]] std::optional<QString> knownTypeId(const QString &manufacturer, const QString &model) const;

    void keep(const QString &id) { m_kept.insert(id); }
    [[nodiscard]] bool isKept(const QString &id) const { return m_kept.contains(id); }

private:
    Result<QString> anySiteIdOf(const Cells &cells);

    QHash<QString, QString> m_siteIds;
    QHash<std::pair<QString, QString>, QStringList> m_rackIds; ///< By site and name.
    QHash<QString, QStringList> m_typeIds;                     ///< By model and by slug.
    QSet<QString> m_kept;
};

void importFacilities(ImportDraft &draft, const ImportTable &table);
void importDevices(ImportDraft &draft, const ImportTable &table);
void importWiring(ImportDraft &draft, const ImportTable &table);

} // namespace fleet
