#pragma once

#include "ui/shell/Shell.h"
#include "ui/widgets/Elements.h"

namespace fleet::ui {

/// What automation and people have said and attached, newest first, over the line for the next note.
class TimelineColumn final : public QWidget {
public:
    explicit TimelineColumn(Shell &shell);
    void show(const Incident &incident);

private:
    QWidget *entryFor(const IncidentNote &note, const QString &when);
    void addNote();
    void attach();
    void forgetDraft(const QString &incidentId, const QString &sent);

    Shell &m_shell;
    QString m_incidentId;
    QList<IncidentNote> m_shown;
    QString m_shownFirstTime; ///< It gains its date at midnight.
    /// Half-typed notes, by incident, so that none is lost or lands on another incident.
    TextMap m_drafts;
    bool m_isSending = false;
    QBoxLayout *m_entries;
    QLineEdit *m_note;
    QPushButton *m_add;
};

} // namespace fleet::ui
