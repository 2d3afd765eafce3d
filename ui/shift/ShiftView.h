#pragma once

#include "models/floor/WorkList.h"
#include "models/operations/ShiftWork.h"
#include "models/shift/ShiftLists.h"
#include "ui/shell/TabbedView.h"
#include <QDeadlineTimer>

namespace fleet::ui {

/// The shift lead's day: the queue, approvals, holds, conflicts, recurring work and the handover.
class ShiftView final : public TabbedView {
public:
    explicit ShiftView(Shell &shell);

    [[nodiscard]] QString title() const override { return Tr::tr("Shift"); }
    void refresh() override;

private:
    View *makeQueue();
    View *makeApprovals();
    View *makeRepeats();
    void fetchTickets();

    Reckoner m_counting{shell()};
    TicketStatus m_tickets;
    QDeadlineTimer m_ticketsDue;
    ListPage *m_queue = nullptr;
};

} // namespace fleet::ui
