#include "ui/node/NodePage.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/Credentials.h"
#include "models/operations/Intents.h"
#include "models/standup/SiteDocuments.h"
#include "models/views/IncidentText.h"
#include "ui/custody/CustodyView.h"
#include "ui/floor/FloorDialogs.h"
#include "ui/widgets/Question.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QTimer>

namespace fleet::ui {
namespace {

constexpr int kMaxFindingsShown = 3;

/// The one thing that takes a device that is not in service towards it.
ActionKind bringInKind(const Device &device, const FleetState &fleet) {
    const Action *enrolment = fleet.latestEnrolment(device.id);
    const bool isEnrolled = enrolment == nullptr || enrolment->status == ActionStatus::Done;
    if (device.lifecycle == Lifecycle::Validating || (device.lifecycle == Lifecycle::Repair && isEnrolled)) {
        return ActionKind::BurnIn;
    }
    return device.wasRunning ? ActionKind::Adopt : ActionKind::Enrol;
}

ActionKind liftingKind(HoldKind kind) {
    static const QMap<HoldKind, ActionKind> kKinds{{HoldKind::Cordon, ActionKind::Uncordon},
                                                   {HoldKind::Permit, ActionKind::EndPermit},
                                                   {HoldKind::Inspection, ActionKind::ClearInspection},
                                                   {HoldKind::Leak, ActionKind::ClearInspection},
                                                   {HoldKind::Quarantine, ActionKind::Release}};
    return kKinds.value(kind);
}

} // namespace

QWidget *NodePage::StateCard::build(const QString &caption) const {
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return panel(padded(column({mutedLabel(caption, Type::Caption), state, note}, 2), 14, 9));
}

void NodePage::StateCard::set(const Badge &badge, const QString &text) const {
    state->setBadge(badge);
    note->setText(text);
}

NodePage::NodePage(Shell &shell)
    : View(shell, "node"), m_where(mutedLabel()),
      m_bringIn(button(
          "bringIn", {}, [this] { request(bringInKind(device(), this->shell().fleet())); }, "primary")),
      m_notices(column({})), m_facts(form({})), m_actionTitle(new BadgeLabel({}, Type::Strong)), m_steps(new StepList) {
    m_where->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_facts->setVerticalSpacing(7);
    QLayout *summary = padded(
        row({{column({m_facts, Item::spacer()}), 1}, {column({m_actionTitle, m_steps, Item::spacer()}, 10), 1}}, 32),
        16, 14);
    m_tabs = new DetailTabs(shell, scrolling(summary));
    m_live = new LiveTab(shell);
    m_tabs->addTab(m_live, Tr::tr("Telemetry"));
    QLayout *bar = row(
        {withIcon(button(
                      "back", Tr::tr("Back"), [&shell] { shell.goBack(); }, "quiet"),
                  "back"),
         {m_where, 1},
         withIcon(
             button("showTests", Tr::tr("Test results"), [this, &shell] { shell.openTests(device().testSheetId); }),
             "burn-in"),
         withIcon(button("showRack", Tr::tr("Show rack"), [this, &shell] { shell.openRack(device().place.rackId); }),
                  "racks"),
         withIcon(button("readBmc", labelOf(ActionKind::Refresh), [this] { request(ActionKind::Refresh); }), "refresh"),
         menuButton("nodeActions", Tr::tr("Actions"), [this](QMenu &menu) { fillMenu(menu); }),
         m_bringIn});
    QLayout *states = row({{m_lifecycle.build(Tr::tr("Lifecycle")), 1},
                           {m_health.build(Tr::tr("Health")), 1},
                           {m_custody.build(Tr::tr("Custody")), 1},
                           {m_holds.build(Tr::tr("Holds")), 1},
                           {m_power.build(Tr::tr("Power")), 1}});
    setLayout(column({bar, states, m_notices, {m_tabs, 1}}));
    setFocusPolicy(Qt::ClickFocus);
}

View::Keys NodePage::keys() const {
    return {{Tr::tr("Tab"), Tr::tr("Next control")}, {Tr::tr("Esc"), Tr::tr("Back")}};
}

void NodePage::setDevice(const QString &deviceId) {
    if (std::exchange(m_deviceId, deviceId) != deviceId) {
        m_details = {};
        m_tabs->show(device(), m_details);
    }
}

void NodePage::request(ActionKind kind, const QString &argument) {
    shell().request({.kind = kind, .argument = argument}, {m_deviceId});
}

void NodePage::fillMenu(QMenu &menu) {
    fillActionMenu(menu, shell(), [this] { return selectedDevices(); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Open a terminal"), this, [this] { shell().openTerminal(device().id, false); });
    menu.addAction(Tr::tr("Open the serial console"), this, [this] { shell().openTerminal(device().id, true); });
    menu.addAction(Tr::tr("Chain of custody"), this, [this] { showCustodyOf(shell(), this, device().id); });
    menu.addAction(Tr::tr("Add a note or a photo…"), this, [this] { askForFloorNote(shell(), this, device()); });
    menu.addAction(Tr::tr("%1…").arg(labelOf(ActionKind::ReplaceBoard)), this,
                   [this] { askForNewBoard(shell(), this, device()); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Copy BMC password"), this, &NodePage::copyPassword);
    menu.addAction(Tr::tr("Correct the stored BMC password…"), this, &NodePage::correctPassword);
}

void NodePage::copyPassword() {
    shell().live().run(
        this,
        [state = shell().fleet(), target = device()](Workspace &workspace, Stop) {
            return revealPassword(workspace, state, target);
        },
        [this](const Result<Credential> &login) {
            if (!login) {
                shell().complain(login.error());
                return;
            }
            QApplication::clipboard()->setText(login->password.reveal());
            QTimer::singleShot(30s, this, [password = login->password] {
                if (QApplication::clipboard()->text() == password.reveal()) {
                    QApplication::clipboard()->clear();
                }
            });
            shell().tell(
                Tone::Done,
                Tr::tr(
                    "The password of \"%1\" is on the clipboard for 30 seconds. The journal records that you took it.")
                    .arg(login->user),
                {});
        });
}

void NodePage::correctPassword() {
    ask(this,
        {.title = Tr::tr("Correct the stored BMC password"),
         .text = Tr::tr("For a BMC whose password was changed or reset elsewhere. The BMC itself is not changed."),
         .verb = Tr::tr("Save"),
         .inputLabel = Tr::tr("Its password now"),
         .isSecret = true},
        [this, id = m_deviceId](const QString &password) {
            shell().change(
                this,
                [id, password](Workspace &workspace, Stop) {
                    return correctBmcPassword(workspace.services(), id, Secret(password));
                },
                [this] { shell().tell(Tone::Done, Tr::tr("Saved. It is tried at the next login."), {}); });
        });
}

void NodePage::refresh() {
    const Device &current = device();
    const FleetState &fleet = shell().fleet();
    const DeviceType &type = fleet.typeOf(current);
    m_where->setText(joinFilled({joinFilled({type.manufacturer, type.model}, " "), fleet.whereIs(current)}, " · "));
    findChild<QPushButton *>("showRack")->setEnabled(!current.place.rackId.isEmpty());
    findChild<QPushButton *>("showTests")->setVisible(!current.testSheetId.isEmpty());
    const ActionKind kind = bringInKind(current, fleet);
    m_bringIn->setText(Tr::tr("%1…").arg(current.lifecycle == Lifecycle::Repair && kind == ActionKind::Enrol
                                             ? Tr::tr("Retry enrolment")
                                             : labelOf(kind)));
    m_bringIn->setVisible(
        kind == ActionKind::BurnIn
            ? fleet.openRun(current.id) == nullptr
            : stateAfter(current.lifecycle, kind == ActionKind::Enrol ? Trigger::EnrolmentStarted : Trigger::Adopted)
                  .has_value());
    showStates();
    showLatestAction();
    m_live->refresh(current);
    QStringList incidents;
    for (const Incident *incident : fleet.openIncidentsOn(m_deviceId)) {
        incidents.append(incident->id + incident->title + incident->next);
    }
    if (std::exchange(m_shownIncidents, incidents) != incidents || m_shown != current) {
        m_shown = current;
        showNotices();
        showFacts();
    }
    loadDetails();
}

void NodePage::loadDetails() {
    shell().live().run(
        this,
        [id = m_deviceId](Workspace &workspace, Stop) { return DeviceDetails::load(workspace.services().store, id); },
        [this, id = m_deviceId, load = ++m_loads](const Result<DeviceDetails> &details) {
            if (id != m_deviceId || load != m_loads || !details) {
                return;
            }
            const bool isOtherHardware = m_details.hardware != details->hardware;
            m_details = *details;
            m_tabs->show(device(), m_details);
            showStates();
            if (isOtherHardware) {
                showFacts();
            }
        });
}

void NodePage::showStates() {
    const Device &current = device();
    const QueryScope scope = shell().snapshot().scope();
    const QString read = current.observed.at == Instant{}
                             ? Tr::tr("never read")
                             : Tr::tr("read %1").arg(ageText(current.observed.at, scope.now));
    m_lifecycle.set(badgeOf(current.lifecycle),
                    current.isSchedulable() ? Tr::tr("schedulable") : Tr::tr("not schedulable"));
    m_health.set(healthBadge(current, scope), read);
    m_custody.set(badgeOf(current.custody), current.tenant.isEmpty() ? Tr::tr("no tenant") : current.tenant);
    const Hold hold = current.holds.value(0);
    m_holds.set(current.holds.isEmpty() ? Badge{Tr::tr("None")} : Badge{labelOf(hold.kind), Tone::Warning},
                current.holds.isEmpty() ? QString()
                                        : Tr::tr("by %1, %2").arg(hold.owner, ageText(hold.since, scope.now)));
    const Readings &readings = m_details.readings;
    m_power.set(
        {current.observed.power == PowerState::Unknown ? "—" : labelOf(current.observed.power)},
        joinFilled({readings.powerWatts ? Tr::tr("%L1 W").arg(qRound(*readings.powerWatts)) : QString(),
                    readings.inletCelsius ? Tr::tr("inlet %1 °C").arg(qRound(*readings.inletCelsius)) : QString(),
                    read},
                   " · "));
}

void NodePage::showNotices() {
    clearLayout(m_notices);
    const Device &current = m_shown;
    if (const QString offered = current.bmc.offeredPin; !offered.isEmpty()) {
        m_notices->addWidget(notice(
            Tone::Warning,
            (current.bmc.pin.isEmpty() ? Tr::tr("Its BMC offers a certificate that nothing vouches for: SHA-256 %1")
                                       : Tr::tr("Its BMC offers another certificate than the pinned one: SHA-256 %1"))
                .arg(offered),
            Tr::tr("No password is sent until it is trusted."),
            {button("trust", Tr::tr("Trust…"), [this, offered] { request(ActionKind::TrustCertificate, offered); })}));
    }
    QStringList incidentOwners;
    QStringList told;
    for (const Incident *incident :
         shell().fleet().openIncidentsOn(m_deviceId).mid(0, m_deviceId.isEmpty() ? 0 : kMaxFindingsShown)) {
        incidentOwners.append(incident->hasLadder() ? incident->actor : QString());
        told.append(joinFilled({incident->title, incident->lead().part}, ": "));
        const Badge title = titleBadge(*incident);
        m_notices->addWidget(notice(title.tone, joinFilled({title.text, incident->lead().part}, ": "), incident->next,
                                    {button("openIncident", Tr::tr("Open the incident"),
                                            [this, id = incident->id] { shell().openIncident(id); })}));
    }
    for (const Finding &finding : current.findings.mid(0, kMaxFindingsShown)) {
        if (told.contains(finding.text)) {
            continue;
        }
        m_notices->addWidget(notice(current.lifecycle == Lifecycle::Repair || current.reportedHealth == Health::Failed
                                        ? Tone::Critical
                                        : Tone::Warning,
                                    finding.text, finding.remedy));
    }
    if (current.findings.isEmpty() && !current.observed.concern.isEmpty()) {
        m_notices->addWidget(notice(badgeOf(current.reportedHealth).tone, current.observed.concern, {}));
    }
    for (const Hold &hold : current.holds) {
        if (hold.kind == HoldKind::BurnIn ||
            incidentOwners.contains(hold.owner)) { // It ends with its action or incident.
            continue;
        }
        if (hold.kind == HoldKind::Outside) {
            m_notices->addWidget(notice(Tone::Warning, Tr::tr("%1: %2").arg(labelOf(hold.kind), hold.reason),
                                        Tr::tr("Its owner lifts it in the scheduler.")));
            continue;
        }
        const ActionKind lift = liftingKind(hold.kind);
        const bool namesOwner = (lift == ActionKind::Uncordon || lift == ActionKind::EndPermit) &&
                                hold.owner != shell().live().workspace().actor();
        m_notices->addWidget(
            notice(Tone::Warning, Tr::tr("%1 (%2): %3").arg(labelOf(hold.kind), hold.owner, hold.reason), {},
                   {button("lift", Tr::tr("%1…").arg(labelOf(lift)),
                           [this, lift, owner = namesOwner ? hold.owner : QString()] { request(lift, owner); })}));
    }
}

void NodePage::showFacts() {
    const Device &current = m_shown;
    const Snapshot &snapshot = shell().snapshot();
    const Hardware &hardware = m_details.hardware;
    const Profile *profile = snapshot.settings->profileFor(current, snapshot.fleet.typeOf(current));
    while (m_facts->rowCount() > 0) {
        m_facts->removeRow(0);
    }
    const auto add = [this](const QString &name, const QString &value, Type type = Type::Body) {
        QLabel *text = paragraph(value.isEmpty() ? "—" : breakable(value), value.isEmpty() ? "muted" : "");
        text->setFont(fontOf(type));
        m_facts->addRow(mutedLabel(name), text);
    };
    const auto addIfKnown = [&add](const QString &name, const QString &value) {
        if (!value.isEmpty()) {
            add(name, value);
        }
    };
    add(Tr::tr("Serial"), current.serial, Type::Identifier);
    add(Tr::tr("Asset tag"), current.assetTag, Type::Identifier);
    add(Tr::tr("Role"), current.role);
    add(Tr::tr("Profile"), profile != nullptr ? profile->name : QString());
    add(Tr::tr("Hardware"),
        joinFilled({hardware.gpuCount ? Tr::tr("%n GPU(s)", nullptr, *hardware.gpuCount) : QString(),
                    hardware.cpuCount ? Tr::tr("%n CPU(s)", nullptr, *hardware.cpuCount) : QString(),
                    hardware.memoryGib ? Tr::tr("%L1 GiB").arg(*hardware.memoryGib) : QString()},
                   ", "));
    addIfKnown(Tr::tr("Cluster"), current.cluster);
    for (const auto &[title, text] : hookupFacts(shell().fleet().hookups.value(current.id))) {
        addIfKnown(title, text);
    }
    addIfKnown(Tr::tr("NVLink domain"), current.nvlinkDomain);
    addIfKnown(Tr::tr("Chassis"), current.place.parentId.isEmpty()
                                      ? QString()
                                      : snapshot.fleet.devices().value(current.place.parentId).label());
    add(Tr::tr("Host address"), current.hostAddress, Type::Identifier);
    add(Tr::tr("BIOS"), current.observed.biosVersion, Type::Identifier);
    add(Tr::tr("BMC firmware"), current.observed.bmcFirmware, Type::Identifier);
    add(Tr::tr("BMC address"), current.bmc.address, Type::Identifier);
    add(Tr::tr("BMC MAC"), current.bmc.mac, Type::Identifier);
    add(Tr::tr("Pinned certificate"), current.bmc.pin, Type::Identifier);
    add(Tr::tr("BMC password"), current.bmc.passwordSetAt == Instant{}
                                    ? Tr::tr("Not set by us")
                                    : Tr::tr("Generated %1").arg(localTimeText(current.bmc.passwordSetAt)));
    addIfKnown(Tr::tr("Locator"), current.observed.isLocatorLit ? Tr::tr("Lit") : QString());
    addIfKnown(Tr::tr("Comments"), current.comments);
    for (auto field = current.customFields.begin(); field != current.customFields.end(); ++field) {
        add(field.key().left(30), field.value());
    }
    for (const Finding &finding : current.findings.mid(kMaxFindingsShown)) {
        add(Tr::tr("Finding"), finding.text);
    }
}

void NodePage::showLatestAction() {
    const Action *action = shell().fleet().latestRun(m_deviceId);
    m_steps->setSteps(action != nullptr ? action->steps : QList<StepRecord>());
    if (action == nullptr) {
        m_actionTitle->setBadge({Tr::tr("Nothing has been run on it yet"), Tone::Quiet});
    } else {
        m_actionTitle->setBadge({Tr::tr("%1: %2, asked %3 by %4")
                                     .arg(labelOf(action->kind), labelOf(action->status).toLower(),
                                          ageText(action->createdAt, shell().snapshot().now), action->actor)});
    }
}

} // namespace fleet::ui
