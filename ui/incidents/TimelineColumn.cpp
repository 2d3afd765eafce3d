#include "ui/incidents/TimelineColumn.h"

#include "models/operations/IncidentFiles.h"
#include "models/views/IncidentText.h"
#include "ui/incidents/IncidentDialogs.h"
#include "ui/incidents/Pieces.h"
#include "ui/widgets/FileChoice.h"

namespace fleet::ui {

TimelineColumn::TimelineColumn(Shell &shell)
    : m_shell(shell), m_entries(column({}, 8)), m_note(lineEdit("incidentNote", Tr::tr("Write a note"))),
      m_add(button("addNote", Tr::tr("Add"), [this] { addNote(); })) {
    setObjectName("timeline");
    QLayout *title = row({heading(Tr::tr("Timeline")), Item::spacer(),
                          inlineButton("attachEvidence", Tr::tr("Attach a file…"), [this] { attach(); })});
    setLayout(column({{scrolling(padded(column({title, m_entries, Item::spacer()}), 16, 12)), 1},
                      padded(row({{m_note, 1}, m_add}), 16, 10)},
                     0));
    setFocusProxy(m_note);
    m_add->setEnabled(false);
    connect(m_note, &QLineEdit::returnPressed, this, &TimelineColumn::addNote);
    connect(m_note, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_add->setEnabled(!text.trimmed().isEmpty()); });
}

void TimelineColumn::show(const Incident &incident) {
    if (m_incidentId != incident.id) {
        if (!m_note->text().isEmpty()) {
            m_drafts.insert(m_incidentId, m_note->text());
        }
        m_incidentId = incident.id;
        m_note->setText(m_drafts.take(incident.id));
    }
    const Instant now = m_shell.snapshot().now;
    const QString firstTime = clockText(incident.notes.value(0).at, now);
    const bool isSameDay = std::exchange(m_shownFirstTime, firstTime) == firstTime;
    if (!isSameDay || incident.notes.mid(0, m_shown.size()) != m_shown) {
        clearLayout(m_entries);
        m_shown.clear();
    }
    for (const IncidentNote &note : incident.notes.mid(m_shown.size())) {
        m_entries->insertWidget(0, entryFor(note, clockText(note.at, now)));
    }
    m_shown = incident.notes;
}

QWidget *TimelineColumn::entryFor(const IncidentNote &note, const QString &when) {
    QBoxLayout *head = row({{aside(Tr::tr("%1 · %2").arg(when, note.actor)), 1}}, 2);
    if (!note.evidenceId.isEmpty()) {
        head->addWidget(inlineButton("viewEvidence", Tr::tr("Evidence"),
                                     [this, id = note.evidenceId] { showEvidence(m_shell, this, id); }));
    }
    if (m_shell.fleet().actions().value(note.actionId).isAutomatic()) {
        head->addWidget(
            inlineButton("whyNoted", Tr::tr("Why?"), [this, id = note.actionId] { showWhy(m_shell, this, id); }));
    }
    return widgetOf(column({head, paragraph(note.text)}, 0));
}

void TimelineColumn::addNote() {
    const QString text = m_note->text();
    if (text.trimmed().isEmpty() || std::exchange(m_isSending, true)) {
        return;
    }
    m_shell.live().run(
        this,
        [id = m_incidentId, text](Workspace &workspace, Stop) {
            return handleIncident(workspace, id, {.kind = ActionKind::Note, .text = text});
        },
        [this, id = m_incidentId, text](const Result<> &result) {
            m_isSending = false;
            if (result) {
                forgetDraft(id, text);
            } else {
                m_shell.complain(result.error());
            }
        });
}

void TimelineColumn::forgetDraft(const QString &incidentId, const QString &sent) {
    // Only once it is stored, and only what was sent: the person may have typed on.
    const auto without = [&sent](const QString &draft) {
        return draft.startsWith(sent) ? draft.mid(sent.size()) : draft;
    };
    if (incidentId == m_incidentId) {
        m_note->setText(without(m_note->text()));
    } else if (m_drafts.contains(incidentId)) {
        m_drafts[incidentId] = without(m_drafts.value(incidentId));
    }
}

void TimelineColumn::attach() {
    chooseFilesToOpen(this, Tr::tr("Attach evidence"), [this, id = m_incidentId](const QStringList &paths) {
        for (const QString &path : paths) {
            m_shell.change(this,
                           [id, path](Workspace &workspace, Stop) { return attachFile(workspace, id, path, {}); });
        }
    });
}

} // namespace fleet::ui
