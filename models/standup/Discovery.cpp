#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/standup/Chores.h"

#include <QRegularExpression>
#include <QUrl>

// Gives planned devices the addresses that their BMCs and hosts were found at, and lists strangers.
namespace fleet {

namespace {

constexpr int kMaxStrangers = 1000;
/// A shorter one would be found in names by chance.
constexpr int kShortestSerial = 5;

/// The address that it has if that is still among them, and otherwise the newest.
Sighted preferred(const QList<Sighted> &sightings, const QString &address) {
    return std::ranges::max(sightings, {}, [host = hostOfAddress(address)](const Sighted &one) {
        return std::tuple(one.address == host, one.address.contains(u':') == host.contains(u':'), one.at);
    });
}

QString withHost(const QString &address, const QString &host, int port) {
    QUrl url(address.isEmpty() ? QString("https://host:%1").arg(port) : address);
    url.setHost(host);
    const auto normal = normalBmcAddress(url.toString());
    return normal ? *normal : QString();
}

class Matcher {
public:
    Matcher(ChoreContext &context, QString siteId, int port)
        : m_context(context), m_siteId(std::move(siteId)), m_port(port) {
        for (const auto &device : context.fleet.devices()) {
            if (device->lifecycle != Lifecycle::Retired || device->isStranger()) {
                index(*device);
            }
        }
    }

    QString take(const QList<Sighted> &sightings) {
        QHash<const Device *, QList<Sighted>> bmcs;
        QHash<const Device *, QList<Sighted>> hosts;
        QMap<QString, Sighted> strangers;
        for (const Sighted &one : sightings) {
            if (const Device *host = m_byHostMac.value(one.mac); host != nullptr && !m_byBmc.contains(one.mac)) {
                hosts[host].append(one);
            } else if (const Device *device = ownerOf(one)) {
                bmcs[device].append(one);
            } else if (one.mayBeStranger && !m_strangers.contains(one.mac) && !m_strangers.contains(one.address)) {
                strangers.insert(one.mac.isEmpty() ? one.address : one.mac, one);
            }
        }
        for (auto entry = bmcs.begin(); entry != bmcs.end(); ++entry) {
            takeBmc(*entry.key(), preferred(*entry, entry.key()->bmc.address));
        }
        for (auto entry = hosts.begin(); entry != hosts.end(); ++entry) {
            takeHost(*entry.key(), std::ranges::max(*entry, {}, [](const Sighted &one) { return one.at; }), *entry);
        }
        for (const Sighted &one : std::as_const(strangers)) {
            addStranger(one);
        }
        return Tr::tr("Seen: %1. BMCs that we know: %2. New strangers: %3.")
            .arg(number(sightings.size()), number(bmcs.size()), number(strangers.size()));
    }

    [[nodiscard]] const QList<Reservation> &reservations() const { return m_reservations; }

private:
    void index(const Device &device) {
        const QString host = hostOfAddress(device.bmc.address);
        if (device.isStranger()) {
            m_strangers.insert(device.bmc.mac.isEmpty() ? host : device.bmc.mac, &device);
            return;
        }
        if (m_siteId.isEmpty() ? !m_context.serves(device) : device.siteId != m_siteId) {
            return;
        }
        m_sites.insert(device.siteId);
        for (const QString &key : {device.bmc.mac, host, hostOfAddress(device.hostAddress)}) {
            m_byBmc.insert(key, key == device.bmc.mac || key == host ? &device : nullptr);
        }
        for (const QString &mac : device.observed.macs) {
            m_byHostMac.insert(mac, &device);
        }
        for (const Port &port : device.ports) {
            (port.isManagement && device.isServer() ? m_byBmc : m_byHostMac).insert(port.mac, &device);
        }
        m_byBmc.remove({});
        m_byHostMac.remove({});
        if (device.lifecycle == Lifecycle::Planned && device.bmc.address.isEmpty()) {
            indexWords(device);
        }
    }

    void indexWords(const Device &device) {
        for (const QString &word : {isRealSerial(device.serial) ? device.serial : QString(),
                                    device.isServer() ? device.name + "-bmc" : QString()}) {
            if (word.size() >= kShortestSerial) {
                m_byWord.insert(word.toLower(), m_byWord.contains(word.toLower()) ? nullptr : &device);
            }
        }
    }

    /// By its MAC; by a serial in its name, as in `idrac-7XK2M93` or `ILOCZJ1234`; or, with no MAC, by its address.
    [[nodiscard]] const Device *ownerOf(const Sighted &one) const {
        static const QRegularExpression kBetween("[^a-z0-9]+");
        if (const Device *device = m_byBmc.value(one.mac)) {
            return device;
        }
        for (const QString &name : one.names) {
            const QString lower = name.toLower().section(u'.', 0, 0);
            for (const QString &word : QStringList{lower, lower.section(u'-', 1)} + lower.split(kBetween)) {
                if (const Device *device =
                        m_byWord.value(word, m_byWord.value(word.startsWith(u"ilo") ? word.mid(3) : word))) {
                    return device;
                }
            }
        }
        const Device *atAddress = m_byBmc.value(one.address);
        return atAddress != nullptr && (one.mac.isEmpty() || atAddress->bmc.mac.isEmpty()) ? atAddress : nullptr;
    }

    void takeBmc(const Device &device, const Sighted &seen) {
        const QString host = hostOfAddress(device.bmc.address);
        if (const Device *stranger = m_strangers.value(seen.mac, m_strangers.value(seen.address));
            stranger != nullptr && stranger->lifecycle == Lifecycle::Discovered) {
            change(*stranger, Tr::tr("It has turned out to be %1.").arg(device.label()), [](Device &own, Hookup &) {
                own.pull(Trigger::Retired);
                own.bmc = {};
            });
        }
        // An address that a person gave stays, and a password goes to a new one only behind the same certificate.
        const bool isOurs = host.isEmpty() || (host == m_context.fleet.hookups.value(device.id).leasedBmc &&
                                               (device.bmc.passwordSetAt == Instant{} || !device.bmc.pin.isEmpty()));
        if (!seen.mac.isEmpty() && (isOurs || host == seen.address) && m_context.mayWriteFor(device)) {
            m_reservations.append({seen.mac, seen.address});
        }
        if (host != seen.address && isOurs) {
            const QString address = withHost(device.bmc.address, seen.address, m_port);
            change(device, Tr::tr("Its BMC was found at %1.").arg(address),
                   [seen, address](Device &own, Hookup &hookup) {
                       own.bmc.address = address;
                       own.bmc.mac = own.bmc.mac.isEmpty() ? seen.mac : own.bmc.mac;
                       hookup.leasedBmc = seen.address;
                   });
        }
    }

    /// A host gets a new lease in each VLAN that it is moved to. Another of its ports does not take it over.
    void takeHost(const Device &device, const Sighted &newest, const QList<Sighted> &all) {
        const QString host = hostOfAddress(device.hostAddress);
        const auto held = std::ranges::find(all, host, &Sighted::address);
        const bool isSuperseded =
            held == all.end() || (held->mac == newest.mac && host.contains(u':') == newest.address.contains(u':'));
        const bool isOurs =
            host.isEmpty() ? !device.wasRunning : host == m_context.fleet.hookups.value(device.id).leasedHost;
        if (isOurs && isSuperseded && host != newest.address && !device.isWithCustomer()) {
            change(device, Tr::tr("Its system was found at %1.").arg(newest.address),
                   [newest](Device &own, Hookup &hookup) {
                       own.hostAddress = bracketed(newest.address);
                       hookup.leasedHost = newest.address;
                   });
        }
    }

    void addStranger(const Sighted &seen) {
        QString siteId = m_siteId;
        if (siteId.isEmpty() && m_sites.size() == 1) {
            siteId = *m_sites.begin();
        }
        if (m_byBmc.contains(seen.address) && seen.mac.isEmpty()) {
            return;
        }
        if (siteId.isEmpty() || m_strangers.size() >= kMaxStrangers) {
            m_context.warnings = QStringList{
                siteId.isEmpty() ? Tr::tr("Strangers are not listed, since it serves no one site. Give it a site.")
                                 : Tr::tr("No more than %1 strangers are listed.").arg(kMaxStrangers)};
            return;
        }
        const QString tag = QString(seen.mac.isEmpty() ? seen.address : seen.mac).remove(u':');
        const Device device{.id = newId(),
                            .siteId = siteId,
                            .name = "unknown-" + tag,
                            .sourceStatus = Device::kStranger.toString(),
                            .comments = joinFilled(seen.names, ", ").left(200),
                            .bmc = {withHost({}, seen.address, m_port), seen.mac},
                            .lifecycle = Lifecycle::Discovered,
                            .wasRunning = true};
        m_strangers.insert(device.id, nullptr);
        m_context.changes.append([device, address = seen.address](Ledger &ledger) {
            ledger.begin("device.discovered", device.siteId, device.id, "rule:discovery",
                         Tr::tr("Found at %1, and in no plan.").arg(address));
            ledger.put(device);
            ledger.put(Hookup{.id = device.id, .leasedBmc = address, .foundAt = ledger.now()});
        });
    }

    /// Its revision stays: it is the same machine, and a run that is moving it must go on.
    void change(const Device &seen, const QString &text, const std::function<void(Device &, Hookup &)> &edit) {
        m_context.changes.append([id = seen.id, revision = seen.revision, text, edit](Ledger &ledger) {
            Device device = ledger.fleet().devices().value(id);
            Hookup hookup = ledger.fleet().hookups.value(id);
            if (device.revision == revision) {
                hookup.id = id;
                hookup.foundAt = ledger.now();
                edit(device, hookup);
                ledger.begin("device.found", device.siteId, id, "rule:discovery", text);
                ledger.put(device);
                ledger.put(hookup);
            }
        });
    }

    ChoreContext &m_context;
    QString m_siteId; ///< Of a sweep.
    int m_port;
    QSet<QString> m_sites;
    QHash<QString, const Device *> m_byBmc; ///< By MAC and by address. A host's address maps to none.
    QHash<QString, const Device *> m_byHostMac;
    QHash<QString, const Device *> m_byWord; ///< None where two share one.
    QHash<QString, const Device *> m_strangers;
    QList<Reservation> m_reservations;
};

} // namespace

Result<QString> chores::discoverByLeases(ChoreContext &context) {
    const auto dhcp = context.services.systems.dhcp(context.system);
    FLEET_ASSIGN(const QList<Sighted> leases, dhcp->leases(context.stop));
    Matcher matcher(context, {}, context.system.bmcPort);
    const QString found = matcher.take(leases);
    if (std::ranges::any_of(context.fleet.devices(),
                            [&context](const auto &device) { return context.mayWriteFor(*device); })) {
        FLEET_ASSIGN(const QStringList conflicts, dhcp->publish(matcher.reservations(), context.stop));
        context.warnings += conflicts;
    }
    return found;
}

Result<QString> chores::discoverBySweep(ChoreContext &context) {
    const int port = context.sweep.argument.section(u' ', 1).toInt();
    FLEET_ASSIGN(const QList<Sighted> found,
                 context.services.systems.sweep(context.sweep.argument.section(u' ', 0, 0), port, context.stop));
    return Matcher(context, context.sweep.siteId, port).take(found);
}

} // namespace fleet
