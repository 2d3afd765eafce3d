#pragma once

#include "backends/redfish/Vitals.h"

namespace fleet::redfish {

/// Defined in ReadIdentity.cpp, ReadParts.cpp, ReadSensors.cpp and Events.cpp.
class RedfishReader final : public BmcReader {
public:
    explicit RedfishReader(Explorer &explorer) : m_explorer(explorer), m_vitals(explorer) {}

    Result<BmcIdentity> readIdentity(Stop stop) override;
    Result<PowerReading> readPower(Stop stop) override;
    Result<BiosReading> readBios(Stop stop) override;
    Result<PasswordPolicy> readPasswordPolicy(Stop stop) override;

    Result<Hardware> readParts(Stop stop) override;
    Result<QList<Firmware>> readFirmware(Stop stop) override;

    Result<Readings> readSensors(Stop stop) override;
    Result<QList<LogEntry>> readLogs(Stop stop) override;

    Result<SignalReport> readVitals(Stop stop) override;
    Result<std::unique_ptr<EventStream>> followEvents(const std::function<void(const LogEntry &)> &take,
                                                      Stop stop) override;

private:
    Explorer &m_explorer;
    VitalsReader m_vitals;
};

/// BIOS attributes as text, whatever their JSON type.
TextMap attributesOf(const Resource &bios);
/// Nothing if the resource has no locator.
std::optional<bool> locatorOf(const Resource &resource);

inline constexpr QStringView kSettingsObject = u"@Redfish.Settings/SettingsObject";

} // namespace fleet::redfish
