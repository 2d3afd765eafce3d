#pragma once

#include "models/ports/History.h"
#include "ui/charts/HistoryLoader.h"
#include "ui/charts/TimeAxis.h"
#include "ui/widgets/DataTable.h"

#include <QFrame>

class QLabel;

namespace fleet::ui {

/// One node's log lines over the charts' time. It keeps the line nearest to their cursor in view, and Enter on a line
/// puts the cursor there.
class LogPanel final : public QFrame {
public:
    LogPanel(Shell &shell, TimeAxis &axis);
    void load(const QString &deviceId, HistoryLoader::Need need);

private:
    void showLines(const Result<QList<LogLine>> &lines);
    void followCursor();

    TimeAxis &m_axis;
    HistoryLoader m_loader;
    QLabel *m_count;
    CellsModel *m_rows;
    DataTable *m_table;
    QLabel *m_whole;
    QString m_deviceId;
    QList<LogLine> m_lines;
    std::optional<Instant> m_followed;
};

} // namespace fleet::ui
