#pragma once

#include "models/fleet/Topology.h"
#include "models/views/LadderSteps.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

class RungRow;

/// The ladder, what comes next, what a person is offered, and the runbook.
class RemedyColumn final : public QWidget {
public:
    explicit RemedyColumn(Shell &shell);
    void show(const Incident &incident);

private:
    [[nodiscard]] const Incident &incident() const { return m_shell.fleet().incidents().value(m_incidentId); }
    void showLadder(const QList<LadderStep> &steps);
    void showOffers(const Incident &incident);
    void findScope(const Incident &incident);
    void offer(ActionKind kind, const QStringList &deviceIds);

    Shell &m_shell;
    QString m_incidentId;
    fleet::Scope m_scope; ///< What a shared cause offers to drain.
    BadgeLabel *m_stage;
    QBoxLayout *m_ladder;
    QList<RungRow *> m_rungs;
    QLabel *m_next;
    QLabel *m_remarks;
    QPushButton *m_drain;
    QPushButton *m_inspect;
    QPushButton *m_retire;
    QLabel *m_runbookTitle;
    QLabel *m_runbook;
};

} // namespace fleet::ui
