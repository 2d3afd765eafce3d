#pragma once

#include "models/judges/Judgement.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <optional>
#include <set>

// What the judges share.

namespace fleet::judging {

/// Views of the lines that are not empty. `text` must outlive them.
inline auto linesOf(const QString &text) {
    return QStringView(text).tokenize(u'\n', Qt::SkipEmptyParts);
}

/// Whether `part`, a view of `text`, runs to its very end, where it may have been cut.
inline bool touchesEnd(QStringView part, const QString &text) {
    return part.end() == QStringView(text).end();
}

/// The first 4,096 of them.
QList<QStringView> wordsOf(QStringView line);
bool isWholeNumber(QStringView word);
/// Finite numbers only.
std::optional<double> numberOf(QStringView word);
/// Takes a number in a string too.
std::optional<double> numberOf(const QJsonValue &value);

void keepHighest(std::optional<double> &highest, std::optional<double> value);
void keepLowest(std::optional<double> &lowest, std::optional<double> value);
void addTo(std::optional<double> &sum, std::optional<double> value);

QJsonValue figureOf(std::optional<double> value);
/// Null for none: an output that lists nothing has not said that there is nothing.
QJsonValue countFigure(qsizetype count);
QJsonArray listFigure(const std::set<int> &numbers);

/// The tool's own words, on one line and short enough to go inside a finding.
QString inQuotes(QStringView text);

/// The finding for output that stops early. `missing` is a sentence.
void findCutOff(Judgement &judgement, const QString &missing);
/// The finding for a tool that gave up before it tested anything.
void findNotRun(Judgement &judgement, QStringView message);

/// 90 if `distinctive` matches, 20 if only `weak` does.
int scoreOf(const QString &text, const QRegularExpression &distinctive, const QRegularExpression &weak);

} // namespace fleet::judging
