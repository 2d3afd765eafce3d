#pragma once

#include "backends/history/Block.h"
#include "backends/sql/Database.h"

#include <QHash>

namespace fleet::history {

inline qint64 millisecondsOf(Instant instant) {
    return instant.time_since_epoch().count();
}

inline Instant instantIn(const sql::Statement &row, int column) {
    return Instant(Duration(row.integer(column)));
}

/// Opens stored blocks, within one transaction. It throws SqlFailure.
class Shelf {
public:
    explicit Shelf(const sql::Database &database)
        : m_findLayout(database.prepare("SELECT bytes FROM layouts WHERE id = ?")) {}

    /// A block whose layout is lost or damaged has no rows.
    BlockReader open(qint64 layoutId, const QByteArray &bytes) {
        constexpr qsizetype kMaxKept = 256;
        LayoutPointer layout = m_layouts.value(layoutId);
        if (!layout && m_findLayout.bind(layoutId).step()) {
            layout = Layout::read(m_findLayout.bytes(0));
            if (m_layouts.size() == kMaxKept) {
                m_layouts.clear();
            }
            m_layouts.insert(layoutId, layout);
        }
        return layout ? BlockReader(bytes, layout) : BlockReader({}, std::make_shared<Layout>());
    }

private:
    sql::Statement m_findLayout;
    QHash<qint64, LayoutPointer> m_layouts;
};

} // namespace fleet::history
