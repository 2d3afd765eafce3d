#pragma once

#include "models/base/Fence.h"

#include <QIODevice>

#include <cstring>
#include <memory>

namespace fleet {

/// Qt sends a write again when its connection drops. It cannot if the body is sequential, unbuffered and of known
/// length; it takes all three.
class OneShotBody final : public QIODevice {
public:
    OneShotBody(QByteArray bytes, std::shared_ptr<bool> wasRead, bool isFenced)
        : m_bytes(std::move(bytes)), m_wasRead(std::move(wasRead)), m_isFenced(isFenced) {
        QIODevice::open(ReadOnly);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_bytes.size() + QIODevice::bytesAvailable(); }
    /// Qt asks before it sends again. An empty body is never read, so its request may have left.
    bool reset() override { return !*m_wasRead && !m_bytes.isEmpty(); }

protected:
    qint64 readData(char *data, qint64 room) override {
        if (m_bytes.isEmpty() || (m_isFenced && !*m_wasRead && !Fence::check())) {
            return -1;
        }
        const qint64 count = std::min<qint64>(room, m_bytes.size());
        std::memcpy(data, m_bytes.constData(), count);
        m_bytes.remove(0, count);
        *m_wasRead = *m_wasRead || count > 0;
        return count;
    }
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray m_bytes;
    std::shared_ptr<bool> m_wasRead;
    bool m_isFenced;
};

} // namespace fleet
