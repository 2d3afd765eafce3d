#pragma once

#include "models/base/Clock.h"

#include <QString>

namespace fleet {

struct SyslogMessage {
    QString host; ///< Empty if it names none.
    /// By the sender's clock. RFC 3164 gives neither zone nor year, so there it is only comparable with its like.
    std::optional<Instant> stamp;
    QString text;
};

/// Reads RFC 5424 or RFC 3164. Nothing unless its facility is the kernel's, which no user's program is given.
std::optional<SyslogMessage> readKernelSyslog(QByteArrayView bytes, Instant now);

/// Cuts a TCP stream into messages, each counted in front or ended by a line feed (RFC 6587).
class SyslogFramer {
public:
    static constexpr qsizetype kMaxMessageBytes = 64 << 10; ///< A longer one is dropped.

    QByteArrayList feed(const QByteArray &bytes);

private:
    QByteArray m_pending;
    qsizetype m_toSkip = 0;
    bool m_isSkippingLine = false;
};

/// Turns one sender's stamps into our time. The least delay lately seen is taken for its clock's error, so a backlog
/// that comes late keeps its age.
class SenderClock {
public:
    Instant timeOf(const std::optional<Instant> &stamp, Instant now);

private:
    Duration m_leastDelay = Duration::max();
    Instant m_seenAt;
};

} // namespace fleet
