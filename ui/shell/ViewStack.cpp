#include "ui/shell/ViewStack.h"

#include <QTimer>

namespace fleet::ui {

ViewStack::ViewStack(LiveFleet &live) : m_live(live) {
    connect(this, &QStackedWidget::currentChanged, this, [this] {
        m_shown.insert(currentWidget());
        updateGeometry();
    });
    auto *timer = new QTimer(this);
    timer->callOnTimeout(this, &ViewStack::refreshOneHidden);
    timer->start(2s);
}

QSize ViewStack::minimumSizeHint() const {
    return currentWidget() != nullptr ? currentWidget()->minimumSizeHint() : QSize();
}

/// These keep the snapshot that they last showed, and with it each device as it then was.
void ViewStack::refreshOneHidden() {
    static const QStringList kKeepers{"overview", "racks", "nodes", "node",    "incidents",
                                      "actions",  "wall",  "work",  "holders", "cabling"};
    constexpr qsizetype kWorthFreeing = 5000;
    if (!m_stale.isEmpty()) {
        if (View *view = m_stale.takeFirst(); !view->isVisible()) {
            view->refresh();
        }
        return;
    }
    const RecordTable<Device> &devices = m_live.snapshot().fleet.devices();
    if (devices.rowsChangedSince(m_devices).size() < kWorthFreeing || std::exchange(m_devices, devices).isEmpty()) {
        return;
    }
    for (QWidget *shown : std::as_const(m_shown)) {
        for (QWidget *widget : shown->findChildren<QWidget *>() + QWidgetList{shown}) {
            if (auto *view = dynamic_cast<View *>(widget); view != nullptr && kKeepers.contains(view->objectName())) {
                m_stale.append(view);
            }
        }
    }
}

} // namespace fleet::ui
