#pragma once

#include "models/burnin/BatchRecords.h"
#include "models/fleet/FleetState.h"
#include "ui/burnin/DistributionCharts.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

/// Beside the grid: what one test found on one node, and how the whole batch did in it. With no test, the node's
/// findings.
class TileDetail final : public QWidget {
public:
    TileDetail(const std::function<void()> &openOutput, const std::function<void()> &openNode);
    void show(const BatchRecords &records, const TestSheet *sheet, const PlannedTest *test, const FleetState &fleet,
              Instant now);

private:
    QLabel *m_title;
    BadgeLabel *m_state;
    QLabel *m_facts;
    QBoxLayout *m_findings;
    QList<TestFinding> m_shownFindings;
    QPushButton *m_output;
    QPushButton *m_node;
    QLabel *m_chartsCaption;
    DistributionCharts *m_charts;
    QLabel *m_moreCaption;
    QLabel *m_more;
};

} // namespace fleet::ui
