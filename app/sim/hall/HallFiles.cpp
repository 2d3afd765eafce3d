#include "app/sim/hall/HallFiles.h"

#include "app/sim/hall/VendorTrees.h"
#include "app/sim/hall/Wires.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>

namespace fleet::sim {
namespace {

constexpr auto kPasswordFile = "factory-password";
constexpr auto kKeyFile = "id_ed25519";
constexpr auto kKnownHostsFile = "known_hosts";
constexpr auto kTokenFile = "slurm-token";

QString line(const QStringList &cells, QChar delimiter = u',') {
    return cells.join(delimiter) + u'\n';
}

QString jsonLine(const QJsonObject &object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + u'\n';
}

QString inventory(const Hall &hall) {
    QString text = "name,role,tenant,manufacturer,device_type,serial,status,site,location,rack,position,face,u_height,"
                   "is_full_depth,"
                   "bmc_address,bmc_mac,cluster,nvlink_domain,custody,host_address\n";
    for (const Unit &unit : hall.units) {
        const Model &model = *unit.model;
        const bool hasBmc = unit.port != 0;
        const QString face = unit.isRear ? "rear" : "front";
        text += line({unit.name,
                      model.role,
                      unit.tenant,
                      model.manufacturer,
                      model.name,
                      unit.serial,
                      unit.isRunning ? "active" : "planned",
                      Hall::kSite,
                      unit.row,
                      unit.rack,
                      unit.position ? QString::number(*unit.position) : QString(),
                      unit.position ? face : QString(),
                      QString::number(model.heightUnits),
                      unit.isRear ? "false" : "true",
                      hasBmc && !unit.isLeased ? QString("https://127.0.0.1:%1").arg(unit.port) : QString(),
                      hasBmc ? bmcMacOf(unit) : QString(),
                      unit.cluster,
                      unit.nvlinkDomain,
                      unit.custody,
                      unit.hostPort != 0 ? QString("127.0.0.1:%1").arg(unit.hostPort) : QString()});
    }
    return text;
}

QString racks(const Hall &hall) {
    QString text = "site,location,name,u_height,reserved_units\n";
    if (hall.hasSystems) {
        text += line({Hall::kSite, "Row N", kNetworkRack, QString::number(Hall::kRackUnits), {}});
    }
    for (const Unit &unit : hall.units) {
        if (unit.model == &kManagementSwitch) { // One a rack.
            text += line({Hall::kSite, unit.row, unit.rack, QString::number(Hall::kRackUnits), "42-43"});
        }
    }
    return text;
}

QString cables(const Hall &hall) {
    QString text = "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name,type\n";
    for (const Wire &wire : hall.wires) {
        text += line(
            {wire.device, "dcim.interface", wire.port, wire.switchName, "dcim.interface", wire.switchPort, wire.type});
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

/// A JSON string is a YAML string.
QString quoted(const QString &text) {
    return jsonLine({{"", text}}).trimmed().sliced(4).chopped(1);
}

QString knownHosts(const Hall &hall, const HostAccess &hosts) {
    const auto entry = [&hosts](int port) { return QString("[127.0.0.1]:%1 ").arg(port) + hosts.hostKey + u'\n'; };
    QString text = entry(hosts.controlPort);
    for (const Unit &unit : hall.units) {
        text += unit.hostPort != 0 ? entry(unit.hostPort) : QString();
    }
    return text;
}

QString hostSettings(const QDir &directory, const Hall &hall, const HostAccess &hosts) {
    return QString(R"(ssh:
  user: %1
  key_file: %2
  known_hosts: %3
  timeout: 10s
schedulers:
  - name: slurm
    kind: slurm
    url: %4
    fingerprint: "%5"
    token: %6
    control_host: "127.0.0.1:%7"
    grace: 1s
burn_in:
  plan: standard
  poll_interval: %8
  patience: 10s
  gather: 1m
)")
        .arg(kHostUser, quoted(directory.absoluteFilePath(kKeyFile)),
             quoted(directory.absoluteFilePath(kKnownHostsFile)), hosts.slurmUrl, hosts.slurmFingerprint,
             quoted("file:" + directory.absoluteFilePath(kTokenFile)), QString::number(hosts.controlPort),
             hall.isLivedIn ? "500ms" : "100ms");
}

QString watchSettings(const Hall &hall, const HostAccess &hosts) {
    QString text =
        QString(R"(telemetry:
  metrics: direct
  gpu_exporter: "%1/{name}/gpu/metrics"
  node_exporter: "%1/{name}/node/metrics"
  kernel_log: true
  bmcs: true
  interval: %2
  bmc_interval: %3
  frozen_after: 15s
remediation:
  spare_cluster: spare-pool
  emergency_contact: the facilities desk
racks:
)")
            .arg(hosts.exportersUrl, hall.units.size() > 100 ? "5s" : "2s", hall.units.size() > 100 ? "45s" : "10s");
    QStringList liquid;
    for (const Unit &unit : hall.units) {
        if (unit.model == &kComputeTray && !liquid.contains(unit.rack)) {
            liquid.append(unit.rack);
            text += QString("  - {racks: [%1], power_kw: 132}\n").arg(unit.rack);
        }
    }
    return text + "  - {racks: [\"*\"], power_kw: 44}\n";
}

QString hostProfile(const Model &model) {
    return QString::asprintf(R"(    host:
      nvlinks: %d
      pcie_width: 16
      ethernet_links: %d
      ethernet_gbit: %d
      mtu: %d
      rdma_ports: %d
      rdma_gbit: %d
      storage_gb: %lld
      driver: "%s"
      vbios: "%s"
      rdma_firmware: "%s"
      drive_firmware: "%s"
)",
                             kNvlinksPerGpu, kEthernetLinks, kEthernetGbit, kEthernetMtu, model.infinibandPorts(),
                             kInfinibandGbit, model.drives * (kDriveBytes / 1'000'000'000), kDriverVersion,
                             kVbiosVersion, kAdapterFirmware, kDriveFirmware);
}

QString siteYaml(const QDir &directory, const Hall &hall, const HostAccess *hosts) {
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
%3credentials:
  - name: factory
    user: %1
    password: %2
profiles:
)")
                       .arg(kFactoryUser, quoted("file:" + directory.absoluteFilePath(kPasswordFile)),
                            hosts != nullptr ? hostSettings(directory, hall, *hosts) + watchSettings(hall, *hosts) +
                                                   hosts->systemSettings
                                             : QString());
    for (const Model *model : kServerModels) {
        // The BMC adds the size of the memory and the driver adds the maker, so the profile has what both say.
        const QString gpuModel = QString(model->gpuKind->name).remove("NVIDIA ");
        text += QString("  - name: %1\n    models: [\"%2\"]\n    gpu_model: \"%3\"\n")
                    .arg(model->profile, model->name, gpuModel);
        text += QString("    cpus: 2\n    gpus: %1\n    dimms: %2\n    nics: %3\n    drives: %4\n")
                    .arg(model->gpus)
                    .arg(model->dimms)
                    .arg(model->nics)
                    .arg(model->drives);
        text += QString("    bios: {%1: Enabled, BootRetries: 3}\n    firmware: {bios: \"%2\", bmc: \"%3\"}\n")
                    .arg(model->sriovAttribute, model->biosVersion, model->bmcVersion);
        if (hosts != nullptr) {
            text += QString("    memory_gib: %1\n").arg(model->memoryGib()) + hostProfile(*model);
        }
    }
    return text;
}

QString faults(const Hall &hall) {
    QString text;
    for (const Unit &unit : hall.units) {
        if (unit.fault == Fault::None) {
            continue;
        }
        QJsonObject entry{{"node", unit.name}, {"fault", faultName(unit.fault)}};
        if (const QString part = unit.faultyPart(); !part.isEmpty()) {
            entry["part"] = part;
        }
        if (unit.fault == Fault::SlowBmc) {
            entry["harmless"] = true;
        }
        text += jsonLine(entry);
    }
    return text;
}

Result<> write(const QDir &directory, const QString &name, const QString &text) {
    const bool isSecret = name == kPasswordFile || name == kKeyFile || name == kTokenFile;
    // A running store reads the token at each call, and must not find half of one.
    QSaveFile file(directory.filePath(name));
    const bool isOpen =
        file.open(QIODevice::WriteOnly) && (!isSecret || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner));
    if (!isOpen || file.write(text.toUtf8()) < 0 || !file.commit()) {
        return Error{ErrorKind::Storage, Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString()),
                     Tr::tr("Choose another --dir.")};
    }
    return {};
}

} // namespace

Result<> writeHallFiles(const QString &folder, const Hall &hall, const QString &factoryPassword,
                        const HostAccess *hosts) {
    QString history;
    for (const PastAction &action : hall.history) {
        history += jsonLine({{"kind", action.kind}, {"node", action.node}, {"reason", action.reason}});
    }

    const QDir directory(folder);
    QList<std::pair<QString, QString>> files{{kPasswordFile, factoryPassword + u'\n'},
                                             {"inventory.csv", inventory(hall)},
                                             {"racks.csv", racks(hall)},
                                             {"cables.csv", cables(hall)},
                                             {"delivery-sheet.csv", deliverySheet(hall)},
                                             {"faults.jsonl", faults(hall)},
                                             {"history.jsonl", history},
                                             {"site.yaml", siteYaml(directory, hall, hosts)}};
    if (hosts != nullptr) {
        files.emplace_back(kKeyFile, hosts->clientKey);
        files.emplace_back(kKnownHostsFile, knownHosts(hall, *hosts));
        files.emplace_back("control-url", hosts->exportersUrl + u'\n');
    }
    for (const auto &[name, text] : std::as_const(files)) {
        FLEET_TRY(write(directory, name, text));
    }
    return {};
}

Result<> writeSlurmToken(const QString &folder, const QByteArray &token) {
    return write(folder, kTokenFile, token + '\n');
}

} // namespace fleet::sim
