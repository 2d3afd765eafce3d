#pragma once

#include "models/ports/Workspace.h"
#include "models/views/Snapshot.h"

#include <QPointer>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <thread>

namespace fleet {

enum class EngineState { Starting, Ours, Elsewhere, Moved, Stopped };

/// The GUI thread's window on a store. A thread of its own follows the journal and hands over snapshots, so the GUI
/// thread never waits on a disk.
class LiveFleet final : public QObject {
    Q_OBJECT

public:
    explicit LiveFleet(Workspace &workspace);
    ~LiveFleet() override;
    Q_DISABLE_COPY_MOVE(LiveFleet)

    [[nodiscard]] Workspace &workspace() const { return m_workspace; }
    [[nodiscard]] const Snapshot &snapshot() const { return m_snapshot; }
    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }
    /// Why the store or its settings cannot be read just now.
    [[nodiscard]] const std::optional<Error> &problem() const { return m_problem; }

    [[nodiscard]] EngineState engineState() const { return m_engineState; }
    [[nodiscard]] const Error &engineError() const { return m_engineError; }
    /// From any thread.
    void reportEngine(EngineState state, const Error &error = {});

    [[nodiscard]] bool isBusy() const { return m_pending > 0; }
    /// Runs `work(workspace, stop)` on a pool, then `done(result)` on the GUI thread if `receiver` is still there.
    template <typename Work, typename Done>
    void run(QObject *receiver, Work work, Done done) {
        ++m_pending;
        std::ignore = QtConcurrent::run(
            &m_pool, [this, alive = QPointer(receiver), work = std::move(work), done = std::move(done)] {
                QMetaObject::invokeMethod(
                    this,
                    [this, alive, done, result = work(m_workspace, m_follower.get_stop_token())] {
                        --m_pending;
                        if (alive) {
                            done(result);
                        }
                    },
                    Qt::QueuedConnection);
            });
    }

signals:
    /// Also every few seconds with nothing new, since ages grow.
    void changed();
    /// The store was filled afresh from its hub. Nothing more will come: make another LiveFleet, and new views.
    void outdated();

private:
    void follow(const std::stop_token &stop);

    Workspace &m_workspace;
    Snapshot m_snapshot;
    bool m_isLoaded = false;
    std::optional<Error> m_problem;
    EngineState m_engineState = EngineState::Starting;
    Error m_engineError;
    std::atomic<bool> m_isHandingOver = false;
    int m_pending = 0;
    QThreadPool m_pool;
    std::jthread m_follower;
};

} // namespace fleet
