#include "ui/settings/DoctorButton.h"

#include "models/operations/Doctor.h"
#include "models/operations/SupportBundle.h"
#include "ui/shell/Shell.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"

namespace fleet::ui {
namespace {

constexpr int kWrittenOut = 4;

void showReport(Shell &shell, QWidget *parent, const Document &report) {
    QPushButton *bundle = button("supportBundle", Tr::tr("Support bundle…"), {});
    QObject::connect(bundle, &QPushButton::clicked, bundle, [&shell, bundle, report] {
        saveAs(shell, bundle, Tr::tr("Support bundle…"), "fleet-support", {"Zip (*.zip)"},
               [fleet = shell.fleet(), report](Workspace &workspace, const QString &path) {
                   return writeSupportBundle(workspace, fleet, report, path);
               });
    });
    // A table cuts a long finding short, so the worst are also written out above it.
    Document shown = report;
    for (const Row &check : report.sections.first().rows.mid(0, kWrittenOut)) {
        if (const Tone tone = check.values[0].tone; tone == Tone::Warning || tone == Tone::Critical) {
            shown.facts.append(
                {QString("finding_%1").arg(shown.facts.size()), check.values[1].text, check.values[2].toned(tone)});
        }
    }
    showDocument(shell, parent, shown, {bundle});
}

} // namespace

QPushButton *doctorButton(Shell &shell) {
    const QString label = Tr::tr("Check the site");
    QPushButton *made = button("doctor", label, {});
    QObject::connect(made, &QPushButton::clicked, made, [&shell, made, label] {
        made->setEnabled(false);
        made->setText(Tr::tr("Checking…"));
        shell.live().run(
            made,
            [fleet = shell.fleet()](Workspace &workspace, Stop stop) {
                return doctorsReport(checkSite(workspace, fleet, stop), workspace.services().clock.now());
            },
            [&shell, made, label](const Document &report) {
                made->setEnabled(true);
                made->setText(label);
                showReport(shell, made, report);
            });
    });
    return made;
}

} // namespace fleet::ui
