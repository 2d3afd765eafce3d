#include "backends/ssh/KnownHosts.h"

#include "backends/files/Files.h"
#include "models/base/Tr.h"

#include <QFile>
#include <QMessageAuthenticationCode>
#include <QtEndian>

#include <string_view>

namespace fleet::ssh {
namespace {

using Text = std::string_view;

constexpr size_t kMaxPatternLength = 1024;

Text viewOf(const QByteArray &bytes) {
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

QByteArray bytesOf(Text text) {
    return {text.data(), static_cast<qsizetype>(text.size())};
}

/// Takes what comes before the next `separator`.
Text takeUntil(Text &text, char separator) {
    const Text taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

Text takeWord(Text &text) {
    constexpr Text kBlank = " \t\r";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(kBlank)));
    const Text word = text.substr(0, text.find_first_of(kBlank));
    text.remove_prefix(word.size());
    return word;
}

/// `*` and `?`, against a name in lower case. Only the last star is ever returned to.
bool matchesPattern(Text name, Text pattern) {
    size_t star = Text::npos;
    size_t nameAtStar = 0;
    size_t inPattern = 0;
    for (size_t inName = 0; inName < name.size();) {
        const char next = inPattern < pattern.size() ? pattern[inPattern] : '\0';
        if (next == '*') {
            star = inPattern++;
            nameAtStar = inName;
        } else if (next == '?' || std::tolower(static_cast<unsigned char>(next)) == name[inName]) {
            ++inPattern;
            ++inName;
        } else if (star != Text::npos) {
            inPattern = star + 1;
            inName = ++nameAtStar;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == Text::npos;
}

bool matchesHosts(const QByteArray &name, Text hosts) {
    if (hosts.starts_with("|1|")) {
        hosts.remove_prefix(3);
        const QByteArray salt = QByteArray::fromBase64(bytesOf(takeUntil(hosts, '|')));
        return QMessageAuthenticationCode::hash(name, salt, QCryptographicHash::Sha1).toBase64() == bytesOf(hosts);
    }
    bool isMatch = false;
    while (!hosts.empty()) {
        const Text pattern = takeUntil(hosts, ',');
        const bool isNegated = pattern.starts_with('!');
        if (pattern.size() <= kMaxPatternLength && matchesPattern(viewOf(name), pattern.substr(isNegated ? 1 : 0))) {
            if (isNegated) {
                return false;
            }
            isMatch = true;
        }
    }
    return isMatch;
}

Result<QByteArray> readOwn(const QString &path) {
    return QFile::exists(path) ? readFile(path, KnownHosts::kMaxFileBytes) : QByteArray();
}

QByteArray lineFor(const Endpoint &endpoint, const PublicKey &key) {
    return endpoint.knownName().toLatin1() + ' ' + key.text() + '\n';
}

Error refusal(const Endpoint &endpoint, const KnownKeys &known, const PublicKey &offered) {
    const QString host = endpoint.text();
    const QString fingerprint = offered.fingerprint();
    if (known.revoked.contains(offered)) {
        return {ErrorKind::CertificateChanged, Tr::tr("%1 offers the revoked host key %2.").arg(host, fingerprint),
                Tr::tr("Give the host a new key.")};
    }
    const QString command = QString("fleetctl ssh trust %1 --fingerprint %2").arg(host, fingerprint);
    if (known.isEmpty()) {
        return {ErrorKind::Untrusted, Tr::tr("The host key of %1 is not known: %2.").arg(host, fingerprint),
                Tr::tr("Compare it with the host's own, then run \"%1\".").arg(command)};
    }
    return {ErrorKind::CertificateChanged,
            Tr::tr("The host key of %1 has changed, and is now %2.").arg(host, fingerprint),
            Tr::tr("Somebody may be in between. If the host was reinstalled, run \"%1\".").arg(command)};
}

} // namespace

QByteArray PublicKey::type() const {
    constexpr quint32 kLongest = 64;
    return blob.size() < 4 ? QByteArray() : blob.mid(4, std::min(qFromBigEndian<quint32>(blob.constData()), kLongest));
}

QString PublicKey::fingerprint() const {
    const QByteArray digest = QCryptographicHash::hash(blob, QCryptographicHash::Sha256);
    return "SHA256:" + QString::fromLatin1(digest.toBase64(QByteArray::OmitTrailingEquals));
}

bool PublicKey::suitsLibrary() const {
    static const QByteArrayList kTypes{"ssh-ed25519", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384",
                                       "ecdsa-sha2-nistp521"};
    return kTypes.contains(type());
}

KnownKeys keysIn(const QByteArray &file, const QString &knownName) {
    const QByteArray name = knownName.toLatin1();
    KnownKeys known;
    for (Text rest = viewOf(file); !rest.empty();) {
        Text line = takeUntil(rest, '\n');
        Text hosts = takeWord(line);
        const Text marker = hosts.starts_with('@') ? std::exchange(hosts, takeWord(line)) : Text();
        if (hosts.starts_with('#') || !matchesHosts(name, hosts)) {
            continue;
        }
        const Text type = takeWord(line);
        const PublicKey key{QByteArray::fromBase64(bytesOf(takeWord(line)))};
        if (type.empty() || key.type() != bytesOf(type)) {
            continue;
        }
        if (marker.empty()) {
            known.keys.append(key);
        } else if (marker == "@revoked") {
            known.revoked.append(key);
        } else if (marker == "@cert-authority") {
            known.authorities.append(key);
        }
    }
    return known;
}

Result<KnownKeys> KnownHosts::of(const Route &route) const {
    FLEET_ASSIGN(const QByteArray own, readOwn(m_path));
    KnownKeys known = keysIn(own, route.target.knownName());
    if (!route.settings.knownHostsFile.isEmpty()) {
        FLEET_ASSIGN(const QByteArray site, readFile(route.settings.knownHostsFile, kMaxFileBytes));
        const KnownKeys atSite = keysIn(site, route.target.knownName());
        if (known.keys.isEmpty()) {
            known.keys = atSite.keys;
            known.authorities += atSite.authorities;
        }
        known.revoked += atSite.revoked;
    }
    return known;
}

Result<> KnownHosts::check(const Route &route, const PublicKey &offered) {
    const auto judge = [&](bool mayPin) -> Result<> {
        FLEET_ASSIGN(const KnownKeys known, of(route));
        if (known.accept(offered)) {
            return {};
        }
        const Error error = refusal(route.target, known, offered);
        return mayPin && error.kind == ErrorKind::Untrusted ? append(route.target, offered) : error;
    };
    Result<> verdict = judge(false);
    if (verdict.failedWith(ErrorKind::Untrusted) && route.settings.trust == HostTrust::FirstContact) {
        // Judged again, since somebody else may have made first contact meanwhile.
        return whileLocked([&] { return judge(true); });
    }
    return verdict;
}

Result<> KnownHosts::replace(const Route &route, const PublicKey &key) {
    return whileLocked([&]() -> Result<> {
        FLEET_ASSIGN(const KnownKeys known, of(route));
        if (known.revoked.contains(key)) {
            return refusal(route.target, known, key);
        }
        FLEET_ASSIGN(const QByteArray before, readOwn(m_path));
        const QByteArray name = route.target.knownName().toLatin1();
        QByteArray after;
        for (Text rest = viewOf(before); !rest.empty();) {
            const Text line = takeUntil(rest, '\n');
            Text tail = line;
            const Text hosts = takeWord(tail);
            if (hosts.starts_with('#') || hosts.starts_with('@') || !matchesHosts(name, hosts)) {
                after += bytesOf(line) + '\n';
            } else if (hosts.find_first_of(",*?") != Text::npos) {
                // The line still speaks for other hosts.
                after += '!' + name + ',' + bytesOf(hosts) + bytesOf(tail) + '\n';
            }
        }
        return writeFile(m_path, after + lineFor(route.target, key));
    });
}

Result<> KnownHosts::whileLocked(const std::function<Result<>()> &work) {
    const std::scoped_lock threads(m_writing);
    const FileLock processes(m_path + ".lock");
    for (int tries = 0; !processes.tryLock(); ++tries) {
        if (tries == 500) {
            return Error{ErrorKind::Storage, Tr::tr("%1 cannot be locked.").arg(m_path),
                         Tr::tr("Check its folder's permissions, and try again.")};
        }
        systemClock().sleep(4ms, {});
    }
    return work();
}

Result<> KnownHosts::append(const Endpoint &endpoint, const PublicKey &key) {
    QFile file(m_path);
    if (file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered)) {
        const bool isMidLine = file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n";
        const QByteArray line = (isMidLine ? "\n" : "") + lineFor(endpoint, key);
        if (file.write(line) == line.size()) {
            return {};
        }
    }
    return Error{ErrorKind::Storage, Tr::tr("%1 cannot be written: %2.").arg(m_path, file.errorString()),
                 Tr::tr("Check its permissions, and that the disk has room.")};
}

} // namespace fleet::ssh
