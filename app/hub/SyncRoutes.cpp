#include "app/hub/Api.h"
#include "backends/files/Files.h"
#include "models/base/Text.h"
#include "models/burnin/Plan.h"
#include "models/sync/Intake.h"

#include "app/hub/Answers.h"
#include "models/base/Digest.h"
#include "models/base/PeerTime.h"
#include <QDir>
#include <QUuid>

namespace fleet::hub {
namespace {

/// A journal of up to this many events is quicker to give whole, and its replica then has all its history.
constexpr qint64 kShortJournal = 20'000;
constexpr Duration kLongestWait = 30s;
constexpr qint64 kMaxPushBytes = 256 << 20;

/// site.yaml as it is in force, and the files beside it.
struct SharedFiles {
    QJsonObject files;
    QString version;
};

Result<std::shared_ptr<const SharedFiles>> sharedFiles(const Call &call, const SettingsPointer &settings,
                                                       bool mustBeFresh) {
    static std::atomic<qint64> rereads = 0;
    const auto version = static_cast<qint64>(qHash(settings.get())) + (mustBeFresh ? ++rereads : rereads.load());
    return call.api.shared<SharedFiles>("files", version, [&]() -> Result<SharedFiles> {
        FLEET_ASSIGN(const QString rules, call.hub.services().settings.rulesText());
        SharedFiles shared{{{"site.yaml", QString::fromUtf8(settingsYaml(*settings))}, {"rules.yaml", rules}}};
        for (const QFileInfo &plan :
             QDir(call.hub.workspace().folder() + "/plans").entryInfoList({"*.yaml"}, QDir::Files)) {
            if (const auto bytes = readFile(plan.filePath(), 1 << 20)) {
                shared.files.insert("plans/" + plan.fileName(), QString::fromUtf8(*bytes));
            }
        }
        shared.version = sha256Hex(compactJson(shared.files)).left(24);
        return shared;
    });
}

SiteScope scopeOf(const Call &call, const FleetState &fleet) {
    const QStringList chosen = call.request.query.allQueryItemValues("site", QUrl::FullyDecoded);
    if (chosen.isEmpty() && call.grant.sites.isEmpty()) {
        return std::nullopt;
    }
    QStringList ids;
    for (const auto &site : fleet.sites) {
        if (call.grant.covers(fleet, site->id) &&
            (chosen.isEmpty() || chosen.contains(site->name, Qt::CaseInsensitive))) {
            ids.append(site->id);
        }
    }
    return ids;
}

QString nameOfScope(const SiteScope &scope) {
    return scope ? "only:" + scope->join(u',') : "all";
}

struct SignedPage {
    FeedPage page;
    QList<Checkpoint> checkpoints;
};

/// All that a reply to a follower is made from, but for its events.
struct Footing {
    Cursor tip;
    Snapshot snapshot;
    QByteArray era;
    WatchStatus status;
    QByteArray generation; ///< It changes when events are taken back, so that every replica starts afresh.

    static Result<Footing> of(Hub &hub) {
        Store &store = hub.services().store;
        Footing footing;
        FLEET_ASSIGN(footing.tip, hub.feed().tip());
        FLEET_ASSIGN(footing.snapshot, hub.snapshot());
        FLEET_ASSIGN(footing.era, store.localValue(kEraKey));
        FLEET_ASSIGN(footing.status, readWatchStatus(store));
        FLEET_ASSIGN(footing.generation, store.localValue(kGenerationKey));
        return footing;
    }
};

/// Those that one change has woken share theirs. Any other may be asking about what it has just written.
Result<std::shared_ptr<const Footing>> footingFor(const Call &call, qint64 pulse) {
    if (call.request.hasWaited) {
        return call.api.shared<Footing>("footing", pulse, [&call] { return Footing::of(call.hub); });
    }
    FLEET_ASSIGN(Footing footing, Footing::of(call.hub));
    return std::make_shared<const Footing>(std::move(footing));
}

Reply feedReply(const Call &call, const Footing &footing, const SiteScope &scope, const SignedPage &signedPage,
                const QByteArray &type) {
    const auto &[tip, snapshot, era, status, generation] = footing;
    FLEET_ASSIGN(const auto files, sharedFiles(call, snapshot.settings, false));
    const FleetState &fleet = snapshot.fleet;
    FeedHeader header{.hubKey = call.hub.signer().publicKey(),
                      .era = QString::fromUtf8(era),
                      .time = call.hub.now(),
                      .me = call.grant,
                      .scope = nameOfScope(scope) + generation,
                      .cursor = signedPage.page.cursor,
                      .hasMore = signedPage.page.hasMore,
                      .configVersion = files->version,
                      .status = status,
                      .checkpoints = signedPage.checkpoints};
    for (const auto &site : fleet.sites) {
        if (call.grant.covers(fleet, site->id)) {
            header.offeredSites.append(site->name);
        }
    }
    header.status.tallies.removeIf([&](const Tally &tally) {
        return scope && !scope->contains(fleet.incidents().value(tally.incidentId).siteId);
    });
    return ServerReply{200, json::encode(header) + '\n' + signedPage.page.payload, {{"Content-Type", type}}};
}

Reply snapshotRoute(const Call &call) {
    FLEET_ASSIGN(const Footing footing, Footing::of(call.hub));
    const SiteScope scope = scopeOf(call, footing.snapshot.fleet);
    FeedPage page{.hasMore = true};
    if (call.query("history") == u"none" ||
        (call.query("history") != u"whole" && footing.tip.position > kShortJournal)) {
        FLEET_ASSIGN(page, call.hub.feed().snapshot(scope));
    }
    return feedReply(call, footing, scope, {page, call.hub.signer().sign(page.heads)},
                     "application/vnd.fleet.snapshot");
}

Reply changes(const Call &call) {
    Hub &hub = call.hub;
    const qint64 pulse = hub.pulse();
    const Cursor cursor{call.query("after").toLongLong(), call.query("hash")};
    if (const Duration wait = std::min(Duration(call.query("wait").toLongLong()), kLongestWait);
        wait > 0s && !call.request.hasWaited) {
        FLEET_ASSIGN(const Cursor tip, hub.feed().tip());
        if (cursor == tip) {
            return ServerReply{.hasNews = [&hub, pulse] { return hub.pulse() != pulse; }, .patience = wait};
        }
    }
    FLEET_ASSIGN(const auto footing, footingFor(call, pulse));
    const SiteScope scope = scopeOf(call, footing->snapshot.fleet);
    const auto read = [&]() -> Result<SignedPage> {
        FLEET_ASSIGN(const FeedPage page, hub.feed().eventsAfter(cursor, scope));
        return SignedPage{page, hub.signer().sign(page.heads)};
    };
    FLEET_ASSIGN(const auto page,
                 call.api.shared<SignedPage>(number(cursor.position) + u' ' + cursor.hash + u' ' + nameOfScope(scope),
                                             footing->tip.position, read));
    if (page->page.isDiverged) {
        return problem(410, Tr::tr("The hub's journal is not the one that this cursor is of."),
                       Tr::tr("Start again from a snapshot."));
    }
    return feedReply(call, *footing, scope, *page, "application/x-ndjson");
}

Reply takeActions(const Call &call) {
    FLEET_ASSIGN(const QJsonObject body, call.body());
    const auto push = json::decode<Push>(body);
    for (const auto &sent : body[u"intents"].toArray()) {
        const QJsonValue intent = sent.toObject().value(u"intent");
        if (intent[u"id"].toString().size() != 36 || QUuid(intent[u"id"].toString()).isNull() ||
            !parseEnum<ActionKind>(intent[u"kind"].toString())) {
            return problem(400, Tr::tr("An intent has no UUID, or is of a kind that this hub does not know."),
                           Tr::tr("Cancel it, or upgrade the hub."));
        }
    }
    FLEET_ASSIGN(const QByteArray era, call.hub.services().store.localValue(kEraKey));
    FLEET_ASSIGN(const bool isOnJournal, call.hub.feed().has(push.cursor));
    if (push.era.toUtf8() != era || !isOnJournal ||
        std::chrono::abs(plausible(push.time) - call.request.receivedAt) > Push::kClockTolerance) {
        return problem(409, Tr::tr("The sender is out of step with the hub's journal or its clock."),
                       Tr::tr("Sync, and send again."));
    }
    const std::scoped_lock lock(call.api.door);
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    QList<SentIntent> fresh = push.intents;
    fresh.removeIf(
        [&snapshot](const SentIntent &sent) { return snapshot.fleet.actions().find(sent.intent.id) != nullptr; });
    const QList<Action> admitted =
        Intake(snapshot.fleet, call.grant, call.hub.settings().secondPerson, snapshot.now).admit(fresh);
    QHash<QString, QByteArray> attachments;
    for (qsizetype index = 0; index < admitted.size(); ++index) {
        if (admitted[index].isOpen() && !fresh[index].attachment.isEmpty()) {
            attachments.insert(admitted[index].id, QByteArray::fromBase64(fresh[index].attachment.toLatin1()));
        }
    }
    FLEET_TRY(call.hub.submit(admitted, attachments));
    return jsonReply({{"accepted", push.intents.size()}});
}

Reply answerQuestion(const Call &call) {
    FLEET_ASSIGN(const QJsonObject body, call.body());
    FLEET_ASSIGN(const HubAnswer answer, answerFromAnywhere(call.hub, call.grant, json::decode<HubQuestion>(body)));
    return ServerReply{200, json::encode(answer), {{"Content-Type", "application/json"}}};
}

Reply files(const Call &call) {
    FLEET_ASSIGN(const SettingsPointer settings, call.hub.services().settings.load());
    FLEET_ASSIGN(const auto shared, sharedFiles(call, settings, call.request.method != "GET"));
    return jsonReply({{"version", shared->version}, {"files", shared->files}});
}

/// Each secret with where it is sent. Whoever could change either could have the hub hand the secret over.
QSet<QString> secretRoutesOf(const Settings &settings) {
    QSet<QString> uses;
    const auto add = [&uses](const QString &reference, const QString &destination) {
        if (!reference.isEmpty()) {
            uses.insert(reference + u' ' + destination);
        }
    };
    for (const CredentialSetting &credential : settings.credentials) {
        add(credential.password.startsWith(u"store:credential/") ? QString() : credential.password, "bmc");
    }
    for (const SchedulerSetting &scheduler : settings.schedulers) {
        add(scheduler.token, scheduler.url);
    }
    add(settings.telemetry.prometheus.token, settings.telemetry.prometheus.url);
    add(settings.telemetry.alertsToken, "alerts");
    // Each of these is given secrets, writes one of the hub's files or reads one, or is run as root on a server.
    for (const SystemSetting &system : settings.systems) {
        add(nameOf(system.kind), QStringList{system.url, system.secret, system.path, system.mount, system.site,
                                             system.caFile, system.fingerprint, system.allowsHttp ? "http" : ""}
                                         .join(u' ') +
                                     system.match.join(u' '));
    }
    for (const FirmwareImage &image : settings.firmware) {
        add(image.file + image.command, image.sha256);
    }
    return uses;
}

Result<QString> fileTextOf(const Call &call) {
    FLEET_ASSIGN(const QJsonObject body, call.body());
    if (!body[u"text"].isString()) {
        return Error{ErrorKind::Usage, Tr::tr("The body has no \"text\"."), Tr::tr("See /v1/openapi.yaml.")};
    }
    return body[u"text"].toString();
}

Reply saveSettings(const Call &call) {
    FLEET_ASSIGN(const QString text, fileTextOf(call));
    SettingsSource &own = call.hub.workspace().services().settings;
    FLEET_ASSIGN(const SettingsPointer before, own.load());
    Settings settings;
    FLEET_TRY(mergeSettings(settings, "site.yaml", text.toUtf8()));
    settings.roles = before->roles;
    if (!secretRoutesOf(*before).contains(secretRoutesOf(settings)) || settings.ssh != before->ssh) {
        return problem(403, Tr::tr("This changes SSH, or where one of the hub's secrets is sent."),
                       Tr::tr("Make that change in site.yaml on the hub's own machine."));
    }
    FLEET_TRY(own.save(settings));
    return files(call);
}

Reply saveRules(const Call &call) {
    FLEET_ASSIGN(const QString text, fileTextOf(call));
    FLEET_TRY(call.hub.services().settings.saveRules(text));
    return files(call);
}

Reply saveSecrets(const Call &call) {
    static const QList<std::pair<QRegularExpression, Role>> kWritable{
        {QRegularExpression(R"(\Afactory/.+\z)"), Role::Technician},
        {QRegularExpression(R"(\Abmc/[\w-]+/(pending|order)\z)"), Role::Lead},
        {QRegularExpression(R"(\Acredential/.+\z)"), Role::Admin}};
    FLEET_ASSIGN(const QJsonObject body, call.body());
    FLEET_ASSIGN(const Snapshot snapshot, call.hub.snapshot());
    QMap<QString, Secret> secrets;
    const auto given = json::decode<TextMap>(body[u"secrets"]);
    for (auto secret = given.begin(); secret != given.end(); ++secret) {
        if (std::ranges::none_of(kWritable, [&](const auto &entry) {
                return call.grant.role >= entry.second && entry.first.match(secret.key()).hasMatch();
            })) {
            return problem(403, Tr::tr("The role %1 may not set that password.").arg(call.grant.roleName()),
                           Tr::tr("Ask an admin."));
        }
        FLEET_TRY(checkRunHere(snapshot.fleet,
                               snapshot.fleet.devices().value(secret.key().section(u'/', 1, 1).toLower()).siteId));
        secrets.insert(secret.key(), Secret(*secret));
    }
    FLEET_TRY(call.hub.services().secrets.put(secrets));
    return jsonReply({{"accepted", secrets.size()}});
}

} // namespace

QList<Route> syncRoutes() {
    using enum Audience;
    return {{"GET", "/v1/sync/changes", Staff, changes},
            {"GET", "/v1/sync/snapshot", Staff, snapshotRoute},
            {"POST", "/v1/sync/actions", Staff, takeActions, Role::Viewer, false, kMaxPushBytes},
            {"POST", "/v1/sync/questions", Staff, answerQuestion, Role::Viewer, false, 8 << 20},
            {"GET", "/v1/sync/files", Staff, files},
            {"PUT", "/v1/sync/settings", Staff, saveSettings, Role::Admin, true},
            {"PUT", "/v1/sync/rules", Staff, saveRules, Role::Lead, true},
            {"PUT", "/v1/sync/secrets", Staff, saveSecrets, Role::Technician, true, 16 << 20}};
}

} // namespace fleet::hub
