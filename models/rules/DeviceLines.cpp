#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/rules/DeviceWatch.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace fleet {
namespace {

/// A line's time is worked out from its host's clock, so two readings of one line differ a little.
constexpr Duration kJitter = 5s;
/// A line this much older than the watch itself may have been dealt with by other means.
constexpr Duration kLongPast = 10min;
constexpr int kMaxDigests = 32;

/// The same in every run, which qHash is not.
qint64 digestOf(const QString &text) {
    return qFromBigEndian<quint32>(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Md5).constData());
}

bool isLeakResponse(const SignalLine &line, bool isLeaking) {
    static const QRegularExpression kResponse(
        R"(valve|shut ?(?:ting ?)?(?:off|down)|power(?:ed|ing)? ?off|isolat|stopp)",
        QRegularExpression::CaseInsensitiveOption);
    const QString words = line.code + u' ' + line.text;
    return words.contains(kResponse) &&
           (isLeaking || words.contains(u"leak", Qt::CaseInsensitive) || words.contains(u"valve", Qt::CaseInsensitive));
}

} // namespace

bool DeviceWatch::isFoundBefore(SignalSource source, const SignalLine &line) {
    const qint64 digest = digestOf(line.text);
    const auto recalled = m_recalledMarks.constFind(nameOf(source));
    if (recalled != m_recalledMarks.cend() && line.at <= recalled->at + kJitter &&
        (line.at < recalled->at - kJitter || recalled->digests.contains(digest) ||
         recalled->digests.size() >= kMaxDigests)) {
        return true;
    }
    DeviceMemory::Mark &mark = m_memory.marks[nameOf(source)];
    if (line.at > mark.at + 2 * kJitter) {
        mark.digests.clear();
    }
    if (line.at >= mark.at - 2 * kJitter && !mark.digests.contains(digest)) {
        mark.digests = mark.digests.mid(mark.digests.size() >= kMaxDigests ? 1 : 0) << digest;
        m_hasMemoryChanged = true;
    }
    m_hasMemoryChanged = m_hasMemoryChanged || line.at > mark.at;
    mark.at = std::max(mark.at, line.at);
    return false;
}

void DeviceWatch::takeLines(const SignalReport &report, const QList<QList<LineMatch>> &matches) {
    const bool isAlert = report.source == SignalSource::Alerts;
    for (qsizetype row = 0; row < report.lines.size(); ++row) {
        const SignalLine &line = report.lines[row];
        const bool isLongPast = !m_scene.isFile && line.at < m_watchedSince - kLongPast;
        if (report.source == SignalSource::Bmc && !isLongPast && line.at >= m_leakResponseAt &&
            isLeakResponse(line, tracks.isHolding(RuleSubject::Leak))) {
            m_leakResponseAt = line.at;
            leakResponse = Tr::tr("%1 (%2)").arg(line.text.simplified(), localTimeText(line.at));
        }
        if (matches[row].isEmpty() || (!isAlert && isFoundBefore(report.source, line))) {
            continue;
        }
        for (const LineMatch &match : matches[row]) {
            const Severity severity = match.clause.rule->terms.severity;
            if (!isAlert && isLongPast && severity < Severity::Critical) {
                continue;
            }
            const KnownPart &part = m_parts.blamed(match.address, match.part);
            Occurrence occurrence = occurrenceOn(part, match.clause, line.at);
            occurrence.source = report.source;
            occurrence.text = match.text;
            occurrence.reading = line.text;
            occurrence.count = line.count;
            occurrence.isUndated = !isAlert && isLongPast;
            if (!isAlert) {
                tracks.happen(occurrence);
            } else if (match.hasEnded) {
                tracks.clear(match.clause, part.key);
            } else {
                tracks.hold(occurrence, Tracks::Start::Allowed);
            }
        }
    }
}

} // namespace fleet
