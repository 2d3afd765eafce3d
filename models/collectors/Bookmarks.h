#pragma once

#include "models/ports/Collector.h"

#include <array>
#include <mutex>

namespace fleet {

/// How far each device's log has been handed in, kept across restarts.
/// A mark is stored only once the engine has had the ticks to commit what came of the lines before it, so a crash
/// never loses a line. What a crash in between repeats keeps its first time, and so is older than any remedy.
class Bookmarks {
public:
    Bookmarks(const CollectorContext &context, QString keyPrefix, Lane lane);
    /// Stores what is left, and blocks while it does.
    ~Bookmarks();
    Q_DISABLE_COPY_MOVE(Bookmarks)

    /// As the last run left it; empty if there is none. It blocks.
    [[nodiscard]] Result<QByteArray> stored(const QString &deviceId) const;
    /// From any thread, after the lines have been handed in.
    void set(const QString &deviceId, const QByteArray &mark);
    /// At every tick.
    void advance();

private:
    using Marks = QHash<QString, QByteArray>;

    void storeRipe();

    Store &m_store;
    Executor &m_executor;
    QString m_keyPrefix;
    Lane m_lane;
    std::mutex m_storing; ///< Keeps an older mark from overtaking a newer.
    std::mutex m_mutex;
    std::array<Marks, 3> m_byAge; ///< In ticks.
    Marks m_ripe;
};

} // namespace fleet
