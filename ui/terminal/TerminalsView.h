#pragma once

#include "ui/shell/Shell.h"

class QLabel;
class QTabWidget;
namespace fleet::ui {

class TerminalWidget;

/// A tab for each open shell or serial console.
class TerminalsView final : public View {
public:
    explicit TerminalsView(Shell &shell);

    [[nodiscard]] QString title() const override { return Tr::tr("Terminals"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;

    void open(const QString &deviceId, bool isSerial);
    [[nodiscard]] int count() const;

private:
    void connectTo(TerminalWidget *terminal, const QString &deviceId, bool isSerial);
    void closeTab(int index);

    QTabWidget *m_tabs;
    QLabel *m_nothing;
};

} // namespace fleet::ui
