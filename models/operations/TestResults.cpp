#include "models/operations/TestResults.h"

#include "models/base/Digest.h"
#include "models/base/Text.h"
#include "models/burnin/Payload.h"
#include "models/burnin/TrialWork.h"

#include <algorithm>

namespace fleet {

Result<BatchRecords> loadBatch(Store &store, const TestBatch &batch) {
    FLEET_ASSIGN(BatchRecords records, BatchRecords::load(store, batch));
    records.sheets = assess(records.batch, records.sheets, records.trials).sheets;
    std::ranges::stable_sort(records.sheets, [](const TestSheet &left, const TestSheet &right) {
        return compareNaturally(left.name, right.name) < 0;
    });
    return records;
}

Result<const TestBatch *> findBatch(const FleetState &fleet, const QString &id) {
    QList<const TestBatch *> matches;
    for (const auto &batch : fleet.batches) {
        if (batch->id.endsWith(id)) {
            matches.append(batch.get());
        }
    }
    if (matches.size() == 1 || (id.isEmpty() && !matches.isEmpty())) {
        return matches.last();
    }
    if (id.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No node has been burnt in yet."),
                     Tr::tr("Enrol one, or submit the action burn-in.")};
    }
    return Error{ErrorKind::Usage, Tr::tr("\"%1\" names %2 batches.").arg(id, number(matches.size())),
                 Tr::tr("See \"fleetctl burn-in list\".")};
}

Duration timeLeft(const BatchRecords &records, Instant now) {
    Duration longest{};
    for (const TestSheet &sheet : records.sheets) {
        longest = std::max(longest, sheet.timeLeft(records.batch.plan, now));
    }
    return longest;
}

QStringList devicesToRerun(const BatchRecords &records, const FleetState &fleet) {
    QStringList ids;
    for (const TestSheet &sheet : records.sheets) {
        if (sheet.isOver() && !sheet.hasPassed() && fleet.devices().value(sheet.deviceId).testSheetId == sheet.id) {
            ids.append(sheet.deviceId);
        }
    }
    return ids;
}

QList<Distribution> distributionsOf(const PlannedTest &test, const QList<TestSheet> &sheets, const FleetState &fleet) {
    return distributionsOf(test, sheets, [&fleet](const QString &typeId) { return fleet.types.value(typeId).model; });
}

QString outcomeName(const TestResult &result) {
    return result.state == TestState::Judged ? nameOf(result.verdict()) : nameOf(result.state);
}

QString outcomeName(const TestSheet &sheet) {
    if (!sheet.isOver()) {
        return "running";
    }
    return sheet.isWithdrawn && sheet.verdict() != TestVerdict::Fail ? "cancelled" : nameOf(sheet.verdict());
}

Result<Evidence> Evidence::load(Store &store, const QString &trialId, const QString &rackId) {
    FLEET_ASSIGN(const QByteArray record, store.record(Trial::kRecordKind, trialId));
    FLEET_ASSIGN(const QByteArray whole, storedOutput(store, trialId));
    const PayloadOutput parts = splitPayloadOutput(whole);
    Evidence evidence{json::decodeBytes<Trial>(record), whole, parts.tool, readGpuReadings(parts.samples)};
    const Trial &trial = evidence.trial;
    evidence.isAltered = !trial.outputSha256.isEmpty() && trial.outputSha256 != sha256Hex(whole);
    if (!parts.samples.isEmpty()) {
        FLEET_ASSIGN(const QByteArray power, store.localValue(rackPowerKey(batchIdOf(trialId), rackId)));
        evidence.rackPower = json::decodeBytes<RackPower>(power);
        for (QList<PowerSample> &samples : evidence.rackPower) {
            samples.removeIf([&trial](const PowerSample &sample) {
                return sample.at < trial.startedAt || sample.at > trial.endedAt;
            });
        }
    }
    return evidence;
}

} // namespace fleet
