#include "models/audit/Pack.h"
#include "models/base/TimeText.h"
#include "models/floor/Scans.h"
#include "tests/support/Schedulers.h"
#include "tests/working-days/Laptop.h"
#include "ui/audit/AuditSession.h"
#include "ui/audit/AuditView.h"

#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>

using namespace fleet;
using namespace fleet::test;
using ui::Sound;

namespace {

/// An auditor's days, on a laptop that has never had a network, with the hub stopped. Each step goes on from the last.
class TestAuditor : public QObject {
    Q_OBJECT

    std::unique_ptr<HubbedHall> m_hall;
    std::unique_ptr<Driver> m_laptop;
    QList<Sound> m_sounds;
    QString m_lead;
    QJsonValue m_made;
    QString m_earlierCheckpoint;
    Instant m_beforeChanges;

    [[nodiscard]] QString path(const QString &name) const { return m_hall->path(name); }
    [[nodiscard]] const Audit &audit() const {
        return dynamic_cast<ui::AuditView &>(*m_laptop->window.currentView()).session().audit();
    }
    [[nodiscard]] QString serialOf(const QString &name) const { return must(audit().fleet().findDevice(name))->serial; }
    [[nodiscard]] Ran asLead(const QStringList &arguments) const { return m_hall->on("lead", m_lead, arguments); }

    void import(const QByteArray &csv) {
        QCOMPARE(asLead({"inventory", "import", save(path("change.csv"), csv)}).status, 0);
    }

    void switchOn() {
        m_laptop.reset();
        m_laptop =
            std::make_unique<Driver>(must(LocalWorkspace::open(path("laptop"))),
                                     ui::WindowOptions{.auditPack = path("site.fleetpack"),
                                                       .playSound = [this](Sound sound) { m_sounds.append(sound); }},
                                     false);
        m_laptop->awaitWords("The pack is intact.");
    }

    Sound scan(const QString &text) {
        const qsizetype before = m_sounds.size();
        m_laptop->scan(text);
        Driver::await("the sound", [&] { return m_sounds.size() > before; });
        return m_sounds.last();
    }

    QString verify(const QByteArray &file, const QString &checkpoint = {}) {
        m_laptop->chooseFromMenu("auditFiles", "Verify");
        m_laptop->chooseFile(save(path("copy.fleetpack"), file));
        m_laptop->type("checkpoint", checkpoint);
        m_laptop->confirm();
        QString words = Driver::wordsIn(m_laptop->find("document"));
        m_laptop->click("cancel");
        m_laptop->awaitNoDialog();
        return words;
    }

    void exportTo(const QString &name) {
        m_laptop->click("exportFindings");
        m_laptop->chooseFile(path(name));
        m_laptop->awaitWords("Saved " + path(name));
        m_laptop->awaitNoDialog();
    }

private slots:
    void initTestCase() {
        ui::applyTheme(ui::Theme::dark());
        m_hall = std::make_unique<HubbedHall>();
        m_lead = m_hall->token("lead", "lead");
        import("name,site,role,rack,position,serial,status\nold-name,Sim Hall 1,switch,B02,10,0012345,active\nsw-2,Sim "
               "Hall 1,switch,B02,12,12E345,active\nsw-3,Sim Hall 1,switch,C03,12,SW3000003,active\n");
        m_earlierCheckpoint =
            asLead({"audit", "pack", path("earlier.fleetpack"), "--site", "Sim Hall 1"}).json[u"checkpoint"].toString();
        m_beforeChanges = systemClock().now();

        const QString noc = m_hall->token("noc", "operator");
        const QString refused = m_hall->submit(noc, "enroll", kAmiNode);
        AWAIT_EQUAL(m_hall->statusOf(noc, refused), "refused");
        const QString cycle = m_hall->submit(noc, "power-cycle", kAmiNode);
        AWAIT_EQUAL(m_hall->statusOf(noc, cycle), "waiting");
        QCOMPARE(asLead({"action", "approve", cycle}).status, 0);
        AWAIT_EQUAL(m_hall->statusOf(noc, cycle), "done");
        import("name,site,serial,rack,position\nnew-name,Sim Hall 1,0012345,B02,10\n");
        for (const char *kind : {"erase", "burn-in"}) {
            const QString id = m_hall->submit(m_lead, kind, kIdracNode);
            AWAIT_EQUAL(m_hall->statusOf(noc, id), "done");
        }
        AWAIT(asLead({"node", "show", kIdracNode}).json[u"schedulable"].toBool());
        const QString handover = m_hall->submit(m_lead, "handover", kIdracNode, "Corvus");
        AWAIT_EQUAL(m_hall->statusOf(noc, handover), "done");
        QCOMPARE(asLead({"floor", "swap", kSupermicroNode, "--slot", "Bay 9", "--kind", "drive", "--old", "DRIVE00001",
                         "--new", "DRIVE00002", "--yes"})
                     .status,
                 0);

        m_made = m_hall
                     ->on("desk", m_hall->token("auditor", "auditor", {"Sim Hall 1"}),
                          {"audit", "pack", path("site.fleetpack")})
                     .json;
        QVERIFY2(m_made[u"intact"].toBool(), compactJson(m_made.toObject()).constData());
        m_hall->killHub();
    }

    void cleanupTestCase() {
        m_laptop.reset();
        m_hall.reset();
    }

    void a01OpensAPackWithNoNetwork() {
        switchOn();
        const QString facts = m_laptop->find<QLabel>("packFacts")->text();
        for (const QString &part :
             {QString("Sim Hall 1"), QString("signed for auditor"), m_made[u"fingerprint"].toString(),
              QString("%1 events").arg(m_made[u"events"].toInt())}) {
            VERIFY_HAS(facts, part);
        }
        const QByteArray pack = contentsOf(path("site.fleetpack"));
        QVERIFY(!pack.contains("annex-1") && !pack.contains(m_hall->simulator.factoryPassword().toUtf8()) &&
                !pack.contains(m_lead.toUtf8()));
        QVERIFY(m_laptop->workspace->hub() == nullptr && m_laptop->fleet().devices().isEmpty());
        m_laptop->press(Qt::Key_3, Qt::ControlModifier);
        m_laptop->press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(m_laptop->viewName(), "audit");
        QVERIFY(QApplication::activeModalWidget() == nullptr &&
                m_laptop->window.findChild<QWidget *>("go-nodes") == nullptr);
    }

    void a02EveryAlteredCopyFails() {
        const QByteArray pack = contentsOf(path("site.fleetpack"));
        const QList<QByteArray> lines = pack.trimmed().split('\n');
        VERIFY_HAS(verify("\xEF\xBB\xBF" + QByteArray(pack).replace("\n", "\r\n"), m_earlierCheckpoint), "\nIntact\n");
        VERIFY_HAS(verify(pack, "3:" + QString(64, u'0')), "last audit, event 3, is not in this chain");

        QList<QByteArray> edited = lines;
        edited[7].replace("\"time\":1", "\"time\":2");
        VERIFY_HAS(verify(edited.join('\n')), "Event 7 has been changed");
        VERIFY_HAS(verify((lines.mid(0, 5) + lines.mid(6)).join('\n')), "Event 5 is missing");
        VERIFY_HAS(verify(lines.mid(0, lines.size() - 2).join('\n')),
                   QString("the signed checkpoint is event %1").arg(lines.size() - 1));
        QByteArray hash;
        for (QByteArray &line : std::span(edited).subspan(1)) {
            hash = QCryptographicHash::hash(hash + line.mid(65), QCryptographicHash::Sha256);
            line = hash.toHex() + line.mid(64);
        }
        VERIFY_HAS(verify(edited.join('\n')), "has been rebuilt");

        PackStatement statement = audit().pack->statement;
        statement.hash = QString::fromLatin1(hash.toHex());
        edited[0] = json::encode(must(
            m_laptop->workspace->services().notary.sign(Pack::kPurpose, QString::fromUtf8(json::encode(statement)))));
        VERIFY_HAS(verify(edited.join('\n')), "not with " + m_made[u"fingerprint"].toString());
        QCOMPARE(fleetctl(path("laptop"), {"audit", "open", path("earlier.fleetpack")}).status, 1);
    }

    void a03S24WalksARackWithoutTheMouse() {
        QTest::keyClick(m_laptop->find("blind"), Qt::Key_Space);
        AWAIT(m_laptop->find<QAbstractButton>("blind")->isChecked());
        QCOMPARE(scan("a01"), Sound::Match);
        QVERIFY(m_laptop->cells("sightings").isEmpty());
        QCOMPARE(scan(serialOf(kAmiNode)), Sound::Match);
        QCOMPARE(scan(labelCodeOf(*must(audit().fleet().findDevice(kSupermicroNode)))), Sound::Match);
        QCOMPARE(scan("12E345"), Sound::Mismatch);
        QCOMPARE(scan("STRANGER01"), Sound::Mismatch);
        QCOMPARE(m_laptop->column("sightings", 1), (QStringList{"Unexpected", "Misplaced", "Found", "Found"}));
        QCOMPARE(audit().walk().count(Presence::Missing), 0);

        QCOMPARE(scan("B02"), Sound::Match);
        QCOMPARE(scan("0012345"), Sound::Match);
        const QJsonObject findings = audit().findings().json();
        VERIFY_HAS(compactJson({{"all", findings[u"findings"]}}), "\"name\":\"gpu-a01-3\"");
        QVERIFY(findings[u"missing"].toInt() >= 1 && !compactJson({{"all", findings[u"findings"]}}).contains("sw-3"));
        VERIFY_HAS(compactJson({{"all", findings[u"racks_not_walked"]}}), "C03");
    }

    void a04RecordsDifferencesAndWithdrawsAMistake() {
        Driver &laptop = *m_laptop;
        const QByteArray before = json::encode(*must(audit().fleet().findDevice("new-name")));
        laptop.clickRow("sightings", "new-name");
        laptop.click("recordDifference");
        laptop.type("position", "11");
        laptop.type("note", "=SUM(A1:A9)");
        laptop.confirm();
        laptop.awaitCells("sightings", R"(new-name\|Misplaced\|0012345\|B02 U10\|B02 U11\|=SUM)");

        QImage photo(64, 64, QImage::Format_RGB32);
        photo.fill(Qt::gray);
        QVERIFY(photo.save(path("label.png")));
        laptop.find<ui::DataTable>("sightings")->clearSelection();
        laptop.click("recordDifference");
        laptop.type("note", "torn");
        laptop.type("photo", path("label.png"));
        laptop.confirm();
        laptop.awaitCells("sightings", "Unreadable label.*torn With a photo");

        scan("OOPS000001");
        const qsizetype entries = audit().sightings.size();
        laptop.clickRow("sightings", "OOPS000001");
        laptop.click("withdraw");
        laptop.type("note", "a box on the floor");
        laptop.confirm();
        AWAIT_EQUAL(audit().sightings.size(), entries + 1);
        QVERIFY(!laptop.cells("sightings").contains(u"OOPS"));
        QCOMPARE(json::encode(*must(audit().fleet().findDevice("new-name"))), before);
    }

    void a05LosesNoScanAndSaysWhenTheDiskIsFull() {
        const qsizetype before = audit().sightings.size();
        m_sounds.clear();
        for (int count = 0; count < 400; ++count) {
            m_laptop->scan("0012345");
        }
        AWAIT_EQUAL(m_sounds.size(), 400);
        switchOn();
        QCOMPARE(audit().sightings.size(), before + 400);
        m_laptop->awaitWords("In rack B02");

        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const auto restore = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        limit.rlim_cur = 0;
        setrlimit(RLIMIT_FSIZE, &limit);
        const Sound sound = scan("12E345");
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_FSIZE, &limit);
        QCOMPARE(sound, Sound::Alarm);
        m_laptop->awaitWords("NOT SAVED");
        QCOMPARE(audit().sightings.size(), before + 400);
        m_laptop->press(Qt::Key_Escape);
    }

    void a06TracesAPowerCycle() {
        m_laptop->window.openTab("audit", "trail");
        m_laptop->type("trailOf", kAmiNode);
        m_laptop->press(Qt::Key_Return);
        m_laptop->awaitCells("trailList",
                             R"(Enrol\|Refused\|noc\|.*\nPower cycle\|Done\|noc\|\d{4}-.*\|\d{4}-.*a test)");
        m_laptop->clickRow("trailList", "Power cycle");
        m_laptop->awaitWords("Approved by\nlead");
        m_laptop->awaitWords("Customer, Acme");
        m_laptop->awaitCells("steps", "Read back as on");
    }

    void a07ShowsARackAsItWas() {
        m_laptop->window.openTab("audit", "past");
        m_laptop->type("pastWhen", isoTimeText(m_beforeChanges));
        m_laptop->type("pastWhat", "A01");
        m_laptop->press(Qt::Key_Return);
        m_laptop->awaitWords("THE PAST");
        m_laptop->awaitCells("pastDevices", kIdracNode + R"(\|.*\|Provider\|\|)");
        m_laptop->clickRow("pastDevices", kIdracNode);
        m_laptop->awaitCells("pastParts", "GPU");
        m_laptop->type("pastWhat", "new-name");
        m_laptop->press(Qt::Key_Return);
        m_laptop->awaitCells("pastDevices", "^old-name");
    }

    void a08SamplesWithASeed() {
        m_laptop->window.openTab("audit", "sample");
        m_laptop->type("seed", "2027");
        m_laptop->press(Qt::Key_Return);
        m_laptop->awaitCells("tenant_changes", R"(Corvus\|lead\|Its disks were erased)");
        m_laptop->awaitCells("tenant_changes", R"(Acme\|Import\|MISSING)");
        m_laptop->awaitCells("swaps", "DRIVE00001 out.*MISSING: no permit.*MISSING: no scan");
        m_laptop->awaitCells("drives", "DRIVE00001.*Removed");
        QStringList drawn;
        for (const auto &row : fleetctl(path("laptop"), {"audit", "sample", "--seed", "2027", "--json"})
                                   .json[u"tenant_changes"]
                                   .toArray()) {
            drawn.append(row.toObject().value(u"node").toString());
        }
        QCOMPARE(drawn, m_laptop->column("tenant_changes", 0));
    }

    void a09ExportsTheFindings() {
        m_laptop->window.openTab("audit", "findings");
        for (const char *name : {"findings.xlsx", "findings.csv", "findings.pdf"}) {
            exportTo(name);
        }
        const QByteArray csv = contentsOf(path("findings.csv"));
        const auto workbook = must(m_laptop->workspace->readArchive(path("findings.xlsx")));
        const QString page = textOfPdf(path("findings.pdf"));
        for (const QString &part : {QString("1 of 3 racks"), m_made[u"checkpoint"].toString().left(20),
                                    QString("0012345"), QString("12E345")}) {
            VERIFY_HAS(csv, part);
            VERIFY_HAS(workbook.value("xl/sharedStrings.xml"), part);
            VERIFY_HAS(page.isEmpty() ? part : page, part);
        }
        QVERIFY(csv.contains(",'=SUM") && !workbook.value("xl/worksheets/sheet2.xml").contains("<f>"));
        QTest::keyClick(m_laptop->find("differences"), Qt::Key_Space);
        m_laptop->awaitWords("2 rows of devices that were found are left out");
    }

    void a10MergesBundlesAndHandsThemInOnce() {
        const auto second = [this](const QStringList &arguments) {
            return fleetctl(path("second"), QStringList{"audit"} + arguments).status;
        };
        QCOMPARE(second({"open", path("site.fleetpack")}), 0);
        QCOMPARE(second({"scan", "--file",
                         save(path("scans.txt"), "\xEF\xBB\xBF"
                                                 "C03\r\n\r\n sw3000003\t\r\n"),
                         "--finish"}),
                 0);
        QCOMPARE(second({"bundle", "--output", path("second.zip")}), 0);
        for (int twice = 0; twice < 2; ++twice) {
            m_laptop->chooseFromMenu("auditFiles", "Merge");
            m_laptop->chooseFile(path("second.zip"));
            m_laptop->awaitNoDialog();
        }
        m_laptop->awaitWords("2 of 3 racks");
        m_laptop->chooseFromMenu("auditFiles", "Save the signed bundle");
        m_laptop->chooseFile(path("audit.zip"));
        m_laptop->awaitWords("Saved " + path("audit.zip"));
        QCOMPARE(std::ranges::count(audit().sightings, "sw3000003", &Sighting::scanned), 1);

        const Ran checked = fleetctl(path("third"), {"audit", "verify", path("audit.zip"), "--fingerprint",
                                                     m_made[u"fingerprint"].toString(), "--json"});
        QVERIFY2(checked.status == 0 && checked.json[u"misplaced"] == 2, qPrintable(checked.out));
        auto files = must(m_laptop->workspace->readArchive(path("audit.zip")));
        files["walk.json"].replace("STRANGER01", "STRANGER02");
        must(m_laptop->workspace->writeArchive(files, path("forged.zip")));
        VERIFY_HAS(fleetctl(path("third"), {"audit", "verify", path("forged.zip")}).out, "walk.json has been changed");
        m_laptop.reset();

        m_hall->startHub();
        import("name,site,rack,position\nsw-2,Sim Hall 1,C03,20\n");
        Laptop desk(*m_hall, "returned", "auditor");
        desk.window.showView("audit");
        for (const char *count : {"", "0."}) {
            desk.chooseFromMenu("auditFiles", "Hand in a bundle");
            desk.chooseFile(path("audit.zip"));
            desk.awaitWords(QString("New observations handed in: ") + count);
            desk.awaitNoDialog();
            desk.awaitCells("handedInList", R"(sw-2\|Changed since)");
            Driver::await("the hub", [&] { return desk.fleet().openActions().size() <= 1 && !desk.live.isBusy(); });
        }
        QCOMPARE(desk.column("handedInList", 0).count("STRANGER01"), 1);
        QCOMPARE(desk.device("sw-2").place.position, 20);
        const QString conflicts = asLead({"shift", "conflicts"}).out;
        QVERIFY2(conflicts.contains(u"Audit: new-name") && conflicts.contains("Audit: " + kIdracNode) &&
                     !conflicts.contains(u"sw-2"),
                 qPrintable(conflicts));
    }
};

} // namespace

FLEET_TEST_MAIN(QApplication, TestAuditor)
#include "tst_auditor.moc"
