#pragma once

#include "models/audit/Past.h"
#include "models/ports/Workspace.h"

namespace fleet {

/// What the signature on a pack says.
struct PackStatement {
    QString siteId;
    QString site;
    Instant takenAt;
    QString takenBy;
    qint64 sequence = 0;
    QString hash;
    QList<DeviceType> types; ///< They belong to no site's journal.
    QStringList labelPrefixes;

    /// `SEQUENCE:HASH`, to be kept for the next audit.
    [[nodiscard]] QString checkpoint() const { return QString::number(sequence) + u':' + hash; }

    static void fields(auto &self, auto &&field) {
        field("site_id", self.siteId);
        field("site", self.site);
        field("taken_at", self.takenAt);
        field("taken_by", self.takenBy);
        field("sequence", self.sequence);
        field("hash", self.hash);
        field("types", self.types);
        field("label_prefixes", self.labelPrefixes);
    }
};

/// What the checker knows from elsewhere.
struct Expectation {
    QString fingerprint;
    QString checkpoint;
};

/// One site's whole journal in a file, signed by its authority. docs/audit-formats.md describes it.
struct Pack {
    static constexpr auto kPurpose = "fleet-audit-pack-1";
    static constexpr qsizetype kMaxBytes = 512 << 20;

    QByteArray bytes;
    SignedText seal;
    PackStatement statement;
    QString problem; ///< Empty if it is intact.
    Past state;      ///< At its last event, if it is intact.

    /// On the authority. It blocks.
    static Result<QByteArray> make(const Services &services, const FleetState &fleet, const Site &site,
                                   const QString &actor);
    /// The same, and on a replica from its hub.
    static Result<QByteArray> fetch(Workspace &workspace, const FleetState &fleet, const Site &site);
    static bool looksLike(const QByteArray &file);
    /// An error if it is no pack at all. One that has been altered has a `problem`.
    static Result<Pack> read(const QByteArray &file, const Notary &notary, const Expectation &expected = {});

    [[nodiscard]] EventSource events() const;
    [[nodiscard]] QList<Figure> facts() const;
};

/// Empty if the key is the expected one, or none is expected.
QString wrongKeyText(const SignedText &seal, const QString &fingerprint);
Figure verdictOf(const QString &problem);

} // namespace fleet
