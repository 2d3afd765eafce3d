#include "ui/audit/AuditView.h"

#include "models/base/TimeText.h"
#include "ui/audit/AuditSession.h"
#include "ui/print/Papers.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/FormDialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

namespace fleet::ui {

AuditView::AuditView(Shell &shell, bool isAlone)
    : TabbedView(shell, "audit"), m_isAlone(isAlone), m_session(new AuditSession(shell, this, [this] { refresh(); })),
      m_about(paragraph({}, "muted")) {
    for (const auto make : {makeWalkPage, makeFindingsPage, makePastPage, makeTrailPage, makeSamplePage}) {
        addPage(make(shell, *m_session));
    }
    if (!isAlone) {
        addPage(new ListPage(shell, "handedIn", [](const Snapshot &snapshot) { return handedInList(snapshot.fleet); }));
    }
    addTool(menuButton("auditFiles", Tr::tr("Packs and bundles"), [this](QMenu &menu) { fillMenu(menu); }));
    m_about->setObjectName("packFacts");
    dynamic_cast<QBoxLayout &>(*layout()).insertWidget(1, m_about);
    m_session->change([](AuditDesk &desk, const Audit &) { return desk.resume(); },
                      [this](const Result<> &resumed) { announce(resumed, {}); });
}

void AuditView::refresh() {
    const Pack *pack = m_session->audit().pack.get();
    m_about->setText(pack == nullptr ? Tr::tr("No pack is open.")
                                     : Tr::tr("%1, as at %2 · intact, %3 events · signed for %4 · key %5")
                                           .arg(pack->statement.site, localTimeText(pack->statement.takenAt),
                                                QLocale().toString(pack->statement.sequence), pack->statement.takenBy,
                                                pack->seal.fingerprint()));
    TabbedView::refresh();
}

void AuditView::announce(const Result<> &result, const QString &text) {
    if (!result) {
        shell().complain(result.error());
    } else if (!text.isEmpty()) {
        shell().tell(Tone::Done, text, {});
    }
}

void AuditView::fillMenu(QMenu &menu) {
    const auto withFiles = [this, &menu](const QString &title, const std::function<void(const QStringList &)> &use) {
        return menu.addAction(Tr::tr("%1…").arg(title), this,
                              [this, title, use] { chooseFilesToOpen(this, title, use); });
    };
    if (!m_isAlone) {
        menu.addAction(Tr::tr("Take a site with me…"), this, [this] { askForSite(false); });
        menu.addAction(Tr::tr("Save a site's pack as a file…"), this, [this] { askForSite(true); });
        menu.addSeparator();
    }
    withFiles(Tr::tr("Open a pack"), [this](const QStringList &paths) { openPack(paths.value(0)); });
    withFiles(Tr::tr("Verify a pack, bundle or certificate"),
              [this](const QStringList &paths) { verify(paths.value(0)); });
    menu.addSeparator();
    withFiles(Tr::tr("Merge other laptops' bundles"), [this](const QStringList &paths) {
        merge(paths);
    })->setEnabled(m_session->hasPack());
    menu.addAction(Tr::tr("Save the signed bundle…"), this,
                   [this] {
                       saveAs(shell(), this, Tr::tr("Audit bundle"), "audit-" + m_session->audit().pack->statement.site,
                              {"Zip (*.zip)"}, [audit = m_session->audit()](Workspace &workspace, const QString &path) {
                                  return AuditDesk(workspace).writeBundle(audit, pdfOf(audit.findings()), path);
                              });
                   })
        ->setEnabled(m_session->hasPack());
    if (!m_isAlone) {
        menu.addSeparator();
        menu.addAction(Tr::tr("Hand in this walk"), this, [this] { handIn({QString()}); })
            ->setEnabled(m_session->hasPack());
        withFiles(Tr::tr("Hand in a bundle"), [this](const QStringList &paths) { handIn(paths); });
    }
}

void AuditView::openPack(const QString &path) {
    m_session->change(
        [path, &workspace = shell().live().workspace()](AuditDesk &desk, const Audit &) -> Result<Audit> {
            FLEET_ASSIGN(const QByteArray file, workspace.readBytes(path, Pack::kMaxBytes));
            return desk.open(file);
        },
        [this](const Result<> &opened) {
            announce(
                opened,
                Tr::tr("The pack is intact. Compare its key with the fingerprint that you were given separately."));
        });
}

void AuditView::takeSite(const QString &siteId) {
    m_session->change(
        [siteId, fleet = shell().fleet(), &workspace = shell().live().workspace()](AuditDesk &desk,
                                                                                   const Audit &) -> Result<Audit> {
            FLEET_ASSIGN(const QByteArray file, Pack::fetch(workspace, fleet, fleet.sites.value(siteId)));
            return desk.open(file);
        },
        [this](const Result<> &opened) { announce(opened, {}); });
}

void AuditView::askForSite(bool isToFile) {
    FormDialog::open(
        shell(), this,
        {Tr::tr("Audit pack"),
         Tr::tr("It holds the site's whole journal, signed, and no secret."),
         Tr::tr("Make it"),
         {{"site", Tr::tr("Site"), FormField::Form::Choice, {}, {}, siteChoices(shell().fleet())}}},
        [](Workspace &, const TextMap &) { return Result<QString>(); },
        [this, isToFile](const TextMap &values) {
            const Site site = shell().fleet().sites.value(values["site"]);
            if (!isToFile) {
                takeSite(site.id);
                return;
            }
            saveAs(shell(), this, Tr::tr("Audit pack"), site.name, {"Fleet Console (*.fleetpack)"},
                   [site, fleet = shell().fleet()](Workspace &workspace, const QString &path) -> Result<> {
                       FLEET_ASSIGN(const QByteArray file, Pack::fetch(workspace, fleet, site));
                       return workspace.writeBytes(file, path);
                   });
        });
}

void AuditView::verify(const QString &path) {
    const auto verdict = std::make_shared<Document>();
    const Pack *pack = m_session->audit().pack.get();
    FormDialog::open(
        shell(), this,
        {Tr::tr("Verify a pack, bundle or certificate"),
         Tr::tr("Anybody can sign a rebuilt chain with a key of their own, so give the fingerprint that you received "
                "separately."),
         Tr::tr("Verify"),
         {{"fingerprint", Tr::tr("Key fingerprint"), FormField::Form::Text,
           pack != nullptr ? pack->seal.fingerprint() : QString(), Tr::tr("Optional")},
          {"checkpoint", Tr::tr("Last audit's chain head"), FormField::Form::Text, {}, Tr::tr("Optional")}}},
        [verdict, path](Workspace &workspace, const TextMap &values) -> Result<QString> {
            FLEET_ASSIGN(*verdict, AuditDesk(workspace).verify(path, {values["fingerprint"], values["checkpoint"]}));
            return QString();
        },
        [this, verdict](const TextMap &) { showDocument(shell(), this, *verdict); });
}

void AuditView::merge(const QStringList &paths) {
    for (const QString &path : paths) {
        m_session->change([path](AuditDesk &desk, const Audit &audit) { return desk.merge(audit, path); },
                          [this, path](const Result<> &merged) { announce(merged, Tr::tr("Merged %1.").arg(path)); });
    }
}

void AuditView::handIn(const QStringList &paths) {
    for (const QString &path : paths) {
        shell().live().run(
            this,
            [path, audit = m_session->audit(), fleet = shell().fleet()](Workspace &workspace, Stop) {
                return path.isEmpty() ? AuditDesk(workspace).handIn(fleet, audit)
                                      : AuditDesk(workspace).handIn(fleet, path);
            },
            [this](const Result<int> &count) {
                announce(count ? Result<>() : count.error(),
                         Tr::tr("New observations handed in: %1.").arg(count ? *count : 0));
                showPage("handedIn");
            });
    }
}

} // namespace fleet::ui
