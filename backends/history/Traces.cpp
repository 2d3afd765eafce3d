#include "backends/history/Queries.h"
#include "models/base/Text.h"

#include <cmath>

namespace fleet::history {
namespace {

/// How far before the span a counter's earlier reading is looked for.
constexpr Duration kLookBack = 10min;

/// How often a block's readings came. They may be further apart than the settings said, as when they were imported.
Duration cadenceOf(const std::vector<Row> &rows, Duration interval) {
    constexpr size_t kEnoughRows = 4;
    if (rows.size() < kEnoughRows) {
        return interval;
    }
    std::vector<Duration> steps;
    for (size_t row = 1; row < rows.size(); ++row) {
        steps.push_back(rows[row].at - rows[row - 1].at);
    }
    const auto middle = steps.begin() + ((std::ssize(steps) - 1) / 2);
    std::ranges::nth_element(steps, middle);
    return std::max(interval, *middle);
}

/// The reports of one stream within a span, in the order of their times.
class Timeline {
public:
    Timeline(sql::Statement &blocks, Shelf &shelf, SignalSource source) {
        // An exporter gives all that it has each time, and a BMC may not.
        const bool isWhole = source == SignalSource::GpuExporter || source == SignalSource::NodeExporter;
        while (blocks.step()) {
            const BlockReader &block = m_blocks.emplace_back(shelf.open(blocks.integer(0), blocks.bytes(2)));
            const Duration cadence = cadenceOf(block.rows(), Duration(blocks.integer(1)));
            for (const Row &row : block.rows()) {
                m_moments.push_back({row.at, cadence, m_moments.size(), row.isStale,
                                     row.hasFailed || (isWhole && !block.columns().empty())});
            }
        }
        std::ranges::stable_sort(m_moments, {}, &Moment::at);
    }

    void addTraces(QList<Trace> &traces, const QString &deviceId, Metric metric, const TraceQuery &query) const {
        for (const Series &series : seriesOf(metric)) {
            auto points = pointsOf(series.values, traitsOf(metric).kind == MetricKind::Counter, query);
            if (!points.empty()) {
                traces.append({deviceId, series.part, std::move(points)});
            }
        }
    }

private:
    struct Moment {
        Instant at;
        Duration cadence;
        size_t index; ///< Among the rows of all blocks.
        bool isStale;
        bool isAbsenceGap;
    };
    struct Series {
        WatchedPart part;
        std::vector<double> values; ///< By a moment's index. NaN where it has none.
    };

    [[nodiscard]] std::vector<Series> seriesOf(Metric metric) const {
        static const WatchedPart kWholeDevice;
        std::vector<Series> all;
        QHash<QString, size_t> indexById;
        size_t start = 0;
        for (const BlockReader &block : m_blocks) {
            const Layout &layout = block.layout();
            for (size_t index = 0; index < layout.columns.size(); ++index) {
                const Layout::Column &column = layout.columns[index];
                if (column.metric != metric) {
                    continue;
                }
                const WatchedPart &part = column.part < 0 ? kWholeDevice : layout.parts[column.part];
                const size_t which = indexById.value(part.id, all.size());
                if (which == all.size()) {
                    indexById.insert(part.id, which);
                    all.push_back({part, std::vector<double>(m_moments.size(), NAN)});
                }
                ColumnCursor cursor = block.columns()[index];
                for (size_t row = 0; row < block.rows().size(); ++row) {
                    all[which].values[start + row] = cursor.next();
                }
            }
            start += block.rows().size();
        }
        return all;
    }

    [[nodiscard]] std::vector<TracePoint> pointsOf(const std::vector<double> &values, bool isCounter,
                                                   const TraceQuery &query) const {
        std::vector<TracePoint> points;
        points.reserve(m_moments.size());
        const auto breakAt = [&points](Instant at) {
            if (!points.empty() && !std::isnan(points.back().value)) {
                points.push_back({at, NAN});
            }
        };
        const Moment *previous = nullptr;
        for (const Moment &moment : m_moments) {
            const double value = values[moment.index];
            if (moment.at > query.to) {
                break;
            }
            if (!std::isfinite(value) && !moment.isAbsenceGap) {
                continue;
            }
            // One late reading is no gap.
            if (previous != nullptr && moment.at - previous->at > std::max(moment.cadence, previous->cadence) * 5 / 2) {
                breakAt(previous->at + previous->cadence);
            }
            if (!std::isfinite(value) || moment.isStale) {
                breakAt(moment.at);
                continue;
            }
            if (moment.at >= query.from && !isCounter) {
                points.push_back({moment.at, value});
            } else if (moment.at >= query.from && previous != nullptr) {
                const double before = values[previous->index];
                points.push_back({moment.at, value >= before ? value - before : value});
            }
            previous = &moment;
        }
        return points;
    }

    std::vector<BlockReader> m_blocks;
    std::vector<Moment> m_moments;
};

} // namespace

void readTraces(const sql::Database &database, const TraceQuery &query,
                const std::function<bool(Metric, const QList<Trace> &)> &take) {
    Shelf shelf(database);
    sql::Statement streams = database.prepare("SELECT id, source FROM streams WHERE device = ?");
    sql::Statement blocks = database.prepare("SELECT layout, interval, bytes FROM blocks WHERE sealed IN (0, 1) AND "
                                             "stream = ? AND last_at >= ? AND first_at <= ?");
    const Instant earliest = std::max(query.from, Instant{}) - kLookBack;
    for (const QString &deviceId : query.deviceIds) {
        std::vector<Timeline> timelines;
        for (streams.bind(deviceId); streams.step();) {
            if (const auto source = parseEnum<SignalSource>(streams.text(1))) {
                blocks.bind(streams.integer(0), millisecondsOf(earliest), millisecondsOf(query.to));
                timelines.emplace_back(blocks, shelf, *source);
            }
        }
        for (const Metric metric : query.metrics) {
            QList<Trace> traces;
            for (const Timeline &timeline : timelines) {
                timeline.addTraces(traces, deviceId, metric, query);
            }
            std::ranges::stable_sort(traces, [](const Trace &left, const Trace &right) {
                return compareNaturally(left.part.label, right.part.label) < 0;
            });
            if (!traces.isEmpty() && !take(metric, traces)) {
                return;
            }
        }
    }
}

} // namespace fleet::history
