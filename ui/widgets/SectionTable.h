#pragma once

#include "models/views/SectionModel.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"

namespace fleet::ui {

/// A section as a table. Enter opens the incident or the node that a row is about, unless `onOpen` is set.
class SectionTable final : public QFrame {
public:
    SectionTable(Shell &shell, const char *name, const Section &section,
                 QAbstractItemView::SelectionMode mode = QAbstractItemView::SingleSelection);

    void show(const Section &section);
    [[nodiscard]] DataTable &table() const { return *m_table; }
    [[nodiscard]] QList<Row> selected() const;
    /// An empty one if none is selected.
    [[nodiscard]] Row current() const { return selected().value(0); }
    [[nodiscard]] QStringList selectedDevices() const;
    bool select(const std::function<bool(const Row &)> &isWanted);
    /// As tall as its rows, up to `mostRows`.
    void fit(int mostRows);

    std::function<void(const Row &)> onOpen;

private:
    SectionModel *m_model;
    DataTable *m_table;
};

} // namespace fleet::ui
