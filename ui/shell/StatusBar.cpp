#include "ui/shell/StatusBar.h"

#include "models/operations/HubWork.h"

namespace fleet::ui {
namespace {

Badge engineBadge(const LiveFleet &live) {
    if (const HubLink *hub = live.workspace().hub()) {
        return linkBadge(hub->status());
    }
    switch (live.engineState()) {
    case EngineState::Starting:
        return {Tr::tr("Engine not running"), Tone::Quiet};
    case EngineState::Ours:
        return live.problem() ? Badge{Tr::tr("Engine paused"), Tone::Critical}
                              : Badge{Tr::tr("Standalone, engine running"), Tone::Normal};
    case EngineState::Elsewhere:
        return {Tr::tr("Standalone, engine in another program"), Tone::Normal};
    default:
        return {Tr::tr("Engine off"), Tone::Critical};
    }
}

} // namespace

StatusBar::StatusBar()
    : m_keys(row({}, 6)), m_waiting(new BadgeLabel({}, Type::Caption)), m_queue(new BadgeLabel({}, Type::Caption)),
      m_engine(new BadgeLabel({}, Type::Caption)) {
    setObjectName("statusBar");
    m_engine->setObjectName("engineState");
    setLayout(padded(row({m_keys, Item::spacer(), m_waiting, m_queue, m_engine}, 16), 12, 5));
}

void StatusBar::showKeys(const View::Keys &keys) {
    clearLayout(m_keys);
    for (const auto &[key, meaning] : View::Keys{{Tr::tr("Ctrl+K"), Tr::tr("Search")}} + keys) {
        m_keys->addWidget(label(key, Type::Caption, "key"));
        m_keys->addWidget(mutedLabel(meaning, Type::Caption));
        m_keys->addSpacing(8);
    }
}

void StatusBar::refresh(const LiveFleet &live) {
    QMap<ActionStatus, int> counts;
    for (const Action *action : live.snapshot().fleet.openActions()) {
        ++counts[action->status];
    }
    const int running = counts.value(ActionStatus::Running);
    m_waiting->setVisible(counts.contains(ActionStatus::Waiting));
    m_waiting->setBadge({Tr::tr("%1 waiting").arg(counts.value(ActionStatus::Waiting)), Tone::Warning});
    m_queue->setBadge({Tr::tr("%1 running, %2 queued").arg(running).arg(counts.value(ActionStatus::Queued)),
                       running > 0 ? Tone::Active : Tone::Quiet});
    m_engine->setBadge(engineBadge(live));
}

} // namespace fleet::ui
