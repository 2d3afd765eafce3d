#include "backends/slurm/HostList.h"

#include <QList>

#include <algorithm>
#include <bitset>

namespace fleet::slurm {
namespace {

constexpr qsizetype kMaxNameLength = 255;
constexpr qsizetype kMaxDigits = 18;

/// The lengths of the name's beginnings that the entry read so far can spell.
using Matches = std::bitset<kMaxNameLength + 1>;

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

bool isNumber(QStringView text) {
    return !text.isEmpty() && text.size() <= kMaxDigits && std::ranges::all_of(text, isDigit);
}

/// Numbers are padded to the width of their range's first: `[08-10]` has 09 and not 9.
bool rangesHave(QStringView ranges, QStringView digits) {
    const qint64 value = digits.toLongLong();
    return std::ranges::any_of(ranges.split(u','), [&](QStringView range) {
        const qsizetype dash = range.indexOf(u'-');
        const QStringView low = dash < 0 ? range : range.first(dash);
        const QStringView high = range.sliced(dash + 1);
        return isNumber(low) && isNumber(high) && low.toLongLong() <= value && value <= high.toLongLong() &&
               digits.size() == std::max(low.size(), QString::number(value).size());
    });
}

Matches afterRanges(const Matches &before, QStringView ranges, QStringView node) {
    Matches after;
    for (qsizetype start = 0; start < node.size(); ++start) {
        for (qsizetype end = start + 1; before[start] && end <= node.size(); ++end) {
            const QStringView digits = node.sliced(start, end - start);
            if (!isNumber(digits)) {
                break;
            }
            after[end] = after[end] || rangesHave(ranges, digits);
        }
    }
    return after;
}

Matches afterCharacter(const Matches &before, QChar character, QStringView node) {
    Matches after;
    for (qsizetype start = 0; start < node.size(); ++start) {
        after[start + 1] = before[start] && node[start] == character;
    }
    return after;
}

/// Each of the beginnings with each number of the ranges. Nothing if that would make more than `room`.
QStringList withRanges(const QStringList &beginnings, QStringView ranges, qsizetype room) {
    QStringList names;
    for (const QString &beginning : beginnings) {
        for (const QStringView range : ranges.split(u',')) {
            const qsizetype dash = range.indexOf(u'-');
            const QStringView low = dash < 0 ? range : range.first(dash);
            const QStringView high = range.sliced(dash + 1);
            if (!isNumber(low) || !isNumber(high)) {
                continue;
            }
            const qint64 last = high.toLongLong();
            if (last - low.toLongLong() >= room - names.size()) {
                return {};
            }
            for (qint64 value = low.toLongLong(); value <= last; ++value) {
                names.append(beginning + QString::number(value).rightJustified(low.size(), u'0'));
            }
        }
    }
    return names;
}

} // namespace

QStringList hostListNames(QStringView list) {
    QStringList names;
    QStringList entry{QString()};
    for (qsizetype at = 0; at <= list.size(); ++at) {
        if (at == list.size() || list[at] == u',') {
            entry.removeAll(QString());
            names += std::exchange(entry, {QString()});
        } else if (list[at] == u'[') {
            const qsizetype close = list.indexOf(u']', at);
            if (close < 0) {
                break;
            }
            entry = withRanges(entry, list.sliced(at + 1, close - at - 1), kMaxHostNames - names.size());
            at = close;
        } else {
            for (QString &name : entry) {
                name += list[at];
            }
        }
        if (!entry.isEmpty() && entry.front().size() > kMaxNameLength) {
            entry.clear();
        }
    }
    return names;
}

bool hostListHas(QStringView list, QStringView node) {
    if (node.isEmpty() || node.size() > kMaxNameLength) {
        return false;
    }
    Matches matches(1);
    for (qsizetype at = 0; at < list.size(); ++at) {
        if (list[at] == u',') {
            if (matches[node.size()]) {
                return true;
            }
            matches = Matches(1);
        } else if (list[at] == u'[') {
            const qsizetype close = list.indexOf(u']', at);
            if (close < 0) {
                return false;
            }
            matches = afterRanges(matches, list.sliced(at + 1, close - at - 1), node);
            at = close;
        } else if (matches.any()) {
            matches = afterCharacter(matches, list[at], node);
        }
    }
    return matches[node.size()];
}

bool isNodeName(QStringView text) {
    const auto isAlphanumeric = [](QChar character) {
        return character.unicode() < 128 && character.isLetterOrNumber();
    };
    const auto isAllowed = [&](QChar character) {
        return isAlphanumeric(character) || QStringView(u"-_.").contains(character);
    };
    return !text.isEmpty() && text.size() <= kMaxNameLength && isAlphanumeric(text.front()) &&
           std::ranges::all_of(text, isAllowed) && text.compare(u"all", Qt::CaseInsensitive) != 0;
}

} // namespace fleet::slurm
