#pragma once

#include "models/base/Fields.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"

#include <QSet>

#include <yaml-cpp/yaml.h>

// YAML for structs that list their fields. Scalars are read as text and converted by the member's type, so `007` and
// `No` stay what they are. Problems are thrown as YAML::Exception, and parse() turns them into an Error with a line.

namespace fleet::yaml {

inline constexpr qsizetype kMaxBytes = 1 << 20;
/// These three count an alias as what it stands for, so that aliases cannot multiply a small file.
inline constexpr int kMaxValues = 200'000;
inline constexpr size_t kMaxTextBytes = 16 << 20;
inline constexpr int kMaxDepth = 64;
inline constexpr int kMaxDocuments = 500;

/// Empty if there is no such file. A link that leads nowhere is an error, so that it is not taken for "no settings".
Result<QByteArray> readIfPresent(const QString &path);

/// With plain line ends and spaces: the text that the lines and columns of nodes refer to.
QString plainText(QString text);

/// Gives each document of the file to `read`.
Result<> parse(const QString &file, const QByteArray &bytes, const std::function<void(const YAML::Node &)> &read);

[[noreturn]] void fail(const YAML::Node &node, const QString &message);

class Reader {
public:
    template <typename Type>
    void read(const YAML::Node &node, Type &value) {
        if (!node.IsDefined() || node.IsNull()) {
            return;
        }
        if constexpr (kIsOptional<Type>) {
            read(node, value.emplace());
        } else if constexpr (kIsList<Type>) {
            readList(node, value);
        } else if constexpr (kIsMap<Type>) {
            forEachEntry(
                node, [&](const QString &key, const YAML::Node &, const YAML::Node &item) { read(item, value[key]); });
        } else if constexpr (std::is_enum_v<Type>) {
            value = need(parseEnum<Type>(textOf(node)), node, Tr::tr("one of: %1").arg(namesOf<Type>().join(", ")));
        } else if constexpr (requires { readScalar(node, value); }) {
            readScalar(node, value);
        } else {
            readStruct(node, value);
        }
    }

private:
    static QString textOf(const YAML::Node &node);
    static void readScalar(const YAML::Node &node, QString &value);
    static void readScalar(const YAML::Node &node, bool &value);
    static void readScalar(const YAML::Node &node, int &value);
    static void readScalar(const YAML::Node &node, double &value);
    static void readScalar(const YAML::Node &node, Duration &value);
    static void forEachEntry(const YAML::Node &node,
                             const std::function<void(const QString &, const YAML::Node &, const YAML::Node &)> &take);

    template <typename Type>
    static Type need(const std::optional<Type> &value, const YAML::Node &node, const QString &expected) {
        if (!value) {
            fail(node, Tr::tr("\"%1\" is not %2.").arg(textOf(node), expected));
        }
        return *value;
    }

    template <typename Item>
    void readList(const YAML::Node &node, QList<Item> &list) {
        if (!node.IsSequence()) { // One item needs no brackets.
            read(node, list.emplace_back());
            return;
        }
        for (const YAML::Node &item : node) {
            if (!item.IsNull()) {
                read(item, list.emplace_back());
            }
        }
    }

    template <typename Type>
    void readStruct(const YAML::Node &node, Type &value) {
        forEachEntry(node, [&](const QString &key, const YAML::Node &keyNode, const YAML::Node &item) {
            QStringList known;
            Type::fields(value, [&](const char *name, auto &member) {
                known.append(name);
                if (key == known.last()) {
                    read(item, member);
                }
            });
            if (!known.contains(key)) {
                fail(keyNode,
                     Tr::tr("There is no setting \"%1\" here. Did you mean \"%2\"?").arg(key, nearestWord(key, known)));
            }
        });
    }
};

template <typename Type>
void write(YAML::Emitter &out, const Type &value);

/// Members that have their default are left out.
template <typename Type>
void writeStruct(YAML::Emitter &out, const Type &value) {
    static const Type kDefaults;
    out << YAML::BeginMap;
    Type::fields(value, [&out]<typename Member>(const char *name, const Member &member) {
        Type::fields(kDefaults, [&]<typename Other>(const char *otherName, const Other &usual) {
            if constexpr (std::is_same_v<Member, Other>) {
                if (qstrcmp(name, otherName) == 0 && member != usual) {
                    write(out << YAML::Key << name << YAML::Value, member);
                }
            }
        });
    });
    out << YAML::EndMap;
}

template <typename Type>
void write(YAML::Emitter &out, const Type &value) {
    if constexpr (kIsOptional<Type>) {
        if (value) {
            write(out, *value);
        }
    } else if constexpr (std::is_same_v<Type, QString>) {
        out << YAML::DoubleQuoted << value.toStdString();
    } else if constexpr (std::is_enum_v<Type>) {
        out << entryOf(value).name;
    } else if constexpr (std::is_same_v<Type, Duration>) {
        out << durationText(value).toStdString();
    } else if constexpr (std::is_arithmetic_v<Type>) {
        out << value;
    } else if constexpr (kIsList<Type>) {
        out << (std::is_same_v<Type, QStringList> ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
        for (const auto &item : value) {
            write(out, item);
        }
        out << YAML::EndSeq;
    } else if constexpr (kIsMap<Type>) {
        out << YAML::BeginMap;
        for (auto item = value.begin(); item != value.end(); ++item) {
            write(out << YAML::Key, item.key());
            write(out << YAML::Value, item.value());
        }
        out << YAML::EndMap;
    } else {
        writeStruct(out, value);
    }
}

} // namespace fleet::yaml
