#include "backends/temporal/Client.h"

#include "backends/files/Files.h"
#include "backends/temporal/Decider.h"
#include "models/base/Ids.h"
#include "models/base/Text.h"

#include <grpcpp/create_channel.h>
#include <temporal.grpc.pb.h>

namespace fleet::temporal {
namespace {

using Stub = wire::WorkflowService::Stub;

constexpr Duration kLongPoll = 70s;
constexpr Duration kQuick = 5s;
constexpr auto kWakeSignal = "wake";
/// A run that somebody has terminated in Temporal is still open in the journal, and must be able to start again.
constexpr int kAllowDuplicateOfFailedOnly = 2;
constexpr int kMostEvents = 51'200; // Temporal's own limit.

Result<std::string> pemOf(const QString &path) {
    FLEET_ASSIGN(const QByteArray bytes, path.isEmpty() ? QByteArray() : readFile(path, 1 << 20));
    return bytes.toStdString();
}

wire::ActivityNews newsOf(const Activity &activity, const std::string &space, const std::string &identity) {
    wire::ActivityNews news;
    news.set_task_token(activity.token);
    news.set_space(space);
    news.set_identity(identity);
    return news;
}

wire::Poll pollOf(const QString &queue, const std::string &space, const std::string &identity) {
    wire::Poll poll;
    poll.set_space(space);
    poll.set_identity(identity);
    poll.mutable_task_queue()->set_name(queue.toStdString());
    return poll;
}

} // namespace

struct Client::Channel {
    std::unique_ptr<Stub> stub;
    TemporalSettings settings;
    Secret apiKey;

    template <typename Request, typename Reply>
    Result<Reply> call(grpc::Status (Stub::*method)(grpc::ClientContext *, const Request &, Reply *),
                       const Request &request, Duration timeout = kQuick, const std::stop_token &stop = {}) {
        grpc::ClientContext context;
        context.set_deadline(std::chrono::system_clock::now() + timeout);
        if (!apiKey.isEmpty()) {
            context.AddMetadata("authorization", "Bearer " + apiKey.reveal().simplified().toStdString());
            context.AddMetadata("temporal-namespace", settings.space.toStdString());
        }
        const std::stop_callback interrupt(stop, [&context] { context.TryCancel(); });
        Reply reply;
        const grpc::Status status = (*stub.*method)(&context, request, &reply);
        if (status.ok() || stop.stop_requested() ||
            (timeout == kLongPoll && status.error_code() == grpc::DEADLINE_EXCEEDED)) {
            return reply;
        }
        return Error{status.error_code() == grpc::NOT_FOUND ? ErrorKind::Mismatch : ErrorKind::Outage,
                     Tr::tr("Temporal at %1 cannot be used: %2.")
                         .arg(settings.address, QString::fromStdString(status.error_message()).left(200)),
                     Tr::tr("Runs wait until it can. Check it, and temporal in hub.yaml.")};
    }

    template <typename Request>
    Result<> tell(grpc::Status (Stub::*method)(grpc::ClientContext *, const Request &, wire::Nothing *),
                  const Request &request) {
        FLEET_TRY(call(method, request));
        return {};
    }
};

Result<std::shared_ptr<Client>> Client::connect(const HubSettings &hub, SecretStore &secrets, const QString &identity) {
    const TemporalSettings &settings = hub.temporal;
    grpc::SslCredentialsOptions tls;
    FLEET_ASSIGN(tls.pem_root_certs, pemOf(settings.usesTls ? hub.caFile : QString()));
    FLEET_ASSIGN(tls.pem_cert_chain, pemOf(settings.certificateFile));
    FLEET_ASSIGN(tls.pem_private_key, pemOf(settings.keyFile));
    FLEET_ASSIGN(const Secret apiKey, settings.apiKey.isEmpty() ? Secret() : secrets.resolve(settings.apiKey));
    grpc::ChannelArguments arguments;
    arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
    arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 2000);
    arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, 30'000);
    arguments.SetMaxReceiveMessageSize(128 << 20); // As Temporal's own clients do. A page of history may pass 4 MiB.
    const auto channel = grpc::CreateCustomChannel(
        settings.address.toStdString(),
        settings.usesTls ? grpc::SslCredentials(tls) : grpc::InsecureChannelCredentials(), arguments);
    return std::make_shared<Client>(
        std::make_unique<Channel>(Channel{wire::WorkflowService::NewStub(channel), settings, apiKey}), settings,
        identity);
}

Client::Client(std::unique_ptr<Channel> channel, TemporalSettings settings, const QString &identity)
    : m_channel(std::move(channel)), m_settings(std::move(settings)), m_space(m_settings.space.toStdString()),
      m_identity(identity.toStdString()) {}

Client::~Client() = default;

Result<> Client::check() {
    wire::Named space;
    space.set_name(m_space);
    return m_channel->tell(&Stub::DescribeNamespace, space);
}

Result<> Client::startOrWake(const RunInput &input, const TextMap &memo) {
    wire::SignalWithStart request;
    request.set_space(m_space);
    request.set_identity(m_identity);
    request.set_request_id(newId().toStdString());
    request.set_workflow_id(input.actionId.toStdString());
    request.set_reuse_policy(kAllowDuplicateOfFailedOnly);
    request.set_signal_name(kWakeSignal);
    request.mutable_workflow_type()->set_name(nameOf(input.kind).toStdString());
    request.mutable_task_queue()->set_name(input.taskQueue.toStdString());
    putJson(request.mutable_input(), json::encode(input));
    putJson(*request.mutable_metadata()->mutable_summary(),
            json::encode(joinFilled({nameOf(input.kind), input.node}, " ")));
    for (auto entry = memo.begin(); entry != memo.end(); ++entry) {
        putJson((*request.mutable_memo()->mutable_fields())[entry.key().toStdString()], json::encode(*entry));
    }
    return m_channel->tell(&Stub::SignalWithStartWorkflowExecution, request);
}

Result<> Client::wake(const QString &actionId) {
    wire::Signal request;
    request.set_space(m_space);
    request.set_identity(m_identity);
    request.set_signal_name(kWakeSignal);
    request.mutable_execution()->set_workflow_id(actionId.toStdString());
    return m_channel->tell(&Stub::SignalWorkflowExecution, request);
}

Result<> Client::requestCancel(const QString &actionId, const QString &reason) {
    wire::CancelRequest request;
    request.set_space(m_space);
    request.set_identity(m_identity);
    request.set_reason(reason.toStdString());
    request.mutable_execution()->set_workflow_id(actionId.toStdString());
    return m_channel->tell(&Stub::RequestCancelWorkflowExecution, request);
}

Result<> Client::decideNext(const std::stop_token &stop) {
    FLEET_ASSIGN(wire::WorkflowTask task,
                 m_channel->call(&Stub::PollWorkflowTaskQueue, pollOf(m_settings.taskQueue, m_space, m_identity),
                                 kLongPoll, stop));
    if (task.task_token().empty() || task.started_event_id() == 0) { // None, or a query, of which we have none.
        return {};
    }
    wire::HistoryRequest more;
    more.set_space(m_space);
    *more.mutable_execution() = task.execution();
    for (more.set_next_page_token(task.next_page_token());
         !more.next_page_token().empty() && task.history().events_size() < kMostEvents;) {
        FLEET_ASSIGN(const wire::HistoryPage page, m_channel->call(&Stub::GetWorkflowExecutionHistory, more));
        task.mutable_history()->MergeFrom(page.history());
        more.set_next_page_token(page.next_page_token());
    }
    wire::Commands commands = commandsFor(task.history());
    commands.set_task_token(task.task_token());
    commands.set_space(m_space);
    commands.set_identity(m_identity);
    // Where an event has come meanwhile, Temporal refuses the answer and asks again.
    const Result<> answered = m_channel->tell(&Stub::RespondWorkflowTaskCompleted, commands);
    return !answered && answered.error().cause.contains(u"UnhandledCommand") ? Result<>() : answered;
}

Result<Activity> Client::nextActivity(const QString &queue, const std::stop_token &stop) {
    FLEET_ASSIGN(const wire::ActivityTask task,
                 m_channel->call(&Stub::PollActivityTaskQueue, pollOf(queue, m_space, m_identity), kLongPoll, stop));
    return Activity{task.task_token(), jsonOf(task.input())};
}

Result<bool> Client::heartbeat(const Activity &activity) {
    FLEET_ASSIGN(const wire::HeartbeatReply reply,
                 m_channel->call(&Stub::RecordActivityTaskHeartbeat, newsOf(activity, m_space, m_identity)));
    return reply.cancel_requested();
}

Result<> Client::complete(const Activity &activity, const QByteArray &result) {
    wire::ActivityNews news = newsOf(activity, m_space, m_identity);
    putJson(news.mutable_payloads(), result);
    return m_channel->tell(&Stub::RespondActivityTaskCompleted, news);
}

Result<> Client::fail(const Activity &activity, const Error &error) {
    // Temporal takes that only of an activity that it has asked to stop.
    if (error.kind == ErrorKind::Cancelled &&
        m_channel->tell(&Stub::RespondActivityTaskCanceled, newsOf(activity, m_space, m_identity))) {
        return {};
    }
    wire::ActivityFailure failure;
    failure.set_task_token(activity.token);
    failure.set_space(m_space);
    failure.set_identity(m_identity);
    putFailure(failure.mutable_failure(), nameOf(error.kind), error.text());
    return m_channel->tell(&Stub::RespondActivityTaskFailed, failure);
}

} // namespace fleet::temporal
