#include "ui/hub/HubView.h"

#include "models/base/ShellWords.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/Intents.h"
#include "models/sync/HubSettings.h"
#include "models/views/ActionText.h"
#include "ui/hub/HubDialogs.h"
#include "ui/widgets/Question.h"

#include <QTabBar>

namespace fleet::ui {
namespace {

/// What can be done to the rows of a list.
struct Verbs {
    QString add;
    QString act;
    QString warning;
    QByteArray method = "DELETE";
    QString suffix;
    Role leastRole = Role::Admin;
};

Verbs verbsOf(const HubList *list) {
    const QMap<QString, Verbs> all{
        {"outbox", {.act = Tr::tr("Cancel it"), .leastRole = Role::Viewer}},
        {"maintenance",
         {.act = Tr::tr("Cancel the window…"),
          .warning = Tr::tr("Its tenant is told, and its approval ends."),
          .leastRole = Role::Operator}},
        {"tokens",
         {Tr::tr("New token…"), Tr::tr("Revoke…"),
          Tr::tr("It stops working at once, and what its holder has queued is refused.")}},
        {"webhooks",
         {Tr::tr("Add a webhook…"), Tr::tr("Remove…"),
          Tr::tr("Nothing more is sent to it, and its dead letters go with it.")}},
        {"dead-letters",
         {{},
          Tr::tr("Try again…"),
          Tr::tr("It arrives after later events, with the id that it had."),
          "POST",
          "/retry"}},
        {"satellites",
         {{},
          Tr::tr("Take over…"),
          Tr::tr("Only for a satellite that is switched off for good. The hub will run its sites, without their "
                 "passwords. Their open actions end, and their breakers trip."),
          "POST",
          "/take-over"}}};
    return all.value(list == nullptr ? "outbox" : list->name);
}

Cell cellOf(const char *key, const QString &text) {
    static const QMap<QString, Tone> kTones{
        {"live", Tone::Normal},        {"active", Tone::Normal},    {"approved", Tone::Done},
        {"open", Tone::Active},        {"planned", Tone::Active},   {"opening", Tone::Warning},
        {"retrying", Tone::Warning},   {"declined", Tone::Warning}, {"disabled", Tone::Critical},
        {"catching-up", Tone::Active}, {"failing", Tone::Critical}, {"silent", Tone::Unknown}};
    if (qstrcmp(key, "state") != 0 || text.isEmpty()) {
        return text;
    }
    return Badge{text.front().toUpper() + text.mid(1).replace(u'-', u' '), kTones.value(text, Tone::Quiet)};
}

} // namespace

HubView::HubView(Shell &shell, const WindowOptions &options)
    : View(shell, "hub"), m_hub(shell.live().workspace().hub()) {
    if (m_hub == nullptr) {
        setLayout(column({panel(makeInvitation(options)), Item::spacer()}));
        return;
    }
    m_tabs = new QTabBar;
    m_tabs->setObjectName("hubTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->addTab(Tr::tr("To send"));
    for (const HubList &one : hubLists()) {
        m_tabs->addTab(one.title);
    }
    m_add = button("hubAdd", {}, [this] { addItem(); });
    m_act = button("hubAct", {}, [this] { actOnItem(); });
    m_tableHolder = column({});
    setLayout(column({makeLinkPanel(), row({m_tabs, Item::spacer(), m_add, m_act}), {panel(m_tableHolder), 1}}, 12));
    connect(m_tabs, &QTabBar::currentChanged, this, &HubView::showTab);
    showTab();
}

QLayout *HubView::makeInvitation(const WindowOptions &options) {
    QLineEdit *address = lineEdit("hubAddress", "https://hub.example.net:8470");
    const auto open = [this, address, openHub = options.openHub] {
        if (const QString url = address->text().trimmed(); isSafeUrl(QUrl(url))) {
            openHub(url);
        } else {
            shell().tell(Tone::Warning, Tr::tr("That is not a hub's address."),
                         Tr::tr("Write https://HOST:PORT. Plain http is for this machine only."));
        }
    };
    QPushButton *connectButton = button("openHub", Tr::tr("Open a console on it"), open, "primary");
    connectButton->setEnabled(static_cast<bool>(options.openHub));
    connect(address, &QLineEdit::returnPressed, connectButton, &QPushButton::click);
    address->setFixedWidth(scaled(380));
    QLabel *command = label(QString("fleet-hub --store %1").arg(shellLine({shell().live().workspace().folder()})),
                            Type::SmallIdentifier, "reading");
    command->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const auto gap = [](QLabel *heading) { return padded(column({heading}), 0, 4); };
    return padded(
        column({label(Tr::tr("This console works alone"), Type::Section),
                paragraph(Tr::tr("With a hub, many consoles share one fleet and keep working when the network is gone. "
                                 "The hub runs the "
                                 "engine, decides who may do what, and tells tenants and ticket systems of faults."),
                          "muted"),
                gap(label(Tr::tr("Join a hub"), Type::Strong)), row({address, connectButton, Item::spacer()}),
                gap(label(Tr::tr("Make this store a hub"), Type::Strong)),
                paragraph(Tr::tr("Close the console, and run this. The history stays whole."), "muted"), command,
                gap(label(Tr::tr("Try one"), Type::Strong)),
                paragraph(Tr::tr("\"fleet-console --demo-hub\" opens two consoles on a simulated hall, each with a "
                                 "switch that cuts its network."),
                          "muted")},
               10),
        20, 16);
}

QFrame *HubView::makeLinkPanel() {
    m_state = new BadgeLabel({}, Type::Section);
    m_state->setObjectName("linkState");
    m_facts = paragraph({}, "muted");
    m_problem = paragraph();
    m_signOut = button("signOut", Tr::tr("Sign out"), [this] {
        shell().change(this, [](Workspace &workspace, Stop stop) { return workspace.hub()->signOut(stop); });
    });
    QPushButton *sync = withIcon(button("syncNow", Tr::tr("Sync now"),
                                        [this] {
                                            shell().change(this, [](Workspace &workspace, Stop stop) -> Result<> {
                                                FLEET_TRY(workspace.hub()->sync(stop));
                                                return {};
                                            });
                                        }),
                                 "refresh");
    return panel(padded(column({row({{m_state, 1},
                                     button("chooseSites", Tr::tr("Sites…"), [this] { askForSites(shell(), this); }),
                                     button("signIn", Tr::tr("Sign in…"), [this] { askToSignIn(shell(), this); }),
                                     m_signOut,
                                     sync}),
                                m_facts, m_problem},
                               6),
                        16, 12));
}

const HubList *HubView::list() const {
    return m_tabs->currentIndex() == 0 ? nullptr : &hubLists()[m_tabs->currentIndex() - 1];
}

void HubView::showTab() {
    QList<TableColumn> columns{{Tr::tr("Action"), 170},
                               {Tr::tr("On", "the target of an action"), 170},
                               {Tr::tr("Asked"), 110},
                               {Tr::tr("State"), 190},
                               {Tr::tr("Reason")}};
    if (list() != nullptr) {
        columns.clear();
        for (const HubList::Column &one : list()->columns) {
            columns.append({one.title, one.width,
                            qstrcmp(one.key, "id") == 0 ? TableColumn::Style::Identifier : TableColumn::Style::Text});
        }
    }
    delete m_table;
    m_rows = new CellsModel(columns);
    m_table = new DataTable("hubTable", m_rows, {});
    m_tableHolder->addWidget(m_table);
    m_ids.clear();
    m_isLoading = false;
    connect(m_table, &DataTable::selectionMoved, this, &HubView::showButtons);
    refresh();
}

void HubView::refresh() {
    if (m_hub == nullptr) {
        return;
    }
    const LinkStatus status = m_hub->status();
    const QStringList followed = status.chosenSites.isEmpty() ? status.offeredSites : status.chosenSites;
    m_state->setBadge(linkBadge(status));
    m_facts->setText(
        status.me.id.isEmpty()
            ? status.url
            : joinFilled({status.url, Tr::tr("%1, %2").arg(status.me.name, status.me.roleName()), followed.join(", "),
                          Tr::tr("last heard %1")
                              .arg(ageText(status.lastContact, shell().live().workspace().services().clock.now()))},
                         " · "));
    m_problem->setText(joinFilled({status.problem, lossText(status)}, " "));
    m_problem->setVisible(!m_problem->text().isEmpty());
    m_signOut->setVisible(status.state != LinkState::SignedOut);
    if (list() == nullptr) {
        showOutbox(status);
    } else if (status.me.role < list()->leastRole) {
        m_table->setEmptyText(
            Tr::tr("This needs the role %1, and you have %2.").arg(nameOf(list()->leastRole), status.me.roleName()));
    } else {
        loadList();
    }
    showButtons();
}

void HubView::showOutbox(const LinkStatus &status) {
    const Snapshot &snapshot = shell().snapshot();
    QList<QList<Cell>> rows;
    QStringList ids;
    for (const QString &id : status.unsentIds) {
        if (const Action *action = snapshot.fleet.actions().find(id)) {
            const Badge waiting =
                action->expiresAt <= snapshot.now
                    ? Badge{Tr::tr("Too late: it will not run"), Tone::Warning}
                    : Badge{Tr::tr("Expires in %1").arg(roughDurationText(action->expiresAt - snapshot.now)),
                            Tone::Quiet};
            rows.append({labelOf(action->kind), targetText(snapshot.fleet, *action),
                         ageText(action->createdAt, snapshot.now), action->isOpen() ? waiting : badgeOf(action->status),
                         action->reason});
            ids.append(id);
        }
    }
    if (!std::ranges::equal(m_ids, ids.mid(0, m_ids.size()))) { // The selection must not slide onto another action.
        m_table->clearSelection();
    }
    m_ids = ids;
    m_rows->setRows(rows);
    m_table->setEmptyText(Tr::tr("Nothing waits to be sent. What you ask for while offline is kept here."));
}

void HubView::loadList() {
    if (std::exchange(m_isLoading, true)) {
        return;
    }
    shell().live().run(
        m_table, [shown = list()](Workspace &workspace, Stop stop) { return shown->fetch(*workspace.hub(), stop); },
        [this, shown = list()](const Result<QJsonArray> &items) {
            m_isLoading = false;
            m_table->setEmptyText(items ? shown->emptyText
                                        : Tr::tr("This list is on the hub. %1").arg(items.error().text()));
            if (!items) {
                return;
            }
            QList<QList<Cell>> rows;
            QStringList ids;
            for (const auto &item : *items) {
                const QStringList texts = shown->cellsOf(item);
                QList<Cell> &cells = rows.emplace_back();
                for (qsizetype index = 0; index < texts.size(); ++index) {
                    cells.append(cellOf(shown->columns[index].key, texts[index]));
                }
                ids.append(item.toObject().value(u"id").toString());
            }
            if (!std::ranges::equal(m_ids, ids.mid(0, m_ids.size()))) {
                m_table->clearSelection();
            }
            m_ids = ids;
            m_rows->setRows(rows);
            showButtons();
        });
}

void HubView::showButtons() {
    const Verbs verbs = verbsOf(list());
    const bool isAllowed = m_hub->status().me.role >= verbs.leastRole;
    for (const auto &[widget, verb] : {std::pair(m_add, verbs.add), std::pair(m_act, verbs.act)}) {
        widget->setText(verb);
        widget->setVisible(!verb.isEmpty());
        widget->setEnabled(isAllowed && (widget == m_add || !m_table->selectedKeys().isEmpty()));
        widget->setToolTip(isAllowed ? QString()
                                     : plainTip(Tr::tr("This needs the role %1.").arg(nameOf(verbs.leastRole))));
    }
}

void HubView::addItem() {
    (qstrcmp(list()->name, "tokens") == 0 ? askForToken : askForWebhook)(shell(), this);
}

void HubView::actOnItem() {
    const int key = m_table->selectedKeys().value(0, -1);
    const QString id = m_ids.value(key);
    if (list() == nullptr) {
        shell().change(this,
                       [id](Workspace &workspace, Stop) { return decideAll(workspace, ActionKind::Cancel, {id}); });
        return;
    }
    const Verbs verbs = verbsOf(list());
    const QString path = "/v1/" + QString(list()->name) + u'/' + id + verbs.suffix;
    const QString name = m_rows->cellAt(m_rows->index(m_rows->rowOf(key), 1)).text;
    ask(this, {.title = name, .text = verbs.warning, .verb = verbs.act.chopped(1)},
        [this, path, method = verbs.method](const QString &) {
            shell().change(
                this,
                [path, method](Workspace &workspace, Stop stop) -> Result<> {
                    FLEET_TRY(workspace.hub()->call(method, path, {}, stop));
                    return {};
                },
                [this] { refresh(); });
        });
}

} // namespace fleet::ui
