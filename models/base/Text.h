#pragma once

#include <QStringList>

#include <optional>

namespace fleet {

/// Orders runs of digits by value and the rest without case: `gpu-2` comes before `gpu-10`, `1.9` before `1.10`.
int compareNaturally(QStringView left, QStringView right);

bool equalsIgnoringCase(QStringView left, QStringView right);
/// As QString::contains() without case, and several times faster on short texts.
bool containsIgnoringCase(QStringView text, QStringView part);

/// Whole-text match without case, where `*` stands for any run of characters.
bool matchesWildcard(QStringView text, QStringView pattern);

/// The candidate with the fewest edits from `word`, for "did you mean".
QString nearestWord(const QString &word, const QStringList &candidates);

/// Lower-case letters and digits only, so that `Serial Number`, `serial_number` and `SERIAL-NUMBER` are one key.
QString foldedKey(QStringView text);

/// Reads yes, no, true, false, on, off, 1 and 0 in any case.
std::optional<bool> parseYesNo(QStringView text);

/// Reads `40`, `40.5` and `40,5`.
std::optional<double> parseDecimal(const QString &text);

/// Joins the parts that are not empty.
QString joinFilled(QStringList parts, const QString &separator);

template <typename Number>
QString number(Number value) {
    return QString::number(value);
}

} // namespace fleet
