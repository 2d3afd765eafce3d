#include "ui/settings/SettingsView.h"

#include "models/operations/Credentials.h"
#include "ui/settings/DoctorButton.h"

#include <QShortcut>
#include <QTabWidget>

namespace fleet::ui {

SettingsView::SettingsView(Shell &shell)
    : View(shell, "settings"), m_pages{makeSitePage(shell, m_draft),        makeCredentialsPage(shell, m_draft),
                                       makeProfilesPage(shell, m_draft),    makeHostsPage(shell, m_draft),
                                       makeSchedulersPage(shell, m_draft),  makeTelemetryPage(shell, m_draft),
                                       makeRemediationPage(shell, m_draft), makeSystemsPage(shell, m_draft),
                                       makeNetworkPage(shell, m_draft),     makeImagesPage(shell, m_draft)},
      m_state(new BadgeLabel), m_revert(button("revert", Tr::tr("Revert"), [this] { revert(); })),
      m_save(button("save", Tr::tr("Save"), [this] { save(); }, "primary")) {
    m_draft.onEdit = [this] { showState(); };
    auto *tabs = new QTabWidget;
    tabs->setObjectName("settingsTabs");
    tabs->addTab(m_pages[0], Tr::tr("Sites and safety"));
    tabs->addTab(m_pages[1], Tr::tr("Credentials"));
    tabs->addTab(m_pages[2], Tr::tr("Profiles"));
    tabs->addTab(m_pages[3], Tr::tr("SSH and burn-in"));
    tabs->addTab(m_pages[4], Tr::tr("Schedulers"));
    tabs->addTab(m_pages[5], Tr::tr("Telemetry"));
    tabs->addTab(m_pages[6], Tr::tr("Remediation"));
    tabs->addTab(m_pages[7], Tr::tr("Systems"));
    tabs->addTab(m_pages[8], Tr::tr("Network"));
    tabs->addTab(m_pages[9], Tr::tr("Firmware"));
    setLayout(column({{tabs, 1}, row({{m_state, 1}, doctorButton(shell), m_revert, m_save})}));
    setFocusPolicy(Qt::ClickFocus);
    new QShortcut(QKeySequence::Save, this, this, [this] { m_save->click(); });
}

View::Keys SettingsView::keys() const {
    return {{Tr::tr("Ctrl+S"), Tr::tr("Save")}, {Tr::tr("Esc"), Tr::tr("Back")}};
}

bool SettingsView::isEdited() const {
    return m_base && (m_draft.settings != *m_base || !m_draft.passwords.isEmpty() || !m_draft.systemSecrets.isEmpty());
}

void SettingsView::refresh() {
    if (shell().snapshot().settings != m_base && !isEdited()) {
        revert();
    }
    showState();
}

void SettingsView::revert() {
    adopt(shell().snapshot().settings);
}

void SettingsView::adopt(const SettingsPointer &settings) {
    m_base = settings;
    m_draft.settings = *m_base;
    m_draft.passwords.clear();
    m_draft.systemSecrets.clear();
    for (SettingsPage *page : std::as_const(m_pages)) {
        page->load();
    }
    showState();
}

void SettingsView::showState() {
    m_revert->setEnabled(isEdited());
    m_save->setEnabled(isEdited());
    m_state->setBadge(isEdited()
                          ? Badge{Tr::tr("Not saved yet"), Tone::Warning}
                          : Badge{Tr::tr("As in %1/site.yaml").arg(shell().live().workspace().folder()), Tone::Done});
}

void SettingsView::save() {
    shell().live().run(
        this,
        [draft = m_draft.settings, passwords = m_draft.passwords, secrets = m_draft.systemSecrets,
         base = m_base](Workspace &workspace, Stop) -> Result<SettingsPointer> {
            // Saving over somebody else's change could switch read-only off unseen.
            FLEET_ASSIGN(const SettingsPointer current, workspace.services().settings.load());
            if (*current != *base) {
                return Error{ErrorKind::Usage, Tr::tr("site.yaml has been changed since you began to edit."),
                             Tr::tr("Revert, and make your change again.")};
            }
            FLEET_TRY(saveSettings(workspace.services(), draft, passwords, secrets));
            return workspace.services().settings.load();
        },
        [this](const Result<SettingsPointer> &saved) {
            if (saved) {
                adopt(*saved);
            } else {
                shell().complain(saved.error());
            }
        });
}

} // namespace fleet::ui
