#pragma once

#include <QStringList>

namespace fleet {

/// Names as one line, with runs of numbers as ranges: `gpu-a[01-12]-[1-4], login-1`. Each name appears once.
QString foldedNames(QStringList names);

} // namespace fleet
