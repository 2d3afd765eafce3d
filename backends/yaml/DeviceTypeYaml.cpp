#include "backends/yaml/DeviceTypeYaml.h"

#include "backends/yaml/YamlCodec.h"
#include "models/base/JsonCodec.h"
#include "models/fleet/Device.h"

namespace fleet {
namespace {

SheetRow rowOf(yaml::Reader &reader, const YAML::Node &type) {
    if (!type.IsMap() || !type["model"]) {
        yaml::fail(type, Tr::tr("This is not a NetBox device type: it has no model."));
    }
    const auto text = [&](const char *key, QString value = {}) {
        reader.read(type[key], value);
        return value;
    };
    QList<Port> ports;
    for (const char *group : {"interfaces", "power-ports"}) {
        for (const YAML::Node &entry : type[group]) {
            Port &port = ports.emplace_back();
            reader.read(entry["name"], port.name);
            reader.read(entry["type"], port.type);
            reader.read(entry["mgmt_only"], port.isManagement);
        }
    }
    // Where a type says nothing, NetBox takes it for one unit high and full depth.
    return {.number = type.Mark().line + 1,
            .cells = {text("manufacturer"), text("model"), text("slug"), text("u_height", "1"),
                      text("is_full_depth", "true"),
                      ports.isEmpty() ? QString() : QString::fromUtf8(json::encode(ports))}};
}

} // namespace

Result<Sheet> readDeviceTypeYaml(const QString &file, const QByteArray &bytes) {
    QList<SheetRow> rows{{.cells = {"manufacturer", "model", "slug", "u_height", "is_full_depth", "ports"}}};
    yaml::Reader reader;
    FLEET_TRY(yaml::parse(file, bytes, [&](const YAML::Node &document) {
        if (document.IsSequence()) {
            for (const YAML::Node &type : document) {
                rows.append(rowOf(reader, type));
            }
        } else if (!document.IsNull()) {
            rows.append(rowOf(reader, document));
        }
    }));
    Sheet sheet;
    sheet.file = file;
    for (const SheetRow &row : std::as_const(rows)) {
        FLEET_TRY(sheet.add(row));
    }
    return sheet;
}

} // namespace fleet
