#pragma once

#include "models/inventory/ColumnMapping.h"

#include <QWidget>

class QGridLayout;

namespace fleet::ui {

/// What each column of one file means: its header, a sample of it, and a choice.
class MappingEditor final : public QWidget {
    Q_OBJECT

public:
    MappingEditor();
    void show(const Sheet &sheet, const ColumnMapping &mapping);

signals:
    void columnAssigned(int index, fleet::Column column);

private:
    QGridLayout *m_grid;
};

} // namespace fleet::ui
