#include "app/hub/ScaleOut.h"

#ifdef FLEET_SCALE_OUT
#include "app/hub/scale/MetricsWriter.h"
#include "app/hub/scale/NatsBridge.h"
#include "backends/temporal/TemporalConductor.h"
#include "backends/temporal/Worker.h"
#endif

namespace fleet::hub {

#ifdef FLEET_SCALE_OUT

Result<std::shared_ptr<void>> startTemporal(Hub &hub, Duties &duties, EngineLoop *loop) {
    const TemporalSettings &settings = hub.settings().temporal;
    if (settings.address.isEmpty()) {
        return std::shared_ptr<void>();
    }
    FLEET_ASSIGN(const auto client,
                 temporal::Client::connect(hub.settings(), hub.services().secrets, "fleet-hub@" + memberName()));
    const auto worker = std::make_shared<temporal::Worker>(
        client, hub.services(), hub.store(), [&hub] { return hub.snapshot(); },
        loop == nullptr || settings.hubRunsSteps);
    if (loop != nullptr) {
        loop->prepare = [&hub, client](Engine &engine) {
            engine.conductWith(temporal::makeConductor(client, hub.engineServices(), hub.store(), hub.wakeEngine));
        };
        duties.lead("Temporal", 2s, [client, &settings]() -> Result<QString> {
            FLEET_TRY(client->check());
            return QStringList{settings.address, settings.space, settings.taskQueue}.join(" · ");
        });
    }
    duties.report("Worker@" + memberName(), 2s, [client, known = std::weak_ptr(worker)]() -> Result<QString> {
        FLEET_TRY(client->check());
        const auto running = known.lock();
        return Tr::tr("Steps since the start: %1.").arg(running ? running->stepsDone() : 0);
    });
    return std::shared_ptr<void>(worker);
}

Result<> startNats(Hub &hub, Duties &duties, SignalDoor &door) {
    if (!hub.settings().nats.url.isEmpty()) {
        duties.lead("NATS events", 100ms,
                    [publisher = std::make_shared<EventPublisher>(hub)] { return publisher->advance(); });
        duties.lead("NATS signals", 20ms,
                    [consumer = std::make_shared<SignalConsumer>(hub, door)] { return consumer->advance(); });
    }
    return {};
}

Result<> startRemoteWrite(Hub &hub, Duties &duties, Api &api) {
    if (const GrafanaSettings &settings = hub.settings().grafana; !settings.metricsWriteUrl.isEmpty()) {
        duties.share("Mimir", settings.interval,
                     [writer = std::make_shared<MetricsWriter>(hub, api)] { return writer->advance(); });
    }
    return {};
}

#else

Result<std::shared_ptr<void>> startTemporal(Hub &hub, Duties & /*duties*/, EngineLoop * /*loop*/) {
    FLEET_TRY(hub.settings().temporal.address.isEmpty() ? Result<>() : notBuiltWith("Temporal"));
    return std::shared_ptr<void>();
}

Result<> startNats(Hub &hub, Duties & /*duties*/, SignalDoor & /*door*/) {
    return hub.settings().nats.url.isEmpty() ? Result<>() : notBuiltWith("NATS");
}

Result<> startRemoteWrite(Hub &hub, Duties & /*duties*/, Api & /*api*/) {
    return hub.settings().grafana.metricsWriteUrl.isEmpty() ? Result<>() : notBuiltWith("Mimir");
}

#endif

} // namespace fleet::hub
