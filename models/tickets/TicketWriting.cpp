#include "models/tickets/TicketWriting.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"

namespace fleet {
namespace {

constexpr qsizetype kMaxNodes = 50;
constexpr qsizetype kMaxEvidence = 3;
constexpr qsizetype kEvidenceTail = 2000;

void addLine(QStringList &lines, const QString &label, const QString &value) {
    if (!value.isEmpty()) {
        lines.append(Tr::tr("%1: %2").arg(label, value));
    }
}

QStringList whereabouts(const FleetState &fleet, const Device &device) {
    QStringList lines;
    addLine(lines, Tr::tr("Node"), device.label());
    addLine(lines, Tr::tr("Site"), fleet.siteOf(device).name);
    addLine(lines, Tr::tr("Rack"), fleet.rackOf(device).name);
    addLine(lines, Tr::tr("Unit", "in a rack"),
            device.place.position ? number(*device.place.position) : device.place.bay);
    addLine(lines, Tr::tr("Model"), fleet.typeOf(device).model);
    addLine(lines, Tr::tr("Serial"), device.serial);
    addLine(lines, Tr::tr("Tenant"), device.tenant);
    return lines;
}

} // namespace

QString newsSince(const Incident &incident, Instant time) {
    QStringList lines;
    for (const IncidentNote &note : incident.notes) {
        if (note.at > time && !note.actor.startsWith(u"ticket:")) {
            lines.append(QString("%1 %2: %3").arg(isoTimeText(note.at), note.actor, note.text));
        }
    }
    return lines.join(u'\n');
}

Result<TicketText> ticketFor(const FleetState &fleet, Store &store, const Incident &incident) {
    const Device &device = fleet.devices().value(incident.deviceId);
    const QString site = fleet.sites.value(incident.siteId).name;
    QStringList lines = device.id.isEmpty() ? QStringList() : whereabouts(fleet, device);
    addLine(lines, Tr::tr("Shared"), incident.shared.join(", "));
    for (const QString &id : incident.isShared() ? fleet.devicesOf(incident).mid(0, kMaxNodes) : QStringList()) {
        const Device &member = fleet.devices().value(id);
        addLine(lines, member.label(), joinFilled({fleet.whereIs(member), member.serial}, ", "));
    }
    addLine(lines, Tr::tr("Part"), incident.lead().part);
    addLine(lines, Tr::tr("Incident"), incident.id);
    for (const Symptom &symptom : incident.symptoms) {
        addLine(lines, Tr::tr("Found"), joinFilled({symptom.part, symptom.text}, ": "));
        addLine(lines, Tr::tr("Reading"), symptom.reading);
    }
    addLine(lines, Tr::tr("Runbook"), incident.lead().rule.runbook);
    addLine(lines, Tr::tr("Next"), incident.next);
    lines += {QString(), Tr::tr("So far:"), newsSince(incident, {}).right(8000)};
    qsizetype attached = 0;
    for (const IncidentNote &note : incident.notes) {
        if (!note.evidenceId.isEmpty() && ++attached <= kMaxEvidence) {
            FLEET_ASSIGN(const QByteArray stored, store.record(IncidentEvidence::kRecordKind, note.evidenceId));
            const auto evidence = json::decodeBytes<IncidentEvidence>(stored);
            lines += {QString(), Tr::tr("The end of %1:").arg(evidence.name), evidence.text.right(kEvidenceTail)};
        }
    }
    const QString subject = device.id.isEmpty() ? incident.shared.value(0, site) : device.label();
    return TicketText{.summary = joinFilled({subject, incident.title}, ": "),
                      .description = lines.join(u'\n'),
                      .node = subject,
                      .part = incident.lead().part,
                      .site = site,
                      .severity = incident.severity(),
                      .isAcknowledged = !incident.handling.acknowledgedBy.isEmpty()};
}

TicketText ticketFor(const FleetState &fleet, const Device &device) {
    QStringList lines = whereabouts(fleet, device);
    for (const Finding &finding : device.findings) {
        addLine(lines, Tr::tr("Found"), joinFilled({finding.text, finding.remedy}, " "));
    }
    return {.summary = Tr::tr("%1 needs repair: %2").arg(device.label(), device.findings.value(0).text),
            .description = lines.join(u'\n'),
            .node = device.label(),
            .site = fleet.siteOf(device).name};
}

} // namespace fleet
