#include "ui/burnin/TestGrid.h"

#include "models/base/Text.h"
#include "ui/widgets/Elements.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace fleet::ui {
namespace {

constexpr int kNameWidth = 122;
constexpr int kVerdictWidth = 112;

void drawTile(QPainter &painter, const QRectF &area, const TestResult &result, double progress) {
    const Theme &colours = theme();
    const Tone tone = badgeOf(result).tone;
    const QColor colour = colours.colourOf(tone);
    const bool isEmpty = result.state != TestState::Judged && result.state != TestState::Running;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(tone >= Tone::Active ? colours.tint(colour, 0.7F) : colours.line());
    painter.setBrush(isEmpty ? QBrush() : QBrush(colours.tint(tone >= Tone::Active ? colour : colours.outline, 0.18F)));
    painter.drawRoundedRect(area, 3, 3);
    if (result.state == TestState::Running) {
        painter.fillRect(QRectF(area.left() + 1, area.bottom() - 3, (area.width() - 2) * progress, 2), colour);
    } else if (result.state == TestState::NotRun) {
        drawHatching(painter, area.adjusted(1, 1, -1, -1), colours.tint(colours.outline, 0.45F));
    } else if (result.state == TestState::NotNeeded) {
        painter.fillRect(QRectF(area.center() - QPointF(3, 0.5), QSizeF(6, 1)), colours.outline);
    }
    if (tone != Tone::Quiet) {
        drawShape(painter, tone, area.center(), scaled(9), colour);
    }
}

class TileDelegate final : public QStyledItemDelegate {
public:
    explicit TileDelegate(TestGrid *grid) : QStyledItemDelegate(grid), m_grid(grid) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const TestGridModel &cells = m_grid->cells();
        painter->save();
        if (index.row() == m_grid->currentIndex().row()) {
            painter->fillRect(option.rect, theme().selected);
        }
        const QRectF tile = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5);
        if (const TestResult *result = cells.resultAt(index)) {
            drawTile(*painter, tile, *result, cells.progressAt(index));
        } else {
            painter->setFont(fontOf(index.column() == 0 ? Type::Identifier : Type::Body));
            drawBadge(*painter, cells.badgeAt(index), option.rect.adjusted(10, 0, -2, 0));
        }
        if (index == m_grid->currentIndex()) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(m_grid->hasFocus() ? theme().accent : theme().text, 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(tile.adjusted(-0.5, -0.5, 0.5, 0.5), 4, 4);
        }
        painter->restore();
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem & /*option*/,
                   const QModelIndex &index) override {
        const TestGridModel &cells = m_grid->cells();
        const TestResult *result = index.isValid() ? cells.resultAt(index) : nullptr;
        const QString text =
            result == nullptr
                ? index.data().toString()
                : joinFilled({Tr::tr("%1: %2").arg(cells.testAt(index.column())->label(), badgeOf(*result).text),
                              result->note, result->findings.value(0).text},
                             "\n");
        QToolTip::showText(event->globalPos(), text.isEmpty() ? text : plainTip(text), view);
        return true;
    }

private:
    TestGrid *m_grid;
};

/// The tests' names are wider than their tiles, so they are written at a slant.
class SlantedHeader final : public QHeaderView {
public:
    explicit SlantedHeader(TestGrid *grid) : QHeaderView(Qt::Horizontal, grid), m_grid(grid) {}

private:
    [[nodiscard]] QSize sectionSizeFromContents(int /*section*/) const override { return {1, scaled(66)}; }

    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(viewport());
        painter.setFont(fontOf(Type::Caption));
        painter.fillRect(0, height() - 1, width(), 1, theme().line());
        for (int section = 0; section < count(); ++section) {
            const QString title = model()->headerData(section, Qt::Horizontal).toString();
            const int left = sectionViewportPosition(section);
            painter.setPen(section == m_grid->currentIndex().column() ? theme().text : theme().muted);
            if (m_grid->cells().testAt(section) == nullptr) {
                painter.drawText(left + 10, height() - scaled(9), title);
                continue;
            }
            painter.save();
            painter.translate(left + (sectionSize(section) / 2.0) - 2, height() - scaled(6));
            painter.rotate(-42);
            painter.drawText(0, 0, painter.fontMetrics().elidedText(title, Qt::ElideRight, scaled(78)));
            painter.restore();
        }
    }

    TestGrid *m_grid;
};

class LegendTile final : public QWidget {
public:
    explicit LegendTile(TestResult result) : m_result(std::move(result)) { setFixedSize(scaled(22), scaled(16)); }

private:
    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        drawTile(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), m_result, 0);
    }

    TestResult m_result;
};

} // namespace

TestGrid::TestGrid() : m_model(new TestGridModel(this)) {
    setObjectName("testGrid");
    setHorizontalHeader(new SlantedHeader(this));
    QTableView::setModel(m_model);
    setItemDelegate(new TileDelegate(this));
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(scaled(26));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setMinimumSectionSize(scaled(20));
    connect(this, &QTableView::doubleClicked, this, &TestGrid::opened);
}

void TestGrid::show(const TestBatch &batch, const QList<TestSheet> &sheets, Instant now) {
    const QModelIndex before = currentIndex();
    const QString deviceId = before.isValid() ? m_model->sheetAt(before.row()).deviceId : QString();
    const int scrolled = verticalScrollBar()->value();
    m_model->show(batch, sheets, now);
    if (currentIndex().isValid()) {
        return;
    }
    fitColumns();
    if (const QModelIndex kept = m_model->index(m_model->rowOf(deviceId), before.column()); kept.isValid()) {
        setCurrentIndex(kept);
        verticalScrollBar()->setValue(scrolled);
    } else if (!sheets.isEmpty()) {
        const auto failed = std::ranges::find(sheets, TestVerdict::Fail, &TestSheet::verdict);
        selectNode((failed != sheets.end() ? *failed : sheets.first()).deviceId);
    }
}

bool TestGrid::selectNode(const QString &deviceId) {
    const int row = m_model->rowOf(deviceId);
    if (row < 0) {
        return false;
    }
    QModelIndex worst = m_model->index(row, 1);
    for (int column = 2; m_model->testAt(column) != nullptr; ++column) {
        const QModelIndex index = m_model->index(row, column);
        worst = m_model->badgeAt(index).tone > m_model->badgeAt(worst).tone ? index : worst;
    }
    setCurrentIndex(worst);
    return true;
}

void TestGrid::fitColumns() {
    const int tests = m_model->columnCount() - 2;
    int nameWidth = scaled(kNameWidth);
    for (int row = 0; row < m_model->rowCount(); ++row) {
        nameWidth = std::max(nameWidth,
                             QFontMetrics(fontOf(Type::Identifier)).horizontalAdvance(m_model->sheetAt(row).name) + 20);
    }
    nameWidth = std::min(nameWidth, scaled(240));
    const int room = viewport()->width() - nameWidth - scaled(kVerdictWidth);
    const int tile = std::clamp(room / std::max(tests, 1), scaled(26), scaled(72));
    for (int column = 1; column <= tests; ++column) {
        setColumnWidth(column, tile);
    }
    setColumnWidth(0, nameWidth);
    setColumnWidth(tests + 1, scaled(kVerdictWidth) + std::max(0, room - (tile * tests)));
}

void TestGrid::currentChanged(const QModelIndex &current, const QModelIndex &previous) {
    QTableView::currentChanged(current, previous);
    viewport()->update();
    horizontalHeader()->viewport()->update();
    emit cursorMoved();
}

void TestGrid::keyPressEvent(QKeyEvent *event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit opened();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TestGrid::resizeEvent(QResizeEvent *event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void TestGrid::paintEvent(QPaintEvent *event) {
    QTableView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, Tr::tr("No node here matches the filter."));
    }
}

QWidget *makeTileLegend() {
    QBoxLayout *legend = row({}, 5);
    const auto judged = [](TestVerdict verdict) {
        return TestResult{.state = TestState::Judged, .findings = {{verdict}}};
    };
    for (const TestResult &result :
         {TestResult{}, TestResult{.state = TestState::Running}, judged(TestVerdict::Pass), judged(TestVerdict::Warn),
          judged(TestVerdict::Fail), judged(TestVerdict::Incomplete), TestResult{.state = TestState::NotRun},
          TestResult{.state = TestState::NotNeeded}}) {
        legend->addWidget(new LegendTile(result));
        legend->addWidget(mutedLabel(badgeOf(result).text, Type::Caption));
        legend->addSpacing(7);
    }
    legend->addStretch();
    QWidget *whole = widgetOf(padded(legend, 10, 7));
    whole->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return whole;
}

} // namespace fleet::ui
