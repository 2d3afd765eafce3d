#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/judges/Reading.h"
#include "models/judges/Tools.h"

#include <map>

namespace fleet {
namespace {

using namespace judging;

/// "60.01s (1 min, 0.01 secs)", "900 second" or "1 hour, 5 mins, 0 secs".
std::optional<double> secondsOf(QStringView text) {
    static const QRegularExpression kPart(R"(([\d.]++) ?([smhdy]))");
    static const std::map<QChar, double> kUnits{
        {u's', 1}, {u'm', 60}, {u'h', 3600}, {u'd', 86'400}, {u'y', 31'536'000}};
    std::optional<double> seconds;
    for (const auto &part : kPart.globalMatch(text.left(text.indexOf(u'(')).left(100))) {
        addTo(seconds, part.capturedView(1).toDouble() * kUnits.at(part.capturedView(2).front()));
    }
    return seconds;
}

class StressReader {
public:
    Judgement judge(const QString &text) {
        static const QRegularExpression kHead(R"(\b(info|fail|error|warn|metrc|debug):\s++\[\d++\] )");
        for (const QStringView line : linesOf(text)) {
            const auto head = kHead.match(line); // --log-brief leaves it out.
            read(head.capturedView(1), line.sliced(head.hasMatch() ? head.capturedEnd() : 0).trimmed());
        }
        if (m_endings == 0 || m_starts > m_endings || m_plannedSeconds) {
            findCutOff(m_judgement, Tr::tr("stress-ng did not reach its closing \"run completed\" line."));
        }
        for (const auto &[stressor, rate] : m_rates) {
            m_judgement.samples.append({"bogo_ops_s", stressor, rate});
        }
        m_judgement.figures = {{"stressors", countFigure(std::ssize(m_rates))},
                               {"bogo_ops", figureOf(m_operations)},
                               {"seconds", figureOf(m_seconds)}};
        return m_judgement;
    }

private:
    void read(QStringView level, QStringView message) {
        static const QRegularExpression kFailed(R"(^failed: [1-9]|unsuccessful run completed)");
        static const QRegularExpression kNothingRan(
            R"(^passed: 0|No stress workers|stress-ng: (?:command )?not found)");
        static const QRegularExpression kDoubtful(
            R"(^(?:skipped|metrics untrustworthy): [1-9]|stressor will be skipped|skipping stressor|finished prematurely)");
        static const QRegularExpression kMetrics(
            R"(^([a-z][\w-]*+)\s++(\d++)(?:\s++\d++\.\d++){3}\s++([\d.]++)\s++[\d.])");
        if (level == u"fail" || kFailed.match(message).hasMatch()) {
            m_judgement.find(TestVerdict::Fail, Tr::tr("stress-ng reports a failure: %1.").arg(inQuotes(message)), {},
                             Tr::tr("Check the kernel log and the DIMMs' error counts, then test the memory and each "
                                    "CPU alone."));
        } else if (kNothingRan.match(message).hasMatch()) {
            findNotRun(m_judgement, message);
        } else if (level == u"error" || kDoubtful.match(message).hasMatch()) {
            m_judgement.find(TestVerdict::Warn, Tr::tr("Not every stressor ran as asked: %1.").arg(inQuotes(message)),
                             {}, Tr::tr("Check that the node supports each stressor, and has the memory for it."));
        } else if (const auto metrics = kMetrics.match(message); metrics.hasMatch()) {
            m_rates[metrics.captured(1)] = metrics.capturedView(3).toDouble();
            addTo(m_operations, metrics.capturedView(2).toDouble());
            addTo(m_operationsOfRun, metrics.capturedView(2).toDouble());
        }
        readRunLimits(message);
    }

    void readRunLimits(QStringView message) {
        static const QRegularExpression kLimit(
            R"(^setting to an? (.{1,100}) run per stressor|successful run completed in (.*)|^dispatching hogs)");
        const auto limit = kLimit.match(message);
        if (limit.hasCaptured(1)) {
            m_plannedSeconds = secondsOf(limit.capturedView(1));
        } else if (const auto seconds = secondsOf(limit.capturedView(2))) {
            end(*seconds);
        } else if (limit.hasMatch() && !limit.hasCaptured(2)) {
            ++m_starts;
        }
    }

    void end(double seconds) {
        ++m_endings;
        addTo(m_seconds, seconds);
        // A run that a signal stopped calls itself successful too.
        if (const double planned = std::exchange(m_plannedSeconds, {}).value_or(0); seconds < planned * 0.95) {
            findCutOff(m_judgement,
                       Tr::tr("stress-ng stopped after %1 of its %2 seconds.").arg(number(seconds), number(planned)));
        }
        if (std::exchange(m_operationsOfRun, {}) == 0.0) {
            findCutOff(m_judgement, Tr::tr("No stressor did any work."));
        }
    }

    Judgement m_judgement;
    int m_starts = 0;
    int m_endings = 0;
    std::optional<double> m_plannedSeconds;
    std::optional<double> m_seconds;
    std::optional<double> m_operations;
    std::optional<double> m_operationsOfRun;
    std::map<QString, double> m_rates;
};

} // namespace

int scoreStressNg(const QString &text) {
    static const QRegularExpression kDistinctive(
        R"(stress-ng: (?:[\d:.]++ )?(?:info|fail|error|metrc):\s++\[\d|dispatching hogs: )");
    static const QRegularExpression kWeak(R"(stress-ng(?::| --)|successful run completed)");
    // It is often the background load in another test's log.
    return std::min(scoreOf(text, kDistinctive, kWeak), 85);
}

Judgement judgeStressNg(const QString &text) {
    return StressReader().judge(text);
}

} // namespace fleet
