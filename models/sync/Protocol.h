#pragma once

#include "models/sync/Grant.h"

// The messages between a console and its hub; docs/hub.md describes their order.

namespace fleet {

/// The hub's signature on where one site's chain stood. Bytes are in hex.
struct Checkpoint {
    QString siteId;
    qint64 sequence = 0;
    QString hash;
    QString signature;

    static void fields(auto &self, auto &&field) {
        field("site", self.siteId);
        field("sequence", self.sequence);
        field("hash", self.hash);
        field("signature", self.signature);
    }
};

/// A place in the hub's journal. The hash shows whether it is still the same journal.
struct Cursor {
    qint64 position = 0;
    QString hash;

    bool operator==(const Cursor &) const = default;
    static void fields(auto &self, auto &&field) {
        field("position", self.position);
        field("hash", self.hash);
    }
};

/// What comes before a page of events, or a snapshot's records.
struct FeedHeader {
    QString hubKey;
    QString era; ///< It changes when the hub is restored or moved.
    Instant time;
    Grant me;
    QStringList offeredSites;
    QString scope; ///< Names the set of sites that the page is cut to.
    Cursor cursor;
    bool hasMore = false;
    QString configVersion;
    WatchStatus status;
    QList<Checkpoint> checkpoints;

    static void fields(auto &self, auto &&field) {
        field("hub_key", self.hubKey);
        field("era", self.era);
        field("time", self.time);
        field("me", self.me);
        field("offered_sites", self.offeredSites);
        field("scope", self.scope);
        field("cursor", self.cursor);
        field("more", self.hasMore);
        field("config_version", self.configVersion);
        field("status", self.status);
        field("checkpoints", self.checkpoints);
    }
};

/// Why an intent cannot be taken at face value, as its own console sees it.
enum class Doubt {
    None,
    Clock,     ///< The console's clock has jumped since it was queued.
    Older,     ///< It was queued before the hub was restored.
    Forgotten, ///< The hub had it before its restore. The intent has the status that it had then.
};
std::span<const EnumEntry<Doubt>> entriesOf(Doubt tag);

/// Its times are by the hub's clock.
struct SentIntent {
    Action intent;
    QString attachment; ///< Base64.
    Doubt doubt = Doubt::None;
    Instant knownUntil; ///< Its author had seen the journal up to then.

    static void fields(auto &self, auto &&field) {
        field("intent", self.intent);
        field("attachment", self.attachment);
        field("doubt", self.doubt);
        field("known_until", self.knownUntil);
    }
};

/// The hub takes none of it unless era, cursor and time all agree with its own.
struct Push {
    static constexpr Duration kClockTolerance = 1min;

    QString era;
    Cursor cursor;
    Instant time;
    QList<SentIntent> intents;

    static void fields(auto &self, auto &&field) {
        field("era", self.era);
        field("cursor", self.cursor);
        field("time", self.time);
        field("intents", self.intents);
    }
};

struct SyncRound {
    qint64 sent = 0;
    qint64 received = 0;
};

} // namespace fleet
