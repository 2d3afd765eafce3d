#include "ui/overview/AttentionList.h"

#include "ui/widgets/Elements.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace fleet::ui {
namespace {

class EntryDelegate final : public QStyledItemDelegate {
public:
    explicit EntryDelegate(AttentionList *list) : QStyledItemDelegate(list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/,
                                 const QModelIndex & /*index*/) const override {
        return {1, scaled(48)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const Theme &colours = theme();
        const AttentionList::Entry &entry = m_list->entryAt(index.row());
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->fillRect(option.rect, colours.selected);
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(option.rect, colours.raised);
        }
        const QRect area = option.rect.adjusted(12, 0, -12, 0);
        painter->fillRect(QRect(area.topLeft(), QSize(area.width(), 1)), colours.line());

        const QRect first(area.left(), area.top() + scaled(7), area.width(), scaled(18));
        painter->setFont(fontOf(Type::Caption));
        const int badgeRoom = badgeWidth(entry.badge, painter->fontMetrics());
        drawBadge(*painter, entry.badge, first.adjusted(first.width() - badgeRoom, 0, 0, 0));
        painter->setPen(colours.muted);
        painter->drawText(first.translated(0, scaled(18)), Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(entry.detail, Qt::ElideRight, area.width()));
        painter->setFont(fontOf(Type::Body));
        painter->setPen(colours.text);
        painter->drawText(first, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(entry.title, Qt::ElideRight, area.width() - badgeRoom - 8));
    }

private:
    AttentionList *m_list;
};

} // namespace

AttentionList::AttentionList(const char *name, QString emptyText) : m_emptyText(std::move(emptyText)) {
    setObjectName(name);
    setStyleSheet("QListView { background: transparent; border: none; }");
    setItemDelegate(new EntryDelegate(this));
    setUniformItemSizes(true);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
    // A copy is called, since opening refreshes the list.
    const auto open = [this](const QModelIndex &index) { std::function(m_entries[index.row()].open)(); };
    connect(this, &QListWidget::clicked, this, open);
    connect(this, &QListWidget::activated, this, open);
}

void AttentionList::setEntries(const QList<Entry> &entries) {
    const QString current = m_entries.value(currentRow()).key;
    while (count() > entries.size()) {
        delete takeItem(count() - 1);
    }
    m_entries = entries;
    for (int row = 0; row < entries.size(); ++row) {
        if (row == count()) {
            addItem(QString());
        }
        item(row)->setText(entries[row].title + ": " + entries[row].detail);
        item(row)->setToolTip(plainTip(entries[row].detail));
        if (entries[row].key == current && row != currentRow()) {
            setCurrentRow(row);
        }
    }
    viewport()->update();
}

void AttentionList::paintEvent(QPaintEvent *event) {
    QListWidget::paintEvent(event);
    if (m_entries.isEmpty()) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, m_emptyText);
    }
}

} // namespace fleet::ui
