#pragma once

#include "ui/overview/HallMap.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

class AttentionList;
class AutomationBar;

/// The fleet on one screen: counts that each open their list, the hall, and what needs a person.
class OverviewView final : public View {
public:
    explicit OverviewView(Shell &shell);

    [[nodiscard]] QString title() const override { return Tr::tr("Overview"); }
    void refresh() override;
    [[nodiscard]] Keys keys() const override;

private:
    StatTile *tile(const char *name, const QString &caption, Tone tone, const QString &query);
    void showIncidents();
    /// On its first incident.
    void openQueue(bool isShelf);

    StatTile *m_servers;
    StatTile *m_available;
    StatTile *m_planned;
    StatTile *m_inProgress;
    StatTile *m_repair;
    StatTile *m_failed;
    StatTile *m_degraded;
    StatTile *m_unknown;
    StatTile *m_open;
    QPushButton *m_shelved;
    AttentionList *m_incidents;
    AutomationBar *m_automation;
    QLabel *m_hallTitle;
    HallMap *m_map;
    QLabel *m_attentionCount;
    AttentionList *m_attention;
};

} // namespace fleet::ui
