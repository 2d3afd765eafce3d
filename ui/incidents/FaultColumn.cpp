#include "ui/incidents/FaultColumn.h"

#include "models/base/Text.h"
#include "models/views/IncidentText.h"
#include "ui/incidents/Pieces.h"

#include <QApplication>
#include <QClipboard>

namespace fleet::ui {
namespace {

constexpr qsizetype kMaxSymptoms = 16;
constexpr int kMaxNodeRows = 20;

} // namespace

/// Updated in place, so that a flood of repeats takes neither the focus nor a selection of text.
class SymptomCard final : public QWidget {
public:
    explicit SymptomCard(Shell &shell)
        : m_text(paragraph()), m_part(paragraph()), m_reading(paragraph({}, "reading")), m_count(aside()),
          m_rule(aside()), m_copy(inlineButton("copyReading", Tr::tr("Copy line"),
                                               [this] { QApplication::clipboard()->setText(m_symptom.reading); })) {
        m_part->setObjectName("faultyPart");
        m_part->setFont(fontOf(Type::Strong));
        m_reading->setObjectName("rawReading");
        m_reading->setFont(fontOf(Type::SmallIdentifier));
        m_reading->setTextInteractionFlags(Qt::NoTextInteraction);
        m_count->setObjectName("symptomCount");
        m_rule->setObjectName("symptomRule");
        QPushButton *rule =
            inlineButton("openRule", Tr::tr("Open rule"), [this, &shell] { shell.openRule(m_symptom.rule.name); });
        setLayout(column({m_text, m_part, m_reading, m_count, row({{m_rule, 1}, m_copy, rule}, 2)}, 4));
    }

    void setSymptom(const Symptom &symptom, Instant now) {
        m_symptom = symptom;
        setTextOrHide(m_text, symptom.text);
        setTextOrHide(m_part, symptom.part);
        setTextOrHide(m_reading, wrappable(symptom.reading));
        m_copy->setVisible(!symptom.reading.isEmpty());
        m_count->setText(countText(symptom, now));
        m_rule->setText(Tr::tr("Rule %1, version %2 (%3)")
                            .arg(symptom.rule.name, symptom.rule.version, labelOf(symptom.rule.mode).toLower()));
    }

private:
    Symptom m_symptom;
    QLabel *m_text;
    QLabel *m_part;
    QLabel *m_reading;
    QLabel *m_count;
    QLabel *m_rule;
    QPushButton *m_copy;
};

FaultColumn::FaultColumn(Shell &shell)
    : m_shell(shell), m_node(inlineButton("openIncidentNode", Tr::tr("Node"),
                                          [this] { m_shell.openNode(QString(incident().deviceId)); })),
      m_charts(inlineButton("openIncidentCharts", Tr::tr("Charts"), [this] { openCharts(); })),
      m_cause(inlineButton("openSharedCause", Tr::tr("Shared cause"),
                           [this] { m_shell.openIncident(QString(incident().parentId)); })),
      m_symptoms(column({}, 16)), m_more(aside()), m_shared(paragraph()),
      m_rows(new CellsModel(
          {{Tr::tr("Node"), 128, TableColumn::Style::Identifier}, {Tr::tr("Tenant")}, {Tr::tr("State"), 138}})),
      m_nodes(new DataTable("incidentNodes", m_rows, {})) {
    m_shared->setObjectName("incidentShared");
    QLayout *title = row({heading(Tr::tr("What was found")), Item::spacer(), m_cause, m_node, m_charts}, 2);
    setLayout(
        column({scrolling(padded(column({title, m_symptoms, m_more, m_shared, m_nodes, Item::spacer()}), 16, 12))}));
    connect(m_nodes, &DataTable::opened, this, [this](int key) {
        const auto [deviceId, incidentId] = m_members.value(key);
        if (incidentId.isEmpty()) {
            m_shell.openNode(deviceId);
        } else {
            m_shell.openIncident(incidentId);
        }
    });
}

void FaultColumn::show(const Incident &incident) {
    if (std::exchange(m_incidentId, incident.id) != incident.id) {
        m_rows->setRows({});
    }
    m_node->setVisible(!incident.deviceId.isEmpty());
    m_charts->setVisible(!m_shell.fleet().devicesOf(incident).isEmpty());
    m_cause->setVisible(!incident.parentId.isEmpty());
    showSymptoms(incident);
    showNodes(incident);
}

void FaultColumn::openCharts() {
    m_shell.openCharts(m_shell.fleet().devicesOf(incident()), incident().lead().firstAt, {});
}

void FaultColumn::showSymptoms(const Incident &incident) {
    const qsizetype count = std::min(incident.symptoms.size(), kMaxSymptoms);
    while (m_cards.size() < count) {
        m_cards.append(new SymptomCard(m_shell));
        m_symptoms->addWidget(m_cards.last());
    }
    for (qsizetype index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setVisible(index < count);
        if (index < count) {
            m_cards[index]->setSymptom(incident.symptoms[index], m_shell.snapshot().now);
        }
    }
    const qsizetype more = incident.symptoms.size() - count;
    setTextOrHide(m_more,
                  more > 0 ? Tr::tr("and %1 more, which \"fleetctl incident show\" lists").arg(more) : QString());
}

void FaultColumn::showNodes(const Incident &incident) {
    const FleetState &fleet = m_shell.fleet();
    QList<QList<Cell>> rows;
    m_members.clear();
    for (const Incident *child : fleet.childrenOf(incident)) {
        m_members.append({child->deviceId, child->id});
        rows.append({subjectText(fleet, *child), child->tenant, stageBadge(*child)});
    }
    for (const QString &id : incident.exposed) {
        const Device &device = fleet.devices().value(id);
        m_members.append({id, {}});
        rows.append({device.label(), device.tenant,
                     device.hold(HoldKind::Leak) != nullptr ? Badge{Tr::tr("To be inspected"), Tone::Critical}
                                                            : Badge{Tr::tr("Not held"), Tone::Normal}});
    }
    QString text;
    if (!incident.shared.isEmpty()) {
        text = Tr::tr("They share: %1.").arg(incident.shared.join(", "));
    } else if (!incident.exposed.isEmpty()) {
        text = Tr::tr("Below it, or on its loop:");
    }
    setTextOrHide(m_shared, text);
    m_nodes->setVisible(!rows.isEmpty());
    m_nodes->setFixedHeight(scaled(30) + (std::min(static_cast<int>(rows.size()), kMaxNodeRows) * scaled(26)));
    m_rows->setRows(rows);
}

} // namespace fleet::ui
