#include "app/hub/Duties.h"

#include "models/base/Fence.h"
#include "models/base/Text.h"
#include <QSysInfo>

namespace fleet::hub {
namespace {

constexpr Duration kReportPause = 10s;

} // namespace

QString ServiceState::stateAt(Instant now) const {
    if (now > staleAt) {
        return "silent";
    }
    return problem.isEmpty() ? "active" : "failing";
}

QString memberName() {
    return QSysInfo::machineHostName() + u':' + number(QCoreApplication::applicationPid());
}

void Duties::stop() {
    for (std::jthread &thread : m_threads) {
        thread.request_stop();
    }
    m_threads.clear();
}

void Duties::repeat(Duration pause, const std::function<Result<>()> &work) {
    m_threads.emplace_back([this, pause, work](const std::stop_token &stop) {
        QString said;
        Result<> done;
        do {
            done = work();
            const QString problem = done ? QString() : done.error().text();
            if (std::exchange(said, problem) != problem && !done && !m_hub.stopping.stop_requested()) {
                m_log(problem);
            }
        } while (systemClock().sleep(done ? pause : std::max<Duration>(pause, 1s), stop));
    });
}

void Duties::report(const QString &name, Duration pause, const Work &work) {
    add(name, pause, Who::Each, work);
}

void Duties::lead(const QString &name, Duration pause, const Work &work) {
    add(name, pause, Who::Leader, work);
}

void Duties::share(const QString &name, Duration pause, const Work &work) {
    add(name, pause, Who::All, work);
}

void Duties::add(const QString &name, Duration pause, Who who, const Work &work) {
    // In short naps, so that a hub that comes to lead starts at once.
    repeat(std::min<Duration>(pause, 1s),
           [&hub = m_hub, name, pause, who, work, told = ServiceState{}, dueAt = Duration{},
            last = Result<>()]() mutable -> Result<> {
               if ((who == Who::Leader && !hub.isLeading()) || Fence::uptime() < dueAt) {
                   return last;
               }
               dueAt = pause > 1s ? Fence::uptime() + pause - 500ms : 0ms;
               const Result<QString> done = work();
               const Instant now = hub.now();
               const ServiceState state{name,
                                        memberName(),
                                        done ? *done : told.detail,
                                        done ? QString() : done.error().text(),
                                        now + (2 * pause) + (3 * kReportPause),
                                        now};
               const Duration patience = state.detail == told.detail ? kReportPause : 1s;
               if ((state.problem != told.problem || std::chrono::abs(now - told.at) >= patience) &&
                   !hub.stopping.stop_requested() && (who != Who::All || hub.isLeading())) {
                   FLEET_TRY(hub.store().put(state));
                   told = state;
               }
               last = done ? Result<>() : done.error();
               return last;
           });
}

} // namespace fleet::hub
