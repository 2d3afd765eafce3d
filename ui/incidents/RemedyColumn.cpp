#include "ui/incidents/RemedyColumn.h"

#include "models/base/Ids.h"
#include "models/rules/RuleWords.h"
#include "models/views/AutomationText.h"
#include "models/views/IncidentText.h"
#include "ui/incidents/IncidentDialogs.h"
#include "ui/incidents/Pieces.h"

#include <QPainter>

namespace fleet::ui {
namespace {

/// What the nodes share, if it is something that can be drained. A job is not, and a whole site is too much.
fleet::Scope drainableScope(const Snapshot &snapshot, const QString &key) {
    const Topology topology(snapshot.fleet, *snapshot.settings);
    const fleet::Scope *scope = topology.find(key);
    return scope != nullptr && scope->kind != fleet::Scope::Kind::Site ? *scope : fleet::Scope();
}

} // namespace

/// One step, with its stretch of the rail that joins them.
class RungRow final : public QWidget {
public:
    explicit RungRow(Shell &shell)
        : m_title(label({})), m_when(mutedLabel({}, Type::Caption)), m_note(aside()),
          m_why(inlineButton("why", Tr::tr("Why?"), [this, &shell] { showWhy(shell, this, m_step.actionId); })) {
        setObjectName("ladderStep");
        m_title->setMinimumHeight(scaled(22));
        QSizePolicy policy = m_why->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        m_why->setSizePolicy(policy);
        setLayout(column({row({{m_title, 1}, m_when, m_why}, 4), m_note}, 0));
        layout()->setContentsMargins(scaled(28), 0, 0, scaled(4));
    }

    void setStep(const LadderStep &step, Instant now, bool isFirst, bool isLast) {
        m_step = step;
        m_isFirst = isFirst;
        m_isLast = isLast;
        const bool isCurrent = step.state == RungState::Running || step.state == RungState::Waiting;
        m_title->setText(step.title);
        m_title->setFont(fontOf(isCurrent ? Type::Strong : Type::Body));
        setLook(m_title, step.state == RungState::Ahead ? "muted" : "");
        const QString state = step.state == RungState::Ahead ? QString() : labelOf(step.state);
        m_when->setText(step.at == Instant{} ? state : Tr::tr("%1 · %2").arg(state, clockText(step.at, now)));
        setTextOrHide(m_note, step.note);
        m_why->setVisible(!step.actionId.isEmpty());
        setAccessibleName(Tr::tr("%1: %2").arg(step.title, labelOf(step.state)));
        update();
    }

private:
    void paintEvent(QPaintEvent * /*event*/) override {
        const Theme &colours = theme();
        const Tone tone = toneOf(m_step.state);
        const bool isAhead = m_step.state == RungState::Ahead;
        const QPointF centre(scaled(10) - 0.5, scaled(11));
        const qreal radius = scaled(isAhead ? 4 : 9);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colours.tint(colours.outline, 0.6F));
        painter.drawLine(QPointF(centre.x(), m_isFirst ? centre.y() : 0),
                         QPointF(centre.x(), m_isLast ? centre.y() : height()));
        const QColor colour = isAhead ? colours.outline : colours.colourOf(tone);
        painter.setPen(isAhead ? QPen(colour, 1.4) : QPen(colours.tint(colour, 0.5F)));
        painter.setBrush(isAhead ? colours.panel : colours.tint(colour, 0.14F));
        painter.drawEllipse(centre, radius, radius);
        if (!isAhead) {
            drawShape(painter, tone, centre, scaled(9), colour);
        }
    }

    LadderStep m_step;
    bool m_isFirst = false;
    bool m_isLast = false;
    QLabel *m_title;
    QLabel *m_when;
    QLabel *m_note;
    QPushButton *m_why;
};

RemedyColumn::RemedyColumn(Shell &shell)
    : m_shell(shell), m_stage(new BadgeLabel({}, Type::Caption)), m_ladder(column({}, 0)), m_next(paragraph()),
      m_remarks(paragraph()),
      m_drain(button("drainScope", {}, [this] { offer(ActionKind::Drain, m_scope.deviceIds); })),
      m_inspect(button("recordInspection", Tr::tr("Record inspection…"),
                       [this] {
                           m_shell.request({.kind = ActionKind::ClearInspection},
                                           awaitingInspection(m_shell.fleet(), incident()));
                       })),
      m_retire(button("retireNode", Tr::tr("Retire…"), [this] { offer(ActionKind::Retire, {incident().deviceId}); })),
      m_runbookTitle(heading(Tr::tr("Runbook"))), m_runbook(paragraph({}, "muted")) {
    m_stage->setObjectName("incidentStage");
    m_next->setObjectName("incidentNext");
    m_runbook->setObjectName("runbook");
    m_runbookTitle->setContentsMargins(0, 4, 0, 0);
    QLayout *content = column({row({heading(Tr::tr("Remediation")), Item::spacer(), m_stage}), m_ladder, m_next,
                               m_remarks, row({m_drain, m_inspect, m_retire, Item::spacer()}),
                               column({m_runbookTitle, m_runbook}, 4), Item::spacer()});
    setLayout(column({scrolling(padded(content, 16, 12))}));
}

void RemedyColumn::show(const Incident &incident) {
    const Snapshot &snapshot = m_shell.snapshot();
    if (std::exchange(m_incidentId, incident.id) != incident.id) {
        findScope(incident);
    }
    m_stage->setBadge(stageBadge(incident));
    showLadder(ladderOf(snapshot.fleet, incident));
    const QString next = nextText(incident, snapshot.now);
    m_next->setText(incident.isOpen() && !incident.next.isEmpty() ? Tr::tr("Next: %1").arg(next) : next);
    const bool isLiveLeak = incident.isLeak() && incident.isOpen();
    setTextOrHide(
        m_remarks,
        (isLiveLeak ? leakLines(snapshot, incident).first(2) : repairLines(snapshot.fleet, incident)).join(u' '));
    showOffers(incident);
    setTextOrHide(m_runbook, ruleWords(incident.lead().rule.runbook));
    m_runbookTitle->setVisible(!m_runbook->isHidden());
}

void RemedyColumn::showLadder(const QList<LadderStep> &steps) {
    while (m_rungs.size() < steps.size()) {
        m_rungs.append(new RungRow(m_shell));
        m_ladder->addWidget(m_rungs.last());
    }
    for (qsizetype index = 0; index < m_rungs.size(); ++index) {
        m_rungs[index]->setVisible(index < steps.size());
        if (index < steps.size()) {
            m_rungs[index]->setStep(steps[index], m_shell.snapshot().now, index == 0, index + 1 == steps.size());
        }
    }
}

void RemedyColumn::showOffers(const Incident &incident) {
    const FleetState &fleet = m_shell.fleet();
    m_drain->setText(plainCaption(Tr::tr("Drain all of %1…").arg(m_scope.name.left(32))));
    m_drain->setVisible(incident.isOpen() && !m_scope.deviceIds.isEmpty());
    m_inspect->setVisible(!awaitingInspection(fleet, incident).isEmpty());
    m_retire->setVisible(incident.isRetirementProposed &&
                         fleet.devices().value(incident.deviceId).lifecycle != Lifecycle::Retired);
}

void RemedyColumn::findScope(const Incident &incident) {
    m_scope = {};
    if (!incident.isShared() || incident.lead().rule.subject == RuleSubject::Application) {
        return;
    }
    m_shell.live().run(
        this,
        [snapshot = m_shell.snapshot(), key = incident.scope](Workspace &, Stop) {
            return drainableScope(snapshot, key);
        },
        [this, id = incident.id](const fleet::Scope &scope) {
            if (id == m_incidentId) {
                m_scope = scope;
                showOffers(this->incident());
            }
        });
}

void RemedyColumn::offer(ActionKind kind, const QStringList &deviceIds) {
    m_shell.request({.kind = kind, .reason = Tr::tr("%1 (incident %2)").arg(incident().title, shortId(m_incidentId))},
                    deviceIds);
}

} // namespace fleet::ui
