#include "backends/http/SchedulerClient.h"
#include "backends/openstack/OpenStack.h"
#include "models/base/Text.h"
#include "models/fleet/Device.h"
#include "models/fleet/Identifiers.h"

#include <QRegularExpression>

namespace fleet {

namespace {

const QString kOurReason = QStringLiteral("Fleet Console: ");

MetalNode nodeOf(const QJsonValue &node) {
    const QString state = node[u"provision_state"].toString();
    const QString reason = node[u"maintenance_reason"].toString();
    return {node[u"uuid"].toString(),
            state,
            node[u"target_provision_state"].isString() && !state.endsWith(u"failed") && state != u"error",
            node[u"provision_updated_at"].toString(),
            excerpt(node[u"last_error"].toString()),
            node[u"instance_uuid"].toString(),
            node[u"maintenance"].toBool(),
            reason.startsWith(kOurReason) && !node[u"fault"].isString(),
            reason};
}

QJsonObject driverInfoOf(const MetalMachine &machine) {
    const QUrl address(machine.bmc.address);
    const Provisioning &images = machine.provisioning;
    const QString kind = isIpmiAddress(machine.bmc.address) ? "ipmi" : "redfish";
    QJsonObject info{{kind + "_address", kind == u"ipmi" ? address.host() : machine.bmc.address},
                     {kind + "_username", machine.credential.user},
                     {kind + "_password", machine.credential.password.reveal()}};
    if (kind == u"ipmi") {
        info.insert("ipmi_port", address.port(623));
    } else {
        info.insert("redfish_verify_ca", machine.bmc.pin.isEmpty()); // Ironic cannot pin a certificate.
    }
    for (const auto &[key, value] : {std::pair("redfish_system_id", machine.hostSystem),
                                     {"deploy_kernel", images.agentKernel},
                                     {"deploy_ramdisk", images.agentRamdisk},
                                     {"deploy_iso", images.agentIso},
                                     {"bootloader", images.bootloader}}) {
        if (!value.isEmpty()) {
            info.insert(key, value);
        }
    }
    return info;
}

QJsonArray additions(const QString &folder, const QJsonObject &values) {
    QJsonArray patch;
    for (const QString &key : values.keys()) {
        patch.append(QJsonObject{{"op", "add"}, {"path", folder + key}, {"value", values[key]}});
    }
    return patch;
}

class Ironic final : public BareMetal {
public:
    Ironic(SystemAccess &access, const Settings &settings, const SystemSetting &system)
        : m_service(access, settings, system), m_trait(system.trait) {}

    Result<MetalNode> find(const Device &device, Stop stop) override {
        FLEET_ASSIGN(const JsonReply own, send({.path = "/nodes/" + device.id, .accepted = {404}}, stop));
        if (own.status != 404 || !isUsableName(device.name)) {
            return nodeOf(own.body);
        }
        FLEET_ASSIGN(const JsonReply named, send({.path = "/nodes/" + urlPart(device.name), .accepted = {404}}, stop));
        const QJsonValue info = named[u"driver_info"];
        const QUrl ours(device.bmc.address);
        const auto theirs = normalBmcAddress(info[u"redfish_address"].toString(info[u"ipmi_address"].toString()));
        if (named.status != 404 && (!theirs || QUrl(*theirs).host() != ours.host())) {
            return m_service.client().error(
                ErrorKind::Usage, Tr::tr("Its node \"%1\" has another BMC than ours of that name.").arg(device.name),
                Tr::tr("Rename one."));
        }
        return nodeOf(named.body);
    }

    Result<MetalNode> enrol(const MetalNode &found, const MetalMachine &machine, Stop stop) override {
        const Provisioning &images = machine.provisioning;
        QJsonObject settings;
        if (!images.resourceClass.isEmpty() && found.id.isEmpty()) {
            settings.insert("resource_class", images.resourceClass);
        }
        if (!(images.agentKernel + images.agentIso).isEmpty() && images.ironicDriver.isEmpty() && found.id.isEmpty()) {
            settings.insert("boot_interface", images.boot == BootMethod::Http ? "http" : "redfish-virtual-media");
        }
        SystemClient::Call call{"PATCH", "/nodes/" + found.id, additions("/driver_info/", driverInfoOf(machine))};
        if (found.id.isEmpty()) {
            // With our own id, a second try after a lost reply finds the first.
            settings.insert("uuid", machine.id);
            settings.insert("name", isUsableName(machine.name) ? machine.name : machine.id);
            const QString usual = isIpmiAddress(machine.bmc.address) ? "ipmi" : "redfish";
            settings.insert("driver", images.ironicDriver.isEmpty() ? usual : images.ironicDriver);
            settings.insert("driver_info", driverInfoOf(machine));
            call = {"POST", "/nodes", settings};
        }
        m_password = machine.credential.password;
        FLEET_ASSIGN(const JsonReply reply, send(call, stop));
        const MetalNode node = nodeOf(reply.body);
        FLEET_TRY(node.id == machine.id ? addPorts(node, machine.macs, stop) : Result<>());
        return node;
    }

    Result<> setMaintenance(const MetalNode &node, const QString &reason, Stop stop) override {
        const QString path = "/nodes/" + node.id + "/maintenance";
        if (node.isInMaintenance ? !node.isOurMaintenance || node.maintenanceReason == kOurReason + reason
                                 : reason.isEmpty()) {
            return {};
        }
        FLEET_TRY(send(reason.isEmpty() ? SystemClient::Call{"DELETE", path}
                                        : SystemClient::Call{"PUT", path, QJsonObject{{"reason", kOurReason + reason}}},
                       stop));
        return {};
    }

    Result<> setReady(const MetalNode &node, bool isReady, Stop stop) override {
        FLEET_TRY(send({.method = isReady ? "PUT" : "DELETE",
                        .path = "/nodes/" + node.id + "/traits/" + m_trait,
                        .accepted = {isReady ? 204 : 404}},
                       stop));
        return {};
    }

    Result<> request(const MetalNode &node, MetalVerb verb, const Provisioning &images, Stop stop) override {
        static const QStringList kTargets{"manage", "inspect", "clean", "provide", "active", "deleted"};
        QJsonObject body{{"target", kTargets[static_cast<int>(verb)]}};
        if (verb == MetalVerb::Clean) { // It makes room for an image. Sanitising is the erase's job, which reads back.
            QJsonArray steps;
            for (const QString &step :
                 images.cleanSteps.isEmpty() ? QStringList{"deploy.erase_devices_metadata"} : images.cleanSteps) {
                steps.append(QJsonObject{{"interface", step.section(u'.', 0, 0)}, {"step", step.section(u'.', 1)}});
            }
            body.insert("clean_steps", steps);
        } else if (verb == MetalVerb::Deploy) {
            QJsonObject info{{"image_source", images.image}};
            if (!images.imageSha256.isEmpty()) {
                info.insert("image_os_hash_algo", "sha256");
                info.insert("image_os_hash_value", images.imageSha256.toLower());
            }
            FLEET_TRY(send({"PATCH", "/nodes/" + node.id, additions("/instance_info/", info)}, stop));
        }
        FLEET_TRY(send(
            {.method = "PUT", .path = "/nodes/" + node.id + "/states/provision", .body = body, .isOnce = true}, stop));
        return {};
    }

private:
    static bool isUsableName(const QString &name) {
        static const QRegularExpression kName(R"(\A[A-Za-z0-9._~-]{1,255}\z)");
        return name.contains(kName);
    }

    /// A 409 passes if the node is locked. Any other is final.
    Result<JsonReply> send(SystemClient::Call call, Stop stop) {
        call.path.prepend("/v1");
        call.accepted << 400 << 409;
        FLEET_ASSIGN(const JsonReply reply, m_service.send(call, stop));
        if (reply.status != 409 && reply.status != 400) {
            return reply;
        }
        m_service.client().hide(m_password.reveal().toUtf8());
        const Error error = m_service.client().errorOf(call, reply);
        const bool isFinal =
            reply.status == 400 || error.cause.contains(u"already exists") || error.cause.contains(u"associated with");
        return isFinal ? Error{ErrorKind::Usage, error.cause, Tr::tr("Look at the node in Ironic, then retry.")}
                       : error;
    }

    Result<> addPorts(const MetalNode &node, QStringList macs, Stop stop) {
        FLEET_ASSIGN(const JsonReply ports, send({.path = "/nodes/" + node.id + "/ports"}, stop));
        for (const QJsonValue port : ports[u"ports"].toArray()) {
            macs.removeAll(port[u"address"].toString());
        }
        for (const QString &mac : std::as_const(macs)) {
            FLEET_TRY(send({"POST", "/ports", QJsonObject{{"node_uuid", node.id}, {"address", mac}}}, stop));
        }
        return {};
    }

    OpenStackService m_service;
    QString m_trait;
    Secret m_password;
};

} // namespace

std::unique_ptr<BareMetal> makeIronic(SystemAccess &access, const Settings &settings, const SystemSetting &system) {
    return std::make_unique<Ironic>(access, settings, system);
}

} // namespace fleet
