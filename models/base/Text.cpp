#include "models/base/Text.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace fleet {
namespace {

bool isAsciiDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// Takes the digits from the front of `text` and returns them without leading zeros.
QStringView takeDigits(QStringView &text) {
    const auto length = std::ranges::find_if_not(text, isAsciiDigit) - text.begin();
    QStringView digits = text.first(length);
    text = text.sliced(length);
    while (digits.startsWith(u'0')) {
        digits = digits.sliced(1);
    }
    return digits;
}

qsizetype editDistance(const QString &left, const QString &right) {
    std::vector<qsizetype> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : left) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= right.size(); ++column) {
            const qsizetype replace = diagonal + (character == right[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replace, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

int compareNaturally(QStringView left, QStringView right) {
    while (!left.isEmpty() && !right.isEmpty()) {
        if (isAsciiDigit(left.front()) && isAsciiDigit(right.front())) {
            const QStringView leftDigits = takeDigits(left);
            const QStringView rightDigits = takeDigits(right);
            if (leftDigits.size() != rightDigits.size()) {
                return leftDigits.size() < rightDigits.size() ? -1 : 1;
            }
            if (const int order = leftDigits.compare(rightDigits); order != 0) {
                return order;
            }
            continue;
        }
        if (left.front() != right.front()) {
            if (const int order = left.front().toCaseFolded().unicode() - right.front().toCaseFolded().unicode();
                order != 0) {
                return order;
            }
        }
        left = left.sliced(1);
        right = right.sliced(1);
    }
    return static_cast<int>(!left.isEmpty()) - static_cast<int>(!right.isEmpty());
}

bool equalsIgnoringCase(QStringView left, QStringView right) {
    return left.size() == right.size() && left.compare(right, Qt::CaseInsensitive) == 0;
}

bool containsIgnoringCase(QStringView text, QStringView part) {
    constexpr char16_t kLastAscii = 0x7F;
    constexpr unsigned kCaseBit = 0x20;
    if (part.isEmpty() || part.front().unicode() > kLastAscii) {
        return text.contains(part, Qt::CaseInsensitive);
    }
    // Only where the first and the last letter may fit is Unicode's folding asked.
    const auto mayFit = [](QChar one, QChar other) {
        return (one.unicode() | kCaseBit) == (other.unicode() | kCaseBit) ||
               (one.unicode() | other.unicode()) > kLastAscii;
    };
    for (qsizetype start = 0; start + part.size() <= text.size(); ++start) {
        if (mayFit(text[start], part.front()) && mayFit(text[start + part.size() - 1], part.back()) &&
            equalsIgnoringCase(text.sliced(start, part.size()), part)) {
            return true;
        }
    }
    return false;
}

bool matchesWildcard(QStringView text, QStringView pattern) {
    qsizetype star = pattern.indexOf(u'*');
    if (star < 0) {
        return equalsIgnoringCase(text, pattern);
    }
    if (!text.startsWith(pattern.first(star), Qt::CaseInsensitive)) {
        return false;
    }
    text = text.sliced(star);
    pattern = pattern.sliced(star + 1);
    for (star = pattern.indexOf(u'*'); star >= 0; star = pattern.indexOf(u'*')) {
        const qsizetype found = star == 0 ? 0 : text.indexOf(pattern.first(star), 0, Qt::CaseInsensitive);
        if (found < 0) {
            return false;
        }
        text = text.sliced(found + star);
        pattern = pattern.sliced(star + 1);
    }
    return pattern.isEmpty() || text.endsWith(pattern, Qt::CaseInsensitive);
}

QString nearestWord(const QString &word, const QStringList &candidates) {
    const QString folded = word.left(100).toLower();
    const auto nearest = std::ranges::min_element(
        candidates, {}, [&](const QString &candidate) { return editDistance(folded, candidate.toLower()); });
    return nearest == candidates.end() ? QString() : *nearest;
}

QString foldedKey(QStringView text) {
    QString key;
    for (const QChar character : text.toString().normalized(QString::NormalizationForm_KD)) {
        if (character.isLetterOrNumber()) {
            key += character.toLower();
        }
    }
    return key;
}

std::optional<bool> parseYesNo(QStringView text) {
    static const QStringList kYes{"yes", "y", "true", "on", "1", "ja", "wahr", "vrai", "oui"};
    static const QStringList kNo{"no", "n", "false", "off", "0", "nein", "falsch", "faux", "non"};
    if (kYes.contains(text.trimmed(), Qt::CaseInsensitive)) {
        return true;
    }
    if (kNo.contains(text.trimmed(), Qt::CaseInsensitive)) {
        return false;
    }
    return std::nullopt;
}

std::optional<double> parseDecimal(const QString &text) {
    bool isNumber = false;
    const double value = text.normalized(QString::NormalizationForm_KC).replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString joinFilled(QStringList parts, const QString &separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace fleet
