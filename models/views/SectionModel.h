#pragma once

#include "models/reports/Document.h"

namespace fleet {

/// A section's rows, each with a key that stays with what the row is about, so that a selection does too.
class SectionModel final : public RowsModel {
public:
    explicit SectionModel(const Section &section);

    void show(const Section &section);
    /// An empty one for -1.
    [[nodiscard]] Row rowOfKey(int key) const { return m_rows.value(key); }

private:
    [[nodiscard]] Cell cell(int key, int column) const override {
        return m_rows.value(key).values.value(column).cell();
    }

    QHash<QString, int> m_keys;
    QHash<int, Row> m_rows;
    QList<int> m_order;
};

} // namespace fleet
