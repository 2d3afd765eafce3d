#include "ui/shell/TabbedView.h"

#include "ui/widgets/Elements.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace fleet::ui {

TabbedView::TabbedView(Shell &shell, const char *name)
    : View(shell, name), m_tabs(new QTabBar), m_pages(new QStackedWidget), m_bar(row({m_tabs, Item::spacer()})) {
    m_tabs->setObjectName(QString(name) + "Tabs");
    m_tabs->setAccessibleName(Tr::tr("Pages"));
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    setLayout(column({m_bar, {m_pages, 1}}));
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentIndex(index);
        setFocusProxy(&currentPage());
        if (isVisible()) {
            refresh();
        }
    });
    for (const auto &[keys, step] : {std::pair{Qt::Key_PageDown, 1}, {Qt::Key_PageUp, -1}}) {
        new QShortcut(Qt::CTRL | keys, this, this, [this, by = step] {
            m_tabs->setCurrentIndex((m_tabs->currentIndex() + by + m_tabs->count()) % m_tabs->count());
            setFocus();
        });
    }
}

View::Keys TabbedView::keys() const {
    return Keys{{Tr::tr("Ctrl+PgDn"), Tr::tr("Next page")},
                {Tr::tr("Enter"), Tr::tr("Open", "verb")},
                {Tr::tr("Esc"), Tr::tr("Back")}};
}

void TabbedView::addPage(View *page) {
    m_pages->addWidget(page);
    m_tabs->addTab(plainCaption(page->title()));
}

void TabbedView::addTool(QWidget *tool) {
    m_bar->addWidget(tool);
}

QStringList TabbedView::pageNames() const {
    QStringList names;
    for (int index = 0; index < m_pages->count(); ++index) {
        names.append(m_pages->widget(index)->objectName());
    }
    return names;
}

void TabbedView::showPage(const QString &name) {
    m_tabs->setCurrentIndex(std::max(0, static_cast<int>(pageNames().indexOf(name))));
}

void TabbedView::setCount(const QString &name, qsizetype count) {
    const auto index = static_cast<int>(pageNames().indexOf(name));
    const QString title = plainCaption(dynamic_cast<View &>(*m_pages->widget(index)).title());
    m_tabs->setTabText(index, count == 0 ? title : Tr::tr("%1 (%2)").arg(title).arg(count));
}

View &TabbedView::currentPage() const {
    return dynamic_cast<View &>(*m_pages->currentWidget());
}

ListPage::ListPage(Shell &shell, const char *name, Source source, QAbstractItemView::SelectionMode mode)
    : View(shell, name), m_source(std::move(source)), m_reckoner(shell), m_hint(mutedLabel()),
      m_bar(row({{m_hint, 1}})) {
    const Section first = m_source({});
    m_title = first.title;
    m_table = new SectionTable(shell, (QByteArray(name) + "List").constData(), first, mode);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setMinimumHeight(scaled(28));
    setLayout(column({m_bar, {m_table, 1}}));
    setFocusProxy(m_table);
    connect(&m_table->table(), &DataTable::selectionMoved, this, &ListPage::enableButtons);
}

void ListPage::refresh() {
    m_reckoner.run(m_source, [this](const Section &section) {
        m_table->show(section);
        enableButtons();
        followTable();
    });
}

QPushButton *ListPage::addButton(const char *name, const QString &text, const std::function<void(const Row &)> &run,
                                 const std::function<bool(const Row &)> &appliesTo) {
    QPushButton *made = button(name, text, [this, run] { run(m_table->current()); });
    m_bar->addWidget(made);
    if (appliesTo) {
        m_buttons.append({made, appliesTo});
        made->setEnabled(false);
    }
    return made;
}

void ListPage::setHint(const QString &text) {
    m_hint->setText(text);
    m_hint->setToolTip(plainTip(text));
}

void ListPage::enableButtons() {
    const Row row = m_table->current();
    for (const auto &[made, appliesTo] : std::as_const(m_buttons)) {
        made->setEnabled(!row.values.isEmpty() && appliesTo(row));
    }
}

} // namespace fleet::ui
