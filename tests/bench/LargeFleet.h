#pragma once

#include "app/console/OpenConsole.h"
#include "tests/bench/Benchmark.h"

namespace fleet::bench {

/// The folder of a store that `fleet-sim --generate` made. It is made once a run, or kept under $FLEET_BENCH_FLEETS.
Result<QString> generatedStore(int servers);
/// That of 100,000 servers.
inline Result<QString> largeStore() {
    return generatedStore(sized(100'000));
}

/// The console at 1366 x 768, opened as `fleet-console` opens it.
struct BenchConsole {
    std::unique_ptr<LocalWorkspace> workspace;
    std::unique_ptr<OpenConsole> console;

    /// Returns once the overview has been painted with the whole fleet.
    static Result<BenchConsole> open(const QString &store, bool runsEngine);
    [[nodiscard]] ui::MainWindow &window() const { return console->window(); }
};

/// What `fleet-bench --console STORE engine|follower` runs, so that a console's memory and time are its own.
/// It prints a line once it is usable. Then each line of its input names a view to show, and is answered with the
/// longest that the GUI thread has been busy since the last, in milliseconds.
Result<> serveConsole(const QString &store, bool runsEngine);

} // namespace fleet::bench
