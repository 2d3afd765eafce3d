#include "app/fleetctl/Documents.h"
#include "models/audit/Past.h"
#include "models/base/TimeText.h"
#include "models/reports/Reports.h"

#include <QFileInfo>

namespace fleet::cli {

namespace {

Status reportOnTrace(Context &context) {
    const Arguments &given = context.arguments;
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.unsyncedWorkspace());
    FLEET_ASSIGN(const QByteArray file, workspace->readBytes(given.value("--trace"), ServiceRecord::kMaxTraceBytes));
    std::optional<Duration> length;
    if (given.has("--last")) {
        FLEET_ASSIGN(length, parseDuration(given.value("--last")));
    }
    FLEET_ASSIGN(const ServiceRecord record, ServiceRecord::ofTrace(file, given.value("--fleet-size").toInt(), length));
    return printDocument(context, traceReportOf(record, QFileInfo(given.value("--trace")).fileName()));
}

Status report(Context &context) {
    const Arguments &given = context.arguments;
    if (given.has("--trace")) {
        return reportOnTrace(context);
    }
    FLEET_ASSIGN(const ReportKind kind, choice<ReportKind>(given.has("KIND") ? given.value("KIND") : "availability"));
    FLEET_ASSIGN(const Opened opened, Opened::of(context));
    FLEET_ASSIGN(const Site site, given.has("--site") ? opened.site(context) : Result<Site>());
    FLEET_ASSIGN(const Instant to, given.has("--to") ? parseMoment(given.value("--to")) : opened.snapshot.now);
    const Duration usual = kind == ReportKind::Shift ? opened.snapshot.settings->floor.shiftLength : Duration(24h * 30);
    FLEET_ASSIGN(const Duration length, given.has("--last") ? parseDuration(given.value("--last")) : usual);
    return printDocument(context, reportOf(kind, opened.snapshot, {to - length, to}, site.id));
}

} // namespace

QList<Command> reportCommands() {
    return {{"report",
             Tr::tr("Availability, repair times, reliability and delivery"),
             {{"KIND", namesOf<ReportKind>().join(", ")},
              {"--last", Tr::tr("The length of the period; 30d, or for a shift its own, unless given")},
              {"--to", Tr::tr("The end of the period; now, unless given")},
              {"--site", Tr::tr("Site")},
              {"--trace", Tr::tr("Report on this JSON trace of faults, not on the store")},
              {"--fleet-size", Tr::tr("Servers in the fleet")},
              {"--definitions", Tr::tr("Say what each figure means"), Form::Flag},
              outputOption()},
             report}};
}

} // namespace fleet::cli
