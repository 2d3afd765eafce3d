#include "models/fleet/Tenant.h"

namespace fleet {

std::span<const EnumEntry<TenantPolicy>> entriesOf(TenantPolicy /*tag*/) {
    static constexpr EnumEntry<TenantPolicy> kEntries[] = {
        {TenantPolicy::Ask, "ask", QT_TRANSLATE_NOOP("Fleet", "Cordon, and ask a lead")},
        {TenantPolicy::WhenIdle, "when-idle", QT_TRANSLATE_NOOP("Fleet", "Remedy once its work has ended")},
        {TenantPolicy::Drain, "drain", QT_TRANSLATE_NOOP("Fleet", "Drain and remedy")},
    };
    return kEntries;
}

} // namespace fleet
