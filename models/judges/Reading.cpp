#include "models/judges/Reading.h"

#include "models/base/Tr.h"

#include <algorithm>
#include <cmath>

namespace fleet::judging {

QList<QStringView> wordsOf(QStringView line) {
    constexpr qsizetype kMaxWords = 4096;
    const auto isSpace = [](QChar character) { return character.isSpace(); };
    QList<QStringView> words;
    for (const QChar *start = std::ranges::find_if_not(line, isSpace);
         start != line.end() && words.size() < kMaxWords;) {
        const QChar *end = std::find_if(start, line.end(), isSpace);
        words.append(QStringView(start, end));
        start = std::find_if_not(end, line.end(), isSpace);
    }
    return words;
}

bool isWholeNumber(QStringView word) {
    return !word.isEmpty() && std::ranges::all_of(word, [](QChar digit) { return digit >= u'0' && digit <= u'9'; });
}

std::optional<double> numberOf(QStringView word) {
    bool isNumber = false;
    const double value = word.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> numberOf(const QJsonValue &value) {
    return value.isDouble() ? value.toDouble() : numberOf(QStringView(value.toString()));
}

void keepHighest(std::optional<double> &highest, std::optional<double> value) {
    if (value && (!highest || *value > *highest)) {
        highest = value;
    }
}

void keepLowest(std::optional<double> &lowest, std::optional<double> value) {
    if (value && (!lowest || *value < *lowest)) {
        lowest = value;
    }
}

void addTo(std::optional<double> &sum, std::optional<double> value) {
    if (value) {
        sum = sum.value_or(0) + *value;
    }
}

QJsonValue figureOf(std::optional<double> value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue countFigure(qsizetype count) {
    return count > 0 ? QJsonValue(static_cast<qint64>(count)) : QJsonValue();
}

QJsonArray listFigure(const std::set<int> &numbers) {
    QJsonArray list;
    for (const int number : numbers) {
        list.append(number);
    }
    return list;
}

QString inQuotes(QStringView text) {
    constexpr qsizetype kMaxLength = 400;
    const QString words = text.trimmed().left(kMaxLength).toString().simplified();
    return u'"' + words + (text.trimmed().size() > kMaxLength ? "…\"" : "\"");
}

void findCutOff(Judgement &judgement, const QString &missing) {
    judgement.find(TestVerdict::Incomplete, missing, {},
                   Tr::tr("Check whether the test hung, was stopped or lost output, then run it again."));
}

void findNotRun(Judgement &judgement, QStringView message) {
    judgement.find(TestVerdict::Incomplete, Tr::tr("The test did not run to its end: %1.").arg(inQuotes(message)), {},
                   Tr::tr("Mend the cause, then run it again."));
}

int scoreOf(const QString &text, const QRegularExpression &distinctive, const QRegularExpression &weak) {
    if (text.contains(distinctive)) {
        return 90;
    }
    return text.contains(weak) ? 20 : 0;
}

} // namespace fleet::judging
