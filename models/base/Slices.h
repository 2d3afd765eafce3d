#pragma once

#include <QList>
#include <QtConcurrentMap>

namespace fleet {

/// In order, all that `add(index, found)` appends for each index below `count`. A long count is shared among the cores.
template <typename Item, typename Add>
QList<Item> gatherInSlices(qsizetype count, qsizetype slice, const Add &add) {
    const auto gatherFrom = [&](qsizetype first) {
        QList<Item> found;
        for (qsizetype index = first; index < std::min(count, first + slice); ++index) {
            add(index, found);
        }
        return found;
    };
    if (count <= slice) {
        return gatherFrom(0);
    }
    QList<qsizetype> starts;
    for (qsizetype first = 0; first < count; first += slice) {
        starts.append(first);
    }
    QList<Item> all;
    all.reserve(count);
    for (QList<Item> &found : QtConcurrent::blockingMapped<QList<QList<Item>>>(starts, gatherFrom)) {
        all.append(std::move(found));
    }
    return all;
}

} // namespace fleet
