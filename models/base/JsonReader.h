#pragma once

#include "models/base/JsonCodec.h"

#include <simdjson.h>

// Reads the stored form as decodeBytes() does, several times faster and into less memory, for when a whole fleet is
// loaded. It is slow to compile, so only those places include it.
namespace fleet::json {

/// Valid until this thread's next call. None for what only Qt's parser takes, such as half of a surrogate pair.
std::optional<simdjson::dom::element> parseQuickly(const QByteArray &bytes);
/// Shares the text with an equal one that this thread has lately read: most of a fleet's texts repeat.
QString sharedText(std::string_view utf8);
qint64 integerOf(simdjson::dom::element json);

template <typename Value>
Value valueOr(simdjson::dom::element json, Value otherwise) {
    Value found{};
    return json.get(found) == simdjson::SUCCESS ? found : otherwise;
}

template <typename Type>
Type read(simdjson::dom::element json);

template <typename List>
List readList(simdjson::dom::element json) {
    List list;
    if (simdjson::dom::array items; json.get(items) == simdjson::SUCCESS) {
        list.reserve(static_cast<qsizetype>(items.size()));
        for (const simdjson::dom::element item : items) {
            list.append(read<typename List::value_type>(item));
        }
    }
    return list;
}

template <typename Type>
Type readObject(simdjson::dom::element json) {
    static const Type kLeftOut = decode<Type>({});
    Type value = kLeftOut;
    simdjson::dom::object object;
    if (json.get(object) != simdjson::SUCCESS) {
        return value;
    }
    for (const simdjson::dom::key_value_pair entry : object) {
        if constexpr (kIsMap<Type>) {
            value.insert(sharedText(entry.key), read<typename Type::mapped_type>(entry.value));
        } else {
            Type::fields(value, [&entry]<typename Member>(const char *key, Member &member) {
                if (entry.key.starts_with(*key) && key == entry.key) {
                    member = read<Member>(entry.value);
                }
            });
        }
    }
    return value;
}

template <typename Type>
Type read(simdjson::dom::element json) {
    if constexpr (std::is_same_v<Type, QString>) {
        return sharedText(valueOr<std::string_view>(json, {}));
    } else if constexpr (std::is_same_v<Type, bool>) {
        return valueOr(json, false);
    } else if constexpr (std::is_floating_point_v<Type>) {
        return valueOr(json, 0.0);
    } else if constexpr (std::is_integral_v<Type> || std::is_same_v<Type, Duration>) {
        return static_cast<Type>(integerOf(json));
    } else if constexpr (std::is_enum_v<Type>) {
        return parseEnum<Type>(read<QString>(json)).value_or(Type{});
    } else if constexpr (std::is_same_v<Type, Instant>) {
        return Instant(read<Duration>(json));
    } else if constexpr (kIsOptional<Type>) {
        return json.is_null() ? Type() : Type(read<typename Type::value_type>(json));
    } else if constexpr (kIsList<Type>) {
        return readList<Type>(json);
    } else {
        return readObject<Type>(json);
    }
}

template <typename Type>
Type readBytes(const QByteArray &bytes) {
    const auto json = parseQuickly(bytes);
    return json ? read<Type>(*json) : decodeBytes<Type>(bytes);
}

} // namespace fleet::json
