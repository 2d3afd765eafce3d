#include "backends/redfish/Machine.h"

#include <algorithm>

namespace fleet::redfish {
namespace {

bool canReset(const Resource &system) {
    return system.value(kResetAction).isObject();
}

bool names(const QStringList &links, const Resource &resource) {
    return std::ranges::any_of(links,
                               [key = uriKey(resource.uri)](const QString &link) { return uriKey(link) == key; });
}

Resource take(Resources &resources, const QString &uri) {
    const auto found =
        std::ranges::find(resources, uriKey(uri), [](const Resource &resource) { return uriKey(resource.uri); });
    return found == resources.end() ? Resource{} : resources.takeAt(found - resources.begin());
}

void chooseHost(Machine &machine, Resources systems) {
    std::ranges::sort(systems, {}, [](const Resource &system) {
        return std::tuple(!canReset(system), system.text(u"Boot/BootSourceOverrideEnabled").isEmpty(),
                          system.link(u"Bios").isEmpty(), uriKey(system.uri));
    });
    machine.host = systems.takeFirst();
    machine.isHostUnclear = !systems.isEmpty() && canReset(systems.front()) == canReset(machine.host);
    systems.removeIf(canReset);
    machine.baseboards = systems;
}

} // namespace

Result<Machine> Machine::find(Session &session, Collections &collections, Stop stop) {
    FLEET_ASSIGN(const Resource root, session.root(stop));
    const QStringList links{root.link(u"Systems"), root.link(u"Chassis"), root.link(u"Managers")};
    if (links.join(QString()).isEmpty()) {
        return Error{ErrorKind::Unsupported, Tr::tr("The service lists no systems, chassis or managers."),
                     Tr::tr("Check that the address is a Redfish BMC.")};
    }
    // A system that cannot be read might be the host, so none may be skipped. One chassis of forty often fails.
    FLEET_ASSIGN(const auto lists,
                 collections.membersOfEach(links, {OnError::Fail, OnError::Skip, OnError::Skip}, stop));
    Machine machine;
    Resources chassis = lists[1];
    Resources managers = lists[2];
    chassis.removeIf([](const Resource &one) { return one.isAbsent(); });
    Resources systems = lists[0];
    systems.removeIf([](const Resource &one) { return one.isAbsent(); });
    if (systems.isEmpty()) {
        machine.chassis = chassis;
        machine.manager = managers.value(0);
        return machine;
    }
    chooseHost(machine, systems);

    for (const QString &link : machine.host.links(u"Links/Chassis")) {
        if (const Resource linked = take(chassis, link); linked.exists()) {
            machine.chassis.append(linked);
        }
    }
    for (const Resource &one : std::as_const(chassis)) {
        (names(one.links(u"Links/ComputerSystems"), machine.host) ? machine.chassis : machine.otherChassis).append(one);
    }
    if (machine.chassis.isEmpty() && machine.otherChassis.size() == 1) {
        std::swap(machine.chassis, machine.otherChassis);
    }

    machine.manager = take(managers, machine.host.links(u"Links/ManagedBy").value(0));
    for (const Resource &manager : std::as_const(managers)) {
        if (!machine.manager.exists() &&
            (managers.size() == 1 || names(manager.links(u"Links/ManagerForServers"), machine.host))) {
            machine.manager = manager;
        }
    }
    return machine;
}

Resources Machine::enclosuresFirst() const {
    static const QStringList kEnclosures{"RackMount", "Shelf", "Sled", "Blade", "StandAlone"};
    Resources ordered = chassis;
    std::ranges::stable_partition(ordered,
                                  [](const Resource &one) { return kEnclosures.contains(one.text(u"ChassisType")); });
    return ordered;
}

Result<Machine> Explorer::machine(Stop stop) {
    if (!m_machine) {
        FLEET_ASSIGN(m_machine, Machine::find(session, collections, stop));
    }
    return *m_machine;
}

Result<Machine> Explorer::currentMachine(Stop stop) {
    if (std::exchange(m_mayHaveBooted, false)) {
        m_machine.reset();
    }
    return machine(stop);
}

Result<Resource> Explorer::freshHost(Stop stop) {
    FLEET_ASSIGN(const Machine found, machine(stop));
    if (!found.host.exists()) {
        return Error{ErrorKind::Unsupported, Tr::tr("This equipment has no host system."),
                     Tr::tr("Power, boot and BIOS apply to servers and switches only.")};
    }
    return session.get(found.host.uri, stop);
}

Result<QStringList> Explorer::resetTypes(const Resource &host, Stop stop) {
    const Resource action{.body = host.value(kResetAction).toObject()};
    if (const QStringList listed = action.texts(u"ResetType@Redfish.AllowableValues"); !listed.isEmpty()) {
        return listed;
    }
    FLEET_ASSIGN(const Resources infos, collections.fetch(action.links(u"@Redfish.ActionInfo"), OnError::Skip, stop));
    for (const Resource &parameter : infos.value(0).items(u"Parameters")) {
        if (parameter.text(u"Name") == u"ResetType") {
            return parameter.texts(u"AllowableValues");
        }
    }
    return QStringList();
}

} // namespace fleet::redfish
