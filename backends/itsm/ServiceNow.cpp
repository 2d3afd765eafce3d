#include "backends/itsm/Connector.h"

#include <QJsonArray>

namespace fleet {
namespace {

const QString kTable = QStringLiteral("/api/now/table/incident");

/// A journal field shows what is between [code] tags as HTML.
QString plain(QString text) {
    return text.replace("[code]", "[ code]", Qt::CaseInsensitive);
}

/// Resolved, closed or cancelled.
bool isOver(const QJsonValue &row) {
    return QStringList{"6", "7", "8"}.contains(row[u"state"].toString());
}

class ServiceNow final : public Connector {
public:
    using Connector::Connector;

    Result<std::optional<TicketRef>> find(const QString &key, Stop stop) override {
        FLEET_ASSIGN(
            const QJsonObject reply,
            call("GET",
                 kTable +
                     "?sysparm_limit=20&sysparm_fields=sys_id,number,correlation_id&sysparm_query=correlation_id%3D" +
                     key,
                 {}, stop));
        for (const auto &row : reply[u"result"].toArray()) {
            if (row.toObject().value(u"correlation_id") == key) { // A term that it cannot use is ignored.
                FLEET_ASSIGN(const TicketRef found, refOf(row));
                return std::optional(found);
            }
        }
        return std::optional<TicketRef>();
    }

    Result<TicketRef> create(const TicketText &text, Stop stop) override {
        const QString level = QString::number(3 - static_cast<int>(text.severity)); // 1 is the most urgent.
        QJsonObject row{{"short_description", text.summary.left(160)},
                        {"description", text.description.left(4000)},
                        {"category", "hardware"},
                        {"impact", "2"},
                        {"urgency", level},
                        {"correlation_id", text.key},
                        {"correlation_display", "Fleet Console"}};
        if (text.description.size() > 4000) {
            row.insert("work_notes", plain(text.description));
        }
        if (!setting().assignmentGroup.isEmpty()) {
            row.insert("assignment_group", setting().assignmentGroup);
        }
        FLEET_ASSIGN(const QJsonObject reply, call("POST", kTable, row, stop));
        return refOf(reply[u"result"]);
    }

    Result<> update(const TicketRef &ticket, const TicketText & /*text*/, const QString &news, Stop stop) override {
        FLEET_TRY(call("PATCH", kTable + u'/' + ticket.id, {{"work_notes", plain(news)}}, stop));
        return {};
    }

    Result<> close(const TicketRef &ticket, const QString &outcome, Stop stop) override {
        FLEET_ASSIGN(const QJsonObject reply,
                     call("PATCH", kTable + u'/' + ticket.id,
                          {{"state", "6"}, {"close_code", setting().closeCode}, {"close_notes", plain(outcome)}},
                          stop));
        if (!isOver(reply[u"result"])) { // A field that the account may not write is passed over without a word.
            return Error{ErrorKind::Rejected, Tr::tr("%1 is still open.").arg(ticket.number),
                         Tr::tr("Give the account that right, or close it by hand.")};
        }
        return {};
    }

    Result<bool> isClosed(const TicketRef &ticket, Stop stop) override {
        FLEET_ASSIGN(const QJsonObject reply,
                     call("GET", kTable + u'/' + ticket.id + "?sysparm_fields=state", {}, stop));
        return isOver(reply[u"result"]);
    }

private:
    [[nodiscard]] Result<TicketRef> refOf(const QJsonValue &row) const {
        return checked({row[u"sys_id"].toString(), row[u"number"].toString()});
    }
};

} // namespace

std::unique_ptr<TicketSystem> makeServiceNow(const Connector::Means &means) {
    return std::make_unique<ServiceNow>(means);
}

} // namespace fleet
