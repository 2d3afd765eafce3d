#pragma once

#include "models/burnin/Plan.h"

namespace fleet {

/// Nodes of one site that go through one plan together: each other's peers and partners.
struct TestBatch {
    static constexpr const char *kRecordKind = "test-batch";

    QString id;
    QString siteId;
    Plan plan; ///< As it was when the batch began.
    int attempts = 1;
    bool requiresPartners = false;
    Instant createdAt;
    Instant sealedAt; ///< From then on no node joins, so peers can be compared and groups formed.
    Instant endedAt;
    int nodes = 0;
    int passed = 0;
    int failed = 0;

    [[nodiscard]] bool isSealed() const { return sealedAt != Instant{}; }
    [[nodiscard]] bool isOver() const { return endedAt != Instant{}; }

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("site", self.siteId);
        field("plan", self.plan);
        field("attempts", self.attempts);
        field("require_partners", self.requiresPartners);
        field("created_at", self.createdAt);
        field("sealed_at", self.sealedAt);
        field("ended_at", self.endedAt);
        field("nodes", self.nodes);
        field("passed", self.passed);
        field("failed", self.failed);
    }
};

/// The id of a sheet or a trial begins with its batch's and a slash.
inline QString batchIdOf(const QString &recordId) {
    return recordId.section(u'/', 0, 0);
}

} // namespace fleet
