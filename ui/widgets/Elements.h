#pragma once

#include "ui/theme/Icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

// The small things that views are put together from. Whatever text they are given stays text: none takes markup.

namespace fleet::ui {

/// `look` selects a rule of the style sheet.
QLabel *label(const QString &text, Type type = Type::Body, const char *look = "");
QLabel *mutedLabel(const QString &text = {}, Type type = Type::Body);
/// Wraps, and can be selected and copied.
QLabel *paragraph(const QString &text = {}, const char *look = "");
void setLook(QWidget *widget, const char *look);

/// `name` is how tests and screen readers find it.
QPushButton *button(const char *name, const QString &text, const std::function<void()> &onClick, const char *look = "");
QPushButton *withIcon(QPushButton *button, const QString &iconName);
QPushButton *menuButton(const char *name, const QString &text, const std::function<void(QMenu &)> &fill);
QLineEdit *lineEdit(const char *name, const QString &placeholder = {});
QComboBox *comboBox(const char *name, const QStringList &items = {});
/// Each a key and its text. Far quicker than addItem() for thousands.
void setChoices(QComboBox &box, const QList<std::pair<QString, QString>> &choices);

template <typename Enum>
QStringList labelsOf() {
    QStringList labels;
    for (const auto &entry : entriesOf(Enum{})) {
        labels.append(labelOf(entry.value));
    }
    return labels;
}

/// For tooltips, which would otherwise guess that a name is HTML.
QString plainTip(const QString &text);
/// For buttons, tabs and menus, which would take `&` for a shortcut.
QString plainCaption(QString text);
/// With places where a long run of characters, such as a fingerprint, may wrap.
QString breakable(QString text);

/// One item of a row or column: a widget, a layout or a stretch, and the share of spare room that it takes.
struct Item {
    Item(QWidget *item, int share = 0) : widget(item), stretch(share) {}
    Item(QLayout *item, int share = 0) : layout(item), stretch(share) {}
    static Item spacer() { return {static_cast<QWidget *>(nullptr), 1}; }

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch = 0;
};

QBoxLayout *row(std::initializer_list<Item> items, int spacing = 8);
QBoxLayout *column(std::initializer_list<Item> items, int spacing = 8);
/// Forms above one another line up if they are given the same `labelWidth`.
QFormLayout *form(std::initializer_list<std::pair<QString, Item>> rows, int labelWidth = 0);
QLayout *padded(QLayout *layout, int horizontal, int vertical);
QWidget *widgetOf(QLayout *layout);
QFrame *panel(QLayout *layout);
/// A panel's title line, with whatever goes at its right.
QLayout *panelHeader(QLabel *title, std::initializer_list<Item> right = {});
QWidget *scrolling(QLayout *layout);
void clearLayout(QLayout *layout);

} // namespace fleet::ui
