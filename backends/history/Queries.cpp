#include "backends/history/Queries.h"

#include "models/base/JsonCodec.h"

#include <map>

namespace fleet::history {
namespace {

/// The last row at `at` that has measures.
std::optional<SignalReport> measuredAt(Instant at, sql::Statement &blocks, Shelf &shelf) {
    std::optional<SignalReport> found;
    while (!found && blocks.step()) {
        BlockReader block = shelf.open(blocks.integer(0), blocks.bytes(1));
        while (!block.columns().empty() && block.nextRow() != nullptr && block.nextRow()->at <= at) {
            if (block.nextRow()->at == at) {
                found = block.takeReport();
            } else {
                block.skipRow();
            }
        }
    }
    return found;
}

struct MergedPart {
    WatchedPart part;
    QList<SignalSource> sources;

    /// One source's two parts at one address are a part and its replacement.
    [[nodiscard]] bool isSame(const WatchedPart &other, SignalSource source) const {
        const bool serialsDiffer = !part.serial.isEmpty() && !other.serial.isEmpty() && part.serial != other.serial;
        return !serialsDiffer && (part.id == other.id || (!part.pciAddress.isEmpty() && !sources.contains(source) &&
                                                          part.pciAddress == other.pciAddress));
    }

    void learn(const WatchedPart &other, SignalSource source) {
        for (const auto text : {&WatchedPart::id, &WatchedPart::label, &WatchedPart::pciAddress, &WatchedPart::model,
                                &WatchedPart::slot, &WatchedPart::serial}) {
            part.*text = (part.*text).isEmpty() ? other.*text : part.*text;
        }
        sources.append(source);
    }
};

/// Gives the reports of blocks that overlap in the order of their times.
class Interleaver {
public:
    Interleaver(Instant from, Instant to, const std::function<bool(const SignalReport &)> &take)
        : m_from(from), m_to(to), m_take(take) {}

    void add(qint64 blockId, QString deviceId, SignalSource source, BlockReader block) {
        while (block.nextRow() != nullptr && block.nextRow()->at < m_from) {
            block.skipRow();
        }
        if (const Row *row = block.nextRow()) {
            const std::pair key(row->at, blockId);
            m_open.emplace(key, Open{std::move(deviceId), source, std::move(block)});
        }
    }

    /// False once the taker has had enough.
    bool giveBefore(Instant end) {
        while (!m_open.empty() && m_open.begin()->first.first < end && m_open.begin()->first.first <= m_to) {
            auto node = m_open.extract(m_open.begin());
            SignalReport report = node.mapped().block.takeReport();
            report.deviceId = node.mapped().deviceId;
            report.source = node.mapped().source;
            if (!m_take(report)) {
                return false;
            }
            if (const Row *row = node.mapped().block.nextRow()) {
                node.key().first = row->at;
                m_open.insert(std::move(node));
            }
        }
        return true;
    }

private:
    struct Open {
        QString deviceId;
        SignalSource source;
        BlockReader block;
    };

    Instant m_from;
    Instant m_to;
    const std::function<bool(const SignalReport &)> &m_take;
    std::map<std::pair<Instant, qint64>, Open> m_open;
};

} // namespace

QHash<QString, QList<LatestReport>> readLatest(const sql::Database &database, const QStringList &deviceIds) {
    QHash<QString, QList<LatestReport>> latest;
    Shelf shelf(database);
    sql::Statement blocks = database.prepare("SELECT layout, bytes FROM blocks WHERE sealed IN (0, 1) AND stream = ?1 "
                                             "AND last_at >= ?2 AND first_at <= ?2 ORDER BY id DESC");
    const auto readAll = [&](sql::Statement &streams) {
        while (streams.step()) {
            const auto source = parseEnum<SignalSource>(streams.text(2));
            if (!source) {
                continue;
            }
            blocks.bind(streams.integer(0), streams.integer(4));
            SignalReport report =
                measuredAt(instantIn(streams, 4), blocks, shelf).value_or(SignalReport{.at = instantIn(streams, 3)});
            report.deviceId = streams.text(1);
            report.source = *source;
            report.lines.clear();
            QList<LatestReport> &ofDevice = latest[report.deviceId];
            ofDevice.append({report, streams.text(6), instantIn(streams, 5)});
            std::ranges::sort(ofDevice, {}, [](const LatestReport &one) { return one.report.source; });
        }
    };
    const QByteArray select = "SELECT id, device, source, heard_at, measured_at, tried_at, failure FROM streams";
    sql::Statement streams = database.prepare(QByteArray(select + (deviceIds.isEmpty() ? "" : " WHERE device = ?")));
    if (deviceIds.isEmpty()) {
        readAll(streams);
    }
    for (const QString &id : QSet(deviceIds.begin(), deviceIds.end())) {
        readAll(streams.bind(id));
    }
    return latest;
}

QList<WatchedPart> readParts(const sql::Database &database, const QString &deviceId) {
    std::vector<MergedPart> merged;
    sql::Statement rows =
        database.prepare("SELECT record FROM parts WHERE device = ? AND source = ? ORDER BY seen_at DESC, rowid");
    // The exporters come first, so a GPU goes by its UUID and its index.
    for (const auto &source : entriesOf(SignalSource{})) {
        for (rows.bind(deviceId, nameOf(source.value)); rows.step();) {
            const auto part = json::decodeBytes<WatchedPart>(rows.bytes(0));
            const auto known =
                std::ranges::find_if(merged, [&](const MergedPart &one) { return one.isSame(part, source.value); });
            (known == merged.end() ? merged.emplace_back() : *known).learn(part, source.value);
        }
    }
    QList<WatchedPart> parts;
    std::ranges::transform(merged, std::back_inserter(parts), &MergedPart::part);
    return parts;
}

QStringList readDevicesWithPart(const sql::Database &database, const QString &uuidOrSerial) {
    QStringList ids;
    sql::Statement rows = database.prepare("SELECT device FROM parts WHERE ?1 != '' AND (id = ?1 OR serial = ?1) "
                                           "GROUP BY +device ORDER BY max(seen_at) DESC");
    for (rows.bind(uuidOrSerial.trimmed()); rows.step();) {
        ids.append(rows.text(0));
    }
    return ids;
}

QList<JobSighting> readJobs(const sql::Database &database, Instant from, Instant to) {
    QList<JobSighting> jobs;
    sql::Statement rows = database.prepare(
        "SELECT record FROM jobs WHERE last_seen_at >= ? AND started_at <= ? ORDER BY started_at DESC, id DESC");
    for (rows.bind(millisecondsOf(from), millisecondsOf(to)); rows.step();) {
        jobs.append(json::decodeBytes<JobSighting>(rows.bytes(0)));
    }
    return jobs;
}

QList<LogLine> readLines(const sql::Database &database, const QString &deviceId, Instant from, Instant to) {
    constexpr Duration kDelivery = 10min; // A line is filed under the time that it was fetched.
    Shelf shelf(database);
    QList<LogLine> lines;
    sql::Statement blocks =
        database.prepare("SELECT layout, bytes, source FROM streams CROSS JOIN blocks ON stream = streams.id WHERE "
                         "device = ? AND sealed IN (0, 1) AND last_at >= ? AND first_at <= ?");
    for (blocks.bind(deviceId, millisecondsOf(from - 1min), millisecondsOf(to + kDelivery)); blocks.step();) {
        const SignalSource source = parseEnum<SignalSource>(blocks.text(2)).value_or(SignalSource::KernelLog);
        for (BlockReader block = shelf.open(blocks.integer(0), blocks.bytes(1)); block.nextRow() != nullptr;) {
            for (const SignalLine &line : block.takeReport().lines) {
                lines.append(logLineOf(source, line));
            }
        }
        if (lines.size() > qsizetype{8} * LogLine::kMost) {
            lines = tidied(lines, from, to);
        }
    }
    return tidied(lines, from, to);
}

void replayReports(const sql::Database &database, Instant from, Instant to,
                   const std::function<bool(const SignalReport &)> &take) {
    Shelf shelf(database);
    Interleaver reports(from, to, take);
    sql::Statement blocks = database.prepare(
        "SELECT blocks.id, first_at, layout, device, source FROM streams CROSS JOIN blocks ON stream = streams.id "
        "WHERE sealed IN (0, 1) AND last_at >= ? AND first_at <= ? ORDER BY first_at, blocks.id");
    sql::Statement bytes = database.prepare("SELECT bytes FROM blocks WHERE id = ?");
    for (blocks.bind(millisecondsOf(from), millisecondsOf(to)); blocks.step();) {
        if (!reports.giveBefore(instantIn(blocks, 1))) {
            return;
        }
        if (const auto source = parseEnum<SignalSource>(blocks.text(4))) {
            bytes.run(blocks.integer(0));
            reports.add(blocks.integer(0), blocks.text(3), *source, shelf.open(blocks.integer(2), bytes.bytes(0)));
        }
    }
    reports.giveBefore(Instant::max());
}

} // namespace fleet::history
