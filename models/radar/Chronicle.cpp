#include "models/radar/Chronicle.h"

#include "models/base/Digest.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/radar/RadarJson.h"

namespace fleet {
namespace {

struct Word {
    QString type;
    QString tenantId;
    QJsonObject data;
};

void followLeases(Told &told, const Device &device, Instant time) {
    const QString holder = device.isWithCustomer() ? Tenant::idOf(device.tenant) : QString();
    const bool isLeased = !told.leases.isEmpty() && told.leases.last().to == Instant{};
    if (isLeased && told.leases.last().tenantId == holder) {
        return;
    }
    if (isLeased) {
        told.leases.last().to = time;
    }
    if (!holder.isEmpty()) {
        told.leases.append({holder, time});
    }
}

std::optional<Word> wordOfDevice(Told &told, const Device &device, const FleetState &fleet, Instant time) {
    followLeases(told, device, time);
    const auto before = parseEnum<Lifecycle>(std::exchange(told.state, nameOf(device.lifecycle)));
    const bool isAvailable = device.lifecycle == Lifecycle::Available;
    const bool isNew = told.inProductionAt == Instant{};
    told.inProductionAt = isNew && isAvailable ? time : told.inProductionAt;
    const bool wasInRepair = told.hasBeenInRepair;
    told.hasBeenInRepair = !isAvailable && (wasInRepair || device.lifecycle == Lifecycle::Repair);
    if (!before || *before == device.lifecycle || !device.isServer()) {
        return std::nullopt;
    }
    Word word{.tenantId = device.isWithCustomer() ? Tenant::idOf(device.tenant) : QString(),
              .data = radar::identityOf(fleet, device)};
    if (isAvailable) {
        word.type = "node.online";
        const char *const whyAgain = wasInRepair ? "repaired" : "retested";
        word.data.insert("reason", isNew ? "new" : whyAgain);
    } else if (device.lifecycle == Lifecycle::Retired) {
        word.type = "node.retired";
    } else if (device.lifecycle == Lifecycle::Repair && *before != Lifecycle::Available) {
        word.type = "node.validation-failed";
        word.data.insert("stage", nameOf(*before));
    } else {
        return std::nullopt;
    }
    return word;
}

std::optional<Word> wordOfIncident(Told &told, const Incident &incident, const FleetState &fleet) {
    const QString state = radar::stateOf(incident);
    const QString before = std::exchange(told.state, state);
    if (before == state || incident.lead().rule.severity == Severity::Info) {
        return std::nullopt;
    }
    QString type = before.isEmpty() ? "incident.opened" : "incident.updated";
    if (!incident.isOpen()) {
        type = told.hasBeenInRepair ? "repair.closed" : "incident.resolved";
    } else if (incident.stage == IncidentStage::Repair && !std::exchange(told.hasBeenInRepair, true)) {
        type = "repair.opened";
    }
    return Word{type, {}, radar::incidentJson(fleet, incident)};
}

} // namespace

QJsonObject Notice::toJson() const {
    return {{"id", id},
            {"cursor", number(sequence)},
            {"type", type},
            {"timestamp", isoTimeText(time)},
            {"data", QJsonDocument::fromJson(data.bytes).object()}};
}

Chronicle::Chronicle(const QList<Told> &told) {
    for (const Told &one : told) {
        m_told.insert(one.id, one);
    }
}

void Chronicle::take(const QJsonObject &event, const FleetState &fleet, News &news) {
    const auto time = json::decode<Instant>(event[u"time"]);
    for (const auto &entry : event[u"records"].toArray()) {
        const QJsonObject record = entry.toObject();
        const QString kind = record[u"kind"].toString();
        const QString id = record[u"id"].toString();
        const Told before = m_told.value(id, {.id = id});
        Told told = before;
        std::optional<Word> word;
        if (kind == QLatin1String(Device::kRecordKind)) {
            word = wordOfDevice(told, json::decode<Device>(record[u"body"]), fleet, time);
        } else if (kind == QLatin1String(Incident::kRecordKind)) {
            const auto incident = json::decode<Incident>(record[u"body"]);
            word = wordOfIncident(told, incident, fleet);
            // Not what happens to it after the tenant has given the node back.
            if (word && audienceOf(incident) == holderAt(incident.deviceId, time)) {
                word->tenantId = audienceOf(incident);
            }
        } else if (kind == QLatin1String(Maintenance::kRecordKind)) {
            const auto window = json::decode<Maintenance>(record[u"body"]);
            told.state = nameOf(window.state);
            word =
                Word{"maintenance." + told.state, Tenant::idOf(window.tenant), radar::maintenanceJson(fleet, window)};
        }
        if (told == before) {
            continue;
        }
        m_told.insert(id, told);
        news.changes.append(StoredRecord::of(told));
        if (word) {
            const QString origin = id + word->type + number(event[u"sequence"].toInteger()) + isoTimeText(time);
            news.notices.append({.id = "evt_" + sha256Hex(origin.toUtf8()).left(24),
                                 .type = word->type,
                                 .time = time,
                                 .tenantId = word->tenantId,
                                 .siteId = event[u"site"].toString(),
                                 .data = {QJsonDocument(word->data).toJson(QJsonDocument::Compact)}});
        }
    }
}

QString Chronicle::holderAt(const QString &deviceId, Instant time) const {
    for (const Lease &lease : of(deviceId).leases) {
        if (lease.holds(time)) {
            return lease.tenantId;
        }
    }
    return {};
}

QString Chronicle::audienceOf(const Incident &incident) const {
    const RuleTerms &rule = incident.lead().rule;
    return rule.subject == RuleSubject::Monitoring || rule.severity == Severity::Info
               ? QString()
               : holderAt(incident.deviceId, incident.openedAt);
}

} // namespace fleet
