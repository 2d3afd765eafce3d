#include "models/judges/Perftest.h"

#include "models/base/Tr.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace fleet {
namespace {

/// The runs that began before the next result row: one, a client and its server, or some that came to nothing and one
/// that did not.
struct Runs {
    bool hasBegun = false;
    QStringList adapters;
    std::optional<double> bestGbit;
    int closedTables = 0;
    int openRows = 0;          ///< Since the last rule.
    bool isLastRowAll = false; ///< Whole, and not the start of a sweep of sizes.
};

class PerftestReader {
public:
    explicit PerftestReader(Judgement &judgement) : m_judgement(judgement) {}

    bool read(QStringView text) {
        static const QRegularExpression kPartOfRow(R"(^\d++(?:\s++[\d.]++){1,3}$)");
        QString line;
        for (const QStringView untrimmed : qTokenize(text.trimmed(), u'\n', Qt::SkipEmptyParts)) {
            line = untrimmed.trimmed().left(400).toString();
            readLine(line);
        }
        if (m_runs.bestGbit && line.contains(kPartOfRow)) {
            ++m_runs.openRows;
            m_runs.isLastRowAll = false;
        }
        finishRuns();
        return m_hasSigns;
    }

private:
    void readLine(const QString &line) {
        static const QRegularExpression kAdapter(R"(Dual-port\s{1,20}:.{1,40}Device\s{1,20}: (\S{1,64}))");
        static const QRegularExpression kUnit(R"(BW average\[(MB|MiB|Gb)/sec\])");
        static const QRegularExpression kRow(R"(^(\d{1,12})\s++\d++\s++\S++\s++(\d{1,9}\.\d++)\s++\d++\.?(\d*+))");
        if (line.contains(u" BW Test") || line.contains(u"Waiting for client to connect")) {
            begin();
        } else if (const auto adapter = kAdapter.match(line); adapter.hasMatch()) {
            begin();
            if (!m_runs.adapters.contains(adapter.captured(1)) && m_runs.adapters.size() < 64) {
                m_runs.adapters.append(adapter.captured(1));
            }
        } else if (const auto unit = kUnit.match(line); unit.hasMatch()) {
            m_gbitPerUnit = unit.captured(1) == u"Gb" ? 1 : 1024.0 * 1024 * 8 / 1e9;
            m_runs.hasBegun = true;
            m_hasSigns = true;
        } else if (const auto row = kRow.match(line); row.hasMatch() && m_gbitPerUnit > 0) {
            m_runs.bestGbit = std::max(m_runs.bestGbit.value_or(0), row.captured(2).toDouble() * m_gbitPerUnit);
            m_runs.isLastRowAll = row.capturedLength(3) >= 6 && row.captured(1) != u"2";
            ++m_runs.openRows;
        } else if (line.startsWith(u"-----") && m_runs.openRows > 0) {
            ++m_runs.closedTables;
            m_runs.openRows = 0;
        } else {
            readError(line);
        }
    }

    void readError(const QString &line) {
        static const QRegularExpression kCompletion(R"(Completion with error|^Failed status[- ].{0,80}wr_id)");
        static const QRegularExpression kNoStart(
            R"(^(?:Couldn't connect to |Unable to init the socket connection|Unable to find the Infiniband|)"
            R"(IB device \S+ not found|Port number \d+ state is|Couldn't create IB resources|Unable to Connect the HCA|)"
            R"(Unable to perform rdma_(?:client|server)|Failed to complete run_iter))");
        if (line.contains(kCompletion)) {
            const QString adapter = m_runs.adapters.isEmpty() ? QString() : m_runs.adapters.last();
            m_judgement.find(TestVerdict::Fail,
                             Tr::tr("A transfer on %1 completed with an error.").arg(nameOf(adapter)), adapter,
                             Tr::tr("Check the cable, the switch port and the adapter at both ends."));
            m_hasSigns = true;
        } else if (line.contains(kNoStart)) {
            m_judgement.find(TestVerdict::Incomplete, Tr::tr("A bandwidth test could not run: %1").arg(line), {},
                             Tr::tr("Check that the port is active and the partner is listening, and run it again."));
            m_hasSigns = true;
        }
    }

    static QString nameOf(const QString &adapter) { return adapter.isEmpty() ? Tr::tr("an adapter") : adapter; }

    void begin() {
        if (m_runs.bestGbit) {
            finishRuns();
        }
        m_runs.hasBegun = true;
        m_hasSigns = true;
    }

    void finishRuns() {
        Runs runs = std::exchange(m_runs, {});
        if (!runs.hasBegun) {
            return;
        }
        if (runs.adapters.isEmpty()) {
            runs.adapters.append(QString());
        }
        const QString again = Tr::tr("Run it again, and keep all of its output.");
        if (runs.openRows > 1 || (runs.openRows == 1 && !runs.isLastRowAll)) {
            m_judgement.find(TestVerdict::Incomplete,
                             Tr::tr("The bandwidth test on %1 is cut off.").arg(nameOf(runs.adapters.last())),
                             runs.adapters.last(), again);
        }
        // Each run that finishes prints a table, so with too few tables the earliest runs came to nothing.
        qsizetype unfinished = runs.adapters.size() - runs.closedTables - std::min(runs.openRows, 1);
        for (const QString &adapter : std::as_const(runs.adapters)) {
            if (unfinished-- > 0 || !runs.bestGbit) {
                m_judgement.find(TestVerdict::Incomplete,
                                 Tr::tr("The bandwidth test on %1 gave no result.").arg(nameOf(adapter)), adapter,
                                 again);
            } else {
                m_judgement.samples.append({"bandwidth_gbit", adapter, *runs.bestGbit});
            }
        }
    }

    Judgement &m_judgement;
    Runs m_runs;
    double m_gbitPerUnit = 0;
    bool m_hasSigns = false;
};

} // namespace

bool judgePerftest(QStringView text, Judgement &judgement) {
    return PerftestReader(judgement).read(text);
}

} // namespace fleet
