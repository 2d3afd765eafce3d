#pragma once

#include "models/ports/Ssh.h"

namespace fleet::ssh {

/// Gathers what a command prints, up to its limit, and passes it on as it comes.
class Output {
public:
    explicit Output(const SshCommand &command) : m_command(command) {}

    void add(QByteArrayView bytes, bool isError) {
        const qsizetype room =
            std::max<qsizetype>(0, m_command.maxOutputBytes - m_reply.out.size() - m_reply.err.size());
        m_reply.isTruncated = m_reply.isTruncated || bytes.size() > room;
        const QByteArrayView kept = bytes.first(std::min(room, bytes.size()));
        (isError ? m_reply.err : m_reply.out).append(kept);
        if (m_command.onOutput && !kept.isEmpty()) {
            m_command.onOutput(kept);
        }
    }

    [[nodiscard]] bool isCutOff() const { return m_reply.isTruncated; }
    SshReply finish(int exitStatus) {
        m_reply.exitStatus = isCutOff() ? -1 : exitStatus;
        return std::move(m_reply);
    }

private:
    const SshCommand &m_command;
    SshReply m_reply;
};

} // namespace fleet::ssh
