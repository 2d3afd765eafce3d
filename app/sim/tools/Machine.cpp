#include "app/sim/tools/Machine.h"

namespace fleet::sim {

QDateTime Machine::time(double secondsLater) const {
    return QDateTime::fromMSecsSinceEpoch(now.time_since_epoch().count() + qRound64(secondsLater * 1000), Qt::UTC);
}

quint64 Machine::bits(QByteArrayView what, int index) const {
    quint64 state = (quint64{unit.seed} << 32U) + static_cast<quint32>(index);
    const auto stir = [&state](quint64 more) { // SplitMix64.
        state += more + 0x9E3779B97F4A7C15ULL;
        state = (state ^ (state >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        state = (state ^ (state >> 27U)) * 0x94D049BB133111EBULL;
        state ^= state >> 31U;
    };
    stir(0);
    for (const char character : what) {
        stir(static_cast<uchar>(character));
    }
    return state;
}

QString Machine::gpuSerial(int slot) const {
    QString serial = QString::asprintf("165%010llu", bits("gpu serial", slot) % 10'000'000'000ULL);
    for (const auto &[old, fitted] : unit.swaps) {
        serial = serial == old ? fitted : serial;
    }
    return serial;
}

double Machine::noise(QByteArrayView what, int index) const {
    return (static_cast<double>(bits(what, index) % 20'001) / 10'000) - 1;
}

double Machine::about(double value, QByteArrayView what, int index) const {
    return value * (1 + (noise(what, index) / 100));
}

QString Machine::uuid(QByteArrayView what, int index) const {
    const QString hex = QString::asprintf("%016llx%016llx", bits(what, 2 * index), bits(what, (2 * index) + 1));
    return QStringList{hex.left(8), hex.mid(8, 4), hex.mid(12, 4), hex.mid(16, 4), hex.mid(20)}.join(u'-');
}

int Machine::busOfSlot(int slot) {
    static constexpr int kBuses[] = {0x1B, 0x43, 0x52, 0x61, 0x9D, 0xC3, 0xD1, 0xDF};
    return kBuses[slot % std::ssize(kBuses)];
}

int Machine::slotOfGpu(int gpu) const {
    return gpu + (gpus() < unit.model->gpus && gpu >= unit.faultySlot ? 1 : 0);
}

} // namespace fleet::sim
