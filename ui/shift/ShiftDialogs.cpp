#include "ui/shift/ShiftDialogs.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/FloorRules.h"
#include "models/operations/Consequences.h"
#include "models/operations/FloorWork.h"
#include "models/operations/Intents.h"
#include "models/operations/ShiftWork.h"
#include "models/shift/Checklists.h"
#include "ui/actions/ConsequenceList.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/SectionTable.h"

#include <QLabel>
#include <QPushButton>

namespace fleet::ui {

namespace {

using enum FormField::Form;

FormDialog::Work recording(Shell &shell, const std::function<ActionRequest(const TextMap &)> &requestOf,
                           const QString &deviceId = {}) {
    return
        [requestOf, deviceId, fleet = shell.fleet()](Workspace &workspace, const TextMap &values) -> Result<QString> {
            FLEET_ASSIGN(const Action action, recordFact(workspace, requestOf(values), fleet.devices().find(deviceId),
                                                         homeSiteOf(workspace, fleet)));
            return recordedText(action);
        };
}

} // namespace

void reviewRequest(Shell &shell, QWidget *parent, const Action &action) {
    const Snapshot seen = shell.snapshot();
    Action approved = action;
    approved.approvedBy = shell.live().workspace().actor();
    const QList<PreviewRow> rows{
        {approved, action.hasStarted() ? Ruling{} : Guards(seen.fleet, *seen.settings, seen.now).judge(approved)}};
    const Ruling &ruling = rows.first().ruling;
    auto *consequences = new ConsequenceList;
    const QString text = joinFilled({Tr::tr("%1 asked at %2.").arg(action.actor, localTimeText(action.createdAt)),
                                     action.reason.isEmpty() ? QString() : Tr::tr("Reason: %1").arg(action.reason),
                                     action.cause, ruling.allows() ? QString() : ruling.cause,
                                     Tr::tr("The approval is for this action on this node. It lapses at %1, or if the "
                                            "node changes hands or gets other work.")
                                         .arg(localTimeText(action.expiresAt))},
                                    "\n");
    FormDialog *dialog = FormDialog::open(
        shell, parent,
        {Tr::tr("%1: %2").arg(labelOf(action.kind), seen.fleet.devices().value(action.deviceId).label()),
         text,
         Tr::tr("Approve"),
         {},
         widgetOf(column({consequences, Item::spacer()})),
         true},
        [id = action.id](Workspace &workspace, const TextMap &) -> Result<QString> {
            FLEET_TRY(decideAll(workspace, ActionKind::Approve, {id}));
            return Tr::tr("Approved.");
        });
    QPushButton *refuse = button("refuse", Tr::tr("Turn it down"), [&shell, dialog, id = action.id] {
        shell.change(
            dialog, [id](Workspace &workspace, Stop) { return decideAll(workspace, ActionKind::Cancel, {id}); },
            [dialog] { dialog->reject(); });
    });
    dynamic_cast<QBoxLayout &>(*dialog->layout()->itemAt(dialog->layout()->count() - 1)->layout())
        .insertWidget(0, refuse);
    if (bearsOnWork(action.kind)) {
        shell.live().run(
            consequences,
            [seen, id = action.deviceId](Workspace &workspace, Stop stop) {
                return surveyWork(workspace.services(), *seen.settings, seen.fleet, {id}, stop);
            },
            [consequences, seen, rows](const WorkByDevice &work) {
                consequences->setTopics(Consequences(seen, rows, work).topics());
            });
    }
}

void askToResetBreaker(Shell &shell, QWidget *parent, const Site &site) {
    auto *held =
        new SectionTable(shell, "held", heldByBreaker(shell.snapshot(), site.id), QAbstractItemView::MultiSelection);
    held->onOpen = [](const Row &) {};
    const BreakerSettings &limits = shell.snapshot().settings->breaker;
    const QString text = Tr::tr("It tripped at %1, after %2 disruptions in %3; it allows %4, and rules may hold %5% of "
                                "the servers out. Choose the actions to release. The others are dropped.")
                             .arg(localTimeText(site.breakerTrippedAt), number(site.disruptions.size()),
                                  roughDurationText(limits.window), number(limits.limit), number(limits.maxOutPercent));
    FormDialog::open(
        shell, parent,
        {Tr::tr("Reset the breaker of %1").arg(site.name),
         text,
         Tr::tr("Reset"),
         {{"reason", Tr::tr("Reason"), Required}},
         held,
         true},
        [seen = shell.snapshot(), id = site.id](Workspace &workspace, const TextMap &values) -> Result<QString> {
            FLEET_TRY(reviewBreaker(workspace, seen, id, values["released"].split(u' '), values["reason"]));
            return QString();
        })
        ->moreValues = [held] {
        QStringList ids;
        for (const Row &row : held->selected()) {
            ids.append(row.key);
        }
        return TextMap{{"released", ids.join(u' ')}};
    };
}

void askToPauseRack(Shell &shell, QWidget *parent) {
    FormDialog::open(
        shell, parent,
        {labelOf(ActionKind::PauseRack),
         Tr::tr("Faults there are still found and announced, and nothing is done about them. A length of 0s ends a "
                "pause."),
         Tr::tr("Pause"),
         {{"rack", Tr::tr("Rack"), Choice, {}, {}, rackChoices(shell.fleet())},
          {"length", Tr::tr("For"), Required, "1h"},
          {"reason", Tr::tr("Reason"), Required}}},
        [fleet = shell.fleet()](Workspace &workspace, const TextMap &values) -> Result<QString> {
            FLEET_TRY(pauseRack(workspace, fleet.racks.value(values["rack"]), values["length"], values["reason"]));
            return QString();
        });
}

void askToLiftHold(Shell &shell, QWidget *parent, const Row &hold) {
    const bool isPermit = hold.key.startsWith(u"permit");
    const QString owner = hold.key.section(u' ', 1);
    FormDialog::open(
        shell, parent,
        {Tr::tr("End the hold of %1 on %2").arg(owner, hold.values.first().text),
         isPermit
             ? Tr::tr("Somebody must have looked at the node, and seen that it is closed and that nobody is working on "
                      "it. Its holder is told at their next sync. It stays out of service until it is re-tested.")
             : Tr::tr("Only this one hold is lifted, in your name."),
         Tr::tr("End it"),
         isPermit ? QList<FormField>{{"witness", Tr::tr("Who looked at it"), Required},
                                     {"reason", Tr::tr("Reason"), Required}}
                  : QList<FormField>{{"reason", Tr::tr("Reason"), Required}},
         nullptr, true},
        recording(
            shell,
            [isPermit, owner](const TextMap &values) {
                return ActionRequest{
                    .kind = isPermit ? ActionKind::EndPermit : ActionKind::Uncordon,
                    .reason = isPermit ? Tr::tr("%1 looked at the node. %2").arg(values["witness"], values["reason"])
                                       : values["reason"],
                    .argument = owner};
            },
            hold.deviceId));
}

void askToSettle(Shell &shell, QWidget *parent, const Dispute &dispute) {
    const auto side = [](const QString &title, const QString &text) {
        return panel(padded(column({label(title, Type::Strong), paragraph(text), Item::spacer()}), 14, 12));
    };
    FormDialog::open(
        shell, parent,
        {dispute.subject,
         Tr::tr("Both accounts stay in the journal. Your choice decides where a part is; a device's place is changed "
                "only by an import."),
         Tr::tr("Record"),
         {{"side",
           Tr::tr("Which is right"),
           Choice,
           {},
           {},
           {{"0", Tr::tr("One account")}, {"1", Tr::tr("The other")}}},
          {"reason", Tr::tr("How you know"), Required}},
         widgetOf(row({{side(Tr::tr("One account"), dispute.sides[0].first), 1},
                       {side(Tr::tr("The other"), dispute.sides[1].first), 1}},
                      12))},
        recording(
            shell,
            [dispute](const TextMap &values) { return dispute.settlement(values["side"].toInt(), values["reason"]); },
            dispute.deviceId));
}

void askToAcceptShift(Shell &shell, QWidget *parent) {
    FormDialog::open(shell, parent,
                     {labelOf(ActionKind::AcceptShift),
                      Tr::tr("Open incidents of anybody who is not on this shift become yours."),
                      Tr::tr("Accept"),
                      {{"crew", Tr::tr("On this shift"), Text, {}, Tr::tr("Their names, with commas between")},
                       {"note", Tr::tr("Note"), Text, {}, Tr::tr("Optional")}}},
                     [seen = shell.snapshot()](Workspace &workspace, const TextMap &values) -> Result<QString> {
                         FLEET_TRY(acceptShift(workspace, seen, values["crew"].split(u','), values["note"]));
                         return Tr::tr("Recorded.");
                     });
}

void askToAssignRepair(Shell &shell, QWidget *parent, const QString &deviceId) {
    FormDialog::open(shell, parent,
                     {Tr::tr("%1: %2").arg(Tr::tr("Assign"), shell.fleet().devices().value(deviceId).label()),
                      Tr::tr("Give a login, or nothing to leave it with nobody."),
                      Tr::tr("Assign"),
                      {{"person", Tr::tr("To", "a person"), Text}}},
                     recording(shell, [](const TextMap &values) { return assignmentTo(values["person"]); }, deviceId));
}

void askForShiftNote(Shell &shell, QWidget *parent) {
    FormDialog::open(shell, parent,
                     {labelOf(ActionKind::ShiftNote),
                      Tr::tr("It stays in the handover through the next shift."),
                      Tr::tr("Record"),
                      {{"note", Tr::tr("Note"), Required}}},
                     recording(shell, [](const TextMap &values) {
                         return ActionRequest{.kind = ActionKind::ShiftNote, .reason = values["note"]};
                     }));
}

void askToSignOff(Shell &shell, QWidget *parent, const QString &itemName) {
    for (const Check &check : checksOf(shell.snapshot())) {
        if (check.item.name == itemName) {
            FormDialog::open(shell, parent,
                             {check.item.text,
                              check.state().text,
                              Tr::tr("Sign off"),
                              {{"note", Tr::tr("Note"), Text, {}, Tr::tr("Optional")}}},
                             recording(shell, [request = check.signOff({})](const TextMap &values) {
                                 ActionRequest noted = request;
                                 noted.reason = values["note"];
                                 return noted;
                             }));
        }
    }
}

} // namespace fleet::ui
