#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

class FaultColumn;
class RemedyColumn;
class TimelineColumn;

/// One incident: what was found, what is being done, what has been said, and the buttons for handling it.
class IncidentPanel final : public QWidget {
public:
    /// Its keys work anywhere within `view`.
    IncidentPanel(Shell &shell, QWidget *view);

    [[nodiscard]] const QString &incidentId() const { return m_incidentId; }
    void setIncident(const QString &incidentId);
    void refresh();

private:
    [[nodiscard]] const Incident &incident() const { return m_shell.fleet().incidents().value(m_incidentId); }

    Shell &m_shell;
    QString m_incidentId;
    BadgeLabel *m_severity;
    QLabel *m_title;
    QLabel *m_facts;
    QPushButton *m_acknowledge;
    QPushButton *m_assign;
    QPushButton *m_snooze;
    QPushButton *m_wake;
    QPushButton *m_approve;
    QPushButton *m_resolve;
    FaultColumn *m_fault;
    RemedyColumn *m_remedy;
    TimelineColumn *m_timeline;
};

} // namespace fleet::ui
