#include "backends/itsm/Connector.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace fleet {
namespace {

const QString kIssues = QStringLiteral("/rest/api/3/issue");

/// Atlassian's document format, which takes no empty text.
QJsonObject documentOf(const QString &text) {
    QJsonArray paragraphs;
    for (const QString &line : text.left(16'000).split(u'\n', Qt::SkipEmptyParts).mid(0, 200)) {
        paragraphs.append(
            QJsonObject{{"type", "paragraph"}, {"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", line}}}}});
    }
    return {{"type", "doc"}, {"version", 1}, {"content", paragraphs}};
}

bool isDone(const QJsonValue &status) {
    return status[u"statusCategory"][u"key"] == "done";
}

/// Of transitions or resolutions, the one that best says that the work was done. Only names tell it from giving up.
QJsonObject bestOf(const QJsonArray &choices) {
    static const QRegularExpression kGivenUp("cancel|declin|reject|won.?t|cannot|not |duplicate|invalid|incomplete");
    static const QRegularExpression kDone("done|resolve|fixed|complete");
    QJsonObject best;
    int bestRank = -1;
    for (const QJsonValue choice : choices) {
        const QString names = (choice[u"name"].toString() + u' ' + choice[u"to"][u"name"].toString()).toLower();
        const int merit = names.contains(kDone) ? 2 : 1;
        if (const int rank = names.contains(kGivenUp) ? 0 : merit; rank > bestRank) {
            best = choice.toObject();
            bestRank = rank;
        }
    }
    return best;
}

class Jira final : public Connector {
public:
    using Connector::Connector;

    Result<std::optional<TicketRef>> find(const QString &key, Stop stop) override {
        FLEET_ASSIGN(const QJsonObject reply,
                     call("POST", "/rest/api/3/search/jql",
                          {{"jql", QString("project = \"%1\" AND labels = \"%2\"").arg(setting().project, key)},
                           {"fields", QJsonArray{"labels"}},
                           {"maxResults", 1}},
                          stop));
        if (reply[u"issues"].toArray().isEmpty()) {
            return std::optional<TicketRef>();
        }
        FLEET_ASSIGN(const TicketRef found, refOf(reply[u"issues"][0]));
        return std::optional(found);
    }

    Result<TicketRef> create(const TicketText &text, Stop stop) override {
        const bool isId = setting().issueType.toInt() > 0;
        FLEET_ASSIGN(
            const QJsonObject reply,
            call("POST", kIssues,
                 {{"fields", QJsonObject{{"project", QJsonObject{{"key", setting().project}}},
                                         {"issuetype", QJsonObject{{isId ? "id" : "name", setting().issueType}}},
                                         {"summary", text.summary.simplified().left(255)},
                                         {"labels", QJsonArray{"fleet-console", text.key}},
                                         {"description", documentOf(text.description)}}}},
                 stop));
        return refOf(reply);
    }

    Result<> update(const TicketRef &ticket, const TicketText & /*text*/, const QString &news, Stop stop) override {
        FLEET_TRY(call("POST", kIssues + u'/' + ticket.id + "/comment", {{"body", documentOf(news)}}, stop));
        return {};
    }

    Result<> close(const TicketRef &ticket, const QString &outcome, Stop stop) override {
        const QString path = kIssues + u'/' + ticket.id + "/transitions";
        FLEET_ASSIGN(const QJsonObject reply, call("GET", path + "?expand=transitions.fields", {}, stop));
        QJsonArray endings;
        for (const auto &entry : reply[u"transitions"].toArray()) {
            if (const QJsonObject transition = entry.toObject(); isDone(transition[u"to"])) {
                endings.append(transition);
            }
        }
        if (endings.isEmpty()) {
            return Error{ErrorKind::Rejected,
                         Tr::tr("%1 has no transition to a status that is done.").arg(ticket.number),
                         Tr::tr("Give the account that right, or close it by hand.")};
        }
        const QJsonObject ending = bestOf(endings);
        QJsonObject body{{"transition", QJsonObject{{"id", ending[u"id"]}}}};
        // A resolution is often required where the transition's screen has one, and is refused where it has not.
        if (const QJsonObject resolution = bestOf(ending[u"fields"][u"resolution"][u"allowedValues"].toArray());
            !resolution.isEmpty()) {
            body.insert("fields", QJsonObject{{"resolution", QJsonObject{{"id", resolution[u"id"]}}}});
        }
        FLEET_TRY(call("POST", path, body, stop));
        return update(ticket, {}, outcome, stop);
    }

    Result<bool> isClosed(const TicketRef &ticket, Stop stop) override {
        FLEET_ASSIGN(const QJsonObject reply, call("GET", kIssues + u'/' + ticket.id + "?fields=status", {}, stop));
        return isDone(reply[u"fields"][u"status"]);
    }

private:
    [[nodiscard]] Result<TicketRef> refOf(const QJsonValue &issue) const {
        return checked({issue[u"id"].toString(), issue[u"key"].toString()});
    }
};

} // namespace

std::unique_ptr<TicketSystem> makeJira(const Connector::Means &means) {
    return std::make_unique<Jira>(means);
}

} // namespace fleet
