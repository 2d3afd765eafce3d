#pragma once

#include "models/fleet/FleetState.h"

#include <QFuture>
#include <QThreadPool>

#include <deque>

namespace fleet {

/// Makes a fleet of all its stored records, on every core. Actions and incidents that are over go on a shelf.
class FleetLoader {
public:
    /// Each record is given once, in the order that it first appeared.
    void take(QStringView kind, const QByteArray &body);
    [[nodiscard]] FleetState finish();

private:
    using Bodies = QList<QByteArray>;
    /// What a worker has read, to be added on the loader's own thread.
    using Addition = std::function<void(FleetLoader &)>;

    static Addition readDevices(const Bodies &bodies);
    static Addition readActions(const Bodies &bodies);
    static Addition readIncidents(const Bodies &bodies);
    template <typename Head, typename Record>
    static Addition readHistory(const Bodies &bodies, RecordTable<Record> FleetState::*table,
                                QList<QByteArray> FleetLoader::*blocks);

    void send(Bodies &bodies, Addition (*read)(const Bodies &));
    void addUntil(size_t left);

    FleetState m_fleet;
    Bodies m_devices;
    Bodies m_actions;
    Bodies m_incidents;
    QList<QByteArray> m_actionBlocks;
    QList<QByteArray> m_incidentBlocks;
    std::deque<QFuture<Addition>> m_reading;
    QThreadPool m_pool;
};

} // namespace fleet
