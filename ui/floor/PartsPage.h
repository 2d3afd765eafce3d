#pragma once

#include "ui/shell/TabbedView.h"

namespace fleet::ui {

/// Spares and removed parts, and the two histories of the chosen one: its own, and its slot's.
class PartsPage final : public ListPage {
public:
    explicit PartsPage(Shell &shell);

    [[nodiscard]] bool wantsScans() const override { return true; }
    void takeScan(const QString &text) override;

private:
    void followTable() override;
    void showHistories();
    void askForSpare(const QString &serial);
    void askForFile();
    void askToMove(const QString &serial);

    SectionTable *m_partHistory;
    SectionTable *m_slotHistory;
    QLabel *m_finding;
    TextMap m_last; ///< Of the last spare, since a box holds many alike.
};

} // namespace fleet::ui
