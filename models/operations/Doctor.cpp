#include "models/operations/Doctor.h"

#include "models/base/JsonCodec.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/burnin/Plan.h"
#include "models/health/Rules.h"
#include "models/operations/StandUp.h"
#include "models/operations/TelemetryChecks.h"
#include "models/ports/HubLink.h"
#include "models/ports/Scheduler.h"

#include <QStorageInfo>
#include <QtConcurrentMap>

namespace fleet {
namespace {

using enum CheckOutcome;

constexpr qint64 kLeastFreeBytes = qint64{1} << 30;
constexpr int kPeersAtOnce = 16;

// NOLINTNEXTLINE(misc-no-recursion): as deep as the settings are.
void findReferences(const QJsonValue &value, const QString &place, TextMap &found) {
    static const QRegularExpression kSecretKey("(password|passphrase|token|secret)$");
    if (!value.toString().isEmpty() && kSecretKey.match(place).hasMatch()) {
        found.insert(place, value.toString());
    }
    for (const QJsonValue item : value.toArray()) {
        findReferences(item, place + u'.' + item[u"name"].toString(), found);
    }
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        findReferences(*member, joinFilled({place, member.key()}, "."), found);
    }
}

SiteCheck checkStore(Workspace &workspace) {
    const auto isHome = workspace.hub() != nullptr ? Result<bool>(true) : workspace.isAtHome();
    const QString subject = Tr::tr("Store");
    if (!isHome) {
        return SiteCheck::of(subject, isHome.error());
    }
    if (!*isHome) {
        return SiteCheck::of(subject, storeHasMoved());
    }
    const qint64 room = QStorageInfo(workspace.folder()).bytesAvailable();
    const QString text = Tr::tr("Its disk has %1 free.").arg(QLocale().formattedDataSize(room, 1));
    return room >= kLeastFreeBytes
               ? SiteCheck{subject, Good, text}
               : SiteCheck{subject, Warning, text, Tr::tr("Make room: on a full disk the engine stops.")};
}

SiteCheck checkHub(HubLink &hub, Stop stop) {
    const auto reply = hub.call("GET", "/v1/me", {}, stop);
    const LinkStatus status = hub.status();
    if (!reply) {
        return SiteCheck::of(Tr::tr("Hub"), reply.error());
    }
    if (const Duration gap = std::chrono::abs(status.clockOffset); gap > Push::kClockTolerance) {
        return {Tr::tr("Hub"), Warning, Tr::tr("Its clock is %1 off ours.").arg(roughDurationText(gap)),
                Tr::tr("Set up NTP on both.")};
    }
    return {Tr::tr("Hub"), Good, Tr::tr("%1 answers.").arg(status.url)};
}

/// Those that exist, and those that a setting or a rule names.
Result<QString> readPlans(SettingsSource &source, const Settings &settings, const Result<RulesPointer> &rules) {
    QStringList names = source.planNames() << settings.burnIn.plan;
    for (const FirmwareImage &image : settings.firmware) {
        names.append(image.plan);
    }
    for (const Rule &rule : rules ? (*rules)->rules : QList<Rule>()) {
        names.append(rule.terms.plan);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        FLEET_TRY(source.plan(name));
    }
    return names.join(", ") + u'.';
}

QList<SiteCheck> checkBrakes(const FleetState &fleet) {
    QList<SiteCheck> checks;
    if (fleet.automation.isPaused()) {
        checks.append({Tr::tr("Automation"), Warning,
                       Tr::tr("%1 has paused automation (%2).").arg(fleet.automation.pausedBy, fleet.automation.reason),
                       Tr::tr("It goes on when a lead resumes automation.")});
    }
    for (const auto &site : fleet.sites) {
        if (site->isBreakerTripped()) {
            checks.append({Tr::tr("Automation"), Warning,
                           Tr::tr("The circuit breaker of %1 has tripped.").arg(site->name),
                           Tr::tr("A lead must review what has happened, and reset it.")});
        }
    }
    return checks;
}

Result<QString> greetBmc(const Services &services, const Settings &settings, const Device &device, Stop stop) {
    FLEET_ASSIGN(const Certificate certificate, services.bmcs.probe(device.bmc.address, settings.bmc, stop));
    if (!device.bmc.pin.isEmpty() && device.bmc.pin != certificate.fingerprint) {
        return Error{ErrorKind::CertificateChanged, Tr::tr("Its certificate is not the pinned one."),
                     Tr::tr("Find out why before you trust the new one.")};
    }
    return Tr::tr("%1 answers.").arg(device.bmc.address);
}

Result<QString> greetHost(const Services &services, const Settings &settings, const Device &device, Stop stop) {
    const QString address = settings.hostAddressOf(device);
    FLEET_ASSIGN(const SshReply reply,
                 services.hosts.ssh().run(
                     address, settings.ssh,
                     {.line = settings.ssh.usesSudo ? "sudo -n true" : "true", .timeout = settings.ssh.timeout}, stop));
    if (reply.exitStatus != 0) {
        return Error{ErrorKind::Rejected, QString::fromUtf8(reply.err.left(300)).simplified(),
                     Tr::tr("Check that it works there for the SSH user, as root or with sudo.")};
    }
    return Tr::tr("%1 answers.").arg(address);
}

SiteCheck checkExporters(const Services &services, const Settings &settings, const FleetState &fleet, Stop stop) {
    const auto found = checkMetrics(services, settings, fleet, stop);
    SiteCheck check =
        SiteCheck::of(Tr::tr("Metrics"), found ? Result<QString>(found->text().simplified()) : found.error());
    check.outcome = found && !found->isGood() ? Warning : check.outcome;
    return check;
}

using Visit = std::function<SiteCheck()>;

/// One server in service at each site stands for the rest. A tenant's is never signed in to.
QList<Visit> visitsToServers(const Services &services, const Settings &settings, const FleetState &fleet, Stop stop) {
    QMap<QString, const Device *> bmcs;
    QMap<QString, const Device *> hosts;
    for (const auto &device : fleet.devices()) {
        if (!device->isSchedulable() || !device->isServer() || fleet.satelliteSites.contains(device->siteId)) {
            continue;
        }
        if (!device->bmc.address.isEmpty() && !bmcs.contains(device->siteId)) {
            bmcs.insert(device->siteId, device.get());
        }
        if (settings.ssh.isSetUp() && device->custody == Custody::Provider && !hosts.contains(device->siteId) &&
            !settings.policyAt(fleet.siteOf(*device).name).isReadOnly) {
            hosts.insert(device->siteId, device.get());
        }
    }
    QList<Visit> visits;
    for (const Device *device : std::as_const(bmcs)) {
        visits.append([&, device] {
            return SiteCheck::of(Tr::tr("%1: %2").arg("BMC", device->label()),
                                 greetBmc(services, settings, *device, stop));
        });
    }
    for (const Device *device : std::as_const(hosts)) {
        visits.append([&, device] {
            return SiteCheck::of(Tr::tr("%1: %2").arg("SSH", device->label()),
                                 greetHost(services, settings, *device, stop));
        });
    }
    return visits;
}

QList<Visit> visitsToPeers(Workspace &workspace, const Settings &settings, const FleetState &fleet, Stop stop) {
    const Services &services = workspace.services();
    QList<Visit> visits;
    for (const SchedulerSetting &scheduler : settings.schedulers) {
        visits.append([&] {
            return SiteCheck::of(Tr::tr("%1: %2").arg(labelOf(scheduler.kind), scheduler.name),
                                 services.hosts.scheduler(scheduler, settings.ssh)->describe(stop));
        });
    }
    for (const SystemSetting &system : settings.systems) {
        visits.append([&] {
            return SiteCheck::of(Tr::tr("%1: %2").arg(labelOf(system.kind), system.name),
                                 testSystem(services, fleet, settings, system, stop));
        });
    }
    if (workspace.hub() != nullptr) {
        visits.append([] {
            return SiteCheck{Tr::tr("Secrets, BMCs, SSH and metrics"), Skipped,
                             Tr::tr("The hub's passwords and keys stay on the hub."),
                             Tr::tr("Use fleetctl on the hub's own machine.")};
        });
        return visits;
    }
    const TextMap references = secretReferencesOf(settings);
    for (auto reference = references.begin(); reference != references.end(); ++reference) {
        visits.append([&services, place = reference.key(), target = *reference] {
            return SiteCheck::ofReading(place, services.secrets.resolve(target));
        });
    }
    if (settings.telemetry.metrics != MetricsRoute::Off) {
        visits.append([&] { return checkExporters(services, settings, fleet, stop); });
    }
    return visits + visitsToServers(services, settings, fleet, stop);
}

} // namespace

std::span<const EnumEntry<CheckOutcome>> entriesOf(CheckOutcome /*tag*/) {
    static constexpr EnumEntry<CheckOutcome> kEntries[] = {{Skipped, "skipped", QT_TRANSLATE_NOOP("Fleet", "Skipped")},
                                                           {Good, "ok", QT_TRANSLATE_NOOP("Fleet", "OK")},
                                                           {Warning, "warning", QT_TRANSLATE_NOOP("Fleet", "Warning")},
                                                           {Failed, "failed", QT_TRANSLATE_NOOP("Fleet", "Failed")}};
    return kEntries;
}

SiteCheck SiteCheck::of(const QString &subject, const Result<QString> &answer) {
    return answer ? SiteCheck{subject, Good, *answer}
                  : SiteCheck{subject, Failed, answer.error().cause, answer.error().remedy};
}

TextMap secretReferencesOf(const Settings &settings) {
    TextMap found;
    findReferences(QJsonDocument::fromJson(json::encode(settings)).object(), {}, found);
    return found;
}

QList<SiteCheck> checkSite(Workspace &workspace, const FleetState &fleet, Stop stop) {
    SettingsSource &source = workspace.services().settings;
    const auto settings = source.load();
    const auto rules = source.rules();
    QList<SiteCheck> checks{checkStore(workspace), SiteCheck::ofReading("site.yaml", settings),
                            SiteCheck::ofReading(Tr::tr("Rules"), rules)};
    checks += checkBrakes(fleet);
    if (HubLink *hub = workspace.hub()) {
        checks.append(checkHub(*hub, stop));
    }
    if (!settings) {
        return checks;
    }
    checks.append(SiteCheck::of(Tr::tr("Burn-in plans"), readPlans(source, **settings, rules)));
    QThreadPool pool; // A peer that is down takes its whole time-out.
    pool.setMaxThreadCount(kPeersAtOnce);
    return checks + QtConcurrent::blockingMapped(&pool, visitsToPeers(workspace, **settings, fleet, stop),
                                                 [](const Visit &visit) { return visit(); });
}

Document doctorsReport(QList<SiteCheck> checks, Instant now) {
    static constexpr std::array kTones{Tone::None, Tone::Done, Tone::Warning, Tone::Critical};
    std::ranges::stable_sort(checks, std::greater(), &SiteCheck::outcome);
    Section section{
        "checks",
        Tr::tr("Checks"),
        {{"result", Tr::tr("Result"), 110}, {"subject", Tr::tr("Subject"), 220}, {"finding", Tr::tr("Finding")}}};
    Document report{Tr::tr("Site check"), {{"at", Tr::tr("Taken"), Value::time(now)}}};
    for (const SiteCheck &check : std::as_const(checks)) {
        section.rows.append({{Value::named(check.outcome, kTones.at(static_cast<size_t>(check.outcome))), check.subject,
                              joinFilled({check.text, check.remedy}, " ")}});
    }
    for (const CheckOutcome outcome : {Failed, Warning, Good}) {
        const auto count = std::ranges::count(checks, outcome, &SiteCheck::outcome);
        report.figures.append(
            {nameOf(outcome), labelOf(outcome),
             Value::count(count).toned(count > 0 ? kTones.at(static_cast<size_t>(outcome)) : Tone::None)});
    }
    report.sections = {section};
    return report;
}

} // namespace fleet
