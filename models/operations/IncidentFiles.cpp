#include "models/operations/IncidentFiles.h"

#include "models/operations/IncidentWork.h"

namespace fleet {

QStringList evidenceIdsOf(const Incident &incident) {
    QStringList ids;
    for (const IncidentNote &note : incident.notes) {
        if (!note.evidenceId.isEmpty()) {
            ids.append(note.evidenceId);
        }
    }
    return ids;
}

Result<IncidentEvidence> readEvidence(Workspace &workspace, const QString &evidenceId) {
    FLEET_ASSIGN(const QByteArray stored, workspace.services().store.record(IncidentEvidence::kRecordKind, evidenceId));
    if (stored.isEmpty()) {
        return Error{ErrorKind::Storage, Tr::tr("The store does not hold this evidence."),
                     Tr::tr("Check the store with \"fleetctl journal verify\".")};
    }
    return json::decodeBytes<IncidentEvidence>(stored);
}

Result<> attachFile(Workspace &workspace, const QString &incidentId, const QString &path, const QString &note) {
    // The limit is on the text, which takes up to four times the room in another encoding.
    FLEET_ASSIGN(const QByteArray bytes, workspace.readBytes(path, IncidentEvidence::kMaxBytes * 4));
    const QString name = path.section(u'/', -1);
    const QString text = decodeText(bytes).replace("\r\n", "\n").replace(u'\r', u'\n');
    if (text.trimmed().isEmpty()) {
        return Error{ErrorKind::Input, Tr::tr("%1 is empty.").arg(name), Tr::tr("Check that it is the right file.")};
    }
    return handleIncident(workspace, incidentId,
                          {.kind = ActionKind::Note,
                           .text = note.trimmed().isEmpty() ? Tr::tr("Attached %1.").arg(name) : note,
                           .value = name,
                           .attachment = text.toUtf8()});
}

} // namespace fleet
