#include "ui/shift/ShiftView.h"

#include "models/operations/FloorWork.h"
#include "models/reports/Reports.h"
#include "models/shift/Checklists.h"
#include "models/shift/Disputes.h"
#include "models/shift/RepeatOffenders.h"
#include "models/shift/ShiftHandover.h"
#include "ui/incidents/IncidentDialogs.h"
#include "ui/shift/ShiftDialogs.h"
#include "ui/widgets/DocumentPane.h"
#include "ui/widgets/Elements.h"
#include "ui/widgets/FormDialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace fleet::ui {

namespace {

bool always(const Row & /*row*/) {
    return true;
}

QList<Repair> repairsIn(const Snapshot &snapshot) {
    return repairsOf(snapshot, PartLedger(snapshot.fleet));
}

QList<Dispute> disputesIn(const Snapshot &snapshot) {
    return disputesOf(snapshot, PartLedger(snapshot.fleet));
}

ListPage::Source queueWith(const TextMap &tickets) {
    return [tickets](const Snapshot &snapshot) { return repairQueue(snapshot, repairsIn(snapshot), tickets); };
}

/// A list with a second, short one under it.
class TwoLists final : public ListPage {
public:
    TwoLists(Shell &shell, const char *name, const Source &first, const char *secondName, Source second)
        : ListPage(shell, name, first), m_source(std::move(second)),
          m_second(new SectionTable(shell, secondName, m_source({}))) {
        layout()->addWidget(label(m_source({}).title, Type::Strong));
        layout()->addWidget(m_second);
    }

    void refresh() override {
        ListPage::refresh();
        m_listing.run(m_source, [this](const Section &section) {
            m_second->show(section);
            m_second->fit(5);
        });
    }

    [[nodiscard]] SectionTable &second() const { return *m_second; }

private:
    Source m_source;
    SectionTable *m_second;
    Reckoner m_listing{shell()};
};

class HandoverPage final : public View {
public:
    explicit HandoverPage(Shell &shell) : View(shell, "handover"), m_pane(new DocumentPane(shell, "handoverNote")) {
        setLayout(
            column({row({Item::spacer(),
                         button("pauseRack", Tr::tr("Pause a rack…"), [this, &shell] { askToPauseRack(shell, this); }),
                         button("shiftNote", Tr::tr("Leave a note…"), [this, &shell] { askForShiftNote(shell, this); }),
                         exportButton(shell, "exportHandover", [this] { return m_pane->document(); }),
                         button(
                             "acceptShift", Tr::tr("Accept the shift…"),
                             [this, &shell] { askToAcceptShift(shell, this); }, "primary")}),
                    {m_pane, 1}}));
    }

    [[nodiscard]] QString title() const override { return Tr::tr("Handover"); }
    void refresh() override {
        m_writing.run(shiftHandover, [this](const Document &note) { m_pane->show(note); });
    }

private:
    DocumentPane *m_pane;
    Reckoner m_writing{shell()};
};

} // namespace

ShiftView::ShiftView(Shell &shell) : TabbedView(shell, "shift") {
    addPage(makeQueue());
    addPage(makeApprovals());

    auto *holds = new ListPage(shell, "holds",
                               [](const Snapshot &snapshot) { return permitsAndHolds(snapshot, repairsIn(snapshot)); });
    holds->setHint(Tr::tr("Each hold is ended by itself, with a name and a reason."));
    holds->addButton(
        "endHold", Tr::tr("End this one…"), [this, &shell](const Row &row) { askToLiftHold(shell, this, row); },
        [](const Row &row) { return row.key.startsWith(u"permit ") || row.key.startsWith(u"cordon "); });
    addPage(holds);

    auto *conflicts =
        new ListPage(shell, "conflicts", [](const Snapshot &snapshot) { return disputeList(disputesIn(snapshot)); });
    conflicts->table().onOpen = [this, &shell](const Row &row) {
        for (const Dispute &dispute : disputesIn(shell.snapshot())) {
            if (dispute.sides[0].second == row.key && dispute.sides[1].first == row.values[2].text) {
                askToSettle(shell, this, dispute);
            }
        }
    };
    conflicts->setHint(Tr::tr("The later sync never wins by itself."));
    conflicts->addButton("settle", Tr::tr("Choose…"), conflicts->table().onOpen, always);
    addPage(conflicts);
    addPage(makeRepeats());

    auto *checks = new TwoLists(
        shell, "checklists", [](const Snapshot &snapshot) { return checklist(checksOf(snapshot)); }, "windows",
        maintenanceWindows);
    checks->table().onOpen = [this, &shell](const Row &row) { askToSignOff(shell, this, row.key); };
    checks->addButton("planWindow", Tr::tr("Plan a window…"), [&shell](const Row &) {
        shell.openNodes("custody:customer");
        shell.tell(Tone::Quiet, Tr::tr("Select the nodes, and choose \"Plan maintenance\" under Actions."), {});
    });
    checks->addButton("signOff", Tr::tr("Sign off…"), checks->table().onOpen, always);
    addPage(checks);
    addPage(new HandoverPage(shell));
}

View *ShiftView::makeQueue() {
    m_queue = new TwoLists(shell(), "queue", queueWith({}), "workload",
                           [](const Snapshot &snapshot) { return workload(snapshot, repairsIn(snapshot)); });
    m_queue->addButton(
        "assign", Tr::tr("Assign…"),
        [this](const Row &row) {
            if (row.incidentId.isEmpty()) {
                askToAssignRepair(shell(), this, row.deviceId);
            } else {
                askToAssign(shell(), this, shell().fleet().incidents().value(row.incidentId));
            }
        },
        always);
    return m_queue;
}

View *ShiftView::makeApprovals() {
    auto *page = new ListPage(shell(), "approvals", approvals);
    page->table().onOpen = [this](const Row &row) {
        if (row.key.isEmpty()) {
            askToApprove(shell(), this, shell().fleet().incidents().value(row.incidentId));
        } else {
            reviewRequest(shell(), this, shell().fleet().actions().value(row.key));
        }
    };
    page->setHint(Tr::tr("Nobody approves their own request."));
    page->addButton("review", Tr::tr("Review…"), page->table().onOpen, always);
    return page;
}

View *ShiftView::makeRepeats() {
    auto *page = new ListPage(shell(), "repeats", [](const Snapshot &snapshot) {
        return repeatOffenders(snapshot, PartLedger(snapshot.fleet));
    });
    page->setHint(Tr::tr("A fault counts once, however often it repeated."));
    page->addButton("rates", Tr::tr("Rates by model, firmware and batch"),
                    [this](const Row &) { shell().openTab("reports", nameOf(ReportKind::Reliability)); });
    return page;
}

void ShiftView::refresh() {
    m_counting.run(
        [](const Snapshot &snapshot) {
            return std::array{repairsIn(snapshot).size(), approvals(snapshot).rows.size(), disputesIn(snapshot).size()};
        },
        [this](const std::array<qsizetype, 3> &counts) {
            setCount("queue", counts[0]);
            setCount("approvals", counts[1]);
            setCount("conflicts", counts[2]);
        });
    const QString waiting = m_tickets.text(shell().snapshot().now);
    m_queue->setHint(waiting.isEmpty() ? Tr::tr("By the time left to each repair's SLA.") : waiting);
    fetchTickets();
    TabbedView::refresh();
}

void ShiftView::fetchTickets() {
    if (shell().live().workspace().hub() == nullptr || !m_ticketsDue.hasExpired()) {
        return;
    }
    m_ticketsDue.setRemainingTime(3s);
    shell().live().run(
        this,
        [fleet = shell().fleet()](Workspace &workspace, Stop stop) {
            return TicketStatus::fetch(workspace, fleet, stop);
        },
        [this](const TicketStatus &status) {
            m_tickets = status;
            m_queue->setSource(queueWith(status.numbers));
            refresh();
        });
}

} // namespace fleet::ui
