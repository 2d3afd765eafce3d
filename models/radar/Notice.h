#pragma once

#include "models/base/JsonCodec.h"

namespace fleet {

/// One event, as Radar and webhooks tell it. It holds nothing that its tenant may not know.
struct Notice {
    qint64 sequence = 0;
    QString id; ///< It follows from the journal's event, so it is the same however often it is worked out.
    QString type;
    Instant time;
    QString tenantId; ///< Empty if only the provider may see it.
    QString siteId;
    json::Raw data;

    [[nodiscard]] QJsonObject toJson() const;

    static void fields(auto &self, auto &&field) {
        field("sequence", self.sequence);
        field("id", self.id);
        field("type", self.type);
        field("time", self.time);
        field("tenant", self.tenantId);
        field("site", self.siteId);
        field("data", self.data);
    }
};

} // namespace fleet
