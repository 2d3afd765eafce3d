#pragma once

#include "models/fleet/Hardware.h"

#include <QJsonArray>
#include <QJsonObject>

namespace fleet::redfish {

/// A JSON object from a BMC. Whatever is missing, null or of the wrong type reads as empty.
struct Resource {
    QString uri; ///< Where it was fetched from, which its own `@odata.id` may contradict.
    QJsonObject body;
    QByteArray etag;
    qsizetype replyBytes = 0;
    Duration retryAfter{}; ///< When the BMC would like to be asked again, if it said.

    [[nodiscard]] bool exists() const { return !uri.isEmpty(); }
    /// `path` is keys joined by `/`.
    [[nodiscard]] QJsonValue value(QStringView path) const;
    /// Trimmed.
    [[nodiscard]] QString text(QStringView path) const { return value(path).toString().trimmed(); }
    [[nodiscard]] QString firstText(std::initializer_list<QStringView> paths) const;
    [[nodiscard]] QStringList texts(QStringView path) const;
    [[nodiscard]] std::optional<double> number(QStringView path) const;
    [[nodiscard]] QString link(QStringView path) const;
    /// From an array of links, or from one.
    [[nodiscard]] QStringList links(QStringView path) const;
    /// The objects of an array.
    [[nodiscard]] QList<Resource> items(QStringView path) const;

    [[nodiscard]] bool isAbsent() const { return text(u"Status/State") == u"Absent"; }
    [[nodiscard]] Health health() const;
};

using Resources = QList<Resource>;

Resources joined(const QList<Resources> &lists);
Health healthFrom(const QString &severity);
QString withoutTrailingSlash(QString uri);
/// BMCs vary the case and the trailing slash of one URI.
QString uriKey(const QString &uri);
/// The links at `path` of each of the resources.
QStringList linksOf(const Resources &resources, QStringView path);

} // namespace fleet::redfish
