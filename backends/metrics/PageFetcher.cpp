#include "backends/metrics/PageFetcher.h"

#include "backends/http/Tls.h"

#include <curl/curl.h>

namespace fleet {
namespace {

constexpr Duration kConnectTimeout = 3s;

struct Transfer {
    const std::function<void(QByteArrayView)> &take;
    Stop stop;
    qint64 bytes = 0;
};

size_t onBytes(const char *data, size_t /*one*/, size_t size, void *context) {
    auto &transfer = *static_cast<Transfer *>(context);
    transfer.bytes += static_cast<qint64>(size);
    if (transfer.bytes > PageFetcher::kMaxPageBytes) {
        return 0;
    }
    transfer.take({data, static_cast<qsizetype>(size)});
    return size;
}

int onProgress(void *context, curl_off_t /*toGet*/, curl_off_t /*got*/, curl_off_t /*toSend*/, curl_off_t /*sent*/) {
    return static_cast<Transfer *>(context)->stop.stop_requested() ? 1 : 0;
}

CURL *newHandle() {
    static const CURLcode kStarted = curl_global_init(CURL_GLOBAL_DEFAULT);
    return kStarted == CURLE_OK ? curl_easy_init() : nullptr;
}

} // namespace

PageFetcher::PageFetcher() : m_handle(newHandle()) {
    curl_easy_setopt(m_handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(m_handle, CURLOPT_PROXY, "");
    curl_easy_setopt(m_handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(m_handle, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(m_handle, CURLOPT_USERAGENT, "fleet-console");
    curl_easy_setopt(m_handle, CURLOPT_ACCEPT_ENCODING, "identity");
    curl_easy_setopt(m_handle, CURLOPT_WRITEFUNCTION, onBytes);
    curl_easy_setopt(m_handle, CURLOPT_XFERINFOFUNCTION, onProgress);
    curl_easy_setopt(m_handle, CURLOPT_NOPROGRESS, 0L);
}

PageFetcher::~PageFetcher() {
    curl_easy_cleanup(m_handle);
}

Result<> PageFetcher::fetch(const Request &request, const std::function<void(QByteArrayView)> &take, Stop stop) {
    Transfer transfer{take, stop};
    curl_easy_setopt(m_handle, CURLOPT_URL, request.url.toUtf8().constData());
    if (!request.caFile.isEmpty()) {
        curl_easy_setopt(m_handle, CURLOPT_CAINFO, request.caFile.toLocal8Bit().constData());
    }
    curl_easy_setopt(m_handle, CURLOPT_TIMEOUT_MS, static_cast<long>(request.timeout.count()));
    curl_easy_setopt(m_handle, CURLOPT_CONNECTTIMEOUT_MS,
                     static_cast<long>(std::min(request.timeout, kConnectTimeout).count()));
    curl_easy_setopt(m_handle, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(m_handle, CURLOPT_XFERINFODATA, &transfer);
    const CURLcode outcome = curl_easy_perform(m_handle);
    long status = 0;
    curl_easy_getinfo(m_handle, CURLINFO_RESPONSE_CODE, &status);
    if (outcome == CURLE_OK && status == 200) {
        return {};
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    const QString url = QUrl(request.url).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    if (transfer.bytes > kMaxPageBytes) {
        return Error{ErrorKind::Mismatch,
                     Tr::tr("The page at %1 is larger than %2 MiB.").arg(url, QString::number(kMaxPageBytes >> 20)),
                     {}};
    }
    return outcome == CURLE_OK || outcome == CURLE_HTTP_RETURNED_ERROR
               ? Error{ErrorKind::Rejected,
                       Tr::tr("%1 answers with the status %2.").arg(url, QString::number(status)),
                       {}}
               : Error{ErrorKind::Unreachable,
                       Tr::tr("%1 cannot be read (%2).").arg(url, curl_easy_strerror(outcome)),
                       {}};
}

} // namespace fleet
