#pragma once

#include "ui/shell/Shell.h"

#include <QStackedWidget>

namespace fleet::ui {

/// The window's views, of which one is on show. The hidden ones cost neither layout nor memory.
class ViewStack final : public QStackedWidget {
public:
    explicit ViewStack(LiveFleet &live);

    // QStackedWidget would lay out the text of every hidden view at each change of the window.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    void refreshOneHidden();

    LiveFleet &m_live;
    RecordTable<Device> m_devices; ///< As of the last round of the hidden views.
    QSet<QWidget *> m_shown;
    QList<View *> m_stale;
};

} // namespace fleet::ui
