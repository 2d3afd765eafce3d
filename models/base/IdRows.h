#pragma once

#include "models/base/PagedList.h"

#include <QHash>
#include <QString>

namespace fleet {

/// A row for each id, never forgotten. A UUID takes 16 bytes, and the first write after a copy copies one shard.
class IdRows {
public:
    /// -1 for an id that it does not have.
    [[nodiscard]] int value(const QString &id) const;
    void insert(const QString &id, int row);
    /// In order, the rows of the ids that have this text in them, in either case.
    [[nodiscard]] QList<int> containing(const QString &text) const;

private:
    QList<QHash<std::pair<quint64, quint64>, int>> m_uuids;
    QList<QHash<QString, int>> m_others;
};

/// Any number of rows for each id.
class IdChains {
public:
    void add(const QString &id, int row);
    /// In the order that they were added.
    [[nodiscard]] QList<int> rowsOf(const QString &id) const;

private:
    struct Link {
        int row;
        int earlier;
    };

    IdRows m_lastLinks;
    PagedList<Link> m_links;
};

} // namespace fleet
