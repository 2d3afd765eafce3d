#pragma once

#include "models/floor/Swaps.h"
#include "ui/shell/TabbedView.h"

namespace fleet::ui {

/// The technician's day: jobs, the dock, and parts.
class FloorView final : public TabbedView {
public:
    FloorView(Shell &shell, const std::function<void(const Swap &)> &onSwap);
    [[nodiscard]] QString title() const override { return Tr::tr("Floor"); }
};

} // namespace fleet::ui
