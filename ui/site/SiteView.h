#pragma once

#include "ui/shell/TabbedView.h"

namespace fleet::ui {

/// Standing a site up: its plan, discovery, switches, cables, VLANs, firmware and other systems.
class SiteView final : public TabbedView {
public:
    explicit SiteView(Shell &shell);
    [[nodiscard]] QString title() const override { return Tr::tr("Site"); }
    void refresh() override;

private:
    Reckoner m_counting{shell()};
};

} // namespace fleet::ui
