#include "models/rules/PartBook.h"

namespace fleet {
namespace {

constexpr size_t kMaxParts = 1024;
constexpr int kMaxNamedByLines = 64;
constexpr int kMaxNameLength = 200;

bool isUuid(const QString &id) {
    return id.startsWith(u"GPU-");
}

void fillIn(WatchedPart &part, const WatchedPart &other) {
    for (const auto member : {&WatchedPart::label, &WatchedPart::pciAddress, &WatchedPart::model, &WatchedPart::slot,
                              &WatchedPart::serial}) {
        if ((part.*member).isEmpty()) {
            part.*member = (other.*member).left(kMaxNameLength);
        }
    }
}

} // namespace

const LastReading *KnownPart::reading(Metric metric) const {
    const auto found = std::ranges::find(readings, metric, &LastReading::metric);
    return found == readings.end() ? nullptr : &*found;
}

std::optional<LastReading> KnownPart::record(LastReading reading) {
    reading.best = static_cast<float>(std::clamp(reading.value, -1e30, 1e30));
    const auto found = std::ranges::find(readings, reading.metric, &LastReading::metric);
    if (found == readings.end()) {
        readings.push_back(reading);
        return std::nullopt;
    }
    reading.best = std::max(reading.best, found->best);
    return std::exchange(*found, reading);
}

bool PartBook::makeRoom(Instant at, Tracks &tracks) {
    if (m_parts.size() >= kMaxParts) {
        std::erase_if(m_parts, [&](const auto &entry) {
            const KnownPart &known = entry.second;
            const bool hasGone = !entry.first.isEmpty() && !known.isNamedByLine && at - known.seenAt > 1h;
            if (hasGone) {
                tracks.retire(known.key, at);
            }
            return hasGone;
        });
    }
    return m_parts.size() < kMaxParts;
}

KnownPart *PartBook::note(const WatchedPart &part, Instant at, Tracks &tracks) {
    const QString id = (part.id.isEmpty() ? part.label : part.id).left(kMaxNameLength);
    if (!m_parts.contains(id) && !makeRoom(at, tracks)) {
        return nullptr;
    }
    KnownPart &known = m_parts[id];
    const bool isNewlyPlaced = known.part.pciAddress.isEmpty() && !part.pciAddress.isEmpty();
    if (known.part != part) {
        const WatchedPart before = std::exchange(known.part, {.id = id});
        fillIn(known.part, part);
        fillIn(known.part, before);
    }
    known.key = known.key.isEmpty() ? id : known.key;
    known.seenAt = std::max(known.seenAt, at);
    known.isNamedByLine = false;
    if (isNewlyPlaced && isUuid(id)) {
        std::erase_if(m_parts, [&](const auto &entry) {
            const KnownPart &other = entry.second;
            if (&other == &known || other.part.pciAddress != known.part.pciAddress) {
                return false;
            }
            if (other.isNamedByLine) {
                known.key = other.key;
            } else if (isUuid(entry.first)) {
                tracks.retire(other.key, at);
            }
            return other.isNamedByLine || isUuid(entry.first);
        });
    }
    return &known;
}

KnownPart &PartBook::blamed(const QString &address, const QString &label) {
    const QString id = (address.isEmpty() ? label : address).left(kMaxNameLength);
    if (const auto same = m_parts.find(id); same != m_parts.end() || id.isEmpty()) {
        return m_parts[id];
    }
    KnownPart *found = nullptr;
    int namedByLines = 0;
    for (auto &[otherId, known] : m_parts) {
        namedByLines += known.isNamedByLine ? 1 : 0;
        if ((address.isEmpty() ? known.part.label : known.part.pciAddress) == id &&
            (found == nullptr || isUuid(otherId))) {
            found = &known;
        }
    }
    if (found != nullptr || namedByLines >= kMaxNamedByLines) {
        return found != nullptr ? *found : whole();
    }
    return m_parts[id] = {.part = {.id = id, .label = label.left(kMaxNameLength), .pciAddress = address},
                          .key = id,
                          .isNamedByLine = true};
}

WatchedPart PartBook::describe(const KnownPart &known) const {
    WatchedPart part = known.part;
    for (const auto &[id, other] : m_parts) {
        if (!part.pciAddress.isEmpty() && other.part.pciAddress == part.pciAddress) {
            fillIn(part, other.part);
        }
    }
    return part;
}

double PartBook::bestOf(Metric metric, const QString &model) const {
    double best = std::numeric_limits<double>::lowest();
    for (const auto &[id, known] : m_parts) {
        if (const LastReading *reading = known.reading(metric); reading != nullptr && known.part.model == model) {
            best = std::max<double>(best, reading->best);
        }
    }
    return best;
}

} // namespace fleet
