#include "app/common/Language.h"
#include "app/console/OpenConsole.h"
#include "models/base/TimeText.h"
#include "models/reports/Document.h"
#include "tests/support/Schedulers.h"
#include "tests/working-days/Shift.h"

#include <QAccessible>
#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QRawFont>
#include <QScrollArea>
#include <QScrollBar>
#include <QXmlStreamReader>

using namespace fleet;
using namespace fleet::test;

namespace {

QSet<QString> placeholdersOf(const QString &text) {
    static const QRegularExpression kPlaceholder(R"(%L?(\d+|n))");
    QSet<QString> found;
    for (const auto &match : kPlaceholder.globalMatch(text)) {
        found.insert(match.captured(1));
    }
    return found;
}

/// By source text, its translation or its plural forms.
QMap<QString, QStringList> catalogueOf(const QString &name) {
    QMap<QString, QStringList> messages;
    QXmlStreamReader reader(contentsOf(FLEET_SOURCE_DIR "/translations/" + name + ".ts"));
    QString source;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"source") {
            source = reader.readElementText();
            messages[source];
        } else if (reader.isStartElement() && reader.name() == u"comment") { // It tells two meanings apart.
            if (messages.value(source).isEmpty()) {
                messages.remove(source);
            }
            source += u'|' + reader.readElementText();
            messages[source];
        } else if (reader.isStartElement() &&
                   (reader.name() == u"numerusform" ||
                    (reader.name() == u"translation" && !placeholdersOf(source).contains("n")))) {
            messages[source].append(reader.readElementText(QXmlStreamReader::SkipChildElements));
        }
    }
    return messages;
}

/// Shows every view, and every tab of it.
void forEachPage(ui::MainWindow &window, const std::function<void(const QString &name)> &look) {
    for (const QString &view : window.viewNames()) {
        window.showView(view);
        const QList<QTabBar *> bars = window.currentView()->findChildren<QTabBar *>();
        for (int tab = 0; tab < (bars.isEmpty() ? 1 : bars.first()->count()); ++tab) {
            if (!bars.isEmpty()) {
                bars.first()->setCurrentIndex(tab);
            }
            Driver::await("the page", [&window] { return !window.live().isBusy(); });
            QApplication::sendPostedEvents();
            look(view + QString::number(tab));
        }
    }
}

class TestEveryone : public QObject {
    Q_OBJECT

    static void addLanguages() {
        QTest::addColumn<QString>("code");
        for (const char *code : {"de", "nb", "ja"}) {
            QTest::newRow(code) << QString(code);
        }
    }

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::dark()); }
    void cleanup() { useLanguage({}); }

    void noStringIsMissing_data() { addLanguages(); }
    void noStringIsMissing() {
        QFETCH(const QString, code);
        const auto messages = catalogueOf("fleet_" + code);
        QCOMPARE(messages.keys(), catalogueOf("template").keys());
        QSet<char32_t> letters;
        for (auto message = messages.begin(); message != messages.end(); ++message) {
            QVERIFY2(message->size() == (placeholdersOf(message.key()).contains("n") && code != u"ja" ? 2 : 1),
                     qPrintable(message.key()));
            for (const QString &text : *message) {
                QVERIFY2(!text.isEmpty() && placeholdersOf(text) == placeholdersOf(message.key()),
                         qPrintable(message.key()));
                for (const char32_t letter : text.simplified().toUcs4()) {
                    letters.insert(letter);
                }
            }
        }
        QList<QRawFont> fonts;
        for (const QString &family : ui::fontOf(ui::Type::Body).families()) {
            QVERIFY2(QFontDatabase::hasFamily(family), qPrintable(family));
            fonts.append(QRawFont::fromFont(QFont(family)));
        }
        for (const char32_t letter : std::as_const(letters)) {
            QVERIFY2(
                std::ranges::any_of(fonts, [letter](const QRawFont &font) { return font.supportsCharacter(letter); }),
                qPrintable(QString::fromUcs4(&letter, 1)));
        }
    }

    void everyPageFitsALaptop_data() { addLanguages(); }
    void everyPageFitsALaptop() {
        QFETCH(const QString, code);
        useLanguage(code);
        Shift shift({.servers = 3, .isHealthy = true}, withoutTelemetry);
        ui::MainWindow &window = shift.console->window;
        window.openNode(shift.device(kAmiNode).id);
        QStringList problems;
        forEachPage(window, [&](const QString &name) {
            if (const QSize least = window.minimumSizeHint();
                (least.width() > 1366 || least.height() > 720) && problems.isEmpty()) {
                problems.append(QString("%1 needs %2x%3").arg(name).arg(least.width()).arg(least.height()));
            }
            for (const QPushButton *button : window.findChildren<QPushButton *>()) {
                if (button->isVisible() && button->width() < button->sizeHint().width()) {
                    problems.append(button->text() + " is cut off");
                }
            }
        });
        problems.removeDuplicates();
        QVERIFY2(problems.isEmpty(), qPrintable(problems.join("; ")));
    }

    void everyControlHasANameAndTakesTheKeyboard() {
        Shift shift({.servers = 3, .isHealthy = true}, withoutTelemetry);
        ui::MainWindow &window = shift.console->window;
        window.openNode(shift.device(kAmiNode).id);
        QStringList problems;
        forEachPage(window, [&](const QString &name) {
            for (QWidget *widget : window.findChildren<QWidget *>()) {
                const bool isInner = widget->parentWidget()->inherits("QComboBox") ||
                                     widget->parentWidget()->inherits("QAbstractSpinBox") ||
                                     widget->parentWidget()->inherits("QLineEdit") ||
                                     widget->parentWidget()->inherits("QTabBar") || widget->inherits("QScrollArea") ||
                                     widget->inherits("QTabBar") || widget->focusProxy() != nullptr;
                if (!widget->isVisible() || !widget->isEnabled() || isInner) {
                    continue;
                }
                const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
                // A combo box gives its value as its name unless it has one of its own.
                const QString said = widget->inherits("QComboBox")
                                         ? widget->accessibleName()
                                         : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                if ((takesTab && said.isEmpty()) || (!takesTab && widget->inherits("QPushButton"))) {
                    problems.append(
                        QString("%1: %2 %3").arg(name, widget->metaObject()->className(), widget->objectName()));
                }
            }
        });
        problems.removeDuplicates();
        QVERIFY2(problems.isEmpty(), qPrintable(problems.join("; ")));
    }

    void theLanguageSwitchesAndTheLayoutIsRemembered() {
        ServedHall hall({.servers = 3, .isHealthy = true});
        hall.importInventory();
        const auto workspace = must(LocalWorkspace::open(hall.path("store")));
        const auto table = [](const OpenConsole &console) {
            return console.window().findChild<ui::DataTable *>("nodeTable");
        };
        {
            const OpenConsole console(*workspace, {}, true);
            console.window().show();
            console.window().openNodes("server:yes");
            table(console)->setColumnWidth(0, 222);
            table(console)->sortByColumn(0, Qt::DescendingOrder);
            const QMenu *menu = console.window().findChild<QMenu *>("languages");
            VERIFY_HAS(menu->actions().last()->text(), "by a model");
            menu->actions().at(1)->trigger();
            AWAIT_EQUAL(console.window().currentView()->title(), "Knoten");
            QCOMPARE(Value::figure(1234.5, 1).text, "1.234,5");
            QVERIFY(localTimeText(Instant(24h * 40 + 12h)).startsWith(u"10.02.1970"));
            AWAIT_EQUAL(must(workspace->services().store.localValue(kLanguageKey)), "de");
            console.window().close();
        }
        const OpenConsole again(*workspace, {}, true);
        again.window().show();
        QCOMPARE(again.window().currentView()->objectName(), "nodes");
        AWAIT_EQUAL(table(again)->model()->index(0, 0).data().toString(), kIdracNode);
        QCOMPARE(table(again)->model()->rowCount(), 3);
        QCOMPARE(table(again)->columnWidth(0), 222);
    }

    void theWallShowsTheWorstAndNoControls() {
        Shift shift({.servers = 3, .isHealthy = true});
        Driver &console = *shift.console;
        console.press(Qt::Key_F11);
        must(shift.systems().inject(kAmiNode, sim::LiveFault::RowRemapFailure));
        console.awaitWords("Failed\n1");
        console.awaitWords(kAmiNode);
        QVERIFY(console.window.isFullScreen() && !console.window.findChild<QWidget *>("sidebar")->isVisible());
        console.press(Qt::Key_F11);
        QVERIFY(!console.window.isFullScreen() && console.window.findChild<QWidget *>("sidebar")->isVisible());
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestEveryone)
#include "tst_everyone.moc"
