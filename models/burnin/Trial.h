#pragma once

#include "models/base/Clock.h"
#include "models/sweep/Sweep.h"

namespace fleet {

enum class TrialStatus { Running, Judged, Dropped };
/// Why a group of nodes runs a test.
enum class TrialPurpose {
    First,
    Split,  ///< Part of a group that did badly.
    Check,  ///< One suspect, with a partner that has done well.
    Repeat, ///< A group that did badly, although all its parts did well.
};
/// Why a trial proved nothing.
enum class Blame { Unclear, Node, Surroundings };

inline std::span<const EnumEntry<TrialStatus>> entriesOf(TrialStatus /*tag*/) {
    using enum TrialStatus;
    static constexpr EnumEntry<TrialStatus> kEntries[] = {
        {Running, "running"}, {Judged, "judged"}, {Dropped, "dropped"}};
    return kEntries;
}

inline std::span<const EnumEntry<TrialPurpose>> entriesOf(TrialPurpose /*tag*/) {
    using enum TrialPurpose;
    static constexpr EnumEntry<TrialPurpose> kEntries[] = {
        {First, "first", QT_TRANSLATE_NOOP("Fleet", "As planned")},
        {Split, "split", QT_TRANSLATE_NOOP("Fleet", "Bisection")},
        {Check, "check", QT_TRANSLATE_NOOP("Fleet", "With a healthy partner")},
        {Repeat, "repeat", QT_TRANSLATE_NOOP("Fleet", "Repeat")},
    };
    return kEntries;
}

inline std::span<const EnumEntry<Blame>> entriesOf(Blame /*tag*/) {
    using enum Blame;
    static constexpr EnumEntry<Blame> kEntries[] = {
        {Unclear, "unclear"}, {Node, "node"}, {Surroundings, "surroundings"}};
    return kEntries;
}

/// One run of one test, on one node or several. It is journalled before its jobs start, and they are named after it.
struct Trial {
    static constexpr const char *kRecordKind = "trial";

    QString id;
    QString test;
    TrialPurpose purpose = TrialPurpose::First;
    QStringList deviceIds; ///< The first runs the command.
    QString subjectId;     ///< The suspect of a check.

    TrialStatus status = TrialStatus::Running;
    Instant startedAt;
    Instant endedAt;
    QString note; ///< What holds it up.
    Blame blame = Blame::Unclear;
    QList<TestFinding> findings;
    QList<Sample> samples;
    std::optional<HostFacts> facts;
    QString outputSha256; ///< Empty if no output was kept.

    [[nodiscard]] bool provedNothing() const {
        return verdictOf(findings) == TestVerdict::Incomplete || verdictOf(findings) == TestVerdict::Application;
    }

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("test", self.test);
        field("purpose", self.purpose);
        field("devices", self.deviceIds);
        field("subject", self.subjectId);
        field("status", self.status);
        field("started_at", self.startedAt);
        field("ended_at", self.endedAt);
        field("note", self.note);
        field("blame", self.blame);
        field("findings", self.findings);
        field("samples", self.samples);
        field("facts", self.facts);
        field("output_sha256", self.outputSha256);
    }
};

/// Where a trial's raw output is kept, compressed. Its hash is in the journal; it is too large to be there itself.
inline QString outputKey(const QString &trialId) {
    return "test-output/" + trialId;
}

} // namespace fleet
