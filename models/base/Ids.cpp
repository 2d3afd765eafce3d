#include "models/base/Ids.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QUuid>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace fleet {

QString newId() {
    constexpr int kCounterBits = 12;
    thread_local QRandomGenerator64 random = QRandomGenerator64::securelySeeded();
    thread_local quint64 stamp = 0;
    stamp = std::max(stamp + 1, static_cast<quint64>(QDateTime::currentMSecsSinceEpoch()) << kCounterBits);

    const quint64 high = ((stamp >> kCounterBits) << 16U) | 0x7000U | (stamp & 0xFFFU);
    const quint64 low = (random.generate() >> 2U) | (quint64{1} << 63U);
    const std::array<quint64, 2> bytes{qToBigEndian(high), qToBigEndian(low)};
    return QUuid::fromRfc4122(QByteArrayView(reinterpret_cast<const char *>(bytes.data()), sizeof bytes))
        .toString(QUuid::WithoutBraces);
}

QString shortId(const QString &id) {
    return id.right(8);
}

} // namespace fleet
