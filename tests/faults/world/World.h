#pragma once

#include "tests/faults/world/Mortal.h"
#include "tests/faults/world/Referee.h"
#include "tests/support/FlakyConsole.h"

namespace fleet::test {

/// A hub with its engine, a console that syncs with it, two leads and four servers, on one thread. The stores, the
/// routes, the rules and the workflows are the real ones. All that befalls them follows from the seed.
class World {
public:
    explicit World(quint32 seed);

    /// The first promise that was broken, or nothing.
    QString play();

    Happenings seen;

private:
    /// The hub's, which somebody keeps setting wrong.
    struct WallClock final : Clock {
        explicit WallClock(FakeClock &trueClock) : truth(trueClock) {}
        [[nodiscard]] Instant now() const override { return truth.now() + error; }
        bool sleep(Duration duration, const std::stop_token &stop) override { return truth.sleep(duration, stop); }

        FakeClock &truth;
        Duration error{};
    };

    void startHub();
    void startEngine();
    void act();
    void ask(bool isAtConsole);
    void strike();
    void sync(bool isReliable);
    /// Ticks until nothing is left to do for now, or for so many ticks.
    void work(int ticks);
    void comeToRest();
    void compareStores();

    QTemporaryDir m_folder{quickFolderTemplate()};
    QRandomGenerator m_random;
    FakeClock m_trueClock;
    WallClock m_clock{m_trueClock};
    Floor m_floor{m_random, m_trueClock, seen};
    Referee m_referee{m_floor};
    int m_favourite;
    std::unique_ptr<hub::Hub> m_hub;
    FlakyNetwork m_network{m_random, m_clock};
    std::unique_ptr<FlakyConsole> m_console;
    std::unique_ptr<Replica> m_consoleView;
    std::unique_ptr<Mortal> m_ports;
    std::unique_ptr<Engine> m_engine;
};

} // namespace fleet::test
