#pragma once

#include "models/base/Clock.h"
#include "models/base/EnumNames.h"
#include "models/base/Fields.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <span>
#include <string_view>
#include <type_traits>

// The stored form of every record. An empty or zero member is left out and reads back as empty or zero, so a new
// member needs no migration. Enums are always written, by name; times are milliseconds since 1970.
// Writing goes straight to bytes: building a QJsonObject first costs several times as much on a large import.

namespace fleet::json {

/// JSON that is already encoded, embedded byte for byte.
struct Raw {
    QByteArray bytes;
};

void appendString(QByteArray &out, QStringView text);
void appendInteger(QByteArray &out, qint64 value);
/// One of our own names, which needs no escaping, and then `suffix`.
void appendName(QByteArray &out, std::string_view name, std::string_view suffix = {});

template <typename Type>
bool isLeftOut(const Type &value) {
    if constexpr (requires { value.isEmpty(); }) {
        return value.isEmpty();
    } else if constexpr (kIsOptional<Type>) {
        return !value.has_value();
    } else if constexpr (std::is_arithmetic_v<Type> || std::is_same_v<Type, Instant> ||
                         std::is_same_v<Type, Duration>) {
        return value == Type{};
    } else {
        return false;
    }
}

inline void closeWith(QByteArray &out, char bracket) {
    if (out.endsWith(',')) {
        out.back() = bracket;
    } else {
        out += bracket;
    }
}

template <typename Type>
void append(QByteArray &out, const Type &value) {
    if constexpr (std::is_same_v<Type, QString>) {
        appendString(out, value);
    } else if constexpr (std::is_same_v<Type, Raw>) {
        out += value.bytes;
    } else if constexpr (std::is_same_v<Type, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (std::is_floating_point_v<Type>) {
        out += QByteArray::number(value, 'g', 15);
    } else if constexpr (std::is_integral_v<Type>) {
        appendInteger(out, value);
    } else if constexpr (std::is_enum_v<Type>) {
        appendName(out, entryOf(value).name);
    } else if constexpr (std::is_same_v<Type, Instant>) {
        append(out, value.time_since_epoch());
    } else if constexpr (std::is_same_v<Type, Duration>) {
        append(out, value.count());
    } else if constexpr (kIsOptional<Type>) {
        if (value) {
            append(out, *value);
        } else {
            out += "null";
        }
    } else if constexpr (kIsList<Type>) {
        out += '[';
        for (const auto &item : value) {
            append(out, item);
            out += ',';
        }
        closeWith(out, ']');
    } else if constexpr (kIsMap<Type>) {
        out += '{';
        for (auto item = value.begin(); item != value.end(); ++item) {
            appendString(out, item.key());
            out += ':';
            append(out, item.value());
            out += ',';
        }
        closeWith(out, '}');
    } else {
        out += '{';
        Type::fields(value, [&out](const char *key, const auto &member) {
            if (isLeftOut(member)) {
                return;
            }
            appendName(out, key, ":");
            append(out, member);
            out += ',';
        });
        closeWith(out, '}');
    }
}

template <typename Type>
QByteArray encode(const Type &value) {
    QByteArray out;
    out.reserve(640);
    append(out, value);
    return out;
}

template <typename Type>
Type decode(const QJsonValue &json) {
    if constexpr (std::is_same_v<Type, QString>) {
        return json.toString();
    } else if constexpr (std::is_same_v<Type, Raw>) {
        return {QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact)};
    } else if constexpr (std::is_same_v<Type, bool>) {
        return json.toBool();
    } else if constexpr (std::is_floating_point_v<Type>) {
        return json.toDouble();
    } else if constexpr (std::is_integral_v<Type> || std::is_same_v<Type, Duration>) {
        return static_cast<Type>(json.toInteger());
    } else if constexpr (std::is_enum_v<Type>) {
        return parseEnum<Type>(json.toString()).value_or(Type{});
    } else if constexpr (std::is_same_v<Type, Instant>) {
        return Instant(decode<Duration>(json));
    } else if constexpr (kIsOptional<Type>) {
        return json.isNull() || json.isUndefined() ? Type() : Type(decode<typename Type::value_type>(json));
    } else if constexpr (kIsList<Type>) {
        Type list;
        for (const auto &item : json.toArray()) {
            list.append(decode<typename Type::value_type>(item));
        }
        return list;
    } else if constexpr (kIsMap<Type>) {
        Type map;
        const QJsonObject object = json.toObject();
        for (auto item = object.begin(); item != object.end(); ++item) {
            map.insert(item.key(), decode<typename Type::mapped_type>(item.value()));
        }
        return map;
    } else {
        Type value;
        const QJsonObject object = json.toObject();
        Type::fields(value, [&object]<typename Member>(const char *key, Member &member) {
            member = decode<Member>(object.value(QLatin1String(key)));
        });
        return value;
    }
}

template <typename Type>
Type decodeBytes(const QByteArray &bytes) {
    return decode<Type>(QJsonDocument::fromJson(bytes).object());
}

} // namespace fleet::json
