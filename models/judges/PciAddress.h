#pragma once

#include <QString>

namespace fleet {

/// The first PCI address in the text, as Linux writes it: `0000:9b:00.0` from `00000000:9B:00.0` or `0000:9b:00`.
/// Empty if there is none.
QString findPciAddress(QStringView text);

} // namespace fleet
