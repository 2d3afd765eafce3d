#pragma once

#include <QMap>
#include <QStringList>
#include <QtConcurrentMap>

#include <mutex>
#include <numeric>

namespace fleet::test {

/// How often each kind of thing happened, so that a test can tell that it did.
using Happenings = QMap<QString, int>;

struct Played {
    int seeds = 0;
    QStringList faults;
    Happenings seen;
};

/// Plays a World for each of $FLEET_SEEDS seeds, or else `usual`, from $FLEET_FIRST_SEED or 1, on every core.
template <typename World>
Played playSeeds(int usual) {
    QList<quint32> seeds(qEnvironmentVariableIsSet("FLEET_SEEDS") ? qEnvironmentVariableIntValue("FLEET_SEEDS")
                                                                  : usual);
    std::iota(seeds.begin(), seeds.end(), std::max(1, qEnvironmentVariableIntValue("FLEET_FIRST_SEED")));
    std::mutex mutex;
    Played played{static_cast<int>(seeds.size())};
    QThreadPool pool; // The product has uses for the global one.
    QtConcurrent::blockingMap(&pool, seeds, [&](quint32 seed) {
        World world(seed);
        const QString fault = world.play();
        const std::scoped_lock lock(mutex);
        if (!fault.isEmpty()) {
            played.faults.append(QString("seed %1: %2").arg(seed).arg(fault));
        }
        for (auto count = world.seen.cbegin(); count != world.seen.cend(); ++count) {
            played.seen[count.key()] += *count;
        }
    });
    return played;
}

} // namespace fleet::test
