#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace fleet::sim {

/// A BMC's resources by URI, as a capture holds them. Case and a trailing slash do not matter.
class Tree {
public:
    static Tree fromCapture(const QJsonObject &capture);

    [[nodiscard]] bool contains(const QString &uri) const { return m_resources.contains(keyOf(uri)); }
    [[nodiscard]] QJsonObject get(const QString &uri) const { return m_resources.value(keyOf(uri)); }
    [[nodiscard]] QJsonObject follow(const QJsonValue &link) const { return get(uriOf(link)); }
    [[nodiscard]] QStringList membersOf(const QJsonValue &link) const;

    void set(const QString &uri, const QJsonObject &body) { m_resources.insert(keyOf(uri), body); }
    /// Merges objects key by key, as a PATCH does.
    void merge(const QString &uri, const QJsonObject &changes);
    [[nodiscard]] QStringList uris() const { return m_resources.keys(); }
    void replaceSerial(const QString &old, const QString &fitted);
    /// Adds a resource with the properties that all have, and returns a link to it.
    QJsonObject add(const QString &uri, const QString &type, QJsonObject body = {});
    /// Adds an empty collection of `type`, and returns a link to it.
    QJsonObject addCollection(const QString &uri, const QString &type);
    /// Adds a resource to a collection, and returns a link to it.
    QJsonObject addMember(const QJsonValue &collection, const QString &id, const QJsonObject &body);

    static QString keyOf(const QString &uri);
    static QString uriOf(const QJsonValue &link) { return link[u"@odata.id"].toString(); }
    static QJsonObject linkTo(const QString &uri) { return {{"@odata.id", uri}}; }

private:
    QHash<QString, QJsonObject> m_resources;
};

inline const QString kRoot = QStringLiteral("/redfish/v1");

} // namespace fleet::sim
