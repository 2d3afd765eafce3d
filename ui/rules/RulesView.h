#pragma once

#include "ui/shell/Shell.h"

namespace fleet::ui {

class RulesView final : public View {
public:
    explicit RulesView(Shell &shell) : View(shell, "rules") {}
    [[nodiscard]] QString title() const override { return Tr::tr("Rules"); }
    void refresh() override {}
    void selectRule(const QString &) {}
};

} // namespace fleet::ui
