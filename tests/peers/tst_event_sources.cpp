#include "models/collectors/KernelLogCollector.h"
#include "tests/support/CollectorRig.h"
#include "tests/support/Peer.h"

#include <QFile>

using namespace fleet;
using namespace fleet::test;

namespace {

const QByteArray kXid79 = "NVRM: Xid (PCI:0000:5d:00): 79, pid=0, GPU has fallen off the bus.";
const QByteArray kXid48 = "NVRM: Xid (PCI:0000:18:00): 48, pid=7, An uncorrectable double bit error";

/// The collectors against the real programs that they hear from. Only the host's dmesg and nvidia-smi are stand-ins.
class TestEventSources : public QObject {
    Q_OBJECT

    Peer m_sshd{"sshd", 22400};
    std::unique_ptr<CollectorRig> m_rig;
    QByteArray m_log;

    [[nodiscard]] QString onHost(const QString &name) const { return m_sshd.folder() + u'/' + name; }
    void install(const QString &program, const QByteArray &script) const {
        QFile::setPermissions(save(onHost("bin/" + program), "#!/bin/sh\n" + script + '\n'),
                              QFile::Permissions(0x7777));
    }
    static double uptime() { return contentsOf("/proc/uptime").split(' ').front().toDouble(); }
    /// A line of dmesg from that many seconds ago.
    static QByteArray logged(const QByteArray &message, double age = 0) {
        static double last = 0; // Uptime moves in hundredths, and no two lines may share a time.
        last = std::max(uptime(), last + 0.000'001);
        return '[' + QByteArray::number(last - age, 'f', 6).rightJustified(12) + "] " + message + '\n';
    }
    void log(const QByteArray &lines) { save(onHost("dmesg.txt"), m_log += lines); }
    SignalReport poll() {
        m_rig->tickAfter(30s);
        const QList<SignalReport> reports = m_rig->takeReports();
        SignalReport whole = reports.value(0, {.failure = "no report"});
        for (const SignalReport &more : reports.mid(1)) {
            whole.lines += more.lines;
        }
        return whole;
    }

private slots:
    void initTestCase() {
        SKIP_WITHOUT(m_sshd);
        const QString keys = onHost("keys/authorized_keys");
        save(keys, "command=\"PATH=$HOME/bin:$PATH; eval \\\"$SSH_ORIGINAL_COMMAND\\\"\" " + contentsOf(keys));
    }
    void init() {
        m_log.clear();
        log({});
        install("dmesg", "cat ~/dmesg.txt");
        install("nvidia-smi", "echo asked >>~/asked; echo '<nvidia_smi_log><gpu id=\"00000000:5D:00.0\">"
                              "<product_name>NVIDIA H100</product_name><serial>1650123</serial>"
                              "<uuid>GPU-0a1b</uuid><module_id>4</module_id></gpu></nvidia_smi_log>'");
        QFile::remove(onHost("asked"));
        m_rig = std::make_unique<CollectorRig>(makeKernelLogCollector);
        m_rig->add("gpu-01", "127.0.0.1:" + m_sshd["SSH_PORT"]);
        m_rig->edit([this](Settings &settings) {
            settings.ssh = {.user = m_sshd["SSH_USER"],
                            .keyFile = m_sshd["SSH_KEY_ED25519"],
                            .knownHostsFile = m_sshd["SSH_KNOWN_HOSTS"]};
            settings.ssh.usesSudo = false;
            settings.telemetry.readsKernelLog = true;
            settings.telemetry.timeout = 1min;
        });
    }

    void givesEachKernelLineOnceAcrossRestarts() {
        log("[    0.500000] " + kXid48 + '\n');
        const SignalReport first = poll();
        QCOMPARE(first.failure, "");
        QVERIFY(uptime() < 61 || first.lines.isEmpty());

        log(logged("usb 1-1: new device") + logged(kXid79) + logged(kXid79));
        const QList<SignalLine> lines = poll().lines;
        QCOMPARE(textsOf(lines), QStringList{kXid79});
        QCOMPARE(lines[0].count, 2);
        // By our clock, which is years from the host's.
        QVERIFY(lines[0].at <= m_rig->clock.now() && lines[0].at >= m_rig->clock.now() - 30s);

        m_rig->restart();
        const SignalReport quiet = poll();
        QCOMPARE(quiet.failure, "");
        QVERIFY(quiet.lines.isEmpty());
        m_rig->restart();
        log(logged(kXid48));
        QCOMPARE(textsOf(poll().lines), QStringList{kXid48});
    }

    void readsAllOfANewBoot() {
        must(m_rig->services().store.setLocalValue("kernel-log/gpu-01", R"({"boot":"before","last":900000000000000})"));
        log("[    0.500000] " + kXid48 + '\n');
        QCOMPARE(textsOf(poll().lines), QStringList{kXid48});
    }

    void foldsAFloodAndKeepsTheLineInItsMidst() {
        poll();
        const QByteArray time = logged({}).chopped(1);
        QByteArray flood;
        for (int line = 0; line < 20'000; ++line) {
            flood += time + "NVRM: Xid (PCI:0000:18:00): 95, pid=" + QByteArray::number(line) + ", Uncontained\n";
            flood += line == 10'000 ? time + kXid79 + '\n' : QByteArray();
        }
        log(flood);
        const QList<SignalLine> lines = poll().lines;
        QVERIFY(lines.size() < 20);
        QVERIFY(textsOf(lines).contains(kXid79));
        qint64 total = 0;
        for (const SignalLine &line : lines) {
            total += line.count;
        }
        QCOMPARE(total, 20'001);
    }

    void namesTheGpusOnceADay() {
        const WatchedPart gpu = poll().parts.value(0);
        QCOMPARE(gpu.id, "GPU-0a1b");
        QCOMPARE(gpu.text(), "GPU 0 (slot 4, serial 1650123, 0000:5d:00.0)");
        log(logged(kXid79));
        QCOMPARE(poll().parts, QList{gpu});
        poll();
        QCOMPARE(contentsOf(onHost("asked")).count('\n'), 1);
        m_rig->clock.advance(24h);
        poll();
        QCOMPARE(contentsOf(onHost("asked")).count('\n'), 2);
    }

    void saysWhyTheKernelLogCannotBeRead() {
        install("dmesg", "echo 'dmesg: read kernel buffer failed: Operation not permitted' >&2; exit 1");
        VERIFY_HAS(poll().failure, "Operation not permitted). Check that ssh.user may run dmesg");
        install("dmesg", "echo '" + kXid79 + "'");
        VERIFY_HAS(poll().failure, "dmesg gives no times");
        m_rig->edit([](Settings &settings) { settings.ssh = {}; });
        m_rig->tick();
        VERIFY_HAS(m_rig->state(), "SSH, which is not set up");
        m_rig->edit([](Settings &settings) { settings.telemetry.readsKernelLog = false; });
        m_rig->tick();
        QCOMPARE(m_rig->state(), "works");
    }
};

} // namespace

FLEET_TEST_MAIN(QCoreApplication, TestEventSources)
#include "tst_event_sources.moc"
