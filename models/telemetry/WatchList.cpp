#include "models/telemetry/WatchList.h"

#include <QRegularExpression>

namespace fleet {
namespace {

constexpr int kAmbiguous = -1;

QString withoutPort(const QString &address) {
    if (address.startsWith(u'[')) {
        return address.mid(1, address.indexOf(u']') - 1);
    }
    return address.count(u':') == 1 ? address.section(u':', 0, 0) : address;
}

/// The first part of an IP address names nothing.
QString withoutDomain(const QString &host) {
    static const QRegularExpression kAddress(R"(^[\d.]+$|:)");
    return host.contains(kAddress) ? host : host.section(u'.', 0, 0);
}

} // namespace

WatchList::WatchList(const FleetState &fleet, SettingsPointer settings) : m_settings(std::move(settings)) {
    for (const auto &device : fleet.devices()) {
        if (!isWanted(*device)) {
            continue;
        }
        const int row = static_cast<int>(m_targets.size());
        const bool isServer = device->isServer();
        const QString address = isServer ? m_settings->hostAddressOf(*device) : QString();
        m_targets.append({device->id, device, fleet.typeOf(*device), fleet.siteOf(*device).name, address, isServer});
        m_rowById.insert(device->id, row);
        for (const QString &name : {device->name, withoutDomain(device->name), address, withoutPort(address)}) {
            if (const QString key = name.toLower(); !key.isEmpty()) {
                m_rowByName.insert(key, m_rowByName.value(key, row) == row ? row : kAmbiguous);
            }
        }
    }
}

bool WatchList::isWanted(const Device &device) {
    // What has not been enrolled or adopted has no trusted certificate or password, and its tests watch a new server.
    return device.lifecycle == Lifecycle::Available ||
           (device.lifecycle == Lifecycle::Discovered && !device.isStranger()) ||
           (device.watch.isWatched && device.lifecycle != Lifecycle::Retired &&
            device.lifecycle != Lifecycle::Enrolling);
}

const WatchTarget *WatchList::find(const QString &deviceId) const {
    const int row = m_rowById.value(deviceId, -1);
    return row < 0 ? nullptr : &m_targets[row];
}

const WatchTarget *WatchList::named(const QString &name) const {
    const QString whole = name.trimmed().toLower();
    for (const QString &key : {whole, withoutPort(whole), withoutDomain(withoutPort(whole))}) {
        if (const auto row = m_rowByName.constFind(key); row != m_rowByName.cend()) {
            return *row == kAmbiguous ? nullptr : &m_targets[*row];
        }
    }
    return nullptr;
}

bool WatchList::describes(const FleetState &fleet, const SettingsPointer &settings,
                          const RecordTable<Device> &checked) const {
    return settings == m_settings && std::ranges::all_of(fleet.devices().rowsChangedSince(checked), [&](int row) {
               const Device &device = fleet.devices().at(row);
               const WatchTarget *target = find(device.id);
               if (target == nullptr || !isWanted(device)) {
                   return target == nullptr && !isWanted(device);
               }
               const Device &known = *target->device;
               return known.revision == device.revision && known.name == device.name && known.bmc == device.bmc &&
                      known.lifecycle == device.lifecycle && known.cluster == device.cluster &&
                      known.typeId == device.typeId && known.observed.gpuCount == device.observed.gpuCount;
           });
}

} // namespace fleet
