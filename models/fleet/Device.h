#pragma once

#include "models/base/Clock.h"
#include "models/base/Fields.h"
#include "models/fleet/States.h"
#include "models/health/RuleTerms.h"

namespace fleet {

enum class Face { Front, Rear };
std::span<const EnumEntry<Face>> entriesOf(Face tag);

struct Hold {
    HoldKind kind = HoldKind::Cordon;
    QString owner;
    QString reason;
    Instant since;
    Instant until; ///< A permit's planned end. Nothing happens then, except that it is overdue.

    bool operator==(const Hold &) const = default;
    static void fields(auto &self, auto &&field) {
        field("kind", self.kind);
        field("owner", self.owner);
        field("reason", self.reason);
        field("since", self.since);
        field("until", self.until);
    }
};

/// Something wrong with a device, in plain words.
struct Finding {
    QString text;
    QString remedy;
    /// Only new tests clear it. Reading the BMC again does not.
    bool isFromTests = false;

    bool operator==(const Finding &) const = default;
    static void fields(auto &self, auto &&field) {
        field("text", self.text);
        field("remedy", self.remedy);
        field("from_tests", self.isFromTests);
    }
};

/// An interface or a power port.
struct Port {
    QString name;
    QString type;
    QString mac;
    bool isManagement = false;

    bool operator==(const Port &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("type", self.type);
        field("mac", self.mac);
        field("management", self.isManagement);
    }
};

struct Placement {
    QString location;
    QString rackId;
    /// The lowest-numbered unit that the device fills, in steps of a half. None for 0U devices and trays.
    std::optional<double> position;
    Face face = Face::Front;
    QString parentId;
    QString bay;

    bool operator==(const Placement &) const = default;
    static void fields(auto &self, auto &&field) {
        field("location", self.location);
        field("rack", self.rackId);
        field("position", self.position);
        field("face", self.face);
        field("parent", self.parentId);
        field("bay", self.bay);
    }
};

struct BmcLink {
    QString address; ///< `https://host[:port]`
    QString mac;
    QString user;       ///< Overrides the user of the site's credential.
    QString pin;        ///< SHA-256 of the trusted certificate, in hex.
    QString offeredPin; ///< The fingerprint of a certificate that awaits a person's trust.
    Instant passwordSetAt;

    bool operator==(const BmcLink &) const = default;
    static void fields(auto &self, auto &&field) {
        field("address", self.address);
        field("mac", self.mac);
        field("user", self.user);
        field("pin", self.pin);
        field("offered_pin", self.offeredPin);
        field("password_set_at", self.passwordSetAt);
    }
};

/// What lists need from the last reading of the BMC. The parts themselves are a Hardware record.
struct Observed {
    Instant at;
    PowerState power = PowerState::Unknown;
    bool isLocatorLit = false;
    std::optional<int> gpuCount;
    QString biosVersion;
    QString bmcFirmware;
    QStringList macs;
    QString concern;     ///< Why its health is less than ok.
    QString gpuFirmware; ///< The oldest, as for the NICs.
    QString nicFirmware;

    bool operator==(const Observed &) const = default;
    static void fields(auto &self, auto &&field) {
        field("at", self.at);
        field("power", self.power);
        field("locator", self.isLocatorLit);
        field("gpus", self.gpuCount);
        field("bios", self.biosVersion);
        field("bmc_firmware", self.bmcFirmware);
        field("macs", self.macs);
        field("concern", self.concern);
        field("gpu_firmware", self.gpuFirmware);
        field("nic_firmware", self.nicFirmware);
    }
};

/// What the rules make of a device, and what has been done about it.
struct Watch {
    bool isWatched = false;          ///< Its signals have been heard, or missed.
    Instant since;                   ///< When they first were.
    bool isSeen = false;             ///< They are coming in.
    QString blindness;               ///< Why not.
    Health health = Health::Unknown; ///< By its open incidents; unknown while it has none.
    QString concern;
    /// Its last reset or boot by us. A fault from before it is covered by it.
    Instant resetAt;
    Remedy lastRemedy = Remedy::None; ///< By automation.
    Instant lastRemedyAt;
    QList<Instant> repairs; ///< When it was sent to repair, as far back as `remediation.retire_window`.

    bool operator==(const Watch &) const = default;
    static void fields(auto &self, auto &&field) {
        field("watched", self.isWatched);
        field("since", self.since);
        field("seen", self.isSeen);
        field("blindness", self.blindness);
        field("health", self.health);
        field("concern", self.concern);
        field("reset_at", self.resetAt);
        field("last_remedy", self.lastRemedy);
        field("last_remedy_at", self.lastRemedyAt);
        field("repairs", self.repairs);
    }
    /// So that it is left out of the record of a device that was never watched.
    [[nodiscard]] bool isEmpty() const { return *this == Watch{}; }
};

/// The dates that decide whether a tenant may have a device.
struct Clearance {
    Instant handedOverAt;
    Instant erasedAt;
    QString erasureId;   ///< Of the Attestation.
    Instant reclaimedAt; ///< It was erased and given a new password on its way back from a tenant.
    Instant alteredAt;   ///< A part or its board was replaced.

    bool operator==(const Clearance &) const = default;
    static void fields(auto &self, auto &&field) {
        field("handed_over_at", self.handedOverAt);
        field("erased_at", self.erasedAt);
        field("erasure", self.erasureId);
        field("reclaimed_at", self.reclaimedAt);
        field("altered_at", self.alteredAt);
    }
    [[nodiscard]] bool isEmpty() const { return *this == Clearance{}; }
};

struct Device {
    static constexpr const char *kRecordKind = "device";

    QString id;
    QString siteId;
    QString name;
    QString typeId;
    QString role;
    QString serial;
    QString assetTag;
    QString tenant;
    QString sourceStatus; ///< The status that its inventory file gave.
    QString sourceId;     ///< Its id in NetBox.
    QString cluster;
    QString nvlinkDomain;
    QString profile; ///< Overrides the profile that its model selects.
    QString comments;
    TextMap customFields;
    Placement place;
    BmcLink bmc;
    QString hostAddress; ///< Of its own system: `host[:port]`.
    QList<Port> ports;

    Lifecycle lifecycle = Lifecycle::Planned;
    Health reportedHealth = Health::Unknown; ///< As of `observed.at`. Show QueryScope::healthOf() instead.
    Custody custody = Custody::Provider;
    QList<Hold> holds;

    Custody custodyBeforeQuarantine = Custody::Provider;
    /// It was already running when we learnt of it, so it may be adopted and never enrolled.
    bool wasRunning = false;
    QList<Finding> findings;
    Observed observed;
    Watch watch;
    Clearance clearance;
    QString testSheetId; ///< Of its latest burn-in.
    /// Rises when custody, tenant, serial or an address change: an intent made before that is refused.
    int revision = 0;

    /// The name, or for an unnamed device its serial or short id.
    [[nodiscard]] QString label() const;
    /// By its BMC alone. Old data is unknown, never ok.
    [[nodiscard]] Health healthAt(Instant now, Duration staleAfter) const;
    [[nodiscard]] bool isSchedulable() const { return lifecycle == Lifecycle::Available && holds.isEmpty(); }
    /// Somebody's work may be running on it.
    [[nodiscard]] bool mayBeInService() const;
    /// A customer's data may be on it.
    [[nodiscard]] bool isWithCustomer() const;
    /// Somebody has used its disks since they were last erased, or may have before we knew it.
    [[nodiscard]] bool needsErasing() const;
    void lift(HoldKind kind);
    [[nodiscard]] bool isServer() const;
    /// Discovery found it, and no plan has it.
    [[nodiscard]] bool isStranger() const { return sourceStatus == kStranger; }
    static constexpr QStringView kStranger = u"stranger";
    [[nodiscard]] const Hold *hold(HoldKind kind) const;
    /// Moves the lifecycle on, if its table has that edge.
    void pull(Trigger trigger) { lifecycle = stateAfter(lifecycle, trigger).value_or(lifecycle); }

    bool operator==(const Device &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("site", self.siteId);
        field("name", self.name);
        field("type", self.typeId);
        field("role", self.role);
        field("serial", self.serial);
        field("asset_tag", self.assetTag);
        field("tenant", self.tenant);
        field("source_status", self.sourceStatus);
        field("source_id", self.sourceId);
        field("cluster", self.cluster);
        field("nvlink_domain", self.nvlinkDomain);
        field("profile", self.profile);
        field("comments", self.comments);
        field("custom", self.customFields);
        field("place", self.place);
        field("bmc", self.bmc);
        field("host_address", self.hostAddress);
        field("ports", self.ports);
        field("lifecycle", self.lifecycle);
        field("health", self.reportedHealth);
        field("custody", self.custody);
        field("holds", self.holds);
        field("custody_before", self.custodyBeforeQuarantine);
        field("was_running", self.wasRunning);
        field("findings", self.findings);
        field("observed", self.observed);
        field("watch", self.watch);
        field("clearance", self.clearance);
        field("test_sheet", self.testSheetId);
        field("revision", self.revision);
    }
};

/// Raises `changed.revision` if it differs from `before` in something that an intent relies on.
void reviseIfMoved(Device &changed, const Device &before);

} // namespace fleet
