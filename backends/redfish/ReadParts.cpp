#include "backends/redfish/RedfishReader.h"
#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace fleet::redfish {
namespace {

constexpr double kBytesPerGib = 1024.0 * 1024 * 1024;

Part partOf(PartKind kind, const Resource &resource) {
    Part part{.kind = kind,
              .slot = resource.firstText({u"Location/PartLocation/ServiceLabel",
                                          u"PhysicalLocation/PartLocation/ServiceLabel", u"DeviceLocator", u"Socket",
                                          u"Id", u"Name", u"MemberId"}),
              .isAbsent = resource.isAbsent()};
    if (part.isAbsent) {
        return part;
    }
    part.manufacturer = resource.text(u"Manufacturer");
    part.model = resource.firstText({u"Model", u"MemoryDeviceType"});
    part.serial = resource.text(u"SerialNumber");
    part.partNumber = resource.text(u"PartNumber");
    part.firmware = resource.firstText({u"FirmwareVersion", u"Revision"});
    part.health = resource.health();
    if (part.model == part.partNumber &&
        kind == PartKind::Gpu) { // Where Model only repeats the part number, Name says more.
        part.model = resource.firstText({u"Name", u"Model"});
    }
    if (const auto mebibytes = resource.number(u"CapacityMiB")) {
        part.capacityGib = *mebibytes / 1024;
    } else if (const auto bytes = resource.number(u"CapacityBytes")) {
        part.capacityGib = std::round(*bytes / kBytesPerGib);
    }
    return part;
}

Resources ofType(Resources processors, QStringView type) {
    // The property is optional, and a processor without it is a CPU.
    processors.removeIf([type](const Resource &one) {
        return (one.text(u"ProcessorType").isEmpty() ? "CPU" : one.text(u"ProcessorType")) != type;
    });
    return processors;
}

int countPresent(const Resources &resources) {
    return static_cast<int>(std::ranges::count(resources, false, &Resource::isAbsent));
}

QStringList macsOf(const Resources &interfaces) {
    QStringList macs;
    for (const Resource &nic : interfaces) {
        if (const auto mac = normalMac(nic.text(u"MACAddress"));
            mac && !nic.isAbsent() && nic.link(u"Links/HostInterface").isEmpty()) {
            macs.append(*mac);
        }
    }
    macs.sort();
    macs.removeDuplicates();
    return macs;
}

bool isBmcVideo(const Resource &device, const Resource &function) {
    static const QRegularExpression kMakers("aspeed|matrox", QRegularExpression::CaseInsensitiveOption);
    const uint vendor = function.text(u"VendorId").toUInt(nullptr, 16);
    return vendor == 0x1a03 || vendor == 0x102b ||
           kMakers
               .match(device.text(u"Manufacturer") + device.text(u"Name") + device.text(u"Model") +
                      function.text(u"Name"))
               .hasMatch();
}

class PartsWalk {
public:
    PartsWalk(Collections &collections, const Machine &machine, std::stop_token stop)
        : m_collections(collections), m_machine(machine), m_stop(std::move(stop)) {}

    Result<Hardware> read() {
        // Everything one link away is asked for together: round trips are what an inspection costs.
        const Resources systems = Resources{m_machine.host} + m_machine.baseboards;
        QStringList uris{m_machine.host.link(u"EthernetInterfaces"), m_machine.host.link(u"Storage"),
                         m_machine.host.link(u"Memory")};
        QList<OnError> onErrors{OnError::Skip, OnError::Skip, OnError::Fail};
        for (const Resource &system : systems) {
            uris.append(system.link(u"Processors"));
            onErrors.append(OnError::Fail);
        }
        uris += linksOf(m_machine.chassis, u"NetworkAdapters");
        onErrors.resize(uris.size(), OnError::Skip);
        QStringList subsystemLinks = linksOf(m_machine.chassis, u"PowerSubsystem");
        subsystemLinks.removeDuplicates();
        FLEET_ASSIGN(const auto lists, m_collections.membersOfEach(uris, onErrors, m_stop, subsystemLinks));

        m_hardware.nicMacs = macsOf(lists[0]);
        FLEET_TRY(takeProcessors(systems, lists.sliced(3, systems.size()), lists[2]));
        FLEET_TRY(takePeripherals(joined(lists.first(uris.size()).sliced(3 + systems.size())), lists[1]));
        FLEET_TRY(takeSupplies(joined(lists.sliced(uris.size()))));
        std::ranges::stable_sort(m_hardware.parts, [](const Part &left, const Part &right) {
            return left.kind != right.kind ? left.kind < right.kind : compareNaturally(left.slot, right.slot) < 0;
        });
        return m_hardware;
    }

private:
    void add(PartKind kind, const Resources &resources) {
        for (const Resource &resource : resources) {
            m_hardware.parts.append(partOf(kind, resource));
        }
    }

    Result<> takeProcessors(const Resources &systems, const QList<Resources> &processors, Resources memory) {
        Resources gpus;
        for (qsizetype index = 0; index < systems.size(); ++index) {
            gpus += ofType(processors[index], u"GPU");
            // A baseboard may list the host's CPUs and memory again, so the first system that has any is the only one
            // read.
            const Resources cpus = ofType(processors[index], u"CPU");
            if (m_hardware.cpuCount || countPresent(cpus) == 0) {
                continue;
            }
            add(PartKind::Cpu, cpus);
            m_hardware.cpuCount = countPresent(cpus);
            if (const auto total = systems[index].number(u"MemorySummary/TotalSystemMemoryGiB"); total > 0) {
                m_hardware.memoryGib = total;
            }
            if (index > 0 && memory.isEmpty()) {
                FLEET_ASSIGN(memory, m_collections.members(systems[index].links(u"Memory"), OnError::Fail, m_stop));
            }
        }
        memory.removeIf([](const Resource &module) { return module.text(u"MemoryDeviceType").startsWith(u"HBM"); });
        add(PartKind::Dimm, memory);
        if (countPresent(gpus) == 0 && m_machine.host.exists()) {
            FLEET_ASSIGN(gpus, gpusOnPcie());
        }
        add(PartKind::Gpu, gpus);
        if (countPresent(gpus) > 0 || m_hardware.cpuCount) { // With no CPU listed either, none listed means unknown.
            m_hardware.gpuCount = countPresent(gpus);
        }
        return {};
    }

    Result<Resources> gpusOnPcie() {
        FLEET_ASSIGN(Resources devices,
                     m_collections.members(linksOf(m_machine.chassis, u"PCIeDevices"), OnError::Fail, m_stop));
        if (devices.isEmpty()) { // Older firmware hangs them off the system.
            FLEET_ASSIGN(devices, m_collections.fetch(m_machine.host.links(u"PCIeDevices"), OnError::Fail, m_stop));
        }
        QStringList uris;
        for (const Resource &device : std::as_const(devices)) {
            uris.append(device.link(u"PCIeFunctions"));
        }
        FLEET_ASSIGN(auto functions,
                     m_collections.membersOfEach(uris, QList<OnError>(uris.size(), OnError::Fail), m_stop));
        Resources gpus;
        for (qsizetype index = 0; index < devices.size(); ++index) {
            const Resource &device = devices.at(index);
            if (functions[index].isEmpty()) {
                FLEET_ASSIGN(functions[index],
                             m_collections.fetch(device.links(u"Links/PCIeFunctions"), OnError::Fail, m_stop));
            }
            if (std::ranges::any_of(functions[index], [&device](const Resource &function) {
                    const QString kind = function.text(u"DeviceClass");
                    return (kind == u"DisplayController" || kind == u"ProcessingAccelerators") &&
                           !isBmcVideo(device, function);
                })) {
                gpus.append(device);
            }
        }
        return gpus;
    }

    static QString pcieLinkOf(const Resource &adapter) {
        return adapter.items(u"Controllers").value(0).links(u"Links/PCIeDevices").value(0);
    }

    Result<> takePeripherals(const Resources &adapters, const Resources &storage) {
        QStringList pcieLinks;
        for (const Resource &adapter : adapters) {
            if (adapter.text(u"SerialNumber").isEmpty()) {
                pcieLinks.append(pcieLinkOf(adapter));
            }
        }
        const QStringList driveLinks = linksOf(storage, u"Drives");
        FLEET_ASSIGN(const Resources fetched, m_collections.fetch(pcieLinks + driveLinks, OnError::Skip, m_stop));
        const auto among = [&fetched](const QStringList &links) {
            Resources found = fetched;
            found.removeIf([&links](const Resource &one) { return !links.contains(one.uri); });
            return found;
        };
        for (const Resource &adapter : adapters) {
            addAdapter(adapter, among({pcieLinkOf(adapter)}).value(0));
        }
        return takeDrives(among(driveLinks));
    }

    /// Some firmware gives a card's identity only on its PCIe device.
    void addAdapter(const Resource &adapter, const Resource &pcieDevice) {
        Part part = partOf(PartKind::Nic, adapter);
        const Part twin = partOf(PartKind::Nic, pcieDevice);
        for (const auto member : {&Part::manufacturer, &Part::model, &Part::serial, &Part::partNumber}) {
            if ((part.*member).isEmpty()) {
                part.*member = twin.*member;
            }
        }
        part.firmware = adapter.items(u"Controllers").value(0).text(u"FirmwarePackageVersion");
        m_hardware.parts.append(part);
    }

    Result<> takeDrives(Resources drives) {
        if (drives.isEmpty()) {
            FLEET_ASSIGN(const Resources controllers,
                         m_collections.members(m_machine.host.links(u"SimpleStorage"), OnError::Skip, m_stop));
            for (const Resource &controller : controllers) {
                drives += controller.items(u"Devices");
            }
            // The BMC's own virtual media are listed here too.
            drives.removeIf([](const Resource &drive) {
                return drive.text(u"Model").startsWith(u"Virtual") ||
                       (!drive.isAbsent() && drive.number(u"CapacityBytes") == 0);
            });
        }
        add(PartKind::Drive, drives);
        return {};
    }

    Result<> takeSupplies(const Resources &subsystems) {
        FLEET_ASSIGN(Resources supplies,
                     m_collections.members(linksOf(subsystems, u"PowerSupplies"), OnError::Skip, m_stop));
        if (supplies.isEmpty()) {
            FLEET_ASSIGN(const Resources legacy,
                         m_collections.fetch(linksOf(m_machine.chassis, u"Power"), OnError::Skip, m_stop));
            for (const Resource &power : legacy) {
                supplies += power.items(u"PowerSupplies");
            }
        }
        add(PartKind::Psu, supplies);
        return {};
    }

    Collections &m_collections;
    const Machine &m_machine;
    std::stop_token m_stop;
    Hardware m_hardware;
};

} // namespace

Result<Hardware> RedfishReader::readParts(Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.currentMachine(stop));
    return PartsWalk(m_explorer.collections, machine, stop).read();
}

Result<QList<Firmware>> RedfishReader::readFirmware(Stop stop) {
    FLEET_ASSIGN(const Resource root, m_explorer.session.root(stop));
    FLEET_ASSIGN(const Resources services,
                 m_explorer.collections.fetch(root.links(u"UpdateService"), OnError::Skip, stop));
    FLEET_ASSIGN(const Resources entries,
                 m_explorer.collections.members(linksOf(services, u"FirmwareInventory"), OnError::Skip, stop));
    QList<Firmware> firmware;
    for (const Resource &entry : entries) {
        // Images kept for a roll-back or awaiting an update are listed beside those that run.
        static const QRegularExpression kNotRunning("^(Previous|Available|Backup|Golden|Staging)[-_]");
        if (!entry.isAbsent() && !entry.text(u"Version").isEmpty() &&
            !kNotRunning.match(entry.text(u"Id")).hasMatch()) {
            firmware.append({entry.text(u"Id"), entry.text(u"Name"), entry.text(u"Version")});
        }
    }
    return firmware;
}

} // namespace fleet::redfish
