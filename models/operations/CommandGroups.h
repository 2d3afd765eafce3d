#pragma once

#include "models/ports/Ssh.h"

#include <QHash>

#include <mutex>

namespace fleet {

struct CommandNode {
    QString deviceId;
    Host host;
    Error error; ///< Its own, in a group that failed.
};

/// The nodes that gave the same output and exit status, or failed in the same way.
struct CommandGroup {
    int id = 0; ///< Counts up in the order in which groups appear.
    QList<CommandNode> nodes;
    /// Why the command gave no result. With none, `reply` holds it.
    std::optional<ErrorKind> failure;
    SshReply reply;
    /// Only the start of the output was kept, for want of memory. All of it was compared.
    bool isShortened = false;

    [[nodiscard]] bool hasSucceeded() const { return !failure && reply.exitStatus == 0; }
    [[nodiscard]] bool needsTrust() const {
        return failure == ErrorKind::Untrusted || failure == ErrorKind::CertificateChanged;
    }
    /// "Exit 0", "Unreachable"
    [[nodiscard]] QString outcome() const;
    [[nodiscard]] QString names() const;
    /// Both streams, or each cause with its nodes, safe to show.
    [[nodiscard]] QString details() const;
    /// Says that output is missing, if it is.
    [[nodiscard]] QString caveat() const;
};

/// Results as they come, from any thread. Equal outputs are kept once.
class CommandGroups {
public:
    static constexpr qsizetype kShortenedBytes = 2048;

    /// Once `maxBytes` of output are held, a new group keeps only the start of each stream.
    explicit CommandGroups(qsizetype maxBytes = 64 << 20) : m_roomBytes(maxBytes) {}

    void add(CommandNode node, const Result<SshReply> &result);
    [[nodiscard]] qsizetype nodeCount() const;
    [[nodiscard]] QList<CommandGroup> largestFirst() const;

private:
    mutable std::mutex m_mutex;
    QList<CommandGroup> m_groups;
    QHash<QByteArray, qsizetype> m_places;
    qsizetype m_nodeCount = 0;
    qsizetype m_roomBytes;
};

/// With a visible sign in place of each character that could drive a terminal or reorder what it shows.
/// Line ends and tabs stay.
QString harmless(QString output);

} // namespace fleet
