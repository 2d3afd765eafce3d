#pragma once

#include "ui/shell/TabbedView.h"

namespace fleet::ui {

/// Who holds what, what is in transit and what blocks it, and each device's chain of custody.
class CustodyView final : public TabbedView {
public:
    explicit CustodyView(Shell &shell);

    [[nodiscard]] QString title() const override { return Tr::tr("Custody"); }
    void refresh() override;

private:
    void askToAllocate();

    Reckoner m_counting{shell()};
};

/// Its evidence for a handover, its chain of custody, and its certificates.
void showCustodyOf(Shell &shell, QWidget *parent, const QString &deviceId);

} // namespace fleet::ui
