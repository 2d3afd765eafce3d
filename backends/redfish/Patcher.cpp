#include "backends/redfish/Patcher.h"

#include "backends/redfish/Messages.h"
#include "models/base/Text.h"

#include <QJsonDocument>

namespace fleet::redfish {
namespace {

constexpr int kMaxPatches = 6;
constexpr Duration kTaskPoll = 250ms;

HttpRequest requestOf(const QByteArray &method, const QString &uri, const QJsonObject &body) {
    return {method, uri, QJsonDocument(body).toJson(QJsonDocument::Compact)};
}

/// The values of If-Match to try for one version of a resource, in order. An empty one means no header.
QList<QByteArray> conditionsFor(const QByteArray &etag, bool isRefused) {
    QList<QByteArray> conditions{etag};
    if (!etag.isEmpty()) {
        conditions.insert(isRefused ? 0 : 1, QByteArray());
    }
    if (etag.startsWith("W/")) {
        conditions.append(etag.sliced(2));
    }
    conditions.append("*");
    return conditions;
}

} // namespace

bool FirmwareHabits::refusesIfMatch(const QString &firmware) {
    const std::scoped_lock lock(m_mutex);
    return m_refusingIfMatch.contains(firmware);
}

void FirmwareHabits::setRefusesIfMatch(const QString &firmware, bool refuses) {
    const std::scoped_lock lock(m_mutex);
    if (refuses) {
        m_refusingIfMatch.insert(firmware);
    } else {
        m_refusingIfMatch.remove(firmware);
    }
}

Result<> Patcher::patch(Resource current, const QJsonObject &changes, Await await, Stop stop) {
    QList<QByteArray> conditions = conditionsFor(current.etag, m_habits.refusesIfMatch(m_firmware));
    HttpRequest request = requestOf("PATCH", current.uri, changes);
    HttpResponse response;
    for (int sent = 0; sent < kMaxPatches && !conditions.isEmpty(); ++sent) {
        const QByteArray condition = conditions.takeFirst();
        request.headers = condition.isEmpty() ? HttpHeaders() : HttpHeaders{{"If-Match", condition}};
        FLEET_ASSIGN(response, m_session.write(request, stop));
        if (response.status != 412 && response.status != 428) {
            if (response.isSuccess() && !current.etag.isEmpty()) {
                m_habits.setRefusesIfMatch(m_firmware, condition.isEmpty());
            }
            break;
        }
        // The header is dropped only for a resource that has not changed: otherwise the refusal was right.
        FLEET_ASSIGN(const Resource fresh, m_session.get(current.uri, stop));
        if (fresh.etag != current.etag) {
            conditions = conditionsFor(fresh.etag, false);
        }
        current = fresh;
    }
    return conclude(request, response, await, stop);
}

Result<> Patcher::post(const QString &uri, const QJsonObject &body, Await await, Stop stop) {
    const HttpRequest request = requestOf("POST", uri, body);
    FLEET_ASSIGN(const HttpResponse response, m_session.write(request, stop));
    return conclude(request, response, await, stop);
}

Result<> Patcher::conclude(const HttpRequest &request, const HttpResponse &response, Await await, Stop stop) {
    if (!response.isSuccess()) {
        return errorOf(request, response);
    }
    const QString monitor =
        QUrl(QString::fromUtf8(response.headers.value("location", bodyOf(response).text(u"@odata.id").toUtf8())))
            .path();
    if (response.status != 202 || monitor.isEmpty() || await == Await::Nothing) {
        return {};
    }

    Clock &clock = m_session.clock();
    const Instant deadline = clock.now() + (2 * m_session.settings().requestTimeout);
    Duration pause = await == Await::End ? retryAfter(response, 0ms) : 0ms;
    while (clock.sleep(pause, stop) && clock.now() < deadline) {
        const auto task = m_session.get(monitor, stop);
        // A monitor that is gone or unreadable proves nothing either way, and the caller reads the effect.
        const QString state = task ? task->text(u"TaskState") : QString();
        if (state == u"Exception" || state == u"Killed" || state == u"Cancelled") {
            return Error{ErrorKind::Rejected,
                         joinFilled({Tr::tr("The BMC's task for %1 ended as %2.").arg(request.path, state),
                                     withoutPassword(messageText(*task), request)},
                                    " "),
                         Tr::tr("Check the BMC's log, and retry.")};
        }
        if (state.isEmpty() || state == u"Completed" || await == Await::Start) {
            return {};
        }
        pause = std::max(task->retryAfter, kTaskPoll);
    }
    if (await == Await::Start) {
        return {};
    }
    return Error{ErrorKind::OutcomeUnknown, Tr::tr("The BMC's task for %1 has not ended.").arg(request.path),
                 Tr::tr("Check the BMC's task list, and retry.")};
}

} // namespace fleet::redfish
