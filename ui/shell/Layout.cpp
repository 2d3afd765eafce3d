#include "ui/shell/Layout.h"

#include "ui/widgets/DataTable.h"
#include <QMetaProperty>
#include <QPointer>

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QSplitter>
#include <QTabBar>

namespace fleet::ui {

namespace {

/// A filter that hides part of a list is always on show beside it, so one that comes back misleads nobody.
bool isFilter(const QWidget &widget) {
    static const QStringList kNames{"query", "incidentSearch", "everyone", "blind", "differences", "period"};
    return kNames.contains(widget.objectName()) || widget.objectName().endsWith(u"Filter");
}

/// Each widget outside dialogs, under its name and a count of those before it with that name.
void forEachWidget(const QWidget &window, const std::function<void(const QString &key, QWidget &)> &use) {
    QHash<QString, int> counts;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const QString name = qobject_cast<QSplitter *>(widget) != nullptr ? QString("splitter") : widget->objectName();
        if (!name.isEmpty() && widget->window() == &window) {
            use(name + QString::number(counts[name]++), *widget);
        }
    }
}

QJsonValue stateOf(const QWidget &widget) {
    if (const auto *table = qobject_cast<const DataTable *>(&widget)) {
        QJsonArray widths;
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            widths.append(table->isResized(column) ? table->columnWidth(column) : 0);
        }
        return QJsonObject{{"widths", widths},
                           {"sort", table->horizontalHeader()->sortIndicatorSection()},
                           {"down", table->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder}};
    }
    if (const auto *splitter = qobject_cast<const QSplitter *>(&widget)) {
        return splitter->sizes().value(0) > 0 ? QString::fromLatin1(splitter->saveState().toBase64()) : QJsonValue();
    }
    if (const auto *tabs = qobject_cast<const QTabBar *>(&widget);
        tabs != nullptr && widget.objectName().endsWith(u"Tabs")) {
        return tabs->currentIndex();
    }
    const QMetaProperty value = widget.metaObject()->userProperty();
    if (const auto *choice = qobject_cast<const QComboBox *>(&widget); choice != nullptr && isFilter(widget)) {
        return choice->currentIndex();
    }
    return isFilter(widget) && value.isValid() ? QJsonValue::fromVariant(value.read(&widget)) : QJsonValue();
}

void restore(QWidget &widget, const QJsonValue &state) {
    if (auto *table = qobject_cast<DataTable *>(&widget)) {
        const QJsonArray widths = state[u"widths"].toArray();
        for (int column = 0; widths.size() == table->model()->columnCount() && column < widths.size(); ++column) {
            if (widths[column].toInt() > 0) {
                table->setColumnWidth(column, std::min(widths[column].toInt(), 2000));
            }
        }
        if (const int sorted = state[u"sort"].toInt(-1);
            sorted >= 0 && widths.size() == table->model()->columnCount() && sorted < widths.size()) {
            table->sortByColumn(sorted, state[u"down"].toBool() ? Qt::DescendingOrder : Qt::AscendingOrder);
        }
    } else if (auto *splitter = qobject_cast<QSplitter *>(&widget)) {
        splitter->restoreState(QByteArray::fromBase64(state.toString().toLatin1()));
    } else if (auto *tabs = qobject_cast<QTabBar *>(&widget)) {
        tabs->setCurrentIndex(state.toInt());
    } else if (auto *choice = qobject_cast<QComboBox *>(&widget)) {
        choice->setCurrentIndex(std::clamp(state.toInt(), 0, std::max(0, choice->count() - 1)));
    } else if (isFilter(widget)) {
        widget.metaObject()->userProperty().write(&widget, state.toVariant());
    }
}

} // namespace

QByteArray layoutOf(const QWidget &window, const QString &viewName) {
    QJsonObject layout{{"view", viewName}, {"geometry", QString::fromLatin1(window.saveGeometry().toBase64())}};
    forEachWidget(window, [&layout](const QString &key, const QWidget &widget) {
        if (const QJsonValue state = stateOf(widget); !state.isNull()) {
            layout.insert(key, state);
        }
    });
    return QJsonDocument(layout).toJson(QJsonDocument::Compact);
}

QString applyLayout(QWidget &window, const QByteArray &layout) {
    const QJsonObject stored = QJsonDocument::fromJson(layout).object();
    window.restoreGeometry(QByteArray::fromBase64(stored[u"geometry"].toString().toLatin1()));
    QList<std::pair<QPointer<QWidget>, QJsonValue>> states;
    forEachWidget(window, [&](const QString &key, QWidget &widget) {
        if (stored.contains(key)) {
            states.append({&widget, stored[key]});
        }
    });
    for (const auto &[widget, state] : std::as_const(states)) {
        if (!widget.isNull()) {
            restore(*widget, state);
        }
    }
    return stored[u"view"].toString();
}

} // namespace fleet::ui
