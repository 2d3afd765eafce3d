#pragma once

#include "models/base/Clock.h"
#include "models/base/Fields.h"
#include "models/base/Result.h"

#include <QStringList>

#include <stop_token>

namespace fleet {

struct ProgramCall {
    QString program;
    QStringList arguments;
    TextMap environment; ///< Where secrets go. An empty value removes the name.
    QByteArray input;
    Duration timeout = 1min;
};

struct ProgramResult {
    int status = 0; ///< -1 if it ran out of time, or printed more than 16 MiB.
    QString out;
    QString err;
};

/// Blocks. It involves no shell.
Result<ProgramResult> runProgram(const ProgramCall &call, const std::stop_token &stop);

} // namespace fleet
