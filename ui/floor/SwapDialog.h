#pragma once

#include "models/floor/Swaps.h"
#include "ui/shell/ScanFilter.h"
#include "ui/shell/Shell.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
namespace fleet::ui {

/// Scan the old part, then the new. What is odd about either is said before the swap is recorded.
class SwapDialog final : public QDialog, public ScanTarget {
public:
    SwapDialog(Shell &shell, QString deviceId, QList<Slot> all, QWidget *parent,
               std::function<void(const Swap &)> onRecorded);

    void takeScan(const QString &text) override;

private:
    [[nodiscard]] Swap currentSwap() const;
    void showSlot();
    void check();
    void record();

    Shell &m_shell;
    QString m_deviceId;
    QList<Slot> m_slots;
    std::function<void(const Swap &)> m_onRecorded;
    QComboBox *m_slot;
    QComboBox *m_kind;
    QLabel *m_about;
    QLineEdit *m_old;
    QLineEdit *m_new;
    QComboBox *m_place;
    QBoxLayout *m_warnings;
    QPushButton *m_confirm;
    QSet<QString> m_scanned;
    ActionRequest m_request;
    int m_attempt = 0;
};

} // namespace fleet::ui
