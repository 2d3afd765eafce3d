#pragma once

#include "backends/redfish/Session.h"

namespace fleet::redfish {

/// What to do about a resource that the BMC fails to serve. A dangling link is always skipped, and a BMC that has
/// gone away is always an error.
enum class OnError {
    Fail, ///< Where a gap would be taken for a missing part.
    Skip,
};

/// Reads many resources at once, with as few round trips as the BMC allows.
class Collections {
public:
    static constexpr int kMaxMembers = 5000;
    static constexpr int kMaxPages = 200;

    explicit Collections(Session &session) : m_session(session) {}

    /// Those of the links that lead somewhere, in order.
    Result<Resources> fetch(QStringList uris, OnError onError, Stop stop);
    /// For each collection, its members in full, over all its pages. Each of `singles` is no collection, and follows
    /// as a list of itself alone, or an empty one: asking for it here saves a round trip.
    Result<QList<Resources>> membersOfEach(const QStringList &uris, const QList<OnError> &onErrors, Stop stop,
                                           const QStringList &singles = {});
    /// The same, as one list.
    Result<Resources> members(const QStringList &uris, OnError onError, Stop stop);

private:
    struct Listing;

    Result<QString> expandQuery(Stop stop);
    Result<> list(std::vector<Listing> &listings, Stop stop);
    Result<> checkExpanded(const std::vector<Listing> &listings, Stop stop);
    Result<> complete(std::vector<Listing> &listings, Stop stop);

    Session &m_session;
    /// Learnt from the first expanded members that differ from the same members read alone.
    bool m_isExpandBroken = false;
};

} // namespace fleet::redfish
