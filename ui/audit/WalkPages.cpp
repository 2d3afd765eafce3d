#include "models/base/Text.h"
#include "ui/audit/AuditSession.h"
#include "ui/floor/Verdict.h"
#include "ui/floor/WalkPanel.h"
#include "ui/print/Papers.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FormDialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

// Walking the racks, and what has been found.
namespace fleet::ui {

namespace {

using enum FormField::Form;

class WalkPage final : public View {
public:
    WalkPage(Shell &shell, AuditSession &session)
        : View(shell, "walk"), m_session(session), m_where(label({}, Type::Strong)),
          m_blind(new QCheckBox(Tr::tr("Blind count"))), m_walk(new WalkPanel(shell, "sightings")),
          m_bar(widgetOf(row({{m_where, 1},
                              m_blind,
                              button("beginRack", Tr::tr("Choose a rack…"), [this] { askForRack(); }),
                              button("recordDifference", Tr::tr("Record…"), [this] { askForDetails(); }),
                              button("withdraw", Tr::tr("Withdraw…"), [this] { askToWithdraw(); }),
                              button("finishRack", Tr::tr("Finish the rack"),
                                     [this] {
                                         record([me = m_me](const Audit &audit) {
                                             return Sighting{.kind = SightingKind::Finish,
                                                             .rackId = audit.currentRack(me)};
                                         });
                                     })}))),
          m_nothing(paragraph(
              Tr::tr("Open a pack to walk a site, or take one from this store. A pack needs no network and no login."),
              "muted")) {
        m_blind->setObjectName("blind");
        m_where->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_nothing->setAlignment(Qt::AlignCenter);
        setLayout(column({m_bar, {m_walk, 1}, {m_nothing, 1}}));
        setFocusPolicy(Qt::ClickFocus);
        m_walk->list().onOpen = [this](const Row &) { askForDetails(); };
        connect(m_blind, &QCheckBox::toggled, this, &WalkPage::refresh);
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Walk"); }
    [[nodiscard]] bool wantsScans() const override { return m_session.hasPack(); }

    void refresh() override {
        m_me = shell().live().workspace().actor();
        m_nothing->setVisible(!m_session.hasPack());
        m_bar->setVisible(m_session.hasPack());
        m_walk->setVisible(m_session.hasPack());
        if (!m_session.hasPack()) {
            return;
        }
        const Audit &audit = m_session.audit();
        const Walk walk = audit.walk();
        const QString current = audit.currentRack(m_me);
        m_rackId = current.isEmpty() && audit.fleet().racks.find(m_rackId) != nullptr ? m_rackId : current;
        const QString progress =
            Tr::tr("%1 of %2 racks walked to the end").arg(walk.finishedRacks().size()).arg(audit.fleet().racks.size());
        m_where->setText(
            joinFilled({current.isEmpty() ? Tr::tr("Scan a rack's label")
                                          : Tr::tr("In rack %1").arg(audit.fleet().racks.value(current).name),
                        progress},
                       " · "));
        m_walk->show({audit.fleet(), shell().snapshot().settings, audit.pack->statement.takenAt}, walk, m_rackId,
                     m_blind->isChecked());
    }

    void takeScan(const QString &text) override {
        dismissVerdict(*window());
        record([text, me = m_me](const Audit &audit) {
            return Walk::sightingOf(audit.fleet(), audit.currentRack(me), text, audit.pack->statement.labelPrefixes);
        });
    }

private:
    /// The sighting is made when its turn comes, since the scan before it may be of another rack.
    void record(const std::function<Sighting(const Audit &)> &make, const QByteArray &photo = {}) {
        const auto isAsRecorded = std::make_shared<bool>();
        m_session.change(
            [make, photo, isAsRecorded](AuditDesk &desk, const Audit &audit) {
                const Sighting sighting = make(audit);
                *isAsRecorded = (sighting.kind != SightingKind::Device && sighting.kind != SightingKind::Unreadable) ||
                                Walk::presenceOf(audit.fleet(), sighting) == Presence::Found;
                return desk.record(audit, sighting, photo);
            },
            [this, isAsRecorded](const Result<> &stored) {
                if (stored) {
                    shell().play(*isAsRecorded ? Sound::Match : Sound::Mismatch);
                } else {
                    showNotSaved(shell(), *window(), stored.error());
                }
            });
    }

    void askForRack() {
        FormDialog::open(
            shell(), this,
            {Tr::tr("Begin a rack"),
             Tr::tr("For a rack whose label cannot be scanned."),
             Tr::tr("Begin"),
             {{"rack", Tr::tr("Rack"), Choice, m_rackId, {}, rackChoices(m_session.fleet())}}},
            [](Workspace &, const TextMap &) { return Result<QString>(); },
            [this](const TextMap &values) {
                record([id = values["rack"]](const Audit &) {
                    return Sighting{.kind = SightingKind::Rack, .rackId = id, .isTyped = true};
                });
            });
    }

    void askForDetails() {
        const auto photo = std::make_shared<QByteArray>();
        const Row chosen = m_walk->list().current();
        FormDialog::open(
            shell(), this,
            {Tr::tr("Record what is there"),
             Tr::tr("It is kept beside what the records say, and changes nothing in them."),
             Tr::tr("Record"),
             {{"serial", Tr::tr("Serial"), Text, chosen.key.isEmpty() ? QString() : chosen.values.value(2).text,
               Tr::tr("Empty if the label cannot be read")},
              {"position", Tr::tr("Found at U"), Text, {}, Tr::tr("Optional")},
              {"note", Tr::tr("Note")},
              {"photo", Tr::tr("Photo"), Picture, {}, Tr::tr("Optional")}}},
            [photo](Workspace &workspace, const TextMap &values) -> Result<QString> {
                if (!values["position"].isEmpty() && !parseDecimal(values["position"])) {
                    return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a number.").arg(values["position"]), {}};
                }
                FLEET_ASSIGN(*photo,
                             values["photo"].isEmpty() ? Result<QByteArray>() : readPhoto(workspace, values["photo"]));
                return QString();
            },
            [this, photo,
             wasScanned = chosen.key.isEmpty() ? QString() : chosen.values.value(2).text](const TextMap &values) {
                record(
                    [values, wasScanned, rackId = m_rackId](const Audit &audit) {
                        Sighting sighting = Walk::sightingOf(audit.fleet(), rackId, values["serial"],
                                                             audit.pack->statement.labelPrefixes);
                        sighting.kind = values["serial"].isEmpty() ? SightingKind::Unreadable : sighting.kind;
                        sighting.position = parseDecimal(values["position"]);
                        sighting.note = values["note"];
                        sighting.isTyped = !values.contains("serial.scanned") && values["serial"] != wasScanned;
                        return sighting;
                    },
                    *photo);
            });
    }

    void askToWithdraw() {
        const Row chosen = m_walk->list().current();
        if (chosen.key.isEmpty()) {
            shell().tell(Tone::Quiet, Tr::tr("Choose one that was scanned."), {});
            return;
        }
        FormDialog::open(
            shell(), this,
            {Tr::tr("Withdraw the entry for %1").arg(chosen.values.first().text),
             Tr::tr("The entry stays, and a further one says that it was a mistake."),
             Tr::tr("Withdraw"),
             {{"note", Tr::tr("Reason"), Required}}},
            [](Workspace &, const TextMap &) { return Result<QString>(); },
            [this, id = chosen.key](const TextMap &values) {
                record([id, note = values["note"]](const Audit &) {
                    return Sighting{.kind = SightingKind::Withdrawal, .note = note, .withdraws = id};
                });
            });
    }

    AuditSession &m_session;
    QString m_me;
    QString m_rackId;
    QLabel *m_where;
    QCheckBox *m_blind;
    WalkPanel *m_walk;
    QWidget *m_bar;
    QLabel *m_nothing;
};

class FindingsPage final : public View {
public:
    FindingsPage(Shell &shell, AuditSession &session)
        : View(shell, "findings"), m_session(session), m_differences(new QCheckBox(Tr::tr("Differences only"))),
          m_pane(new DocumentPane(shell, "auditFindings")),
          m_export(exportButton(shell, "exportFindings", [this] { return m_pane->document(); })) {
        m_differences->setObjectName("differences");
        setLayout(column({row({m_differences, Item::spacer(), m_export}), {m_pane, 1}}));
        connect(m_differences, &QCheckBox::toggled, this, &FindingsPage::refresh);
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Findings"); }
    void refresh() override {
        m_export->setEnabled(m_session.hasPack());
        if (m_session.hasPack()) {
            m_pane->show(m_session.audit().findings(m_differences->isChecked()));
        } else {
            m_pane->say(Tr::tr("No pack is open."));
        }
    }

private:
    AuditSession &m_session;
    QCheckBox *m_differences;
    DocumentPane *m_pane;
    QWidget *m_export;
};

} // namespace

View *makeWalkPage(Shell &shell, AuditSession &session) {
    return new WalkPage(shell, session);
}

View *makeFindingsPage(Shell &shell, AuditSession &session) {
    return new FindingsPage(shell, session);
}

} // namespace fleet::ui
