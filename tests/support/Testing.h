#pragma once

#include "app/common/Process.h"
#include "models/engine/Action.h"

#include <QTest>

#include <atomic>

namespace fleet {

// These let QCOMPARE show the states by name.
inline char *toString(Lifecycle value) {
    return QTest::toString(nameOf(value));
}
inline char *toString(ActionStatus value) {
    return QTest::toString(nameOf(value));
}
inline char *toString(Guard value) {
    return QTest::toString(nameOf(value));
}

namespace test {

/// The value of a Result that the test needs in order to go on.
template <typename Value>
Value must(Result<Value> result) {
    if (!result) {
        qFatal("A step that must succeed failed: %s", qPrintable(result.error().text()));
    }
    return std::move(*result);
}

/// Time moves only when the test moves it, or when the code under test sleeps.
class FakeClock final : public Clock {
public:
    [[nodiscard]] Instant now() const override { return Instant(Duration(m_milliseconds.load())); }
    bool sleep(Duration duration, const std::stop_token &stop) override {
        advance(duration);
        return !stop.stop_requested();
    }
    void advance(Duration duration) { m_milliseconds += duration.count(); }

private:
    std::atomic<qint64> m_milliseconds = 1'800'000'000'000;
};

QByteArray contentsOf(const QString &path);
/// Returns the path.
QString save(const QString &path, const QByteArray &bytes);

/// The folder of public captures: $FLEET_SHARED, or `shared` beside the project. Empty if it is not there.
QString corpusFolder();
/// For initTestCase(): skips the tests without that folder, or with $FLEET_REQUIRE_SHARED fails them.
void requireCorpus();

} // namespace test
} // namespace fleet

#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QString whole = QString().append(text);                                                                  \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

#define FLEET_TEST_MAIN(Application, Test)                                                                             \
    int main(int argc, char **argv) {                                                                                  \
        const Application application(argc, argv);                                                                     \
        fleet::prepareProcess();                                                                                       \
        Test test;                                                                                                     \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }
