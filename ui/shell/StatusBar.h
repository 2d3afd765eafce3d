#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

/// The current view's keys on the left; the queue and the engine on the right.
class StatusBar final : public QFrame {
public:
    StatusBar();
    void showKeys(const View::Keys &keys);
    void refresh(const LiveFleet &live);

private:
    QBoxLayout *m_keys;
    BadgeLabel *m_waiting;
    BadgeLabel *m_queue;
    BadgeLabel *m_engine;
};

} // namespace fleet::ui
