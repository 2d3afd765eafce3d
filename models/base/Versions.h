#pragma once

#include <QString>

namespace fleet {

/// Compares firmware and driver versions. Words before the first digit are passed over, and a VBIOS version such as
/// `96.00.9F.00.01` is hexadecimal.
bool isOlderVersion(const QString &version, const QString &baseline);

} // namespace fleet
