#include "models/rules/Tracks.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"

namespace fleet {
namespace {

/// A window is kept in this many steps, however much falls in it.
constexpr int kWindowSteps = 32;
/// What follows its like this closely is a repeat, and can wait for the next tick.
constexpr Duration kRepeatSpan = 10s;
/// How far two sources' times for one fault may differ.
constexpr Duration kEchoSlack = 2s;
constexpr qint64 kMaxCount = 1'000'000'000'000'000;

} // namespace

bool Tracks::isHolding(RuleSubject subject) const {
    return std::ranges::any_of(m_tracks, [subject](const auto &entry) {
        return entry.second.isHolding && entry.second.symptom.rule.subject == subject;
    });
}

Tracks::Track &Tracks::trackOf(const Occurrence &occurrence) {
    const Rule &rule = *occurrence.clause.rule;
    Track &track = m_tracks[{rule.terms.name, occurrence.partId}];
    track.conditions = rule.conditions;
    return track;
}

bool Tracks::isEcho(Track &track, const Occurrence &occurrence) {
    const int channel = (static_cast<int>(occurrence.source) * kMaxConditions) + occurrence.clause.index;
    Counted &counted = track.counted;
    if (!counted.channels.isEmpty() && !counted.channels.contains(channel) &&
        occurrence.from <= counted.to + kEchoSlack && counted.from <= occurrence.at + kEchoSlack) {
        counted.channels.append(channel);
        return true;
    }
    if (!occurrence.isUndated) {
        counted = {occurrence.from, occurrence.at, {channel}};
    }
    return false;
}

std::optional<Tracks::Tick> Tracks::accumulate(Progress &progress, const Condition &condition, Tick tick) {
    QList<Tick> &window = progress.window;
    if (!window.isEmpty() && tick.at < window.first().at - condition.within) {
        return std::nullopt;
    }
    window.removeIf([&](const Tick &old) { return old.at <= tick.at - condition.within; });
    if (!window.isEmpty() && tick.at - window.last().at <= condition.within / kWindowSteps) {
        window.last().count += tick.count;
    } else {
        window.append(tick);
    }
    Tick total{window.first().at, 0};
    for (const Tick &step : window) {
        total.count += step.count;
    }
    if (total.count < condition.times) {
        return std::nullopt;
    }
    window.clear();
    return total;
}

void Tracks::find(Track &track, const Occurrence &occurrence, Tick first) {
    const bool isRepeat = !track.symptom.rule.name.isEmpty() && !track.symptom.isUndated &&
                          occurrence.at - track.symptom.lastAt < kRepeatSpan;
    m_isUrgent = m_isUrgent || (first.count > 0 && !isRepeat);
    m_hasNews = true;
    track.symptom = {.rule = occurrence.clause.rule->terms,
                     .partId = occurrence.partId,
                     .part = occurrence.part.text(),
                     .text = occurrence.text,
                     .reading = occurrence.reading,
                     .firstAt = std::min(first.at, occurrence.at),
                     .lastAt = occurrence.at,
                     .count = first.count,
                     .isOngoing = track.isHolding,
                     .isUndated = occurrence.isUndated,
                     .serial = occurrence.part.serial,
                     .slot = occurrence.part.slot,
                     .pciAddress = occurrence.part.pciAddress};
    if (track.isHolding) {
        track.endedAt.reset();
    }
    if (!track.found) {
        track.found = track.symptom;
        return;
    }
    Symptom &found = *track.found;
    found.firstAt = std::min(found.firstAt, track.symptom.firstAt);
    found.lastAt = std::max(found.lastAt, occurrence.at);
    found.count = std::min(found.count + first.count, kMaxCount);
    found.isOngoing = found.isOngoing || track.isHolding;
    found.isUndated = found.isUndated && occurrence.isUndated;
}

void Tracks::happen(const Occurrence &occurrence) {
    Track &track = trackOf(occurrence);
    const Condition &condition = occurrence.clause.condition();
    Tick tick{occurrence.at, std::clamp<qint64>(occurrence.count, 1, kMaxCount)};
    if ((condition.times == 1 || !condition.metric) && isEcho(track, occurrence)) {
        const bool isLine = occurrence.source == SignalSource::KernelLog;
        if (isLine && track.found && track.found->count == 1) { // The line is the better evidence, and has the time.
            track.found->reading = occurrence.reading;
            track.found->text = occurrence.text;
            track.found->firstAt = std::min(track.found->firstAt, occurrence.at);
            track.found->isUndated = track.found->isUndated && occurrence.isUndated;
        }
        if (!isLine || --tick.count == 0) {
            return;
        }
    }
    if (condition.apart > 0s) {
        Instant &lastAt = track.progress[occurrence.clause.index].lastAt;
        if (occurrence.at - lastAt < condition.apart) {
            return;
        }
        lastAt = occurrence.at;
        tick.count = 1;
    }
    if (condition.times == 1) {
        find(track, occurrence, tick);
    } else if (const auto total = accumulate(track.progress[occurrence.clause.index], condition, tick)) {
        Occurrence summed = occurrence;
        summed.text += u' ' + Tr::tr("That makes %1 within %2, and the limit is %3.")
                                  .arg(number(total->count), durationText(condition.within), number(condition.times));
        find(track, summed, *total);
    }
}

void Tracks::hold(const Occurrence &occurrence, Start start) {
    if (start == Start::Barred && !m_tracks.contains({occurrence.clause.rule->terms.name, occurrence.partId})) {
        return;
    }
    Track &track = trackOf(occurrence);
    Progress &progress = track.progress[occurrence.clause.index];
    const Condition &condition = occurrence.clause.condition();
    if (start == Start::Barred && !track.isHolding && (condition.needsLoad || !progress.badSince)) {
        progress.badSince.reset();
        return;
    }
    const Instant since = progress.badSince.value_or(occurrence.at);
    progress.badSince = since;
    progress.isMet = track.isHolding || occurrence.at - since >= condition.lasting;
    if (!progress.isMet) {
        return;
    }
    Occurrence found = occurrence;
    found.isUndated = track.isHolding ? track.symptom.isUndated : occurrence.isUndated;
    found.from = std::min(occurrence.from, since - (occurrence.at - occurrence.from));
    const bool begins = !std::exchange(track.isHolding, true);
    const bool isCounted = begins && !isEcho(track, found);
    found.isUndated = found.isUndated && (isCounted || !begins);
    m_isUrgent = m_isUrgent || begins;
    find(track, found, {since, isCounted ? 1 : 0});
}

void Tracks::clear(const Clause &clause, const QString &partId) {
    if (const auto track = m_tracks.find({clause.rule->terms.name, partId}); track != m_tracks.end()) {
        track->second.progress.remove(clause.index);
        track->second.wasCleared = true;
        m_needsSettling = true;
    }
}

void Tracks::clearExcept(const Clause &clause, const QStringList &partIds) {
    for (const auto &[key, track] : m_tracks) {
        if (!partIds.contains(key.second)) {
            clear(clause, key.second);
        }
    }
}

void Tracks::end(Track &track, Instant at) {
    if (std::exchange(track.isHolding, false)) {
        track.endedAt = at;
        m_hasNews = m_isUrgent = true;
    }
}

void Tracks::settle(Instant at) {
    if (!std::exchange(m_needsSettling, false)) {
        return;
    }
    for (auto &[key, track] : m_tracks) {
        if (std::exchange(track.wasCleared, false) && std::ranges::none_of(track.progress, &Progress::isMet)) {
            end(track, at);
        }
    }
}

void Tracks::resume(const Symptom &ongoing) {
    Track &track = m_tracks[{ongoing.rule.name, ongoing.partId}];
    if (track.symptom.rule.name.isEmpty()) {
        track.symptom = ongoing;
        track.isHolding = true;
    }
}

void Tracks::retire(const QString &partId, Instant at) {
    for (auto &[key, track] : m_tracks) {
        if (key.second == partId) {
            track.progress.clear();
            end(track, at);
        }
    }
    std::erase_if(m_tracks, [&](const auto &entry) {
        return entry.first.second == partId && !entry.second.found && !entry.second.endedAt;
    });
}

void Tracks::follow(const RuleSet &rules, Instant now) {
    for (auto &[key, track] : m_tracks) {
        const Rule *rule = rules.find(key.first);
        const bool isOn = rule != nullptr && rule->terms.mode != RuleMode::Off;
        if (!isOn || rule->conditions != track.conditions) {
            track.progress.clear();
        }
        if (!isOn || std::ranges::none_of(rule->conditions, &Condition::isState)) {
            end(track, now);
        }
    }
}

void Tracks::collect(const QString &deviceId, QList<Detection> &detections) {
    for (auto &[key, track] : m_tracks) {
        if (const auto found = std::exchange(track.found, std::nullopt)) {
            detections.append({deviceId, *found});
        }
        if (const auto endedAt = std::exchange(track.endedAt, std::nullopt)) {
            Symptom ended = track.symptom;
            ended.count = 0;
            ended.isOngoing = false;
            ended.lastAt = *endedAt;
            detections.append({deviceId, ended, true});
        }
    }
    m_hasNews = false;
}

} // namespace fleet
