#include "backends/ssh/Output.h"
#include "backends/ssh/Session.h"
#include "models/base/Tr.h"

#include <libssh2.h>

#include <array>

namespace fleet::ssh {
namespace {

/// Takes all that has come. Zero once the command has closed its output, or has printed too much.
int drain(LIBSSH2_CHANNEL *channel, Output &output) {
    std::array<char, 32 << 10> buffer;
    for (bool isFlowing = true; isFlowing && !output.isCutOff();) {
        isFlowing = false;
        for (const int stream : {0, SSH_EXTENDED_DATA_STDERR}) {
            const ssize_t count = libssh2_channel_read_ex(channel, stream, buffer.data(), buffer.size());
            if (count > 0) {
                output.add({buffer.data(), count}, stream != 0);
                isFlowing = true;
            } else if (count < 0 && count != LIBSSH2_ERROR_EAGAIN) {
                return static_cast<int>(count);
            }
        }
    }
    return output.isCutOff() || libssh2_channel_eof(channel) == 1 ? 0 : LIBSSH2_ERROR_EAGAIN;
}

int exitStatusOf(LIBSSH2_SESSION *session, LIBSSH2_CHANNEL *channel) {
    char *signal = nullptr;
    libssh2_channel_get_exit_signal(channel, &signal, nullptr, nullptr, nullptr, nullptr, nullptr);
    if (signal != nullptr) {
        libssh2_free(session, signal);
        return -1;
    }
    return libssh2_channel_get_exit_status(channel);
}

} // namespace

Result<> Session::openChannel(const Patience &patience) {
    const Call call(*this, patience);
    if (finishOpening([this] { return libssh2_channel_open_session(m_session); }) != 0 || !m_loss.isEmpty()) {
        return unreachable(m_route.target, problem());
    }
    return {};
}

Result<SshReply> Session::execute(const SshCommand &command, const Patience &patience) {
    const Call call(*this, patience, command.maxOutputBytes);
    if (patience.isOver()) {
        return unreachable(m_route.target, problem());
    }
    const QByteArray line = command.line.toUtf8();
    const int started = finish([&] {
        return libssh2_channel_process_startup(m_channel, "exec", 4, line.constData(), static_cast<uint>(line.size()));
    });
    if (started == LIBSSH2_ERROR_CHANNEL_REQUEST_DENIED) {
        return Error{ErrorKind::Rejected, Tr::tr("%1 refused to run a command.").arg(m_route.target.text()),
                     Tr::tr("Check that the account %1 has a shell there.").arg(m_route.target.user)};
    }
    if (started != 0) {
        return outcomeUnknown(m_route.target, problem());
    }
    // A command that reads its input finds none, and does not hang.
    libssh2_channel_send_eof(m_channel);

    Output output(command);
    if (finish([&] { return drain(m_channel, output); }) != 0) {
        return outcomeUnknown(m_route.target, problem());
    }
    if (output.isCutOff()) {
        return output.finish(-1);
    }
    // The exit status comes before the close, and reads as 0 until then.
    if (finish([this] { return libssh2_channel_wait_closed(m_channel); }) != 0) {
        return outcomeUnknown(m_route.target, problem());
    }
    const int exitStatus = exitStatusOf(m_session, m_channel);
    if (finish([this] { return libssh2_channel_free(m_channel); }) == 0) {
        m_channel = nullptr;
    }
    return output.finish(exitStatus);
}

} // namespace fleet::ssh
