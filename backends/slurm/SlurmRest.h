#pragma once

#include "backends/http/SchedulerClient.h"

#include <QJsonObject>

#include <atomic>

namespace fleet::slurm {

/// Numbers from slurm_errno.h.
enum ErrorCode {
    Unspecified = -1,
    NoError = 0,
    InvalidJobId = 2017,
    InvalidNodeName = 2018,
    AlreadyDone = 2021,
    InvalidReservation = 2053,
};

/// What Slurm answered. The HTTP status says little: a 200 may carry errors, and an unknown job may be a 500.
struct Reply {
    QJsonObject body;
    QString complaint; ///< Empty if there is none.
    int code = NoError;

    [[nodiscard]] bool isSuccess() const { return complaint.isEmpty(); }
};

/// What the complaint of `scontrol` or `scancel` means, if it is of a controller that is away: Unreachable, or
/// OutcomeUnknown where the command may have reached it.
std::optional<ErrorKind> outageIn(const QString &complaint);

/// slurmrestd, in whichever version it speaks. Any number of threads may call it.
class Rest {
public:
    Rest(NetworkThread &network, Clock &clock, SecretStore &secrets, const SchedulerSetting &setting)
        : m_clock(clock), m_client(network, secrets, setting) {}

    /// The 43 of v0.0.43. It is asked for once, and again if the server stops knowing it.
    Result<int> version(Stop stop);
    /// `path` follows the version. A controller that is down, a refused token and a lack of rights are errors; any
    /// other complaint is in the reply.
    Result<Reply> send(const QByteArray &method, const QString &path, const QJsonObject &body, Stop stop);
    /// Slurm's complaint as an error. `what` follows "refused to".
    [[nodiscard]] Error refusal(const QString &what, const QString &complaint) const;
    [[nodiscard]] Error controllerDown(const QString &complaint, ErrorKind kind = ErrorKind::Unreachable) const;
    [[nodiscard]] Error notPermitted(const QString &user, const QString &complaint) const;

    [[nodiscard]] const SchedulerClient &client() const { return m_client; }

private:
    Result<HttpResponse> exchange(const HttpRequest &request, Stop stop);
    Result<Reply> interpret(const HttpResponse &response, int version, Stop stop);
    Error explainVagueFailure(const HttpResponse &response, const Reply &reply, int version, Stop stop);

    Clock &m_clock;
    SchedulerClient m_client;
    std::atomic<int> m_version = 0;
};

} // namespace fleet::slurm
