#pragma once

#include "ui/shell/Shell.h"

namespace fleet::ui {

class TelemetryView final : public View {
public:
    explicit TelemetryView(Shell &shell) : View(shell, "telemetry") {}
    [[nodiscard]] QString title() const override { return Tr::tr("Telemetry"); }
    void refresh() override {}
    void showCharts(const QStringList &, std::optional<Instant>, const QString &) {}
};

} // namespace fleet::ui
