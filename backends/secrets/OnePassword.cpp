#include "backends/files/Programs.h"
#include "backends/http/SchedulerClient.h"
#include "backends/secrets/Vaults.h"
#include "models/base/Text.h"

namespace fleet {

namespace {

void setField(QJsonObject &item, const QString &purpose, const QString &value) {
    QJsonArray fields = item.value(u"fields").toArray();
    qsizetype index = 0;
    while (index < fields.size() && fields.at(index)[u"purpose"] != purpose) {
        ++index;
    }
    if (index == fields.size()) {
        fields.append(QJsonObject{{"id", purpose.toLower()}, {"purpose", purpose}});
    }
    QJsonObject field = fields.at(index).toObject();
    field.insert("value", value);
    fields.replace(index, field);
    item.insert("fields", fields);
}

} // namespace

Result<JsonReply> OnePassword::send(const SystemClient::Call &call, Stop stop) {
    FLEET_ASSIGN(const QByteArray token, m_client.secret());
    m_client.headers.insert("Authorization", "Bearer " + token);
    return m_client.send(call, stop);
}

Result<QString> OnePassword::runOp(const QStringList &arguments, Stop stop) {
    FLEET_ASSIGN(const QByteArray token, m_client.secret());
    // Connect's variables would override the token.
    const TextMap environment{
        {"OP_SERVICE_ACCOUNT_TOKEN", QString::fromUtf8(token)}, {"OP_CONNECT_HOST", {}}, {"OP_CONNECT_TOKEN", {}}};
    FLEET_ASSIGN(const ProgramResult ran,
                 runProgram({"op", arguments, environment, {}, m_client.system.timeout}, stop));
    if (ran.status != 0) {
        return m_client.error(ErrorKind::Outage, Tr::tr("%1 failed: %2.").arg("op", excerpt(ran.err)));
    }
    return ran.out;
}

Result<QString> OnePassword::idIn(const QString &path, const QString &key, const QString &name, Stop stop) {
    // A title that would break out of the filter's quotes is looked for in the whole list.
    const bool isFiltered = key == u"title" && !name.contains(u'"') && !name.contains(u'\\');
    const QString filter = isFiltered ? "?filter=" + urlPart("title eq \"" + name + u'"') : QString();
    FLEET_ASSIGN(const JsonReply list, send({.path = path + filter}, stop));
    QStringList ids;
    for (const QJsonValue entry : list.body.toArray()) {
        if (equalsIgnoringCase(entry[key].toString(), name) || entry[u"id"] == name) {
            ids.append(urlPart(entry[u"id"].toString()));
        }
    }
    if (ids.size() > 1 || (ids.isEmpty() && key == u"name")) {
        return m_client.error(ErrorKind::Usage, Tr::tr("\"%1\" names %2 entries there.").arg(name, number(ids.size())),
                              Tr::tr("Give each entry a name of its own."));
    }
    return ids.value(0);
}

Result<Secret> OnePassword::readItem(const QStringList &parts, Stop stop) {
    FLEET_ASSIGN(const QString vault, idIn("/v1/vaults", "name", parts.value(0), stop));
    const QString items = "/v1/vaults/" + vault + "/items";
    FLEET_ASSIGN(const QString id, idIn(items, "title", parts.value(1), stop));
    FLEET_ASSIGN(
        const JsonReply item,
        send({.path = items + u'/' + (id.isEmpty() ? urlPart(parts.value(1)) : id), .accepted = {400, 404}}, stop));
    QString section = parts.value(2); // An id, unless it is found as a label.
    for (const QJsonValue one : item[u"sections"].toArray()) {
        section = equalsIgnoringCase(one[u"label"].toString(), parts.value(2)) ? one[u"id"].toString() : section;
    }
    for (const QJsonValue field : item[u"fields"].toArray()) {
        if ((equalsIgnoringCase(field[u"label"].toString(), parts.last()) || field[u"id"] == parts.last()) &&
            (parts.size() < 4 || field[u"section"][u"id"] == section)) {
            return Secret(field[u"value"].toString());
        }
    }
    return Secret();
}

Result<QString> OnePassword::describe(Stop stop) {
    if (m_client.system.url.isEmpty()) {
        FLEET_TRY(runOp({"whoami"}, stop));
        return QString("1Password CLI");
    }
    FLEET_ASSIGN(const JsonReply vaults, send({.path = "/v1/vaults"}, stop));
    return Tr::tr("1Password Connect. Vaults: %1.").arg(vaults.body.toArray().size());
}

Result<Secret> OnePassword::read(const QString &reference, Stop stop) {
    SystemAccess &access = m_client.access;
    const auto turn = access.takeTurn(reference);
    Secret secret = access.recall(reference).secret;
    if (!secret.isEmpty()) {
        return secret;
    }
    if (m_client.system.url.isEmpty()) {
        FLEET_ASSIGN(const QString printed, runOp({"read", "--no-newline", reference}, stop));
        secret = Secret(printed);
    } else {
        FLEET_ASSIGN(secret, readItem(reference.mid(5).split(u'/'), stop));
    }
    access.keep(reference, {secret, access.clock.now() + 5min});
    return secret;
}

Result<> OnePassword::write(const QString &vault, const QString &title, const Credential &credential, Stop stop) {
    if (m_client.system.url.isEmpty()) {
        return m_client.error(ErrorKind::Usage, Tr::tr("Passwords are copied only to a Connect server."),
                              Tr::tr("Give its url, or no path."));
    }
    FLEET_ASSIGN(const QString vaultId, idIn("/v1/vaults", "name", vault, stop));
    const QString items = "/v1/vaults/" + vaultId + "/items";
    FLEET_ASSIGN(const QString id, idIn(items, "title", title, stop));
    QJsonObject item{{"title", title}, {"category", "LOGIN"}, {"vault", QJsonObject{{"id", vaultId}}}};
    if (!id.isEmpty()) { // A PUT replaces the whole item, with the notes and tags that people have added.
        FLEET_ASSIGN(const JsonReply old, send({.path = items + u'/' + id}, stop));
        item = old.body.toObject();
        item.insert("id", id);
    }
    setField(item, "USERNAME", credential.user);
    setField(item, "PASSWORD", credential.password.reveal());
    m_client.hide(credential.password.reveal().toUtf8());
    FLEET_TRY(send({id.isEmpty() ? "POST" : "PUT", joinFilled({items, id}, "/"), item}, stop));
    return {};
}

} // namespace fleet
