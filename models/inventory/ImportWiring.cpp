#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"
#include "models/inventory/ImportDraft.h"

#include <algorithm>

namespace fleet {
namespace {

class WiringImporter {
public:
    explicit WiringImporter(ImportDraft &draft) : m_draft(draft) {
        for (const auto &device : draft.fleet.devices()) {
            if (!device->name.isEmpty()) {
                m_idsByName[device->name.toLower()].append(device->id);
            }
        }
        for (const auto &cable : draft.fleet.cables) {
            if (!cable->isRemoved) {
                plug(*cable, cable->id);
            }
        }
    }

    Result<> importInterface(const Cells &cells) {
        FLEET_ASSIGN(const QString deviceId, findDevice(cells[Column::Device], cells[Column::Site]));
        FLEET_ASSIGN(const auto isManagement, cells.flag(Column::ManagementOnly));
        if (cells[Column::Name].isEmpty()) {
            return badRow(Tr::tr("The interface has no name."), Tr::tr("Fill it in."));
        }
        const auto mac = normalMac(cells[Column::Mac]);
        if (!mac && !cells[Column::Mac].isEmpty()) {
            return badRow(Tr::tr("\"%1\" is not a MAC address.").arg(cells[Column::Mac]),
                          Tr::tr("Write twelve hexadecimal digits."));
        }

        Device device = m_draft.fleet.devices().value(deviceId);
        const auto known = std::ranges::find(device.ports, cells[Column::Name], &Port::name);
        Port &port =
            known != device.ports.end() ? *known : device.ports.emplace_back(Port{.name = cells[Column::Name]});
        cells.fill(Column::Type, port.type);
        port.mac = mac.value_or(port.mac);
        port.isManagement = isManagement.value_or(port.isManagement);
        m_draft.fleet.put(std::move(device));
        return {};
    }

    Result<> importCable(const Cells &cells) {
        FLEET_ASSIGN(const CableEnd a, readEnd(cells, Column::SiteA, Column::DeviceA, Column::KindA, Column::PortA));
        FLEET_ASSIGN(const CableEnd b, readEnd(cells, Column::SiteB, Column::DeviceB, Column::KindB, Column::PortB));
        if (keyOf(a) == keyOf(b)) {
            return badRow(Tr::tr("The cable joins %1 to itself.").arg(describe(a)), Tr::tr("Correct one end."));
        }

        const QString atA = m_cableAt.value(keyOf(a));
        Cable cable{.id = newId(), .siteId = m_draft.fleet.devices().value(a.deviceId).siteId, .a = a, .b = b};
        if (!atA.isEmpty() && atA == m_cableAt.value(keyOf(b))) {
            cable = m_draft.fleet.cables.value(atA);
        } else {
            for (const CableEnd &end : {a, b}) {
                if (m_draft.isKept(m_cableAt.value(keyOf(end)))) {
                    return badRow(Tr::tr("An earlier row already has a cable in %1.").arg(describe(end)),
                                  Tr::tr("Correct one of the two rows."));
                }
            }
            for (const CableEnd &end : {a, b}) {
                unplug(cells, end);
            }
        }
        cells.fill(Column::Type, cable.type);
        cells.fill(Column::Label, cable.label);
        plug(cable, cable.id);
        m_draft.keep(cable.id);
        m_draft.fleet.cables.put(std::move(cable));
        return {};
    }

private:
    /// Front and rear ports of a patch panel share names, so they are told apart; other kinds may go unstated.
    static QString keyOf(const CableEnd &end) {
        return end.deviceId + (end.portKind.endsWith(u"rearport") ? u'<' : u'>') + end.port.toLower();
    }

    [[nodiscard]] QString describe(const CableEnd &end) const {
        return m_draft.fleet.devices().value(end.deviceId).label() + u' ' + end.port;
    }

    void plug(const Cable &cable, const QString &id) {
        m_cableAt.insert(keyOf(cable.a), id);
        m_cableAt.insert(keyOf(cable.b), id);
    }

    void unplug(const Cells &cells, const CableEnd &end) {
        if (const Cable *found = m_draft.fleet.cables.find(m_cableAt.value(keyOf(end)))) {
            Cable old = *found;
            m_draft.warn(cells, Tr::tr("This replaces the cable from %1 to %2.").arg(describe(old.a), describe(old.b)));
            old.isRemoved = true;
            plug(old, QString());
            m_draft.keep(old.id);
            m_draft.fleet.cables.put(std::move(old));
        }
    }

    [[nodiscard]] Result<QString> findDevice(const QString &name, const QString &site) const {
        if (m_draft.fleet.devices().find(name) != nullptr) {
            return name;
        }
        QStringList ids = m_idsByName.value(name.toLower());
        if (!site.isEmpty()) {
            ids.removeIf([&](const QString &id) {
                return m_draft.fleet.devices().value(id).siteId != m_draft.knownSiteId(site);
            });
        }
        if (ids.isEmpty()) {
            return badRow(Tr::tr("There is no device \"%1\".").arg(joinFilled({site, name}, " / ")),
                          Tr::tr("Import the devices first, or with this file."));
        }
        if (ids.size() > 1) {
            return badRow(Tr::tr("\"%1\" names %2 devices.").arg(name, number(ids.size())),
                          Tr::tr("Give the site too, or the device's id."));
        }
        return ids.front();
    }

    [[nodiscard]] Result<CableEnd> readEnd(const Cells &cells, Column site, Column device, Column kind,
                                           Column port) const {
        FLEET_ASSIGN(const QString deviceId, findDevice(cells[device], cells[site]));
        if (cells[port].isEmpty()) {
            return badRow(Tr::tr("%1 is blank.").arg(labelOf(port)), Tr::tr("Fill it in."));
        }
        return CableEnd{deviceId, cells[kind].toLower(), cells[port]};
    }

    ImportDraft &m_draft;
    QHash<QString, QStringList> m_idsByName;
    QHash<QString, QString> m_cableAt;
};

} // namespace

void importWiring(ImportDraft &draft, const ImportTable &table) {
    WiringImporter importer(draft);
    draft.forEachRow(table, [&](const Cells &cells) {
        return table.kind == TableKind::Cables ? importer.importCable(cells) : importer.importInterface(cells);
    });
}

} // namespace fleet
