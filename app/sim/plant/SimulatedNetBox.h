#pragma once

#include "app/sim/hall/Hall.h"
#include "app/sim/server/HttpServer.h"

#include <QJsonObject>

namespace fleet::sim {

/// The hall as NetBox 4 would serve it, in pages of at most 100.
class SimulatedNetBox {
public:
    explicit SimulatedNetBox(const Hall &hall);

    Response handle(const Request &request, const QString &target);
    /// By name.
    QJsonObject &device(const QString &name);

    /// By their paths below /api/, such as `dcim/devices`. An object's id is its place, from 1.
    QMap<QString, QList<QJsonObject>> tables;
    int writes = 0;

private:
    QJsonObject add(const QString &table, QJsonObject object);
    void addDevice(const Unit &unit);
    Response write(const QByteArray &method, const QString &table, const QJsonArray &objects);
};

} // namespace fleet::sim
