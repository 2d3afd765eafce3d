#pragma once

#include "models/base/Result.h"
#include "models/burnin/TestBatch.h"
#include "models/engine/Action.h"
#include "models/fleet/Briefs.h"
#include "models/fleet/Facilities.h"
#include "models/fleet/Maintenance.h"
#include "models/fleet/RecordTable.h"
#include "models/fleet/Tenant.h"
#include "models/health/Incident.h"
#include "models/health/WatchStatus.h"
#include "models/standup/Records.h"

#include <QJsonObject>

namespace fleet {

/// Every record that lists and guards read, in memory. A copy is cheap and is a consistent snapshot.
class FleetState {
public:
    RecordTable<Site> sites;
    RecordTable<Rack> racks;
    RecordTable<DeviceType> types;
    RecordTable<Cable> cables;
    RecordTable<TestBatch> batches;
    RecordTable<Tenant> tenants;
    RecordTable<Maintenance> maintenance;
    RecordTable<BlindSpell> blindSpells;
    RecordTable<Hookup> hookups;
    RecordTable<SwitchState> switches;
    RecordTable<SystemStatus> systems;
    RecordTable<SourceBook> sourceBooks;
    RecordTable<RackPlan> rackPlans;
    RecordTable<Campaign> campaigns;
    Automation automation;
    /// The ids of the sites that a satellite runs, and until when it is known to be watching each.
    QMap<QString, Instant> satelliteSites;

    [[nodiscard]] const RecordTable<Device> &devices() const { return m_devices; }
    [[nodiscard]] const RecordTable<Action> &actions() const { return m_actions; }
    [[nodiscard]] const RecordTable<Incident> &incidents() const { return m_incidents; }
    [[nodiscard]] const Briefs &briefs() const { return m_briefs; }
    /// Oldest first.
    [[nodiscard]] QList<const Action *> actionsOn(const QString &deviceId) const;
    /// Gives the incidents in these rows, in order, and keeps none of them unpacked.
    void visitIncidents(const QList<int> &rows, const std::function<void(const Incident &)> &visit) const;

    void put(std::shared_ptr<const Device> device);
    void put(Device device) { put(std::make_shared<const Device>(std::move(device))); }
    void put(Action action);
    void put(Site site) { sites.put(std::move(site)); }
    void put(Rack rack) { racks.put(std::move(rack)); }
    void put(DeviceType type) { types.put(std::move(type)); }
    void put(Cable cable) { cables.put(std::move(cable)); }
    void put(TestBatch batch) { batches.put(std::move(batch)); }
    void put(Tenant tenant) { tenants.put(std::move(tenant)); }
    void put(Maintenance window) { maintenance.put(std::move(window)); }
    void put(Automation changed) { automation = std::move(changed); }
    void put(BlindSpell spell) { blindSpells.put(std::move(spell)); }
    void put(Hookup hookup) { hookups.put(std::move(hookup)); }
    void put(SwitchState state) { switches.put(std::move(state)); }
    void put(SystemStatus status) { systems.put(std::move(status)); }
    void put(SourceBook book) { sourceBooks.put(std::move(book)); }
    void put(RackPlan plan) { rackPlans.put(std::move(plan)); }
    void put(Campaign campaign) { campaigns.put(std::move(campaign)); }
    void put(Incident incident);
    /// Adds its tallies to their incidents.
    void takeStatus(const WatchStatus &status);

    /// Takes a record in its stored form. Kinds that are not held in memory are passed over.
    void putStored(QStringView kind, const QByteArray &body);
    void putStored(QStringView kind, const QJsonObject &body);

    [[nodiscard]] const Site &siteOf(const Device &device) const { return sites.value(device.siteId); }
    [[nodiscard]] const Rack &rackOf(const Device &device) const { return racks.value(device.place.rackId); }
    [[nodiscard]] const DeviceType &typeOf(const Device &device) const { return types.value(device.typeId); }

    /// From the top of the rack down, then those without a position.
    [[nodiscard]] QList<const Device *> devicesIn(const QString &rackId) const;
    /// Rows of devices(), in no order.
    [[nodiscard]] QList<int> deviceRowsIn(const QString &rackId) const { return m_deviceRowsByRack.value(rackId); }

    /// Actions that are queued, waiting or running, oldest first.
    [[nodiscard]] QList<const Action *> openActions() const;
    /// No action is queued or running.
    [[nodiscard]] bool isIdle() const;
    /// The action that is working on the device, or else the newest that has. A change of records is none.
    [[nodiscard]] const Action *latestRun(const QString &deviceId) const;
    /// The same, if it is still open.
    [[nodiscard]] const Action *openRun(const QString &deviceId) const;
    /// Its newest enrolment that has started.
    [[nodiscard]] const Action *latestEnrolment(const QString &deviceId) const;
    /// Its newest burn-in that was not refused.
    [[nodiscard]] const Action *latestBurnIn(const QString &deviceId) const;
    /// Its newest action of this kind, for the kinds that are asked for by themselves: see isAskedForAgain().
    [[nodiscard]] const Action *latestOfKind(const QString &deviceId, ActionKind kind) const;
    /// What people have stated on the floor, in the order that the authority took it, and then what is still queued.
    [[nodiscard]] QList<const Action *> floorFacts() const;
    /// Those with a permit to touch, or held for repair work.
    [[nodiscard]] QList<const Device *> devicesInHand() const;
    /// Those in `validating` for which no burn-in has been asked since their enrolment.
    [[nodiscard]] QList<const Device *> devicesAwaitingTests() const;

    /// Oldest first, those that a shared cause has taken over too.
    [[nodiscard]] QList<const Incident *> openIncidents() const;
    /// With an empty id, the shared causes and the faults of the monitoring itself.
    [[nodiscard]] QList<const Incident *> openIncidentsOn(const QString &deviceId) const;
    /// Those that a shared cause has taken over, open or not.
    [[nodiscard]] QList<const Incident *> childrenOf(const Incident &incident) const;
    /// Its own device, or those of its children.
    [[nodiscard]] QStringList devicesOf(const Incident &incident) const;
    /// By id or the unique end of one.
    [[nodiscard]] Result<const Incident *> findIncident(const QString &id) const;
    /// The record of the device's tenant, or the defaults.
    [[nodiscard]] const Tenant &tenantOf(const Device &device) const {
        return tenants.value(Tenant::idOf(device.tenant));
    }
    /// When an engine last said that it was watching. Never, if none has.
    [[nodiscard]] Instant watchedAt() const { return m_watchedAt; }
    [[nodiscard]] bool isWatchedAt(Instant now) const { return now <= m_watchedUntil; }
    [[nodiscard]] bool isWatchedAt(Instant now, const Device &device) const {
        return now <= satelliteSites.value(device.siteId, m_watchedUntil);
    }

    /// By id, unique name or unique serial. Two matches are an error that lists both: never a guess.
    [[nodiscard]] Result<const Device *> findDevice(const QString &nameOrId) const;
    /// By id or the unique end of one.
    [[nodiscard]] Result<const Action *> findAction(const QString &id) const;

    /// "Site, rack, U12".
    [[nodiscard]] QString whereIs(const Device &device) const;

private:
    friend class FleetLoader;

    void index(int row, const Action &action);
    void index(int row, const Incident &incident, const QString &formerParent = {});

    Briefs m_briefs;
    RecordTable<Device> m_devices;
    RecordTable<Action> m_actions;
    QHash<QString, QList<int>> m_deviceRowsByRack;
    QMap<int, bool> m_openActionRows;
    IdRows m_latestRunRows;
    IdRows m_latestEnrolmentRows;
    IdRows m_latestBurnInRows;
    QMap<ActionKind, IdRows> m_latestRowsByKind;
    QMap<int, bool> m_validatingRows;
    QMap<int, bool> m_inHandRows;
    QMap<int, bool> m_floorFactRows;
    RecordTable<Incident> m_incidents;
    QMap<int, bool> m_openIncidentRows;
    QHash<QString, QList<int>> m_openIncidentRowsByDevice;
    QHash<QString, QList<int>> m_childRows;
    Instant m_watchedAt;
    Instant m_watchedUntil;
};

} // namespace fleet
