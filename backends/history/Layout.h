#pragma once

#include "models/telemetry/Signals.h"

#include <memory>
#include <vector>

namespace fleet::history {

/// The parts of a report, and which metric of which part each of its values is. It seldom changes, so it is stored
/// once, apart from the values.
struct Layout {
    struct Column {
        std::optional<Metric> metric; ///< None for one that only a later version knows.
        qint16 part = -1;
    };

    qint64 id = 0;
    QByteArray bytes;
    QList<WatchedPart> parts;
    std::vector<Column> columns;

    static std::shared_ptr<const Layout> of(const SignalReport &report);
    /// None if the bytes are damaged.
    static std::shared_ptr<const Layout> read(const QByteArray &bytes);

    [[nodiscard]] bool fits(const SignalReport &report) const;
};

using LayoutPointer = std::shared_ptr<const Layout>;

} // namespace fleet::history
