#pragma once

#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/sweep/Sections.h"
#include "models/sweep/Sweep.h"

namespace fleet {

/// One sweep being judged: what each subject reads, and where it puts what it finds.
struct Examination {
    const SweepExpectation &expected;
    Sections now;
    /// Has no sections when `now` is itself the opening sweep.
    Sections opening;
    /// Between the two. Nothing when counters cannot be compared: with no opening sweep, or across a restart.
    std::optional<double> hours;

    Judgement judgement;
    HostFacts facts;
    TextMap gpuByAddress;

    [[nodiscard]] const HostProfile &host() const { return expected.profile.host; }
    [[nodiscard]] bool isClosing() const { return opening.isComplete(); }

    void fail(const QString &part, const QString &text, const QString &remedy);
    void warn(const QString &part, const QString &text, const QString &remedy);
    /// Incomplete if the profile needs it, and otherwise a warning. `what` is the subject of a sentence.
    void unreadable(bool isNeeded, const QString &what, const SweepSection &section, const QString &part = {});
    /// Too few fail and too many warn. `plural` is "CPUs".
    void checkCount(qsizetype found, std::optional<int> wanted, const QString &plural);

    /// How far a counter has risen. A fall means that it began again from 0.
    [[nodiscard]] qint64 growth(std::optional<qint64> before, std::optional<qint64> after) const;
    /// Whether that rise is faster than `anHour`. A short test counts as five minutes, so that a few events are no
    /// rate.
    [[nodiscard]] bool isFaster(qint64 rise, double anHour) const;
};

// The subjects.
void examineCompute(Examination &exam);
void examineAccelerators(Examination &exam);
/// `models` has the model of each GPU, by index.
void examineNvlinks(Examination &exam, const QMap<int, QString> &models);
void examineEthernet(Examination &exam);
void examineRdma(Examination &exam);
void examineStorage(Examination &exam);
void examineBios(Examination &exam);
/// After the accelerators, whose names it uses.
void examineKernelLog(Examination &exam);

/// The module on a link that is up, from `ethtool -m` or `mlxlink -m`.
void examineOptics(Examination &exam, const QString &part, const SweepSection &section);
/// Fails each part whose version, in `versions`, is older than `baseline`. `what` is "firmware".
void examineVersions(Examination &exam, const TextMap &versions, const QString &baseline, const QString &what);
/// One baseline cannot hold for several products. Keeps the versions whose `familyOf` is the baseline's, if any is.
TextMap versionsOfFamily(const TextMap &versions, const QString &baseline, QString (*familyOf)(const QString &));

/// A link that does not count towards the profile.
struct ShortLink {
    QString part;
    QString problem;       ///< A sentence.
    bool isLikely = false; ///< Looks like one of the links that the profile means, rather than a spare.
};
/// Fails a node that has too few good links, naming those to blame as far as they can be told from unused ones.
void findTooFewLinks(Examination &exam, const QString &summary, qsizetype shortfall, QList<ShortLink> links);

} // namespace fleet
