#pragma once

#include "app/console/EngineHost.h"
#include "tests/support/Testing.h"
#include "ui/shell/MainWindow.h"
#include "ui/widgets/Elements.h"
#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>

#include <QApplication>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace fleet::test {

/// A console on a store, worked as a person works it: with clicks and keys on what is visible.
class Driver {
public:
    explicit Driver(const QString &store, bool hasEngine = true)
        : Driver(must(LocalWorkspace::open(store)), {}, hasEngine) {}
    Driver(std::unique_ptr<LocalWorkspace> opened, const ui::WindowOptions &options, bool hasEngine = true)
        : workspace(std::move(opened)), live(*workspace), window(live, options) {
        if (hasEngine) {
            m_engine.emplace(*workspace, live);
        }
        window.show();
        await("the window", [this] { return live.isLoaded() && window.isActiveWindow(); });
    }

    /// FLEET_PATIENCE, in seconds, shortens the wait for a failure.
    static int patienceMs() { return 1000 * qEnvironmentVariable("FLEET_PATIENCE", "60").toInt(); }

    static void await(const char *what, const std::function<bool()> &condition) {
        if (!QTest::qWaitFor(condition, patienceMs())) {
            for (QWidget *top : QApplication::topLevelWidgets()) {
                if (top->isVisible()) {
                    qWarning("On screen: %s", qPrintable(wordsIn(top).simplified().left(2000)));
                }
            }
            qFatal("Waited in vain for %s.", what);
        }
    }

    /// Waits for a visible widget of this name, in the dialog that is open if there is one.
    template <typename Widget = QWidget>
    Widget *find(const char *name) {
        Widget *found = nullptr;
        await(name, [&] {
            const QWidget *top =
                QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
            for (QWidget *child : top->findChildren<QWidget *>(name)) {
                auto *widget = dynamic_cast<Widget *>(child); // Qt cannot tell classes apart that have no Q_OBJECT.
                found = widget != nullptr && widget->isVisible() ? widget : found;
            }
            return found != nullptr;
        });
        return found;
    }

    void click(const char *name) {
        QWidget *widget = find(name);
        await(name, [widget] { return widget->isEnabled(); });
        QTest::mouseClick(widget, Qt::LeftButton);
    }

    void type(const char *name, const QString &text) {
        click(name);
        QWidget *widget = find(name);
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(widget, text);
    }

    /// To whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        await("the focus", [] { return QApplication::focusWidget() != nullptr; });
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    /// Waits for a row whose first cell reads `text`, and clicks it.
    void clickRow(const char *table, const QString &text, Qt::KeyboardModifiers modifiers = {}) {
        auto *view = find<ui::DataTable>(table);
        await(qPrintable(text), [&] { return column(table, 0).contains(text); });
        const QModelIndex index = view->model()->index(static_cast<int>(column(table, 0).indexOf(text)), 0);
        view->scrollTo(index);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, view->visualRect(index).center());
    }

    /// As a barcode scanner does it: fast keys to whatever has the focus, and Enter or Tab.
    void scan(const QString &text, Qt::Key ending = Qt::Key_Return) {
        await("the focus", [] { return QApplication::focusWidget() != nullptr; });
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), ending);
    }

    /// Presses the dialog's own button, and waits for it to close.
    void confirm() {
        const QPointer<QWidget> dialog = find("confirm")->window();
        click("confirm");
        await("the dialog to close", [&dialog] { return dialog.isNull() || !dialog->isVisible(); });
        if (QApplication::activeModalWidget() == nullptr) {
            awaitNoDialog();
        }
    }

    void chooseFile(const QString &path) {
        QFileDialog *chooser = nullptr;
        await("the file chooser",
              [&] { return (chooser = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) != nullptr; });
        chooser->findChild<QLineEdit *>("fileNameEdit")->setText(path);
        static_cast<QDialog *>(chooser)->accept();
    }

    /// Every cell of a table, a row a line.
    QString cells(const char *table) {
        QStringList lines;
        const QAbstractItemModel *model = find<ui::DataTable>(table)->model();
        for (int row = 0; row < model->rowCount(); ++row) {
            QString &line = lines.emplace_back();
            for (int index = 0; index < model->columnCount(); ++index) {
                line += model->index(row, index).data().toString() + u'|';
            }
        }
        return lines.join(u'\n');
    }

    void awaitCells(const char *table, const QString &pattern) {
        if (!QTest::qWaitFor([&] { return cells(table).contains(QRegularExpression(pattern)); }, patienceMs())) {
            qFatal("Waited in vain for %s in:\n%s\n%s", qPrintable(pattern), qPrintable(cells(table)),
                   qPrintable(wordsIn(&window).simplified().left(1500)));
        }
    }

    [[nodiscard]] Device device(const QString &name) const { return *must(fleet().findDevice(name)); }
    /// Empty if there is none.
    [[nodiscard]] Action latest(ActionKind kind) const {
        Action found;
        for (const auto &action : fleet().actions()) {
            found = action->kind == kind ? *action : found;
        }
        return found;
    }

    void clickTab(const char *tabs, int index) {
        QWidget *found = find(tabs);
        auto *bar =
            found->inherits("QTabBar") ? qobject_cast<QTabBar *>(found) : qobject_cast<QTabWidget *>(found)->tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }

    void chooseFromMenu(const char *button, const QString &start) {
        QMenu *menu = find<QPushButton>(button)->menu();
        menu->popup(window.mapToGlobal(QPoint(300, 100))); // A click on the button would block until the menu closes.
        for (const QAction *action : menu->actions()) {
            if (QMenu *inner = action->menu();
                inner != nullptr && std::ranges::any_of(inner->actions(), [&start](const QAction *one) {
                    return one->text().startsWith(start);
                })) {
                menu->hide();
                menu = inner;
                menu->popup(window.mapToGlobal(QPoint(300, 100)));
            }
        }
        for (QAction *action : menu->actions()) {
            if (action->text().startsWith(start)) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return;
            }
        }
        qFatal("The menu has no %s.", qPrintable(start));
    }

    QStringList column(const char *table, int index) {
        const QAbstractItemModel *model = find<ui::DataTable>(table)->model();
        QStringList texts;
        for (int row = 0; row < model->rowCount(); ++row) {
            texts.append(model->index(row, index).data().toString());
        }
        return texts;
    }

    /// All the words on show in a widget.
    static QString wordsIn(const QWidget *widget) {
        QStringList words;
        for (const QLabel *label : widget->findChildren<QLabel *>()) {
            if (label->isVisible()) {
                words.append(label->text());
            }
        }
        return words.join(u'\n');
    }

    void awaitWords(const QString &words) {
        await(qPrintable(words), [&] { return wordsIn(&window).contains(words); });
    }

    void awaitNoDialog() {
        await("the dialog to close", [] { return QApplication::activeModalWidget() == nullptr; });
        window.activateWindow();
        await("the window", [this] { return window.isActiveWindow(); });
    }

    [[nodiscard]] QString viewName() const { return window.currentView()->objectName(); }
    [[nodiscard]] const FleetState &fleet() const { return live.snapshot().fleet; }

    std::unique_ptr<LocalWorkspace> workspace;
    LiveFleet live;
    ui::MainWindow window;

private:
    std::optional<EngineHost> m_engine;
};

} // namespace fleet::test
