#pragma once

#include "models/base/Tr.h"

#include <QStringList>

#include <optional>

namespace fleet {

/// One value of an enum. `name` is stored and scripted against, so it never changes; `label` is translated.
/// An enum offers its table through a function `entriesOf(Enum)` beside it.
template <typename Enum>
struct EnumEntry {
    Enum value;
    const char *name;
    const char *label = nullptr;
};

template <typename Enum>
const auto &entryOf(Enum value) {
    const auto entries = entriesOf(value);
    for (const auto &entry : entries) {
        if (entry.value == value) {
            return entry;
        }
    }
    return entries.front();
}

template <typename Enum>
QString nameOf(Enum value) {
    return QString::fromLatin1(entryOf(value).name);
}

template <typename Enum>
QString labelOf(Enum value) {
    const auto &entry = entryOf(value);
    return entry.label != nullptr ? Tr::tr(entry.label) : nameOf(value);
}

template <typename Enum>
std::optional<Enum> parseEnum(QStringView name) {
    for (const auto &entry : entriesOf(Enum{})) {
        if (name.compare(QLatin1String(entry.name), Qt::CaseInsensitive) == 0) {
            return entry.value;
        }
    }
    return std::nullopt;
}

template <typename Enum>
QStringList namesOf() {
    QStringList names;
    for (const auto &entry : entriesOf(Enum{})) {
        names.append(QString::fromLatin1(entry.name));
    }
    return names;
}

} // namespace fleet
