#pragma once

#include "models/floor/Swaps.h"

#include <QWidget>

namespace fleet::ui {

/// A machine's slots of one kind side by side, as they are printed on its chassis, with the faulty one marked.
class SlotMap final : public QWidget {
public:
    SlotMap();
    void show(const QList<Slot> &all);

private:
    void paintEvent(QPaintEvent *event) override;

    QList<Slot> m_slots;
};

} // namespace fleet::ui
