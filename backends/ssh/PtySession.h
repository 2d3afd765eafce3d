#pragma once

#include "backends/ssh/ProgramRun.h"

#include <mutex>
#include <thread>

namespace fleet::ssh {

/// The ssh program on a pseudo-terminal, and a thread that carries its bytes both ways.
class PtySession final : public TerminalSession {
public:
    static Result<std::shared_ptr<TerminalSession>> open(const Route &route, const KnownKeys &target,
                                                         const KnownKeys &jump, const TerminalRequest &request);

    PtySession() = default;
    ~PtySession() override;
    Q_DISABLE_COPY_MOVE(PtySession)

    void write(const QByteArray &keys) override;
    void resize(int columns, int rows) override;

private:
    void carry(ProgramRun &program, const TerminalRequest &request, const std::stop_token &stop);

    int m_master = -1;
    std::mutex m_mutex;
    QByteArray m_unsent;
    std::jthread m_thread;
};

} // namespace fleet::ssh
