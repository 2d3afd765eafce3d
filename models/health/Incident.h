#pragma once

#include "models/health/RuleTerms.h"

namespace fleet {

/// What one rule has found on one part, however often.
struct Symptom {
    RuleTerms rule;
    QString partId;  ///< Empty for the device as a whole.
    QString part;    ///< For people: "GPU 3 (slot 4, serial 1650123, 0000:5d:00)".
    QString text;    ///< A sentence: what was found, beside the limit.
    QString reading; ///< The raw line or sample, the first time.
    Instant firstAt; ///< When it happened, by our clock.
    Instant lastAt;
    Instant raisedAt; ///< When it last happened or began. The engine sets it.
    qint64 count = 0;
    /// It is a state that still holds, such as a hot GPU. An event, such as an Xid, never is.
    bool isOngoing = false;
    /// It was already so when we first looked and may be long past, so nothing is done without a person.
    bool isUndated = false;
    // Of its part, where a source has said.
    QString serial;
    QString slot;
    QString pciAddress;

    [[nodiscard]] bool isSameAs(const Symptom &other) const {
        return rule.name == other.rule.name && partId == other.partId;
    }

    bool operator==(const Symptom &) const = default;
    static void fields(auto &self, auto &&field) {
        field("rule", self.rule);
        field("part_id", self.partId);
        field("part", self.part);
        field("text", self.text);
        field("reading", self.reading);
        field("first_at", self.firstAt);
        field("last_at", self.lastAt);
        field("raised_at", self.raisedAt);
        field("count", self.count);
        field("ongoing", self.isOngoing);
        field("undated", self.isUndated);
        field("serial", self.serial);
        field("slot", self.slot);
        field("pci", self.pciAddress);
    }
};

enum class IncidentStage {
    Open,     ///< Automation has nothing to do about it.
    Approval, ///< A rule that asks, a tenant's policy or a shared cause has stopped the ladder.
    Cordon,
    Drain,
    Remedy,
    Test,
    Settling, ///< It ends by itself at `nextAt`, if nothing more happens.
    Repair,
    Stuck, ///< Automation has given up, and the node stays held.
    Resolved,
};
std::span<const EnumEntry<IncidentStage>> entriesOf(IncidentStage tag);

struct IncidentNote {
    Instant at;
    QString actor; ///< A person, or `rule:NAME`.
    QString text;
    QString actionId;
    QString evidenceId; ///< Of an IncidentEvidence.

    bool operator==(const IncidentNote &) const = default;
    static void fields(auto &self, auto &&field) {
        field("at", self.at);
        field("actor", self.actor);
        field("text", self.text);
        field("action", self.actionId);
        field("evidence", self.evidenceId);
    }
};

/// Where an incident's remediation stands.
struct Ladder {
    Remedy rung = Remedy::None; ///< The remedy that is next, or under way.
    Remedy done = Remedy::None; ///< The highest that has been carried out.
    QString actionId;           ///< The action that it waits for.
    int failures = 0;
    bool isHeld = false; ///< Its cordon is on the node.
    bool isDrained = false;
    bool isOut = false;     ///< It has been counted against the budgets, which it holds until it ends or gives up.
    bool needsTest = false; ///< A remedy is done, and no load test has passed since.
    Instant testedAt;       ///< When the last one did.
    QString approvedBy;
    int approvedRevision = 0; ///< Of the device. An approval does not outlive a change of tenant or custody.

    bool operator==(const Ladder &) const = default;
    static void fields(auto &self, auto &&field) {
        field("rung", self.rung);
        field("done", self.done);
        field("action", self.actionId);
        field("failures", self.failures);
        field("held", self.isHeld);
        field("drained", self.isDrained);
        field("out", self.isOut);
        field("needs_test", self.needsTest);
        field("tested_at", self.testedAt);
        field("approved_by", self.approvedBy);
        field("approved_revision", self.approvedRevision);
    }
};

/// Who has it in hand.
struct Handling {
    QString acknowledgedBy;
    Instant acknowledgedAt;
    QString assignee;
    Instant escalatedAt; ///< It was critical, and nobody had acknowledged it in time.
    QString snoozedBy;
    QString snoozeReason;
    Instant snoozedUntil; ///< A different or worse fault ends it.

    bool operator==(const Handling &) const = default;
    static void fields(auto &self, auto &&field) {
        field("acknowledged_by", self.acknowledgedBy);
        field("acknowledged_at", self.acknowledgedAt);
        field("assignee", self.assignee);
        field("escalated_at", self.escalatedAt);
        field("snoozed_by", self.snoozedBy);
        field("snooze_reason", self.snoozeReason);
        field("snoozed_until", self.snoozedUntil);
    }
};

/// One cause. On one device, it has that device's symptoms and its ladder. A shared cause is an incident of its own
/// that takes over those of its devices: they keep their records, name it as their parent, and leave the queue.
struct Incident {
    static constexpr const char *kRecordKind = "incident";

    QString id;
    QString siteId;
    QString deviceId; ///< Empty for a shared cause, and for a fault of the monitoring itself.
    QString parentId;
    QString title;
    QString actor; ///< `rule:NAME`, the author of its actions and the owner of its holds.
    /// Worst first. A shared cause has one, like that of its first device.
    QList<Symptom> symptoms;
    QString scope;       ///< For a shared cause, the key of what its devices share.
    QStringList shared;  ///< For people: "rack A03", "switch leaf-a03".
    QStringList exposed; ///< For a leak, the ids of the devices below it or on its loop.
    QString protection;  ///< For a leak, what the rack's own controller reports.
    QString tenant;
    QString permitHolder; ///< It began while they had hands in the machine, so it counts against no part.
    Instant openedAt;
    Instant dueAt; ///< By its SLA. Never, for what is only information.
    Instant resolvedAt;
    QString outcome;

    IncidentStage stage = IncidentStage::Open;
    QString next; ///< What automation does next, or what it waits for.
    Instant nextAt;
    Ladder ladder;
    QString spareId;
    bool isRetirementProposed = false;
    Handling handling;
    QList<IncidentNote> notes; ///< Oldest first, automation's among people's. The journal has any that fell out.

    [[nodiscard]] bool isOpen() const { return stage != IncidentStage::Resolved; }
    [[nodiscard]] bool isShared() const { return !scope.isEmpty(); }
    /// The worst symptom.
    [[nodiscard]] const Symptom &lead() const;
    [[nodiscard]] Severity severity() const { return lead().rule.severity; }
    [[nodiscard]] bool isLeak() const { return lead().rule.subject == RuleSubject::Leak; }
    [[nodiscard]] bool hasLadder() const { return ladder.rung != Remedy::None; }
    [[nodiscard]] bool isSnoozedAt(Instant now) const { return handling.snoozedUntil > now; }
    /// The assignee, or else who acknowledged it.
    [[nodiscard]] QString owner() const;
    /// `approve-remedy` moves it on. For one that is stuck, that means trying again.
    [[nodiscard]] bool awaitsApproval() const {
        return stage == IncidentStage::Approval || stage == IncidentStage::Stuck;
    }

    bool operator==(const Incident &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("site", self.siteId);
        field("device", self.deviceId);
        field("parent", self.parentId);
        field("title", self.title);
        field("actor", self.actor);
        field("symptoms", self.symptoms);
        field("scope", self.scope);
        field("shared", self.shared);
        field("exposed", self.exposed);
        field("protection", self.protection);
        field("tenant", self.tenant);
        field("permit", self.permitHolder);
        field("opened_at", self.openedAt);
        field("due_at", self.dueAt);
        field("resolved_at", self.resolvedAt);
        field("outcome", self.outcome);
        field("stage", self.stage);
        field("next", self.next);
        field("next_at", self.nextAt);
        field("ladder", self.ladder);
        field("spare", self.spareId);
        field("retirement_proposed", self.isRetirementProposed);
        field("handling", self.handling);
        field("notes", self.notes);
    }
};

/// A text kept with an incident: captured from the node before its remedy, or attached by a person. Read on demand.
struct IncidentEvidence {
    static constexpr const char *kRecordKind = "evidence";
    static constexpr qsizetype kMaxBytes = 512 << 10;

    QString id;
    QString name;
    QString text;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("name", self.name);
        field("text", self.text);
    }
};

} // namespace fleet
