#include "backends/history/Backlog.h"

#include "models/base/JsonCodec.h"

#include <cmath>

namespace fleet::history {
namespace {

constexpr size_t kRowsInBlock = 120;
constexpr size_t kMaxOpenTables = 4;
constexpr size_t kBlockOverhead = 128;

bool isSound(const Measure &measure, qsizetype parts) {
    return std::isfinite(measure.value) && measure.part >= -1 && measure.part < parts;
}

SignalReport withinLimits(SignalReport report) {
    report.parts = report.parts.mid(0, SignalReport::kMaxParts);
    report.measures.removeIf([&report](const Measure &measure) { return !isSound(measure, report.parts.size()); });
    report.measures = report.measures.mid(0, SignalReport::kMaxMeasures);
    return report;
}

QByteArray noteOf(const QString &failure, const QList<SignalLine> &lines) {
    if (failure.isEmpty() && lines.isEmpty()) {
        return {};
    }
    Note note{failure.left(SignalReport::kMaxLineLength), lines.mid(0, SignalReport::kMaxLines)};
    for (SignalLine &line : note.lines) {
        for (QString *text : {&line.text, &line.code, &line.part, &line.level}) {
            *text = text->left(SignalReport::kMaxLineLength);
        }
    }
    return json::encode(note);
}

} // namespace

void Backlog::add(const SignalReport &report, bool isStale) {
    const qsizetype parts = report.parts.size();
    if (parts <= SignalReport::kMaxParts && report.measures.size() <= SignalReport::kMaxMeasures &&
        std::ranges::all_of(report.measures, [parts](const Measure &measure) { return isSound(measure, parts); })) {
        addSound(report, isStale);
    } else {
        addSound(withinLimits(report), isStale);
    }
}

void Backlog::addSound(const SignalReport &report, bool isStale) {
    const std::scoped_lock lock(m_mutex);
    const StreamKey key{report.deviceId, report.source};
    if (m_bytes >= m_maxBytes) {
        return;
    }
    Stream &stream = m_streams[key];
    if (stream.bytes == 0) {
        stream.news.key = key;
        m_touched.push_back(&stream);
    } else if (!hasRoom(stream)) {
        return;
    }
    const bool hasRoomForLines = stream.lineBytes < kMaxLineBytes;
    if (!hasRoomForLines && !report.lines.isEmpty() && report.measures.isEmpty() && report.failure.isEmpty()) {
        return;
    }

    const bool hasFailed = !report.failure.isEmpty();
    StreamNews &news = stream.news;
    if (report.at >= news.triedAt) {
        news.triedAt = report.at;
        news.failure = report.failure.left(SignalReport::kMaxLineLength);
    }
    news.heardAt = hasFailed ? news.heardAt : std::max(news.heardAt, report.at);
    news.measuredAt = report.measures.isEmpty() ? news.measuredAt : std::max(news.measuredAt, report.at);

    OpenTable &open = tableFor(stream, report);
    const QByteArray note = noteOf(report.failure, hasRoomForLines ? report.lines : QList<SignalLine>());
    open.table.rows.push_back({report.at, isStale, hasFailed, note});
    std::ranges::transform(report.measures, std::back_inserter(open.table.values), &Measure::value);
    const size_t bytes = sizeof(Row) + note.size() + (sizeof(double) * report.measures.size());
    stream.lineBytes += report.lines.isEmpty() ? 0 : note.size();
    open.bytes += bytes;
    charge(stream, bytes);
    if (open.table.rows.size() == kRowsInBlock) {
        close(stream, open);
    }
}

bool Backlog::hasRoom(Stream &stream) {
    const auto fits = [&] { return m_bytes < m_maxBytes / 2 || stream.bytes < m_maxBytes / 2 / m_streams.size(); };
    if (!fits()) { // A block takes a tenth of the room.
        for (OpenTable &open : stream.tables) {
            close(stream, open);
        }
    }
    return fits();
}

Backlog::OpenTable &Backlog::tableFor(Stream &stream, const SignalReport &report) {
    for (OpenTable &open : stream.tables) {
        if (open.layout->fits(report)) {
            return open;
        }
    }
    if (stream.tables.size() == kMaxOpenTables) {
        close(stream, stream.tables.front());
        stream.tables.erase(stream.tables.begin());
    }
    stream.tables.push_back({Layout::of(report)});
    charge(stream, 4 * static_cast<size_t>(stream.tables.back().layout->bytes.size()));
    return stream.tables.back();
}

void Backlog::close(Stream &stream, OpenTable &open) {
    if (!open.table.rows.empty()) {
        const Block block = Block::of(std::exchange(open.table, {}));
        charge(stream, kBlockOverhead + block.bytes.size(), std::exchange(open.bytes, 0));
        stream.news.blocks.emplace_back(open.layout, block);
    }
}

void Backlog::charge(Stream &stream, size_t added, size_t freed) {
    stream.bytes = stream.bytes + added - freed;
    m_bytes = m_bytes + added - freed;
}

void Backlog::add(const QList<JobSighting> &jobs) {
    const std::scoped_lock lock(m_mutex);
    for (const JobSighting &job : jobs) {
        const std::tuple key(job.scheduler, job.id, job.startedAt);
        const auto known = m_jobs.find(key);
        if (known == m_jobs.end() ? m_jobs.size() < kMaxJobs : known->second.lastSeenAt <= job.lastSeenAt) {
            m_jobs.insert_or_assign(key, job);
        }
    }
}

News Backlog::take() {
    const std::scoped_lock lock(m_mutex);
    News news;
    for (Stream *stream : std::exchange(m_touched, {})) {
        for (OpenTable &open : stream->tables) {
            close(*stream, open);
        }
        news.streams.push_back(std::exchange(stream->news, {}));
        stream->bytes = 0;
        stream->lineBytes = 0;
    }
    for (auto &[key, job] : std::exchange(m_jobs, {})) {
        news.bytes += sizeof(job) + (sizeof(QString) * job.deviceIds.size()) + kBlockOverhead;
        news.jobs.append(std::move(job));
    }
    news.bytes += std::exchange(m_bytes, 0);
    return news;
}

} // namespace fleet::history
