#pragma once

#include "models/base/Result.h"

namespace fleet {

/// Lower case with colons, from any common spelling. Nothing for a malformed or all-zero address.
std::optional<QString> normalMac(QStringView text);

/// False for a blank and for what firmware and people write in place of a serial: `N/A`, `Default string`, `0000`.
bool isRealSerial(const QString &serial);

/// `scheme://host[:port]` from an IP address (a prefix length is dropped), a host name or a URL.
Result<QString> normalBmcAddress(const QString &text);

inline bool isIpmiAddress(const QString &address) {
    return address.startsWith(u"ipmi://");
}

/// The host of a BMC's or a system's address, without brackets or port.
QString hostOfAddress(const QString &address);
/// An IPv6 address gets brackets.
QString bracketed(const QString &host);

/// `host[:port]`, with an IPv6 address in brackets, from an IP address (a prefix length is dropped) or a host name.
std::optional<QString> normalHostAddress(const QString &text);

/// Lower-case hex from a SHA-256 fingerprint in any case, with or without colons.
Result<QString> normalFingerprint(const QString &text);

} // namespace fleet
