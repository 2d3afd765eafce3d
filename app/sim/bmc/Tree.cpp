#include "app/sim/bmc/Tree.h"

namespace fleet::sim {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): Qt's parser limits the depth.
QJsonObject merged(QJsonObject base, const QJsonObject &changes) {
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        base[change.key()] = change->isObject()
                                 ? QJsonValue(merged(base.value(change.key()).toObject(), change->toObject()))
                                 : QJsonValue(*change);
    }
    return base;
}

} // namespace

Tree Tree::fromCapture(const QJsonObject &capture) {
    Tree tree;
    for (auto entry = capture.begin(); entry != capture.end(); ++entry) {
        tree.set(entry.key(), entry->toObject());
    }
    return tree;
}

QString Tree::keyOf(const QString &uri) {
    return (uri.endsWith(u'/') ? uri.chopped(1) : uri).toLower().replace("/?", "?");
}

QStringList Tree::membersOf(const QJsonValue &link) const {
    QStringList uris;
    for (const auto &member : follow(link).value(u"Members").toArray()) {
        uris.append(uriOf(member));
    }
    return uris;
}

void Tree::replaceSerial(const QString &old, const QString &fitted) {
    for (QJsonObject &resource : m_resources) {
        if (resource.value(u"SerialNumber") == old) {
            resource.insert("SerialNumber", fitted);
            resource.insert("Status", QJsonObject{{"State", "Enabled"}, {"Health", "OK"}});
        }
    }
}

void Tree::merge(const QString &uri, const QJsonObject &changes) {
    set(uri, merged(get(uri), changes));
}

QJsonObject Tree::add(const QString &uri, const QString &type, QJsonObject body) {
    const QString id = uri.section(u'/', -1);
    body.insert("@odata.id", uri);
    body.insert("@odata.type", QString("#%1.v1_0_0.%1").arg(type));
    body.insert("Id", id);
    body.insert("Name", body.value(u"Name").toString(id));
    set(uri, body);
    return linkTo(uri);
}

QJsonObject Tree::addCollection(const QString &uri, const QString &type) {
    set(uri, {{"@odata.id", uri},
              {"@odata.type", QString("#%1Collection.%1Collection").arg(type)},
              {"Name", type + " Collection"},
              {"Members", QJsonArray()},
              {"Members@odata.count", 0}});
    return linkTo(uri);
}

QJsonObject Tree::addMember(const QJsonValue &collection, const QString &id, const QJsonObject &body) {
    const QJsonObject list = follow(collection);
    const QString type = list[u"@odata.type"].toString().section(u'.', -1).remove("Collection");
    QJsonObject link = add(uriOf(collection) + u'/' + id, type, body);
    const QJsonArray members = list[u"Members"].toArray() + link;
    merge(uriOf(collection), {{"Members", members}, {"Members@odata.count", members.size()}});
    return link;
}

} // namespace fleet::sim
