#include "backends/http/NetworkThread.h"

namespace fleet {

NetworkThread::NetworkThread() {
    m_thread.setObjectName("network");
    m_receiver.moveToThread(&m_thread);
    m_thread.start();
}

NetworkThread::~NetworkThread() {
    // Posted, so that the clean-up queued before it still runs.
    post([this] { m_thread.quit(); });
    m_thread.wait();
}

void NetworkThread::post(std::function<void()> work) {
    QMetaObject::invokeMethod(&m_receiver, std::move(work), Qt::QueuedConnection);
}

} // namespace fleet
