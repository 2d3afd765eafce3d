#include "backends/redfish/RedfishUpdater.h"

#include "backends/http/WebClient.h"
#include "backends/redfish/Messages.h"
#include "backends/redfish/RedfishWriter.h"
#include "models/base/Ids.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace fleet::redfish {

namespace {

HttpRequest multipartOf(const QString &uri, const FirmwareImage &image, const QByteArray &bytes) {
    static const QRegularExpression kNotInName("[^A-Za-z0-9._-]");
    const QByteArray boundary = "fleet-" + newId().toLatin1();
    const QString name =
        QFileInfo(image.file.isEmpty() ? QUrl(image.url).path() : image.file).fileName().replace(kNotInName, "_");
    const QJsonObject parameters{{"Targets", QJsonArray::fromStringList(image.targets)},
                                 {"@Redfish.OperationApplyTime", "Immediate"}};
    const QByteArray part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
    return {"POST",
            uri,
            part + "\"UpdateParameters\"\r\nContent-Type: application/json\r\n\r\n" + compactJson(parameters) + "\r\n" +
                part + "\"UpdateFile\"; filename=\"" + name.toLatin1() +
                "\"\r\nContent-Type: application/octet-stream\r\n\r\n" + bytes + "\r\n--" + boundary + "--\r\n",
            {{"Content-Type", "multipart/form-data; boundary=" + boundary}},
            image.timeout};
}

UpdateTask taskOf(const Resource &task) {
    using enum UpdateTask::State;
    const QString state = task.text(u"TaskState");
    const QString words = messageText(task).simplified().left(300);
    if (state == u"Exception" || state == u"Killed" || state == u"Cancelled" ||
        (state == u"Completed" && task.text(u"TaskStatus") == u"Critical")) {
        return {Failed, task.uri, words};
    }
    // One that is written, and waits for a reset, has done what it can.
    const bool awaitsReset = state == u"Pending" && (words.contains(u"reset", Qt::CaseInsensitive) ||
                                                     words.contains(u"scheduled", Qt::CaseInsensitive));
    return {state.isEmpty() || state == u"Completed" || awaitsReset ? Done : Running, task.uri, words};
}

constexpr QStringView kInsertAction = u"Actions/#VirtualMedia.InsertMedia/target";

/// A drive that has no actions, such as Lenovo's, is loaded and emptied by PATCH.
Result<> eject(Patcher &patcher, const Resource &drive, Stop stop) {
    const QString action = drive.text(u"Actions/#VirtualMedia.EjectMedia/target");
    return action.isEmpty() ? patcher.patch(drive, {{"Image", QJsonValue()}, {"Inserted", false}}, Await::End, stop)
                            : patcher.post(action, {}, Await::End, stop);
}

Result<> insert(Patcher &patcher, const Resource &drive, const QString &url, Stop stop) {
    if (drive.text(kInsertAction).isEmpty()) {
        return patcher.patch(drive, {{"Image", url}, {"Inserted", true}, {"WriteProtected", true}}, Await::End, stop);
    }
    // Some firmware refuses these, and some demands them, one at a time.
    const TextMap extras{{"TransferProtocolType", QUrl(url).scheme().toUpper()}, {"TransferMethod", "Stream"}};
    QJsonObject body{{"Image", url}};
    while (true) {
        auto inserted = patcher.post(drive.text(kInsertAction), body, Await::End, stop);
        const qsizetype sent = body.size();
        for (auto extra = extras.begin(); !inserted && extra != extras.end(); ++extra) {
            if (inserted.error().cause.contains(extra.key())) {
                body.insert(extra.key(), extra.value());
            }
        }
        if (body.size() == sent) {
            return inserted;
        }
    }
}

} // namespace

Result<Resource> RedfishUpdater::service(QStringView name, Stop stop) {
    FLEET_ASSIGN(const Resource root, m_explorer.session.root(stop));
    return m_explorer.session.get(root.link(name), stop);
}

Result<bool> RedfishUpdater::fetchesImages(Stop stop) {
    FLEET_ASSIGN(const Resource updates, service(u"UpdateService", stop));
    return updates.text(u"MultipartHttpPushUri").isEmpty();
}

Result<QString> RedfishUpdater::sendFirmware(const FirmwareImage &image, const QByteArray &bytes, Stop stop) {
    FLEET_ASSIGN(const Resource updates, service(u"UpdateService", stop));
    if (const auto most = updates.number(u"MaxImageSizeBytes"); most > 0 && static_cast<double>(bytes.size()) > most) {
        return Error{ErrorKind::Usage, Tr::tr("The image is larger than this BMC takes."),
                     Tr::tr("Get the image again from its maker.")};
    }
    HttpRequest request;
    if (const QString push = updates.text(u"MultipartHttpPushUri"); !push.isEmpty()) {
        request = multipartOf(push, image, bytes);
    } else {
        QJsonObject body{{"ImageURI", image.url}};
        if (!image.targets.isEmpty()) {
            body.insert("Targets", QJsonArray::fromStringList(image.targets));
        }
        request = {"POST", updates.text(u"Actions/#UpdateService.SimpleUpdate/target"), compactJson(body)};
    }
    FLEET_ASSIGN(const HttpResponse response, m_explorer.session.write(request, stop));
    if (!response.isSuccess()) {
        return errorOf({request.method, request.path}, response);
    }
    // The task itself outlasts its monitor.
    const Resource body = bodyOf(response);
    return QUrl(body.body.contains(u"TaskState") ? body.text(u"@odata.id")
                                                 : QString::fromUtf8(response.headers.value("location")))
        .path();
}

Result<UpdateTask> RedfishUpdater::readTask(const QString &uri, Stop stop) {
    static const QRegularExpression kUpdate("update|firmware|flash", QRegularExpression::CaseInsensitiveOption);
    const auto found = uri.isEmpty() ? service(u"Tasks", stop) : m_explorer.session.get(uri, stop);
    if (!found) {
        return found.failedWith(ErrorKind::Unsupported) ? Result<UpdateTask>() : found.error();
    }
    if (!uri.isEmpty()) {
        return taskOf(*found);
    }
    FLEET_ASSIGN(const Resources tasks, m_explorer.collections.members(found->links(u"Tasks"), OnError::Skip, stop));
    for (const Resource &task : tasks) {
        if (taskOf(task).state == UpdateTask::State::Running &&
            (task.text(u"Name") + task.text(u"Payload/TargetUri")).contains(kUpdate)) {
            return taskOf(task);
        }
    }
    return UpdateTask{};
}

Result<> RedfishUpdater::restartBmc(Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    const QStringList offered = machine.manager.texts(u"Actions/#Manager.Reset/ResetType@Redfish.AllowableValues");
    return m_patcher.post(
        machine.manager.text(u"Actions/#Manager.Reset/target"),
        {{"ResetType", offered.isEmpty() || offered.contains(u"GracefulRestart") ? "GracefulRestart" : "ForceRestart"}},
        Await::Nothing, stop);
}

Result<> RedfishUpdater::insertMedia(const QString &url, Stop stop) {
    FLEET_ASSIGN(const Machine machine, m_explorer.machine(stop));
    FLEET_ASSIGN(Resources drives, m_explorer.collections.members(
                                       linksOf({machine.host, machine.manager}, u"VirtualMedia"), OnError::Skip, stop));
    drives.removeIf([](const Resource &one) {
        return !one.texts(u"MediaTypes").contains(u"CD") && !one.texts(u"MediaTypes").contains(u"DVD");
    });
    if (drives.isEmpty()) {
        return Error{
            ErrorKind::Unsupported, Tr::tr("The BMC cannot boot from %1.").arg(labelOf(BootMethod::VirtualMedia)), {}};
    }
    std::ranges::stable_partition(drives, [](const Resource &one) { return !one.text(kInsertAction).isEmpty(); });
    FLEET_ASSIGN(Resource drive, m_explorer.session.get(drives.first().uri, stop));
    if (drive.value(u"Inserted").toBool() && drive.text(u"Image") == url) {
        return {};
    }
    if (drive.value(u"Inserted").toBool()) {
        FLEET_TRY(eject(m_patcher, drive, stop));
        FLEET_ASSIGN(drive, m_explorer.session.get(drive.uri, stop));
    }
    FLEET_TRY(insert(m_patcher, drive, url, stop));
    FLEET_ASSIGN(const Resource after, m_explorer.session.get(drive.uri, stop));
    return after.value(u"Inserted").toBool() ? Result<>()
                                             : notApplied(labelOf(BootMethod::VirtualMedia), url, after.text(u"Image"));
}

Result<> RedfishUpdater::setBootImage(BootMethod method, const QString &url, Stop stop) {
    FLEET_ASSIGN(const Resource host, m_explorer.freshHost(stop));
    if (method == BootMethod::VirtualMedia) {
        FLEET_TRY(insertMedia(url, stop));
        const bool isUsb = host.texts(u"Boot/BootSourceOverrideTarget@Redfish.AllowableValues").contains(u"UsbCd");
        return m_writer.setBootOnce(isUsb ? "UsbCd" : "Cd", stop);
    }
    // A BMC that has no such property boots what DHCP names.
    if (const QJsonValue present = host.value(u"Boot/HttpBootUri"); !present.isUndefined() && present != url) {
        QJsonObject boot{{"HttpBootUri", url}};
        if (const QString mode = host.text(u"Boot/BootSourceOverrideMode"); !mode.isEmpty()) {
            boot.insert("BootSourceOverrideMode", mode);
        }
        FLEET_TRY(m_patcher.patch(host, {{"Boot", boot}}, Await::Start, stop));
        FLEET_ASSIGN(const Resource after, m_explorer.freshHost(stop));
        FLEET_TRY(after.text(u"Boot/HttpBootUri") == url
                      ? Result<>()
                      : notApplied("HttpBootUri", url, after.text(u"Boot/HttpBootUri")));
    }
    return m_writer.setBootOnce("UefiHttp", stop);
}

} // namespace fleet::redfish
