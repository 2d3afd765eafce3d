#pragma once

#include "models/rehearsal/Rehearsal.h"

namespace fleet {

/// Signals in JSON Lines, one a line, in any order of time. docs/rules.md gives the format.
class SignalFile {
public:
    static constexpr qsizetype kMaxBytes = qsizetype{512} << 20;
    static constexpr qsizetype kMaxLineBytes = 64 << 10;
    static constexpr int kMaxNodes = 200'000;

    /// `name` is for errors, which also give the line.
    static Result<SignalFile> read(const QString &name, const QByteArray &bytes);

    /// Healthy servers in our own custody: those that the file names, and nameless others up to `size`.
    [[nodiscard]] Result<FleetState> fleet(std::optional<int> size) const;
    /// It refers to this object.
    [[nodiscard]] SignalFeed feed() const;
    /// The metrics that it has and we do not read.
    [[nodiscard]] QStringList unknownMetrics() const { return m_unknownMetrics; }

private:
    struct Signal {
        Instant at;
        int node = 0;
        QString text; ///< A kernel line, or a metric's name.
        QString part;
        std::optional<double> value;
        qint64 count = 1;
    };
    struct Node {
        QString name;
        QString rack;
    };

    Result<> take(const QByteArray &line);

    std::vector<Signal> m_signals;
    QList<Node> m_nodes;
    QHash<QString, int> m_rowByName;
    QStringList m_unknownMetrics;
};

/// So that nodes are drained, as they are where a scheduler is set up.
Settings withSomeScheduler(Settings settings);

} // namespace fleet
