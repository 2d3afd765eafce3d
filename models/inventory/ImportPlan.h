#pragma once

#include "models/fleet/FleetState.h"
#include "models/inventory/ColumnMapping.h"

namespace fleet {

struct ImportRequest {
    QList<ImportTable> tables;
    QString defaultSite; ///< For rows that name none.
    /// The devices are already in service, whatever their status says: they may be adopted and never enrolled.
    bool areRunning = false;

    static void fields(auto &self, auto &&field) {
        field("tables", self.tables);
        field("default_site", self.defaultSite);
        field("running", self.areRunning);
    }
};

struct RowNote {
    QString file;
    int row = 0;
    QString cause;

    static void fields(auto &self, auto &&field) {
        field("file", self.file);
        field("row", self.row);
        field("cause", self.cause);
    }
};

struct ImportChange {
    TableKind kind = TableKind::Devices;
    bool isNew = false;
    QString name;
    QString detail;

    static void fields(auto &self, auto &&field) {
        field("kind", self.kind);
        field("new", self.isNew);
        field("name", self.name);
        field("detail", self.detail);
    }
};

struct ImportReport {
    /// `changes` lists at most this many new records and as many updates.
    static constexpr int kMaxListedChanges = 2000;

    int created = 0; ///< These three count devices.
    int updated = 0;
    int unchanged = 0;
    QMap<QString, int> otherChanges; ///< New or updated records that are not devices, by the name of their kind.
    QList<ImportChange> changes;
    QList<RowNote> rejected;
    QList<RowNote> warnings;

    [[nodiscard]] bool changesAnything() const { return !changes.isEmpty(); }
    [[nodiscard]] QString summary() const;

    static void fields(auto &self, auto &&field) {
        field("created", self.created);
        field("updated", self.updated);
        field("unchanged", self.unchanged);
        field("other_changes", self.otherChanges);
        field("changes", self.changes);
        field("rejected", self.rejected);
        field("warnings", self.warnings);
    }
};

struct DeviceChange {
    std::shared_ptr<const Device> device;
    QString difference; ///< Empty for a new device.
};

/// The records that an import would write.
struct ImportPlan {
    ImportReport report;
    QList<Site> sites;
    QList<DeviceType> types;
    QList<Rack> racks;
    QList<DeviceChange> devices;
    QList<Cable> cables;
};

/// Pure, so it is also the preview.
ImportPlan planImport(const FleetState &fleet, const ImportRequest &request);

} // namespace fleet
