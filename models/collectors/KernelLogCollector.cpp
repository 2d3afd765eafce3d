#include "models/collectors/KernelLogCollector.h"

#include "models/base/JsonCodec.h"
#include "models/base/ShellWords.h"
#include "models/burnin/Scripts.h"
#include "models/collectors/Bookmarks.h"
#include "models/collectors/Handover.h"
#include "models/collectors/KernelLog.h"
#include "models/ports/Scheduler.h"
#include "models/telemetry/Rota.h"

#include <algorithm>

namespace fleet {
namespace {

using SinceBoot = KernelLogExcerpt::SinceBoot;

constexpr qsizetype kMaxOutputBytes = 8 << 20;
constexpr Duration kPartsLife = 24h;
/// nvidia-smi can hang on a broken GPU, and each try would leave another behind.
constexpr Duration kPartsRetry = 1h;

struct KernelLogMark {
    QString bootId;
    qint64 lastMicros = 0; ///< Of the last line, by the kernel's own clock, which drifts from its uptime.
    Instant askedAt;       ///< No line after the mark is older than this.

    static void fields(auto &self, auto &&field) {
        field("boot", self.bootId);
        field("last", self.lastMicros);
        field("asked_at", self.askedAt);
    }
};

/// Only the thread whose turn it is touches one.
struct Node {
    Instant wantedSince;
    std::optional<KernelLogMark> mark;
    QList<WatchedPart> gpus;
    Instant partsDue;
};

Error unreadableLog(const SshReply &reply) {
    const QString said = QString::fromUtf8(reply.err.right(300)).simplified();
    return {ErrorKind::Rejected,
            said.isEmpty() ? Tr::tr("The kernel log came incomplete (exit status %1).").arg(reply.exitStatus)
                           : Tr::tr("The kernel log cannot be read (%1).").arg(said),
            Tr::tr("Check that ssh.user may run dmesg there, or set ssh.sudo.")};
}

class KernelLogCollector final : public Collector {
public:
    explicit KernelLogCollector(const CollectorContext &context)
        : m_context(context), m_bookmarks(context, "kernel-log/", Lane::Logs) {}

    void advance(const WatchListPointer &list, Instant now) override {
        m_bookmarks.advance();
        const Settings &settings = list->settings();
        const bool isWanted = settings.telemetry.readsKernelLog && !m_stop.stop_requested();
        m_isOn = isWanted && settings.ssh.isSetUp();
        if (std::exchange(m_list, list) != list) {
            m_nodes.removeIf([&list](const auto &node) { return list->find(node.key()) == nullptr; });
            // The source has one state, which the syslog listener gives while there is one.
            if ((isWanted || m_hasProblem) && settings.telemetry.syslog.isEmpty()) {
                reportCollector(m_context.sink, SignalSource::KernelLog, now, kernelLogProblem(settings));
            }
            m_hasProblem = isWanted && !m_isOn;
        }
        if (!m_isOn) {
            return;
        }
        for (const WatchTarget *target : m_rota.takeDue(*list, settings.telemetry.interval, now)) {
            if (target->hostAddress.isEmpty()) {
                m_rota.finish(target->id);
                continue;
            }
            auto &node = m_nodes[target->id];
            if (!node) { // Its first turn may come a whole round after it was wanted.
                node = std::make_shared<Node>(Node{.wantedSince = now - (2 * settings.telemetry.interval)});
            }
            m_context.executor.run(Lane::Logs, [this, list, target, node] {
                if (const auto looked = look(list->settings(), *target, *node); !looked && !m_stop.stop_requested()) {
                    m_context.sink.take(SignalReport{.deviceId = target->id,
                                                     .source = SignalSource::KernelLog,
                                                     .at = m_context.services.clock.now(),
                                                     .failure = looked.error().text()});
                }
                m_rota.finish(target->id);
            });
        }
    }
    [[nodiscard]] std::optional<Instant> nextWake() const override { return m_isOn ? m_rota.nextWake() : std::nullopt; }
    void interrupt() override { m_stop.request_stop(); }

private:
    Result<SshReply> run(const Settings &settings, const WatchTarget &target, const QStringList &words,
                         const std::function<void(QByteArrayView)> &onOutput = {}) {
        const Duration timeout = std::max(settings.telemetry.timeout, settings.ssh.timeout);
        return m_context.services.hosts.ssh().run(target.hostAddress, settings.ssh,
                                                  {shellLine(words), timeout, kMaxOutputBytes, onOutput},
                                                  m_stop.get_token());
    }

    Result<> look(const Settings &settings, const WatchTarget &target, Node &node) {
        const Clock &clock = m_context.services.clock;
        if (!node.mark) {
            FLEET_ASSIGN(const QByteArray stored, m_bookmarks.stored(target.id));
            node.mark = json::decodeBytes<KernelLogMark>(stored);
        }
        const KernelLogMark before = *node.mark;
        const bool isFirstLook = before.bootId.isEmpty();
        const Instant askedAt = clock.now();
        // The uptime is printed first, so this is when it was true, however long the login or the log took.
        std::optional<Instant> answeredAt;
        QStringList words = settings.ssh.usesSudo ? QStringList{"sudo", "-n"} : QStringList();
        words += {"sh",
                  "-c",
                  kernelLogScript(),
                  "fleet-kernel-log",
                  isFirstLook ? "none" : before.bootId,
                  secondsText(SinceBoot(before.lastMicros))};
        FLEET_ASSIGN(const SshReply reply, run(settings, target, words,
                                               [&](QByteArrayView) { answeredAt = answeredAt.value_or(clock.now()); }));
        const auto excerpt = readKernelLogExcerpt(reply.out);
        if (!excerpt) {
            return unreadableLog(reply);
        }

        const bool isSameBoot = excerpt->bootId == before.bootId;
        KernelLogMark after{excerpt->bootId, isSameBoot ? before.lastMicros : 0, askedAt};
        SignalReport report{.deviceId = target.id, .source = SignalSource::KernelLog, .at = clock.now()};
        for (const auto &line : excerpt->lines) {
            after.lastMicros = std::max<qint64>(after.lastMicros, line.time.count());
            const Instant at =
                answeredAt.value_or(report.at) - std::chrono::round<Duration>(excerpt->uptime - line.time);
            // What was logged before we watched may have been repaired long since.
            if (!isFirstLook || at >= node.wantedSince) {
                report.lines.append(
                    {.at = std::min(std::max(at, before.askedAt), report.at), .text = line.text, .count = line.count});
            }
        }
        if (!isSameBoot) { // A GPU may have been swapped.
            node.partsDue = {};
        }
        // A fault does not wait for a tool that it may have hung.
        const bool readsParts = report.at >= node.partsDue && (report.lines.isEmpty() || node.gpus.isEmpty());
        if (readsParts) {
            readParts(settings, target, node);
        }
        if (m_stop.stop_requested()) {
            return {};
        }
        if (readsParts || !report.lines.isEmpty()) {
            report.parts = node.gpus;
        }
        handIn(m_context.sink, report);
        node.mark = after;
        if (!isSameBoot || after.lastMicros != before.lastMicros) {
            m_bookmarks.set(target.id, json::encode(after));
        }
        return {};
    }

    void readParts(const Settings &settings, const WatchTarget &target, Node &node) {
        const auto reply = run(settings, target, {"nvidia-smi", "-q", "-x"});
        const QList<WatchedPart> gpus = reply ? gpuPartsIn(QString::fromUtf8(reply->out)) : QList<WatchedPart>();
        node.partsDue = m_context.services.clock.now() + (gpus.isEmpty() ? kPartsRetry : kPartsLife);
        if (!gpus.isEmpty()) {
            node.gpus = gpus;
        }
    }

    CollectorContext m_context;
    Bookmarks m_bookmarks;
    std::stop_source m_stop;
    Rota m_rota;
    WatchListPointer m_list;
    bool m_isOn = false;
    bool m_hasProblem = false;
    QHash<QString, std::shared_ptr<Node>> m_nodes;
};

} // namespace

QString kernelLogProblem(const Settings &settings) {
    if (!settings.telemetry.readsKernelLog || settings.ssh.isSetUp()) {
        return {};
    }
    return Tr::tr("Kernel logs are read over SSH, which is not set up. Give ssh.user and a key, or switch "
                  "telemetry.kernel_log off.");
}

std::unique_ptr<Collector> makeKernelLogCollector(const CollectorContext &context) {
    return std::make_unique<KernelLogCollector>(context);
}

} // namespace fleet
