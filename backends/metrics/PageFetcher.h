#pragma once

#include "models/ports/Bmc.h"

#include <QByteArrayView>

namespace fleet {

/// Fetches exporters' pages over one kept connection, for one thread at a time. It is libcurl, because Qt's client
/// costs a thread for each peer and several times the CPU. No proxy is used, and no redirect is followed.
class PageFetcher {
public:
    static constexpr qint64 kMaxPageBytes = qint64{32} << 20;

    PageFetcher();
    ~PageFetcher();
    Q_DISABLE_COPY_MOVE(PageFetcher)

    struct Request {
        QString url;
        QString caFile;
        Duration timeout{};
    };

    /// Blocks, and gives `take` the page in pieces. After an error, what it was given is not a whole page.
    Result<> fetch(const Request &request, const std::function<void(QByteArrayView)> &take, Stop stop);

private:
    void *m_handle;
};

} // namespace fleet
