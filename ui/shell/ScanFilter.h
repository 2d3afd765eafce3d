#pragma once
#include <QElapsedTimer>

#include <QKeyEvent>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>

namespace fleet::ui {

/// A dialog that takes scans itself.
class ScanTarget {
public:
    virtual ~ScanTarget() = default;
    virtual void takeScan(const QString &text) = 0;
};

/// Tells a barcode scanner from a person. Keys are held back for a moment; several in a rush that end in Enter or Tab
/// are a scan and reach no widget, and anything else is then delivered as it was typed.
class ScanFilter final : public QObject {
public:
    ScanFilter(QWidget &window, std::function<bool()> isWanted, std::function<void(const QString &)> onScan);

private:
    bool eventFilter(QObject *receiver, QEvent *event) override;
    bool takeKey(QWidget &receiver, const QKeyEvent &key);
    void release();

    QWidget &m_window;
    std::function<bool()> m_isWanted;
    std::function<void(const QString &)> m_onScan;
    std::vector<std::unique_ptr<QKeyEvent>> m_held;
    QPointer<QWidget> m_receiver;
    QTimer m_pause;
    QElapsedTimer m_sinceScan;
    bool m_isReleasing = false;
};

} // namespace fleet::ui
