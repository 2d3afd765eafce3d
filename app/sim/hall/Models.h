#pragma once

#include <QString>

#include <span>

namespace fleet::sim {

/// Whose Redfish a BMC speaks.
enum class Style { None, Ami, Supermicro, Idrac, OpenBmc, Equipment };

/// What a healthy GPU of one kind reports and measures.
struct GpuKind {
    const char *name; ///< As nvidia-smi gives it.
    const char *architecture;
    const char *pciDeviceId;
    int memoryMib;
    int clockMhz;
    int limitWatts;
    const char *nvlinkGbps;
    double gemmGflops;
    double hplGflops;
    double hostCopyGbps;
    double peerCopyGbps;
    double nodeBusGbps;
    double fabricBusGbps;
};

// clang-format off
inline constexpr GpuKind kH100{"NVIDIA H100 80GB HBM3", "Hopper", "2330", 81559, 1980, 700, "26.562",
                               385'000, 40'000, 55.3, 390, 482, 450};
inline constexpr GpuKind kH200{"NVIDIA H200", "Hopper", "2335", 143771, 1980, 700, "26.562",
                               392'000, 42'000, 55.3, 394, 481, 450};
inline constexpr GpuKind kGb200{"NVIDIA GB200", "Blackwell", "2941", 189471, 2062, 1200, "53.125",
                                880'000, 34'000, 205, 780, 690, 840};
// clang-format on

// What every healthy server has.
inline constexpr auto kDriverVersion = "570.158.01";
inline constexpr auto kVbiosVersion = "96.00.89.00.01";
inline constexpr auto kAdapterFirmware = "28.42.1000";
inline constexpr auto kDriveFirmware = "GDC5902Q";
inline constexpr qint64 kDriveBytes = 3'840'755'982'336;
inline constexpr int kNvlinksPerGpu = 18;
inline constexpr int kEthernetLinks = 2;
inline constexpr int kEthernetGbit = 200;
inline constexpr int kEthernetMtu = 9000;
inline constexpr int kInfinibandGbit = 400;

/// A model of machine, and the profile that the simulated site holds it to.
struct Model {
    const char *manufacturer;
    const char *name;
    const char *role;
    double heightUnits;
    Style style = Style::None;
    int gpus = 0;
    const char *gpuModel = "";
    int dimms = 0;
    int nics = 0;
    int drives = 0;
    int psus = 0;
    const char *biosVersion = "";
    const char *bmcVersion = "";
    const char *oldBmcVersion = "";
    const char *sriovAttribute = "";
    const char *profile = "";
    const GpuKind *gpuKind = nullptr;

    [[nodiscard]] constexpr bool isGrace() const { return gpuKind == &kGb200; }
    [[nodiscard]] constexpr int dimmGib() const { return isGrace() ? 480 : 64; }
    [[nodiscard]] constexpr int memoryGib() const { return dimmGib() * dimms; }
    /// One for each GPU.
    [[nodiscard]] constexpr int infinibandPorts() const { return gpus; }
};

inline constexpr Model kDgx{
    "NVIDIA",   "DGX H100", "server",       8,          Style::Ami, 8, "H100 80GB HBM3", 32, 10, 8, 6, "1.5.3",
    "24.09.17", "23.11.20", "SriovSupport", "dgx-h100", &kH100};
inline constexpr Model kSupermicro{"Supermicro",
                                   "SYS-821GE-TNHR",
                                   "server",
                                   8,
                                   Style::Supermicro,
                                   8,
                                   "H100 80GB HBM3",
                                   32,
                                   10,
                                   8,
                                   8,
                                   "2.4",
                                   "11.02.05",
                                   "11.01.01",
                                   "SR_IOVSupport_0047",
                                   "smc-hgx-h100",
                                   &kH100};
inline constexpr Model kDell{"Dell",
                             "PowerEdge XE9680",
                             "server",
                             6,
                             Style::Idrac,
                             8,
                             "H200 141GB HBM3e",
                             32,
                             10,
                             8,
                             6,
                             "2.3.5",
                             "7.10.50.00",
                             "6.10.80.00",
                             "SriovGlobalEnable",
                             "xe9680-h200",
                             &kH200};
inline constexpr Model kComputeTray{"NVIDIA",
                                    "GB200 NVL compute tray",
                                    "server",
                                    1,
                                    Style::OpenBmc,
                                    4,
                                    "GB200 186GB HBM3e",
                                    2,
                                    4,
                                    4,
                                    0,
                                    "02.04.07",
                                    "25.03-2",
                                    "24.12-8",
                                    "SriovEnable",
                                    "gb200-tray",
                                    &kGb200};
inline constexpr Model kSwitchTray{"NVIDIA", "NVLink 5 Switch", "nvlink-switch", 1, Style::OpenBmc, 0, "", 0, 0, 0, 0,
                                   "",       "88.0002.1950"};
inline constexpr Model kPowerShelf{
    "Generic", "33 kW power shelf", "power-shelf", 1, Style::Equipment, 0, "", 0, 0, 0, 6, "", "1.8.2"};
inline constexpr Model kPdu{"Generic", "0U metered PDU", "pdu", 0, Style::Equipment, 0, "", 0, 0, 0, 0, "", "4.3.0"};
inline constexpr Model kCoolingUnit{"Generic", "In-rack CDU", "cdu", 4, Style::Equipment, 0, "", 0, 0, 0, 2,
                                    "",        "2.6.1"};
inline constexpr Model kLeafSwitch{"NVIDIA", "SN5600", "switch", 2};
inline constexpr Model kSpineSwitch{"Arista", "7060X6-64PE", "switch", 2};
inline constexpr Model kInfinibandSwitch{"NVIDIA", "QM9700", "infiniband-switch", 1};
inline constexpr Model kManagementSwitch{"NVIDIA", "SN2201", "switch", 1};

inline constexpr const Model *kHgxModels[] = {&kDgx, &kSupermicro, &kDell};
inline constexpr const Model *kServerModels[] = {&kDgx, &kSupermicro, &kDell, &kComputeTray};

inline constexpr auto kFactoryUser = "admin";
inline constexpr auto kHostUser = "root";

} // namespace fleet::sim
