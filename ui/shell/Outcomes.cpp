#include "ui/shell/Outcomes.h"

#include "models/operations/Intents.h"
#include "models/views/ActionText.h"
#include "ui/actions/BulkDialog.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {
namespace {

/// Enrolments and burn-ins have views that follow them.
bool showsProgress(ActionKind kind) {
    return kind == ActionKind::Drain || endsWork(kind);
}

/// Nothing more happens to it without a person.
bool hasSettled(const Bulk &bulk) {
    return std::ranges::all_of(bulk.open(), &Action::awaitsApproval);
}

} // namespace

Outcomes::Outcomes(Shell &shell)
    : m_shell(shell), m_shape(new BadgeLabel), m_text(paragraph()),
      m_cancel(button("cancelRest", Tr::tr("Cancel the rest"),
                      [this] {
                          const Bulk bulk(m_shell.fleet(), m_requests[m_shown].intents);
                          m_shell.change(this, [open = bulk.open()](Workspace &workspace, Stop) {
                              return cancelTogether(workspace, open);
                          });
                      })),
      m_retry(button("retryFailed", Tr::tr("Retry the failed ones…"), [this] {
          const QList<Action> failed = Bulk(m_shell.fleet(), m_requests[m_shown].intents).failed();
          m_shell.request(retryOf(failed.front(), {}), devicesOf(failed));
      })) {
    setObjectName("outcomes");
    QPushButton *each = button("showEach", Tr::tr("Show each node…"), [this] {
        (new BulkDialog(m_shell, m_requests[m_shown].intents.front(), window()))->show();
    });
    QPushButton *close = withIcon(button("dismissOutcome", {}, [this] { dismiss(); }, "quiet"), "close");
    close->setAccessibleName(Tr::tr("Dismiss"));
    QFrame *frame = panel(padded(row({m_shape, {m_text, 1}, row({each, m_cancel, m_retry, close})}, 4), 12, 8));
    frame->setProperty("look", "notice");
    setLayout(column({frame}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Outcomes::follow(const QList<Action> &intents) {
    if (!intents.isEmpty()) {
        m_requests.append({intents});
        refresh();
    }
}

void Outcomes::resume() {
    QSet<qint64> moments;
    for (const Action *action : m_shell.fleet().openActions()) {
        const qint64 moment = action->createdAt.time_since_epoch().count();
        if (action->actor == m_shell.live().workspace().actor() && showsProgress(action->kind) &&
            !action->awaitsApproval() && !moments.contains(moment)) {
            moments.insert(moment);
            m_requests.append({Bulk::around(m_shell.fleet(), *action).actions()});
        }
    }
}

bool Outcomes::conclude(const Request &request) {
    const Bulk bulk(m_shell.fleet(), request.intents);
    const Action &first = bulk.actions().front();
    if (std::ranges::all_of(bulk.actions(), [](const Action &action) { return action.status == ActionStatus::Done; })) {
        m_shell.tell(Tone::Done, Tr::tr("%1: %2.").arg(labelOf(first.kind), bulk.tally()), {});
        return true;
    }
    if (request.intents.size() == 1 && hasSettled(bulk)) {
        m_shell.tell(Tone::Warning,
                     Tr::tr("%1, %2: %3. %4")
                         .arg(labelOf(first.kind), targetText(m_shell.fleet(), first), labelOf(first.status).toLower(),
                              first.cause),
                     first.remedy);
        return true;
    }
    return false;
}

void Outcomes::refresh() {
    if (m_shell.live().isLoaded() && !std::exchange(m_hasResumed, true)) {
        resume();
    }
    m_requests.removeIf([this](const Request &request) { return conclude(request); });
    for (m_shown = m_requests.size() - 1; m_shown >= 0; --m_shown) {
        const Request &request = m_requests[m_shown];
        const Bulk bulk(m_shell.fleet(), request.intents);
        const ActionKind kind = request.intents.front().kind;
        const bool isSettled = hasSettled(bulk);
        if (isSettled || (request.intents.size() > 1 && showsProgress(kind) && !request.isProgressDismissed)) {
            m_shape->setBadge({{}, isSettled ? Tone::Warning : Tone::Active});
            m_text->setText((isSettled ? Tr::tr("%1: %2. Each is under Actions, with its cause.") : Tr::tr("%1: %2."))
                                .arg(labelOf(kind), bulk.tally()));
            m_cancel->setVisible(!bulk.open().isEmpty());
            m_retry->setVisible(!bulk.failed().isEmpty());
            break;
        }
    }
    setVisible(m_shown >= 0);
}

void Outcomes::dismiss() {
    if (hasSettled(Bulk(m_shell.fleet(), m_requests[m_shown].intents))) {
        m_requests.removeAt(m_shown);
    } else {
        m_requests[m_shown].isProgressDismissed = true;
    }
    refresh();
}

} // namespace fleet::ui
