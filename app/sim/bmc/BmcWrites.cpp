#include "app/sim/bmc/SimulatedBmc.h"

#include <QDateTime>

namespace fleet::sim {
namespace {

Response notWritable(const QString &property) {
    return errorResponse(400, "PropertyNotWritable", QString("The property %1 is read-only or unknown.").arg(property),
                         {property});
}

QJsonArray allowedResets(const Tree &tree, const QJsonValue &action) {
    for (const auto &parameter : tree.get(action[u"@Redfish.ActionInfo"].toString()).value(u"Parameters").toArray()) {
        if (const QJsonObject entry = parameter.toObject(); entry[u"Name"] == "ResetType") {
            return entry[u"AllowableValues"].toArray();
        }
    }
    return action[u"ResetType@Redfish.AllowableValues"].toArray();
}

const QString kJobUri = kRoot + "/TaskService/Tasks/JID_1";

} // namespace

Response SimulatedBmc::patch(const Request &request, const QString &path, const QJsonObject &body) {
    const QByteArray condition = request.headers.value("if-match");
    if (condition.isEmpty() && quirks.ifMatch == Quirks::IfMatch::Required) {
        return errorResponse(428, "PreconditionRequired", "If-Match is required.");
    }
    if (!condition.isEmpty() &&
        (quirks.ifMatch == Quirks::IfMatch::Refused || (condition != "*" && condition != etagOf(path)))) {
        return errorResponse(412, "PreconditionFailed", "The ETag does not match.");
    }
    if (Tree::keyOf(path).startsWith(Tree::keyOf(m_accountsUri) + u'/')) {
        return patchAccount(path, body);
    }
    if (Tree::keyOf(path) == Tree::keyOf(m_pendingBiosUri)) {
        return patchBios(body);
    }
    return patchSettings(path, body);
}

Response SimulatedBmc::patchAccount(const QString &path, QJsonObject body) {
    const QString password = body.take(u"Password").toString();
    const QJsonObject policy = tree.follow(tree.get(kRoot).value(u"AccountService"));
    if (password.size() < policy[u"MinPasswordLength"].toInt(8) ||
        password.size() > policy[u"MaxPasswordLength"].toInt(64)) {
        return errorResponse(400, "PropertyValueFormatError",
                             QString("The value %1 for the property Password has the wrong length.").arg(password));
    }
    if (Tree::keyOf(path) != Tree::keyOf(m_accountUri)) {
        m_onEffect("account");
        tree.merge(path, body);
        return {204};
    }
    m_onEffect("password-change");
    m_password = password;
    quirks.mustChangePassword = false;
    if (quirks.endsSessionsWithPassword) {
        m_sessions.clear();
    }
    return {204};
}

Response SimulatedBmc::patchBios(const QJsonObject &body) {
    if (quirks.usesJobs && body[u"@Redfish.SettingsApplyTime"][u"ApplyTime"] != "OnReset") {
        return errorResponse(400, "PropertyMissing", "The property @Redfish.SettingsApplyTime is required.");
    }
    if (quirks.usesJobs && tree.get(kJobUri).value(u"TaskState") == "Pending") {
        return errorResponse(400, "ResourceInUse", "A configuration job is already pending.");
    }
    const QJsonObject live = tree.get(m_biosUri).value(u"Attributes").toObject();
    const QJsonObject attributes = body[u"Attributes"].toObject();
    for (auto attribute = attributes.begin(); attribute != attributes.end(); ++attribute) {
        if (live[attribute.key()].type() != attribute->type()) {
            return errorResponse(400, "PropertyValueTypeError",
                                 QString("The attribute %1 is unknown or of another type.").arg(attribute.key()));
        }
    }
    m_onEffect("bios-settings");
    tree.merge(m_pendingBiosUri, {{"Attributes", attributes}});
    if (!quirks.usesJobs) {
        return {204};
    }
    tree.add(kJobUri, "Task", {{"TaskState", "Pending"}});
    return {.status = 202, .headers = {{"Location", kJobUri.toUtf8()}}};
}

Response SimulatedBmc::patchSettings(const QString &path, QJsonObject body) {
    static const QMap<QString, QString> kEffects{{"HostName", "host-name"},
                                                 {"NTP", "ntp"},
                                                 {"Boot", "boot-override"},
                                                 {"IndicatorLED", "locator"},
                                                 {"LocationIndicatorActive", "locator"}};
    const QJsonObject current = tree.get(path);
    const bool isProtocol = current[u"@odata.type"].toString().contains(u"NetworkProtocol");
    for (const QString &property : body.keys()) {
        if (!kEffects.contains(property) || !current.contains(property) ||
            (property == u"HostName" && isProtocol && quirks.hasReadOnlyProtocolHostName)) {
            return notWritable(property);
        }
    }
    for (const QString &property : body.keys()) {
        m_onEffect(kEffects[property]);
    }
    if (quirks.forgetsBootModeIfOmitted && body.contains(u"Boot") &&
        body.value(u"Boot")[u"BootSourceOverrideMode"].isUndefined()) {
        body["Boot"] = QJsonObject{{"BootSourceOverrideEnabled", "Disabled"}, {"BootSourceOverrideMode", "Legacy"}};
    }
    tree.merge(path, body);
    return jsonResponse(200, tree.get(path));
}

Response SimulatedBmc::post(const QString &path, QJsonObject body) {
    const QJsonValue action = tree.get(m_hostUri).value(u"Actions")[u"#ComputerSystem.Reset"];
    if (Tree::keyOf(path) == Tree::keyOf(action[u"target"].toString())) {
        if (!allowedResets(tree, action).contains(body.value(u"ResetType"))) {
            return errorResponse(400, "ActionParameterNotSupported", "The ResetType is not one of the allowed values.");
        }
        return reset(body.value(u"ResetType").toString());
    }
    if (Tree::keyOf(path) != Tree::keyOf(m_accountsUri) || quirks.hasFixedAccountSlots) {
        return errorResponse(405, "OperationNotAllowed", "The resource takes no POST.");
    }
    m_onEffect("account");
    body.remove(u"Password");
    return jsonResponse(201,
                        tree.follow(tree.addMember(Tree::linkTo(m_accountsUri), QString::number(m_nextId++), body)));
}

Response SimulatedBmc::reset(const QString &type) {
    const QJsonObject host = tree.get(m_hostUri);
    const bool isOff = host[u"PowerState"] == "Off";
    if (type == u"ForceOff" || type == u"GracefulShutdown" || (type == u"PushPowerButton" && !isOff)) {
        m_onEffect("power-off");
        m_bootEndsAt.reset();
        tree.merge(m_hostUri, {{"PowerState", "Off"}});
        return {204};
    }
    const bool isRestart = type.endsWith(u"Restart") || type == u"PowerCycle";
    if (isRestart == isOff) {
        return errorResponse(400, "InvalidOperationForSystemState", "The system's power state does not allow this.");
    }
    m_onEffect(isRestart ? "power-cycle" : "power-on");
    if (const QJsonValue boot = host[u"Boot"];
        boot[u"BootSourceOverrideEnabled"] == "Once" &&
        (boot[u"BootSourceOverrideTarget"] == "UefiHttp" || boot[u"BootSourceOverrideTarget"] == "Cd")) {
        m_onEffect("boot-image");
    }
    m_bootEndsAt = m_clock.now() + quirks.bootTime;
    // As on real machines, a restart never reads as off.
    QJsonObject changes{{"PowerState", isRestart ? "On" : "PoweringOn"}};
    if (host.contains(u"BootProgress")) {
        changes["BootProgress"] = QJsonObject{{"LastState", "MemoryInitializationStarted"}};
    }
    if (host.contains(u"LastResetTime")) {
        changes["LastResetTime"] = QDateTime::fromMSecsSinceEpoch(m_clock.now().time_since_epoch().count())
                                       .toUTC()
                                       .toString(Qt::ISODateWithMs);
    }
    tree.merge(m_hostUri, changes);
    return {204};
}

void SimulatedBmc::finishBoot() {
    m_bootEndsAt.reset();
    activate(false);
    tree.merge(m_hostUri, {{"PowerState", "On"}, {"Boot", QJsonObject{{"BootSourceOverrideEnabled", "Disabled"}}}});
    if (tree.get(m_hostUri).contains(u"BootProgress")) {
        tree.merge(m_hostUri, {{"BootProgress", QJsonObject{{"LastState", "OSRunning"}}}});
    }
    if (QJsonObject pending = tree.get(m_pendingBiosUri); !pending.isEmpty()) {
        tree.merge(m_biosUri, {{"Attributes", pending.value(u"Attributes").toObject()}});
        pending["Attributes"] = QJsonObject();
        tree.set(m_pendingBiosUri, pending);
    }
    if (tree.contains(kJobUri)) {
        tree.merge(kJobUri, {{"TaskState", "Completed"}});
    }
}

} // namespace fleet::sim
