#pragma once

#include "models/sync/Protocol.h"

namespace fleet::hub {

/// How far one reader has come: in the journal, or with only a position, in the notices.
struct Bookmark {
    static constexpr const char *kRecordKind = "bookmark";

    QString id;
    Cursor cursor;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("cursor", self.cursor);
    }
};

} // namespace fleet::hub
