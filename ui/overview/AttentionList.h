#pragma once

#include "ui/shell/Shell.h"

#include <QListWidget>

namespace fleet::ui {

/// What needs a person, worst first: two lines each, and a click or Enter goes to where it is dealt with.
class AttentionList final : public QListWidget {
public:
    struct Entry {
        QString key;
        QString title;
        Badge badge;
        QString detail;
        std::function<void()> open;
    };

    AttentionList(const char *name, QString emptyText);
    void setEmptyText(const QString &text) { m_emptyText = text; }
    void setEntries(const QList<Entry> &entries);
    [[nodiscard]] const Entry &entryAt(int row) const { return m_entries[row]; }

private:
    void paintEvent(QPaintEvent *event) override;

    QList<Entry> m_entries;
    QString m_emptyText;
};

} // namespace fleet::ui
