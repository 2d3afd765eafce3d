#include "app/sim/hall/VendorTrees.h"
#include "app/sim/tools/Machine.h"

#include <QRandomGenerator>

namespace fleet::sim {
namespace {

using Json = QJsonObject;

/// The names that a style gives the same things.
struct Names {
    QString system, chassis, manager, biosSettings, vendor;
};

Names namesOf(Style style) {
    switch (style) {
    case Style::Ami:
        return {"DGX", "DGX", "BMC", "SD", "AMI"};
    case Style::Supermicro:
        return {"1", "1", "1", "SD", "Supermicro"};
    case Style::Idrac:
        return {"System.Embedded.1", "System.Embedded.1", "iDRAC.Embedded.1", "Settings", "Dell"};
    default:
        return {"System_0", "Chassis_0", "BMC_0", "Settings", "OpenBMC"};
    }
}

Json status(const char *health = "OK") {
    return {{"State", "Enabled"}, {"Health", health}};
}

Json label(const QString &text) {
    return {{"PartLocation", Json{{"ServiceLabel", text}}}};
}

QString macOf(quint32 seed, int index) {
    // 02 in front marks an address as made up.
    return QByteArray::fromHex("02" + QByteArray::number(seed, 16).rightJustified(8, '0') +
                               QByteArray::number(index, 16).rightJustified(2, '0'))
        .toHex(':');
}

class TreeBuilder {
public:
    explicit TreeBuilder(const Unit &unit)
        : m_unit(unit), m_model(*unit.model), m_names(namesOf(m_model.style)), m_random(unit.seed) {}

    Tree build() {
        addServices();
        addManager();
        addChassis();
        if (!is(Style::Equipment)) {
            addHost();
        }
        if (m_unit.isServer()) {
            addProcessorsAndMemory();
            addGpus();
            addPeripherals();
        }
        addPowerAndSensors();
        if (&m_model == &kCoolingUnit || &m_model == &kComputeTray) {
            addLiquidCooling();
        }
        return m_tree;
    }

private:
    [[nodiscard]] bool is(Style style) const { return m_model.style == style; }
    [[nodiscard]] bool hasBaseboard() const { return m_unit.isServer() && (is(Style::Ami) || is(Style::OpenBmc)); }
    [[nodiscard]] QString bmcVersion() const {
        return m_unit.fault == Fault::OldFirmware ? m_model.oldBmcVersion : m_model.bmcVersion;
    }

    /// Adds a collection under `owner`, and links to it from there.
    Json collection(const QString &owner, const QString &name, const QString &type) {
        Json link = m_tree.addCollection(owner + u'/' + name, type);
        m_tree.merge(owner, {{name, link}});
        return link;
    }

    QString child(const QString &owner, const QString &name, const QString &type, const Json &body = {}) {
        m_tree.merge(owner, {{name, m_tree.add(owner + u'/' + name, type, body)}});
        return owner + u'/' + name;
    }

    QString member(const Json &list, const QString &id, const Json &body) {
        return Tree::uriOf(m_tree.addMember(list, id, body));
    }

    Json part(const char *maker, const QString &model, Json extra = {}) {
        extra.insert("Manufacturer", maker);
        extra.insert("Model", model);
        extra.insert("SerialNumber",
                     QString::number(m_random.generate64() % 0xFFFFFFFFFFULL, 16).toUpper().rightJustified(10, u'0'));
        extra.insert("Status", extra.value(u"Status").toObject(status()));
        return extra;
    }

    void addServices() {
        const bool expands = !is(Style::OpenBmc);
        m_tree.add(
            kRoot, "ServiceRoot",
            {{"Vendor", m_names.vendor},
             {"Product", m_model.name},
             {"RedfishVersion", "1.17.0"},
             {"ProtocolFeaturesSupported", Json{{"ExpandQuery", Json{{"NoLinks", expands}, {"Levels", expands}}}}}});
        m_tree.merge(kRoot, {{"Links", Json{{"Sessions", collection(child(kRoot, "SessionService", "SessionService"),
                                                                    "Sessions", "Session")}}}});

        const Json policy{{"MinPasswordLength", is(Style::Ami) ? 13 : 8},
                          {"MaxPasswordLength", is(Style::Supermicro) ? 19 : 20}};
        const Json accounts =
            collection(child(kRoot, "AccountService", "AccountService", policy), "Accounts", "ManagerAccount");
        for (int slot = is(Style::Idrac) ? 1 : 2; slot <= (is(Style::Idrac) ? 16 : 2); ++slot) {
            member(accounts, QString::number(slot),
                   {{"UserName", slot == 2 ? kFactoryUser : ""},
                    {"Enabled", slot == 2},
                    {"RoleId", slot == 2 ? "Administrator" : "None"}});
        }

        const QString updates = kRoot + "/UpdateService";
        const Json fetch{
            {"#UpdateService.SimpleUpdate", Json{{"target", updates + "/Actions/UpdateService.SimpleUpdate"}}}};
        m_firmware = collection(
            child(kRoot, "UpdateService", "UpdateService",
                  is(Style::Idrac) ? Json{{"Actions", fetch}} : Json{{"MultipartHttpPushUri", updates + "/upload"}}),
            "FirmwareInventory", "SoftwareInventory");
        m_tree.merge(kRoot, {{"Tasks", m_tree.add(kRoot + "/TaskService", "TaskService")}});
        collection(kRoot + "/TaskService", "Tasks", "Task");
        if (m_unit.isLeased) {
            m_tree.merge(kRoot, {{"ServiceIdentification", m_unit.actualSerial()}});
        }
        member(m_firmware, "BMC", {{"Version", bmcVersion()}});
        if (!is(Style::Supermicro) && &m_model != &kPdu) {
            child(kRoot, "EventService", "EventService",
                  {{"ServiceEnabled", true}, {"ServerSentEventUri", kRoot + "/EventService/SSE"}});
        }
    }

    void addManager() {
        m_manager = member(collection(kRoot, "Managers", "Manager"), m_names.manager,
                           {{"ManagerType", "BMC"}, {"FirmwareVersion", bmcVersion()}, {"Status", status()}});
        m_tree.merge(m_manager,
                     {{"Actions", Json{{"#Manager.Reset", Json{{"target", m_manager + "/Actions/Manager.Reset"}}}}}});
        const QString drive =
            member(collection(m_manager, "VirtualMedia", "VirtualMedia"), "CD1",
                   {{"MediaTypes", QJsonArray{"CD", "DVD"}}, {"Inserted", false}, {"Image", QJsonValue()}});
        m_tree.merge(
            drive,
            {{"Actions",
              Json{{"#VirtualMedia.InsertMedia", Json{{"target", drive + "/Actions/VirtualMedia.InsertMedia"}}},
                   {"#VirtualMedia.EjectMedia", Json{{"target", drive + "/Actions/VirtualMedia.EjectMedia"}}}}}});
        const QString hostName = "bmc-" + m_unit.serial.toLower();
        child(m_manager, "NetworkProtocol", "ManagerNetworkProtocol",
              {{"HostName", hostName}, {"NTP", Json{{"ProtocolEnabled", false}, {"NTPServers", QJsonArray()}}}});
        member(collection(m_manager, "EthernetInterfaces", "EthernetInterface"), "eth0",
               {{"HostName", hostName}, {"MACAddress", bmcMacOf(m_unit)}});

        QJsonArray entries;
        const auto log = [&entries](const char *severity, const QString &message) {
            entries.append(Json{{"Id", QString::number(entries.size() + 1)},
                                {"Name", "Log entry"},
                                {"Severity", severity},
                                {"Message", message},
                                {"Created", QString("2026-01-12T09:%1:00+00:00").arg(10 + entries.size())}});
        };
        log("OK", "The event log was cleared.");
        log("OK", "AC power was applied.");
        if (m_unit.fault == Fault::FailedGpu) {
            log("Critical", QString("XID 79 on GPU %1: the GPU has fallen off the bus.").arg(m_unit.faultySlot));
        }
        if (m_unit.fault == Fault::WeakPsu) {
            log("Warning", "Power supply 2: predictive failure asserted.");
        }
        const Json list =
            collection(member(collection(m_manager, "LogServices", "LogService"), "SEL", {}), "Entries", "LogEntry");
        m_tree.merge(Tree::uriOf(list), {{"Members", entries}, {"Members@odata.count", entries.size()}});
    }

    void addChassis() {
        // Only on an OpenBMC tray or on equipment does the chassis carry the serial of the label.
        const bool isLabelled = is(Style::OpenBmc) || is(Style::Equipment);
        m_chassis =
            member(collection(kRoot, "Chassis", "Chassis"), m_names.chassis,
                   {{"ChassisType", "RackMount"},
                    {"Manufacturer", m_model.manufacturer},
                    {"Model", m_model.name},
                    {"Status", status()},
                    {"SerialNumber", isLabelled ? m_unit.actualSerial() : "C" + QString::number(m_random.generate())}});
    }

    void addHost() {
        const Json systems = collection(kRoot, "Systems", "ComputerSystem");
        if (hasBaseboard()) { // Listed first, and with a BIOS of its own, to catch clients that take the first system.
            m_baseboard = member(systems, "HGX_Baseboard_0",
                                 {{"Manufacturer", "NVIDIA"}, {"PowerState", "On"}, {"Status", status()}});
            child(m_baseboard, "Bios", "Bios", {{"Attributes", Json()}});
        }

        Json host{{"PowerState", m_unit.isOff ? "Off" : "On"},
                  {"Status", status()},
                  {"BiosVersion", m_model.biosVersion},
                  {"Links", Json{{"Chassis", QJsonArray{Tree::linkTo(m_chassis)}},
                                 {"ManagedBy", QJsonArray{Tree::linkTo(m_manager)}}}},
                  {"Boot", Json{{"BootSourceOverrideEnabled", "Disabled"},
                                {"BootSourceOverrideTarget", "None"},
                                {"BootSourceOverrideMode", "UEFI"},
                                {"HttpBootUri", QJsonValue()},
                                {"BootSourceOverrideTarget@Redfish.AllowableValues",
                                 QJsonArray{"None", "Pxe", "Hdd", "Cd", "UefiHttp", "BiosSetup"}}}}};
        if (is(Style::OpenBmc)) {
            host["LocationIndicatorActive"] = false;
        } else {
            host["IndicatorLED"] = "Off";
            host["Manufacturer"] = m_model.manufacturer;
            host["Model"] = m_model.name;
            host["SerialNumber"] =
                is(Style::Idrac) ? "CN" + QString::number(m_random.generate()) : m_unit.actualSerial();
            host["SKU"] = is(Style::Idrac) ? m_unit.actualSerial() : "To be filled by O.E.M.";
        }
        if (!is(Style::Supermicro)) {
            host["LastResetTime"] = "2026-01-12T09:11:00+00:00";
        }
        if (is(Style::Supermicro) || is(Style::OpenBmc)) {
            host["BootProgress"] = Json{{"LastState", "OSRunning"}};
        }
        m_host = member(systems, m_names.system, host);
        addResetAction();
    }

    void addResetAction() {
        QJsonArray types{"On", "ForceOff", "GracefulShutdown", "ForceRestart"};
        if (!is(Style::Ami)) {
            types << "PowerCycle" << "GracefulRestart" << "PushPowerButton";
        }
        Json action{{"target", m_host + "/Actions/ComputerSystem.Reset"}};
        if (is(Style::Idrac)) {
            action["ResetType@Redfish.AllowableValues"] = types;
        } else {
            const Json parameters{{"Parameters", QJsonArray{Json{{"Name", "ResetType"}, {"AllowableValues", types}}}}};
            action["@Redfish.ActionInfo"] =
                Tree::uriOf(m_tree.add(m_host + "/ResetActionInfo", "ActionInfo", parameters));
        }
        m_tree.merge(m_host, {{"Actions", Json{{"#ComputerSystem.Reset", action}}}});
    }

    void addProcessorsAndMemory() {
        // A quarter of new machines come with the right flags, and need no reboot.
        const bool isSet = m_unit.isRunning || m_unit.seed % 4 == 1;
        const QString bios = child(m_host, "Bios", "Bios",
                                   {{"Attributes", Json{{m_model.sriovAttribute, isSet ? "Enabled" : "Disabled"},
                                                        {"BootRetries", isSet ? 3 : 0},
                                                        {"QuietBoot", true}}}});
        Json settings{
            {"SettingsObject", m_tree.add(bios + u'/' + m_names.biosSettings, "Bios", {{"Attributes", Json()}})}};
        if (is(Style::Idrac)) {
            settings["SupportedApplyTimes"] = QJsonArray{"OnReset"};
        }
        m_tree.merge(bios, {{"@Redfish.Settings", settings}});
        member(m_firmware, "BIOS", {{"Version", m_model.biosVersion}});

        if (m_unit.hostPort != 0) {
            m_tree.merge(m_host, {{"SerialConsole", Json{{"SSH", Json{{"ServiceEnabled", true},
                                                                      {"Port", m_unit.hostPort},
                                                                      {"ConsoleEntryCommand", "console 1"}}}}}});
        }
        const bool isGrace = m_model.isGrace();
        m_processors = collection(m_host, "Processors", "Processor");
        for (int cpu = 0; cpu < 2; ++cpu) {
            member(m_processors, QString("CPU%1").arg(cpu),
                   part(isGrace ? "NVIDIA" : "Intel", isGrace ? "Grace" : "Xeon Platinum 8480C",
                        {{"ProcessorType", "CPU"},
                         {"ProcessorArchitecture", isGrace ? "ARM" : "x86"},
                         {"TotalThreads", isGrace ? 72 : 112}}));
        }
        const Json memory = collection(m_host, "Memory", "Memory");
        for (int dimm = 0; dimm < m_model.dimms; ++dimm) {
            member(memory, QString("DIMM%1").arg(dimm),
                   part("Samsung", isGrace ? "LPDDR5X" : "DDR5-4800 RDIMM",
                        {{"CapacityMiB", m_model.dimmGib() * 1024}, {"DeviceLocator", dimmName(dimm)}}));
        }
        m_tree.merge(m_host, {{"MemorySummary", Json{{"TotalSystemMemoryGiB", m_model.memoryGib()}}}});
    }

    void addGpus() {
        Json list = m_processors;
        if (hasBaseboard()) {
            list = collection(m_baseboard, "Processors", "Processor");
        }
        const auto addFunction = [this](const QString &device, const char *vendorId) {
            member(collection(device, "PCIeFunctions", "PCIeFunction"), "1",
                   {{"DeviceClass", "DisplayController"}, {"VendorId", vendorId}});
        };
        if (is(Style::Supermicro)) {
            list = collection(m_chassis, "PCIeDevices", "PCIeDevice");
            addFunction(member(list, "VGA", {}), "0x1a03");
        }
        const int first = is(Style::OpenBmc) ? 0 : 1;
        for (int slot = first; slot < first + m_model.gpus; ++slot) {
            const QString id = QString(is(Style::Ami) ? "GPU_SXM_%1" : "GPU%1").arg(slot);
            const bool isFaulty = slot == m_unit.faultySlot;
            if (isFaulty && m_unit.fault == Fault::MissingGpu) {
                if (is(Style::Ami)) { // The others just leave an empty slot out.
                    member(list, id, {{"ProcessorType", "GPU"}, {"Status", Json{{"State", "Absent"}}}});
                }
                continue;
            }
            const Json gpu{{"ProcessorType", "GPU"},
                           {"FirmwareVersion", kVbiosVersion},
                           {"PartNumber", "2330-885-A1"},
                           {"Location", label(id)},
                           {"Status", status(isFaulty && m_unit.fault == Fault::FailedGpu ? "Critical" : "OK")}};
            const QString uri = member(list, id, part("NVIDIA", m_model.gpuModel, gpu));
            m_tree.merge(uri, {{"SerialNumber", Machine{m_unit}.gpuSerial(slot - first)}});
            if (is(Style::Supermicro)) {
                addFunction(uri, "0x0000");
            }
            member(m_firmware, "FW_" + id, {{"Name", id + " VBIOS"}, {"Version", gpu[u"FirmwareVersion"]}});
        }
    }

    void addPeripherals() {
        const Json adapters = collection(m_chassis, "NetworkAdapters", "NetworkAdapter");
        for (int nic = 1; nic <= m_model.nics; ++nic) {
            member(adapters, QString("NIC%1").arg(nic),
                   part("NVIDIA", "ConnectX-7",
                        {{"Controllers", QJsonArray{Json{{"FirmwarePackageVersion", kAdapterFirmware}}}}}));
        }
        const Json interfaces = collection(m_host, "EthernetInterfaces", "EthernetInterface");
        for (int port = 1; port <= 2; ++port) {
            member(interfaces, QString::number(port), {{"MACAddress", macOf(m_unit.seed, port).toUpper()}});
        }

        const QString storage = member(collection(m_host, "Storage", "Storage"), "NVMe", {});
        QJsonArray drives;
        for (int bay = 0; bay < m_model.drives; ++bay) {
            drives.append(
                m_tree.add(storage + QString("/Drives/Bay%1").arg(bay), "Drive",
                           part("Samsung", "PM9A3", {{"CapacityBytes", 3.84e12}, {"Revision", kDriveFirmware}})));
        }
        m_tree.merge(storage, {{"Drives", drives}});
    }

    void addPowerAndSensors() {
        const bool isLoaded = !m_unit.tenant.isEmpty();
        const int watts = (std::max(m_model.gpus, 1) * 240) + m_random.bounded(400);
        QList<std::tuple<QString, int, int>> temperatures{
            {"Inlet Temp", 21 + m_random.bounded(4), 40},
            {"Exhaust Temp", (isLoaded ? 48 : 31) + m_random.bounded(5), 75}};
        for (int gpu = 1; gpu <= m_model.gpus; ++gpu) {
            temperatures.append({QString("GPU%1 Temp").arg(gpu), (isLoaded ? 62 : 31) + m_random.bounded(11), 90});
        }
        QJsonArray supplies;
        for (int psu = 1; psu <= m_model.psus; ++psu) {
            supplies.append(part("Delta", "3.3 kW Titanium",
                                 {{"Name", QString("PSU%1").arg(psu)},
                                  {"Status", status(psu == 2 && m_unit.fault == Fault::WeakPsu ? "Warning" : "OK")}}));
        }

        if (is(Style::OpenBmc) || is(Style::Equipment)) { // The newer schemas.
            child(m_chassis, "EnvironmentMetrics", "EnvironmentMetrics", {{"PowerWatts", Json{{"Reading", watts}}}});
            const Json list =
                collection(child(m_chassis, "PowerSubsystem", "PowerSubsystem"), "PowerSupplies", "PowerSupply");
            for (const auto &supply : std::as_const(supplies)) {
                member(list, supply.toObject().value(u"Name").toString(), supply.toObject());
            }
            const Json sensors = collection(m_chassis, "Sensors", "Sensor");
            for (const auto &[name, celsius, limit] : std::as_const(temperatures)) {
                member(sensors, QString(name).replace(u' ', u'_'),
                       {{"Name", name},
                        {"ReadingType", "Temperature"},
                        {"Reading", celsius},
                        {"Status", status()},
                        {"Thresholds", Json{{"UpperCaution", Json{{"Reading", limit - 5}}},
                                            {"UpperCritical", Json{{"Reading", limit}}}}}});
            }
            return;
        }
        QJsonArray readings;
        for (const auto &[name, celsius, limit] : std::as_const(temperatures)) {
            readings.append(Json{{"Name", name},
                                 {"ReadingCelsius", celsius},
                                 {"UpperThresholdNonCritical", limit - 5},
                                 {"UpperThresholdCritical", limit},
                                 {"Status", status()}});
        }
        QJsonArray fans;
        for (int fan = 1; fan <= 6; ++fan) {
            fans.append(Json{{"Name", QString("Fan %1").arg(fan)},
                             {"Reading", (isLoaded ? 11000 : 5200) + m_random.bounded(600)},
                             {"ReadingUnits", "RPM"},
                             {"Status", status()}});
        }
        child(m_chassis, "Thermal", "Thermal", {{"Temperatures", readings}, {"Fans", fans}});
        child(m_chassis, "Power", "Power",
              {{"PowerControl", QJsonArray{Json{{"PowerConsumedWatts", watts}}}}, {"PowerSupplies", supplies}});
    }

    void addLiquidCooling() {
        const QString detection =
            child(child(m_chassis, "ThermalSubsystem", "ThermalSubsystem"), "LeakDetection", "LeakDetection");
        const Json detectors = collection(detection, "LeakDetectors", "LeakDetector");
        const QStringList places =
            m_unit.isServer() ? QStringList{"Cold plate", "Manifold"} : QStringList{"Drip tray", "Floor rope"};
        for (int index = 0; index < places.size(); ++index) {
            member(detectors, QString::number(index + 1),
                   {{"Name", places[index] + " leak detector"},
                    {"LeakDetectorType", "Moisture"},
                    {"DetectorState", "OK"},
                    {"Status", status()}});
        }
        if (m_unit.isServer()) {
            return;
        }
        for (const auto &[name, type] :
             {std::pair("Secondary Supply Temp", "Temperature"), std::pair("Secondary Return Temp", "Temperature"),
              std::pair("Secondary Flow", "LiquidFlowLPM")}) {
            member(Tree::linkTo(m_chassis + "/Sensors"), QString(name).remove(u' '),
                   {{"Name", name}, {"ReadingType", type}, {"Reading", 30}, {"Status", status()}});
        }
        const QString unit =
            member(collection(child(kRoot, "ThermalEquipment", "ThermalEquipment"), "CDUs", "CoolingUnit"), "1",
                   {{"EquipmentType", "CDU"}, {"Status", status()}});
        const Json pumps = collection(unit, "Pumps", "Pump");
        for (const QString &number : {QString("1"), QString("2")}) {
            member(pumps, number, {{"Name", "Pump " + number}, {"PumpType", "Liquid"}, {"Status", status()}});
        }
    }

    const Unit &m_unit;
    const Model &m_model;
    Names m_names;
    QRandomGenerator m_random;
    Tree m_tree;
    QString m_host, m_baseboard, m_chassis, m_manager;
    Json m_firmware, m_processors;
};

} // namespace

QString bmcMacOf(const Unit &unit) {
    return macOf(unit.seed, 0);
}

QString chassisUriOf(const Unit &unit) {
    return kRoot + "/Chassis/" + namesOf(unit.model->style).chassis;
}

QString logUriOf(const Unit &unit) {
    return kRoot + "/Managers/" + namesOf(unit.model->style).manager + "/LogServices/SEL/Entries";
}

Tree treeOf(const Unit &unit) {
    return TreeBuilder(unit).build();
}

Quirks quirksOf(const Unit &unit) {
    Quirks quirks;
    switch (unit.model->style) {
    case Style::Ami:
        quirks = {.ifMatch = Quirks::IfMatch::Required,
                  .expand = Quirks::Expand::DropsFields,
                  .pageSize = 20,
                  .endsSessionsWithPassword = true,
                  .needsRestartAfterUpdate = true};
        break;
    case Style::Supermicro:
        quirks = {.ifMatch = Quirks::IfMatch::Refused, .forgetsBootModeIfOmitted = true};
        break;
    case Style::Idrac:
        quirks = {.pageSize = 50, .usesJobs = true, .hasFixedAccountSlots = true, .hasReadOnlyProtocolHostName = true};
        break;
    case Style::OpenBmc:
        quirks = {.mustChangePassword = !unit.isRunning};
        break;
    default:
        break;
    }
    return quirks;
}

} // namespace fleet::sim
