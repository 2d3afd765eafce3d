#pragma once

#include "models/audit/Audit.h"
#include "ui/shell/Shell.h"

#include <deque>

namespace fleet::ui {

/// The audit on show. Changes to it are stored one after another, off the GUI thread, in the order they were made.
class AuditSession final : public QObject {
public:
    using Change = std::function<Result<Audit>(AuditDesk &, const Audit &)>;

    AuditSession(Shell &shell, QObject *parent, std::function<void()> onChanged);

    [[nodiscard]] const Audit &audit() const { return m_audit; }
    [[nodiscard]] bool hasPack() const { return m_audit.pack != nullptr; }
    /// The pack's, or else the store's own.
    [[nodiscard]] const FleetState &fleet() const { return hasPack() ? m_audit.fleet() : m_shell.fleet(); }
    [[nodiscard]] EventSource events() const;
    /// `done` is called once it is on the disk, or has failed.
    void change(const Change &change, const std::function<void(const Result<> &)> &done);

private:
    void next();

    Shell &m_shell;
    std::function<void()> m_onChanged;
    Audit m_audit;
    std::deque<std::pair<Change, std::function<void(const Result<> &)>>> m_waiting;
};

// Its pages.
View *makeWalkPage(Shell &shell, AuditSession &session);
View *makeFindingsPage(Shell &shell, AuditSession &session);
View *makePastPage(Shell &shell, AuditSession &session);
View *makeTrailPage(Shell &shell, AuditSession &session);
View *makeSamplePage(Shell &shell, AuditSession &session);

} // namespace fleet::ui
