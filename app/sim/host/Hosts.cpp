#include "app/sim/host/Hosts.h"

namespace fleet::sim {

Hosts::Hosts(const Hall &hall, const Pace &pace, const Clock &clock, EffectSink onEffect)
    : m_pace(pace), m_clock(clock), m_startedAt(clock.now()), m_onEffect(std::move(onEffect)) {
    for (const Unit &unit : hall.units) {
        if (unit.isServer()) {
            m_servers.insert(unit.name, unit);
            m_serversByRack.insert(unit.rack, unit.name);
        }
    }
}

SimulatedHost *Hosts::find(const QString &name) {
    if (const auto built = m_built.find(name); built != m_built.end()) {
        return &built->second;
    }
    const auto unit = m_servers.constFind(name);
    return unit == m_servers.cend() ? nullptr : &m_built.try_emplace(name, *unit, *this).first->second;
}

SimulatedHost &Hosts::at(const QString &name) {
    SimulatedHost *host = find(name);
    return host != nullptr ? *host : m_built.at(name);
}

void Hosts::setBadLink(const QString &one, const QString &other, bool isBad) {
    const std::pair<QString, QString> link = std::minmax(one, other);
    if (isBad) {
        m_badLinks.insert(link);
    } else {
        m_badLinks.remove(link);
    }
}

bool Hosts::hasBadLinkAmong(const QStringList &nodes) const {
    return std::ranges::any_of(
        m_badLinks, [&nodes](const auto &link) { return nodes.contains(link.first) && nodes.contains(link.second); });
}

} // namespace fleet::sim
