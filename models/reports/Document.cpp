#include "models/reports/Document.h"

#include "models/base/TimeText.h"

#include <QJsonArray>
#include <QLocale>

namespace fleet {

namespace {

double hoursIn(Duration duration) {
    return std::chrono::duration<double, std::chrono::hours::period>(duration).count();
}

} // namespace

Value Value::figure(std::optional<double> figure, int decimals) {
    return figure ? Value(Badge{QLocale().toString(*figure, 'f', decimals)}, *figure) : Value();
}

Value Value::percent(std::optional<double> share, int decimals) {
    return share ? Value(Badge{Tr::tr("%1%").arg(QLocale().toString(*share * 100, 'f', decimals))}, *share * 100)
                 : Value();
}

Value Value::hours(std::optional<Duration> duration) {
    return duration ? figure(hoursIn(*duration), 2) : Value();
}

Value Value::span(Duration duration) {
    return {Badge{roughDurationText(duration)}, hoursIn(duration)};
}

Value Value::time(Instant instant) {
    return instant == Instant{} ? Value() : Value(Badge{localTimeText(instant)}, isoTimeText(instant));
}

Cell Value::cell() const {
    Cell made = tone == Tone::None ? Cell(text) : Cell(Badge{text, tone});
    if (json.isDouble()) {
        made.rank = json.toDouble();
    } else if (const QString stored = json.toString(); stored != text && stored.endsWith(u'Z')) {
        made.rank = static_cast<double>(QDateTime::fromString(stored, Qt::ISODateWithMs).toMSecsSinceEpoch());
    }
    return made;
}

QJsonArray Section::json() const {
    QJsonArray all;
    for (const Row &row : rows) {
        QJsonObject object;
        for (qsizetype column = 0; column < headings.size(); ++column) {
            object.insert(headings[column].key, row.values.value(column).json);
        }
        for (const auto &[name, id] :
             {std::pair{"device_id", row.deviceId}, {"incident_id", row.incidentId}, {"id", row.key}}) {
            if (!id.isEmpty()) {
                object.insert(name, id);
            }
        }
        all.append(object);
    }
    return all;
}

QList<QStringList> Section::texts() const {
    QList<QStringList> table{{}};
    for (const Heading &heading : headings) {
        table.first().append(heading.title);
    }
    for (const Row &row : rows) {
        QStringList &line = table.emplace_back();
        for (qsizetype column = 0; column < headings.size(); ++column) {
            line.append(row.values.value(column).text);
        }
    }
    return table;
}

QJsonObject Document::json() const {
    QJsonObject object{{"title", title}};
    QJsonObject definitions;
    for (const Figure &figure : facts + figures) {
        object.insert(figure.key, figure.value.json);
        if (!figure.definition.isEmpty()) {
            definitions.insert(figure.key, figure.definition);
        }
    }
    for (const Section &section : sections) {
        object.insert(section.key, section.json());
        if (!section.definition.isEmpty()) {
            definitions.insert(section.key, section.definition);
        }
    }
    if (!definitions.isEmpty()) {
        object.insert("definitions", definitions);
    }
    return object;
}

QList<QStringList> Document::flatTable() const {
    QList<QStringList> table{{title}};
    for (const Figure &figure : facts + figures) {
        table.append({figure.title, figure.value.text});
    }
    for (const Section &section : sections) {
        table << QStringList() << QStringList{section.title} << section.texts();
    }
    return table;
}

} // namespace fleet
