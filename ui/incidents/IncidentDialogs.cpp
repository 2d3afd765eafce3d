#include "ui/incidents/IncidentDialogs.h"

#include "models/base/TimeText.h"
#include "models/operations/IncidentFiles.h"
#include "models/operations/SchedulerQueries.h"
#include "models/rules/RuleWords.h"
#include "models/views/ActionText.h"
#include "models/views/IncidentText.h"
#include "ui/burnin/Findings.h"
#include "ui/incidents/Pieces.h"
#include "ui/widgets/DataTable.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Indicators.h"
#include "ui/widgets/Question.h"

#include <QPlainTextEdit>

namespace fleet::ui {
namespace {

QString nameOf(const Shell &shell, const Incident &incident) {
    return Tr::tr("%1: %2").arg(subjectText(shell.fleet(), incident), ruleWords(incident.title));
}

QLabel *dialogTitle(const QString &text) {
    QLabel *title = paragraph(text);
    title->setFont(fontOf(Type::Section));
    return title;
}

struct RequestForm {
    const char *name;
    QString title;
    QString text;
    QString verb;
    QFormLayout *fields;
    std::function<IncidentRequest()> read;
};

/// It stays open until the request is decided, so that a refusal loses nothing that was typed.
void openForm(Shell &shell, QWidget *parent, const Incident &incident, const RequestForm &request) {
    auto *dialog = new QDialog(parent->window());
    prepareDialog(*dialog, request.name, request.title);
    QLabel *problem = paragraph({}, "error");
    problem->setObjectName("problem");
    QPushButton *confirm = button("confirm", request.verb, {}, "primary");
    QObject::connect(confirm, &QPushButton::clicked, dialog, [=, &shell, id = incident.id, read = request.read] {
        confirm->setEnabled(false);
        shell.live().run(
            dialog, [id, asked = read()](Workspace &workspace, Stop) { return handleIncident(workspace, id, asked); },
            [=](const Result<> &result) {
                confirm->setEnabled(true);
                if (result) {
                    dialog->accept();
                } else {
                    setTextOrHide(problem, result.error().text());
                    dialog->resize(dialog->width(), dialog->heightForWidth(dialog->width()));
                }
            });
    });
    QLayout *buttons =
        row({Item::spacer(), button("cancel", Tr::tr("Cancel"), [dialog] { dialog->reject(); }), confirm});
    dialog->setLayout(padded(column({dialogTitle(request.title), paragraph(nameOf(shell, incident)),
                                     paragraph(request.text, "muted"), request.fields, problem, buttons},
                                    12),
                             20, 16));
    problem->hide();
    confirm->setDefault(true);
    dialog->resize(scaled(480), dialog->heightForWidth(scaled(480)));
    request.fields->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus();
    dialog->show();
}

QList<QList<Cell>> approvalRows(const FleetState &fleet, const QStringList &ids, const TextMap &work) {
    QList<QList<Cell>> rows;
    for (const QString &id : ids) {
        const Device &device = fleet.devices().value(id);
        rows.append({device.label(), device.tenant, device.nvlinkDomain, work.value(id, Tr::tr("Asking…"))});
    }
    return rows;
}

QPushButton *closeButton(QDialog *dialog) {
    return button("close", Tr::tr("Close"), [dialog] { dialog->accept(); });
}

} // namespace

void send(Shell &shell, QWidget *parent, const QString &incidentId, const IncidentRequest &request) {
    shell.change(parent, [incidentId, request](Workspace &workspace, Stop) {
        return handleIncident(workspace, incidentId, request);
    });
}

void askToAssign(Shell &shell, QWidget *parent, const Incident &incident) {
    QStringList people = QStringList{incident.handling.assignee, shell.live().workspace().actor()} +
                         shell.snapshot().settings->roles.keys();
    people.removeAll(QString());
    people.removeDuplicates();
    QComboBox *assignee = comboBox("assignee", people);
    assignee->setEditable(true);
    assignee->lineEdit()->selectAll();
    openForm(shell, parent, incident,
             {"assignDialog", Tr::tr("Assign the incident"),
              Tr::tr("Give a login, or nothing to leave it with nobody."), Tr::tr("Assign"),
              form({{Tr::tr("To", "a person"), assignee}}), [assignee] {
                  return IncidentRequest{.kind = ActionKind::Assign, .value = assignee->currentText().trimmed()};
              }});
}

void askToSnooze(Shell &shell, QWidget *parent, const Incident &incident) {
    QLineEdit *reason = lineEdit("snoozeReason", Tr::tr("Why it can wait"));
    QComboBox *duration = comboBox("snoozeFor", {"30m", "1h", "4h", "12h", "1d", "7d"});
    duration->setEditable(true);
    duration->setCurrentIndex(2);
    QLabel *end = label({});
    end->setObjectName("snoozeEnd");
    const auto showEnd = [end, &shell](const QString &text) {
        const auto length = parseDuration(text);
        end->setText(length ? localTimeText(shell.snapshot().now + *length) : QString("—"));
    };
    showEnd(duration->currentText());
    QObject::connect(duration, &QComboBox::currentTextChanged, end, showEnd);
    openForm(
        shell, parent, incident,
        {"snoozeDialog", Tr::tr("Snooze the incident"),
         Tr::tr("It waits on the shelf, for seven days at most. A different or worse fault brings it back sooner. "
                "Automation goes on."),
         Tr::tr("Snooze"),
         form({{Tr::tr("Reason"), reason},
               {Tr::tr("For"), duration},
               {Tr::tr("Until"), end},
               {Tr::tr("Owner"), label(shell.live().workspace().actor())}}),
         [reason, duration] { return IncidentRequest{ActionKind::Snooze, reason->text(), duration->currentText()}; }});
}

void askToResolve(Shell &shell, QWidget *parent, const Incident &incident) {
    QLineEdit *reason = lineEdit("resolveReason", Tr::tr("What was found or done"));
    openForm(shell, parent, incident,
             {"resolveDialog", Tr::tr("Resolve the incident"), resolutionText(shell.fleet(), incident),
              Tr::tr("Resolve"), form({{Tr::tr("Reason"), reason}}),
              [reason] { return IncidentRequest{ActionKind::Resolve, reason->text()}; }});
}

void askToApprove(Shell &shell, QWidget *parent, const Incident &incident) {
    const Snapshot shown = shell.snapshot();
    const QStringList ids = approvedDevices(shown.fleet, incident);
    const QString consequences = approvalText(shown.fleet, incident);
    auto *model = new CellsModel({{Tr::tr("Node"), 128, TableColumn::Style::Identifier},
                                  {Tr::tr("Tenant"), 130},
                                  {Tr::tr("NVLink domain"), 110},
                                  {Tr::tr("Running on it")}});
    model->setRows(approvalRows(shown.fleet, ids, {}));
    ask(parent->window(),
        {.title = Tr::tr("Approve the remedy for %1").arg(subjectText(shown.fleet, incident)),
         .text = consequences,
         .verb = Tr::tr("Approve"),
         .detail = new DataTable("approvedNodes", model, {})},
        [&shell, parent, consequences, id = incident.id](const QString &) {
            if (approvalText(shell.fleet(), shell.fleet().incidents().value(id)) == consequences) {
                send(shell, parent, id, {.kind = ActionKind::ApproveRemedy});
            } else {
                shell.tell(Tone::Warning, Tr::tr("The incident has moved on, so nothing was approved."),
                           Tr::tr("Look at it again."));
            }
        });
    shell.live().run(
        model,
        [shown, ids](Workspace &workspace, Stop stop) {
            return surveyWork(workspace.services(), *shown.settings, shown.fleet, ids, stop);
        },
        [model, shown, ids](const WorkByDevice &found) {
            TextMap work;
            for (const QString &id : ids) {
                work.insert(id, found.value(id).text());
            }
            model->setRows(approvalRows(shown.fleet, ids, work));
        });
}

void showWhy(Shell &shell, QWidget *parent, const QString &actionId) {
    const Action &action = shell.fleet().actions().value(actionId);
    const QString title = Tr::tr("%1: %2").arg(labelOf(action.kind), targetText(shell.fleet(), action));
    auto *dialog = new QDialog(parent->window());
    prepareDialog(*dialog, "whyDialog", title);
    QBoxLayout *lines = column({}, 8);
    for (const QString &line : whyLines(action)) {
        lines->addWidget(paragraph(wrappable(line)));
    }
    lines->addStretch();
    QPushButton *close = closeButton(dialog);
    QPushButton *steps = button("openWhyAction", Tr::tr("Show its steps"), [dialog, &shell, actionId] {
        dialog->accept();
        shell.openAction(actionId);
    });
    dialog->setLayout(
        padded(column({column({row({{dialogTitle(title), 1}, new BadgeLabel(badgeOf(action.status))}),
                               aside(Tr::tr("Asked by %1 at %2").arg(action.actor, localTimeText(action.createdAt)))},
                              4),
                       {panel(column({scrolling(padded(lines, 12, 12))})), 1},
                       row({steps, Item::spacer(), close})},
                      12),
               20, 16));
    close->setDefault(true);
    close->setFocus();
    dialog->resize(scaled(680), scaled(440));
    dialog->show();
}

void showEvidence(Shell &shell, QWidget *parent, const QString &evidenceId) {
    shell.live().run(
        parent, [evidenceId](Workspace &workspace, Stop) { return readEvidence(workspace, evidenceId); },
        [&shell, parent](const Result<IncidentEvidence> &evidence) {
            if (!evidence) {
                shell.complain(evidence.error());
                return;
            }
            auto *dialog = new QDialog(parent->window());
            prepareDialog(*dialog, "evidenceDialog", evidence->name);
            QPlainTextEdit *text = makeOutputView();
            text->setPlainText(evidence->text);
            QPushButton *save = button("saveEvidence", Tr::tr("Save as…"), [&shell, dialog, parent, piece = *evidence] {
                chooseFileToSave(dialog, Tr::tr("Save the evidence"), piece.name, {Tr::tr("Text (*.txt)")},
                                 [&shell, parent, bytes = piece.text.toUtf8()](const QString &path) {
                                     shell.change(parent, [bytes, path](Workspace &workspace, Stop) {
                                         return workspace.writeBytes(bytes, path);
                                     });
                                 });
            });
            dialog->setLayout(padded(
                column({dialogTitle(evidence->name), {text, 1}, row({save, Item::spacer(), closeButton(dialog)})}, 12),
                20, 16));
            dialog->resize(scaled(900), scaled(560));
            dialog->show();
        });
}

} // namespace fleet::ui
