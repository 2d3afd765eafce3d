#pragma once

#include "backends/history/Block.h"

#include <map>
#include <mutex>

namespace fleet::history {

using StreamKey = std::pair<QString, SignalSource>;

/// What one source of one device has said since the last flush.
struct StreamNews {
    StreamKey key;
    Instant heardAt;
    Instant measuredAt;
    Instant triedAt;
    QString failure; ///< Of the attempt at `triedAt`.
    std::vector<std::pair<LayoutPointer, Block>> blocks;
};

struct News {
    std::vector<StreamNews> streams;
    QList<JobSighting> jobs;
    size_t bytes = 0;

    [[nodiscard]] bool isEmpty() const { return streams.empty() && jobs.isEmpty(); }
};

/// What waits for a flush. Any thread may call. Half of its room is first come, first served; the other half is shared
/// out evenly, so a stream that floods it loses only reports of its own.
class Backlog {
public:
    static constexpr size_t kMaxBytes = size_t{256} << 20;
    /// Of one stream's lines, between flushes.
    static constexpr size_t kMaxLineBytes = size_t{512} << 10;
    static constexpr size_t kMaxJobs = 200'000;

    explicit Backlog(size_t maxBytes = kMaxBytes) : m_maxBytes(maxBytes) {}

    void add(const SignalReport &report, bool isStale);
    void add(const QList<JobSighting> &jobs);
    News take();

private:
    struct OpenTable {
        LayoutPointer layout;
        Table table;
        size_t bytes = 0;
    };
    struct Stream {
        StreamNews news;
        std::vector<OpenTable> tables; ///< They outlive a flush, for their layouts.
        size_t bytes = 0;
        size_t lineBytes = 0;
    };

    void addSound(const SignalReport &report, bool isStale);
    bool hasRoom(Stream &stream);
    OpenTable &tableFor(Stream &stream, const SignalReport &report);
    void close(Stream &stream, OpenTable &open);
    void charge(Stream &stream, size_t added, size_t freed = 0);

    const size_t m_maxBytes;
    std::mutex m_mutex;
    std::map<StreamKey, Stream> m_streams;
    std::vector<Stream *> m_touched;
    std::map<std::tuple<QString, QString, Instant>, JobSighting> m_jobs;
    size_t m_bytes = 0;
};

} // namespace fleet::history
