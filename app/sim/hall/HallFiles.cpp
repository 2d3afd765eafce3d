#include "app/sim/hall/HallFiles.h"

#include "app/sim/hall/VendorTrees.h"

#include <QDir>
#include <QJsonDocument>

namespace fleet::sim {
namespace {

QString line(const QStringList &cells, QChar delimiter = u',') {
    return cells.join(delimiter) + u'\n';
}

QString jsonLine(const QJsonObject &object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + u'\n';
}

QString inventory(const Hall &hall) {
    QString text = "name,role,tenant,manufacturer,device_type,serial,status,site,location,rack,position,face,u_height,"
                   "is_full_depth,"
                   "bmc_address,bmc_mac,cluster,nvlink_domain,custody\n";
    for (const Unit &unit : hall.units) {
        const Model &model = *unit.model;
        const bool hasBmc = unit.port != 0;
        const QString face = unit.isRear ? "rear" : "front";
        text += line({unit.name, model.role, unit.tenant, model.manufacturer, model.name, unit.serial,
                      unit.isRunning ? "active" : "planned", Hall::kSite, unit.row, unit.rack,
                      unit.position ? QString::number(*unit.position) : QString(), unit.position ? face : QString(),
                      QString::number(model.heightUnits), unit.isRear ? "false" : "true",
                      hasBmc ? QString("https://127.0.0.1:%1").arg(unit.port) : QString(),
                      hasBmc ? bmcMacOf(unit) : QString(), unit.cluster, unit.nvlinkDomain, unit.custody});
    }
    return text;
}

QString racks(const Hall &hall) {
    QString text = "site,location,name,u_height,reserved_units\n";
    for (const Unit &unit : hall.units) {
        if (unit.model == &kManagementSwitch) { // One a rack.
            text += line({Hall::kSite, unit.row, unit.rack, QString::number(Hall::kRackUnits), "42-43"});
        }
    }
    return text;
}

QString cables(const Hall &hall) {
    QString text = "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name,type\n";
    QHash<QString, int> portsUsed;
    const auto cable = [&](const Unit &unit, const char *port, const QString &farEnd, const char *type) {
        text += line({unit.name, "dcim.interface", port, farEnd, "dcim.interface",
                      QString("swp%1").arg(++portsUsed[farEnd]), type});
    };
    for (const Unit &unit : hall.units) {
        if (unit.port != 0) {
            cable(unit, "bmc", "oob-" + unit.rack.toLower() + "-1", "cat6a");
        }
        if (unit.isServer() && unit.nvlinkDomain.isEmpty()) {
            for (const char *port : {"eth0", "eth1"}) {
                cable(unit, port, "leaf-" + unit.rack.toLower() + "-1", "dac-passive");
            }
        }
    }
    return text;
}

/// The last rack as its vendor would list it: a title, its own headers, and one that must be mapped by hand.
QString deliverySheet(const Hall &hall) {
    QString text = "Packing list;Order 40417\n\nItem;System S/N;Product;IPMI MAC;Customer ref\n";
    int item = 0;
    for (const Unit &unit : hall.units) {
        if (unit.rack == hall.units.last().rack && unit.port != 0) {
            text += line({QString::number(++item), unit.serial, unit.model->name, bmcMacOf(unit).remove(u':').toUpper(),
                          "A-" + unit.serial.right(5)},
                         u';');
        }
    }
    return text;
}

QString siteYaml(const QString &passwordFile) {
    const QString reference =
        jsonLine({{"", "file:" + passwordFile}}).trimmed().sliced(4).chopped(1); // A JSON string is a YAML string.
    QString text = QString(R"(# The settings for this simulated hall. Copy the file into a store.
banner: Simulation
ntp_servers: [ntp1.example.net, ntp2.example.net]
health_stale_after: 12h
bmc:
  trust: first-contact
  requests_per_bmc: 2
  # Simulated machines boot in seconds.
  request_timeout: 20s
  retry_delay: 250ms
  poll_interval: 250ms
  boot_timeout: 8s
credentials:
  - name: factory
    user: %1
    password: %2
profiles:
)")
                       .arg(kFactoryUser, reference);
    for (const Model *model : kServerModels) {
        text += QString("  - name: %1\n    models: [\"%2\"]\n    gpu_model: \"%3\"\n")
                    .arg(model->profile, model->name, model->gpuModel);
        text += QString("    cpus: 2\n    gpus: %1\n    dimms: %2\n    nics: %3\n    drives: %4\n")
                    .arg(model->gpus)
                    .arg(model->dimms)
                    .arg(model->nics)
                    .arg(model->drives);
        text += QString("    bios: {%1: Enabled, BootRetries: 3}\n    firmware: {bios: \"%2\", bmc: \"%3\"}\n")
                    .arg(model->sriovAttribute, model->biosVersion, model->bmcVersion);
    }
    return text;
}

} // namespace

Result<> writeHallFiles(const QString &folder, const Hall &hall, const QString &factoryPassword) {
    QString faults;
    for (const Unit &unit : hall.units) {
        if (unit.fault != Fault::None) {
            faults += jsonLine({{"node", unit.name}, {"fault", faultName(unit.fault)}});
        }
    }
    QString history;
    for (const PastAction &action : hall.history) {
        history += jsonLine({{"kind", action.kind}, {"node", action.node}, {"reason", action.reason}});
    }

    const QDir directory(folder);
    const QString passwordFile = directory.absoluteFilePath("factory-password");
    const QList<std::pair<QString, QString>> files{{passwordFile, factoryPassword + u'\n'},
                                                   {"inventory.csv", inventory(hall)},
                                                   {"racks.csv", racks(hall)},
                                                   {"cables.csv", cables(hall)},
                                                   {"delivery-sheet.csv", deliverySheet(hall)},
                                                   {"faults.jsonl", faults},
                                                   {"history.jsonl", history},
                                                   {"site.yaml", siteYaml(passwordFile)}};
    for (const auto &[name, text] : files) {
        QFile file(directory.filePath(name));
        const bool isOpen = file.open(QIODevice::WriteOnly) &&
                            (name != passwordFile || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner));
        if (!isOpen || file.write(text.toUtf8()) < 0 || !file.flush()) {
            return Error{ErrorKind::Storage,
                         Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString()),
                         Tr::tr("Choose another --dir.")};
        }
    }
    return {};
}

} // namespace fleet::sim
