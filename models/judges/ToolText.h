#pragma once

#include <QString>

namespace fleet {

/// Decoded, with LF line ends, and without colour codes, control characters or the tags of mpirun and srun. Where every
/// rank ran its own copy of a tool, their lines are sorted apart, one copy after another.
QString cleanToolOutput(const QByteArray &output);

/// Cleaned text without what pdsh, kubectl, the journal and other loggers put before each line: hosts and times. Not
/// for a kernel log, where they are the log's own.
QString withoutLogPrefixes(const QString &text);

} // namespace fleet
