#include "models/views/Waterfall.h"

#include "models/fleet/FleetState.h"

#include "models/base/Digest.h"
#include "models/base/Text.h"

namespace fleet {
namespace {

QJsonArray attributesOf(const TextMap &values) {
    QJsonArray attributes;
    for (auto value = values.begin(); value != values.end(); ++value) {
        if (!value->isEmpty()) {
            attributes.append(QJsonObject{{"key", value.key()}, {"value", QJsonObject{{"stringValue", *value}}}});
        }
    }
    return attributes;
}

/// The same each time, so that a trace that is sent twice is still one.
QString spanIdOf(const Action &action, qsizetype index) {
    return sha256Hex((action.id + number(index)).toUtf8()).left(16);
}

QJsonObject spanOf(const Action &action, qsizetype index, const QString &name, Instant from, Instant to,
                   const TextMap &attributes, const std::optional<QString> &failure) {
    constexpr int kInternal = 1;
    constexpr int kError = 2;
    const auto nanoseconds = [](Instant time) { return number(time.time_since_epoch().count()) + "000000"; };
    QJsonObject span{{"traceId", traceIdOf(action)},
                     {"spanId", spanIdOf(action, index)},
                     {"name", name},
                     {"kind", kInternal},
                     {"startTimeUnixNano", nanoseconds(from)},
                     {"endTimeUnixNano", nanoseconds(to)},
                     {"attributes", attributesOf(attributes)}};
    if (index >= 0) {
        span.insert("parentSpanId", spanIdOf(action, -1));
    }
    if (failure) {
        span.insert("status", QJsonObject{{"code", kError}, {"message", *failure}});
    }
    return span;
}

} // namespace

QList<Span> waterfallOf(const QList<StepRecord> &steps, Instant end) {
    const Instant start = steps.value(0).startedAt;
    const auto share = [start, whole = std::max(end - start, 1ms)](Instant time) {
        return std::clamp(std::chrono::duration<double>(time - start) / whole, 0.0, 1.0);
    };
    QList<Span> spans;
    for (const StepRecord &step : steps) {
        Span &span = spans.emplace_back(Span{step});
        if (step.startedAt != Instant{}) {
            span.from = step.startedAt;
            span.to = std::max(step.endedAt == Instant{} ? end : step.endedAt, span.from);
            span.left = share(span.from);
            span.right = share(span.to);
        }
    }
    return spans;
}

QString traceIdOf(const Action &action) {
    return QString(action.id).remove(u'-').toLower();
}

QJsonObject otlpOf(const FleetState &fleet, const QList<Action> &runs) {
    QJsonArray spans;
    for (const Action &run : runs) {
        const Device &device = fleet.devices().value(run.deviceId);
        spans.append(spanOf(run, -1, nameOf(run.kind), run.startedAt, std::max(run.endedAt, run.startedAt),
                            {{"fleet.action", run.id},
                             {"fleet.actor", run.actor},
                             {"fleet.reason", run.reason},
                             {"fleet.status", nameOf(run.status)},
                             {"fleet.site", fleet.sites.value(run.siteId).name},
                             {"host.id", device.id},
                             {"host.name", device.name}},
                            run.status == ActionStatus::Failed ? std::optional(run.cause) : std::nullopt));
        const QList<Span> steps = waterfallOf(run.steps, run.endedAt);
        for (qsizetype index = 0; index < steps.size(); ++index) {
            if (const Span &span = steps[index]; span.from != Instant{}) {
                spans.append(
                    spanOf(run, index, span.step.id, span.from, span.to,
                           {{"fleet.status", nameOf(span.step.status)},
                            {"fleet.note", span.step.note},
                            {"fleet.failures", number(span.step.failures)}},
                           span.step.status == StepStatus::Failed ? std::optional(span.step.note) : std::nullopt));
            }
        }
    }
    const QJsonObject scope{{"scope", QJsonObject{{"name", "fleet.workflows"}}}, {"spans", spans}};
    const QJsonObject resource{{"attributes", attributesOf({{"service.name", "fleet-hub"}})}};
    return {{"resourceSpans", QJsonArray{QJsonObject{{"resource", resource}, {"scopeSpans", QJsonArray{scope}}}}}};
}

} // namespace fleet
