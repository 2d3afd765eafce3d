#include "ui/audit/AuditSession.h"

namespace fleet::ui {

AuditSession::AuditSession(Shell &shell, QObject *parent, std::function<void()> onChanged)
    : QObject(parent), m_shell(shell), m_onChanged(std::move(onChanged)) {}

EventSource AuditSession::events() const {
    return hasPack() ? m_audit.pack->events() : eventsOf(m_shell.live().workspace().services().store);
}

void AuditSession::change(const Change &change, const std::function<void(const Result<> &)> &done) {
    m_waiting.emplace_back(change, done);
    if (m_waiting.size() == 1) {
        next();
    }
}

void AuditSession::next() {
    m_shell.live().run(
        this,
        [change = m_waiting.front().first, audit = m_audit](Workspace &workspace, Stop) {
            AuditDesk desk(workspace);
            return change(desk, audit);
        },
        [this](const Result<Audit> &changed) {
            const auto done = m_waiting.front().second;
            m_audit = changed ? *changed : m_audit;
            m_waiting.pop_front();
            if (!m_waiting.empty()) {
                next();
            }
            m_onChanged();
            done(changed ? Result<>() : changed.error());
        });
}

} // namespace fleet::ui
