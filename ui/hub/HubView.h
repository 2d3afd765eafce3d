#pragma once

#include "models/operations/HubWork.h"
#include "ui/shell/MainWindow.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/Indicators.h"

class QTabBar;

namespace fleet::ui {

/// The link to the hub, what waits to be sent over it, and the hub's own lists.
class HubView final : public View {
public:
    HubView(Shell &shell, const WindowOptions &options);

    [[nodiscard]] QString title() const override { return Tr::tr("Hub"); }
    void refresh() override;

private:
    QLayout *makeInvitation(const WindowOptions &options);
    QFrame *makeLinkPanel();
    void showTab();
    void showOutbox(const LinkStatus &status);
    void loadList();
    void showButtons();
    void addItem();
    void actOnItem();
    /// None for the outbox.
    [[nodiscard]] const HubList *list() const;

    HubLink *m_hub;
    BadgeLabel *m_state = nullptr;
    QLabel *m_facts = nullptr;
    QLabel *m_problem = nullptr;
    QPushButton *m_signOut = nullptr;
    QTabBar *m_tabs = nullptr;
    QBoxLayout *m_tableHolder = nullptr;
    CellsModel *m_rows = nullptr;
    DataTable *m_table = nullptr;
    QPushButton *m_add = nullptr;
    QPushButton *m_act = nullptr;
    QStringList m_ids; ///< Of the rows.
    bool m_isLoading = false;
};

} // namespace fleet::ui
