#pragma once

#include "models/base/Result.h"

#include <QJsonObject>

#include <exception>
#include <stop_token>

// What every one of our programs does at its start and end.

namespace fleet {

/// Names the application, loads its translations and raises the limit on open files. Call it once Qt is up.
void prepareProcess();
/// The part of that which can be done before the application exists.
void hideExpectedWarnings();

/// From now on the first SIGINT or SIGTERM requests a stop, and the second ends the process.
std::stop_token watchForInterrupt();

QJsonObject errorJson(const Error &error);
int exitStatusOf(const Error &error);
/// Prints the cause and the remedy on standard error, and returns the exit status.
int reportError(const Error &error);
int reportCrash(const std::exception &problem) noexcept;

/// Without control characters, so that a name or a BMC's message cannot drive the terminal.
QString printable(QString text);

} // namespace fleet
