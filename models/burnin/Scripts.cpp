#include "models/burnin/Scripts.h"

#include <QFile>

namespace fleet {
namespace {

QString builtIn(const char *name) {
    QFile file(QString(":/%1.sh").arg(name));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("The script %s was not built in.", name);
    }
    return QString::fromUtf8(file.readAll());
}

} // namespace

QString jobScript() {
    static const QString kScript = builtIn("burnin/job");
    return kScript;
}

QString payloadScript() {
    static const QString kScript = builtIn("burnin/payload");
    return kScript;
}

QString sweepScript() {
    static const QString kScript = builtIn("burnin/sweep");
    return kScript;
}

QString eraseScript() {
    static const QString kScript = builtIn("custody/erase");
    return kScript;
}

QString kernelLogScript() {
    static const QString kScript = builtIn("watch/kernel-log");
    return kScript;
}

} // namespace fleet
