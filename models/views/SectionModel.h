#pragma once

#include "models/reports/Document.h"

namespace fleet {

/// A section's rows, each with a key that stays with what the row is about, so that a selection does too.
class SectionModel final : public RowsModel {
public:
    explicit SectionModel(const Section &section);

    void show(const Section &section);
    /// An empty one for -1.
    [[nodiscard]] Row rowOfKey(int key) const { return m_rows.value(m_places.value(key, -1)); }

private:
    [[nodiscard]] Cell cell(int key, int column) const override { return rowOfKey(key).values.value(column).cell(); }

    QList<Row> m_rows;

    QList<int> m_places;        ///< By key, its place among the rows, or -1.
    QHash<QString, int> m_keys; ///< Empty until the rows first differ from those that it was first given.
};

} // namespace fleet
