#include "models/journal/EventRecords.h"

#include "models/base/JsonReader.h"

namespace fleet {

void readRecordsOf(const QByteArray &event, const RecordSink &sink) {
    // All are taken out first, since the sink parses too.
    QList<StoredRecord> records;
    simdjson::dom::array entries;
    if (const auto json = json::parseQuickly(event); !json) {
        records = json::decodeBytes<Event>(event).records;
    } else if ((*json)["records"].get(entries) == simdjson::SUCCESS) {
        for (const simdjson::dom::element entry : entries) {
            std::string_view kind;
            if (simdjson::dom::element body;
                entry["kind"].get(kind) == simdjson::SUCCESS && entry["body"].get(body) == simdjson::SUCCESS) {
                records.append({json::sharedText(kind), {}, {QByteArray::fromStdString(simdjson::minify(body))}});
            }
        }
    }
    for (const StoredRecord &record : std::as_const(records)) {
        sink(record.kind, record.body.bytes);
    }
}

} // namespace fleet
