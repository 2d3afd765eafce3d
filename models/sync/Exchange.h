#pragma once

#include "models/fleet/Tenant.h"
#include "models/sync/Protocol.h"
#include "models/sync/Question.h"
#include "models/sync/ScaleSettings.h"

// The one request that a satellite makes of its hub, and the reply. docs/scaling.md describes them.
namespace fleet {

/// A question for the program that has the answer: a satellite, or the hub that runs the engine.
struct Errand {
    static constexpr const char *kRecordKind = "errand";

    QString id;
    QString satellite;
    QStringList siteNames; ///< What its asker may see. With none, all.
    HubQuestion question;
    Instant at;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("satellite", self.satellite);
        field("sites", self.siteNames);
        field("question", self.question);
        field("at", self.at);
    }
};

struct ErrandReply {
    static constexpr const char *kRecordKind = "errand-reply";

    QString id;
    HubAnswer answer;
    std::optional<ErrorKind> errorKind;
    QString cause;
    QString remedy;
    Instant at;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("answer", self.answer);
        field("error", self.errorKind);
        field("cause", self.cause);
        field("remedy", self.remedy);
        field("at", self.at);
    }
};

/// What a satellite must allow before it answers. None if it never does.
std::optional<Shared> sharingNeededFor(const HubQuestion &question);

/// What belongs to no site, and is the hub's to decide.
struct Company {
    QString version;
    QMap<QString, Grant> tokens; ///< By digest.
    QMap<QString, Role> roles;
    QList<Tenant> tenants;
    Automation automation;
    QString rules;

    static void fields(auto &self, auto &&field) {
        field("version", self.version);
        field("tokens", self.tokens);
        field("roles", self.roles);
        field("tenants", self.tenants);
        field("automation", self.automation);
        field("rules", self.rules);
    }
};

struct SatelliteReport {
    QString version;
    Instant time;
    QList<Shared> share;
    QString events;          ///< Base64 of lines, byte for byte as they were hashed.
    QList<Checkpoint> heads; ///< Where they bring each chain.
    QList<Checkpoint> forks; ///< After a restore: events at which the hub's copy may part from ours, newest first.
    QList<DeviceType> types;
    qint64 backlog = 0;                ///< Events after these.
    std::optional<WatchStatus> status; ///< Only with no backlog.
    QString companyVersion;
    QList<ErrandReply> replies;

    static void fields(auto &self, auto &&field) {
        field("version", self.version);
        field("time", self.time);
        field("share", self.share);
        field("events", self.events);
        field("heads", self.heads);
        field("forks", self.forks);
        field("types", self.types);
        field("backlog", self.backlog);
        field("status", self.status);
        field("company_version", self.companyVersion);
        field("replies", self.replies);
    }
};

struct SatelliteOrders {
    Instant time;
    QStringList siteNames; ///< Those that its token allows.
    QList<Checkpoint> heads;
    QStringList lostSiteIds;   ///< The hub has taken them over.
    QString problem;           ///< Why the events were not taken.
    QList<SentIntent> intents; ///< Each is sent until it has come back in the journal.
    QList<Errand> errands;
    std::optional<Company> company;

    static void fields(auto &self, auto &&field) {
        field("time", self.time);
        field("sites", self.siteNames);
        field("heads", self.heads);
        field("lost_sites", self.lostSiteIds);
        field("problem", self.problem);
        field("intents", self.intents);
        field("errands", self.errands);
        field("company", self.company);
    }
};

/// What the hub last heard from one.
struct SatelliteRecord {
    static constexpr const char *kRecordKind = "satellite";
    static constexpr Duration kSilentAfter = 15s;

    QString id; ///< Its token's name.
    QString version;
    QList<Shared> share;
    qint64 backlog = 0;
    QString problem;
    Instant at;

    [[nodiscard]] bool isConnectedAt(Instant now) const { return now - at < kSilentAfter; }

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("version", self.version);
        field("share", self.share);
        field("backlog", self.backlog);
        field("problem", self.problem);
        field("at", self.at);
    }
};

} // namespace fleet
