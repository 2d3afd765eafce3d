#include "app/common/Process.h"
#include "app/fleetctl/Printing.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/fleet/Identifiers.h"
#include "models/operations/SingleBmc.h"
#include "models/workflows/PowerEvidence.h"

namespace fleet::cli {
namespace {

constexpr Duration kPowerPoll = 250ms;
/// How long a restart whose reply was lost is watched for a sign that it happened.
constexpr Duration kLostReplyPatience = 10s;

/// With no fingerprint given, a person at a terminal is shown the certificate and may pin it.
Result<BmcLogin> loginOf(Context &context) {
    BmcLogin login;
    FLEET_ASSIGN(login.address, normalBmcAddress(context.arguments.value("URL")));
    if (context.arguments.has("--fingerprint")) {
        FLEET_ASSIGN(login.pin, normalFingerprint(context.arguments.value("--fingerprint")));
    } else if (canAsk()) {
        FLEET_ASSIGN(const SettingsPointer settings, context.settings());
        FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
        FLEET_ASSIGN(const Certificate certificate, workspace->services().bmcs.probe(login.address, settings->bmc, {}));
        const QString question =
            Tr::tr("Nothing vouches for the certificate of %1 (%2):\n  SHA-256 %3\nType \"yes\" to trust it: ")
                .arg(login.address, printable(certificate.subject), certificate.fingerprint);
        if (!certificate.isVouchedByCa && !certificate.fingerprint.isEmpty() && ask(question) == u"yes") {
            login.pin = certificate.fingerprint;
        }
    }
    Credential &credential =
        login.credential = {qEnvironmentVariable("FLEET_BMC_USER"), Secret(qEnvironmentVariable("FLEET_BMC_PASSWORD"))};
    if (credential.user.isEmpty() && canAsk()) {
        credential.user = ask(Tr::tr("User: "));
    }
    if (!credential.user.isEmpty() && credential.password.isEmpty() && canAsk()) {
        FLEET_ASSIGN(credential.password, askSecret(Tr::tr("Password: ")));
    }
    if (credential.user.isEmpty() != credential.password.isEmpty()) { // Trying it would count against the account.
        return Error{ErrorKind::Usage, Tr::tr("Half a login was given."),
                     Tr::tr("Set both FLEET_BMC_USER and FLEET_BMC_PASSWORD.")};
    }
    return login;
}

Result<std::unique_ptr<BmcConnection>> connect(Context &context, const BmcLogin &login, bool isReadOnly) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    return openBmc(workspace->services().bmcs, settings->bmc, login, isReadOnly, watchForInterrupt());
}

QJsonValue powerJson(PowerState state) {
    return state == PowerState::Unknown ? QJsonValue() : QJsonValue(nameOf(state));
}

QJsonValue listJson(const QStringList &items) {
    return items.isEmpty() ? QJsonValue() : QJsonValue(QJsonArray::fromStringList(items));
}

Status inspect(Context &context) {
    FLEET_ASSIGN(const BmcLogin login, loginOf(context));
    FLEET_ASSIGN(const auto bmc, connect(context, login, true));
    const std::stop_token stop = watchForInterrupt();
    FLEET_ASSIGN(const BmcIdentity identity, bmc->reader().readIdentity(stop));
    FLEET_ASSIGN(const Hardware hardware, bmc->reader().readParts(stop));
    FLEET_ASSIGN(const Readings readings, bmc->reader().readSensors(stop));
    QJsonObject json{{"host_system", jsonOf(identity.hostSystem)},
                     {"vendor", jsonOf(identity.vendor)},
                     {"model", jsonOf(identity.model)},
                     {"serial", jsonOf(identity.serial)},
                     {"power_state", powerJson(identity.power)},
                     {"bios_version", jsonOf(identity.biosVersion)},
                     {"bmc_firmware", jsonOf(identity.bmcFirmware)},
                     {"cpu_count", jsonOf(hardware.cpuCount)},
                     {"memory_gib", jsonOf(hardware.memoryGib)},
                     {"gpu_count", jsonOf(hardware.gpuCount)},
                     {"nic_macs", listJson(hardware.nicMacs)},
                     {"reset_types", listJson(identity.resetTypes)},
                     {"reset_target", jsonOf(identity.resetTarget)},
                     {"power_watts", jsonOf(readings.powerWatts)},
                     {"inlet_celsius", jsonOf(readings.inletCelsius)},
                     {"parts", partsJson(hardware)}};
    QString text = tableText({{Tr::tr("Machine"), joinFilled({identity.vendor, identity.model}, " ")},
                              {Tr::tr("Serial"), identity.serial},
                              {Tr::tr("Host system"), identity.hostSystem},
                              {Tr::tr("Power"), labelOf(identity.power)},
                              {Tr::tr("BIOS"), identity.biosVersion},
                              {Tr::tr("BMC firmware"), identity.bmcFirmware},
                              {Tr::tr("CPUs"), textOf(hardware.cpuCount)},
                              {Tr::tr("GPUs"), textOf(hardware.gpuCount)},
                              {Tr::tr("Memory (GiB)"), textOf(hardware.memoryGib)},
                              {Tr::tr("Draw (W)"), textOf(readings.powerWatts)},
                              {Tr::tr("Inlet (°C)"), textOf(readings.inletCelsius)},
                              {Tr::tr("MACs"), hardware.nicMacs.join(u' ')}}) +
                   partsTable(hardware);
    if (context.arguments.has("--full")) {
        FLEET_ASSIGN(const auto firmware, bmc->reader().readFirmware(stop));
        FLEET_ASSIGN(const auto log, bmc->reader().readLogs(stop));
        json.insert("firmware", storedJson(firmware));
        json.insert("sensors", storedJson(readings.sensors));
        json.insert("log", storedJson(log));
        std::array<QList<QStringList>, 3> tables;
        for (const Firmware &entry : firmware) {
            tables[0].append({entry.id, entry.version});
        }
        for (const Sensor &sensor : readings.sensors) {
            tables[1].append({sensor.name, textOf(sensor.reading), sensor.unit});
        }
        for (const LogEntry &entry : log) {
            tables[2].append({entry.created, nameOf(entry.severity), entry.message});
        }
        for (const auto &table : tables) {
            text += u'\n' + tableText(table);
        }
    }
    context.print(json, text);
    return 0;
}

Result<> requireUnmanaged(Context &context, const QString &address, const QStringList &serials) {
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    for (const auto &device : fleet.devices()) {
        if (device->lifecycle != Lifecycle::Retired &&
            (device->bmc.address == address || serials.contains(device->serial, Qt::CaseInsensitive))) {
            return Error{ErrorKind::Usage,
                         Tr::tr("This is the BMC of %1, which is in the inventory.").arg(device->label()),
                         Tr::tr("Use \"fleetctl action submit\", so that the guards apply and the journal has it.")};
        }
    }
    return {};
}

/// Sends the command once, and reads back until it shows.
Result<PowerState> changePower(BmcConnection &bmc, PowerCommand command, Duration timeout, Stop stop) {
    const PowerState wanted = stateAfter(command);
    FLEET_ASSIGN(const PowerReading before, bmc.reader().readPower(stop));
    if (command != PowerCommand::Restart && before.state == wanted) {
        return wanted;
    }
    const auto sent = bmc.writer().sendPower(commandFor(command, before.state), stop);
    if (!sent && !sent.failedWith(ErrorKind::OutcomeUnknown)) {
        return sent.error();
    }

    const Instant start = systemClock().now();
    bool hasHappened = static_cast<bool>(sent);
    Result<PowerReading> reading = before;
    for (bool isPatient = true; isPatient;) {
        reading = bmc.reader().readPower(stop);
        hasHappened = hasHappened || (reading && showsReset(before, *reading));
        if (reading && reading->state == wanted && hasHappened) {
            return wanted;
        }
        isPatient = !reading.failedWith(ErrorKind::Login) &&
                    systemClock().now() - start < (hasHappened ? timeout : std::min(timeout, kLostReplyPatience)) &&
                    systemClock().sleep(kPowerPoll, stop);
    }
    if (reading && hasHappened) {
        return reading->state;
    }
    return Error{ErrorKind::OutcomeUnknown,
                 Tr::tr("The command was sent once, and it is not known whether it took effect."),
                 Tr::tr("Look at the machine before sending it again.")};
}

Status setBmcPower(Context &context) {
    static const QMap<QString, PowerCommand> kCommands{
        {"on", PowerCommand::On}, {"off", PowerCommand::Off}, {"restart", PowerCommand::Restart}};
    const QString word = context.arguments.value("COMMAND");
    if (!kCommands.contains(word)) {
        return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a power command.").arg(word),
                     Tr::tr("Use on, off or restart.")};
    }
    FLEET_ASSIGN(const Duration timeout,
                 parseDuration(context.arguments.has("--timeout") ? context.arguments.value("--timeout") : "60s"));
    FLEET_ASSIGN(const QString address, normalBmcAddress(context.arguments.value("URL")));
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    if (settings->isReadOnly) {
        return Error{ErrorKind::Usage, Tr::tr("This store is read-only, so no write may reach any hardware."),
                     Tr::tr("Change read_only in its site.yaml.")};
    }
    FLEET_TRY(requireUnmanaged(context, address, {}));
    FLEET_TRY(context.confirm(Tr::tr("This ends whatever runs on the machine at %1.").arg(address), word));

    FLEET_ASSIGN(const BmcLogin login, loginOf(context));
    FLEET_ASSIGN(const auto bmc, connect(context, login, false));
    // One BMC has many addresses, and one serial.
    FLEET_ASSIGN(const BmcIdentity identity, bmc->reader().readIdentity(watchForInterrupt()));
    FLEET_TRY(requireUnmanaged(context, address, identity.serials));
    FLEET_ASSIGN(const PowerState state, changePower(*bmc, kCommands[word], timeout, watchForInterrupt()));
    context.print(QJsonObject{{"power_state", powerJson(state)}}, Tr::tr("Read back as: %1").arg(labelOf(state)));
    if (state == stateAfter(kCommands[word])) {
        return 0;
    }
    return reportError(
        {ErrorKind::Refused,
         Tr::tr("The BMC accepted the command, and after %1 the machine has not followed.").arg(durationText(timeout)),
         Tr::tr("Look at the machine.")});
}

Status addOneBmc(Context &context) {
    FLEET_ASSIGN(const BmcLogin login, loginOf(context));
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    const bool isRunning = !context.arguments.has("--new");
    FLEET_ASSIGN(const QString id,
                 addBmc(*workspace,
                        {login, context.arguments.value("--name"), context.arguments.value("--site"), isRunning},
                        watchForInterrupt()));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    const Device &device = fleet.devices().value(id);
    context.print(QJsonObject{{"id", id}, {"name", device.name}},
                  (isRunning ? Tr::tr("Added %1. Its adoption is queued: \"fleetctl run --until-idle\" carries it out.")
                             : Tr::tr("Added %1 as planned. \"fleetctl enroll\" enrols it."))
                      .arg(printable(device.label())));
    return 0;
}

} // namespace

QList<Command> bmcCommands() {
    const Option url{"URL", Tr::tr("The BMC's address; the login comes from FLEET_BMC_USER and FLEET_BMC_PASSWORD"),
                     Form::Value, true};
    const Option fingerprint{"--fingerprint", Tr::tr("The SHA-256 of its certificate, if no authority vouches for it")};
    return {
        {"bmc", Tr::tr("One BMC, by its address")},
        {"bmc inspect",
         Tr::tr("Read a BMC, changing nothing"),
         {url, fingerprint, {"--full", Tr::tr("Also firmware, sensors and logs"), Form::Flag}},
         inspect},
        {"bmc power",
         Tr::tr("Switch a machine that is not in the inventory"),
         {url,
          {"COMMAND", "on, off, restart", Form::Value, true},
          fingerprint,
          {"--yes", Tr::tr("Do not ask for confirmation"), Form::Flag},
          {"--timeout", Tr::tr("How long to read back; 60s unless given")}},
         setBmcPower},
        {"bmc add",
         Tr::tr("Add the machine to the inventory, and adopt it"),
         {url,
          fingerprint,
          {"--name", Tr::tr("Its name")},
          {"--site", Tr::tr("Its site")},
          {"--new", Tr::tr("It is not in service: plan it for enrolment instead"), Form::Flag}},
         addOneBmc},
    };
}

} // namespace fleet::cli
