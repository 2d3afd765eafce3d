#include "backends/ssh/PtySession.h"

#include <cerrno>
#include <fcntl.h>
#include <future>
#include <poll.h>
#include <pty.h>
#include <unistd.h>

namespace fleet::ssh {

namespace {

constexpr int kPtyNapMilliseconds = 10;
constexpr qsizetype kMaxUnsent = 1 << 20;

winsize sizeOf(int columns, int rows) {
    return {static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-pro-type-vararg): fcntl() and ioctl() are what there is.
Result<std::shared_ptr<TerminalSession>> PtySession::open(const Route &route, const KnownKeys &target,
                                                          const KnownKeys &jump, const TerminalRequest &request) {
    auto session = std::make_shared<PtySession>();
    int slave = -1;
    const winsize size = sizeOf(request.columns, request.rows);
    if (openpty(&session->m_master, &slave, nullptr, nullptr, &size) != 0) {
        return Error{ErrorKind::Storage, Tr::tr("A terminal cannot be opened: %1.").arg(qt_error_string(errno)),
                     Tr::tr("Close some, and try again.")};
    }
    fcntl(slave, F_SETFD, FD_CLOEXEC);
    fcntl(session->m_master, F_SETFD, FD_CLOEXEC);
    fcntl(session->m_master, F_SETFL, O_NONBLOCK);

    const auto started = std::make_shared<std::promise<Result<>>>();
    session->m_thread = std::jthread([=, self = session.get()](const std::stop_token &stop) {
        ProgramRun program(route, target, jump); // A QProcess belongs to the thread that made it.
        const Result<> launched = program.startOnTerminal(slave, request);
        close(slave);
        started->set_value(launched);
        if (launched) {
            self->carry(program, request, stop);
        }
    });
    FLEET_TRY(started->get_future().get());
    return std::shared_ptr<TerminalSession>(session);
}

void PtySession::resize(int columns, int rows) {
    const winsize size = sizeOf(columns, rows);
    ioctl(m_master, TIOCSWINSZ, &size);
}
// NOLINTEND(cppcoreguidelines-pro-type-vararg)

PtySession::~PtySession() {
    m_thread = {};
    if (m_master >= 0) {
        close(m_master);
    }
}

void PtySession::write(const QByteArray &keys) {
    const std::scoped_lock lock(m_mutex);
    m_unsent += keys.left(kMaxUnsent - m_unsent.size());
}

void PtySession::carry(ProgramRun &program, const TerminalRequest &request, const std::stop_token &stop) {
    QByteArray buffer(16 << 10, Qt::Uninitialized);
    while (!stop.stop_requested()) {
        pollfd watched{m_master, POLLIN, 0};
        poll(&watched, 1, kPtyNapMilliseconds);
        const ssize_t count = read(m_master, buffer.data(), buffer.size());
        if (count > 0) {
            request.onOutput(buffer.first(count));
        } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) { // The other end has closed.
            const auto [status, complaint] = program.endOfTerminal();
            request.onOutput(QByteArray(complaint).replace("\n", "\r\n"));
            request.onEnd(status);
            return;
        }
        const std::scoped_lock lock(m_mutex);
        if (!m_unsent.isEmpty()) {
            m_unsent.remove(0, std::max<ssize_t>(0, ::write(m_master, m_unsent.constData(), m_unsent.size())));
        }
    }
}

} // namespace fleet::ssh
