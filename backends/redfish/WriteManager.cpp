#include "backends/redfish/RedfishWriter.h"
#include "models/base/Text.h"

#include <algorithm>

namespace fleet::redfish {
namespace {

Resource accountOf(const Resources &accounts, const QString &user) {
    const auto found =
        std::ranges::find(accounts, user, [](const Resource &account) { return account.text(u"UserName"); });
    return found == accounts.end() ? Resource{} : *found;
}

bool hasNtp(const Resource &protocol, const QStringList &servers) {
    return protocol.value(u"NTP/ProtocolEnabled").toBool() &&
           protocol.texts(u"NTP/NTPServers").mid(0, servers.size()) == servers;
}

} // namespace

Result<std::pair<QString, Resources>> RedfishWriter::accounts(Stop stop) {
    FLEET_ASSIGN(const Resource root, m_explorer.session.root(stop));
    FLEET_ASSIGN(const Resource service, m_explorer.session.get(root.link(u"AccountService"), stop));
    FLEET_ASSIGN(const Resources members,
                 m_explorer.collections.members(service.links(u"Accounts"), OnError::Skip, stop));
    return std::pair(service.link(u"Accounts"), members);
}

Result<> RedfishWriter::changePassword(const Secret &password, Stop stop) {
    Session &session = m_explorer.session;
    FLEET_ASSIGN(Patcher writer, patcher(stop));
    QString uri = session.expiredAccount();
    if (uri.isEmpty()) {
        FLEET_ASSIGN(const auto all, accounts(stop));
        uri = accountOf(all.second, session.user()).uri;
    }
    if (uri.isEmpty()) {
        return Error{ErrorKind::Unsupported, Tr::tr("The BMC has no local account \"%1\".").arg(session.user()),
                     Tr::tr("Enrol with the BMC's own factory account.")};
    }
    FLEET_ASSIGN(const Resource account, session.get(uri, stop));
    // No task is awaited: the change may end this session, and logging in again with the old password would count
    // against the account. For the same reason the session is closed at once.
    auto changed = writer.patch(account, {{"Password", password.reveal()}}, Await::Nothing, stop);
    session.logout();
    return changed;
}

Result<bool> RedfishWriter::addReadOnlyAccount(const Credential &account, Stop stop) {
    FLEET_ASSIGN(Patcher writer, patcher(stop));
    FLEET_ASSIGN(const auto before, accounts(stop));
    if (accountOf(before.second, account.user).exists()) {
        return false;
    }
    const QJsonObject body{
        {"UserName", account.user}, {"Password", account.password.reveal()}, {"RoleId", "ReadOnly"}, {"Enabled", true}};
    auto added = writer.post(before.first, body, Await::End, stop);
    if (added.failedWith(ErrorKind::Unsupported)) {
        // Firmware with fixed slots takes no POST. Its first slot is reserved and its second is the factory's.
        const auto slot = std::ranges::find_if(before.second, [](const Resource &one) {
            return one.text(u"UserName").isEmpty() && !one.value(u"Enabled").toBool() && one.text(u"Id").toInt() >= 3;
        });
        if (slot == before.second.end()) {
            return Error{ErrorKind::Rejected, Tr::tr("The BMC has no room for another account."),
                         Tr::tr("Remove one on the BMC, and retry.")};
        }
        FLEET_ASSIGN(const Resource current, m_explorer.session.get(slot->uri, stop));
        added = writer.patch(current, body, Await::End, stop);
    }
    FLEET_TRY(added);
    FLEET_ASSIGN(const auto after, accounts(stop));
    if (!accountOf(after.second, account.user).exists()) {
        return notApplied(Tr::tr("the account"), account.user, {});
    }
    return true;
}

/// Returns false if the BMC has no writable host name.
Result<bool> RedfishWriter::setHostName(const Resource &protocol, const QString &hostName, Stop stop) {
    if (equalsIgnoringCase(protocol.text(u"HostName"), hostName)) {
        return true;
    }
    // The standard makes it read-only on the protocol and writable on the interface; firmware does either.
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    FLEET_ASSIGN(Resources interfaces,
                 m_explorer.collections.members(machine.manager.links(u"EthernetInterfaces"), OnError::Skip, stop));
    interfaces.removeIf([](const Resource &one) {
        return !one.body.contains(u"HostName") || !one.link(u"Links/HostInterface").isEmpty();
    });
    std::optional<QString> found;
    for (const Resource &known : Resources{protocol} + interfaces.mid(0, 1)) {
        if (!known.body.contains(u"HostName")) {
            continue;
        }
        FLEET_ASSIGN(const Resource holder, m_explorer.session.get(known.uri, stop));
        if (equalsIgnoringCase(holder.text(u"HostName"), hostName)) {
            return true;
        }
        const auto after = patchAndRead(holder, {{"HostName", hostName}}, Await::End, stop);
        if (after.failedWith(ErrorKind::Rejected) || after.failedWith(ErrorKind::Unsupported)) {
            continue;
        }
        FLEET_TRY(after);
        found = after->text(u"HostName");
        if (equalsIgnoringCase(*found, hostName)) {
            return true;
        }
    }
    return found ? Result<bool>(notApplied(Tr::tr("the host name"), hostName, *found)) : false;
}

Result<QStringList> RedfishWriter::setNetwork(const NetworkSettings &wanted, Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    FLEET_ASSIGN(const Resources protocols,
                 m_explorer.collections.fetch(machine.manager.links(u"NetworkProtocol"), OnError::Fail, stop));
    const Resource protocol = protocols.value(0);
    QStringList lacking;
    if (!wanted.ntpServers.isEmpty() && !protocol.value(u"NTP").isObject()) {
        lacking.append(Tr::tr("NTP"));
    } else if (!wanted.ntpServers.isEmpty() && !hasNtp(protocol, wanted.ntpServers)) {
        const QJsonObject ntp{{"ProtocolEnabled", true}, {"NTPServers", QJsonArray::fromStringList(wanted.ntpServers)}};
        FLEET_ASSIGN(const Resource after, patchAndRead(protocol, {{"NTP", ntp}}, Await::End, stop));
        if (!hasNtp(after, wanted.ntpServers)) {
            return notApplied(Tr::tr("NTP"), wanted.ntpServers.join(", "),
                              after.value(u"NTP/ProtocolEnabled").toBool() ? after.texts(u"NTP/NTPServers").join(", ")
                                                                           : Tr::tr("it switched off"));
        }
    }
    if (!wanted.hostName.isEmpty()) {
        FLEET_ASSIGN(const bool isSet, setHostName(protocol, wanted.hostName, stop));
        if (!isSet) {
            lacking.append(Tr::tr("host name"));
        }
    }
    return lacking;
}

} // namespace fleet::redfish
