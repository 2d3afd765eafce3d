#pragma once

#include "models/base/Result.h"

#include <QProcess>

namespace fleet {

/// One of our own servers, started from beside this program. It ends with this object, or with us however we end.
class ChildProgram {
public:
    ChildProgram() = default;
    ~ChildProgram();
    Q_DISABLE_COPY_MOVE(ChildProgram)

    /// Returns once it has said "ready". Its standard error goes to `logFile`.
    Result<> start(const QString &name, const QStringList &arguments, const QString &logFile);

private:
    QProcess m_process;
};

} // namespace fleet
