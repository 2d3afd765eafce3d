#include "ui/incidents/TenantsDialog.h"

#include "models/base/TimeText.h"
#include "models/operations/IncidentWork.h"
#include "ui/widgets/Question.h"

namespace fleet::ui {

TenantsDialog::TenantsDialog(Shell &shell, QWidget *parent)
    : QDialog(parent), m_shell(shell), m_rows(new CellsModel({{Tr::tr("Tenant"), 150},
                                                              {Tr::tr("Servers"), 70, TableColumn::Style::Number},
                                                              {Tr::tr("GPUs"), 64, TableColumn::Style::Number},
                                                              {Tr::tr("Incidents"), 76, TableColumn::Style::Number},
                                                              {Tr::tr("Policy"), 236},
                                                              {Tr::tr("SLA"), 100},
                                                              {Tr::tr("Contact")}})),
      m_table(new DataTable("tenantTable", m_rows, Tr::tr("No device names a tenant. Type a name to add one."))),
      m_name(lineEdit("tenantName", Tr::tr("As its devices name it"))),
      m_policy(comboBox("tenantPolicy", labelsOf<TenantPolicy>())),
      m_sla(lineEdit("tenantSla", Tr::tr("From a fault until the node is back. The site's is %1")
                                      .arg(durationText(shell.snapshot().settings->remediation.sla)))),
      m_contact(lineEdit("tenantContact", Tr::tr("Whom to tell"))), m_outcome(paragraph()) {
    prepareDialog(*this, "tenantsDialog", Tr::tr("Tenants"));
    m_outcome->setObjectName("tenantOutcome");
    QPushButton *confirm = button("saveTenant", Tr::tr("Save"), [this] { save(); }, "primary");
    setLayout(padded(
        column({label(Tr::tr("Tenants"), Type::Section),
                paragraph(Tr::tr("A faulty node in a tenant's custody is always cordoned and reported. The policy says "
                                 "whether automation may also drain, reset and reboot it."),
                          "muted"),
                {panel(column({m_table})), 1},
                form({{Tr::tr("Name"), m_name},
                      {Tr::tr("Policy"), m_policy},
                      {Tr::tr("SLA"), m_sla},
                      {Tr::tr("Contact"), m_contact}}),
                row({{m_outcome, 1}, button("close", Tr::tr("Close"), [this] { accept(); }), confirm})},
               12),
        20, 16));
    confirm->setDefault(true);
    resize(scaled(940), scaled(520));
    connect(m_table, &DataTable::selectionMoved, this, &TenantsDialog::edit);
    connect(&shell.live(), &LiveFleet::changed, this, [this] {
        if (!m_loaded.tenants.isSharedWith(m_shell.fleet().tenants)) {
            load();
        }
    });
    load();
}

void TenantsDialog::load() {
    m_loaded = m_shell.fleet();
    m_shell.live().run(
        this, [fleet = m_loaded](Workspace &, Stop) { return std::pair(fleet.tenants, tenantsOf(fleet)); },
        [this](const auto &loaded) {
            if (loaded.first.isSharedWith(m_loaded.tenants)) { // Otherwise a newer one is on its way.
                showTenants(loaded.second);
            }
        });
}

void TenantsDialog::showTenants(const QList<TenantSummary> &tenants) {
    for (const TenantSummary &summary : tenants) {
        const auto known =
            std::ranges::find(m_tenants, summary.tenant.id, [](const TenantSummary &other) { return other.tenant.id; });
        if (known == m_tenants.end()) {
            m_tenants.append(summary);
        } else {
            *known = summary;
        }
    }
    const QString siteSla = Tr::tr("%1 (default)").arg(durationText(m_shell.snapshot().settings->remediation.sla));
    QList<QList<Cell>> rows;
    for (const TenantSummary &summary : std::as_const(m_tenants)) {
        const Tenant &tenant = summary.tenant;
        rows.append({tenant.name, Cell::figure(summary.servers), Cell::figure(summary.gpus),
                     Cell::figure(summary.openIncidents), labelOf(tenant.policy),
                     tenant.sla == 0s ? Cell::muted(siteSla) : Cell(durationText(tenant.sla)), tenant.contact});
    }
    m_rows->setRows(rows);
    if (m_name->text().isEmpty()) {
        m_table->selectKey(0);
    }
}

void TenantsDialog::edit() {
    if (const QList<int> keys = m_table->selectedKeys(); !keys.isEmpty()) {
        const Tenant &tenant = m_tenants[keys.front()].tenant;
        m_name->setText(tenant.name);
        m_policy->setCurrentIndex(static_cast<int>(tenant.policy));
        m_sla->setText(tenant.sla == 0s ? QString() : durationText(tenant.sla));
        m_contact->setText(tenant.contact);
        m_outcome->clear();
    }
}

void TenantsDialog::say(const QString &text, const char *look) {
    m_outcome->setText(text);
    setLook(m_outcome, look);
}

void TenantsDialog::save() {
    const QString name = m_name->text().simplified();
    const Result<Duration> sla = parseSla(m_sla->text());
    if (name.isEmpty() || !sla) {
        say(sla ? Tr::tr("A tenant needs a name.") : sla.error().text(), "error");
        return;
    }
    const Tenant tenant{Tenant::idOf(name), name, static_cast<TenantPolicy>(m_policy->currentIndex()), *sla,
                        m_contact->text().trimmed()};
    m_shell.live().run(
        this, [tenant](Workspace &workspace, Stop) { return saveTenant(workspace, tenant); },
        [this, name](const Result<> &result) {
            say(result ? Tr::tr("%1 is saved.").arg(name) : result.error().text(), result ? "muted" : "error");
        });
}

} // namespace fleet::ui
