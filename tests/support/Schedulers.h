#pragma once

#include "app/common/HostAdapters.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

#include <thread>

namespace fleet {

inline char *toString(JobState state) {
    constexpr const char *kNames[] = {"Missing", "Pending", "Running", "Ended", "Silent", "Lost"};
    return qstrdup(kNames[static_cast<int>(state)]);
}

namespace test {

/// One scheduler's adapters as a newly started engine has them, with a token that the test may change between calls.
class SchedulerRig final : private SecretStore {
public:
    SchedulerRig(SchedulerSetting setting, QString firstToken, const SshSettings &ssh = {},
                 Clock &clock = systemClock())
        : m_adapters(*this, m_store.path(), clock), token(std::move(firstToken)) {
        setting.token = "store:scheduler";
        scheduler = m_adapters.scheduler(setting, ssh);
        jobs = m_adapters.jobs(&setting, ssh);
    }

    [[nodiscard]] JobStatus status(const Job &job) const { return must(jobs->poll(job, {})); }
    [[nodiscard]] QList<Workload> workloads(const QString &node) const { return must(scheduler->workloads(node, {})); }
    /// False while it is busy.
    [[nodiscard]] bool release(const Host &host) const {
        const auto released = jobs->release(host, {});
        if (!released.failedWith(ErrorKind::Busy)) {
            must(released);
        }
        return static_cast<bool>(released);
    }

private:
    Result<Secret> get(const QString & /*name*/) override { return Secret(); }
    Result<> put(const QMap<QString, Secret> & /*secrets*/) override { return {}; }
    Result<Secret> resolve(const QString & /*reference*/) override { return Secret(token); }

    QTemporaryDir m_store;
    HostAdapters m_adapters;

public:
    QString token;
    std::shared_ptr<Scheduler> scheduler;
    std::shared_ptr<JobRunner> jobs;
};

/// `kind: cause remedy`, or "no failure".
template <typename Value>
QString failureOf(const Result<Value> &result) {
    return result ? QString("no failure") : nameOf(result.error().kind) + ": " + result.error().text();
}

/// Calls `work` with each index, all on threads of their own, and returns what they gave.
inline QStringList allAtOnce(int count, const std::function<QString(int)> &work) {
    std::vector<QString> results(count);
    std::vector<std::jthread> threads;
    threads.reserve(count);
    for (int index = 0; index < count; ++index) {
        threads.emplace_back([&, index] { results[index] = work(index); });
    }
    threads.clear();
    return {results.begin(), results.end()};
}

} // namespace test
} // namespace fleet

/// For what a real server does in its own time. Unlike QTRY_COMPARE, a failure is not waited for twice over.
#define AWAIT_EQUAL(actual, expected)                                                                                  \
    do {                                                                                                               \
        if (!QTest::qWaitFor([&] { return (actual) == (expected) || (QTest::qWait(50), false); }, 90'000)) {           \
            QCOMPARE(actual, expected);                                                                                \
        }                                                                                                              \
    } while (false)

#define AWAIT(...) AWAIT_EQUAL(static_cast<bool>(__VA_ARGS__), true)
