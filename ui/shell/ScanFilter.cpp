#include "ui/shell/ScanFilter.h"

#include <QApplication>

namespace fleet::ui {

namespace {

constexpr int kLongestGapMs = 70; // A scanner sends a key every 5 to 40 ms, and a fast typist's word takes longer.
constexpr size_t kShortestScan = 3;

bool isPrintable(const QKeyEvent &key) {
    return !key.text().isEmpty() && key.text().front().isPrint() && !key.isAutoRepeat() &&
           !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier | Qt::AltModifier);
}

bool isEnding(const QKeyEvent &key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Tab;
}

bool isModifier(const QKeyEvent &key) {
    return (key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_NumLock) || key.key() == Qt::Key_AltGr;
}

} // namespace

ScanFilter::ScanFilter(QWidget &window, std::function<bool()> isWanted, std::function<void(const QString &)> onScan)
    : QObject(&window), m_window(window), m_isWanted(std::move(isWanted)), m_onScan(std::move(onScan)) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        // If the window has been busy, the rest of a scan may be waiting to be read. It gets one more turn.
        if (m_pause.interval() == kLongestGapMs) {
            m_pause.start(5);
        } else {
            release();
        }
    });
    qApp->installEventFilter(this);
}

bool ScanFilter::eventFilter(QObject *receiver, QEvent *event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress) {
        release();
    }
    if (m_isReleasing || (type != QEvent::KeyPress && type != QEvent::ShortcutOverride) || !receiver->isWidgetType()) {
        return false;
    }
    auto *widget = qobject_cast<QWidget *>(receiver);
    const QWidget *top = widget;
    while (top->parentWidget() != nullptr) {
        top = top->parentWidget();
    }
    if (top != &m_window || !m_isWanted()) {
        return false;
    }
    const auto &key = dynamic_cast<QKeyEvent &>(*event);
    if (type == QEvent::KeyPress) {
        return takeKey(*widget, key);
    }
    if (isPrintable(key) || (isEnding(key) && m_held.size() >= kShortestScan)) {
        event->accept();
        return true;
    }
    if (!isModifier(key)) {
        release();
    }
    return false;
}

bool ScanFilter::takeKey(QWidget &receiver, const QKeyEvent &key) {
    if (m_receiver != &receiver) {
        release();
    }
    if (isPrintable(key)) {
        m_receiver = &receiver;
        m_held.emplace_back(key.clone());
        m_pause.start(kLongestGapMs);
        return true;
    }
    if (isEnding(key) && m_held.size() >= kShortestScan) {
        QString text;
        for (const auto &held : std::exchange(m_held, {})) {
            text += held->text();
        }
        m_sinceScan.start();
        m_onScan(text);
        return true;
    }
    // Some scanners end with both a carriage return and a line feed.
    if (isEnding(key) && m_held.empty() && m_sinceScan.isValid() && m_sinceScan.elapsed() < kLongestGapMs) {
        m_sinceScan.invalidate();
        return true;
    }
    if (!isModifier(key)) {
        release();
    }
    return false;
}

void ScanFilter::release() {
    m_pause.stop();
    const bool wasReleasing = std::exchange(m_isReleasing, true);
    for (const auto &held : std::exchange(m_held, {})) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            if (QKeyEvent again(type, held->key(), held->modifiers(), held->text()); m_receiver) {
                QApplication::sendEvent(m_receiver, &again);
            }
        }
    }
    m_isReleasing = wasReleasing;
}

} // namespace fleet::ui
