#include "models/engine/StepTicket.h"

#include "models/base/JsonCodec.h"

namespace fleet {
namespace {

template <typename Record>
QJsonObject jsonOf(const Record &record) {
    return QJsonDocument::fromJson(json::encode(record)).object();
}

template <typename Record>
std::function<void(Record &)> changeOf(const QList<Record> &versions) {
    return [before = jsonOf(versions.first()), after = jsonOf(versions.last())](Record &record) {
        record = json::decode<Record>(withChanges(jsonOf(record), before, after));
    };
}

QJsonArray withItemChanges(const QJsonArray &current, const QJsonArray &before, const QJsonArray &after) {
    QJsonArray items;
    for (const auto &item : current) {
        if (after.contains(item) || !before.contains(item)) {
            items.append(item);
        }
    }
    for (const auto &item : after) {
        if (!before.contains(item) && !items.contains(item)) {
            items.append(item);
        }
    }
    return items;
}

} // namespace

std::span<const EnumEntry<StepOutcome::Kind>> entriesOf(StepOutcome::Kind /*tag*/) {
    using enum StepOutcome::Kind;
    static constexpr EnumEntry<StepOutcome::Kind> kEntries[] = {
        {Done, "done"},     {Skipped, "skipped"},        {Wait, "wait"},
        {Intend, "intend"}, {AwaitTrust, "await-trust"}, {Abort, "abort"}};
    return kEntries;
}

// NOLINTNEXTLINE(misc-no-recursion): a record is a tree.
QJsonValue withChanges(const QJsonValue &current, const QJsonValue &before, const QJsonValue &after) {
    if (current == before) {
        return after;
    }
    if (before.isArray() || after.isArray()) {
        return before == after ? current : withItemChanges(current.toArray(), before.toArray(), after.toArray());
    }
    if (!before.isObject() && !after.isObject()) {
        return current;
    }
    QJsonObject merged = current.toObject();
    for (const QString &key : before.toObject().keys() + after.toObject().keys()) {
        merged.insert(key, withChanges(current[key], before[key], after[key]));
    }
    return merged;
}

StepReport StepReport::of(StepFunction function, StepContext &context) {
    const Device device = context.device;
    const Hookup hookup = context.hookup;
    const Result<StepOutcome> outcome = function(context);
    StepReport report{.memo = context.memo,
                      .hardware = context.hardware,
                      .readings = context.readings,
                      .records = context.records,
                      .evidence = context.evidence,
                      .switches = context.switches};
    if (outcome) {
        report.kind = outcome->kind;
        report.note = outcome->note;
        report.pause = outcome->pause;
    }
    if (!outcome || outcome->kind == StepOutcome::Kind::Abort) {
        const Error &error = outcome ? outcome->error : outcome.error();
        report.errorKind = error.kind;
        report.cause = error.cause;
        report.remedy = error.remedy;
    }
    if (!context.deviceChanges.isEmpty()) {
        report.device = {device, context.device};
    }
    if (!context.hookupChanges.isEmpty()) {
        report.hookup = {hookup, context.hookup};
    }
    return report;
}

void StepReport::fill(StepCall &call) const {
    const Error error{errorKind.value_or(ErrorKind::Usage), cause, remedy};
    const bool hasFailed = errorKind && kind != StepOutcome::Kind::Abort;
    call.outcome = hasFailed ? Result<StepOutcome>(error) : StepOutcome{kind, note, error, pause};
    StepContext &context = *call.context;
    context.memo = memo;
    context.hardware = hardware;
    context.readings = readings;
    context.records = records;
    context.evidence = evidence;
    context.switches = switches;
    if (!device.isEmpty()) {
        context.deviceChanges.append(changeOf(device));
    }
    if (!hookup.isEmpty()) {
        context.hookupChanges.append(changeOf(hookup));
    }
}

} // namespace fleet
