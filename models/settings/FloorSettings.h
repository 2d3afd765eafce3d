#pragma once

#include "models/base/Clock.h"
#include "models/base/EnumNames.h"

#include <span>

// The parts of site.yaml for work on the floor, for shifts and for reports.
namespace fleet {

struct FloorSettings {
    QStringList labelPrefixes; ///< What a site's barcodes carry in front of the serial, such as `S/N:`.
    Duration permitLength = 2h;
    Duration shiftLength = 12h;
    Duration repeatWindow = 24h * 30; ///< A fault this soon after a repair is a repeat.
    Duration eraseTimeout = 24h;

    bool operator==(const FloorSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("label_prefixes", self.labelPrefixes);
        field("permit_length", self.permitLength);
        field("shift_length", self.shiftLength);
        field("repeat_window", self.repeatWindow);
        field("erase_timeout", self.eraseTimeout);
    }
};

struct ReportSettings {
    double slaPercent = 99;
    double sloPercent = 99.5;
    Duration lostWork = 30min; ///< What an outage costs its node's job beyond the outage: the work since a checkpoint.

    bool operator==(const ReportSettings &) const = default;
    static void fields(auto &self, auto &&field) {
        field("sla_percent", self.slaPercent);
        field("slo_percent", self.sloPercent);
        field("lost_work", self.lostWork);
    }
};

enum class Cadence { Daily, Weekly, Monthly };
std::span<const EnumEntry<Cadence>> entriesOf(Cadence tag);

struct ChecklistItem {
    QString name;
    Cadence cadence = Cadence::Daily;
    QString text;

    bool operator==(const ChecklistItem &) const = default;
    static void fields(auto &self, auto &&field) {
        field("name", self.name);
        field("every", self.cadence);
        field("text", self.text);
    }
};

} // namespace fleet
