#pragma once

#include "models/base/JsonCodec.h"

namespace fleet {

/// A record in its stored form.
struct StoredRecord {
    QString kind;
    QString id;
    json::Raw body;

    template <typename Record>
    static StoredRecord of(const Record &record) {
        static const QString kKind = QString::fromLatin1(Record::kRecordKind);
        return {kKind, record.id, {json::encode(record)}};
    }

    static void fields(auto &self, auto &&field) {
        field("kind", self.kind);
        field("id", self.id);
        field("body", self.body);
    }
};

/// One entry of a site's journal. It carries the records that resulted, so a reader needs no domain logic.
struct Event {
    QString siteId; ///< Empty for the journal of what belongs to no site.
    qint64 epoch = 0;
    qint64 sequence = 0;
    Instant time;
    QString actor;
    QString deviceId;
    QString kind;
    int version = 1;
    QString text; ///< What happened, for a timeline.
    QList<StoredRecord> records;

    static void fields(auto &self, auto &&field) {
        field("site", self.siteId);
        field("epoch", self.epoch);
        field("sequence", self.sequence);
        field("time", self.time);
        field("actor", self.actor);
        field("device", self.deviceId);
        field("kind", self.kind);
        field("version", self.version);
        field("text", self.text);
        field("records", self.records);
    }
};

} // namespace fleet
