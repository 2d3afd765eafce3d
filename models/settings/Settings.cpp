#include "models/settings/Settings.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/fleet/Facilities.h"
#include "models/settings/SettingChecks.h"
#include <cmath>

#include <QSet>
#include <QUrl>

#include <algorithm>

namespace fleet {
namespace {

Result<> checkProfile(const Profile &profile) {
    for (const TextMap &pairs : {profile.bios, profile.firmware}) {
        for (auto pair = pairs.begin(); pair != pairs.end(); ++pair) {
            if (pair.key().isEmpty() || pair.value().isEmpty()) {
                return Error{ErrorKind::Input,
                             Tr::tr("In the profile \"%1\", \"%2\" has no value.").arg(profile.name, pair.key()),
                             Tr::tr("Give it one, or remove it.")};
            }
        }
    }
    return {};
}

Result<> checkSsh(const SshSettings &ssh) {
    FLEET_TRY(checkOptionalReference("ssh.password", ssh.password));
    FLEET_TRY(checkOptionalReference("ssh.passphrase", ssh.passphrase));
    FLEET_TRY(checkRange("ssh.port", ssh.port, 1, 65535));
    FLEET_TRY(checkRange("ssh.timeout", ssh.timeout, 100ms, 10min));
    FLEET_TRY(checkRange("ssh.hosts_at_once", ssh.hostsAtOnce, 1, 1024));
    if (!ssh.workFolder.startsWith(u'/') || ssh.workFolder.split(u'/', Qt::SkipEmptyParts).size() < 2) {
        return Error{ErrorKind::Input, Tr::tr("ssh.work_dir is \"%1\".").arg(ssh.workFolder),
                     Tr::tr("Give the full path of a folder for our use alone, such as /var/tmp/fleet-console.")};
    }
    return {};
}

Result<> checkScheduler(const SchedulerSetting &scheduler) {
    const QUrl url(scheduler.url, QUrl::StrictMode);
    if (url.host().isEmpty() || !url.userInfo().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http")) {
        return Error{ErrorKind::Input, Tr::tr("The scheduler \"%1\" has no usable url.").arg(scheduler.name),
                     Tr::tr("Write https://HOST:PORT, without a user or a password.")};
    }
    FLEET_TRY(checkOptionalReference("schedulers.token", scheduler.token));
    FLEET_TRY(checkRange("schedulers.timeout", scheduler.timeout, 100ms, 10min));
    FLEET_TRY(checkRange("schedulers.grace", scheduler.grace, 0s, 24h * 7));
    return checkRange("schedulers.drain_timeout", scheduler.drainTimeout, scheduler.grace + 1s, 24h * 30);
}

Result<> checkBurnIn(const BurnInSettings &burnIn) {
    FLEET_TRY(checkRange("burn_in.attempts", burnIn.attempts, 1, 10));
    FLEET_TRY(checkRange("burn_in.poll_interval", burnIn.pollInterval, 10ms, 10min));
    FLEET_TRY(checkRange("burn_in.patience", burnIn.patience, 100ms, 24h));
    return checkRange("burn_in.gather", burnIn.gather, 0s, 24h);
}

Result<> checkListener(const char *key, const QString &text) {
    const QUrl url("//" + text, QUrl::StrictMode);
    if (!text.isEmpty() && (url.host().isEmpty() || url.port() < 1 || !url.path().isEmpty())) {
        return Error{ErrorKind::Input, Tr::tr("%1 is \"%2\".").arg(key, text),
                     Tr::tr("Write the ADDRESS:PORT to listen on, such as 0.0.0.0:5514.")};
    }
    return {};
}

Result<> checkTelemetry(const TelemetrySettings &telemetry) {
    for (const auto &[key, url] : {std::pair("telemetry.gpu_exporter", telemetry.gpuExporter),
                                   std::pair("telemetry.node_exporter", telemetry.nodeExporter)}) {
        FLEET_TRY(url.isEmpty() ? Result<>() : checkUrl(key, url));
    }
    if (telemetry.metrics == MetricsRoute::Prometheus) {
        FLEET_TRY(checkUrl("telemetry.prometheus.url", telemetry.prometheus.url));
    }
    FLEET_TRY(checkOptionalReference("telemetry.prometheus.token", telemetry.prometheus.token));
    FLEET_TRY(checkOptionalReference("telemetry.alerts_token", telemetry.alertsToken));
    FLEET_TRY(checkListener("telemetry.syslog", telemetry.syslog));
    FLEET_TRY(checkListener("telemetry.alerts", telemetry.alerts));
    FLEET_TRY(checkRange("telemetry.interval", telemetry.interval, 100ms, 1h));
    FLEET_TRY(checkRange("telemetry.timeout", telemetry.timeout, 100ms, 10min));
    FLEET_TRY(checkRange("telemetry.bmc_interval", telemetry.bmcInterval, 100ms, 1h));
    FLEET_TRY(checkRange("telemetry.frozen_after", telemetry.frozenAfter, 100ms, 24h));
    FLEET_TRY(checkRange("telemetry.retention", telemetry.retention, 1min, 24h * 90));
    return checkRange("telemetry.max_history_mib", telemetry.maxHistoryMib, 1, 1 << 24);
}

Result<> checkRemediation(const RemediationSettings &remediation) {
    FLEET_TRY(checkRange("remediation.attempts", remediation.attempts, 1, 10));
    FLEET_TRY(checkRange("remediation.shared_window", remediation.sharedWindow, 1s, 24h));
    FLEET_TRY(checkRange("remediation.shared_percent", remediation.sharedPercent, 1, 100));
    FLEET_TRY(checkRange("remediation.shared_nodes", remediation.sharedNodes, 2, 1'000'000));
    FLEET_TRY(checkRange("remediation.sla", remediation.sla, 1min, 24h * 365));
    return checkRange("remediation.retire_after", remediation.retireAfter, 1, 100);
}

Result<> checkCredential(const CredentialSetting &credential) {
    if (credential.user.isEmpty()) {
        return Error{ErrorKind::Input, Tr::tr("The credential \"%1\" has no user.").arg(credential.name),
                     Tr::tr("Give the name of the BMC's account.")};
    }
    if (credential.password.isEmpty()) {
        return Error{ErrorKind::Input, Tr::tr("The credential \"%1\" has no password.").arg(credential.name),
                     Tr::tr("Give one, or a reference: env:NAME or file:PATH.")};
    }
    // The value is not echoed: if it is no reference, it is probably the password itself.
    if (!isReference(credential.password)) {
        return Error{
            ErrorKind::Input,
            Tr::tr("The password of the credential \"%1\" is not a reference to a secret.").arg(credential.name),
            Tr::tr("Write env:NAME, file:PATH or store:NAME, and keep the password itself out of site.yaml.")};
    }
    return {};
}

} // namespace

std::span<const EnumEntry<EnrolMode>> entriesOf(EnrolMode /*tag*/) {
    static constexpr EnumEntry<EnrolMode> kEntries[] = {
        {EnrolMode::Manual, "manual", QT_TRANSLATE_NOOP("Fleet", "When a person asks")},
        {EnrolMode::Automatic, "automatic", QT_TRANSLATE_NOOP("Fleet", "As soon as a planned BMC answers")},
    };
    return kEntries;
}

std::span<const EnumEntry<MetricsRoute>> entriesOf(MetricsRoute /*tag*/) {
    static constexpr EnumEntry<MetricsRoute> kEntries[] = {
        {MetricsRoute::Off, "off", QT_TRANSLATE_NOOP("Fleet", "Off")},
        {MetricsRoute::Direct, "direct", QT_TRANSLATE_NOOP("Fleet", "Scrape the exporters")},
        {MetricsRoute::Prometheus, "prometheus", QT_TRANSLATE_NOOP("Fleet", "Query Prometheus or Mimir")},
    };
    return kEntries;
}

std::span<const EnumEntry<TrustMode>> entriesOf(TrustMode /*tag*/) {
    static constexpr EnumEntry<TrustMode> kEntries[] = {
        {TrustMode::Confirm, "confirm", QT_TRANSLATE_NOOP("Fleet", "Show it and wait for a person")},
        {TrustMode::FirstContact, "first-contact", QT_TRANSLATE_NOOP("Fleet", "Pin it at first contact")},
        {TrustMode::CaOnly, "ca", QT_TRANSLATE_NOOP("Fleet", "Refuse it")},
    };
    return kEntries;
}

std::span<const EnumEntry<Role>> entriesOf(Role /*tag*/) {
    static constexpr EnumEntry<Role> kEntries[] = {
        {Role::Viewer, "viewer"},     {Role::Auditor, "auditor"}, {Role::Technician, "technician"},
        {Role::Operator, "operator"}, {Role::Lead, "lead"},       {Role::Admin, "admin"},
    };
    return kEntries;
}

SitePolicy Settings::policyAt(const QString &siteName) const {
    for (auto site = sites.begin(); site != sites.end(); ++site) {
        if (equalsIgnoringCase(site.key(), siteName)) {
            return {site->enrol.value_or(enrol), site->isReadOnly.value_or(isReadOnly),
                    site->ntpServers.isEmpty() ? ntpServers : site->ntpServers};
        }
    }
    return {enrol, isReadOnly, ntpServers};
}

SiteOverrides &Settings::overridesAt(const QString &siteName) {
    for (auto site = sites.begin(); site != sites.end(); ++site) {
        if (equalsIgnoringCase(site.key(), siteName)) {
            return *site;
        }
    }
    return sites[siteName];
}

std::span<const EnumEntry<Cadence>> entriesOf(Cadence /*tag*/) {
    static constexpr EnumEntry<Cadence> kEntries[] = {
        {Cadence::Daily, "day", QT_TRANSLATE_NOOP("Fleet", "Daily")},
        {Cadence::Weekly, "week", QT_TRANSLATE_NOOP("Fleet", "Weekly")},
        {Cadence::Monthly, "month", QT_TRANSLATE_NOOP("Fleet", "Monthly")}};
    return kEntries;
}

Role Settings::roleOf(const QString &actor) const {
    if (actor.startsWith(u"rule:")) { // No OS user's name holds a colon.
        return Role::Operator;
    }
    return roles.isEmpty() ? Role::Admin : roles.value(actor, Role::Viewer);
}

const Profile *Settings::profileFor(const Device &device, const DeviceType &type) const {
    const auto fits = [&](const Profile &profile) {
        if (!device.profile.isEmpty()) {
            return equalsIgnoringCase(profile.name, device.profile);
        }
        return std::ranges::any_of(profile.models,
                                   [&](const QString &model) { return matchesWildcard(type.model, model); });
    };
    for (const auto *list : {&profiles, &builtInProfiles}) {
        if (const auto found = std::ranges::find_if(*list, fits); found != list->end()) {
            return &*found;
        }
    }
    return nullptr;
}

const CredentialSetting *Settings::credentialFor(const QString &siteName, const DeviceType &type) const {
    const CredentialSetting *best = nullptr;
    int bestScore = -1;
    for (const CredentialSetting &credential : credentials) {
        int score = 0;
        bool fits = true;
        for (const auto &[pattern, value] :
             {std::pair(credential.model, type.model), std::pair(credential.manufacturer, type.manufacturer),
              std::pair(credential.site, siteName)}) {
            fits = fits && (pattern.isEmpty() || matchesWildcard(value, pattern));
            score = (score * 2) + (pattern.isEmpty() ? 0 : 1);
        }
        if (fits && score > bestScore) {
            best = &credential;
            bestScore = score;
        }
    }
    return best;
}

const SchedulerSetting *Settings::schedulerFor(const QString &siteName, const Device &device) const {
    const auto found = std::ranges::find_if(schedulers, [&](const SchedulerSetting &scheduler) {
        return (scheduler.site.isEmpty() || matchesWildcard(siteName, scheduler.site)) &&
               (scheduler.cluster.isEmpty() || matchesWildcard(device.cluster, scheduler.cluster));
    });
    return found == schedulers.end() || !device.isServer() || device.name.isEmpty() ? nullptr : &*found;
}

QString Settings::hostAddressOf(const Device &device) const {
    if (!device.hostAddress.isEmpty() || device.name.isEmpty()) {
        return device.hostAddress;
    }
    return joinFilled({device.name, ssh.domain}, ".");
}

RackSetting Settings::rackSettingFor(const QString &siteName, const QString &rackName) const {
    RackSetting found;
    for (const RackSetting &entry : racks) {
        const auto fits = [&rackName](const QString &pattern) { return matchesWildcard(rackName, pattern); };
        if ((entry.site.isEmpty() || matchesWildcard(siteName, entry.site)) && std::ranges::any_of(entry.racks, fits)) {
            found.powerKw = found.powerKw ? found.powerKw : entry.powerKw;
            found.coolingLoop = found.coolingLoop.isEmpty() ? entry.coolingLoop : found.coolingLoop;
        }
    }
    return found;
}

Result<> Settings::validate() const {
    constexpr int kMany = 1'000'000;
    FLEET_TRY(checkRange("bmc.requests_per_bmc", bmc.requestsPerBmc, 1, 6));
    FLEET_TRY(checkRange("bmc.devices_at_once", bmc.devicesAtOnce, 1, 4096));
    FLEET_TRY(checkRange("bmc.request_timeout", bmc.requestTimeout, 100ms, 10min));
    FLEET_TRY(checkRange("bmc.retry_delay", bmc.retryDelay, 10ms, 5min));
    FLEET_TRY(checkRange("bmc.poll_interval", bmc.pollInterval, 10ms, 5min));
    FLEET_TRY(checkRange("bmc.boot_timeout", bmc.bootTimeout, 100ms, 1h));
    FLEET_TRY(checkRange("health_stale_after", healthStaleAfter, 1s, 24h * 30));
    FLEET_TRY(checkRange("budgets.rack", budgets.rack, 0, kMany));
    FLEET_TRY(checkRange("budgets.nvlink_domain", budgets.nvlinkDomain, 0, kMany));
    FLEET_TRY(checkRange("budgets.cluster", budgets.cluster, 0, kMany));
    FLEET_TRY(checkRange("breaker.limit", breaker.limit, 1, kMany));
    FLEET_TRY(checkRange("breaker.window", breaker.window, 1s, 24h * 30));
    FLEET_TRY(checkRange("breaker.max_out_percent", breaker.maxOutPercent, 0, 100));
    FLEET_TRY(checkRange("breaker.min_out", breaker.minOut, 0, kMany));
    FLEET_TRY(checkTelemetry(telemetry));
    FLEET_TRY(checkRemediation(remediation));
    FLEET_TRY(checkRange("floor.permit_length", floor.permitLength, 1s, 24h * 30));
    FLEET_TRY(checkRange("floor.shift_length", floor.shiftLength, 1h, 24h));
    FLEET_TRY(checkRange("floor.repeat_window", floor.repeatWindow, 1s, 24h * 365));
    FLEET_TRY(checkRange("floor.erase_timeout", floor.eraseTimeout, 1s, 24h * 30));
    FLEET_TRY(checkRange("reports.sla_percent",
                         static_cast<int>(std::floor(std::clamp(reports.slaPercent, -1.0, 100.0))), 0, 99));
    FLEET_TRY(checkRange("reports.slo_percent",
                         static_cast<int>(std::floor(std::clamp(reports.sloPercent, -1.0, 100.0))), 0, 99));
    FLEET_TRY(checkRange("reports.lost_work", reports.lostWork, 0s, 24h * 7));
    FLEET_TRY(checkNames("checklist", checklist));
    FLEET_TRY(checkSsh(ssh));
    FLEET_TRY(checkStandUp(*this));
    FLEET_TRY(checkBurnIn(burnIn));
    FLEET_TRY(checkNames("schedulers", schedulers));
    for (const SchedulerSetting &scheduler : schedulers) {
        FLEET_TRY(checkScheduler(scheduler));
    }
    FLEET_TRY(checkNames("credentials", credentials));
    FLEET_TRY(checkNames("profiles", profiles));
    for (const Profile &profile : profiles) {
        FLEET_TRY(checkProfile(profile));
    }
    for (const CredentialSetting &credential : credentials) {
        FLEET_TRY(checkCredential(credential));
    }
    return {};
}

} // namespace fleet
