#include "models/floor/Rma.h"

#include "models/base/Digest.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/floor/PartLedger.h"
#include "models/floor/Swaps.h"
#include "models/inventory/Csv.h"
#include "models/operations/DeviceDetails.h"
#include "models/operations/IncidentFiles.h"
#include "models/operations/TestResults.h"
#include "models/ports/History.h"
#include "models/views/TenantList.h"

#include <QRegularExpression>

namespace fleet {

namespace {

using enum TableColumn::Style;
constexpr Duration kAround = 30min;

class Gatherer {
public:
    Gatherer(Workspace &workspace, const FleetState &fleet, QString serial, const QList<PartFault> &faults)
        : m_workspace(workspace), m_fleet(fleet), m_serial(std::move(serial)), m_faults(faults),
          m_redact(privateNames()) {}

    Result<> gather() {
        for (const PartFault &fault : m_faults) {
            for (const Symptom &symptom : fault.incident->symptoms) {
                if (symptom.rule.subject == RuleSubject::Hardware && !symptom.reading.isEmpty()) {
                    add("faults.txt", QString("%1 x%2 %3\n")
                                          .arg(isoTimeText(symptom.firstAt), number(symptom.count), symptom.reading));
                }
            }
            for (const QString &id : evidenceIdsOf(*fault.incident)) {
                FLEET_ASSIGN(const IncidentEvidence evidence, readEvidence(m_workspace, id));
                takeEvidence(evidence);
            }
            takeTelemetry(fault);
        }
        return {};
    }

    Result<> takeMachine(const Device &device) {
        FLEET_ASSIGN(const DeviceDetails details, DeviceDetails::load(m_workspace.services().store, device.id));
        for (const LogEntry &entry : details.readings.log) {
            add("bmc-log.txt",
                QStringList{entry.created, nameOf(entry.severity), entry.code, entry.message}.join(u' ') + u'\n');
        }
        for (const Action *action : m_fleet.actionsOn(device.id)) {
            if (action->kind == ActionKind::BurnIn && action->hasStarted() && !action->isOpen()) {
                add("diagnostics.txt",
                    QStringList{isoTimeText(action->endedAt), device.serial, nameOf(action->status), action->cause}
                            .join(u' ') +
                        u'\n');
            }
        }
        return {};
    }

    QMap<QString, QByteArray> files;

private:
    [[nodiscard]] QStringList privateNames() const {
        QStringList names;
        for (const TenantSummary &summary : tenantsOf(m_fleet)) {
            names.append(summary.tenant.name);
        }
        for (const PartFault &fault : m_faults) {
            const Device &device = m_fleet.devices().value(fault.incident->deviceId);
            names << fault.incident->tenant << device.cluster;
            const auto jobs =
                m_workspace.services().history.jobs(fault.symptom->firstAt - 24h, fault.symptom->lastAt + kAround);
            for (const JobSighting &job : jobs ? *jobs : QList<JobSighting>()) {
                names << job.name << job.user;
            }
        }
        return names;
    }

    void add(const QString &name, const QString &text) { files[name] += m_redact(text).toUtf8(); }

    /// Only the hardware's own lines are taken: the rest of a log is the tenant's, and may hold anything.
    void takeEvidence(const IncidentEvidence &evidence) {
        static const QRegularExpression kOfHardware("NVRM|Xid|nvidia|EDAC|mce:|AER|PCIe|pcieport|mlx5|nvme",
                                                    QRegularExpression::CaseInsensitiveOption);
        if (evidence.name == u"dmesg") {
            add("kernel-log.txt", evidence.text.split(u'\n').filter(kOfHardware).join(u'\n') + u'\n');
        } else if (evidence.name == u"nvidia-smi -q") {
            static const QRegularExpression kProcesses(R"(^( +)Processes.*\n(\1 .*\n)*)",
                                                       QRegularExpression::MultilineOption);
            add("nvidia-smi.txt", QString(evidence.text).remove(kProcesses));
        }
    }

    void takeTelemetry(const PartFault &fault) {
        TraceQuery query{
            {fault.incident->deviceId}, {}, fault.symptom->firstAt - kAround, fault.symptom->firstAt + kAround};
        for (const auto &entry : entriesOf(Metric{})) {
            query.metrics.append(entry.value);
        }
        QList<QStringList> rows;
        // A laptop that is offline may have none, which the page then says.
        std::ignore = m_workspace.services().history.traces(query, [&](Metric metric, const QList<Trace> &traces) {
            for (const Trace &trace : traces) {
                const WatchedPart &part = trace.part;
                if (equalsIgnoringCase(part.serial, m_serial) || part.id == fault.symptom->partId ||
                    (!part.pciAddress.isEmpty() && part.pciAddress == fault.symptom->pciAddress)) {
                    for (const TracePoint &point : trace.points) {
                        rows.append({isoTimeText(point.at), nameOf(metric), number(point.value)});
                    }
                }
            }
            return true;
        });
        if (!rows.isEmpty()) {
            files["telemetry.csv"] += writeCsv(files.contains("telemetry.csv") && !files["telemetry.csv"].isEmpty()
                                                   ? rows
                                                   : QList<QStringList>{{"time", "metric", "value"}} + rows);
        }
    }

    Workspace &m_workspace;
    const FleetState &m_fleet;
    QString m_serial;
    QList<PartFault> m_faults;
    Redactor m_redact;
};

Section contentsOf(const QMap<QString, QByteArray> &files) {
    static const std::pair<const char *, const char *> kWanted[] = {
        {"faults.txt", QT_TRANSLATE_NOOP("Fleet", "Raw fault lines")},
        {"kernel-log.txt", QT_TRANSLATE_NOOP("Fleet", "Kernel log, captured before the remedy")},
        {"nvidia-smi.txt", QT_TRANSLATE_NOOP("Fleet", "ECC and row-remap counts, captured before the remedy")},
        {"bmc-log.txt", QT_TRANSLATE_NOOP("Fleet", "BMC log")},
        {"diagnostics.txt", QT_TRANSLATE_NOOP("Fleet", "Results of load tests")},
        {"telemetry.csv", QT_TRANSLATE_NOOP("Fleet", "Telemetry, half an hour either side of each fault")}};
    Section section{
        "contents",
        Tr::tr("Contents"),
        {{"file", Tr::tr("File"), 110, Identifier}, {"holds", Tr::tr("Holds"), 260}, {"sha256", Tr::tr("SHA-256")}}};
    for (const auto &[name, title] : kWanted) {
        const QString sum = QString::fromLatin1(sha256Hex(files.value(name)));
        section.rows.append(
            {{QString(name), Tr::tr(title),
              files.contains(name)
                  ? Value(sum)
                  : Value(Badge{Tr::tr("MISSING: not captured, or not on this machine"), Tone::Warning}, {})}});
    }
    return section;
}

} // namespace

Redactor::Redactor(QStringList names) : m_names(std::move(names)) {
    m_names.removeIf([](const QString &name) { return name.size() < 2; });
    m_names.removeDuplicates();
    std::ranges::sort(m_names, std::greater(), &QString::size);
}

QString Redactor::operator()(QString text) const {
    static const QRegularExpression kProcess(R"(\b(name|comm)=[^,\n]*)");
    text.replace(kProcess, R"(\1=[removed])");
    for (const QString &name : m_names) {
        text.replace(
            QRegularExpression(R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(name) + R"((?![\p{L}\p{N}]))",
                               QRegularExpression::CaseInsensitiveOption),
            "[removed]");
    }
    return text;
}

QByteArray checksumsOf(const QMap<QString, QByteArray> &files) {
    QByteArray lines;
    for (auto file = files.begin(); file != files.end(); ++file) {
        lines += sha256Hex(*file) + "  " + file.key().toUtf8() + '\n';
    }
    return lines;
}

Result<RmaBundle> RmaBundle::gather(Workspace &workspace, const FleetState &fleet, const QString &serial) {
    const PartLedger parts(fleet);
    const QList<PartFault> faults = parts.faultsOf(serial);
    const QList<Stay> stays = parts.staysOf(serial);
    if (faults.isEmpty() && stays.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No fault or swap of the part %1 has been recorded.").arg(serial),
                     Tr::tr("Record the swap that took it out.")};
    }
    Gatherer gatherer(workspace, fleet, serial, faults);
    FLEET_TRY(gatherer.gather());
    Section places{"slots",
                   Tr::tr("Slots and swaps tried"),
                   {{"machine", Tr::tr("Machine"), 220},
                    {"slot", Tr::tr("Slot"), 110, Identifier},
                    {"from", Tr::tr("From"), 190},
                    {"to", Tr::tr("To"), 190}},
                   Tr::tr("It has not been taken out.")};
    Section failures{"faults",
                     Tr::tr("Faults"),
                     {{"at", Tr::tr("When"), 190},
                      {"slot", Tr::tr("Slot"), 110, Identifier},
                      {"fault", Tr::tr("Fault")},
                      {"count", Tr::tr("Count"), 70, Number}},
                     Tr::tr("No fault was recorded against it."),
                     parts.findingOnPart(serial)};
    QSet<QString> machines;
    for (const Stay &stay : stays) {
        const Device &device = fleet.devices().value(stay.deviceId);
        machines.insert(device.id);
        places.rows.append({{joinFilled({fleet.typeOf(device).model, device.serial}, ", "), stay.slot,
                             Value::time(stay.from), Value::time(stay.to)}});
        if (const QString finding = findingAtRemoval(fleet, stay); !finding.isEmpty()) {
            failures.rows.append({{Value::time(stay.to), stay.slot, finding, Value::count(1)}});
        }
    }
    for (const PartFault &fault : faults) {
        machines.insert(fault.incident->deviceId);
        failures.rows.append({{Value::time(fault.symptom->firstAt), fault.slot, fault.symptom->rule.title,
                               Value::count(fault.symptom->count)}});
    }
    TrackedPart part = parts.find(serial) != nullptr ? *parts.find(serial) : TrackedPart{serial};
    for (const QString &id : std::as_const(machines)) {
        FLEET_TRY(gatherer.takeMachine(fleet.devices().value(id)));
        FLEET_ASSIGN(const QList<Slot> fitted, slotsOf(workspace.services(), fleet, id));
        if (const auto slot = std::ranges::find(fitted, serial, &Slot::serial);
            slot != fitted.end() && part.model.isEmpty()) {
            part = {serial, slot->kind, slot->model, slot->partNumber, slot->firmware};
        }
    }
    return RmaBundle{{Tr::tr("Return for repair: %1").arg(part.serial),
                      {{"serial", Tr::tr("Serial"), part.serial},
                       {"kind", Tr::tr("Kind"), partKindLabel(part.kind)},
                       {"model", Tr::tr("Model"), part.model},
                       {"part_number", Tr::tr("Part number"), part.partNumber},
                       {"firmware", Tr::tr("Firmware"), part.firmware},
                       {"place", Tr::tr("Where"), Value::named(part.place)},
                       {"made_at", Tr::tr("Made"), Value::time(workspace.services().clock.now())}},
                      {},
                      {failures, places, contentsOf(gatherer.files)}},
                     gatherer.files};
}

QMap<QString, QByteArray> RmaBundle::archive(const QByteArray &pdf) const {
    QMap<QString, QByteArray> all = files;
    all.insert("summary.json", QJsonDocument(page.json()).toJson());
    all.insert("summary.pdf", pdf);
    all.insert("SHA256SUMS", checksumsOf(all));
    return all;
}

} // namespace fleet
