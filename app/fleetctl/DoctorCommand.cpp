#include "app/fleetctl/DoctorCommand.h"

#include "app/common/Process.h"
#include "app/fleetctl/Documents.h"
#include "app/fleetctl/Terminal.h"
#include "backends/yaml/HubFile.h"
#include "models/operations/Doctor.h"
#include "models/operations/SupportBundle.h"

namespace fleet::cli {
namespace {

Status examine(Context &context) {
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    QList<SiteCheck> checks = checkSite(*workspace, fleet, watchForInterrupt());
    if (QFile::exists(workspace->folder() + "/hub.yaml")) {
        checks.append(SiteCheck::ofReading("hub.yaml", readHubSettings(workspace->folder())));
    }
    const Document report = doctorsReport(checks, workspace->services().clock.now());
    if (const QString path = context.arguments.value("--bundle"); !path.isEmpty()) {
        FLEET_TRY(writeSupportBundle(*workspace, fleet, report, path));
        printErr(Tr::tr("Saved %1.").arg(printable(path)) + u'\n');
    }
    FLEET_TRY(printDocument(context, report));
    return std::ranges::count(checks, CheckOutcome::Failed, &SiteCheck::outcome) > 0 ? 1 : 0;
}

} // namespace

Command doctorCommand() {
    return {
        "doctor",
        Tr::tr("Check the store, the settings and their peers"),
        {{"--bundle", Tr::tr("Also write a support bundle, with no secret in it, to this .zip file")}, outputOption()},
        examine};
}

} // namespace fleet::cli
