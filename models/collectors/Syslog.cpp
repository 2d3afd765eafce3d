#include "models/collectors/Syslog.h"

#include "models/telemetry/Signals.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace fleet {
namespace {

constexpr Duration kOffsetLife = 24h;
constexpr Duration kStampPrecision = 2s;

std::optional<Instant> stampOf(const QString &text, Instant now) {
    QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (!time.isValid()) {
        const int year = QDateTime::fromMSecsSinceEpoch(now.time_since_epoch().count(), Qt::UTC).date().year();
        const QString plain = text.simplified();
        time = QDateTime(QLocale::c().toDate(QString::number(year) + u' ' + plain.section(u' ', 0, 1), "yyyy MMM d"),
                         QTime::fromString(plain.section(u' ', 2), Qt::ISODate), Qt::UTC);
    }
    return time.isValid() ? std::optional(Instant(Duration(time.toMSecsSinceEpoch()))) : std::nullopt;
}

} // namespace

std::optional<SyslogMessage> readKernelSyslog(QByteArrayView bytes, Instant now) {
    constexpr qsizetype kHeaderRoom = 1024;
    if (bytes.size() < 4 || bytes[0] != '<' || bytes[1] < '0' || bytes[1] > '7' || bytes[2] != '>') {
        return std::nullopt;
    }
    static const QRegularExpression kNew(R"(^1 (\S+) (\S+) \S+ \S+ \S+ (?:-|(?:\[(?:[^\]\\]|\\.)*+\])++) ?\x{FEFF}?)");
    static const QRegularExpression kOld(R"(^(?:(\w{3} +\d+ [\d:]{8}|\d{4}-\S+) )?(?:(\S*[^\s:]) )??kernel: ?)");
    static const QRegularExpression kUptime(R"(^\s*\[ *\d+\.\d+\] ?)");
    const QString line =
        QString::fromUtf8(bytes.first(std::min(bytes.size(), SignalReport::kMaxLineLength + kHeaderRoom)).sliced(3));
    const QRegularExpressionMatch header = line.startsWith(u"1 ") ? kNew.match(line) : kOld.match(line);
    SyslogMessage message{.host = header.captured(2) == u"-" ? QString() : header.captured(2),
                          .stamp = header.capturedLength(1) > 1 ? stampOf(header.captured(1), now) : std::nullopt,
                          .text = line.mid(header.capturedLength())
                                      .remove(kUptime)
                                      .remove(QChar(0))
                                      .trimmed()
                                      .left(SignalReport::kMaxLineLength)};
    return message.text.isEmpty() ? std::nullopt : std::optional(message);
}

QByteArrayList SyslogFramer::feed(const QByteArray &bytes) {
    constexpr qsizetype kMaxDigits = 9;
    m_pending += bytes;
    QByteArrayList messages;
    qsizetype at = 0;
    while (at < m_pending.size()) {
        if (m_toSkip > 0) {
            const qsizetype skipped = std::min(m_toSkip, m_pending.size() - at);
            m_toSkip -= skipped;
            at += skipped;
            continue;
        }
        qsizetype digits = 0;
        while (!m_isSkippingLine && at + digits < m_pending.size() && digits < kMaxDigits &&
               std::isdigit(static_cast<uchar>(m_pending[at + digits])) != 0) {
            ++digits;
        }
        if (digits > 0 && at + digits < m_pending.size() && m_pending[at + digits] == ' ') {
            const qsizetype length = m_pending.mid(at, digits).toLongLong();
            if (length > kMaxMessageBytes) {
                m_toSkip = digits + 1 + length;
                continue;
            }
            if (at + digits + 1 + length > m_pending.size()) {
                break;
            }
            messages.append(m_pending.mid(at + digits + 1, length));
            at += digits + 1 + length;
            continue;
        }
        const qsizetype end = m_pending.indexOf('\n', at);
        if (end < 0) {
            if (m_pending.size() - at > kMaxMessageBytes) {
                m_isSkippingLine = true;
                at = m_pending.size();
            }
            break;
        }
        if (!std::exchange(m_isSkippingLine, false) && end > at && end - at <= kMaxMessageBytes) {
            messages.append(m_pending.mid(at, end - at));
        }
        at = end + 1;
    }
    m_pending.remove(0, at);
    return messages;
}

Instant SenderClock::timeOf(const std::optional<Instant> &stamp, Instant now) {
    if (!stamp) {
        return now;
    }
    const Duration delay = now - *stamp;
    if (delay - kStampPrecision <= m_leastDelay || now - m_seenAt > kOffsetLife) {
        m_leastDelay = now - m_seenAt > kOffsetLife ? delay : std::min(delay, m_leastDelay);
        m_seenAt = now;
        return now;
    }
    return *stamp + m_leastDelay;
}

} // namespace fleet
