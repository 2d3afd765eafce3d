#include "models/operations/HubWork.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"

#include <QDateTime>
#include <QUrl>

namespace fleet {

std::span<const EnumEntry<LinkState>> entriesOf(LinkState /*tag*/) {
    static constexpr EnumEntry<LinkState> kEntries[] = {
        {LinkState::Syncing, "syncing", QT_TRANSLATE_NOOP("Fleet", "Syncing")},
        {LinkState::Connected, "connected", QT_TRANSLATE_NOOP("Fleet", "Connected")},
        {LinkState::Offline, "offline", QT_TRANSLATE_NOOP("Fleet", "Offline")},
        {LinkState::SignedOut, "signed-out", QT_TRANSLATE_NOOP("Fleet", "Signed out")}};
    return kEntries;
}

Badge linkBadge(const LinkStatus &status) {
    const bool isApart = status.state == LinkState::Offline || status.state == LinkState::SignedOut;
    QString text = labelOf(status.state);
    if (isApart && status.lastContact != Instant{}) {
        const QDateTime since = QDateTime::fromMSecsSinceEpoch(status.lastContact.time_since_epoch().count());
        text = Tr::tr("%1 since %2")
                   .arg(text, since.toString(since.date() == QDate::currentDate() ? "HH:mm" : "yyyy-MM-dd HH:mm"));
    }
    if (isApart || !status.unsentIds.isEmpty()) {
        text = Tr::tr("%1, %2 to send").arg(text).arg(status.unsentIds.size());
    }
    const Tone inTouch = status.state == LinkState::Syncing ? Tone::Active : Tone::Normal;
    return {text, isApart ? Tone::Warning : inTouch};
}

QString lossText(const LinkStatus &status) {
    if (status.orphans == 0) {
        return {};
    }
    const QString alarm =
        Tr::tr("The hub reports no restore, so its journal may have been altered. Tell its admin, and then choose "
               "your sites again to clear this.");
    return joinFilled(
        {Tr::tr("This store keeps %n event(s) that the hub no longer has.", nullptr, static_cast<int>(status.orphans)),
         status.hasUnexplainedLoss ? alarm : QString()},
        " ");
}

Result<QJsonArray> HubList::fetch(HubLink &hub, const std::stop_token &stop) const {
    constexpr qsizetype kMostItems = 100'000;
    QJsonArray items;
    QString cursor;
    do {
        FLEET_ASSIGN(const QJsonObject page,
                     hub.call("GET", "/v1/" + QString(name) + "?limit=1000&cursor=" + QUrl::toPercentEncoding(cursor),
                              {}, stop));
        for (const auto &item : page[u"items"].toArray()) {
            items.append(item);
        }
        cursor = page[u"next"].toString();
    } while (!cursor.isEmpty() && items.size() < kMostItems);
    return items;
}

QStringList HubList::cellsOf(const QJsonValue &item) const {
    QStringList cells;
    for (const Column &column : columns) {
        const QJsonValue value = item[QLatin1String(column.key)];
        const QDateTime time = QDateTime::fromString(value.toString(), Qt::ISODateWithMs);
        if (value.isArray()) {
            cells.append(value.toArray().isEmpty() && qstrcmp(name, "tokens") == 0
                             ? Tr::tr("all")
                             : value.toVariant().toStringList().join(", "));
        } else if (time.isValid() && value.toString().endsWith(u'Z')) {
            cells.append(time.toLocalTime().toString("yyyy-MM-dd HH:mm"));
        } else {
            const QString text = value.isDouble() ? number(value.toInteger()) : value.toString();
            cells.append(qstrcmp(column.key, "id") == 0 ? text.right(8) : text);
        }
    }
    return cells;
}

QList<QStringList> HubList::tableOf(const QJsonArray &items) const {
    QList<QStringList> rows(1);
    for (const Column &column : columns) {
        rows.first().append(column.title.toUpper());
    }
    for (const auto &item : items) {
        rows.append(cellsOf(item));
    }
    return rows;
}

const HubList &hubList(const char *name) {
    return *std::ranges::find_if(hubLists(), [name](const HubList &list) { return qstrcmp(list.name, name) == 0; });
}

const QList<HubList> &hubLists() {
    static const QList<HubList> kLists{
        {"maintenance",
         Tr::tr("Maintenance"),
         Role::Viewer,
         Tr::tr("No window is planned. Plan one from the actions of a tenant's node."),
         {{"id", Tr::tr("Id"), 90},
          {"node", Tr::tr("Node"), 130},
          {"tenant", Tr::tr("Tenant"), 130},
          {"from", Tr::tr("From"), 140},
          {"to", Tr::tr("To"), 140},
          {"state", Tr::tr("State"), 100},
          {"reason", Tr::tr("Reason")}}},
        {"tickets",
         Tr::tr("Tickets"),
         Role::Viewer,
         Tr::tr("No ticket has been opened. Ticket systems are set up in the hub's hub.yaml."),
         {{"system", Tr::tr("System"), 120},
          {"number", Tr::tr("Ticket"), 130},
          {"node", Tr::tr("Node"), 130},
          {"state", Tr::tr("State"), 110},
          {"title", Tr::tr("About")},
          {"problem", Tr::tr("Problem")}}},
        {"tokens",
         Tr::tr("Tokens"),
         Role::Admin,
         Tr::tr("There is no token."),
         {{"id", Tr::tr("Id"), 90},
          {"name", Tr::tr("Name"), 190},
          {"role", Tr::tr("Role"), 100},
          {"tenant", Tr::tr("Tenant"), 140},
          {"sites", Tr::tr("Sites")},
          {"expires", Tr::tr("Expires"), 140},
          {"state", Tr::tr("State"), 90}}},
        {"webhooks",
         Tr::tr("Webhooks"),
         Role::Admin,
         Tr::tr("There is no webhook. Its address must be under webhooks.allow in the hub's hub.yaml."),
         {{"id", Tr::tr("Id"), 90},
          {"url", Tr::tr("Address")},
          {"tenant", Tr::tr("Tenant"), 140},
          {"state", Tr::tr("State"), 100},
          {"problem", Tr::tr("Problem")}}},
        {"dead-letters",
         Tr::tr("Dead letters"),
         Role::Admin,
         Tr::tr("No delivery has been given up."),
         {{"id", Tr::tr("Id"), 90},
          {"url", Tr::tr("Address")},
          {"type", Tr::tr("Event"), 170},
          {"time", Tr::tr("Given up"), 140},
          {"problem", Tr::tr("Problem")}}},
        {"satellites",
         Tr::tr("Satellites"),
         Role::Viewer,
         Tr::tr("No satellite has joined. Make it a token with the role satellite, and start \"fleet-hub --satellite\" "
                "at its site."),
         {{"sites", Tr::tr("Sites"), 150},
          {"name", Tr::tr("Name"), 110},
          {"state", Tr::tr("State"), 120},
          {"last_heard", Tr::tr("Last heard"), 140},
          {"waiting", Tr::tr("To send"), 80},
          {"backlog", Tr::tr("To receive"), 90},
          {"shares", Tr::tr("Shares"), 170},
          {"problem", Tr::tr("Problem")}}},
        {"services",
         Tr::tr("Services"),
         Role::Viewer,
         Tr::tr("The hub has not reported yet."),
         {{"name", Tr::tr("Service"), 140},
          {"state", Tr::tr("State"), 100},
          {"member", Tr::tr("Program"), 170},
          {"detail", Tr::tr("About")},
          {"problem", Tr::tr("Problem")}}}};
    return kLists;
}

Result<> signInThroughBrowser(HubLink &hub, const std::function<void(const QString &, const QString &)> &show,
                              const std::stop_token &stop) {
    FLEET_ASSIGN(const QJsonObject begun, hub.call("POST", "/v1/auth/device", {}, stop));
    show(begun[u"verification_uri"].toString(), begun[u"user_code"].toString());
    Duration pause = std::chrono::seconds(std::clamp(begun[u"interval"].toInt(), 1, 60));
    while (systemClock().sleep(pause, stop)) {
        FLEET_ASSIGN(const QJsonObject reply,
                     hub.call("POST", "/v1/auth/token", {{"device_code", begun[u"device_code"]}}, stop));
        if (reply[u"token"].isString()) {
            return hub.signIn(Secret(reply[u"token"].toString()), stop);
        }
        pause += reply[u"status"] == "slow-down" ? 5s : 0s;
    }
    return cancelled();
}

} // namespace fleet
