#pragma once

#include "tests/support/StandIn.h"

#include <atomic>

namespace fleet::test {

struct Paper {
    QString key;
    QString text; ///< All that was ever sent about it.
    bool isClosed = false;
    int updates = 0;
};

/// The three services, each after its own documentation. The first creation is throttled, the reply to the second is
/// lost, and a search misses a new ticket twice.
class TicketService {
public:
    explicit TicketService(QString kind) : m_kind(std::move(kind)) {}

    [[nodiscard]] QByteArray yaml() const {
        return QString("tickets: [{name: desk, kind: %1, url: '%2', api_url: '%2', user: fleet, secret: "
                       "'env:TICKET_SECRET', api_secret: "
                       "'env:TICKET_SECRET', project: OPS, poll: 100ms, search_lag: 20s}]\n")
            .arg(m_kind, m_server.url())
            .toUtf8();
    }
    QList<Paper> papers() {
        return m_server.with([this] { return m_papers; });
    }
    void close(int index) {
        m_server.with([&] { return m_papers[index].isClosed = true; });
    }

    std::atomic<bool> isDown = false;

private:
    sim::Response answer(const sim::Request &request) {
        if (isDown) {
            return {503};
        }
        const QJsonObject body = QJsonDocument::fromJson(request.body).object();
        const QString target = QUrl::fromPercentEncoding(request.target);
        if (m_kind == u"pagerduty") {
            return pagerDuty(request, target, body);
        }
        if (request.headers["authorization"] != "Basic " + QByteArray("fleet:s3cret").toBase64()) {
            return {401};
        }
        return m_kind == u"jira" ? jira(request, target, body) : serviceNow(request, target, body);
    }

    sim::Response create(const QString &key, const sim::Request &request, sim::Response made) {
        if (++m_creations == 1) {
            return {.status = 429, .headers = {{"Retry-After", "1"}}};
        }
        m_papers.append({key, QString::fromUtf8(request.body)});
        m_misses = m_creations == 2 ? 2 : 0;
        made.isLost = m_creations == 2;
        return made;
    }

    qsizetype search(const QString &query) {
        const auto found =
            std::ranges::find_if(m_papers, [&query](const Paper &paper) { return query.contains(paper.key); });
        return found == m_papers.end() || m_misses-- > 0 ? -1 : found - m_papers.begin();
    }

    static void note(Paper &paper, const sim::Request &request) {
        paper.text += QString::fromUtf8(request.body);
        ++paper.updates;
    }

    sim::Response serviceNow(const sim::Request &request, const QString &target, const QJsonObject &body) {
        const auto row = [this](qsizetype index) {
            const Paper paper = m_papers.value(index);
            return QJsonObject{{"sys_id", QString::number(index)},
                               {"number", QString("INC%1").arg(index)},
                               {"correlation_id", paper.key},
                               {"state", paper.isClosed ? "6" : "2"}};
        };
        if (request.method == "POST") {
            return create(body[u"correlation_id"].toString(), request,
                          StandIn::json({{"result", row(m_papers.size())}}, 201));
        }
        if (target.startsWith(u"/api/now/table/incident?")) { // With a stranger's row, as when a term is ignored.
            const qsizetype found = search(target);
            return StandIn::json({{"result", found < 0 ? QJsonArray{row(99)} : QJsonArray{row(99), row(found)}}});
        }
        const int index = target.section(u'/', 5).section(u'?', 0, 0).toInt();
        if (request.method == "PATCH") {
            note(m_papers[index], request);
            m_papers[index].isClosed =
                body[u"state"] == "6" && body.contains(u"close_code") && body.contains(u"close_notes");
        }
        return StandIn::json({{"result", row(index)}});
    }

    sim::Response jira(const sim::Request &request, const QString &target, const QJsonObject &body) {
        const auto issue = [](qsizetype index) {
            return QJsonObject{{"id", QString::number(index)}, {"key", QString("OPS-%1").arg(index)}};
        };
        const auto status = [](const char *category) {
            return QJsonObject{{"statusCategory", QJsonObject{{"key", category}}}};
        };
        if (target == u"/rest/api/3/search/jql") {
            const qsizetype found = search(body[u"jql"].toString());
            return StandIn::json({{"issues", found < 0 ? QJsonArray() : QJsonArray{issue(found)}}});
        }
        if (target == u"/rest/api/3/issue") {
            return body[u"fields"][u"description"][u"type"] != "doc"
                       ? sim::Response{400}
                       : create(body[u"fields"][u"labels"][1].toString(), request,
                                StandIn::json(issue(m_papers.size()), 201));
        }
        Paper &paper = m_papers[target.section(u'/', 5, 5).section(u'?', 0, 0).toInt()];
        if (target.endsWith(u"/comment")) {
            note(paper, request);
            return StandIn::json({{"id", "1"}}, 201);
        }
        if (request.method == "POST") {
            paper.isClosed = body[u"transition"][u"id"] == "31";
            return {204};
        }
        return StandIn::json({{"fields", QJsonObject{{"status", status(paper.isClosed ? "done" : "new")}}},
                              {"transitions", QJsonArray{QJsonObject{{"id", "21"}, {"to", status("indeterminate")}},
                                                         QJsonObject{{"id", "31"}, {"to", status("done")}}}}});
    }

    sim::Response pagerDuty(const sim::Request &request, const QString &target, const QJsonObject &body) {
        m_misses = 0;
        if (request.method == "GET") {
            const qsizetype found = search(target);
            return request.headers["authorization"] != "Token token=s3cret"
                       ? sim::Response{401}
                       : StandIn::json({{"incidents",
                                         QJsonArray{QJsonObject{
                                             {"status", m_papers.value(found).isClosed ? "resolved" : "triggered"}}}}});
        }
        if (target != u"/v2/enqueue" || body[u"routing_key"] != "s3cret") {
            return {400};
        }
        sim::Response queued = StandIn::json({{"status", "success"}}, 202);
        const qsizetype found = search(body[u"dedup_key"].toString());
        if (found < 0 || m_papers[found].isClosed) {
            return body[u"event_action"] == "trigger" ? create(body[u"dedup_key"].toString(), request, queued) : queued;
        }
        note(m_papers[found], request);
        m_papers[found].isClosed = body[u"event_action"] == "resolve";
        return queued;
    }

    QString m_kind;
    QList<Paper> m_papers;
    int m_creations = 0;
    int m_misses = 0;
    StandIn m_server{[this](const sim::Request &request) { return answer(request); }};
};

} // namespace fleet::test
