#include "backends/api/SyncClient.h"

#include "models/base/Text.h"

namespace fleet {
namespace {

using Applied = ReplicaTables::Applied;

constexpr int kMostRefills = 3;

struct Feed {
    FeedHeader header;
    QByteArray payload;
};

QString sitesQuery(const LinkRecord &link) {
    QString query;
    for (const QString &site : link.chosenSites) {
        query += "&site=" + QUrl::toPercentEncoding(site);
    }
    return query;
}

Error forged() {
    return {ErrorKind::Rejected, Tr::tr("What the hub sent is not what it has signed, so none of it was kept."),
            Tr::tr("Have its admin run \"fleetctl journal verify\" there.")};
}

Result<Feed> feedOf(const HttpResponse &response, const LinkRecord &link) {
    if (!response.isSuccess()) {
        return problemOf(response);
    }
    const qsizetype end = response.body.indexOf('\n');
    const Feed feed{json::decodeBytes<FeedHeader>(response.body.left(end)), response.body.mid(end + 1)};
    if (feed.header.hubKey.isEmpty()) {
        return Error{ErrorKind::Rejected, Tr::tr("%1 does not answer as a hub does.").arg(link.url),
                     Tr::tr("Check the address, and any proxy or sign-in page on the way.")};
    }
    if (!link.last.hubKey.isEmpty() && link.last.hubKey != feed.header.hubKey) {
        return Error{ErrorKind::CertificateChanged,
                     Tr::tr("%1 is not the hub that this store is a replica of.").arg(link.url),
                     Tr::tr("Give each hub a store of its own, with --store.")};
    }
    return feed;
}

} // namespace

Error problemOf(const HttpResponse &response) {
    static const QMap<int, ErrorKind> kKinds{
        {400, ErrorKind::Usage}, {401, ErrorKind::Login},    {403, ErrorKind::Refused},
        {404, ErrorKind::Usage}, {409, ErrorKind::Mismatch}, {413, ErrorKind::Usage},
        {422, ErrorKind::Usage}, {429, ErrorKind::Busy},     {503, ErrorKind::Busy}};
    const QJsonObject problem = QJsonDocument::fromJson(response.body).object();
    if (!problem[u"detail"].isString()) { // A proxy's, which may have passed the request on.
        return {ErrorKind::Rejected, Tr::tr("The hub's address answered with the HTTP status %1.").arg(response.status),
                Tr::tr("Check the address, and that the hub is running.")};
    }
    return {kKinds.value(response.status, ErrorKind::Rejected), problem[u"detail"].toString(),
            problem[u"remedy"].toString()};
}

Result<> SyncClient::refill(const LinkRecord &link, bool hasDiverged, Stop stop) {
    FLEET_ASSIGN(const HttpResponse response,
                 m_transport({.path = "/v1/sync/snapshot?history=" +
                                      QString(link.wantsWholeHistory ? "whole" : "auto") + sitesQuery(link)},
                             stop));
    const Instant receivedAt = m_now().wall;
    FLEET_ASSIGN(const Feed feed, feedOf(response, link));
    FLEET_ASSIGN(const Applied applied, m_tables.restart(link, feed.header, feed.payload, hasDiverged, receivedAt));
    return applied == Applied::Broken ? forged() : Result<>();
}

Result<SyncClient::Page> SyncClient::takePage(const LinkRecord &link, Duration wait, Stop stop, qint64 &received) {
    const QString path = "/v1/sync/changes?after=" + number(link.last.cursor.position) +
                         "&hash=" + link.last.cursor.hash + "&wait=" + number(wait.count()) + sitesQuery(link);
    FLEET_ASSIGN(const HttpResponse response, m_transport({.path = path}, stop));
    const Instant receivedAt = m_now().wall;
    if (response.status == 410) {
        return Page::Diverged;
    }
    FLEET_ASSIGN(const Feed feed, feedOf(response, link));
    if (feed.header.scope != link.last.scope) {
        return Page::OfOtherSites;
    }
    FLEET_ASSIGN(const Applied applied, m_tables.append(link, feed.header, feed.payload, receivedAt));
    if (applied == Applied::Broken) {
        return Error{ErrorKind::Rejected, Tr::tr("The hub's events do not continue this store's journal."),
                     Tr::tr("Run \"fleetctl journal verify\" here and on the hub. \"fleetctl hub follow\" fills this "
                            "store afresh.")};
    }
    if (applied == Applied::Overtaken) {
        return Page::Overtaken;
    }
    received += feed.payload.count('\n');
    return feed.header.hasMore ? Page::More : Page::Last;
}

Result<qint64> SyncClient::pull(Duration wait, Stop stop, const std::function<void()> &onBacklog) {
    qint64 received = 0;
    for (int refills = 0; refills <= kMostRefills; wait = 0s) {
        FLEET_ASSIGN(const LinkRecord link, m_tables.link());
        FLEET_ASSIGN(const Page page, link.isFilled ? takePage(link, wait, stop, received) : Page::OfOtherSites);
        if (page == Page::Last) {
            return received;
        }
        if (page != Page::Overtaken) {
            onBacklog();
        }
        if (page == Page::Diverged || page == Page::OfOtherSites) {
            ++refills;
            FLEET_TRY(refill(link, page == Page::Diverged, stop));
        }
    }
    return forged();
}

Result<qint64> SyncClient::push(Stop stop) {
    for (qint64 sent = 0;;) {
        FLEET_ASSIGN(const ReplicaTables::Outgoing outgoing, m_tables.beginPush(m_now()));
        if (outgoing.push.intents.isEmpty()) {
            return sent;
        }
        const auto response = m_transport({"POST", "/v1/sync/actions", json::encode(outgoing.push)}, stop);
        if (!response || !response->isSuccess()) {
            const Error error = response ? problemOf(*response) : response.error();
            if (error.kind == ErrorKind::Unreachable || error.kind == ErrorKind::Login) {
                FLEET_TRY(m_tables.takeBack(outgoing));
            }
            return error;
        }
        if (QJsonDocument::fromJson(response->body)[u"accepted"] != outgoing.push.intents.size()) {
            return problemOf({.status = response->status});
        }
        FLEET_TRY(m_tables.confirm(outgoing));
        sent += outgoing.push.intents.size();
    }
}

} // namespace fleet
