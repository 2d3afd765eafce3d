#include "app/sim/hall/LiveTree.h"

#include "app/sim/hall/VendorTrees.h"

#include <QDateTime>

#include <cmath>

namespace fleet::sim {
namespace {

using Json = QJsonObject;

bool hasLegacySchemas(const Unit &unit) {
    return unit.model->style != Style::OpenBmc && unit.model->style != Style::Equipment;
}

void mergeItem(Tree &tree, const QString &uri, const QString &list, int index, const Json &changes) {
    QJsonArray items = tree.get(uri).value(list).toArray();
    Json item = items.at(index).toObject();
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        item.insert(change.key(), *change);
    }
    items.replace(index, item);
    tree.merge(uri, {{list, items}});
}

void log(Tree &tree, const Unit &unit, const char *severity, const char *messageId, const QString &message,
         Instant now) {
    const QString uri = logUriOf(unit);
    QJsonArray entries = tree.get(uri).value(u"Members").toArray();
    entries.append(Json{
        {"Id", QString::number(entries.size() + 1)},
        {"Name", "Log entry"},
        {"Severity", severity},
        {"MessageId", messageId},
        {"Message", message},
        {"Created", QDateTime::fromMSecsSinceEpoch(now.time_since_epoch().count(), Qt::UTC).toString(Qt::ISODate)}});
    tree.merge(uri, {{"Members", entries}, {"Members@odata.count", entries.size()}});
}

} // namespace

int partsFor(const Unit &unit, LiveFault fault) {
    const Model &model = *unit.model;
    if (fault == LiveFault::Psu) {
        return model.psus;
    }
    if (fault == LiveFault::Fan) {
        const int fans = unit.isServer() && hasLegacySchemas(unit) ? 6 : 0;
        return &model == &kCoolingUnit ? 2 : fans;
    }
    return &model == &kCoolingUnit || &model == &kComputeTray ? 2 : 0;
}

void LiveTree::showFault(Tree &tree, const Ailment &ailment, bool isActive, Instant now) const {
    const QString chassis = chassisUriOf(m_unit);
    const QString number = QString::number(ailment.slot + 1);
    const char *const health = isActive ? "Critical" : "OK";
    const Json status{{"Status", Json{{"State", "Enabled"}, {"Health", health}}}};
    const auto either = [isActive](const char *whileActive, const char *afterwards) {
        return isActive ? whileActive : afterwards;
    };
    const char *const severity = either("Warning", "OK");
    const QString detector = chassis + "/ThermalSubsystem/LeakDetection/LeakDetectors/" + number;
    if (ailment.fault == LiveFault::Fan) {
        if (hasLegacySchemas(m_unit)) {
            mergeItem(tree, chassis + "/Thermal", "Fans", ailment.slot,
                      {{"Status", status[u"Status"]}, {"Reading", isActive ? 0 : 5400}});
        } else {
            tree.merge(kRoot + "/ThermalEquipment/CDUs/1/Pumps/" + number, status);
        }
        log(tree, m_unit, severity, either("Environmental.1.0.FanFailed", "Environmental.1.0.FanRestored"),
            QString(either("Fan or pump %1 has failed.", "Fan or pump %1 runs again.")).arg(number), now);
    } else if (ailment.fault == LiveFault::Psu) {
        if (hasLegacySchemas(m_unit)) {
            mergeItem(tree, chassis + "/Power", "PowerSupplies", ailment.slot, status);
        } else {
            tree.merge(chassis + "/PowerSubsystem/PowerSupplies/PSU" + number, status);
        }
        log(tree, m_unit, severity, either("Power.1.0.PowerSupplyFailed", "Power.1.0.PowerSupplyRestored"),
            QString(either("Power supply %1 has failed.", "Power supply %1 works again.")).arg(number), now);
    } else if (ailment.fault == LiveFault::Leak) {
        tree.merge(detector, {{"DetectorState", health}, {"Status", status[u"Status"]}});
        log(tree, m_unit, health,
            either("Environmental.1.1.LeakDetectedCritical", "Environmental.1.1.LeakDetectedNormal"),
            QString(either("Leak detector %1 reports a leak.", "Leak detector %1 is dry.")).arg(number), now);
        if (isActive && m_unit.model == &kCoolingUnit) {
            log(tree, m_unit, "Warning", "Environmental.1.1.ValveClosed",
                "The supply valve was closed because of a leak.", now);
        }
    } else {
        tree.merge(detector, {{"DetectorState", either("Unavailable", "OK")},
                              {"Status", Json{{"State", either("UnavailableOffline", "Enabled")}}}});
    }
}

void LiveTree::showReadings(Tree &tree, const Surroundings &around) {
    const QString chassis = chassisUriOf(m_unit);
    const Model *model = m_unit.model;
    // A rack's load is shared by its two PDUs or its six shelves.
    const double feeds = model == &kPdu ? 2 : 6;
    const int watts = qRound(model == &kPdu || model == &kPowerShelf ? around.rackWatts / feeds : around.ownWatts);
    if (const int rise = watts - std::exchange(m_addedWatts, watts); rise != 0 && hasLegacySchemas(m_unit)) {
        const int before = tree.get(chassis + "/Power").value(u"PowerControl")[0][u"PowerConsumedWatts"].toInt();
        mergeItem(tree, chassis + "/Power", "PowerControl", 0, {{"PowerConsumedWatts", before + rise}});
    } else if (rise != 0) {
        const QString uri = chassis + "/EnvironmentMetrics";
        tree.merge(uri,
                   {{"PowerWatts", Json{{"Reading", tree.get(uri).value(u"PowerWatts")[u"Reading"].toInt() + rise}}}});
    }
    if (model == &kCoolingUnit && std::exchange(m_readAt, around.now) != around.now) {
        constexpr double kWattsPerLitreKelvin = 69.7; // Of water, at one litre a minute.
        const double time = std::chrono::duration<double>(around.now.time_since_epoch()).count();
        const double supply = 30 + (0.4 * std::sin(time / 70));
        const double flow = 130 + (2 * std::sin(time / 23));
        for (const auto &[name, reading] :
             {std::pair("SecondarySupplyTemp", supply), std::pair("SecondaryFlow", flow),
              std::pair("SecondaryReturnTemp", supply + 2 + (around.rackWatts / flow / kWattsPerLitreKelvin))}) {
            tree.merge(chassis + "/Sensors/" + name, {{"Reading", std::round(reading * 10) / 10}});
        }
    }
}

void LiveTree::refresh(Tree &tree, const Surroundings &around, bool withReadings) {
    for (const auto &[old, fitted] : around.swaps.mid(m_unit.swaps.size())) {
        tree.replaceSerial(old, fitted);
    }
    m_unit.swaps = around.swaps;
    const QList<Ailment> &all = around.ailments.all();
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (index == m_shown.size()) {
            m_shown.append(true);
            showFault(tree, all[index], true, all[index].since);
        }
        if (around.now >= all[index].until && std::exchange(m_shown[index], false)) {
            showFault(tree, all[index], false, all[index].until);
        }
    }
    if (withReadings) {
        showReadings(tree, around);
    }
}

} // namespace fleet::sim
