#pragma once

#include <QStringList>

namespace fleet {

/// One word of a POSIX shell, whatever the text holds.
QString shellWord(QString text);
QString shellLine(const QStringList &words);

} // namespace fleet
