#include "ui/floor/FloorDialogs.h"

#include "models/fleet/Identifiers.h"
#include "models/floor/Facts.h"
#include "models/floor/Scans.h"
#include "models/floor/WorkList.h"
#include "models/operations/FloorWork.h"
#include "ui/floor/Verdict.h"
#include "ui/print/Papers.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FormDialog.h"
#include "ui/widgets/Question.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fleet::ui {

namespace {

using enum FormField::Form;

Result<QString> record(Workspace &workspace, const ActionRequest &request, const Device &device,
                       const QByteArray &photo = {}) {
    FLEET_ASSIGN(const Action action, recordFact(workspace, request, &device, {}, photo));
    return recordedText(action);
}

QString titleFor(ActionKind kind, const Device &device) {
    return Tr::tr("%1: %2").arg(labelOf(kind), device.label());
}

} // namespace

void askForFloorNote(Shell &shell, QWidget *parent, const Device &device) {
    FormDialog::open(
        shell, parent,
        {titleFor(ActionKind::FloorNote, device),
         Tr::tr("It goes into the node's timeline, and cannot be changed afterwards."),
         Tr::tr("Record"),
         {{"note", Tr::tr("Note"), Required}, {"photo", Tr::tr("Photo"), Picture, {}, Tr::tr("Optional")}}},
        [device](Workspace &workspace, const TextMap &values) -> Result<QString> {
            ActionRequest request{.kind = ActionKind::FloorNote, .reason = values["note"]};
            FLEET_ASSIGN(const QByteArray photo,
                         values["photo"].isEmpty() ? Result<QByteArray>() : readPhoto(workspace, values["photo"]));
            if (!photo.isEmpty()) {
                request.facts.insert(fact::kPhoto, QFileInfo(values["photo"]).fileName());
            }
            return record(workspace, request, device, photo);
        });
}

void askForUnpermittedWork(Shell &shell, QWidget *parent, const Device &device) {
    FormDialog::open(
        shell, parent,
        {titleFor(ActionKind::UnpermittedWork, device),
         Tr::tr("Automation did not know that you were there. Say what you did; the shift lead is shown it."),
         Tr::tr("Record"),
         {{"note", Tr::tr("What was done"), Required}}},
        [device](Workspace &workspace, const TextMap &values) {
            return record(workspace, {.kind = ActionKind::UnpermittedWork, .reason = values["note"]}, device);
        });
}

void askForNewBoard(Shell &shell, QWidget *parent, const Device &device) {
    FormDialog *dialog = FormDialog::open(
        shell, parent,
        {titleFor(ActionKind::ReplaceBoard, device),
         Tr::tr("The device keeps its name, tenant and history. A technician's entry waits for a lead. No password is "
                "sent until the new certificate is approved, and no power action until the serial has been read back."),
         Tr::tr("Record"),
         {{"address", Tr::tr("BMC address"), Required, device.bmc.address},
          {"serial", Tr::tr("New serial"), Text, {}, Tr::tr("Empty if only the BMC was replaced")},
          {"fingerprint", Tr::tr("SHA-256 fingerprint"), Text, {}, Tr::tr("Compare it with the BMC's own")}}},
        [device](Workspace &workspace, const TextMap &values) -> Result<QString> {
            FLEET_TRY(submitNewBoard(workspace, device, {values["address"], values["serial"], values["fingerprint"]}));
            return Tr::tr("The new board has been submitted.");
        });
    QPushButton *read = button("readCertificate", Tr::tr("Read its certificate"), [&shell, dialog] {
        shell.live().run(
            dialog,
            [address = dialog->values().value("address"),
             settings = shell.snapshot().settings](Workspace &workspace, Stop stop) -> Result<Certificate> {
                FLEET_ASSIGN(const QString normal, normalBmcAddress(address));
                return workspace.services().bmcs.probe(normal, settings->bmc, stop);
            },
            [&shell, dialog](const Result<Certificate> &certificate) {
                if (certificate) {
                    dialog->setValue("fingerprint", certificate->fingerprint);
                } else {
                    shell.complain(certificate.error());
                }
            });
    });
    dynamic_cast<QBoxLayout &>(*dialog->layout()->itemAt(dialog->layout()->count() - 1)->layout())
        .insertWidget(0, read);
}

void askToScanOut(Shell &shell, QWidget *parent, const Device &device) {
    const Hold *permit = device.hold(HoldKind::Permit);
    if (permit == nullptr) {
        return;
    }
    FormDialog::open(shell, parent,
                     {Tr::tr("Scan out of %1").arg(device.label()),
                      Tr::tr("Close the machine and take your hands out first: it will be powered on and tested under "
                             "load. It returns to service only if it passes, and others' holds stay."),
                      Tr::tr("Scan out"),
                      {{"serial", Tr::tr("The node's label"), Required, {}, Tr::tr("Scan it, or type its serial")}}},
                     [device, request = scanOutOf(*permit),
                      snapshot = shell.snapshot()](Workspace &workspace, const TextMap &values) -> Result<QString> {
                         const Scanned scanned =
                             identifyScan(snapshot.fleet, values["serial"], snapshot.settings->floor.labelPrefixes);
                         if (scanned.device == nullptr || scanned.device->id != device.id) {
                             return Error{ErrorKind::Usage,
                                          Tr::tr("\"%1\" was scanned, which is not this node.").arg(scanned.text),
                                          {}};
                         }
                         return record(workspace, request, device);
                     });
}

void showPhoto(Shell &shell, QWidget *parent, const QString &actionId) {
    shell.live().run(
        parent,
        [actionId](Workspace &workspace, Stop) -> Result<QImage> {
            FLEET_ASSIGN(const QByteArray jpeg, photoOf(workspace.services().store, actionId));
            return QImage::fromData(jpeg, "JPEG");
        },
        [&shell, parent, actionId](const Result<QImage> &picture) {
            if (!picture) {
                shell.complain(picture.error());
                return;
            }
            const Action &note = shell.fleet().actions().value(actionId);
            auto *dialog = new QDialog(parent->window());
            prepareDialog(*dialog, "photo", note.facts.value(fact::kPhoto));
            QLabel *frame = label({});
            frame->setObjectName("picture");
            frame->setPixmap(QPixmap::fromImage(picture->scaled(picture->size().boundedTo({scaled(900), scaled(520)}),
                                                                Qt::KeepAspectRatio, Qt::SmoothTransformation)));
            dialog->setLayout(padded(
                column({frame, paragraph(note.reason),
                        row({Item::spacer(), button("cancel", Tr::tr("Close"), [dialog] { dialog->reject(); })})}),
                20, 16));
            dialog->show();
        });
}

void saveRma(Shell &shell, QWidget *parent, const QString &serial) {
    saveAs(shell, parent, Tr::tr("RMA bundle"), "rma-" + serial, {"Zip (*.zip)"},
           [serial, fleet = shell.fleet()](Workspace &workspace, const QString &path) {
               return saveRmaBundle(workspace, fleet, serial, path);
           });
}

} // namespace fleet::ui
