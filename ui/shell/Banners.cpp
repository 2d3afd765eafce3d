#include "ui/shell/Banners.h"

#include "models/base/TimeText.h"
#include "models/operations/HubWork.h"
#include "models/shift/ShiftHandover.h"
#include "models/views/AutomationText.h"
#include "models/views/IncidentText.h"
#include "ui/hub/HubDialogs.h"
#include "ui/incidents/AutomationBar.h"
#include "ui/incidents/Notifier.h"
#include "ui/shift/ShiftDialogs.h"
#include "ui/widgets/Indicators.h"
#include "ui/widgets/Question.h"

#include <QTimer>

namespace fleet::ui {
namespace {

constexpr qsizetype kMaxLeakBanners = 2;

} // namespace

Banners::Banners(Shell &shell) : m_shell(shell), m_conditions(column({})) {
    setObjectName("banners");
    setLayout(column({m_conditions}));
    hide();
    QTimer::singleShot(0, this, [this] { // The window around it is not whole before then.
        new Notifier(m_shell, this);
        checkRules();
    });
}

void Banners::showIfAny() {
    setVisible(!m_shown.isEmpty() || (!m_news.isNull() && !m_news->isHidden()));
}

void Banners::checkRules() {
    m_shell.live().run(
        this, [](Workspace &workspace, Stop) { return workspace.services().settings.rules(); },
        [this](const Result<RulesPointer> &rules) {
            if (!rules || m_rulesProblem) {
                m_rulesProblem = rules ? std::nullopt : std::optional(rules.error());
                refresh();
            }
            QTimer::singleShot(2s, this, &Banners::checkRules);
        });
}

QStringList Banners::heldAfterLeak() {
    const RecordTable<Device> &devices = m_shell.fleet().devices();
    for (const int row : devices.rowsChangedSince(std::exchange(m_searchedDevices, devices))) {
        const Device &device = devices.at(row);
        if (device.hold(HoldKind::Leak) == nullptr || device.lifecycle == Lifecycle::Retired) {
            m_heldAfterLeak.removeOne(device.id);
        } else if (!m_heldAfterLeak.contains(device.id)) {
            m_heldAfterLeak.append(device.id);
        }
    }
    return m_heldAfterLeak;
}

QList<Banners::Condition> Banners::leaks() {
    const Snapshot &snapshot = m_shell.snapshot();
    const auto inspect = [this](const QStringList &ids) {
        return Condition::Button{"bannerInspection", Tr::tr("Record inspection…"),
                                 [this, ids] { m_shell.request({.kind = ActionKind::ClearInspection}, ids); }};
    };
    const auto open = [this](const QString &id) {
        return Condition::Button{"bannerLeak", Tr::tr("Open", "verb"), [this, id] { m_shell.openIncident(id); }};
    };
    QList<Condition> conditions;
    QList<const Incident *> more;
    QStringList held = heldAfterLeak();
    for (const Incident *leak : snapshot.fleet.openIncidents()) {
        // A shared cause has no place of its own: its leaks speak for themselves.
        if (!leak->isLeak() || (leak->isShared() && !approvedDevices(snapshot.fleet, *leak).isEmpty())) {
            continue;
        }
        const QStringList awaiting = awaitingInspection(snapshot.fleet, *leak);
        held.removeIf(
            [known = QSet(awaiting.begin(), awaiting.end())](const QString &id) { return known.contains(id); });
        if (conditions.size() == kMaxLeakBanners) {
            more.append(leak);
            continue;
        }
        conditions.append({Tone::Critical,
                           leakHeadline(snapshot, *leak),
                           leakLines(snapshot, *leak).join(u' '),
                           {open(leak->id)},
                           true});
        if (!awaiting.isEmpty()) {
            conditions.last().buttons.append(inspect(awaiting));
        }
    }
    if (!more.isEmpty()) {
        QStringList ids;
        for (const Incident *leak : std::as_const(more)) {
            ids.append(leak->deviceId);
        }
        conditions.append({Tone::Critical,
                           Tr::tr("%n more leak(s), at %1.", nullptr, static_cast<int>(more.size()))
                               .arg(namesText(snapshot.fleet, ids)),
                           {},
                           {open(more.front()->id)},
                           true});
    }
    if (!held.isEmpty()) {
        conditions.append({Tone::Critical,
                           Tr::tr("Held after a leak, and not yet inspected: %1.").arg(namesText(snapshot.fleet, held)),
                           {},
                           {inspect(held)}});
    }
    return conditions;
}

QList<Banners::Condition> Banners::troubles() {
    const LiveFleet &live = m_shell.live();
    QList<Condition> conditions;
    const auto add = [&conditions](const QString &text, const QString &remedy,
                                   const QList<Condition::Button> &buttons = {}) {
        conditions.append({Tone::Critical, text, remedy, buttons});
    };
    if (const auto &problem = live.problem()) {
        add(problem->cause, Tr::tr("%1 Nothing is run until then.").arg(problem->remedy));
    }
    if (live.engineState() == EngineState::Stopped) {
        add(Tr::tr("The engine has stopped. %1").arg(live.engineError().cause), live.engineError().remedy);
    }
    if (live.engineState() == EngineState::Moved) {
        add(Tr::tr("This store was made on another machine or at another path, so its engine is off."),
            Tr::tr("You can look at everything. Confirm it only if the original is out of use."),
            {{"bannerAction", Tr::tr("Confirm this store…"), [this] { confirmStore(); }}});
    }
    const LinkStatus link = live.workspace().hub() != nullptr ? live.workspace().hub()->status() : LinkStatus{};
    if (link.state == LinkState::SignedOut) {
        conditions.append({Tone::Warning,
                           Tr::tr("You are not signed in to the hub."),
                           Tr::tr("Nothing is sent or fetched until you are."),
                           {{"bannerSignIn", Tr::tr("Sign in…"), [this] { askToSignIn(m_shell, this); }}}});
    } else if (link.state == LinkState::Offline) {
        conditions.append(
            {Tone::Warning,
             link.lastContact == Instant{}
                 ? Tr::tr("The hub has not answered yet. %1").arg(link.problem)
                 : Tr::tr(
                       "Offline. This is the fleet as it was at %1. What you ask for is queued until the hub answers.")
                       .arg(localTimeText(link.lastContact)),
             {}});
    }
    if (link.hasUnexplainedLoss && link.orphans > 0) {
        add(lossText(link), {});
    }
    if (m_rulesProblem) {
        add(Tr::tr("The site's rules cannot be used. %1").arg(m_rulesProblem->cause), m_rulesProblem->remedy,
            {{"bannerRules", Tr::tr("Open the rules"), [this] { m_shell.openRule({}); }}});
    }
    for (const auto &site : m_shell.fleet().sites) {
        if (site->isBreakerTripped()) {
            add(Tr::tr("The circuit breaker of %1 tripped at %2.")
                    .arg(site->name, localTimeText(site->breakerTrippedAt)),
                Tr::tr("Nothing in service is disrupted until a lead resets it. What waits is under Actions."),
                {{"bannerAction", Tr::tr("Reset…"), [this, site] { askToResetBreaker(m_shell, this, *site); }}});
        }
    }
    if (const Automation &automation = m_shell.fleet().automation; automation.isPaused()) {
        conditions.append({Tone::Warning,
                           pauseText(automation, m_shell.snapshot().now),
                           Tr::tr("Faults are still found, and nothing is done about them."),
                           {{"bannerResume", Tr::tr("Resume…"), [this] { askToResume(m_shell, this); }}}});
    }
    return conditions;
}

void Banners::refresh() {
    QList<Condition> conditions = leaks() + troubles();
    for (const FloorAlert &alert : floorAlerts(m_shell.snapshot(), m_shell.live().workspace().actor())) {
        conditions.append(
            {alert.tone, alert.text, alert.remedy, {{"bannerShift", Tr::tr("Open", "verb"), [this, page = alert.page] {
                                                         m_shell.openTab("shift", page);
                                                     }}}});
    }
    QStringList texts;
    for (const Condition &condition : conditions) {
        texts.append(condition.text + condition.remedy);
    }
    if (std::exchange(m_shown, texts) == texts) {
        return;
    }
    clearLayout(m_conditions);
    for (const Condition &condition : conditions) {
        QBoxLayout *buttons = row({});
        for (const auto &[name, verb, act] : condition.buttons) {
            buttons->addWidget(button(name, verb, act));
        }
        QFrame *banner = notice(condition.tone, condition.text, condition.remedy, {buttons});
        if (condition.isAlarm) {
            banner->setObjectName("leakBanner");
            banner->setProperty("look", "alarm");
            banner->findChild<QLabel *>()->setFont(fontOf(Type::Strong));
        }
        m_conditions->addWidget(banner);
    }
    showIfAny();
}

void Banners::tell(Tone tone, const QString &text, const QString &remedy) {
    const auto dismiss = [this] {
        if (m_news) {
            m_news->hide();
            m_news->deleteLater();
        }
        showIfAny();
    };
    dismiss();
    QPushButton *close = withIcon(button("dismiss", {}, dismiss, "quiet"), "close");
    close->setAccessibleName(Tr::tr("Dismiss"));
    m_news = notice(tone, text, remedy, {close});
    layout()->addWidget(m_news);
    m_news->show();
    if (tone < Tone::Warning) {
        QTimer::singleShot(8s, m_news, dismiss);
    }
    showIfAny();
}

void Banners::confirmStore() {
    ask(this,
        {.title = Tr::tr("Confirm this store"),
         .text = Tr::tr("Two engines on one fleet can each reboot the same machine. Actions that were unfinished in "
                        "this store will be ended, not run."),
         .verb = Tr::tr("Every other copy is out of use")},
        [this](const QString &) {
            m_shell.change(this, [](Workspace &workspace, Stop) { return workspace.confirmHome(); });
        });
}

} // namespace fleet::ui
