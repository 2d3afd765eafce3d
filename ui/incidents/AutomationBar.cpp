#include "ui/incidents/AutomationBar.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/IncidentWork.h"
#include "models/operations/Intents.h"
#include "models/views/AutomationText.h"
#include "ui/shift/ShiftDialogs.h"
#include "ui/widgets/Question.h"

namespace fleet::ui {
namespace {

BadgeLabel *state(const char *name) {
    auto *widget = new BadgeLabel({}, Type::Caption);
    widget->setObjectName(name);
    return widget;
}

void setSwitch(Shell &shell, QWidget *parent, bool isPaused, const QString &reason) {
    shell.change(parent, [isPaused, reason](Workspace &workspace, Stop) {
        return setAutomationPaused(workspace, isPaused, reason);
    });
}

void askToPause(Shell &shell, QWidget *parent) {
    ask(parent,
        {.title = Tr::tr("Pause all automation"),
         .text = Tr::tr("Rules go on finding faults and opening incidents, but nothing that they ask for starts, at "
                        "any site, until a lead resumes. What people ask for is not affected."),
         .verb = Tr::tr("Pause"),
         .inputLabel = Tr::tr("Reason")},
        [&shell, parent](const QString &reason) { setSwitch(shell, parent, true, reason); });
}

} // namespace

AutomationBar::AutomationBar(Shell &shell)
    : m_shell(shell), m_watch(state("watchState")), m_breaker(state("breakerState")),
      m_switch(state("automationState")),
      m_reset(button("resetBreaker", Tr::tr("Reset…"),
                     [this] {
                         const RecordTable<Site> &sites = m_shell.fleet().sites;
                         const auto site = std::ranges::find_if(sites, &Site::isBreakerTripped);
                         if (site != sites.end()) {
                             askToResetBreaker(m_shell, this, **site);
                         }
                     })),
      m_pause(button("pauseAutomation", Tr::tr("Pause…"), [this] { askToPause(m_shell, this); })),
      m_resume(button("resumeAutomation", Tr::tr("Resume…"), [this] { askToResume(m_shell, this); })) {
    setObjectName("automationBar");
    setLayout(row({m_watch, row({m_breaker, m_reset}), row({m_switch, m_pause, m_resume})}, 12));
    layout()->setContentsMargins(8, 0, 0, 0);
    m_reset->hide();
    m_resume->hide();
}

void AutomationBar::refresh() {
    const Snapshot &snapshot = m_shell.snapshot();
    const FleetState &fleet = snapshot.fleet;
    const bool isPaused = fleet.automation.isPaused();
    m_watch->setBadge(watchBadge(snapshot));
    m_watch->setToolTip(Tr::tr("Signals were last judged: %1").arg(ageText(fleet.watchedAt(), snapshot.now)));
    m_switch->setBadge(switchBadge(fleet.automation));
    m_switch->setToolTip(isPaused ? plainTip(pauseText(fleet.automation, snapshot.now)) : QString());
    m_breaker->setBadge(breakerBadge(fleet));
    QStringList counts;
    for (const auto &site : fleet.sites) {
        const BreakerSettings &breaker = snapshot.settings->breaker;
        counts.append(Tr::tr("%1: %2 of %3 disruptions in %4")
                          .arg(site->name, number(recentDisruptions(*site, snapshot)), number(breaker.limit),
                               roughDurationText(breaker.window)));
    }
    m_breaker->setToolTip(plainTip(counts.join(u'\n')));
    m_reset->setVisible(m_breaker->badge().tone == Tone::Critical);
    m_pause->setVisible(!isPaused);
    m_resume->setVisible(isPaused);
}

void askToResume(Shell &shell, QWidget *parent) {
    const FleetState &fleet = shell.fleet();
    ask(parent,
        {.title = Tr::tr("Resume automation"),
         .text = pauseText(fleet.automation, shell.snapshot().now) + "\n\n" +
                 Tr::tr("What open incidents wait for is checked again, and goes on within its budgets and the "
                        "breaker."),
         .verb = Tr::tr("Resume")},
        [&shell, parent](const QString &) { setSwitch(shell, parent, false, {}); });
}

} // namespace fleet::ui
