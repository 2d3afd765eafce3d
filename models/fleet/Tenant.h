#pragma once

#include "models/base/Clock.h"
#include "models/base/EnumNames.h"

#include <span>

namespace fleet {

/// What automation may do to a faulty node in a tenant's custody, beyond cordoning and reporting it.
enum class TenantPolicy {
    Ask,      ///< Nothing, until a lead approves.
    WhenIdle, ///< Remedy it once its work has ended by itself.
    Drain,    ///< Checkpoint and move its work, and remedy it.
};
std::span<const EnumEntry<TenantPolicy>> entriesOf(TenantPolicy tag);

/// Devices name their tenant. One that has no record has the defaults.
struct Tenant {
    static constexpr const char *kRecordKind = "tenant";

    QString id;
    QString name;
    TenantPolicy policy = TenantPolicy::Ask;
    Duration sla{}; ///< From a fault until the node is back. With none, `remediation.sla`.
    QString contact;

    static QString idOf(const QString &name) { return name.simplified().toCaseFolded(); }

    bool operator==(const Tenant &) const = default;
    static void fields(auto &self, auto &&field) {
        field("id", self.id);
        field("name", self.name);
        field("policy", self.policy);
        field("sla", self.sla);
        field("contact", self.contact);
    }
};

} // namespace fleet
