#pragma once

#include "ui/shell/Shell.h"

namespace fleet::ui {

/// The first-run page: three ways to begin.
class WelcomeView final : public View {
public:
    WelcomeView(Shell &shell, const std::function<void()> &startDemo);

    [[nodiscard]] QString title() const override { return Tr::tr("Get started"); }
    void refresh() override {}
    [[nodiscard]] Keys keys() const override;
};

} // namespace fleet::ui
