#include "models/operations/SavedFilters.h"

#include "models/fleet/Query.h"

namespace fleet {
namespace {

constexpr auto kKey = "preferences/filters";

} // namespace

Result<TextMap> savedFilters(Store &store) {
    FLEET_ASSIGN(const QByteArray stored, store.localValue(kKey));
    return json::decodeBytes<TextMap>(stored);
}

Result<TextMap> saveFilter(Store &store, const QString &name, const QString &query) {
    FLEET_TRY(Query::parse(query));
    if (name.trimmed().isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("The filter has no name."), Tr::tr("Give it one.")};
    }
    FLEET_ASSIGN(TextMap filters, savedFilters(store));
    if (query.trimmed().isEmpty()) {
        filters.remove(name.trimmed());
    } else {
        filters.insert(name.trimmed(), query.trimmed());
    }
    FLEET_TRY(store.setLocalValue(kKey, json::encode(filters)));
    return filters;
}

} // namespace fleet
