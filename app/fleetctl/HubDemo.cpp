#include "app/common/DemoSatellite.h"
#include "app/fleetctl/Following.h"
#include "app/fleetctl/Printing.h"
#include "app/fleetctl/Terminal.h"
#include "backends/http/WebClient.h"
#include "models/operations/HubWork.h"

namespace fleet::cli {
namespace {

Result<QString> askRadar(const DemoHub &hub, const QString &tenant, const QString &path) {
    FLEET_ASSIGN(const Secret token, hub.tokenFor(tenant, "tenant"));
    FLEET_ASSIGN(const HttpResponse response,
                 WebClient().send(QUrl(hub.url()),
                                  {.path = path, .headers = {{"Authorization", "Bearer " + token.reveal().toUtf8()}}},
                                  {}, {}));
    return QString::fromUtf8(response.body);
}

/// Returns what there is to say of it.
Result<QString> joinSatellite(const DemoHub &hub, LocalWorkspace &noc) {
    FLEET_ASSIGN(const auto satellite, DemoSatellite::start(hub));
    FLEET_ASSIGN(const FleetState joined, runOrFollow(noc, false, [](const FleetState &fleet, bool isIdle) {
                     return isIdle && fleet.findDevice("edge-e01-1");
                 }));
    FLEET_ASSIGN(const Device *const node, joined.findDevice("edge-e01-1"));
    const Action cordon =
        makeIntent({ActionKind::Cordon, noc.actor(), Tr::tr("A fan rattles")}, node, systemClock().now());
    FLEET_TRY(noc.submit({cordon}));
    FLEET_ASSIGN(const FleetState after,
                 runOrFollow(noc, false, [](const FleetState & /*fleet*/, bool isIdle) { return isIdle; }));
    FLEET_ASSIGN(const QJsonArray satellites, hubList("satellites").fetch(*noc.hub(), {}));
    return QStringList{tableText(hubList("satellites").tableOf(satellites)).trimmed(),
                       actionTable(after, {after.actions().value(cordon.id)}).trimmed()}
        .join("\n\n");
}

} // namespace

Status hubDemo(Context &context) {
    const auto say = [&context](const QString &text) { printOut(context.wantsJson() ? QString() : text + u'\n'); };
    const auto whenIdle = [](const FleetState & /*fleet*/, bool isIdle) { return isIdle; };
    say(Tr::tr("SIMULATION: starting a hall and a hub on 127.0.0.1, with a NOC's replica and a laptop's."));
    FLEET_ASSIGN(const auto site, DemoSite::start(58, false));
    FLEET_ASSIGN(const auto hub, DemoHub::start(*site));
    FLEET_ASSIGN(const auto noc, hub->openReplica("noc-desk", "admin"));
    FLEET_ASSIGN(const FleetState before, runOrFollow(*noc, false, whenIdle));
    FLEET_ASSIGN(const auto laptop, hub->openReplica("floor-laptop", "operator"));
    QList<const Device *> idle;
    for (const auto &device : before.devices()) {
        if (device->isServer() && device->isSchedulable() && device->custody == Custody::Provider) {
            idle.append(device.get());
        }
    }
    if (idle.size() < 2) {
        return Error{ErrorKind::Mismatch, Tr::tr("The simulated hall has no two idle servers."), {}};
    }
    const auto intent = [](const Workspace &author, ActionKind kind, const Device *device, const QString &reason) {
        return makeIntent({.kind = kind, .actor = author.actor(), .reason = reason}, device, systemClock().now());
    };

    laptop->hub()->setCut(true);
    QList<Action> asked{intent(*laptop, ActionKind::Cordon, idle[0], Tr::tr("A fan rattles")),
                        intent(*laptop, ActionKind::PowerCycle, idle[1], Tr::tr("It hangs"))};
    FLEET_TRY(laptop->submit(asked));
    say(Tr::tr("The laptop loses its network, cordons %1 and asks to power-cycle %2. It shows: %3.")
            .arg(idle[0]->label(), idle[1]->label(), linkBadge(laptop->hub()->status()).text));
    say(Tr::tr("Meanwhile the NOC power-cycles %1.").arg(idle[1]->label()));
    FLEET_TRY(noc->submit({intent(*noc, ActionKind::PowerCycle, idle[1], Tr::tr("It hangs"))}));
    FLEET_TRY(runOrFollow(*noc, false, whenIdle));
    say(Tr::tr("The laptop comes back.\n"));
    laptop->hub()->setCut(false);
    FLEET_ASSIGN(const FleetState after, runOrFollow(*laptop, false, whenIdle));
    for (Action &action : asked) {
        action = after.actions().value(action.id);
    }
    printActions(context, after, asked);
    say(u'\n' + Tr::tr("A second site joins through a satellite, and the NOC cordons one of its nodes.") + u'\n');
    FLEET_ASSIGN(const QString joined, joinSatellite(*hub, *noc));
    say(joined);

    FLEET_ASSIGN(const QString capacity, askRadar(*hub, "Aurora Labs", "/radar/v1/capacity"));
    say(Tr::tr("\nThe tenant Aurora Labs asks GET /radar/v1/capacity:\n%1\nWith a display, \"fleet-console "
               "--demo-hub\" opens both consoles.")
            .arg(capacity));
    return 0;
}

} // namespace fleet::cli
