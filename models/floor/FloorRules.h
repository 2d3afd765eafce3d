#pragma once

#include "models/engine/Guards.h"
#include "models/engine/Ledger.h"

// The authority's side of work on the floor: permits, what people record, and the re-test.
namespace fleet {

inline constexpr auto kFloorRule = "rule:floor";

/// A picture that came with a note or a sighting. It has that action's id, and is read on demand.
struct Photo {
    static constexpr const char *kRecordKind = "photo";
    static constexpr qsizetype kMaxBytes = 2 << 20;

    QString id;
    QString jpeg; ///< Base64.

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("jpeg", self.jpeg);
    }
};

/// What a job needs of its node: `off 2h`.
struct WorkTerms {
    bool needsPowerOff = true;
    std::optional<Duration> length;

    static Result<WorkTerms> parse(const QString &text);
};

/// Tells one permit on a device from the next.
QString permitKey(const Hold &permit);
/// What is wrong with the facts of a request, whoever sent it.
Result<> checkFacts(const ActionRequest &request);
Ruling checkFloorWork(const Action &action, const Device &device, const FleetState &fleet, const Settings &settings);
/// A fact in a sentence, for timelines.
QString factText(const Action &action);
Result<> applyFloorFact(Ledger &ledger, const Action &action, const Settings &settings);

/// The burn-in that follows work on the device: it powers it on, and first enrols a new board.
ActionRequest retestOf(const FleetState &fleet, const Device &device, const QString &actor);
/// Queues that, unless somebody still has hands in the device or its new board awaits approval.
void queueRetest(Ledger &ledger, const QString &deviceId, const Settings &settings);

} // namespace fleet
