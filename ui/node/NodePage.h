#pragma once

#include "ui/node/DetailTabs.h"
#include "ui/node/LiveTab.h"
#include "ui/widgets/Indicators.h"
#include "ui/widgets/StepList.h"

namespace fleet::ui {

/// One device: its four states, what is wrong with it, and all that is known of it.
class NodePage final : public View {
public:
    explicit NodePage(Shell &shell);

    void setDevice(const QString &deviceId);

    [[nodiscard]] QString title() const override { return device().label().left(60); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;
    [[nodiscard]] QStringList selectedDevices() const override { return {m_deviceId}; }

private:
    struct StateCard {
        BadgeLabel *state = new BadgeLabel({}, Type::Section);
        QLabel *note = mutedLabel({}, Type::Caption);

        [[nodiscard]] QWidget *build(const QString &caption) const;
        void set(const Badge &badge, const QString &text) const;
    };

    [[nodiscard]] const Device &device() const { return shell().fleet().devices().value(m_deviceId); }
    void request(ActionKind kind, const QString &argument = {});
    void fillMenu(QMenu &menu);
    void copyPassword();
    void correctPassword();
    void loadDetails();
    void showStates();
    void showNotices();
    void showFacts();
    void showLatestAction();

    QString m_deviceId;
    Device m_shown;
    QStringList m_shownIncidents;
    DeviceDetails m_details;
    int m_loads = 0;

    QLabel *m_where;
    QPushButton *m_bringIn;
    StateCard m_lifecycle, m_health, m_custody, m_holds, m_power;
    QBoxLayout *m_notices;
    QFormLayout *m_facts;
    BadgeLabel *m_actionTitle;
    StepList *m_steps;
    DetailTabs *m_tabs = nullptr;
    LiveTab *m_live = nullptr;
};

} // namespace fleet::ui
