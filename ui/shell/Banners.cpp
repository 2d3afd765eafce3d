#include "ui/shell/Banners.h"

#include "models/base/TimeText.h"
#include "models/operations/Intents.h"
#include "ui/widgets/Indicators.h"
#include "ui/widgets/Question.h"

#include <QTimer>

namespace fleet::ui {

Banners::Banners(Shell &shell) : m_shell(shell), m_conditions(column({})) {
    setObjectName("banners");
    setLayout(column({m_conditions}));
    hide();
}

void Banners::showIfAny() {
    setVisible(!m_shown.isEmpty() || (!m_news.isNull() && !m_news->isHidden()));
}

void Banners::refresh() {
    const LiveFleet &live = m_shell.live();
    QStringList texts;
    QList<std::function<QWidget *()>> makers;
    const auto add = [&](const QString &text, const QString &remedy, const QString &verb = {},
                         const std::function<void()> &act = {}) {
        texts.append(text);
        makers.append([=] {
            return act ? notice(Tone::Critical, text, remedy, {button("bannerAction", verb, act)})
                       : notice(Tone::Critical, text, remedy);
        });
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
            Tr::tr("Confirm this store…"), [this] { confirmStore(); });
    }
    for (const auto &site : m_shell.fleet().sites) {
        if (site->isBreakerTripped()) {
            add(Tr::tr("The circuit breaker of %1 tripped at %2.")
                    .arg(site->name, localTimeText(site->breakerTrippedAt)),
                Tr::tr("Nothing in service is disrupted until a lead resets it. What waits is under Actions."),
                Tr::tr("Reset…"), [this, site] { resetBreakerOf(*site); });
        }
    }
    if (std::exchange(m_shown, texts) == texts) {
        return;
    }
    clearLayout(m_conditions);
    for (const auto &make : std::as_const(makers)) {
        m_conditions->addWidget(make());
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

void Banners::resetBreakerOf(const Site &site) {
    ask(this,
        {.title = Tr::tr("Reset the breaker of %1").arg(site.name),
         .text = Tr::tr("Waiting actions are checked again and go on within their budgets. Cancel those that are not "
                        "wanted first."),
         .verb = Tr::tr("Reset"),
         .inputLabel = Tr::tr("Reason")},
        [this, id = site.id](const QString &reason) {
            m_shell.change(this,
                           [id, reason](Workspace &workspace, Stop) { return resetBreaker(workspace, id, reason); });
        });
}

} // namespace fleet::ui
