#pragma once

#include "models/inventory/Sheet.h"

namespace fleet {

/// NetBox's device type files, as a table of device types with a row a document.
Result<Sheet> readDeviceTypeYaml(const QString &file, const QByteArray &bytes);

} // namespace fleet
