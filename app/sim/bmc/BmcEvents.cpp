#include "app/sim/bmc/SimulatedBmc.h"

#include <QJsonDocument>

namespace fleet::sim {

Response SimulatedBmc::eventStream() const {
    const auto entries = [this] {
        const QJsonObject manager = tree.get(tree.membersOf(tree.get(kRoot).value(u"Managers")).value(0));
        const QJsonObject log = tree.get(tree.membersOf(manager[u"LogServices"]).value(0));
        return tree.follow(log[u"Entries"]).value(u"Members").toArray();
    };
    return {.headers = {{"Content-Type", "text/event-stream"}}, .stream = [entries, sent = entries().size()]() mutable {
                QByteArray text;
                for (const QJsonArray all = entries(); sent < all.size(); ++sent) {
                    const QJsonValue entry = all[sent];
                    const QJsonObject event{{"EventId", entry[u"Id"]},
                                            {"EventTimestamp", entry[u"Created"]},
                                            {"MessageId", entry[u"MessageId"]},
                                            {"Message", entry[u"Message"]},
                                            {"MessageSeverity", entry[u"Severity"]}};
                    const QJsonObject body{{"@odata.type", "#Event.v1_7_0.Event"},
                                           {"Id", entry[u"Id"]},
                                           {"Name", "Event"},
                                           {"Events", QJsonArray{event}}};
                    text += "id: " + QByteArray::number(sent + 1) +
                            "\ndata: " + QJsonDocument(body).toJson(QJsonDocument::Compact) + "\n\n";
                }
                return text;
            }};
}

} // namespace fleet::sim
