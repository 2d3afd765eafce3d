#pragma once

#include "models/burnin/Assessment.h"
#include "models/ports/Store.h"

namespace fleet {

/// All that is stored of one batch.
struct BatchRecords {
    TestBatch batch;
    QList<TestSheet> sheets;
    QList<Trial> trials;

    static Result<BatchRecords> load(Store &store, const TestBatch &batch);
};

/// As it was last stored. One with no id if there is none.
Result<TestSheet> storedSheet(Store &store, const QString &sheetId);

struct PowerSample {
    Instant at;
    double watts = 0;

    static void fields(auto &self, auto &&field) {
        field("at", self.at);
        field("watts", self.watts);
    }
};

/// What a rack's PDUs and power shelves read, by their names, while a batch had it under a sustained load.
using RackPower = QMap<QString, QList<PowerSample>>;

inline QString rackPowerKey(const QString &batchId, const QString &rackId) {
    return "rack-power/" + batchId + u'/' + rackId;
}

} // namespace fleet
