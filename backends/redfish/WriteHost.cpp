#include "backends/redfish/RedfishReader.h"
#include "backends/redfish/RedfishWriter.h"
#include "models/base/Text.h"

namespace fleet::redfish {
namespace {

/// Best first. PushPowerButton toggles, so it is never used.
QStringList resetTypesFor(PowerCommand command) {
    if (command == PowerCommand::On) {
        return {"On", "ForceOn"};
    }
    if (command == PowerCommand::Off) {
        return {"ForceOff", "GracefulShutdown"};
    }
    return {"ForceRestart", "PowerCycle", "GracefulRestart"};
}

/// A BIOS refuses a value of the wrong JSON type, so the present value shows which to use.
QJsonValue typedLike(const QJsonValue &present, const QString &text) {
    if (const auto flag = parseYesNo(text); flag && present.isBool()) {
        return *flag;
    }
    if (const auto figure = parseDecimal(text); figure && present.isDouble()) {
        return *figure;
    }
    return text;
}

QString bootText(const Resource &system) {
    return joinFilled({system.text(u"Boot/BootSourceOverrideTarget"), system.text(u"Boot/BootSourceOverrideEnabled"),
                       system.text(u"Boot/BootSourceOverrideMode")},
                      ", ");
}

} // namespace

Error notApplied(const QString &what, const QString &wanted, const QString &found) {
    return {ErrorKind::Mismatch,
            Tr::tr("The BMC did not apply %1: wanted %2, found %3.")
                .arg(what, wanted, found.isEmpty() ? Tr::tr("nothing") : found),
            Tr::tr("Check the BMC's log and its firmware, and retry.")};
}

Result<Patcher> RedfishWriter::patcher(Stop stop) {
    FLEET_ASSIGN(const Resource root, m_explorer.session.root(stop));
    QString firmware = root.text(u"Vendor") + u'/' + root.text(u"Product") + u'/' + root.text(u"RedfishVersion");
    if (m_explorer.session.state() != LoginState::PasswordChangeRequired) {
        FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
        if (machine.isHostUnclear) {
            return unclearHostError();
        }
        firmware += u'/' + machine.manager.text(u"Model") + u'/' + machine.manager.text(u"FirmwareVersion");
    }
    return Patcher(m_explorer.session, m_habits, firmware);
}

Result<Resource> RedfishWriter::patchAndRead(const Resource &current, const QJsonObject &changes, Await await,
                                             Stop stop) {
    FLEET_ASSIGN(Patcher writer, patcher(stop));
    const auto patched = writer.patch(current, changes, await, stop);
    if (!patched && !patched.failedWith(ErrorKind::OutcomeUnknown)) {
        return patched.error();
    }
    FLEET_ASSIGN(const Resource after, m_explorer.session.get(current.uri, stop));
    if (!patched && after.body == current.body) {
        return patched.error();
    }
    return after;
}

Result<> RedfishWriter::sendPower(PowerCommand command, Stop stop) {
    FLEET_ASSIGN(Patcher writer, patcher(stop));
    FLEET_ASSIGN(const Resource host, m_explorer.freshHost(stop));
    FLEET_ASSIGN(const QStringList offered, m_explorer.resetTypes(host, stop));
    QStringList types = resetTypesFor(command);
    types.removeIf([&offered](const QString &type) { return !offered.isEmpty() && !offered.contains(type); });
    if (types.isEmpty()) {
        return Error{ErrorKind::Unsupported,
                     Tr::tr("The BMC offers none of %1.").arg(resetTypesFor(command).join(", ")),
                     Tr::tr("It offers: %1.").arg(offered.join(", "))};
    }
    m_explorer.noteBoot();
    auto sent = writer.post(host.text(u"Actions/#ComputerSystem.Reset/target"), {{"ResetType", types.front()}},
                            Await::Start, stop);
    if (sent.failedWith(ErrorKind::Busy)) { // Busy is retried by callers, and a reset is not to be.
        return Error{ErrorKind::Rejected, sent.error().cause, sent.error().remedy};
    }
    return sent;
}

Result<> RedfishWriter::setBootOnce(const QString &target, Stop stop) {
    FLEET_ASSIGN(const Resource host, m_explorer.freshHost(stop));
    if (const QStringList offered = host.texts(u"Boot/BootSourceOverrideTarget@Redfish.AllowableValues");
        !offered.isEmpty() && !offered.contains(target)) {
        return Error{ErrorKind::Unsupported, Tr::tr("The BMC cannot boot from %1.").arg(target),
                     Tr::tr("It offers: %1.").arg(offered.join(", "))};
    }
    FLEET_ASSIGN(const Resources settings,
                 m_explorer.collections.fetch(host.links(kSettingsObject), OnError::Skip, stop));
    const Resource holder =
        settings.value(0).text(u"Boot/BootSourceOverrideEnabled").isEmpty() ? host : settings.front();

    QJsonObject boot{{"BootSourceOverrideTarget", target}, {"BootSourceOverrideEnabled", "Once"}};
    // Left out, some firmware resets the mode.
    if (const QString mode = holder.text(u"Boot/BootSourceOverrideMode"); !mode.isEmpty()) {
        boot.insert("BootSourceOverrideMode", mode);
    }
    const Resource wanted{.body = {{"Boot", boot}}};
    if (bootText(holder) == bootText(wanted)) {
        return {};
    }
    FLEET_ASSIGN(const Resource after, patchAndRead(holder, wanted.body, Await::Start, stop));
    if (!bootText(after).startsWith(bootText(wanted))) {
        return notApplied(Tr::tr("the boot override"), bootText(wanted), bootText(after));
    }
    return {};
}

Result<> RedfishWriter::setLocator(bool isLit, Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    for (const Resource &known : Resources{machine.host} + machine.enclosuresFirst()) {
        if (!locatorOf(known)) {
            continue;
        }
        FLEET_ASSIGN(const Resource holder, m_explorer.session.get(known.uri, stop));
        if (locatorOf(holder) == isLit) {
            return {};
        }
        const QStringList offered = holder.texts(u"IndicatorLED@Redfish.AllowableValues");
        const QString lit = offered.isEmpty() || offered.contains(u"Blinking") ? "Blinking" : "Lit";
        const QJsonObject changes = holder.value(u"LocationIndicatorActive").isBool()
                                        ? QJsonObject{{"LocationIndicatorActive", isLit}}
                                        : QJsonObject{{"IndicatorLED", isLit ? lit : "Off"}};
        FLEET_ASSIGN(const Resource after, patchAndRead(holder, changes, Await::End, stop));
        const auto word = [](bool value) { return value ? Tr::tr("lit") : Tr::tr("out"); };
        return locatorOf(after) == isLit ? Result<>() : notApplied(Tr::tr("the locator"), word(isLit), word(!isLit));
    }
    return Error{ErrorKind::Unsupported, Tr::tr("The BMC has no locator LED."),
                 Tr::tr("Find the machine by its rack and unit.")};
}

Result<> RedfishWriter::stageBios(const TextMap &attributes, Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    FLEET_ASSIGN(const Resource bios, m_explorer.session.get(machine.host.link(u"Bios"), stop));
    // Without a settings object, the standard has the BIOS resource take the change itself.
    Resource holder = bios;
    if (const QString link = bios.link(kSettingsObject); !link.isEmpty()) {
        const auto settings = m_explorer.session.get(link, stop);
        if (!settings && !settings.failedWith(ErrorKind::Unsupported)) {
            return settings.error();
        }
        holder = settings ? *settings : Resource{.uri = link}; // Some firmware has none until something is pending.
    }
    const QJsonObject live = bios.value(u"Attributes").toObject();
    QJsonObject typed;
    for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute) {
        typed.insert(attribute.key(), typedLike(live[attribute.key()], attribute.value()));
    }
    QJsonObject changes{{"Attributes", typed}};
    if (bios.texts(u"@Redfish.Settings/SupportedApplyTimes").contains(u"OnReset")) {
        changes.insert("@Redfish.SettingsApplyTime", QJsonObject{{"ApplyTime", "OnReset"}});
    }

    FLEET_ASSIGN(const Resource after, patchAndRead(holder, changes, Await::Start, stop));
    TextMap found = attributesOf(bios);
    found.insert(attributesOf(after));
    const TextMap wanted = attributesOf({.body = changes});
    for (auto attribute = wanted.begin(); attribute != wanted.end(); ++attribute) {
        if (!equalsIgnoringCase(found.value(attribute.key()), attribute.value())) {
            return notApplied(attribute.key(), attribute.value(), found.value(attribute.key()));
        }
    }
    return {};
}

} // namespace fleet::redfish
