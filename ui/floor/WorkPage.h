#pragma once

#include "models/floor/Swaps.h"
#include "models/floor/WorkList.h"
#include "ui/widgets/SectionTable.h"

class QBoxLayout;
class QCheckBox;
class QFormLayout;
class QLabel;
class QPushButton;
namespace fleet::ui {

class BadgeLabel;
class RackElevation;
class SlotMap;

/// The technician's jobs in walking order, and the chosen one with its rack, its slot and what to do next.
class WorkPage final : public View {
public:
    /// `onSwap` is told of each swap that has been recorded.
    WorkPage(Shell &shell, std::function<void(const Swap &)> onSwap);

    [[nodiscard]] QString title() const override { return Tr::tr("My work"); }
    void refresh() override;
    [[nodiscard]] QStringList selectedDevices() const override { return m_list->selectedDevices(); }
    [[nodiscard]] bool wantsScans() const override { return true; }
    void takeScan(const QString &text) override { judge(text, false); }

private:
    [[nodiscard]] QString me() const { return shell().live().workspace().actor(); }
    [[nodiscard]] Device device() const { return shell().fleet().devices().value(m_list->current().deviceId); }
    QLayout *makeButtons();
    void fillMenu(QMenu &menu);
    void showJob();
    void showFacts(const Repair &repair);
    void showNotes(const Device &chosen);
    void loadSlots();
    void judge(const QString &text, bool isTyped);

    std::function<void(const Swap &)> m_onSwap;
    Snapshot m_snapshot; ///< What the repairs point into.
    QList<Repair> m_repairs;
    QList<Slot> m_slots;
    QString m_slotsKey;
    QString m_notesKey;
    SectionTable *m_list;
    QCheckBox *m_everyone;
    RackElevation *m_elevation;
    QLabel *m_name;
    BadgeLabel *m_readiness;
    QList<QLabel *> m_facts;
    SlotMap *m_slotMap;
    QBoxLayout *m_notes;
    QWidget *m_job = nullptr;
    QPushButton *m_ask = nullptr;
    QPushButton *m_type = nullptr;
    QPushButton *m_swap = nullptr;
    QPushButton *m_scanOut = nullptr;
    QPushButton *m_retest = nullptr;
};

} // namespace fleet::ui
