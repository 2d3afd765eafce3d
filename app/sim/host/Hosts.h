#pragma once

#include "app/sim/host/SimulatedHost.h"

#include <QSet>

#include <map>

namespace fleet::sim {

struct Pace {
    Duration bootTime;
    Duration testTime;
    /// A test may take this much more or less.
    Duration testSpread;

    /// `noise` runs from -1 to 1.
    [[nodiscard]] Duration testTimeOf(double noise) const {
        return testTime + std::chrono::duration_cast<Duration>(testSpread * noise);
    }
};

/// The systems of a hall's servers, each built at its first use. One thread at a time.
class Hosts {
public:
    using EffectSink = std::function<void(const QString &node, const QString &effect)>;

    Hosts(const Hall &hall, const Pace &pace, const Clock &clock, EffectSink onEffect);
    Q_DISABLE_COPY_MOVE(Hosts)

    /// Null if the hall has no such server.
    SimulatedHost *find(const QString &name);
    SimulatedHost &at(const QString &name);
    /// By name.
    [[nodiscard]] const QMap<QString, Unit> &servers() const { return m_servers; }

    void setBadLink(const QString &one, const QString &other, bool isBad);
    [[nodiscard]] bool hasBadLinkAmong(const QStringList &nodes) const;
    [[nodiscard]] QStringList serversIn(const QString &rack) const { return m_serversByRack.values(rack); }

    [[nodiscard]] Instant now() const { return m_clock.now(); }
    [[nodiscard]] Instant startedAt() const { return m_startedAt; }
    [[nodiscard]] const Pace &pace() const { return m_pace; }
    void record(const QString &node, const QString &effect) const { m_onEffect(node, effect); }

private:
    Pace m_pace;
    const Clock &m_clock;
    Instant m_startedAt;
    EffectSink m_onEffect;
    QMap<QString, Unit> m_servers;
    QMultiHash<QString, QString> m_serversByRack;
    std::map<QString, SimulatedHost> m_built;
    QSet<std::pair<QString, QString>> m_badLinks;
};

} // namespace fleet::sim
