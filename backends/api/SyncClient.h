#pragma once

#include "backends/http/HttpClient.h"
#include "backends/sql/ReplicaTables.h"

namespace fleet {

using HubTransport = std::function<Result<HttpResponse>(const HttpRequest &, Stop)>;

/// The cause and remedy of a reply that is not a success.
Error problemOf(const HttpResponse &response);

/// A replica's half of the sync protocol. It keeps nothing in memory, so it may be ended at any moment.
class SyncClient {
public:
    SyncClient(ReplicaTables &tables, HubTransport transport, std::function<Moment()> now = Moment::now)
        : m_tables(tables), m_transport(std::move(transport)), m_now(std::move(now)) {}

    /// Fetches events until none is left. With `wait`, the hub holds its reply that long for news. Returns how many.
    /// `onBacklog` is called when there is more than one reply's worth.
    Result<qint64> pull(Duration wait, Stop stop, const std::function<void()> &onBacklog = [] {});
    /// Sends all that is queued, and returns how many. Only one caller at a time may push from a store.
    /// Mismatch means: pull, and try again.
    Result<qint64> push(Stop stop);

private:
    enum class Page { Last, More, Overtaken, OfOtherSites, Diverged };

    Result<Page> takePage(const LinkRecord &link, Duration wait, Stop stop, qint64 &received);
    Result<> refill(const LinkRecord &link, bool hasDiverged, Stop stop);

    ReplicaTables &m_tables;
    HubTransport m_transport;
    std::function<Moment()> m_now;
};

} // namespace fleet
