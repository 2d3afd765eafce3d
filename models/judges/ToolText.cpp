#include "models/judges/ToolText.h"

#include "models/inventory/Sheet.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fleet {
namespace {

constexpr qsizetype kMaxSources = 10'000;
constexpr qsizetype kMaxPrefixLength = 300;

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

bool isInteger(QStringView word) {
    return !word.isEmpty() && std::ranges::all_of(word, isDigit);
}

/// `text` follows an ESC.
qsizetype lengthOfEscape(QStringView text) {
    const auto skip = [text](qsizetype from, auto isInside) {
        return std::find_if_not(text.begin() + from, text.end(), isInside) - text.begin();
    };
    if (text.startsWith(u']')) { // A window title. An ESC that closes it is read as the next sequence.
        return skip(1, [](QChar character) { return character >= u' '; });
    }
    const bool hasParameters = text.startsWith(u'[');
    const QChar last = hasParameters ? u'?' : u'/';
    const qsizetype end =
        skip(hasParameters ? 1 : 0, [last](QChar character) { return character >= u' ' && character <= last; });
    return end < text.size() && text[end] >= u' ' ? end + 1 : end;
}

QString withoutControls(const QString &text) {
    QString plain;
    plain.reserve(text.size());
    bool endsLine = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        if (character == u'\x1b') {
            at += lengthOfEscape(QStringView(text).sliced(at + 1));
        } else if (character == u'\r') {
            endsLine = true;
        } else if (character == u'\n') {
            plain += character;
            endsLine = false;
        } else if ((character >= u' ' || character == u'\t') && character != QChar::ByteOrderMark) {
            if (std::exchange(endsLine, false)) {
                plain += u'\n';
            }
            // One stray surrogate would stop every regular expression from matching anywhere in the text.
            const QChar safe = character.isSurrogate() ? QChar(QChar::ReplacementCharacter) : character;
            plain += safe == QChar::Nbsp ? QChar(u' ') : safe;
        }
    }
    return endsLine ? plain + u'\n' : plain;
}

/// Puts lines back together: in their order, or source by source if all the sources begin alike, as copies of a tool
/// do.
class Streams {
public:
    /// A line with no source goes with the line before it.
    void add(QStringView source, QStringView line) {
        m_inOrder.append(line).append(u'\n');
        if (!m_areCopies) {
            return;
        }
        if (!source.isEmpty()) {
            m_current = m_indexes.value(source.toString(), -1);
            if (m_current < 0 && !line.trimmed().isEmpty()) {
                begin(source, line);
            }
        }
        m_bySource[std::max<qsizetype>(m_current, 0)].append(line).append(u'\n');
    }

    [[nodiscard]] QString text() const {
        return (m_areCopies && m_indexes.size() > 1 ? m_bySource.join(QString()) : m_inOrder).chopped(1);
    }

private:
    void begin(QStringView source, QStringView line) {
        const QString opening = line.trimmed().left(16).toString();
        if (m_indexes.isEmpty()) {
            m_opening = opening;
        }
        m_areCopies = opening == m_opening && m_indexes.size() < kMaxSources;
        m_current = m_bySource.size();
        m_indexes.insert(source.toString(), m_current);
        m_bySource.append(QString());
    }

    QString m_inOrder;
    QStringList m_bySource{QString()};
    QHash<QString, qsizetype> m_indexes;
    qsizetype m_current = 0;
    QString m_opening;
    bool m_areCopies = true;
};

QRegularExpressionMatch prefixOf(QStringView line, const QRegularExpression &pattern) {
    return line.isEmpty() ? QRegularExpressionMatch() : pattern.match(line.left(kMaxPrefixLength));
}

/// As in "GPU 0: OK", "state: 4: ACTIVE" and "err= 0: pid=7".
bool takesNumber(QStringView word) {
    static const QStringList kWords{"gpu", "device", "port", "cpu", "bank", "link", "group", "state:", "check:"};
    return word.endsWith(u'=') || kWords.contains(word.trimmed(), Qt::CaseInsensitive);
}

/// A number, N/A or nothing.
bool isCell(QStringView word) {
    return word == u"N/A" ||
           std::ranges::all_of(word, [](QChar one) { return isDigit(one) || QStringView(u".+-e").contains(one); });
}

/// srun repeats its label wherever the tool flushed its output. `label` is the line's own, such as "0:", or empty.
QString withoutInnerLabels(QStringView line, QStringView label) {
    const QStringView row = line.trimmed();
    const bool isTableRow = isInteger(row.left(row.indexOf(u' '))) || row.startsWith(u"WR") || row.startsWith(u"WC");
    if ((!isTableRow && label.isEmpty()) || !line.contains(u':')) {
        return line.toString();
    }
    QString kept;
    QStringView previous;
    for (const QStringView word : line.tokenize(u' ')) {
        // The gap between two columns follows a label that was glued to the first.
        const bool isGlued = word != label && QStringView(word.end(), line.end()).startsWith(u"  ");
        if (!label.isEmpty() && word.endsWith(label) && (isGlued || !takesNumber(previous)) &&
            (isTableRow || isCell(word.chopped(label.size())))) {
            kept.append(word.chopped(label.size())).append(u' ');
        } else if (!isTableRow || !word.endsWith(u':') || !isInteger(word.chopped(1))) {
            kept.append(word).append(u' ');
        }
        previous = word.isEmpty() ? previous : word;
    }
    return kept.chopped(kept.isEmpty() ? 0 : 1);
}

QString withoutRankTags(const QString &text) {
    static const QRegularExpression kMpiTag(R"(\[[\w.@-]{1,100}+,\d{1,9}+\](?:\[[\w.:-]{1,100}+\])?<std\w{3,4}>:)");
    // Open MPI; srun; MPICH, but not one of iperf3's streams; torchrun.
    static const QRegularExpression kLeading(
        R"(^\s*+(?|()" + kMpiTag.pattern() +
        R"()|(\d{1,6}:)(?: |$)|(\[\d{1,6}\])(?: |$)(?!\s*+(?:local |[\d.]++-))|(\[(?:rank|default)\d++\]:)))");
    Streams streams;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const QRegularExpressionMatch tag = prefixOf(line, kLeading);
        const QStringView source = tag.hasMatch() ? tag.capturedView(1) : QStringView();
        QString rest = line.sliced(tag.hasMatch() ? tag.capturedEnd() : 0).toString();
        if (rest.contains(u"<std")) {
            rest = rest.split(kMpiTag).join(QString());
        }
        streams.add(source, withoutInnerLabels(rest, source.startsWith(u'[') ? QStringView() : source));
    }
    return streams.text();
}

QString withoutTimes(const QString &text) {
    static const QRegularExpression kTime(
        R"(^\s*+(?:\[?(?:\d{4}[-/]\d\d[-/]\d\d[T _]|(?:[A-Z][a-z]{2} ){1,2} ?\d\d? )?\d\d:\d\d:\d\d(?:[.,]\d++)?)"
        R"((?:Z| UTC| ?[+-]\d\d:?\d\d)?(?: \d{4}(?=[\]\[]))?\]?:?(?: std(?:out|err) F| [\w.-]++ [\w.-]++\[\d++\]:)?)"
        R"(|\[ *+\d++\.\d++\]) ?)");
    Streams streams;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const QRegularExpressionMatch time = prefixOf(line, kTime);
        streams.add({}, line.sliced(time.hasMatch() ? time.capturedEnd() : 0));
    }
    return streams.text();
}

QString withoutHosts(const QString &text) {
    // Neither a capitalised word, a job of fio's, nor a program that signs its own lines.
    static const QRegularExpression kHost(
        R"(^\s*+(?!(?:[A-Z][a-z]++|ERROR|WARNING|NVRM|stress-ng[\w-]*+|fio|verify|iperf3|crc\w++|md5|sha\d++|meta):))"
        R"((\w[\w.@-]*+:(?! \(g)|\[[\w.]++[/-][\w./-]++\]|\w[\w.-]*+ ++\|)(?: |$))");
    qsizetype lines = 0;
    qsizetype tagged = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n', Qt::SkipEmptyParts)) {
        ++lines;
        tagged += prefixOf(line, kHost).hasMatch() ? 1 : 0;
    }
    // A tool has a few lines of this shape. A launcher gives it to nearly all.
    if (tagged * 2 <= lines) {
        return text;
    }
    Streams streams;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const QRegularExpressionMatch host = prefixOf(line, kHost);
        streams.add(host.hasMatch() ? host.capturedView(1) : QStringView(),
                    line.sliced(host.hasMatch() ? host.capturedEnd() : 0));
    }
    return streams.text();
}

} // namespace

QString cleanToolOutput(const QByteArray &output) {
    return withoutRankTags(withoutControls(decodeText(output)));
}

QString withoutLogPrefixes(const QString &text) {
    // Prefixes come in any order, and one may hide another.
    QString bare = text;
    for (int round = 0; round < 3; ++round) {
        const QString shorter = withoutHosts(withoutTimes(bare));
        if (shorter.size() == bare.size()) {
            break;
        }
        bare = withoutRankTags(shorter);
    }
    return bare;
}

} // namespace fleet
