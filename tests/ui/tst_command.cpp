#include "tests/support/SshSite.h"
#include "tests/ui/Driver.h"
#include "ui/widgets/Indicators.h"

#include <QPlainTextEdit>

#include <semaphore>

using namespace fleet;
using namespace fleet::test;

namespace {

void openForAll(Driver &console) {
    console.click("go-nodes");
    console.clickRow("nodeTable", "gpu-a01");
    QTest::keyClick(console.find("nodeTable"), Qt::Key_A, Qt::ControlModifier);
    console.chooseFromMenu("bulkActions", "Run a command");
}

QString progressOf(Driver &console) {
    return dynamic_cast<ui::BadgeLabel &>(*console.find("commandProgress")).badge().text;
}

void awaitProgress(Driver &console, const char *words) {
    Driver::await(words, [&] { return progressOf(console) == words; });
}

/// With $FLEET_SCREENSHOTS, saves the open dialog there in both themes.
void photograph(const QString &name) {
    const QString folder = qEnvironmentVariable("FLEET_SCREENSHOTS");
    if (folder.isEmpty()) {
        return;
    }
    for (const ui::Theme &theme : {ui::Theme::light(), ui::Theme::dark()}) {
        ui::applyTheme(theme);
        QApplication::processEvents();
        QApplication::activeModalWidget()->grab().save(QString("%1/%2-%3.png").arg(folder, name, theme.name));
    }
}

class TestCommand : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::applyTheme(ui::Theme::dark()); }

    void groupsResultsAndTrustsAKey() {
        const SshSite site(16,
                           [](int node, const QString &) {
                               return node == 5 ? sim::CommandResult{9, "", "<b>NVIDIA-SMI has failed</b>\n"}
                                                : sim::CommandResult{0, QString("550.90.07\n").repeated(8)};
                           },
                           {9}, {15, 16});
        Driver console(site.store());
        openForAll(console);
        QVERIFY(!console.find("runCommand")->isEnabled());
        photograph("empty");
        console.type("commandLine", "nvidia-smi --query-gpu=driver_version --format=csv,noheader");
        console.click("runCommand");
        console.awaitWords("Run this on 16 nodes?");
        QCOMPARE(site.commands.load(), 0);
        console.click("confirm");
        awaitProgress(console, "12 of 16 succeeded");
        QCOMPARE(console.column("commandGroups", 0),
                 (QStringList{"Exit 0", "Unknown host key", "Exit 9", "Unreachable"}));
        QCOMPARE(console.find<QLineEdit>("commandNodes")->text(), "gpu-a[01-04,06-08,10-14]");
        photograph("groups");
        console.clickRow("commandGroups", "Exit 9");
        QCOMPARE(console.find<QPlainTextEdit>("commandOutput")->toPlainText(), "<b>NVIDIA-SMI has failed</b>\n");

        console.clickRow("commandGroups", "Unknown host key");
        photograph("unknown");
        console.click("reviewKeys");
        QCOMPARE(console.column("hostKeys", 0), (QStringList{"gpu-a15", "gpu-a16"}));
        QVERIFY(console.column("hostKeys", 3).first().startsWith("SHA256:"));
        photograph("keys");
        console.click("confirm");
        awaitProgress(console, "2 host keys trusted. Run the command again.");
        console.click("runCommand");
        console.click("confirm");
        awaitProgress(console, "14 of 16 succeeded");
    }

    void stopsACommandThatHangs() {
        std::binary_semaphore mayAnswer(0);
        const SshSite site(1, [&mayAnswer](int, const QString &) {
            mayAnswer.acquire();
            return sim::CommandResult{};
        });
        const auto release = qScopeGuard([&mayAnswer] { mayAnswer.release(); });
        Driver console(site.store());
        openForAll(console);
        console.type("commandLine", "sleep 1000");
        QTest::keyClick(console.find("commandLine"), Qt::Key_Return);
        Driver::await("the command", [&site] { return site.commands == 1; });
        QCOMPARE(progressOf(console), "0 of 1 have ended");
        console.click("stopCommand");
        awaitProgress(console, "0 of 1 succeeded");
        QCOMPARE(console.column("commandGroups", 0), QStringList{"Stopped"});
        VERIFY_HAS(console.find<QPlainTextEdit>("commandOutput")->toPlainText(), "may still be running");
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestCommand)
#include "tst_command.moc"
