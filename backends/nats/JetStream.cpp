#include "backends/nats/JetStream.h"

#include <nats/nats.h>

namespace fleet {
namespace {

constexpr int kBatch = 256;
constexpr Duration kAckWait = 5s;
constexpr Duration kFetchWait = 500ms;
/// So many fetches in a row may bring nothing before the consumer is looked for.
constexpr int kMostEmptyFetches = 6;
constexpr Duration kRetention = 24h * 7;
constexpr Duration kDuplicateWindow = 1h;
constexpr auto kConsumer = "fleet-hub";

int64_t nanosecondsOf(Duration duration) {
    return std::chrono::nanoseconds(duration).count();
}

QByteArray streamOf(const NatsSettings &settings, const QString &topic) {
    return (settings.prefix + u'_' + topic).toUpper().toUtf8();
}

/// One that exists is left as its owner has set it.
natsStatus ensureStream(jsCtx *context, const NatsSettings &settings, const QString &topic) {
    const QByteArray name = streamOf(settings, topic);
    const QByteArray subject = (settings.prefix + u'.' + topic + ".>").toUtf8();
    jsStreamInfo *info = nullptr;
    natsStatus status = js_GetStreamInfo(&info, context, name.constData(), nullptr, nullptr);
    jsStreamInfo_Destroy(info);
    if (status == NATS_NOT_FOUND) {
        const char *subjects = subject.constData();
        jsStreamConfig config;
        jsStreamConfig_Init(&config);
        config.Name = name.constData();
        config.Subjects = &subjects;
        config.SubjectsLen = 1;
        config.Storage = js_FileStorage;
        config.Replicas = settings.replicas;
        config.MaxAge = nanosecondsOf(kRetention);
        config.Duplicates = nanosecondsOf(kDuplicateWindow);
        status = js_AddStream(nullptr, context, &config, nullptr, nullptr);
    }
    return status;
}

} // namespace

struct JetStream::Link {
    natsOptions *options = nullptr;
    natsConnection *connection = nullptr;
    jsCtx *context = nullptr;
    natsSubscription *subscription = nullptr;
    natsMsgList fetched{};
    int emptyFetches = 0;

    Link() = default;
    Q_DISABLE_COPY_MOVE(Link)

    ~Link() {
        natsMsgList_Destroy(&fetched);
        natsSubscription_Destroy(subscription);
        jsCtx_Destroy(context);
        natsConnection_Destroy(connection);
        natsOptions_Destroy(options);
    }
};

JetStream::JetStream(SecretStore &secrets, const HubSettings &hub)
    : m_secrets(secrets), m_settings(hub.nats), m_caFile(hub.caFile) {}

JetStream::~JetStream() = default;

void JetStream::close() {
    m_link.reset();
}

Error JetStream::failure(int status) {
    natsStatus last = NATS_OK;
    const QString detail = QString::fromUtf8(nats_GetLastError(&last)).section("): ", -1);
    const QString said = last == status && !detail.isEmpty()
                             ? detail
                             : QString::fromUtf8(natsStatus_GetText(static_cast<natsStatus>(status)));
    close();
    return {ErrorKind::Outage, Tr::tr("NATS at %1 cannot be used: %2.").arg(m_settings.url, said),
            Tr::tr("Check that it runs with JetStream, and nats in hub.yaml. Nothing is lost meanwhile.")};
}

Result<> JetStream::connect(Link &link) {
    FLEET_ASSIGN(const Secret secret, m_settings.secret.isEmpty() ? Secret() : m_secrets.resolve(m_settings.secret));
    const QByteArrayList urls = m_settings.url.toUtf8().replace(' ', "").split(',');
    std::vector<const char *> servers;
    std::ranges::transform(urls, std::back_inserter(servers), [](const QByteArray &url) { return url.constData(); });
    const QByteArray password = secret.reveal().toUtf8();
    const bool isTls = m_settings.url.contains(u"tls:");

    natsStatus status = natsOptions_Create(&link.options);
    const auto then = [&status](bool applies, const std::function<natsStatus()> &step) {
        status = status == NATS_OK && applies ? step() : status;
    };
    then(true, [&] { return natsOptions_SetServers(link.options, servers.data(), static_cast<int>(servers.size())); });
    then(true, [&] { return natsOptions_SetName(link.options, kConsumer); });
    then(true, [&] { return natsOptions_SetAllowReconnect(link.options, false); });
    then(isTls, [&] { return natsOptions_SetSecure(link.options, true); });
    then(isTls, [&] {
        return natsOptions_LoadCATrustedCertificates(
            link.options, m_caFile.isEmpty() ? "/etc/ssl/certs/ca-certificates.crt" : qPrintable(m_caFile));
    });
    then(!password.isEmpty(), [&] {
        return m_settings.user.isEmpty()
                   ? natsOptions_SetToken(link.options, password.constData())
                   : natsOptions_SetUserInfo(link.options, qPrintable(m_settings.user), password.constData());
    });
    then(!m_settings.credentialsFile.isEmpty(), [&] {
        return natsOptions_SetUserCredentialsFromFiles(link.options, qPrintable(m_settings.credentialsFile), nullptr);
    });
    then(true, [&] { return natsConnection_Connect(&link.connection, link.options); });
    then(true, [&] { return natsConnection_JetStream(&link.context, link.connection, nullptr); });
    then(true, [&] { return ensureStream(link.context, m_settings, "events"); });
    then(true, [&] { return ensureStream(link.context, m_settings, "signals"); });
    return status == NATS_OK ? Result<>() : failure(status);
}

Result<> JetStream::open() {
    if (m_link && natsConnection_Status(m_link->connection) == NATS_CONN_STATUS_CONNECTED) {
        return {};
    }
    auto link = std::make_unique<Link>();
    FLEET_TRY(connect(*link));
    m_link = std::move(link);
    return {};
}

Result<> JetStream::publishEvent(const QString &subject, const QString &id, const QByteArray &body) {
    FLEET_TRY(open());
    const QByteArray messageId = id.toUtf8();
    jsPubOptions options;
    jsPubOptions_Init(&options);
    options.MsgId = messageId.constData();
    const natsStatus status =
        js_Publish(nullptr, m_link->context, (m_settings.prefix + ".events." + subject).toUtf8().constData(),
                   body.constData(), static_cast<int>(body.size()), &options, nullptr);
    return status == NATS_OK ? Result<>() : failure(status);
}

Result<> JetStream::subscribe(const std::stop_token &stop) {
    const QByteArray stream = streamOf(m_settings, "signals");
    jsConsumerInfo *info = nullptr;
    natsStatus status = js_GetConsumerInfo(&info, m_link->context, stream.constData(), kConsumer, nullptr, nullptr);
    const bool hasUnacknowledged = info != nullptr && info->NumAckPending > 0;
    jsConsumerInfo_Destroy(info);
    if (status == NATS_NOT_FOUND) { // Apart from the subscription, which would delete one of its own making.
        jsConsumerConfig config;
        jsConsumerConfig_Init(&config);
        config.Durable = kConsumer;
        config.DeliverPolicy = js_DeliverAll;
        config.AckPolicy = js_AckExplicit;
        config.AckWait = nanosecondsOf(kAckWait);
        status = js_AddConsumer(nullptr, m_link->context, stream.constData(), &config, nullptr, nullptr);
    }
    if (hasUnacknowledged) { // They come first only once they are overdue.
        systemClock().sleep(kAckWait + 500ms, stop);
    }
    if (status == NATS_OK) {
        jsSubOptions options;
        jsSubOptions_Init(&options);
        options.Stream = stream.constData();
        options.Consumer = kConsumer;
        status =
            js_PullSubscribe(&m_link->subscription, m_link->context, nullptr, kConsumer, nullptr, &options, nullptr);
    }
    return status == NATS_OK ? Result<>() : failure(status);
}

Result<QList<JetStream::Message>> JetStream::fetchSignals(const std::stop_token &stop) {
    FLEET_TRY(open());
    FLEET_TRY(m_link->subscription == nullptr ? subscribe(stop) : Result<>());
    natsMsgList_Destroy(&m_link->fetched);
    m_link->fetched = {};
    const natsStatus status =
        natsSubscription_Fetch(&m_link->fetched, m_link->subscription, kBatch, kFetchWait.count(), nullptr);
    if (status != NATS_OK && status != NATS_TIMEOUT) {
        return failure(status);
    }
    // A consumer that has been deleted, and a server that has vanished, both answer a fetch as a quiet stream does.
    m_link->emptyFetches = m_link->fetched.Count > 0 ? 0 : m_link->emptyFetches + 1;
    if (m_link->emptyFetches >= kMostEmptyFetches) {
        m_link->emptyFetches = 0;
        jsConsumerInfo *info = nullptr;
        const natsStatus found = js_GetConsumerInfo(&info, m_link->context, streamOf(m_settings, "signals").constData(),
                                                    kConsumer, nullptr, nullptr);
        jsConsumerInfo_Destroy(info);
        if (found != NATS_OK) {
            return failure(found);
        }
    }
    QList<Message> messages;
    for (natsMsg *message : std::span(m_link->fetched.Msgs, m_link->fetched.Count)) {
        jsMsgMetaData *about = nullptr;
        if (natsMsg_GetMetaData(&about, message) == NATS_OK) {
            messages.append({static_cast<qint64>(about->Sequence.Stream),
                             Instant(Duration(about->Timestamp / 1'000'000)),
                             QByteArray(natsMsg_GetData(message), natsMsg_GetDataLength(message))});
        }
        jsMsgMetaData_Destroy(about);
    }
    return messages;
}

Result<> JetStream::acknowledge() {
    const std::span messages(m_link->fetched.Msgs, m_link->fetched.Count);
    for (natsMsg *message : messages) {
        if (const natsStatus status =
                message == messages.back() ? natsMsg_AckSync(message, nullptr, nullptr) : natsMsg_Ack(message, nullptr);
            status != NATS_OK) {
            return failure(status);
        }
    }
    return {};
}

} // namespace fleet
