#include "models/base/Tr.h"
#include "models/judges/EmbeddedJson.h"
#include "models/judges/Reading.h"
#include "models/judges/Tools.h"

#include <cmath>
#include <map>

namespace fleet {
namespace {

using namespace judging;

struct IperfRun {
    std::optional<double> streams;
    std::optional<double> receivedBits; ///< A second, over both directions.
    std::optional<double> retransmits;
    bool isFinished = false;
    bool hasDeadDirection = false;
    QString error;

    /// A server knows nothing of what its client received, and prints 0 for it.
    void addDirection(bool isServer, bool hasSent, bool hasReceived, double bits) {
        if (hasReceived || !isServer || !hasSent) {
            addTo(receivedBits, bits);
            hasDeadDirection = hasDeadDirection || !hasReceived;
        }
    }
};

IperfRun runOf(const QJsonObject &report, bool isWhole) {
    const QJsonValue start = report[u"start"];
    const QJsonValue end = report[u"end"];
    const bool isServer = start[u"accepted_connection"].isObject();
    IperfRun run{.streams = numberOf(start[u"test_start"][u"num_streams"]), .error = report[u"error"].toString()};
    if (const qsizetype listed = end[u"streams"].toArray().size(); !run.streams && listed > 0) {
        run.streams = static_cast<double>(listed);
    }
    const auto rateOf = [](const QJsonValue &sum) { return numberOf(sum[u"bits_per_second"]); };
    for (const QString direction : {"", "_bidir_reverse"}) {
        const QJsonValue sent = end["sum_sent" + direction];
        const QJsonValue udp = end["sum" + direction];
        addTo(run.retransmits, numberOf(sent[u"retransmits"]));
        if (const auto received = rateOf(end["sum_received" + direction]); received && isWhole) {
            run.addDirection(isServer, rateOf(sent).value_or(0) > 0, *received > 0, *received);
            run.isFinished = true;
        } else if (const auto offered = rateOf(udp); offered && isWhole) {
            // Before 3.11, a UDP run gives only the sender's rate and the share of it that was lost.
            const double arrived = *offered * (1 - (udp[u"lost_percent"].toDouble() / 100));
            run.addDirection(isServer, udp[u"packets"].toDouble() > udp[u"lost_packets"].toDouble(), arrived > 0,
                             arrived);
            run.isFinished = true;
        }
    }
    run.hasDeadDirection = run.hasDeadDirection && run.error.isEmpty();
    return run;
}

QList<IperfRun> readJsonRuns(const QString &text) {
    QList<IperfRun> runs;
    QJsonObject streamed; // --json-stream prints the same members, one a line.
    const auto endStream = [&] {
        if (!streamed.isEmpty()) {
            runs.append(runOf(std::exchange(streamed, {}), true));
        }
    };
    for (const auto &[object, isWhole] : findJson(text, {"start", "end", "event"})) {
        const QString event = object[u"event"].toString();
        if (event == u"start" && object.contains(u"data")) {
            endStream();
        }
        if ((event == u"start" || event == u"end" || event == u"error") && object.contains(u"data")) {
            streamed.insert(event, isWhole ? object[u"data"] : QJsonValue());
        } else if (object[u"start"].isObject() || object[u"end"].isObject() || object.isEmpty()) {
            runs.append(runOf(object, isWhole));
        }
    }
    endStream();
    return runs;
}

class TextReader {
public:
    QList<IperfRun> read(const QString &text) {
        static const QRegularExpression kError(
            R"(iperf3: (?:error|interrupt|the (?:client|server) has|parameter error|unrecognized|(?:command )?not found))");
        QList<IperfRun> errors;
        for (const QStringView line : linesOf(text)) {
            if (kError.match(line).hasMatch()) {
                errors.append({.error = line.toString()});
            } else {
                readLine(line, touchesEnd(line, text));
            }
        }
        endRun(false);
        // An interrupted client prints a summary with nothing received. Its error may be anywhere in the log.
        for (const qsizetype unconfirmed : std::as_const(m_unconfirmed)) {
            m_runs[unconfirmed].hasDeadDirection = m_runs[unconfirmed].hasDeadDirection && errors.isEmpty();
        }
        return errors + m_runs;
    }

private:
    struct Totals {
        int rows = 0;
        double bits = 0;
        bool hasBytes = false;
        std::optional<double> retransmits;
    };
    struct Side {
        Totals streams;
        Totals sum;

        [[nodiscard]] const Totals &totals() const { return sum.rows > 0 ? sum : streams; }
    };
    struct Direction {
        Side sender;
        Side receiver;
    };
    struct Open {
        bool isBegun = false;
        bool isServer = false;
        bool isInServersCopy = false;
        bool isAfterRule = false;
        bool isInOldSummary = false;
        bool isBidirectional = false;
        int connections = 0;
        std::map<QString, Direction> directions;
    };

    void readLine(QStringView line, bool mayBeCut) {
        static const QRegularExpression kStart(R"(^\s*+(?:Connecting to host|(Accepted connection from)) )");
        static const QRegularExpression kConnection(R"(^\s*+\[\s*+\d++\] local )");
        const auto start = kStart.match(line);
        if (line.contains(u"iperf Done")) {
            endRun(true);
        } else if (start.hasMatch() && !(m_open.isInServersCopy && start.hasCaptured(1))) {
            endRun(false);
            m_open = {.isBegun = true, .isServer = start.hasCaptured(1)};
        } else if (m_open.isInServersCopy || line.trimmed() == u"Server output:") {
            m_open.isInServersCopy = true;
        } else if (kConnection.match(line).hasMatch()) {
            ++m_open.connections;
            m_open.isBegun = true;
        } else if (line.contains(u"- - - - -")) {
            m_open.isAfterRule = true;
        } else if (line.contains(u"ID]")) {
            m_open.isInOldSummary = m_open.isAfterRule && line.contains(u"Bandwidth") && line.contains(u"Jitter");
            m_open.isBidirectional = line.contains(u"[Role]");
        } else {
            readRow(line, mayBeCut);
        }
    }

    void readRow(QStringView line, bool mayBeCut) {
        static const QRegularExpression kRow(
            R"(^\s*+\[\s*+(?<id>\w++)\](?:\[(?<way>[RT]X)-[CS]\])?\s++[\d.]++-[\d.]++\s++sec\s++(?<bytes>[\d.]++) \w?Bytes)"
            R"(\s++(?<rate>[\d.]++) (?<prefix>[KMGT]?)(?<unit>bits|Bytes)/sec\s*+(?:[\d.]++ ms\s++(?<lost>\d++)/\s*+)"
            R"((?<sent>\d++)\s*+(?:\(\S*\))?|(?<again>\d++))?\s*+(?<role>sender|receiver)?)");
        const auto row = kRow.match(line);
        if (!row.hasMatch()) {
            return;
        }
        m_open.isBegun = true;
        m_open.isAfterRule = false;
        const QStringView role = row.capturedView(u"role");
        if (role.isEmpty() && (!m_open.isInOldSummary || (mayBeCut && !line.endsWith(u')')))) {
            return;
        }
        const QStringView prefix = row.capturedView(u"prefix");
        const auto power = static_cast<double>(prefix.isEmpty() ? 0 : QStringView(u"KMGT").indexOf(prefix) + 1);
        double bits = row.capturedView(u"rate").toDouble() *
                      (row.capturedView(u"unit") == u"bits" ? std::pow(1000, power) : 8 * std::pow(1024, power));
        bool hasBytes = row.capturedView(u"bytes").toDouble() > 0;
        Direction &direction = m_open.directions[row.captured(u"way")];
        if (role.isEmpty()) { // Before 3.2, UDP has one closing row: the sender's rate and the receiver's losses.
            const double sent = std::max(row.capturedView(u"sent").toDouble(), 1.0);
            const double share = 1 - (row.capturedView(u"lost").toDouble() / sent);
            direction.sender.streams.hasBytes = direction.sender.streams.hasBytes || (sent > 1 && share > 0);
            bits *= share;
            hasBytes = hasBytes && share > 0;
        }
        Side &side = role == u"sender" ? direction.sender : direction.receiver;
        Totals &totals = row.capturedView(u"id") == u"SUM" ? side.sum : side.streams;
        ++totals.rows;
        totals.bits += bits;
        totals.hasBytes = totals.hasBytes || hasBytes;
        addTo(totals.retransmits, numberOf(row.capturedView(u"again")));
    }

    void endRun(bool isDone) {
        const Open open = std::exchange(m_open, {});
        if (!open.isBegun) {
            return;
        }
        const int ways = open.isBidirectional ? 2 : 1;
        int streams = open.connections / ways;
        IperfRun run{.isFinished = std::ssize(open.directions) >= ways};
        for (const auto &[way, direction] : open.directions) {
            const auto &[sender, receiver] = direction;
            streams = std::max({streams, sender.streams.rows, receiver.streams.rows});
            const Side &closing = open.isServer && receiver.totals().rows == 0 ? sender : receiver;
            run.isFinished = run.isFinished && (closing.sum.rows > 0 || (streams == 1 && closing.streams.rows == 1));
            addTo(run.retransmits, sender.totals().retransmits);
            run.addDirection(open.isServer, sender.totals().hasBytes, receiver.totals().hasBytes,
                             receiver.totals().bits);
        }
        if (!run.isFinished) {
            run = {};
        }
        run.streams = streams > 0 ? std::optional<double>(streams) : std::nullopt;
        if (!isDone) {
            m_unconfirmed.append(m_runs.size());
        }
        m_runs.append(run);
    }

    Open m_open;
    QList<IperfRun> m_runs;
    QList<qsizetype> m_unconfirmed;
};

} // namespace

int scoreIperf3(const QString &text) {
    static const QRegularExpression kDistinctive(
        R"("version"\s*+:\s*+"iperf|"(?:test_start"|sum_received"|connecting_to")\s*+:|"connected"\s*+:\s*+\[|iperf Done)"
        R"(|iperf3: (?:error|interrupt)|Connecting to host \S++ port|Server listening on \d++\s*+(?:\(test|\n))"
        R"(|Accepted connection from \S++ port \d++\s++\[|ID\](?:\[Role\])? Interval\s++Transfer\s++Bitrate)"
        R"(|bits/sec[^\n]{0,60}(?:sender|receiver))");
    static const QRegularExpression kWeak(R"(iperf3|"event":"error","data"|^\s*+\{\s*+"start"\s*+:\s*+\{)");
    return scoreOf(text, kDistinctive, kWeak);
}

Judgement judgeIperf3(const QString &text) {
    Judgement judgement;
    const QList<IperfRun> runs = readJsonRuns(text) + TextReader().read(text);
    const bool hasError = std::ranges::any_of(runs, [](const IperfRun &run) { return !run.error.isEmpty(); });
    IperfRun shown;
    for (const IperfRun &run : runs) {
        if (!run.error.isEmpty()) {
            findNotRun(judgement, run.error);
        } else if (run.hasDeadDirection) {
            judgement.find(TestVerdict::Fail, Tr::tr("The run finished, but nothing was received."), {},
                           Tr::tr("Check the MTU and the filters along the path, then the cable and the ports."));
        }
        shown = run.isFinished || (!shown.isFinished && run.streams) ? run : shown;
    }
    if (!hasError && (runs.isEmpty() || !std::ranges::all_of(runs, &IperfRun::isFinished))) {
        findCutOff(judgement, Tr::tr("A run of iperf3 has no closing summary."));
    }
    std::optional<double> gbit;
    if (shown.receivedBits) {
        gbit = *shown.receivedBits / 1e9;
        judgement.samples.append({"received_gbit", {}, *gbit});
    }
    judgement.figures = {{"streams", figureOf(shown.streams)},
                         {"received_gbit", figureOf(gbit)},
                         {"retransmits", figureOf(shown.retransmits)}};
    return judgement;
}

} // namespace fleet
