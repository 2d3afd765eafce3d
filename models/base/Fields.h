#pragma once

#include <QList>
#include <QMap>
#include <QString>

#include <optional>

// A stored struct lists its members once, and the JSON and YAML codecs both walk that list:
//
//     static void fields(auto &self, auto &&field) { field("name", self.name); }
//
// These traits tell the codecs' containers from such structs.

namespace fleet {

template <typename Type>
inline constexpr bool kIsOptional = false;
template <typename Type>
inline constexpr bool kIsOptional<std::optional<Type>> = true;

template <typename Type>
inline constexpr bool kIsList = false;
template <typename Type>
inline constexpr bool kIsList<QList<Type>> = true;

template <typename Type>
inline constexpr bool kIsMap = false;
template <typename Type>
inline constexpr bool kIsMap<QMap<QString, Type>> = true;

using TextMap = QMap<QString, QString>;

} // namespace fleet
