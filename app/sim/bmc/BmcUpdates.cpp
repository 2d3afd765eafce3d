#include "app/sim/bmc/SimulatedBmc.h"

#include <QJsonArray>

// The part of a BMC that takes images. An image is named `COMPONENT-VERSION.bin`, and begins with that name.
namespace fleet::sim {

std::optional<Response> SimulatedBmc::postUpdate(const Request &request, const QString &path, const QJsonObject &body) {
    if (path.endsWith(u"/UpdateService/upload")) {
        const qsizetype file = request.body.indexOf("name=\"UpdateFile\"");
        if (file < 0 || !request.body.left(file).contains("name=\"UpdateParameters\"")) {
            return errorResponse(400, "PropertyMissing",
                                 "UpdateParameters and UpdateFile are required, in that order.");
        }
        return beginFlash(request.body.mid(request.body.indexOf("\r\n\r\n", file) + 4, 80).split('\n').first());
    }
    if (path.endsWith(u"UpdateService.SimpleUpdate")) {
        return beginFlash(body[u"ImageURI"].toString().section(u'/', -1).toUtf8());
    }
    if (path.endsWith(u"/Actions/Manager.Reset")) {
        m_onEffect("bmc-restart");
        activate(true);
        return Response{204};
    }
    if (const QString drive = path.section("/Actions/VirtualMedia.", 0, 0); drive != path && tree.contains(drive)) {
        const bool inserts = path.endsWith(u"InsertMedia");
        if (inserts && tree.get(drive).value(u"Inserted").toBool()) {
            return errorResponse(400, "ResourceInUse", "An image is already inserted.");
        }
        m_onEffect("virtual-media");
        tree.merge(drive, {{"Inserted", inserts}, {"Image", inserts ? body[u"Image"] : QJsonValue()}});
        return Response{204};
    }
    return std::nullopt;
}

Response SimulatedBmc::beginFlash(const QByteArray &header) {
    const QString name = QString::fromUtf8(header);
    if (m_flashEndsAt) {
        return errorResponse(503, "ServiceTemporarilyUnavailable", "Another update is in progress.");
    }
    if (!name.endsWith(u".bin") || !name.contains(u'-')) {
        return errorResponse(400, "InvalidUpload", "The image is not signed for this machine.");
    }
    m_onEffect("flash");
    m_flashing = {name.section(u'-', 0, 0), name.section(u'-', 1).chopped(4)};
    m_flashEndsAt = m_clock.now() + (2 * quirks.bootTime);
    m_flashTask = Tree::uriOf(tree.addMember(Tree::linkTo(kRoot + "/TaskService/Tasks"), QString::number(m_nextId++),
                                             {{"Name", "Firmware update"}, {"TaskState", "Running"}}));
    Response response = jsonResponse(202, tree.get(m_flashTask));
    response.headers.insert("Location", m_flashTask.toUtf8() + "/Monitor");
    return response;
}

void SimulatedBmc::finishFlash() {
    m_flashEndsAt.reset();
    if (quirks.failsUpdates) {
        tree.merge(m_flashTask,
                   {{"TaskState", "Exception"},
                    {"Messages", QJsonArray{QJsonObject{{"Message", "Verification of the image failed."}}}}});
        return;
    }
    tree.merge(m_flashTask, {{"TaskState", "Completed"}});
    m_flashed.insert(m_flashing.first, m_flashing.second);
    if (m_flashing.first == u"bmc" && !quirks.needsRestartAfterUpdate) {
        activate(true);
    }
}

void SimulatedBmc::activate(bool isOfBmc) {
    const auto show = [this](const QString &uri, const QString &property, const QString &entry,
                             const QString &version) {
        tree.merge(uri, {{property, version}});
        if (const QString listed = kRoot + "/UpdateService/FirmwareInventory/" + entry; tree.contains(listed)) {
            tree.merge(listed, {{"Version", version}});
        }
    };
    if (isOfBmc) {
        m_sessions.clear();
        if (m_flashed.contains("bmc")) {
            show(m_managerUri, "FirmwareVersion", "BMC", m_flashed.take("bmc"));
        }
        return;
    }
    if (m_flashed.contains("bios")) {
        show(m_hostUri, "BiosVersion", "BIOS", m_flashed.take("bios"));
    }
    const QString gpu = m_flashed.take("gpu");
    const QString nic = m_flashed.take("nic");
    for (const QString &uri : (gpu + nic).isEmpty() ? QStringList() : tree.uris()) {
        const QJsonObject resource = tree.get(uri);
        if (!gpu.isEmpty() && resource[u"ProcessorType"] == "GPU" && resource.contains(u"FirmwareVersion")) {
            show(uri, "FirmwareVersion", "FW_" + resource[u"Id"].toString(), gpu);
        } else if (!nic.isEmpty() && resource.contains(u"Controllers")) {
            tree.merge(uri, {{"Controllers", QJsonArray{QJsonObject{{"FirmwarePackageVersion", nic}}}}});
        }
    }
}

} // namespace fleet::sim
