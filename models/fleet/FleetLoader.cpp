#include "models/fleet/FleetLoader.h"

#include "models/base/JsonReader.h"

#include <QtConcurrentRun>

#include <mutex>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fleet {
namespace {

constexpr qsizetype kRecordsInTask = qsizetype{32} * kRecordsInBlock;
constexpr size_t kMostTasks = 16;

struct Unread {
    static void fields(auto & /*self*/, auto && /*field*/) {}
};

/// As much of an action as FleetState::index() reads.
struct ActionHead : Action {
    QList<Unread> unreadSteps;

    void complete() {
        static const QList<StepRecord> kSome(1);
        steps = unreadSteps.isEmpty() ? QList<StepRecord>() : kSome;
    }

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("kind", self.kind);
        field("device", self.deviceId);
        field("actor", self.actor);
        field("created_at", self.createdAt);
        field("seen", self.seen);
        field("status", self.status);
        field("started_at", self.startedAt);
        field("ended_at", self.endedAt);
        field("steps", self.unreadSteps);
    }
};

struct SymptomHead {
    QString serial;

    static void fields(auto &self, auto &&field) { field("serial", self.serial); }
};

/// The same for an incident.
struct IncidentHead : Incident {
    QList<SymptomHead> symptomHeads;

    void complete() {
        for (const SymptomHead &head : std::as_const(symptomHeads)) {
            if (!head.serial.isEmpty()) {
                symptoms.append({.serial = head.serial});
            }
        }
    }

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("device", self.deviceId);
        field("parent", self.parentId);
        field("symptoms", self.symptomHeads);
        field("opened_at", self.openedAt);
        field("resolved_at", self.resolvedAt);
        field("stage", self.stage);
    }
};

} // namespace

FleetLoader::Addition FleetLoader::readDevices(const Bodies &bodies) {
    QList<std::shared_ptr<const Device>> devices;
    for (const QByteArray &body : bodies) {
        devices.append(std::make_shared<const Device>(json::readBytes<Device>(body)));
    }
    return [devices](FleetLoader &loader) {
        for (const auto &device : devices) {
            loader.m_fleet.put(device);
        }
    };
}

template <typename Head, typename Record>
FleetLoader::Addition FleetLoader::readHistory(const Bodies &bodies, RecordTable<Record> FleetState::*table,
                                               QList<QByteArray> FleetLoader::*blocks) {
    QList<Head> heads;
    QList<std::shared_ptr<const Record>> open;
    heads.reserve(bodies.size());
    for (const QByteArray &body : bodies) {
        Head &head = heads.emplace_back(json::readBytes<Head>(body));
        head.complete();
        open.append(head.isOpen() ? std::make_shared<const Record>(json::readBytes<Record>(body)) : nullptr);
    }
    QList<QByteArray> packed;
    for (qsizetype first = 0; first < bodies.size(); first += kRecordsInBlock) {
        packed.append(packBlock(
            std::span(bodies.constData() + first, std::min<qsizetype>(kRecordsInBlock, bodies.size() - first))));
    }
    return [=](FleetLoader &loader) {
        RecordTable<Record> &records = loader.m_fleet.*table;
        loader.*blocks += packed;
        for (qsizetype line = 0; line < heads.size(); ++line) {
            const int row = records.size();
            records.m_rows.set(row, open[line]);
            records.m_rowById.insert(heads[line].id, row);
            loader.m_fleet.index(row, heads[line]);
        }
    };
}

FleetLoader::Addition FleetLoader::readActions(const Bodies &bodies) {
    return readHistory<ActionHead>(bodies, &FleetState::m_actions, &FleetLoader::m_actionBlocks);
}

FleetLoader::Addition FleetLoader::readIncidents(const Bodies &bodies) {
    return readHistory<IncidentHead>(bodies, &FleetState::m_incidents, &FleetLoader::m_incidentBlocks);
}

void FleetLoader::addUntil(size_t left) {
    for (; m_reading.size() > left; m_reading.pop_front()) {
        m_reading.front().result()(*this);
    }
}

void FleetLoader::send(Bodies &bodies, Addition (*read)(const Bodies &)) {
    if (!bodies.isEmpty()) {
        m_reading.push_back(QtConcurrent::run(&m_pool, read, std::exchange(bodies, {})));
        addUntil(kMostTasks);
    }
}

void FleetLoader::take(QStringView kind, const QByteArray &body) {
    const auto gather = [&](Bodies &bodies, Addition (*read)(const Bodies &)) {
        bodies.append(body);
        if (bodies.size() == kRecordsInTask) {
            send(bodies, read);
        }
    };
    if (kind == QLatin1String(Action::kRecordKind)) {
        gather(m_actions, readActions);
    } else if (kind == QLatin1String(Incident::kRecordKind)) {
        gather(m_incidents, readIncidents);
    } else if (kind == QLatin1String(Device::kRecordKind)) {
        gather(m_devices, readDevices);
    } else {
        m_fleet.putStored(kind, body);
    }
}

FleetState FleetLoader::finish() {
    send(m_devices, readDevices);
    send(m_actions, readActions);
    send(m_incidents, readIncidents);
    addUntil(0);
    m_fleet.m_actions.m_shelf = std::make_shared<const Shelf<Action>>(m_actionBlocks, json::readBytes<Action>);
    m_fleet.m_incidents.m_shelf = std::make_shared<const Shelf<Incident>>(m_incidentBlocks, json::readBytes<Incident>);
#ifdef __GLIBC__
    // Where another allocator has taken its place, the first call sets glibc's up, and two at once corrupt it.
    static std::mutex trimming;
    const std::scoped_lock alone(trimming);
    malloc_trim(0); // What the workers read into would otherwise stay ours.
#endif
    return m_fleet;
}

} // namespace fleet
