#include "models/base/PrometheusText.h"
#include "models/base/Tr.h"
#include "models/judges/Reading.h"
#include "models/judges/Tools.h"
#include "models/judges/Xids.h"

#include <cmath>
#include <map>

namespace fleet {
namespace {

using namespace judging;

/// DCGM marks "no value" with a number at the top of each type's range, plus a few for the reason.
bool isReading(double value) {
    const auto isMarker = [value](double blank) { return value >= blank && value < blank + 16; };
    return std::isfinite(value) && !isMarker(2147483632.0) && !isMarker(140737488355328.0) && value < 9.2e18;
}

class ScrapeReader {
public:
    Judgement judge(const QString &text) {
        for (const QStringView line : linesOf(text)) {
            const qsizetype start = line.indexOf(u"DCGM_");
            if (start < 0 || line.first(start).contains(u'#')) {
                continue;
            }
            if (const auto series = parseMetricLine(line.sliced(start))) {
                read(*series);
            } else if (touchesEnd(line, text) && line.first(start).trimmed().isEmpty()) {
                findCutOff(m_judgement, Tr::tr("The scrape ends in the middle of a series."));
            }
        }
        if (m_watts.empty()) {
            m_judgement.find(
                TestVerdict::Incomplete, Tr::tr("The scrape holds no series of a GPU."), {},
                Tr::tr("Check that the exporter reaches DCGM's host engine, and that the driver is loaded."));
        }
        std::optional<double> watts;
        for (const auto &[gpu, drawn] : m_watts) {
            addTo(watts, drawn);
        }
        m_judgement.figures = {{"gpu_count", countFigure(std::ssize(m_watts))},
                               {"max_gpu_temp_c", figureOf(m_gpuTemperature)},
                               {"max_memory_temp_c", figureOf(m_memoryTemperature)},
                               {"power_watts", figureOf(watts)},
                               {"xids", listFigure(judgeXids())}};
        return m_judgement;
    }

private:
    void read(const MetricSeries &series) {
        const QString index = series.labels.value("gpu");
        const QString gpu = series.labels.value("UUID", series.labels.value("uuid", index));
        if (gpu.isEmpty()) { // A switch or a CPU.
            return;
        }
        std::optional<double> &watts = m_watts[gpu];
        if (!series.name.startsWith(u"DCGM_FI_DEV_") || !isReading(series.value)) {
            return;
        }
        const QString field = series.name.sliced(12);
        if (field == u"GPU_TEMP") {
            keepHighest(m_gpuTemperature, series.value);
        } else if (field == u"MEMORY_TEMP") {
            keepHighest(m_memoryTemperature, series.value);
        } else if (field == u"POWER_USAGE") {
            keepHighest(watts, series.value);
        } else if (series.value > 0) {
            readFault(field, static_cast<qint64>(series.value), isWholeNumber(index) ? gpuPart(index.toInt()) : gpu);
        }
    }

    void readFault(const QString &field, qint64 value, const QString &part) {
        constexpr qint64 kHardwareSlowdowns = 0x8 | 0x40 | 0x80;
        const auto fail = [&](const QString &text, const QString &remedy) {
            m_judgement.find(TestVerdict::Fail, text.arg(part), part, remedy);
        };
        const QString reset = Tr::tr("Drain the node and reset the GPU.");
        if (field == u"XID_ERRORS" || field == u"XID_ERROR") {
            m_xids.emplace(static_cast<int>(std::min<qint64>(value, std::numeric_limits<int>::max())), part);
        } else if (field == u"ECC_DBE_VOL_TOTAL") {
            fail(Tr::tr("%1 has had an uncorrectable memory error."), reset);
        } else if (field == u"ROW_REMAP_FAILURE" || field == u"ROW_REMAP_FAILED") {
            fail(Tr::tr("%1 could not remap a bad row of memory."),
                 Tr::tr("Run the field diagnostic, and replace it."));
        } else if (field == u"ROW_REMAP_PENDING" || field == u"RETIRED_PENDING") {
            fail(Tr::tr("%1 has a repair of its memory pending."), reset);
        } else if ((field == u"CLOCK_THROTTLE_REASONS" || field == u"CLOCKS_EVENT_REASONS") &&
                   (value & kHardwareSlowdowns) != 0) {
            fail(Tr::tr("The hardware is slowing %1 down."), Tr::tr("Check the node's cooling and power supplies."));
        }
    }

    std::set<int> judgeXids() {
        constexpr int kCleanUpAfterAnother = 45;
        std::set<int> codes;
        for (const auto &[code, part] : m_xids) {
            codes.insert(code);
        }
        for (const auto &[code, part] : m_xids) {
            if (const auto finding = judgeXid(code); finding && (code != kCleanUpAfterAnother || codes.size() == 1)) {
                m_judgement.find(finding->verdict, Tr::tr("%1: %2").arg(part, finding->text), part, finding->remedy);
            }
        }
        return codes;
    }

    Judgement m_judgement;
    /// By UUID, which MIG instances share with their GPU.
    std::map<QString, std::optional<double>> m_watts;
    std::set<std::pair<int, QString>> m_xids;
    std::optional<double> m_gpuTemperature;
    std::optional<double> m_memoryTemperature;
};

} // namespace

int scoreDcgmExporter(const QString &text) {
    static const QRegularExpression kDistinctive(R"(\bDCGM_(?:FI|EXP)_\w++\s*+\{|# (?:HELP|TYPE) DCGM_)");
    static const QRegularExpression kWeak(R"(DCGM_FI_|:9400/metrics)");
    // A test's log may hold a scrape, and a scrape never holds a test's log.
    return std::min(scoreOf(text, kDistinctive, kWeak), 80);
}

Judgement judgeDcgmExporter(const QString &text) {
    return ScrapeReader().judge(text);
}

} // namespace fleet
