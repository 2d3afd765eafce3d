#include "app/hub/scale/NatsBridge.h"

#include "app/hub/Bookmark.h"
#include "app/hub/Shipping.h"
#include "models/base/Text.h"
#include "models/rehearsal/SignalFile.h"

namespace fleet::hub {
namespace {

constexpr auto kReader = "nats";
constexpr int kNoticesARound = 500;

/// The last batch that was journalled. If its acknowledgement is lost it comes again, and must not count twice.
struct TakenSignals {
    static constexpr const char *kRecordKind = "taken-signals";

    QString id = kReader;
    QStringList marks;

    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("marks", self.marks);
    }
};

/// One token of a subject, which no two tenants share: others may be allowed to read only their own.
QString tokenOf(const QString &tenantId) {
    return tenantId.isEmpty() ? "_" : QString::fromLatin1(QUrl::toPercentEncoding(tenantId, {}, "._~"));
}

} // namespace

Result<QString> EventPublisher::advance() {
    FLEET_TRY(m_nats.open());
    FLEET_ASSIGN(const QList<Bookmark> stored, m_hub.store().all<Bookmark>(kReader));
    Bookmark bookmark = stored.value(0, {kReader});
    FLEET_ASSIGN(const QList<Notice> notices, m_hub.store().noticesAfter(bookmark.cursor.position, {}, kNoticesARound));
    Result<> published;
    for (const Notice &notice : notices) {
        published =
            m_nats.publishEvent(tokenOf(notice.tenantId) + u'.' + notice.type, notice.id, compactJson(notice.toJson()));
        if (!published) {
            break;
        }
        bookmark.cursor.position = notice.sequence;
        ++m_sent;
    }
    FLEET_TRY(notices.isEmpty() ? Result<>() : m_hub.store().put(bookmark));
    FLEET_TRY(published);
    return sentText(m_sent);
}

QList<SignalReport> SignalConsumer::reportsOf(const JetStream::Message &message) {
    const auto file = SignalFile::read(Tr::tr("Message %1").arg(message.sequence), message.body);
    if (!file || !file->unknownMetrics().isEmpty()) {
        ++m_passedOver;
        m_lastFault =
            file ? Tr::tr("There is no metric %1.").arg(file->unknownMetrics().first().left(100)) : file.error().cause;
    }
    QList<SignalReport> reports;
    const auto take = [&reports, now = m_hub.now()](SignalReport report) {
        report.deviceId = report.deviceId.section(u'/', 1);
        report.at = std::min(report.at, now);
        // One reading is no exporter's whole page, in which a GPU that is not named is missing.
        report.source = report.measures.isEmpty() ? report.source : SignalSource::Alerts;
        reports.append(report);
        return true;
    };
    std::ignore = file ? file->feed()(take) : Result<>();
    return reports;
}

Result<> SignalConsumer::take(const QList<JetStream::Message> &messages) {
    FLEET_ASSIGN(const QList<TakenSignals> before, m_hub.store().all<TakenSignals>());
    TakenSignals taken;
    QList<SignalReport> reports;
    for (const JetStream::Message &message : messages) {
        taken.marks.append(number(message.sequence) + u'@' + number(message.storedAt.time_since_epoch().count()));
        if (!before.value(0).marks.contains(taken.marks.last())) {
            reports += reportsOf(message);
        }
    }
    const std::optional<int> strangers = m_door.pass(reports, m_hub.wakeEngine, m_hub.stopping.get_token());
    if (!strangers) {
        return Error{ErrorKind::Busy, Tr::tr("The engine has not taken the signals, which wait in NATS."),
                     Tr::tr("See the hub's log.")};
    }
    m_taken += reports.size() - *strangers;
    m_passedOver += *strangers;
    m_lastFault = *strangers > 0 ? Tr::tr("A signal named no node that is watched here.") : m_lastFault;
    taken.marks = (taken.marks + before.value(0).marks).mid(0, std::max<qsizetype>(taken.marks.size(), 512));
    FLEET_TRY(m_hub.store().put(taken));
    return m_nats.acknowledge();
}

Result<QString> SignalConsumer::advance() {
    FLEET_ASSIGN(const QList<JetStream::Message> messages, m_nats.fetchSignals(m_hub.stopping.get_token()));
    if (const Result<> taken = messages.isEmpty() ? Result<>() : take(messages); !taken) {
        m_nats.close(); // So that they come again before any later one.
        return taken.error();
    }
    return joinFilled({Tr::tr("Taken: %1. Passed over: %2.").arg(m_taken).arg(m_passedOver), m_lastFault}, " ");
}

} // namespace fleet::hub
