#include "backends/redfish/Collections.h"

#include <QSet>

#include <algorithm>

namespace fleet::redfish {
namespace {

constexpr qint64 kMaxBytes = qint64{64} << 20; ///< Of all the pages of one collection.

bool isSkipped(const Error &error, OnError onError) {
    return error.kind == ErrorKind::Unsupported || (onError == OnError::Skip && error.kind == ErrorKind::Rejected);
}

/// Only the service's answer about this one request, as opposed to a failure of the connection or the login.
bool isAnswer(const Error &error) {
    return isSkipped(error, OnError::Skip) || error.kind == ErrorKind::Busy;
}

/// Every resource has these. A member without them is a bare link, or was cut down by a faulty `$expand`.
bool looksWhole(const Resource &member) {
    return member.body.contains(u"Id") && member.body.contains(u"Name");
}

/// An expanded member is known only by the `@odata.id` that it gives itself, and some give another resource's.
bool isUsableExpansion(const Resource &page, const QString &collection) {
    return page.body.contains(u"Members") &&
           std::ranges::all_of(page.items(u"Members"), [&collection](const Resource &member) {
               return member.body.size() == 1 || uriKey(member.uri).startsWith(uriKey(collection) + u'/');
           });
}

// NOLINTNEXTLINE(misc-no-recursion): Qt's parser limits the depth.
bool hasAllOf(const QJsonObject &expanded, const QJsonObject &alone) {
    for (auto property = alone.begin(); property != alone.end(); ++property) {
        if (property.key().startsWith(u'@') || property.key() == u"Oem") {
            continue;
        }
        const QJsonValue twin = expanded[property.key()];
        if (twin.isUndefined() || (property->isObject() && !hasAllOf(twin.toObject(), property->toObject()))) {
            return false;
        }
    }
    return true;
}

} // namespace

struct Collections::Listing {
    QString uri;
    QString next; ///< The page to read next.
    OnError onError = OnError::Fail;
    bool isExpanding = false;
    bool isSingle = false;

    QSet<QString> pagesSeen;
    QSet<QString> membersSeen;
    Resources members;
    qint64 bytes = 0;

    /// The rest would be taken for missing parts.
    [[nodiscard]] Result<> breakOff() {
        next.clear();
        if (onError == OnError::Skip || pagesSeen.isEmpty()) {
            return {};
        }
        return Error{ErrorKind::Rejected, Tr::tr("The collection %1 breaks off before its end.").arg(uri),
                     Tr::tr("Restart the BMC, and retry.")};
    }

    Result<> takePage(const Resource &page) {
        pagesSeen.insert(next);
        for (const Resource &member : page.items(u"Members")) {
            if (!member.uri.isEmpty() && membersSeen.contains(withoutTrailingSlash(member.uri))) {
                continue;
            }
            membersSeen.insert(withoutTrailingSlash(member.uri));
            members.append(member);
        }
        next = page.firstText({u"Members@odata.nextLink", u"@odata.nextLink"});
        if (pagesSeen.contains(next)) {
            next.clear(); // It leads in a circle, so everything has been seen, unless its own count says otherwise.
            FLEET_TRY(page.number(u"Members@odata.count") > members.size() ? breakOff() : Result<>());
        }
        bytes += page.replyBytes;
        if (bytes > kMaxBytes) {
            return Error{ErrorKind::Mismatch,
                         Tr::tr("%1 sent a reply of more than %2 MiB.").arg(uri, QString::number(kMaxBytes >> 20)),
                         Tr::tr("Restart the BMC, and retry.")};
        }
        if (members.size() > kMaxMembers || pagesSeen.size() > kMaxPages) {
            return Error{ErrorKind::Mismatch,
                         Tr::tr("The collection %1 has more than %2 members or %3 pages.")
                             .arg(uri, QString::number(kMaxMembers), QString::number(kMaxPages)),
                         Tr::tr("Restart the BMC, and retry.")};
        }
        return {};
    }
};

Result<Resources> Collections::fetch(QStringList uris, OnError onError, Stop stop) {
    uris.removeDuplicates();
    Resources found;
    for (const auto &result : m_session.getAll(uris.mid(0, kMaxMembers), stop)) {
        if (result) {
            found.append(*result);
        } else if (!isSkipped(result.error(), onError)) {
            return result.error();
        }
    }
    return found;
}

Result<QString> Collections::expandQuery(Stop stop) {
    FLEET_ASSIGN(const Resource root, m_session.root(stop));
    if (m_isExpandBroken || !root.value(u"ProtocolFeaturesSupported/ExpandQuery/NoLinks").toBool()) {
        return QString();
    }
    return QString(root.value(u"ProtocolFeaturesSupported/ExpandQuery/Levels").toBool() ? "?$expand=.($levels=1)"
                                                                                        : "?$expand=.");
}

Result<> Collections::list(std::vector<Listing> &listings, Stop stop) {
    while (true) {
        QList<Listing *> open;
        QStringList uris;
        for (Listing &listing : listings) {
            if (!listing.next.isEmpty()) {
                open.append(&listing);
                uris.append(listing.next);
            }
        }
        if (open.isEmpty()) {
            return {};
        }
        const auto pages = m_session.getAll(uris, stop);
        for (qsizetype index = 0; index < open.size(); ++index) {
            Listing &listing = *open[index];
            const auto &page = pages[index];
            const bool expandFailed =
                listing.isExpanding && (page ? !isUsableExpansion(*page, listing.uri) : isAnswer(page.error()));
            if (expandFailed) { // Some firmware allows it on a few URIs only.
                listing = {.uri = listing.uri, .next = listing.uri, .onError = listing.onError};
            } else if (page && listing.isSingle) {
                listing.members = {*page};
                listing.next.clear();
            } else if (page) {
                FLEET_TRY(listing.takePage(*page));
            } else if (isSkipped(page.error(), listing.onError)) {
                FLEET_TRY(listing.breakOff());
            } else {
                return page.error();
            }
        }
    }
}

/// Reads expanded members again by themselves, to see whether the expansion left anything out: all of a short
/// collection, such as the systems, and both ends of a long one.
Result<> Collections::checkExpanded(const std::vector<Listing> &listings, Stop stop) {
    constexpr qsizetype kShort = 3;
    Resources samples;
    for (const Listing &listing : listings) {
        const Resources &members = listing.members;
        samples += members.size() <= kShort ? members : Resources{members.front(), members.back()};
    }
    samples.removeIf([](const Resource &member) { return !member.exists() || !looksWhole(member); });
    QStringList uris;
    for (const Resource &sample : std::as_const(samples)) {
        uris.append(sample.uri);
    }
    const auto alone = m_session.getAll(uris, stop);
    for (qsizetype index = 0; index < samples.size(); ++index) {
        if (!alone[index] && !isAnswer(alone[index].error())) {
            return alone[index].error();
        }
        m_isExpandBroken = m_isExpandBroken || (alone[index] && !hasAllOf(samples.at(index).body, alone[index]->body));
    }
    return {};
}

Result<> Collections::complete(std::vector<Listing> &listings, Stop stop) {
    QList<std::pair<Resource *, OnError>> lacking;
    QStringList uris;
    for (Listing &listing : listings) {
        for (Resource &member : listing.members) {
            if (member.exists() && ((m_isExpandBroken && listing.isExpanding) || !looksWhole(member))) {
                lacking.append({&member, listing.onError});
                uris.append(member.uri);
            }
        }
    }
    const auto results = m_session.getAll(uris, stop);
    for (qsizetype index = 0; index < lacking.size(); ++index) {
        const auto [member, onError] = lacking[index];
        if (!results[index] && !isSkipped(results[index].error(), onError)) {
            return results[index].error();
        }
        *member = results[index] ? *results[index] : Resource{};
    }
    return {};
}

Result<QList<Resources>> Collections::membersOfEach(const QStringList &uris, const QList<OnError> &onErrors, Stop stop,
                                                    const QStringList &singles) {
    FLEET_ASSIGN(const QString expand, expandQuery(stop));
    std::vector<Listing> listings;
    for (const QString &uri : uris) {
        const bool isExpanding = !expand.isEmpty() && !uri.isEmpty() && !uri.contains(u'?');
        listings.push_back({.uri = uri,
                            .next = isExpanding ? uri + expand : uri,
                            .onError = onErrors[std::ssize(listings)],
                            .isExpanding = isExpanding});
    }
    for (const QString &uri : singles) {
        listings.push_back({.uri = uri, .next = uri, .onError = OnError::Skip, .isSingle = true});
    }
    FLEET_TRY(list(listings, stop));
    const std::vector<Listing> fetched(listings.begin() + uris.size(), listings.end());
    listings.resize(uris.size());
    FLEET_TRY(checkExpanded(listings, stop));
    FLEET_TRY(complete(listings, stop));
    QList<Resources> result;
    for (Listing &listing : listings) {
        listing.members.removeIf([](const Resource &member) { return member.body.isEmpty(); });
        result.append(listing.members);
    }
    for (const Listing &single : fetched) {
        result.append(single.members);
    }
    return result;
}

Result<Resources> Collections::members(const QStringList &uris, OnError onError, Stop stop) {
    QStringList distinct = uris;
    distinct.removeDuplicates();
    FLEET_ASSIGN(const QList<Resources> each, membersOfEach(distinct, QList<OnError>(distinct.size(), onError), stop));
    return joined(each);
}

} // namespace fleet::redfish
