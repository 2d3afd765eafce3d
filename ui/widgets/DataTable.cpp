#include "ui/widgets/DataTable.h"

#include "ui/theme/ElidedText.h"
#include "ui/widgets/Elements.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace fleet::ui {
namespace {

constexpr int kPadding = 10;
constexpr int kRowsMeasured = 40;

class CellDelegate final : public QStyledItemDelegate {
public:
    explicit CellDelegate(DataTable *table) : QStyledItemDelegate(table), m_table(table) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const Theme &colours = theme();
        const Cell cell = m_table->rows().cellAt(index);
        const TableColumn::Style style = m_table->rows().columns()[index.column()].style;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colours.selected);
        }
        const bool isCursorRow = m_table->hasFocus() && index.row() == m_table->currentIndex().row();
        if (index.column() == 0 && (isCursorRow || option.state.testFlag(QStyle::State_Selected))) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())), colours.accent);
        }

        QRect area = option.rect.adjusted(kPadding, 0, style == TableColumn::Style::Number ? -kPadding : -2, 0);
        if (cell.fraction) {
            drawBar(*painter, cell, *cell.fraction, area);
        }
        painter->setFont(fontOf(style == TableColumn::Style::Text ? Type::Body : Type::Identifier));
        if (cell.tone != Tone::None && !cell.fraction) {
            drawBadge(*painter, {cell.text, cell.tone}, area);
        } else {
            const QString text = cell.text.isEmpty() ? QString("—") : QString(cell.text).replace(u'\n', u' ');
            painter->setPen(cell.isMuted || cell.text.isEmpty() ? colours.muted : colours.text);
            drawElided(*painter, area, text, style == TableColumn::Style::Number ? Qt::AlignRight : Qt::AlignLeft);
        }
        painter->restore();
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override {
        const Cell cell = index.isValid() ? m_table->rows().cellAt(index) : Cell();
        const bool isCutOff =
            option.fontMetrics.horizontalAdvance(cell.text) > option.rect.width() - scaled(cell.fraction ? 80 : 28);
        QToolTip::showText(event->globalPos(), isCutOff ? plainTip(cell.text) : QString(), view);
        return true;
    }

private:
    /// Takes its room from the left of `area`.
    static void drawBar(QPainter &painter, const Cell &cell, double fraction, QRect &area) {
        const Theme &colours = theme();
        const QRectF track(area.left(), QRectF(area).center().y() - 2, scaled(cell.limit ? 160 : 40), 4);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.tint(colours.outline, 0.35F));
        painter.drawRoundedRect(track, 2, 2);
        painter.setBrush(cell.limit ? colours.colourOf(cell.tone) : colours.accent);
        painter.drawRoundedRect(
            QRectF(track.topLeft(),
                   QSizeF(std::max(4.0, track.width() * std::clamp(fraction, 0.0, 1.0)), track.height())),
            2, 2);
        if (cell.limit) {
            painter.fillRect(QRectF(track.left() + (track.width() * *cell.limit), track.top() - 3, 1.5, 10),
                             colours.text);
        }
        area.setLeft(qRound(track.right()) + 8);
    }

    DataTable *m_table;
};

/// Painted here, since a style keeps room for the sort arrow in every section and cuts off narrow titles.
class Header final : public QHeaderView {
public:
    explicit Header(DataTable *table) : QHeaderView(Qt::Horizontal, table), m_table(table) {
        setSectionsClickable(true);
    }

private:
    [[nodiscard]] QSize sectionSizeFromContents(int /*section*/) const override { return {1, scaled(28)}; }

    void paintSection(QPainter *painter, const QRect &area, int section) const override {
        const TableColumn &column = m_table->rows().columns()[section];
        const bool isSorted = sortIndicatorSection() == section;
        const bool isNumber = column.style == TableColumn::Style::Number;
        QString title = column.title;
        if (const QString arrow = sortIndicatorOrder() == Qt::AscendingOrder ? "↑" : "↓"; isSorted) {
            title = isNumber ? arrow + title : title + u' ' + arrow;
        }
        painter->fillRect(area.adjusted(0, area.height() - 1, 0, 0), theme().line());
        painter->setFont(fontOf(Type::Caption));
        painter->setPen(isSorted ? theme().text : theme().muted);
        painter->drawText(isNumber ? area.adjusted(0, 0, -kPadding, 0) : area.adjusted(kPadding, 0, 0, 0),
                          static_cast<int>(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft)), title);
    }

    DataTable *m_table;
};

} // namespace

DataTable::DataTable(const char *name, RowsModel *model, QString emptyText, SelectionMode mode)
    : m_model(model), m_emptyText(std::move(emptyText)) {
    setObjectName(name);
    model->setParent(this);
    setHorizontalHeader(new Header(this));
    QTableView::setModel(model);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(mode);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(scaled(26));

    QHeaderView *header = horizontalHeader();

    header->setMinimumSectionSize(scaled(40));
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    for (int index = 0; index < model->columnCount(); ++index) {
        const int width = model->columns()[index].width;
        header->setSectionResizeMode(index, width == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (width != 0) {
            header->resizeSection(index, ownWidth(index));
        }
        m_fitted.append(columnWidth(index));
    }
    m_widest.resize(m_fitted.size());
    m_fitting.setSingleShot(true);
    connect(&m_fitting, &QTimer::timeout, this, &DataTable::fitColumns);
    connect(model, &RowsModel::modelReset, &m_fitting, qOverload<>(&QTimer::start));
    connect(model, &RowsModel::dataChanged, &m_fitting, qOverload<>(&QTimer::start));

    QStringList titles;
    for (const TableColumn &column : model->columns()) {
        titles.append(column.title);
    }
    setAccessibleName(titles.join(", "));
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex &index) { emit opened(m_model->keyAt(index.row())); });
    connect(model, &RowsModel::modelAboutToBeReset, this, [this] {
        m_savedKeys = selectedKeys();
        m_savedCurrent = currentKey();
        m_savedScroll = verticalScrollBar()->value();
    });
    connect(model, &RowsModel::modelReset, this, &DataTable::restoreSelection);
}

int DataTable::ownWidth(int column) const {
    const TableColumn &own = m_model->columns()[column];
    return std::max(scaled(own.width), QFontMetrics(fontOf(Type::Caption)).horizontalAdvance(own.title) + scaled(14));
}

bool DataTable::isResized(int column) const {
    return m_model->columns()[column].width != 0 && !isColumnHidden(column) && columnWidth(column) != m_fitted[column];
}

int DataTable::textWidth(int column) const {
    const bool isText = m_model->columns()[column].style == TableColumn::Style::Text;
    const QFontMetrics metrics(fontOf(isText ? Type::Body : Type::Identifier));
    int widest = 0;
    for (int row = 0; row < std::min(m_model->rowCount(), kRowsMeasured); ++row) {
        const Cell cell = m_model->cellAt(m_model->index(row, column));
        widest = std::max(widest, cell.fraction ? 0 : badgeWidth({cell.text.left(120), cell.tone}, metrics));
    }
    return widest + kPadding + 8;
}

void DataTable::fitColumns() {
    if (!isVisible()) {
        return;
    }
    int spare = viewport()->width();
    QList<int> own;
    for (int column = 0; column < m_fitted.size(); ++column) {
        if (isColumnHidden(column)) {
            continue;
        }
        m_widest[column] = std::max(m_widest[column], textWidth(column));
        if (m_model->columns()[column].width == 0) {
            spare -= std::max(ownWidth(column) + kPadding, std::clamp(m_widest[column], scaled(80), scaled(260)));
        } else {
            spare -= isResized(column) ? columnWidth(column) : ownWidth(column);
            own += isResized(column) ? QList<int>() : QList{column};
        }
    }
    const auto lacking = [this](int column) { return std::max(0, m_widest[column] - ownWidth(column)); };
    std::ranges::stable_sort(own, {}, lacking);
    for (const int column : std::as_const(own)) {
        const int lent = std::min({lacking(column), std::max(spare, 0), scaled(140)});
        spare -= lent;
        m_fitted[column] = std::max(ownWidth(column) + lent, horizontalHeader()->minimumSectionSize());
        setColumnWidth(column, m_fitted[column]);
    }
}

void DataTable::resizeEvent(QResizeEvent *event) {
    QTableView::resizeEvent(event);
    m_fitting.start();
}

void DataTable::showEvent(QShowEvent *event) {
    QTableView::showEvent(event);
    m_fitting.start();
}

QList<int> DataTable::selectedKeys() const {
    QList<int> rowsSelected;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rowsSelected.append(row);
        }
    }
    std::ranges::sort(rowsSelected);
    rowsSelected.erase(std::ranges::unique(rowsSelected).begin(), rowsSelected.end());
    std::ranges::transform(rowsSelected, rowsSelected.begin(), [this](int row) { return m_model->keyAt(row); });
    return rowsSelected;
}

QList<int> DataTable::shownKeys() const {
    QList<int> keys;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        keys.append(m_model->keyAt(row));
    }
    return keys;
}

int DataTable::currentKey() const {
    return currentIndex().isValid() ? m_model->keyAt(currentIndex().row()) : -1;
}

bool DataTable::selectKey(int key) {
    const QModelIndex index = m_model->index(m_model->rowOf(key), 0);
    if (index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(index);
    }
    return index.isValid();
}

void DataTable::setEmptyText(const QString &text) {
    m_emptyText = text;
    viewport()->update();
}

void DataTable::restoreSelection() {
    const QSet<int> wanted(m_savedKeys.begin(), m_savedKeys.end());
    QItemSelection selection;
    for (int row = 0; !wanted.isEmpty() && row < m_model->rowCount(); ++row) {
        if (!wanted.contains(m_model->keyAt(row))) {
            continue;
        }
        const int first = row;
        while (row + 1 < m_model->rowCount() && wanted.contains(m_model->keyAt(row + 1))) {
            ++row;
        }
        selection.select(m_model->index(first, 0), m_model->index(row, m_model->columnCount() - 1));
    }
    m_isRestoring = true;
    selectionModel()->setCurrentIndex(m_model->index(m_model->rowOf(m_savedCurrent), 0), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_isRestoring = false;
    verticalScrollBar()->setValue(m_savedScroll);
    if (selectedKeys().size() != m_savedKeys.size()) {
        emit selectionMoved();
    }
}

void DataTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!m_isRestoring) {
        emit selectionMoved();
    }
}

void DataTable::keyPressEvent(QKeyEvent *event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentKey() >= 0) {
        emit opened(currentKey());
    } else if (event->matches(QKeySequence::Copy) && currentIndex().isValid()) {
        QApplication::clipboard()->setText(m_model->cellAt(currentIndex()).text);
    } else {
        QTableView::keyPressEvent(event);
        viewport()->update();
    }
}

void DataTable::paintEvent(QPaintEvent *event) {
    QTableView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

} // namespace fleet::ui
