#pragma once

#include "models/base/Clock.h"
#include "models/base/EnumNames.h"
#include "models/base/Fields.h"

#include <QStringList>

#include <span>

namespace fleet {

// Each of the first three is in rising order.
enum class Severity { Info, Warning, Critical };
enum class RuleMode { Off, Observe, Ask, Automatic };
/// The ladder. A rule names the rung to start on; each from Drain up includes a cordon and a drain.
enum class Remedy { None, Cordon, Drain, GpuReset, Reboot, PowerCycle, Repair };
enum class RuleSubject {
    Hardware,
    Application, ///< A job's fault. It says nothing of the node's health, and many nodes' are one incident.
    Monitoring,  ///< We cannot see. The node is unknown, and is never disturbed for it.
    Leak,        ///< What lies below it or on its loop is held until a person has inspected it.
};

std::span<const EnumEntry<Severity>> entriesOf(Severity tag);
std::span<const EnumEntry<RuleMode>> entriesOf(RuleMode tag);
std::span<const EnumEntry<Remedy>> entriesOf(Remedy tag);
std::span<const EnumEntry<RuleSubject>> entriesOf(RuleSubject tag);

/// A rule less its conditions: what is to be done about what it finds. An incident keeps its own copy.
struct RuleTerms {
    QString name;
    QString version; ///< A short hash of the whole rule.
    QString title;
    RuleSubject subject = RuleSubject::Hardware;
    Severity severity = Severity::Warning;
    RuleMode mode = RuleMode::Automatic;
    Remedy remedy = Remedy::None;
    /// It ends by itself after this long of unbroken health. With none, only a remedy or a person ends it.
    Duration clearsAfter{};
    QString plan;      ///< The load test after a remedy.
    QStringList proof; ///< Tests of that plan that must have run and passed, because they work the failed component.
    QString runbook;

    /// What it finds on a server goes up the ladder.
    [[nodiscard]] bool isRemedial() const {
        return subject == RuleSubject::Hardware && remedy != Remedy::None && mode >= RuleMode::Ask;
    }

    bool operator==(const RuleTerms &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("version", self.version);
        field("title", self.title);
        field("about", self.subject);
        field("severity", self.severity);
        field("mode", self.mode);
        field("remedy", self.remedy);
        field("clears_after", self.clearsAfter);
        field("plan", self.plan);
        field("proof", self.proof);
        field("runbook", self.runbook);
    }
};

} // namespace fleet
