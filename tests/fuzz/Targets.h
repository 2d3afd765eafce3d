#pragma once

#include <QByteArrayList>

#include <QCoreApplication>
#include <array>
#include <optional>

namespace fleet::fuzz {

/// A reader of bytes that somebody else wrote. Whatever they are, it must neither crash nor hang.
struct Target {
    const char *name;
    /// Whether they were understood.
    bool (*read)(const QByteArray &input);
    /// Inputs that are understood, for the fuzzer to begin with.
    QByteArrayList (*samples)();
};

/// Made at first use, and ended while Qt still runs.
template <typename Fixture>
Fixture &fixture() {
    static std::optional<Fixture> made;
    if (!made) {
        made.emplace();
        qAddPostRoutine([] { made.reset(); });
    }
    return *made;
}

extern const Target kCsv;
extern const Target kQuery;
extern const Target kMetrics;
extern const Target kToolOutput;
extern const Target kRedfish;
extern const Target kSync;
extern const Target kBundle;

inline std::array<const Target *, 7> targets() {
    return {&kCsv, &kQuery, &kMetrics, &kToolOutput, &kRedfish, &kSync, &kBundle};
}

} // namespace fleet::fuzz
