#include "backends/redfish/RedfishReader.h"
#include "models/fleet/Identifiers.h"

namespace fleet::redfish {
namespace {

QString firstText(const Resources &resources, QStringView property) {
    for (const Resource &resource : resources) {
        if (QString text = resource.text(property); !text.isEmpty()) {
            return text;
        }
    }
    return {};
}

PowerState powerOf(const Resource &resource) {
    return parseEnum<PowerState>(resource.text(u"PowerState")).value_or(PowerState::Unknown);
}

} // namespace

TextMap attributesOf(const Resource &bios) {
    TextMap attributes;
    const QJsonObject object = bios.value(u"Attributes").toObject();
    for (auto attribute = object.begin(); attribute != object.end(); ++attribute) {
        attributes.insert(attribute.key(), attribute->toVariant().toString().trimmed());
    }
    return attributes;
}

std::optional<bool> locatorOf(const Resource &resource) {
    if (const QJsonValue active = resource.value(u"LocationIndicatorActive"); active.isBool()) {
        return active.toBool();
    }
    const QString led = resource.text(u"IndicatorLED");
    return led.isEmpty() ? std::nullopt : std::optional(led == u"Lit" || led == u"Blinking");
}

Result<BmcIdentity> RedfishReader::readIdentity(Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.currentMachine(stop));
    const Resource &host = machine.host;
    // Never the service root's vendor: that names the maker of the firmware.
    const Resources named = host.exists() ? Resources{host} + machine.chassis : machine.chassis.mid(0, 1);
    const Resources labelled = host.exists() ? Resources{host} + machine.enclosuresFirst() : named;
    BmcIdentity identity{
        .hostSystem = withoutTrailingSlash(host.uri),
        .isHostUnclear = machine.isHostUnclear,
        .vendor = firstText(named, u"Manufacturer"),
        .model = firstText(named, u"Model"),
        .serial = firstText(labelled, u"SerialNumber"),
        .biosVersion = host.text(u"BiosVersion"),
        .bmcFirmware = machine.manager.text(u"FirmwareVersion"),
        .health = std::max(named.value(0).health(), healthFrom(named.value(0).text(u"Status/HealthRollup"))),
        .power = powerOf(host),
        .isLocatorLit = locatorOf(host).value_or(locatorOf(machine.enclosuresFirst().value(0)).value_or(false)),
        .resetTarget = withoutTrailingSlash(host.text(u"Actions/#ComputerSystem.Reset/target"))};
    identity.consolePort = static_cast<int>(host.number(u"SerialConsole/SSH/Port").value_or(0));
    identity.consoleCommand = host.text(u"SerialConsole/SSH/ConsoleEntryCommand");
    FLEET_ASSIGN(identity.resetTypes, m_explorer.resetTypes(host, stop));

    // Dell's service tag is in SKU, and elsewhere the label carries the chassis' serial.
    for (const Resource &resource : labelled) {
        identity.serials.append(resource.text(u"SerialNumber"));
    }
    identity.serials.append(host.text(u"SKU"));
    identity.serials.removeIf([](const QString &serial) { return !isRealSerial(serial); });
    identity.serials.removeDuplicates();
    return identity;
}

Result<PowerReading> RedfishReader::readPower(Stop stop) {
    FLEET_ASSIGN(const Resource host, m_explorer.freshHost(stop));
    m_explorer.noteBoot(); // Whoever watches the power expects it to change.
    // The stages of POST all end so; OSBootStarted comes after the BIOS has done its work.
    const QString stage = host.text(u"BootProgress/LastState");
    const PowerState state = powerOf(host);
    return PowerReading{state, state != PowerState::Off && stage.endsWith(u"Started") && stage != u"OSBootStarted",
                        host.text(u"LastResetTime")};
}

Result<BiosReading> RedfishReader::readBios(Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    FLEET_ASSIGN(const Resource bios, m_explorer.session.get(machine.host.link(u"Bios"), stop));
    FLEET_ASSIGN(const Resources settings,
                 m_explorer.collections.fetch(bios.links(kSettingsObject), OnError::Fail, stop));
    BiosReading reading{attributesOf(bios), attributesOf(settings.value(0))};
    reading.pending.removeIf(
        [&reading](TextMap::iterator entry) { return reading.live.value(entry.key()) == entry.value(); });
    return reading;
}

Result<PasswordPolicy> RedfishReader::readPasswordPolicy(Stop stop) {
    FLEET_ASSIGN(const Resource root, m_explorer.session.root(stop));
    FLEET_ASSIGN(const Resource service, m_explorer.session.get(root.link(u"AccountService"), stop));
    return PasswordPolicy{service.value(u"MinPasswordLength").toInt(), service.value(u"MaxPasswordLength").toInt()};
}

} // namespace fleet::redfish
