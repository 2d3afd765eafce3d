#pragma once

#include "models/ports/HubLink.h"
#include "models/views/Badge.h"

#include <QJsonArray>

// What the console and fleetctl both do with a hub.

namespace fleet {

/// "Connected", "Syncing" or "Offline since 14:02", and how many actions wait to be sent.
Badge linkBadge(const LinkStatus &status);
/// What a person should know about the hub's past. Empty if there is nothing.
QString lossText(const LinkStatus &status);

/// One of the hub's lists, and how to show it.
struct HubList {
    struct Column {
        const char *key;
        QString title;
        int width = 0;
    };

    const char *name; ///< Under /v1.
    QString title;
    Role leastRole;
    QString emptyText;
    QList<Column> columns;

    /// Every page.
    [[nodiscard]] Result<QJsonArray> fetch(HubLink &hub, const std::stop_token &stop) const;
    [[nodiscard]] QStringList cellsOf(const QJsonValue &item) const;
    /// With a heading, for a terminal.
    [[nodiscard]] QList<QStringList> tableOf(const QJsonArray &items) const;
};
const QList<HubList> &hubLists();
const HubList &hubList(const char *name);

/// OpenID Connect's device flow. `show` is given where to go and the code to type there.
Result<> signInThroughBrowser(HubLink &hub, const std::function<void(const QString &url, const QString &code)> &show,
                              const std::stop_token &stop);

} // namespace fleet
