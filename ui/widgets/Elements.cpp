#include "ui/widgets/Elements.h"

#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStandardItemModel>
#include <QStyle>
#include <QStyledItemDelegate>

namespace fleet::ui {
namespace {

QBoxLayout *fill(QBoxLayout *box, std::initializer_list<Item> items) {
    for (const Item &item : items) {
        if (item.widget != nullptr) {
            box->addWidget(item.widget, item.stretch);
        } else if (item.layout != nullptr) {
            box->addLayout(item.layout, item.stretch);
        } else {
            box->addStretch(item.stretch);
        }
    }
    return box;
}

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int spacing) {
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return fill(layout, items);
}

} // namespace

QLabel *label(const QString &text, Type type, const char *look) {
    auto *widget = new QLabel;
    widget->setTextFormat(Qt::PlainText);
    widget->setText(text);
    widget->setFont(fontOf(type));
    widget->setProperty("look", look);
    return widget;
}

QLabel *mutedLabel(const QString &text, Type type) {
    return label(text, type, "muted");
}

QLabel *paragraph(const QString &text, const char *look) {
    QLabel *widget = label(text, Type::Body, look);
    widget->setWordWrap(true);
    widget->setTextInteractionFlags(Qt::TextSelectableByMouse);
    widget->setMinimumWidth(1);
    return widget;
}

void setLook(QWidget *widget, const char *look) {
    if (widget->property("look").toString() == QLatin1String(look)) {
        return;
    }
    widget->setProperty("look", look);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QPushButton *button(const char *name, const QString &text, const std::function<void()> &onClick, const char *look) {
    auto *widget = new QPushButton(plainCaption(text));
    widget->setObjectName(name);
    widget->setProperty("look", look);
    widget->setAutoDefault(false);
    widget->setFocusPolicy(Qt::TabFocus);
    widget->setCursor(Qt::PointingHandCursor);
    if (onClick) {
        QObject::connect(widget, &QPushButton::clicked, widget, onClick);
    }
    return widget;
}

QPushButton *withIcon(QPushButton *button, const QString &iconName) {
    const QString look = button->property("look").toString();
    const int gap = look == u"nav" ? 6 : 2;
    button->setIcon(icon(iconName, look == u"primary" ? &Theme::canvas : &Theme::muted));
    button->setIconSize({scaled(button->text().isEmpty() ? 16 : 16 + gap), scaled(16)});
    return button;
}

QPushButton *menuButton(const char *name, const QString &text, const std::function<void(QMenu &)> &fill) {
    QPushButton *widget = button(name, text, {});
    auto *menu = new QMenu(widget);
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    widget->setProperty("hasMenu", true);
    widget->setMenu(menu);
    return widget;
}

QLineEdit *lineEdit(const char *name, const QString &placeholder) {
    auto *widget = new QLineEdit;
    widget->setObjectName(name);
    widget->setPlaceholderText(placeholder);
    widget->setAccessibleName(placeholder);
    widget->setAccessibleDescription(placeholder);
    return widget;
}

QComboBox *comboBox(const char *name, const QStringList &items) {
    auto *widget = new QComboBox;
    widget->setObjectName(name);
    widget->addItems(items);
    widget->setMaxVisibleItems(20);
    widget->setItemDelegate(new QStyledItemDelegate(widget)); // The one that follows the style sheet.
    widget->setFocusPolicy(Qt::StrongFocus);
    return widget;
}

void setChoices(QComboBox &box, const QList<std::pair<QString, QString>> &choices) {
    QList<QStandardItem *> items;
    for (const auto &[key, text] : choices) {
        items.append(new QStandardItem(text));
        items.last()->setData(key, Qt::UserRole);
    }
    box.clear();
    constexpr qsizetype kSlowToMeasure = 500;
    if (items.size() > kSlowToMeasure) {
        box.setMinimumContentsLength(static_cast<int>(choices.last().second.size()) + 2);
        box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    dynamic_cast<QStandardItemModel &>(*box.model()).invisibleRootItem()->appendRows(items);
}

QString plainTip(const QString &text) {
    return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text) {
    return text.replace(u'&', "&&");
}

QString breakable(QString text) {
    static const QRegularExpression kFingerprint("\\b([0-9a-f]{16})([0-9a-f]{16})([0-9a-f]{16})([0-9a-f]{16})\\b");
    return text.replace(kFingerprint, R"(\1 \2 \3 \4)");
}

QBoxLayout *row(std::initializer_list<Item> items, int spacing) {
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout *column(std::initializer_list<Item> items, int spacing) {
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QFormLayout *form(std::initializer_list<std::pair<QString, Item>> rows, int labelWidth) {
    auto *layout = new QFormLayout;
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(16);
    layout->setVerticalSpacing(8);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto &[title, item] : rows) {
        QLabel *caption = mutedLabel(title);
        caption->setMinimumSize(scaled(labelWidth), 28);
        if (item.widget != nullptr) {
            item.widget->setAccessibleName(title);
            layout->addRow(caption, item.widget);
        } else {
            layout->addRow(caption, item.layout);
        }
    }
    return layout;
}

QLayout *padded(QLayout *layout, int horizontal, int vertical) {
    layout->setContentsMargins(horizontal, vertical, horizontal, vertical);
    return layout;
}

QWidget *widgetOf(QLayout *layout) {
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFrame *panel(QLayout *layout) {
    auto *frame = new QFrame;
    frame->setProperty("look", "panel");
    frame->setLayout(layout);
    return frame;
}

QLayout *panelHeader(QLabel *title, std::initializer_list<Item> right) {
    title->setMinimumHeight(24);
    QBoxLayout *header = fill(row({title, Item::spacer()}, 12), right);
    header->setContentsMargins(12, 8, 12, 4);
    return header;
}

QWidget *scrolling(QLayout *layout) {
    QWidget *page = widgetOf(layout);
    page->setProperty("look", "page");
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(page);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as our own layouts.
void clearLayout(QLayout *layout) {
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

} // namespace fleet::ui
