#pragma once

#include <QFile>
#include <unistd.h>

namespace fleet::bench {

/// The least that makes a record durable.
class DurableLog {
public:
    explicit DurableLog(const QString &path) : m_file(path) {
        if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
            qFatal("%s", qPrintable(m_file.errorString()));
        }
    }
    void append(const QByteArray &record) {
        m_file.write(record);
        ::fsync(m_file.handle());
    }

private:
    QFile m_file;
};

} // namespace fleet::bench
