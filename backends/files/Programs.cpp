#include "backends/files/Programs.h"

#include "backends/http/Tls.h"

#include "models/base/Fence.h"
#include <QDeadlineTimer>
#include <QProcess>

namespace fleet {

Result<ProgramResult> runProgram(const ProgramCall &call, const std::stop_token &stop) {
    constexpr qint64 kMaxBytes = 16 << 20;
    FLEET_TRY(Fence::check());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    for (auto entry = call.environment.begin(); entry != call.environment.end(); ++entry) {
        entry->isEmpty() ? environment.remove(entry.key()) : environment.insert(entry.key(), *entry);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(call.program, call.arguments);
    if (!process.waitForStarted()) {
        return Error{ErrorKind::Usage,
                     Tr::tr("The program %1 cannot be started: %2.").arg(call.program, process.errorString()),
                     Tr::tr("Install it where the engine runs.")};
    }
    process.write(call.input);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(call.timeout);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (stop.stop_requested() || deadline.hasExpired() || process.bytesAvailable() > kMaxBytes) {
            process.kill();
            process.waitForFinished();
        }
    }
    if (process.exitStatus() == QProcess::CrashExit && stop.stop_requested()) {
        return cancelled();
    }
    return ProgramResult{process.exitStatus() == QProcess::CrashExit ? -1 : process.exitCode(),
                         QString::fromUtf8(process.read(kMaxBytes)),
                         QString::fromUtf8(process.readAllStandardError().right(4096))};
}

} // namespace fleet
