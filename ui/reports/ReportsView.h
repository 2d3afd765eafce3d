#pragma once

#include "ui/shell/TabbedView.h"

class QComboBox;
namespace fleet::ui {

/// Each report over a period and a site, worked out off the GUI thread.
class ReportsView final : public TabbedView {
public:
    explicit ReportsView(Shell &shell);

    [[nodiscard]] QString title() const override { return Tr::tr("Reports"); }
    void refresh() override;

private:
    void askForTrace();

    QComboBox *m_period;
    QComboBox *m_site;
};

} // namespace fleet::ui
