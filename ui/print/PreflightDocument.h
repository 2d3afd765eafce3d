#pragma once

#include "models/operations/Preflight.h"

namespace fleet::ui {

/// JSON for a path that ends in `.json`, and otherwise a PDF, which needs a QGuiApplication.
QByteArray preflightDocument(const Preflight &report, const QString &path);

} // namespace fleet::ui
