#include "models/sync/Question.h"

#include <QDataStream>
#include <QIODevice>

namespace fleet {

std::span<const EnumEntry<Topic>> entriesOf(Topic /*tag*/) {
    using enum Topic;
    static constexpr EnumEntry<Topic> kEntries[] = {
        {Traces, "traces"},   {Latest, "latest"}, {Parts, "parts"},     {PartOwners, "part-owners"}, {Jobs, "jobs"},
        {Signals, "signals"}, {Value, "value"},   {History, "history"}, {Scheduler, "scheduler"},    {Survey, "survey"},
        {Node, "node"},       {System, "system"}, {Logs, "logs"}};
    return kEntries;
}

SentTrace SentTrace::of(Metric metric, const Trace &trace) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    for (const TracePoint &point : trace.points) {
        out << qint64{point.at.time_since_epoch().count()} << point.value;
    }
    return {trace.deviceId, metric, trace.part, QString::fromLatin1(bytes.toBase64())};
}

Trace SentTrace::trace() const {
    Trace trace{deviceId, part};
    QDataStream in(QByteArray::fromBase64(points.toLatin1()));
    in.setByteOrder(QDataStream::LittleEndian);
    while (!in.atEnd()) {
        qint64 time = 0;
        double value = 0;
        in >> time >> value;
        trace.points.push_back({Instant(Duration(time)), value});
    }
    return trace;
}

SentReport SentReport::of(const QString &deviceId, const LatestReport &latest) {
    SentReport sent{
        .report = latest.report, .ownerId = deviceId, .lastFailure = latest.failure, .triedAt = latest.triedAt};
    for (const Measure &measure : latest.report.measures) {
        sent.readings.append(Reading{measure});
    }
    return sent;
}

LatestReport SentReport::latest() const {
    LatestReport latest{report, lastFailure, triedAt};
    latest.report.measures.clear();
    for (const Reading &reading : readings) {
        if (reading.part >= -1 && reading.part < report.parts.size()) {
            latest.report.measures.append(reading);
        }
    }
    return latest;
}

bool isSharedValue(const QString &key) {
    static const QStringList kFolders{"readings", "import", "test-output", "rack-power"};
    return kFolders.contains(key.section(u'/', 0, 0));
}

} // namespace fleet
