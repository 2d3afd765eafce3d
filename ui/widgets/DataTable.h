#pragma once

#include "models/views/RowsModel.h"

#include <QTableView>
#include <QTimer>

namespace fleet::ui {

/// The one table of the console. Its selection follows records, not rows, through every refresh, sort and filter;
/// a record that is filtered out leaves the selection.
class DataTable final : public QTableView {
    Q_OBJECT

public:
    /// Takes the model over. `emptyText` says why there is nothing, and what to do.
    DataTable(const char *name, RowsModel *model, QString emptyText, SelectionMode mode = SingleSelection);

    [[nodiscard]] RowsModel &rows() const { return *m_model; }
    [[nodiscard]] QList<int> selectedKeys() const;
    [[nodiscard]] QList<int> shownKeys() const;
    /// -1 if none.
    [[nodiscard]] int currentKey() const;
    /// Returns false if it is not shown.
    bool selectKey(int key);
    void setEmptyText(const QString &text);
    /// A person has given the column another width than its own.
    [[nodiscard]] bool isResized(int column) const;

signals:
    /// Enter, or a double click.
    void opened(int key);
    void selectionMoved();

private:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void restoreSelection();
    /// Lends the room that the stretching columns do not need to columns whose text is cut off.
    void fitColumns();
    [[nodiscard]] int textWidth(int column) const;
    /// Wide enough for its title, in any language.
    [[nodiscard]] int ownWidth(int column) const;

    RowsModel *m_model;
    QString m_emptyText;
    QList<int> m_fitted; ///< The width that we last gave each column.
    QList<int> m_widest; ///< It never shrinks, so that live rows do not make the columns jump about.
    QTimer m_fitting;
    QList<int> m_savedKeys;
    int m_savedCurrent = -1;
    int m_savedScroll = 0;
    bool m_isRestoring = false;
};

} // namespace fleet::ui
