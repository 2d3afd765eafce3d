#pragma once

#include "backends/redfish/Machine.h"

namespace fleet::redfish {

/// Defined in ReadIdentity.cpp, ReadParts.cpp and ReadSensors.cpp.
class RedfishReader final : public BmcReader {
public:
    explicit RedfishReader(Explorer &explorer) : m_explorer(explorer) {}

    Result<BmcIdentity> readIdentity(Stop stop) override;
    Result<PowerReading> readPower(Stop stop) override;
    Result<BiosReading> readBios(Stop stop) override;
    Result<PasswordPolicy> readPasswordPolicy(Stop stop) override;

    Result<Hardware> readParts(Stop stop) override;
    Result<QList<Firmware>> readFirmware(Stop stop) override;

    Result<Readings> readSensors(Stop stop) override;
    Result<QList<LogEntry>> readLogs(Stop stop) override;

private:
    Explorer &m_explorer;
};

/// BIOS attributes as text, whatever their JSON type.
TextMap attributesOf(const Resource &bios);
/// Nothing if the resource has no locator.
std::optional<bool> locatorOf(const Resource &resource);

inline constexpr QStringView kSettingsObject = u"@Redfish.Settings/SettingsObject";

} // namespace fleet::redfish
