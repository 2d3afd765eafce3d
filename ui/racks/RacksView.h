#pragma once

#include "models/views/NodeTableModel.h"
#include "models/views/RackTableModel.h"
#include "ui/racks/RackElevation.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

/// The racks, the chosen one to scale, and its devices as they go through their BMCs.
class RacksView final : public View {
public:
    explicit RacksView(Shell &shell);

    void selectRack(const QString &rackId);

    [[nodiscard]] QString title() const override { return Tr::tr("Racks"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;
    [[nodiscard]] QStringList selectedDevices() const override;
    void focusFilter() override { m_search->setFocus(); }

private:
    void showRack();
    /// The rack's devices that are ready for it.
    [[nodiscard]] QStringList readyFor(ActionKind kind) const;
    QPushButton *bringInButton(const char *name, ActionKind kind, const char *look);

    QLineEdit *m_search;
    RackTableModel *m_racks;
    DataTable *m_rackTable;
    RackElevation *m_elevation;
    NodeTableModel *m_devices;
    DataTable *m_deviceTable;
    QLabel *m_name;
    QLabel *m_facts;
    QPushButton *m_enrol;
    QPushButton *m_adopt;
    QPushButton *m_more;
    QString m_rackId;
};

} // namespace fleet::ui
