#pragma once

#include <QString>

#include <span>

namespace fleet::sim {

/// Whose Redfish a BMC speaks.
enum class Style { None, Ami, Supermicro, Idrac, OpenBmc, Equipment };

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
};

inline constexpr Model kDgx{
    "NVIDIA", "DGX H100", "server", 8,       Style::Ami, 8,          "H100 80GB HBM3", 32,
    10,       8,          6,        "1.5.3", "24.09.17", "23.11.20", "SriovSupport",   "dgx-h100"};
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
                                   "smc-hgx-h100"};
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
                             "xe9680-h200"};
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
                                    "gb200-tray"};
inline constexpr Model kSwitchTray{"NVIDIA", "NVLink 5 Switch", "nvlink-switch", 1, Style::OpenBmc, 0, "", 0, 0, 0, 0,
                                   "",       "88.0002.1950"};
inline constexpr Model kPowerShelf{
    "Generic", "33 kW power shelf", "power-shelf", 1, Style::Equipment, 0, "", 0, 0, 0, 6, "", "1.8.2"};
inline constexpr Model kPdu{"Generic", "0U metered PDU", "pdu", 0, Style::Equipment, 0, "", 0, 0, 0, 0, "", "4.3.0"};
inline constexpr Model kLeafSwitch{"NVIDIA", "SN5600", "switch", 2};
inline constexpr Model kManagementSwitch{"NVIDIA", "SN2201", "switch", 1};

inline constexpr const Model *kHgxModels[] = {&kDgx, &kSupermicro, &kDell};
inline constexpr const Model *kServerModels[] = {&kDgx, &kSupermicro, &kDell, &kComputeTray};

inline constexpr auto kFactoryUser = "admin";

} // namespace fleet::sim
