#pragma once

#include "ui/shell/Reckoner.h"
#include "ui/widgets/SectionTable.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QTabBar;
class QStackedWidget;
namespace fleet::ui {

/// A view of several others, of which one is on show.
class TabbedView : public View {
public:
    TabbedView(Shell &shell, const char *name);

    void refresh() override { currentPage().refresh(); }
    [[nodiscard]] Keys keys() const override;
    [[nodiscard]] QStringList selectedDevices() const override { return currentPage().selectedDevices(); }
    [[nodiscard]] bool wantsScans() const override { return currentPage().wantsScans(); }
    void takeScan(const QString &text) override { currentPage().takeScan(text); }
    void focusFilter() override { currentPage().focusFilter(); }

    void showPage(const QString &name);
    [[nodiscard]] QStringList pageNames() const;

protected:
    void addPage(View *page);
    /// To the right of the tabs.
    void addTool(QWidget *tool);
    void setCount(const QString &name, qsizetype count);
    [[nodiscard]] View &currentPage() const;

private:
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    QBoxLayout *m_bar;
};

/// One table, and a line of buttons above it.
class ListPage : public View {
public:
    /// It may be called on any thread.
    using Source = std::function<Section(const Snapshot &)>;

    ListPage(Shell &shell, const char *name, Source source,
             QAbstractItemView::SelectionMode mode = QAbstractItemView::SingleSelection);

    [[nodiscard]] QString title() const override { return m_title; }
    void refresh() override;
    [[nodiscard]] QStringList selectedDevices() const override { return m_table->selectedDevices(); }

    [[nodiscard]] SectionTable &table() const { return *m_table; }
    [[nodiscard]] QBoxLayout &bar() const { return *m_bar; }
    /// With `appliesTo`, it is for the selected row, and is enabled only while that fits.
    QPushButton *addButton(const char *name, const QString &text, const std::function<void(const Row &)> &run,
                           const std::function<bool(const Row &)> &appliesTo = {});
    void setHint(const QString &text);
    void setSource(Source source) { m_source = std::move(source); }

protected:
    /// The table has new rows.
    virtual void followTable() {}

private:
    void enableButtons();

    Source m_source;
    Reckoner m_reckoner;
    QString m_title;
    SectionTable *m_table;
    QLabel *m_hint;
    QBoxLayout *m_bar;
    QList<std::pair<QPushButton *, std::function<bool(const Row &)>>> m_buttons;
};

} // namespace fleet::ui
