#pragma once

#include "ui/shell/Shell.h"

namespace fleet::ui {

class IncidentsView final : public View {
public:
    explicit IncidentsView(Shell &shell) : View(shell, "incidents") {}
    [[nodiscard]] QString title() const override { return Tr::tr("Incidents"); }
    void refresh() override {}
    void selectIncident(const QString &) {}
};

} // namespace fleet::ui
