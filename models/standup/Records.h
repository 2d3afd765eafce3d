#pragma once

#include "models/base/Clock.h"
#include "models/base/EnumNames.h"
#include "models/base/Fields.h"

#include <QMap>
#include <QStringList>

// What is journalled about standing a site up.
namespace fleet {

/// Where other systems have a device, as they last read back. It has the device's id.
struct Hookup {
    static constexpr const char *kRecordKind = "hookup";

    QString id;
    QString leasedBmc; ///< The addresses that discovery gave it, and may therefore change.
    QString leasedHost;
    Instant foundAt;
    QString segment;
    QString placement; ///< Its ports, VLAN and partition, for people.
    Instant placedAt;
    bool isMoving = false; ///< Some of its ports may have left `segment`.
    int switchNumber = 0;
    QString ironicId;
    QString ironicState;
    QString mirrored;     ///< A digest of what Ironic was last told. Empty while a run has it in maintenance.
    bool isReady = false; ///< It has the readiness trait.
    std::optional<bool> isInPlacement;
    QString image;
    QString driver;
    Instant copiedPassword; ///< The `passwordSetAt` of the one in Vault or 1Password.
    TextMap agreed;         ///< By field, the value that we and NetBox last shared.

    bool operator==(const Hookup &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("leased_bmc", self.leasedBmc);
        field("leased_host", self.leasedHost);
        field("found_at", self.foundAt);
        field("segment", self.segment);
        field("placement", self.placement);
        field("placed_at", self.placedAt);
        field("moving", self.isMoving);
        field("switch_number", self.switchNumber);
        field("ironic_id", self.ironicId);
        field("ironic_state", self.ironicState);
        field("mirrored", self.mirrored);
        field("ready", self.isReady);
        field("in_placement", self.isInPlacement);
        field("image", self.image);
        field("driver", self.driver);
        field("copied_password", self.copiedPassword);
        field("agreed", self.agreed);
    }
};

/// The far end of a port, as LLDP or the subnet manager names it.
struct Neighbour {
    QString name;
    QString chassis;
    QString port;

    bool operator==(const Neighbour &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("chassis", self.chassis);
        field("port", self.port);
    }
};

/// A switch as it was last read. It has the switch's id.
struct SwitchState {
    static constexpr const char *kRecordKind = "switch";

    QString id;
    Instant changedAt; ///< When a reading last differed from the one before. Never, if none has worked.
    TextMap config;    ///< models/network/SwitchConfig.h has the keys.
    QMap<QString, Neighbour> neighbours;
    TextMap sessions; ///< By BGP peer: `up` or `down`.
    QString problem;  ///< Why the last reading failed.

    [[nodiscard]] bool hasBeenRead() const { return changedAt != Instant{}; }

    bool operator==(const SwitchState &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("changed_at", self.changedAt);
        field("config", self.config);
        field("neighbours", self.neighbours);
        field("sessions", self.sessions);
        field("problem", self.problem);
    }
};

/// It has the system's name, and is journalled only when it changes.
struct SystemStatus {
    static constexpr const char *kRecordKind = "system-status";

    QString id;
    Instant since;
    QString problem;
    QStringList warnings;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("since", self.since);
        field("problem", self.problem);
        field("warnings", self.warnings);
    }
};

/// A field that was changed on the side that does not own it.
struct Drift {
    QString deviceId;
    QString field;
    QString ours;
    QString theirs;
    bool isOurs = false;

    bool operator==(const Drift &) const = default;
    static void fields(auto &self, auto &&field) {
        field("device", self.deviceId);
        field("field", self.field);
        field("ours", self.ours);
        field("theirs", self.theirs);
        field("owned", self.isOurs);
    }
};

/// A VLAN, a VRF or a power feed.
struct SourceEntry {
    QString name;
    QString owner;  ///< Its tenant, or a feed's rack.
    int figure = 0; ///< A VLAN's id, or the watts of a primary feed.

    bool operator==(const SourceEntry &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("owner", self.owner);
        field("figure", self.figure);
    }
};

/// What NetBox says of a site beyond its inventory. It has the site's id.
struct SourceBook {
    static constexpr const char *kRecordKind = "source-book";

    QString id;
    QList<SourceEntry> vlans;
    QList<SourceEntry> vrfs;
    QList<SourceEntry> feeds;
    QList<Drift> drift;

    bool operator==(const SourceBook &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("vlans", self.vlans);
        field("vrfs", self.vrfs);
        field("feeds", self.feeds);
        field("drift", self.drift);
    }
};

/// A rack that is to be taken through the stages. It has the rack's id.
struct RackPlan {
    static constexpr const char *kRecordKind = "rack-plan";

    QString id;
    QString tenant; ///< With none, it ends after burn-in.
    QString appliedBy;
    Instant appliedAt;
    bool isActive = false;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("tenant", self.tenant);
        field("applied_by", self.appliedBy);
        field("applied_at", self.appliedAt);
        field("active", self.isActive);
    }
};

enum class CampaignState { Running, Done, Halted, Stopped, Overrun };
std::span<const EnumEntry<CampaignState>> entriesOf(CampaignState tag);

struct Campaign {
    static constexpr const char *kRecordKind = "campaign";

    QString id;
    QString siteId;
    QString image;
    QString version;
    QString sha256;
    Instant from;
    Instant to;
    QString startedBy;
    QString reason;
    QList<QStringList> waves; ///< The first is the canary.
    TextMap leftOut;          ///< By device, why.
    TextMap updates;          ///< By device, its action.
    TextMap retests;
    CampaignState state = CampaignState::Running;
    QString cause;

    bool operator==(const Campaign &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("site", self.siteId);
        field("image", self.image);
        field("version", self.version);
        field("sha256", self.sha256);
        field("from", self.from);
        field("to", self.to);
        field("started_by", self.startedBy);
        field("reason", self.reason);
        field("waves", self.waves);
        field("left_out", self.leftOut);
        field("updates", self.updates);
        field("retests", self.retests);
        field("state", self.state);
        field("cause", self.cause);
    }
};

} // namespace fleet
