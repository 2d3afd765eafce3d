#pragma once

#include "ui/shell/Shell.h"

class QBoxLayout;
class QLabel;
namespace fleet::ui {

class HallMap;

/// For the NOC's wall: the few figures that matter, the hall and the worst incidents, to be read from across a room.
class WallView final : public View {
public:
    explicit WallView(Shell &shell);

    [[nodiscard]] QString title() const override { return Tr::tr("Wall display"); }
    void refresh() override;

private:
    QWidget *addFigure(const QString &caption);
    void showIncidents();

    QList<QLabel *> m_figures;
    QLabel *m_state;
    HallMap *m_map;
    QBoxLayout *m_incidents;
    QStringList m_shown;
};

} // namespace fleet::ui
