#pragma once

#include <QRandomGenerator>
#include <QStringList>

namespace fleet::test {

/// The ways in which terminals, launchers and loggers change a log without changing what it says.
QStringList logVariations();
QByteArray varied(const QByteArray &log, const QString &variation, QRandomGenerator &random);

} // namespace fleet::test
