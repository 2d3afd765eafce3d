#include "app/common/ChildProgram.h"

#include "backends/files/Files.h"
#include "models/base/Tr.h"

#include <QCoreApplication>

namespace fleet {

ChildProgram::~ChildProgram() {
    m_process.kill();
    m_process.waitForFinished();
}

Result<> ChildProgram::start(const QString &name, const QStringList &arguments, const QString &logFile) {
    const QString program = QCoreApplication::applicationDirPath() + u'/' + name;
    m_process.setStandardErrorFile(logFile);
    m_process.start(program, arguments + QStringList{"--end-with-input"});
    while (!m_process.canReadLine() && m_process.waitForReadyRead(60'000)) {
    }
    if (m_process.readLine().trimmed() == "ready") {
        return {};
    }
    const auto said = readFile(logFile, 1 << 20);
    return Error{
        ErrorKind::Usage,
        Tr::tr("%1 did not start: %2")
            .arg(name, said && !said->isEmpty() ? QString::fromUtf8(*said).simplified() : m_process.errorString()),
        Tr::tr("Check that %1 is installed.").arg(program)};
}

} // namespace fleet
