#include "app/hub/Answers.h"
#include "backends/grafana/GrafanaStack.h"
#include "models/base/Ids.h"
#include "models/sync/SatelliteSites.h"

#include <QScopeGuard>

namespace fleet::hub {
namespace {

/// Less than a console waits.
constexpr Duration kPatience = 8s;
/// Those who wait hold the server's threads, which must also take the replies.
constexpr int kMostWaiting = 32;
constexpr int kLongHistorySteps = 1000;

bool isTelemetry(Topic topic) {
    using enum Topic;
    return topic == Traces || topic == Latest || topic == Parts || topic == PartOwners || topic == Jobs ||
           topic == Signals || topic == Logs;
}

/// By satellite, and under no name what is the hub's own.
QMap<QString, HubQuestion> split(const HubQuestion &question, const FleetState &fleet, const SatelliteSites &sites,
                                 const Grant &asker) {
    const auto keeperOf = [&](const QString &siteId) {
        return asker.covers(fleet, siteId) ? sites.byId.value(siteId).satellite : QString();
    };
    QMap<QString, HubQuestion> parts;
    if (!sharingNeededFor(question) || sites.byId.isEmpty()) {
        parts.insert({}, question);
    } else if (question.topic == Topic::Value) {
        parts.insert(keeperOf(siteOfValue(fleet, question.key)), question);
    } else if (!isTelemetry(question.topic)) {
        const auto site = std::ranges::find_if(
            fleet.sites, [&](const auto &one) { return kSchedulersOfSite + one->name == question.key; });
        parts.insert(site == fleet.sites.end() ? QString() : keeperOf((*site)->id), question);
    } else if (question.deviceIds.isEmpty()) {
        for (const QString &id : sites.byId.keys() + QStringList{QString()}) {
            parts.insert(keeperOf(id), question);
        }
    } else {
        HubQuestion blank = question;
        blank.deviceIds.clear();
        for (const QString &id : question.deviceIds) {
            const QString keeper = keeperOf(fleet.devices().value(id).siteId);
            (parts.contains(keeper) ? parts[keeper] : *parts.insert(keeper, blank)).deviceIds.append(id);
        }
    }
    return parts;
}

Error silent(const QString &satellite) {
    return {ErrorKind::Busy,
            satellite.isEmpty() ? Tr::tr("The hub that runs the engine does not answer.")
                                : Tr::tr("The satellite %1 does not answer.").arg(satellite),
            Tr::tr("Try again later.")};
}

Result<> checkWillAnswer(Hub &hub, const QString &satellite, const HubQuestion &question) {
    FLEET_ASSIGN(const QList<SatelliteRecord> found, hub.store().all<SatelliteRecord>(satellite));
    if (const Shared needed = sharingNeededFor(question).value_or(Shared::Jobs);
        !found.isEmpty() && !found[0].share.contains(needed)) {
        return Error{ErrorKind::Usage, Tr::tr("The satellite %1 keeps this on its site.").arg(satellite),
                     Tr::tr("Connect to it, or add \"%1\" to satellite.share in its hub.yaml.").arg(nameOf(needed))};
    }
    return found.value(0).isConnectedAt(hub.now()) ? Result<>() : silent(satellite);
}

Result<QList<Result<HubAnswer>>> await(Hub &hub, const QList<Errand> &errands) {
    static std::atomic<int> waiting = 0;
    const auto leave = qScopeGuard([] { --waiting; });
    if (++waiting > kMostWaiting) {
        return Error{ErrorKind::Busy, Tr::tr("There are too many requests or connections."),
                     Tr::tr("Wait a second, and retry.")};
    }
    QStringList ids;
    QList<StoredRecord> documents;
    for (const Errand &errand : errands) {
        ids.append(errand.id);
        documents.append(StoredRecord::of(errand));
    }
    FLEET_TRY(hub.store().publish({}, documents));
    const auto isAnswered = [&hub](const QString &id) {
        const auto found = hub.store().all<ErrandReply>(id);
        return !found || !found->isEmpty();
    };
    for (const Instant end = systemClock().now() + kPatience; !std::ranges::all_of(ids, isAnswered) &&
                                                              systemClock().now() < end &&
                                                              systemClock().sleep(25ms, hub.stopping.get_token());) {
    }
    FLEET_TRY(hub.store().take<Errand>(ids));
    FLEET_ASSIGN(const QList<ErrandReply> replies, hub.store().take<ErrandReply>(ids));
    QList<Result<HubAnswer>> answers;
    for (qsizetype index = 0; index < replies.size(); ++index) {
        if (const ErrandReply &reply = replies[index]; reply.errorKind) {
            answers.append(Error{*reply.errorKind, reply.cause, reply.remedy});
        } else {
            answers.append(reply.id.isEmpty() ? Result<HubAnswer>(silent(errands[index].satellite)) : reply.answer);
        }
    }
    return answers;
}

/// It fails only if nobody could answer.
Result<HubAnswer> merged(const QList<Result<HubAnswer>> &answers) {
    if (std::ranges::none_of(answers, [](const auto &answer) { return static_cast<bool>(answer); }) ||
        answers.size() == 1) {
        return answers.first();
    }
    HubAnswer whole;
    for (const Result<HubAnswer> &answer : answers) {
        whole.isPartial = whole.isPartial || !answer;
        if (answer) {
            whole.traces += answer->traces;
            whole.reports += answer->reports;
            whole.deviceIds += answer->deviceIds;
            whole.sightings += answer->sightings;
        }
    }
    return whole;
}

Result<HubAnswer> gather(Hub &hub, const Grant &asker, const HubQuestion &question, const FleetState &fleet) {
    FLEET_ASSIGN(const SatelliteSites sites, SatelliteSites::read(hub.services().store));
    const QMap<QString, HubQuestion> parts = split(question, fleet, sites, asker);
    const bool hasTelemetry = !hub.workspace().database().isShared() || hub.isLeading();
    QList<Result<HubAnswer>> answers;
    QList<Errand> errands;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        if (part.key().isEmpty() && (hasTelemetry || !isTelemetry(question.topic))) {
            answers.append(answerHere(hub, asker, *part));
        } else if (const auto willing = part.key().isEmpty() ? Result<>() : checkWillAnswer(hub, part.key(), *part);
                   !willing) {
            answers.append(willing.error());
        } else {
            errands.append({newId(), part.key(), asker.sites, *part, hub.now()});
        }
    }
    if (!errands.isEmpty()) {
        FLEET_ASSIGN(const auto replies, await(hub, errands));
        answers += replies;
    }
    // A page that also shows these must open without them.
    const bool isOptional =
        question.topic == Topic::Value || question.topic == Topic::Latest || question.topic == Topic::Parts;
    const auto whole = merged(answers);
    return isOptional && whole.failedWith(ErrorKind::Usage) ? HubAnswer{.isPartial = true} : whole;
}

/// Puts what Mimir has before the oldest point that we have kept.
Result<> addLongHistory(GrafanaStack &grafana, const HubQuestion &question, HubAnswer &answer,
                        const std::stop_token &stop) {
    const Duration step = std::max<Duration>((question.to - question.from) / kLongHistorySteps, 15s);
    QMap<std::tuple<Metric, QString, QString>, Trace> traces;
    QMap<Metric, Instant> oldest;
    for (const SentTrace &sent : std::as_const(answer.traces)) {
        const Trace &trace = *traces.insert({sent.metric, sent.deviceId, sent.part.id}, sent.trace());
        oldest[sent.metric] = std::min(oldest.value(sent.metric, question.to),
                                       trace.points.empty() ? question.to : trace.points.front().at);
    }
    for (const Metric metric : question.metrics) {
        const Instant until = oldest.value(metric, question.to + 1ms) - 1ms;
        FLEET_ASSIGN(const QList<Trace> older,
                     until - question.from < 5min
                         ? QList<Trace>()
                         : grafana.readTraces(question.deviceIds, metric,
                                              until - ((until - question.from) / step * step), until, step, stop));
        for (const Trace &trace : older) {
            Trace &whole = traces[{metric, trace.deviceId, trace.part.id}];
            whole.part = whole.deviceId.isEmpty() ? trace.part : whole.part;
            whole.deviceId = trace.deviceId;
            whole.points.insert(whole.points.begin(), trace.points.begin(), trace.points.end());
        }
    }
    answer.traces.clear();
    for (auto trace = traces.cbegin(); trace != traces.cend(); ++trace) {
        answer.traces.append(SentTrace::of(std::get<Metric>(trace.key()), *trace));
    }
    return {};
}

} // namespace

Result<HubAnswer> answerFromAnywhere(Hub &hub, const Grant &asker, const HubQuestion &question) {
    FLEET_ASSIGN(const Snapshot snapshot, hub.snapshot());
    Result<HubAnswer> kept = gather(hub, asker, question, snapshot.fleet);

    HubQuestion visible = question;
    visible.deviceIds.removeIf([&](const QString &id) {
        const Device *device = snapshot.fleet.devices().find(id);
        return device == nullptr || !asker.covers(snapshot.fleet, device->siteId);
    });
    const GrafanaSettings &settings = hub.settings().grafana;
    const bool asksMimir = question.topic == Topic::Traces && !settings.metricsQueryUrl.isEmpty();
    if (visible.deviceIds.isEmpty() || (!asksMimir && (question.topic != Topic::Logs || settings.lokiUrl.isEmpty()))) {
        return kept;
    }
    GrafanaStack grafana(hub.web(), hub.services().secrets, hub.settings());
    HubAnswer answer = kept ? *kept : HubAnswer{};
    if (asksMimir) { // If it is away, recent charts still work.
        answer.isPartial = !addLongHistory(grafana, visible, answer, hub.stopping.get_token()) || answer.isPartial;
    } else {
        const Device &device = snapshot.fleet.devices().value(visible.deviceIds.first());
        const auto lines =
            grafana.readLogs(device.id, device.name, question.from, question.to, hub.stopping.get_token());
        const LogLine gap{question.from + ((question.to - question.from) / 2), "loki",
                          lines ? QString() : lines.error().text()};
        answer.lines = tidied(answer.lines + (lines ? *lines : QList{gap}), question.from, question.to);
    }
    return !kept && answer.traces.isEmpty() && answer.lines.isEmpty() ? kept : answer;
}

void ErrandDesk::begin(const QList<Errand> &open) {
    QSet<QString> ids;
    for (const Errand &errand : open) {
        ids.insert(errand.id);
        if (m_begun.contains(errand.id)) {
            continue;
        }
        m_pool.start([this, errand] {
            const auto answer = answerHere(m_hub, {.sites = errand.siteNames}, errand.question);
            m_replies.post(
                answer ? ErrandReply{errand.id, *answer}
                       : ErrandReply{errand.id, {}, answer.error().kind, answer.error().cause, answer.error().remedy});
        });
    }
    m_begun = ids;
}

QList<ErrandReply> ErrandDesk::takeReplies() {
    const std::vector<ErrandReply> replies = m_replies.takeAll();
    return {replies.begin(), replies.end()};
}

Result<QList<Errand>> errandsFor(Hub &hub, const QString &satellite) {
    FLEET_ASSIGN(QList<Errand> errands, hub.store().all<Errand>());
    errands.removeIf(
        [&](const Errand &errand) { return errand.satellite != satellite || hub.now() - errand.at > 2 * kPatience; });
    return errands;
}

Result<> deliver(Hub &hub, const QString &satellite, const QList<ErrandReply> &replies) {
    FLEET_ASSIGN(const QList<Errand> open, replies.isEmpty() ? QList<Errand>() : errandsFor(hub, satellite));
    QList<StoredRecord> documents;
    for (ErrandReply reply : replies) {
        if (std::ranges::find(open, reply.id, &Errand::id) != open.end()) {
            reply.at = hub.now();
            documents.append(StoredRecord::of(reply));
        }
    }
    return documents.isEmpty() ? Result<>() : hub.store().publish({}, documents);
}

} // namespace fleet::hub
