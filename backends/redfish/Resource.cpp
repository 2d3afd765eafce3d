#include "backends/redfish/Resource.h"

#include <QStringTokenizer>
#include <numeric>

namespace fleet::redfish {
namespace {

QString linkIn(const QJsonValue &value) {
    return (value.isString() ? value : value[u"@odata.id"]).toString().trimmed().section(u'#', 0, 0);
}

} // namespace

QJsonValue Resource::value(QStringView path) const {
    QJsonValue found = body;
    for (const QStringView key : QStringTokenizer(path, u'/')) {
        found = std::as_const(found)[key];
    }
    return found;
}

QString Resource::firstText(std::initializer_list<QStringView> paths) const {
    for (const QStringView path : paths) {
        if (QString found = text(path); !found.isEmpty()) {
            return found;
        }
    }
    return {};
}

QStringList Resource::texts(QStringView path) const {
    QStringList found;
    for (const auto &item : value(path).toArray()) {
        found.append(item.toString().trimmed());
    }
    found.removeAll(QString());
    return found;
}

std::optional<double> Resource::number(QStringView path) const {
    const QJsonValue found = value(path);
    return found.isDouble() ? std::optional(found.toDouble()) : std::nullopt;
}

QString Resource::link(QStringView path) const {
    return linkIn(value(path));
}

QStringList Resource::links(QStringView path) const {
    const QJsonValue found = value(path);
    QStringList uris;
    for (const auto &item : found.isArray() ? found.toArray() : QJsonArray{found}) {
        uris.append(linkIn(item));
    }
    uris.removeAll(QString());
    return uris;
}

QList<Resource> Resource::items(QStringView path) const {
    Resources found;
    for (const auto &item : value(path).toArray()) {
        if (item.isObject()) {
            found.append({linkIn(item), item.toObject()});
        }
    }
    return found;
}

Health Resource::health() const {
    return healthFrom(text(u"Status/Health"));
}

Health healthFrom(const QString &severity) {
    if (severity.compare(u"OK", Qt::CaseInsensitive) == 0) {
        return Health::Ok;
    }
    if (severity == u"Warning") {
        return Health::Degraded;
    }
    return severity == u"Critical" ? Health::Failed : Health::Unknown;
}

QString withoutTrailingSlash(QString uri) {
    while (uri.endsWith(u'/')) {
        uri.chop(1);
    }
    return uri;
}

QString uriKey(const QString &uri) {
    return withoutTrailingSlash(uri).toLower();
}

QStringList linksOf(const Resources &resources, QStringView path) {
    QStringList uris;
    for (const Resource &resource : resources) {
        uris += resource.links(path);
    }
    return uris;
}

Resources joined(const QList<Resources> &lists) {
    return std::accumulate(lists.begin(), lists.end(), Resources());
}

} // namespace fleet::redfish
