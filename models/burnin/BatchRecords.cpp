#include "models/burnin/BatchRecords.h"

namespace fleet {
namespace {

template <typename Record>
Result<QList<Record>> recordsOf(Store &store, const QString &batchId) {
    FLEET_ASSIGN(const QList<QByteArray> bodies, store.records(Record::kRecordKind, batchId + u'/'));
    QList<Record> records;
    for (const QByteArray &body : bodies) {
        records.append(json::decodeBytes<Record>(body));
    }
    return records;
}

} // namespace

Result<BatchRecords> BatchRecords::load(Store &store, const TestBatch &batch) {
    BatchRecords records{batch};
    // Trials first: a reader beside a running engine must not meet a trial whose node it has no sheet for.
    FLEET_ASSIGN(records.trials, recordsOf<Trial>(store, batch.id));
    FLEET_ASSIGN(records.sheets, recordsOf<TestSheet>(store, batch.id));
    return records;
}

Result<TestSheet> storedSheet(Store &store, const QString &sheetId) {
    FLEET_ASSIGN(const QByteArray body, store.record(TestSheet::kRecordKind, sheetId));
    return json::decodeBytes<TestSheet>(body);
}

} // namespace fleet
