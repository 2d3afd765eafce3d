#pragma once

#include "models/base/Clock.h"
#include "models/base/Fields.h"
#include "models/ports/Notary.h"

namespace fleet {

/// What a certificate says. It is signed in its stored form.
struct Statement {
    QString node;
    QString deviceId;
    QString serial;
    QString model;
    QString site;
    QString tenant;
    QString by;
    QString at; ///< ISO 8601.
    /// For a handover, `item`, `at` and `text`. For an erasure, `disk`, `serial`, `bytes`, `method` and `samples`.
    QList<TextMap> lines;
    QString remark;

    static void fields(auto &self, auto &&field) {
        field("node", self.node);
        field("device", self.deviceId);
        field("serial", self.serial);
        field("model", self.model);
        field("site", self.site);
        field("tenant", self.tenant);
        field("by", self.by);
        field("at", self.at);
        field("lines", self.lines);
        field("remark", self.remark);
    }
};

/// A handover certificate or a sanitisation record. It has its action's id, and is read on demand.
struct Attestation {
    static constexpr const char *kRecordKind = "attestation";
    static constexpr auto kHandover = "fleet-handover-1";
    static constexpr auto kErasure = "fleet-erasure-1";

    QString id;
    SignedText statement;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("statement", self.statement);
    }
};

} // namespace fleet
