#pragma once

#include "ui/settings/SettingsPage.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

/// site.yaml, without the YAML.
class SettingsView final : public View {
public:
    explicit SettingsView(Shell &shell);

    [[nodiscard]] QString title() const override { return Tr::tr("Settings"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;

private:
    [[nodiscard]] bool isEdited() const;
    void revert();
    void adopt(const SettingsPointer &settings);
    void save();
    void showState();

    SettingsPointer m_base;
    SettingsDraft m_draft;
    QList<SettingsPage *> m_pages;
    BadgeLabel *m_state;
    QPushButton *m_revert;
    QPushButton *m_save;
};

} // namespace fleet::ui
