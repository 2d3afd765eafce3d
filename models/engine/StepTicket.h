#pragma once

#include "models/burnin/Assessment.h"
#include "models/engine/Conductor.h"

// A step that another program carries out.
namespace fleet {

/// What a call returned and left in its context.
struct StepReport {
    StepOutcome::Kind kind = StepOutcome::Kind::Done;
    QString note;
    std::optional<ErrorKind> errorKind; ///< With Abort it ends the run, and otherwise the call has failed.
    QString cause;
    QString remedy;
    std::optional<Duration> pause;
    TextMap memo;
    QList<Device> device; ///< If it changed: before, and after.
    QList<Hookup> hookup;
    std::optional<Hardware> hardware;
    std::optional<Readings> readings;
    QList<StoredRecord> records;
    TextMap evidence;
    QList<SwitchState> switches;

    /// Calls the step.
    static StepReport of(StepFunction function, StepContext &context);
    /// As if the call had been made here. What the engine has changed meanwhile, such as a hold, stays.
    void fill(StepCall &call) const;

    static void fields(auto &self, auto &&field) {
        field("kind", self.kind);
        field("note", self.note);
        field("error", self.errorKind);
        field("cause", self.cause);
        field("remedy", self.remedy);
        field("pause", self.pause);
        field("memo", self.memo);
        field("device", self.device);
        field("hookup", self.hookup);
        field("hardware", self.hardware);
        field("readings", self.readings);
        field("records", self.records);
        field("evidence", self.evidence);
        field("switches", self.switches);
    }
};

std::span<const EnumEntry<StepOutcome::Kind>> entriesOf(StepOutcome::Kind tag);

/// The engine's leave for one call. It lies in the store, where a worker claims it in a transaction: however often a
/// task is delivered or replayed, a write is made by one worker at most.
struct StepTicket {
    static constexpr const char *kRecordKind = "step-ticket";
    /// After this the guards must speak again before a write.
    static constexpr Duration kFreshFor = 30s;

    QString id; ///< The action's.
    QString serial;
    int step = 0;
    bool writes = false;
    bool mayFire = false;
    bool mayBeInterrupted = false;
    std::optional<Plan> plan;
    std::optional<TestSheet> sheet;
    QString claimedBy;
    std::optional<StepReport> report;
    Instant at;

    [[nodiscard]] bool mayBeClaimedAt(Instant now) const {
        return !report && (!writes || (claimedBy.isEmpty() && now - at < kFreshFor));
    }

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("serial", self.serial);
        field("step", self.step);
        field("writes", self.writes);
        field("may_fire", self.mayFire);
        field("may_be_interrupted", self.mayBeInterrupted);
        field("plan", self.plan);
        field("sheet", self.sheet);
        field("claimed_by", self.claimedBy);
        field("report", self.report);
        field("at", self.at);
    }
};

/// `current`, with what differs between `before` and `after`. Where both have changed one value, `current` stands.
QJsonValue withChanges(const QJsonValue &current, const QJsonValue &before, const QJsonValue &after);

} // namespace fleet
