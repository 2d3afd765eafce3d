#pragma once

#include <QJsonValue>
#include <QProcess>

namespace fleet::test {

struct Ran {
    int status = -1;
    QString out;
    QString err;
    /// Undefined unless standard output is exactly one JSON value.
    QJsonValue json = QJsonValue::Undefined;
};

/// One of our programs, as built beside the tests.
QString programPath(const QString &name);

/// Runs fleetctl on a store, with no terminal. `environment` holds NAME=VALUE.
Ran fleetctl(const QString &store, const QStringList &arguments, const QStringList &environment = {},
             const QByteArray &input = {});

} // namespace fleet::test
