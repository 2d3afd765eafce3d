#include "models/operations/CommandGroups.h"

#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/operations/FoldedNames.h"

#include <QCryptographicHash>

namespace fleet {
namespace {

QByteArray keyOf(const Result<SshReply> &result) {
    if (!result) {
        // Other causes name their host, and so would never be equal.
        const bool isOurs = result.failedWith(ErrorKind::Refused);
        return (nameOf(result.error().kind) + u' ' + (isOurs ? result.error().cause : QString())).toUtf8();
    }
    return QByteArray::number(result->exitStatus) + (result->isTruncated ? '+' : '.') +
           QCryptographicHash::hash(result->out, QCryptographicHash::Sha256) +
           QCryptographicHash::hash(result->err, QCryptographicHash::Sha256);
}

/// A copy of its own, without the spare room of the buffer that it grew in.
QByteArray startOf(const QByteArray &bytes, qsizetype size) {
    return {bytes.constData(), std::min(size, bytes.size())};
}

QString linesOf(const QByteArray &bytes) {
    return QString::fromUtf8(bytes) + (bytes.isEmpty() || bytes.endsWith('\n') ? "" : "\n");
}

QString failureLabel(ErrorKind kind) {
    switch (kind) {
    case ErrorKind::Refused:
        return Tr::tr("Refused");
    case ErrorKind::Unreachable:
        return Tr::tr("Unreachable");
    case ErrorKind::Untrusted:
        return Tr::tr("Unknown host key");
    case ErrorKind::CertificateChanged:
        return Tr::tr("Changed host key");
    case ErrorKind::Login:
        return Tr::tr("Login refused");
    case ErrorKind::OutcomeUnknown:
        return Tr::tr("Outcome unknown");
    case ErrorKind::Cancelled:
        return Tr::tr("Stopped");
    default:
        return Tr::tr("Not run");
    }
}

} // namespace

QString CommandGroup::outcome() const {
    if (failure) {
        return failureLabel(*failure);
    }
    if (reply.exitStatus < 0) {
        return reply.isTruncated ? Tr::tr("Cut off") : Tr::tr("Killed by a signal");
    }
    return Tr::tr("Exit %1").arg(reply.exitStatus);
}

QString CommandGroup::names() const {
    QStringList all;
    for (const CommandNode &node : nodes) {
        all.append(node.host.name);
    }
    return harmless(foldedNames(all).simplified());
}

QString CommandGroup::details() const {
    if (!failure) {
        return harmless(linesOf(reply.out) + linesOf(reply.err));
    }
    QHash<QString, QStringList> namesByCause;
    QStringList remedies;
    for (const CommandNode &node : nodes) {
        namesByCause[node.error.cause].append(node.host.name);
        remedies.append(node.error.remedy);
    }
    QStringList lines;
    for (auto entry = namesByCause.cbegin(); entry != namesByCause.cend(); ++entry) {
        lines.append(namesByCause.size() == 1 ? entry.key() : foldedNames(*entry) + ": " + entry.key());
    }
    std::ranges::sort(lines,
                      [](const QString &left, const QString &right) { return compareNaturally(left, right) < 0; });
    remedies.removeDuplicates();
    return harmless(joinFilled(lines + remedies, "\n") + u'\n');
}

QString CommandGroup::caveat() const {
    if (reply.isTruncated) {
        return Tr::tr("It printed too much, and was cut off.");
    }
    return isShortened ? Tr::tr("Only the start of this output was kept, because there were so many.") : QString();
}

void CommandGroups::add(CommandNode node, const Result<SshReply> &result) {
    const QByteArray key = keyOf(result);
    node.error = result ? Error() : result.error();
    const std::scoped_lock lock(m_mutex);
    if (!m_places.contains(key)) {
        CommandGroup group{.id = static_cast<int>(m_groups.size())};
        if (result) {
            const qsizetype size = result->out.size() + result->err.size();
            const qsizetype kept = size <= m_roomBytes ? size : kShortenedBytes;
            group.reply = {result->exitStatus, startOf(result->out, kept), startOf(result->err, kept),
                           result->isTruncated};
            const qsizetype held = group.reply.out.size() + group.reply.err.size();
            group.isShortened = held < size;
            m_roomBytes -= held;
        } else {
            group.failure = result.error().kind;
        }
        m_places.insert(key, m_groups.size());
        m_groups.append(group);
    }
    m_groups[m_places.value(key)].nodes.append(std::move(node));
    ++m_nodeCount;
}

qsizetype CommandGroups::nodeCount() const {
    const std::scoped_lock lock(m_mutex);
    return m_nodeCount;
}

QList<CommandGroup> CommandGroups::largestFirst() const {
    std::unique_lock lock(m_mutex);
    QList<CommandGroup> groups = m_groups;
    lock.unlock();
    for (CommandGroup &group : groups) {
        std::ranges::sort(group.nodes, [](const CommandNode &left, const CommandNode &right) {
            return compareNaturally(left.host.name, right.host.name) < 0;
        });
    }
    std::ranges::stable_sort(groups, [](const CommandGroup &left, const CommandGroup &right) {
        return left.nodes.size() != right.nodes.size()
                   ? left.nodes.size() > right.nodes.size()
                   : compareNaturally(left.nodes.first().host.name, right.nodes.first().host.name) < 0;
    });
    return groups;
}

QString harmless(QString output) {
    constexpr char16_t kControlPictures = 0x2400;
    output.replace("\r\n", "\n");
    for (QChar &character : output) {
        const char16_t code = character.unicode();
        const bool isReordering = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (code < 0x20 && code != u'\n' && code != u'\t') {
            character = QChar(kControlPictures + code);
        } else if ((code >= 0x7F && code < 0xA0) || isReordering) {
            character = QChar::ReplacementCharacter;
        }
    }
    return output;
}

} // namespace fleet
