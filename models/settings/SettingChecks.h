#pragma once

#include "models/base/Result.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/settings/Settings.h"

#include <QSet>

// What the checks of each part of site.yaml share.
namespace fleet {

template <typename Value>
Result<> checkRange(const char *key, Value value, std::type_identity_t<Value> lowest,
                    std::type_identity_t<Value> highest) {
    if (value >= lowest && value <= highest) {
        return {};
    }
    const auto text = [](Value shown) {
        if constexpr (std::is_same_v<Value, Duration>) {
            return durationText(shown);
        } else {
            return number(shown);
        }
    };
    return Error{ErrorKind::Input, Tr::tr("%1 is %2.").arg(key, text(value)),
                 Tr::tr("Give a value from %1 to %2.").arg(text(lowest), text(highest))};
}

template <typename Named>
Result<> checkNames(const char *key, const QList<Named> &items) {
    QSet<QString> seen;
    for (const Named &item : items) {
        if (item.name.isEmpty() || seen.contains(item.name)) {
            return Error{ErrorKind::Input,
                         Tr::tr("Under %1, the name \"%2\" is empty or used twice.").arg(key, item.name),
                         Tr::tr("Give each entry a name of its own.")};
        }
        seen.insert(item.name);
    }
    return {};
}

/// To a secret: see SecretStore::resolve().
bool isReference(const QString &text);
/// To one in Vault or 1Password.
bool isRemoteReference(const QString &text);
Result<> checkOptionalReference(const char *key, const QString &text);
Result<> checkUrl(const char *key, QString text);

/// `systems`, `network`, `firmware` and the profiles' `provisioning`.
Result<> checkStandUp(const Settings &settings);

} // namespace fleet
