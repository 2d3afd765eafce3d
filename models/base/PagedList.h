#pragma once

#include <QList>

namespace fleet {

/// A list that only grows. The first write after a copy copies one page, where QList would copy everything.
template <typename Item>
class PagedList {
public:
    [[nodiscard]] const Item &at(int row) const { return m_pages[row / kPage][row % kPage]; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool isSharedWith(const PagedList &other) const { return m_pages.isSharedWith(other.m_pages); }

    /// Replaces an item, or at size() adds one.
    void set(int row, Item item) {
        if (row < m_size) {
            m_pages[row / kPage][row % kPage] = std::move(item);
            return;
        }
        if (m_size++ % kPage == 0) {
            m_pages.emplace_back();
        }
        m_pages.last().append(std::move(item));
    }

    /// The rows, in order, that have been added or replaced since `earlier` was copied from this list.
    [[nodiscard]] QList<int> rowsChangedSince(const PagedList &earlier) const {
        QList<int> rows;
        for (int page = 0; page < m_pages.size(); ++page) {
            const QList<Item> &now = m_pages[page];
            const QList<Item> before = earlier.m_pages.value(page);
            for (int line = 0; line < now.size() && !now.isSharedWith(before); ++line) {
                if (line >= before.size() || now[line] != before[line]) {
                    rows.append((page * kPage) + line);
                }
            }
        }
        return rows;
    }

private:
    static constexpr int kPage = 256;

    QList<QList<Item>> m_pages;
    int m_size = 0;
};

} // namespace fleet
