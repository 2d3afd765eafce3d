#include "backends/api/HubConnection.h"

#include "backends/files/Files.h"
#include "backends/http/Tls.h"
#include "backends/http/WebClient.h"
#include "models/base/Digest.h"
#include "models/fleet/Identifiers.h"
#include "models/sync/HubSettings.h"

#include <QDir>

#include <thread>

namespace fleet {
namespace {

constexpr Duration kLongPoll = 5s;
constexpr Duration kQuickTimeout = 12s;
constexpr Duration kDecisionPatience = 10s;
constexpr qsizetype kLargeBodyBytes = 64 << 10;

Error cutOff() {
    return {ErrorKind::Unreachable, Tr::tr("The network has been cut."), {}};
}

} // namespace

HubAddress HubAddress::fromEnvironment(const QString &givenUrl) {
    return {givenUrl.isEmpty() ? qEnvironmentVariable("FLEET_HUB") : givenUrl,
            Secret(qEnvironmentVariable("FLEET_TOKEN").trimmed()), qEnvironmentVariable("FLEET_HUB_CA"),
            qEnvironmentVariable("FLEET_HUB_FINGERPRINT")};
}

HubConnection::HubConnection(const QString &storeFolder, SecretStore &secrets)
    : m_folder(storeFolder), m_secrets(secrets), m_tables(storeFolder),
      m_client(m_tables, [this](const HttpRequest &request, Stop stop) { return send(request, stop); }) {}

Result<> HubConnection::open(const HubAddress &address) {
    FLEET_TRY(m_tables.open());
    FLEET_ASSIGN(const LinkRecord stored, m_tables.link());
    FLEET_ASSIGN(const bool hasJournal, m_tables.hasJournal());
    if (stored.url.isEmpty() && hasJournal) {
        return Error{
            ErrorKind::Usage, Tr::tr("%1 has a fleet of its own, so it cannot be a hub's replica.").arg(m_folder),
            Tr::tr("Choose another with --store. To bring this one under the hub, see \"fleet-hub move-in\".")};
    }
    LinkRecord link = stored;
    const QUrl url =
        QUrl(address.url.isEmpty() ? stored.url : address.url.trimmed()).adjusted(QUrl::StripTrailingSlash);
    if (!isSafeUrl(url) || url.hasQuery()) {
        return Error{ErrorKind::Usage, Tr::tr("That is not a hub's address."),
                     Tr::tr("Write https://HOST:PORT. Plain http is for this machine only.")};
    }
    link.url = url.toString();
    link.caFile = address.caFile.isEmpty() ? stored.caFile : QFileInfo(address.caFile).absoluteFilePath();
    if (!address.pin.isEmpty() || !address.caFile.isEmpty()) {
        FLEET_ASSIGN(link.pin, address.pin.isEmpty() ? Result<QString>() : normalFingerprint(address.pin));
    }
    if (std::tie(link.url, link.caFile, link.pin) != std::tie(stored.url, stored.caFile, stored.pin)) {
        FLEET_TRY(m_tables.editLink([&link](LinkRecord &record) {
            std::tie(record.url, record.caFile, record.pin) = std::tie(link.url, link.caFile, link.pin);
        }));
    }
    m_basePath = url.path() == u"/" ? QString() : url.path(QUrl::FullyEncoded);
    HttpPeer peer{
        url.adjusted(QUrl::RemovePath), link.pin, link.caFile, kQuickTimeout, 6, PeerKind::Service, qint64{1} << 30};
    m_quick = std::make_unique<HttpClient>(m_network, peer);
    peer.timeout = 10min;
    m_patient = std::make_unique<HttpClient>(m_network, peer);
    FLEET_TRY(reread());
    // Without its key, the replica can still be read.
    const auto kept = address.token.isEmpty() ? m_secrets.get(tokenName()) : address.token;
    m_token = kept ? *kept : Secret();
    return reread();
}

QString HubConnection::tokenMark() const {
    const std::scoped_lock lock(m_mutex);
    return m_token.isEmpty() ? QString() : sha256Hex(m_token.reveal().toUtf8()).left(12);
}

LinkStatus HubConnection::status() const {
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

Instant HubConnection::now() const {
    const std::scoped_lock lock(m_mutex);
    // Less is the network's delay rather than a clock's error.
    return systemClock().now() + (std::chrono::abs(m_status.clockOffset) > 2s ? m_status.clockOffset : 0s);
}

bool HubConnection::isApart() const {
    const LinkState state = status().state;
    return state == LinkState::Offline || state == LinkState::SignedOut;
}

Result<> HubConnection::reread() {
    const std::scoped_lock inOrder(m_rereading);
    FLEET_ASSIGN(LinkRecord link, m_tables.link());
    if (const QString mark = tokenMark(); !mark.isEmpty() && mark != link.tokenMark) {
        link.last.me = {}; // Somebody else may have sat down, and what they queue must not bear the last one's name.
    }
    FLEET_ASSIGN(const QStringList unsent, m_tables.unsentIds());
    FLEET_ASSIGN(const qint64 orphans, link.last.hasMore ? Result<qint64>() : m_tables.orphanCount());
    const std::scoped_lock lock(m_mutex);
    m_status = {link.url,         m_status.state,         m_status.problem, link.last.time,
                link.clockOffset, link.last.me,           unsent,           link.last.offeredSites,
                link.chosenSites, link.wantsWholeHistory, orphans,          link.hasUnexplainedLoss,
                m_status.isCut};
    return {};
}

void HubConnection::setState(LinkState state, const QString &problem) {
    const std::scoped_lock lock(m_mutex);
    m_status.state = m_status.isCut ? LinkState::Offline : state;
    m_status.problem = m_status.isCut ? cutOff().text() : problem;
}

void HubConnection::noteFailure(const Error &error) {
    const bool isRefused = error.kind == ErrorKind::Login || error.kind == ErrorKind::Refused;
    if (error.kind != ErrorKind::Cancelled) {
        setState(isRefused ? LinkState::SignedOut : LinkState::Offline, error.text());
    }
}

void HubConnection::setCut(bool isCut) {
    {
        const std::scoped_lock lock(m_mutex);
        m_status.isCut = isCut;
    }
    setState(LinkState::Syncing);
}

Result<HttpResponse> HubConnection::send(HttpRequest request, Stop stop) {
    {
        const std::scoped_lock lock(m_mutex);
        if (m_status.isCut) {
            return cutOff();
        }
        if (!request.headers.contains("Authorization") && !m_token.isEmpty()) {
            request.headers.insert("Authorization", "Bearer " + m_token.reveal().toUtf8().simplified());
        }
    }
    request.headers.insert("Content-Type", "application/json");
    const bool isLarge = request.body.size() > kLargeBodyBytes || request.path.startsWith(u"/v1/sync/snapshot");
    request.path.prepend(m_basePath);
    const auto response = (isLarge ? m_patient : m_quick)->send(request, stop);
    if (response.failedWith(ErrorKind::Untrusted)) {
        return Error{
            ErrorKind::Untrusted, response.error().cause,
            Tr::tr("Give its authority's file in FLEET_HUB_CA, or that fingerprint in FLEET_HUB_FINGERPRINT.")};
    }
    return status().isCut ? Error{ErrorKind::OutcomeUnknown, cutOff().cause, {}} : response;
}

Result<QJsonObject> HubConnection::call(const QByteArray &method, const QString &path, const QJsonObject &body,
                                        Stop stop) {
    // A write with no body could be sent twice.
    FLEET_ASSIGN(const HttpResponse response,
                 send({method, path, method == "GET" ? QByteArray() : compactJson(body)}, stop));
    return response.isSuccess() ? Result<QJsonObject>(QJsonDocument::fromJson(response.body).object())
                                : problemOf(response);
}

Result<> HubConnection::takeFiles(const QJsonObject &reply) const {
    static const QRegularExpression kName(R"(\A(site|rules|plans/[\w-]{1,100})\.yaml\z)");
    const auto files = json::decode<TextMap>(reply[u"files"]);
    QDir folder(filesFolder());
    folder.mkpath("plans");
    for (const QString &plan : QDir(folder.filePath("plans")).entryList(QDir::Files)) {
        if (!files.contains("plans/" + plan)) {
            folder.remove("plans/" + plan);
        }
    }
    for (auto file = files.begin(); file != files.end(); ++file) {
        FLEET_TRY(kName.match(file.key()).hasMatch() ? writeFile(folder.filePath(file.key()), file->toUtf8())
                                                     : Result<>());
    }
    return writeFile(folder.filePath("version"), reply[u"version"].toString().toUtf8());
}

Result<qint64> HubConnection::pull(Duration wait, Stop stop) {
    auto pulled = [&]() -> Result<qint64> {
        const QString mark = tokenMark();
        FLEET_ASSIGN(const qint64 received, m_client.pull(wait, stop, [this] { setState(LinkState::Syncing); }));
        FLEET_ASSIGN(const LinkRecord link, m_tables.link());
        FLEET_TRY(link.tokenMark == mark ? Result<>()
                                         : m_tables.editLink([&mark](LinkRecord &record) { record.tokenMark = mark; }));
        if (const auto version = readFile(filesFolder() + "/version", 100);
            !version || *version != link.last.configVersion.toUtf8()) {
            FLEET_ASSIGN(const QJsonObject files, call("GET", "/v1/sync/files", {}, stop));
            FLEET_TRY(takeFiles(files));
        }
        return received;
    }();
    FLEET_TRY(reread());
    if (pulled) {
        setState(LinkState::Connected);
    } else {
        noteFailure(pulled.error());
    }
    return pulled;
}

Result<qint64> HubConnection::push(Stop stop) {
    const FileLock lock(m_folder + "/push.lock");
    while (!lock.tryLock()) {
        if (!sleep(10ms, stop)) {
            return cancelled();
        }
    }
    Result<qint64> sent = m_client.push(stop);
    if (sent.failedWith(ErrorKind::Mismatch)) {
        FLEET_TRY(pull(0s, stop));
        sent = m_client.push(stop);
    }
    FLEET_TRY(reread());
    if (!sent) {
        noteFailure(sent.error());
    }
    return sent;
}

Result<SyncRound> HubConnection::sync(Stop stop) {
    SyncRound round;
    FLEET_ASSIGN(round.received, pull(0s, stop));
    FLEET_ASSIGN(round.sent, status().unsentIds.isEmpty() ? Result<qint64>() : push(stop));
    for (const Instant deadline = systemClock().now() + kDecisionPatience;
         round.sent > 0 && systemClock().now() < deadline;) {
        FLEET_ASSIGN(const qint64 awaited, m_tables.awaitedCount());
        if (awaited == 0) {
            break;
        }
        FLEET_ASSIGN(const qint64 received, pull(500ms, stop));
        round.received += received;
    }
    return round;
}

void HubConnection::follow(Stop stop) {
    const std::jthread sender([this, stop] {
        while (sleep(100ms, stop)) {
            if (reread() && status().state == LinkState::Connected && !status().unsentIds.isEmpty() && !push(stop)) {
                sleep(2s, stop);
            }
        }
    });
    for (int failures = 0; !stop.stop_requested();) {
        const bool hasPulled = static_cast<bool>(pull(status().state == LinkState::Connected ? kLongPoll : 0s, stop));
        failures = hasPulled || status().isCut ? 0 : std::min(failures + 1, 8);
        // Even after news: a busy journal comes in batches.
        sleep(hasPulled ? 50ms : 250ms + (failures * 500ms), stop);
    }
}

Result<> HubConnection::signIn(const Secret &token, Stop stop) {
    const Secret trimmed(token.reveal().simplified());
    FLEET_ASSIGN(
        const HttpResponse response,
        send({.path = "/v1/sites", .headers = {{"Authorization", "Bearer " + trimmed.reveal().toUtf8()}}}, stop));
    if (!response.isSuccess()) {
        return problemOf(response);
    }
    FLEET_TRY(m_secrets.put({{tokenName(), trimmed}}));
    {
        const std::scoped_lock lock(m_mutex);
        m_token = trimmed;
    }
    FLEET_TRY(sync(stop));
    return {};
}

Result<> HubConnection::signOut(Stop stop) {
    FLEET_ASSIGN(const Secret kept, m_secrets.get(tokenName()));
    // One from the environment is somebody's long-lived token, and is only forgotten.
    const auto ended =
        kept.isEmpty()
            ? Result<HttpResponse>()
            : send({"DELETE", "/v1/me", "{}", {{"Authorization", "Bearer " + kept.reveal().toUtf8()}}}, stop);
    FLEET_TRY(m_secrets.put({{tokenName(), {}}}));
    {
        const std::scoped_lock lock(m_mutex);
        m_token = {};
    }
    setState(LinkState::SignedOut);
    if (!ended) {
        return Error{ended.error().kind, Tr::tr("The token is forgotten here, and the hub could not be told."),
                     Tr::tr("Have its admin revoke it.")};
    }
    return {};
}

Result<> HubConnection::choose(const QStringList &siteNames, bool wantsWholeHistory) {
    const QStringList offered = status().offeredSites;
    for (const QString &name : siteNames) {
        if (!offered.isEmpty() && !offered.contains(name, Qt::CaseInsensitive)) {
            return Error{ErrorKind::Usage, Tr::tr("The hub offers you no site \"%1\".").arg(name),
                         Tr::tr("Use any of: %1.").arg(offered.join(", "))};
        }
    }
    FLEET_TRY(m_tables.editLink([&](LinkRecord &record) {
        record.chosenSites = siteNames;
        record.wantsWholeHistory = wantsWholeHistory;
        record.isFilled = false;
        record.hasUnexplainedLoss = false;
    }));
    QDir(cacheFolder()).removeRecursively();
    return reread();
}

} // namespace fleet
