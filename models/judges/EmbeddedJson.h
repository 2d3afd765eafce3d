#pragma once

#include <QJsonObject>

namespace fleet::judging {

struct FoundJson {
    /// As much as could be read, so that a failure before a cut still counts.
    QJsonObject object;
    bool isWhole = false;
};

/// The outermost objects that have one of `keys`, in a log with other lines before, among and after them. `nan` and
/// `inf` read as null. Nesting past 64 levels counts as damage.
QList<FoundJson> findJson(const QString &text, const QStringList &keys);

} // namespace fleet::judging
