#pragma once

#include "app/hub/Hub.h"

#include <thread>

namespace fleet::hub {

/// What one program last said of one thing that it does.
struct ServiceState {
    static constexpr const char *kRecordKind = "service";

    QString id;
    QString member;
    QString detail;
    QString problem;
    Instant staleAt;
    Instant at;

    /// `active`, `failing` or `silent`.
    [[nodiscard]] QString stateAt(Instant now) const;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("member", self.member);
        field("detail", self.detail);
        field("problem", self.problem);
        field("stale_at", self.staleAt);
        field("at", self.at);
    }
};

/// `HOST:PID`.
QString memberName();

/// Work that is done again and again, each piece on a thread of its own, until this is destroyed.
class Duties {
public:
    using Log = std::function<void(const QString &)>;
    /// Returns a few words on how it is going.
    using Work = std::function<Result<QString>()>;

    Duties(Hub &hub, Log log) : m_hub(hub), m_log(std::move(log)) {}
    ~Duties() { stop(); }
    Q_DISABLE_COPY_MOVE(Duties)

    /// Each new problem is logged.
    void repeat(Duration pause, const std::function<Result<>()> &work);
    /// The same, and it is shown in the list of services.
    void report(const QString &name, Duration pause, const Work &work);
    /// The same, and only while this hub runs the engine.
    void lead(const QString &name, Duration pause, const Work &work);
    /// Every hub does its own part, and the one that runs the engine is shown.
    void share(const QString &name, Duration pause, const Work &work);
    void stop();

private:
    enum class Who { Each, Leader, All };
    void add(const QString &name, Duration pause, Who who, const Work &work);

    Hub &m_hub;
    Log m_log;
    std::vector<std::jthread> m_threads;
};

} // namespace fleet::hub
