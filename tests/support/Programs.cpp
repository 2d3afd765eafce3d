#include "tests/support/Programs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fleet::test {

QString programPath(const QString &name) {
    return FLEET_BIN_DIR "/" + name;
}

Ran fleetctl(const QString &store, const QStringList &arguments, const QStringList &environment,
             const QByteArray &input) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"FLEET_HUB", "FLEET_TOKEN", "FLEET_BMC_USER", "FLEET_BMC_PASSWORD"}) {
        variables.remove(name);
    }
    variables.insert("FLEET_STORE", store);
    for (const QString &assignment : environment) {
        variables.insert(assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(programPath("fleetctl"), arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(240'000) || process.exitStatus() != QProcess::NormalExit) {
        qFatal("fleetctl %s did not end by itself: %s", qPrintable(arguments.join(u' ')),
               process.readAllStandardError().constData());
    }
    const QByteArray out = process.readAllStandardOutput();
    Ran ran{process.exitCode(), QString::fromUtf8(out), QString::fromUtf8(process.readAllStandardError())};
    if (const QJsonDocument document = QJsonDocument::fromJson(out); !document.isNull()) {
        ran.json = document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    }
    return ran;
}

} // namespace fleet::test
