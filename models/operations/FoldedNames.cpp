#include "models/operations/FoldedNames.h"

#include "models/base/Text.h"

#include <QHash>
#include <QRegularExpression>

namespace fleet {
namespace {

constexpr qsizetype kFoldedNumbers = 3;
constexpr qsizetype kMaxDigits = 15;

/// Text and numbers by turns, with text, perhaps empty, at each end.
using Pieces = QStringList;

Pieces piecesOf(const QString &name) {
    static const QRegularExpression kNumber("[0-9]+");
    Pieces pieces;
    qsizetype taken = 0;
    for (const QRegularExpressionMatch &match : kNumber.globalMatch(name)) {
        if (match.capturedLength() <= kMaxDigits) {
            pieces << name.mid(taken, match.capturedStart() - taken) << match.captured();
            taken = match.capturedEnd();
        }
    }
    return pieces << name.mid(taken);
}

/// A range pads its numbers to the width of its first: 08-10, but 8-10.
QString rangesOf(QStringList numbers) {
    if (numbers.size() == 1) {
        return numbers.first();
    }
    std::ranges::sort(numbers, {}, [](const QString &digits) { return std::pair(digits.size(), digits); });
    QStringList ranges;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (numbers.value(last + 1) ==
               number(numbers[last].toLongLong() + 1).rightJustified(numbers[first].size(), u'0')) {
            ++last;
        }
        ranges.append(first == last ? numbers[first] : numbers[first] + u'-' + numbers[last]);
    }
    return u'[' + ranges.join(u',') + u']';
}

/// Merges the names that differ only in one number, counted from the end.
QList<Pieces> foldAt(const QList<Pieces> &names, qsizetype fromEnd) {
    const auto placeIn = [fromEnd](const Pieces &name) { return name.size() - (2 * fromEnd); };
    QList<Pieces> folded;
    QHash<Pieces, QStringList> numbers;
    for (Pieces name : names) {
        if (placeIn(name) < 1) {
            folded.append(name);
            continue;
        }
        const QString digits = std::exchange(name[placeIn(name)], {});
        numbers[name].append(digits);
    }
    for (auto entry = numbers.cbegin(); entry != numbers.cend(); ++entry) {
        folded.append(entry.key());
        folded.last()[placeIn(entry.key())] = rangesOf(*entry);
    }
    return folded;
}

} // namespace

QString foldedNames(QStringList names) {
    names.removeDuplicates();
    QList<Pieces> folded;
    std::ranges::transform(std::as_const(names), std::back_inserter(folded), piecesOf);
    for (qsizetype fromEnd = 1; fromEnd <= kFoldedNumbers; ++fromEnd) {
        folded = foldAt(folded, fromEnd);
    }
    QList<std::pair<QString, QString>> texts;
    for (const Pieces &name : std::as_const(folded)) {
        const QString text = name.join(QString());
        texts.append({QString(text).remove(u'['), text});
    }
    std::ranges::sort(texts, [](const auto &left, const auto &right) {
        const int order = compareNaturally(left.first, right.first);
        return order != 0 ? order < 0 : left.second < right.second;
    });
    names.clear();
    std::ranges::transform(std::as_const(texts), std::back_inserter(names), &std::pair<QString, QString>::second);
    return names.join(", ");
}

} // namespace fleet
