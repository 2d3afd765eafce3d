#pragma once

#include "models/views/RowsModel.h"

#include <QJsonObject>

namespace fleet {

/// One cell, as people read it and as scripts do.
struct Value {
    QString text;
    QJsonValue json;
    Tone tone = Tone::None;

    Value() = default;
    Value(const QString &plain) : text(plain), json(plain.isEmpty() ? QJsonValue() : QJsonValue(plain)) {}
    Value(const Badge &badge) : text(badge.text), json(badge.text), tone(badge.tone) {}
    Value(const Badge &badge, QJsonValue name) : text(badge.text), json(std::move(name)), tone(badge.tone) {}

    static Value count(qsizetype count) { return figure(static_cast<double>(count), 0); }
    static Value figure(std::optional<double> figure, int decimals);
    /// Of a share from 0 to 1. Scripts get the percentage too.
    static Value percent(std::optional<double> share, int decimals = 2);
    static Value hours(std::optional<Duration> duration);
    /// Rounded for people, and in hours for scripts.
    static Value span(Duration duration);
    static Value time(Instant instant);
    template <typename Enum>
    static Value named(Enum value, Tone tone = Tone::None) {
        return {Badge{labelOf(value), tone}, nameOf(value)};
    }

    [[nodiscard]] Value toned(Tone chosen) const { return {Badge{text, chosen}, json}; }
    [[nodiscard]] Cell cell() const;
};

struct Heading {
    const char *key; ///< In JSON.
    QString title;
    int width = 0;
    TableColumn::Style style = TableColumn::Style::Text;
};

struct Row {
    QList<Value> values;
    // What it is about, where it is about one.
    QString deviceId;
    QString incidentId;
    QString key;
};

/// One table, and with `barColumn` a bar chart of that column against the first.
struct Section {
    QString key;
    QString title;
    QList<Heading> headings;
    QString emptyText;
    QString definition;
    int barColumn = -1;
    QList<Row> rows;

    [[nodiscard]] QJsonArray json() const;
    /// With its titles first.
    [[nodiscard]] QList<QStringList> texts() const;
};

/// A single figure or fact.
struct Figure {
    QString key;
    QString title;
    Value value;
    QString definition;
};

/// A report, list or certificate: the one form that the window, fleetctl, PDF, XLSX and JSON are all made from.
struct Document {
    QString title;
    QList<Figure> facts; ///< Its scope.
    QList<Figure> figures;
    QList<Section> sections;

    [[nodiscard]] QJsonObject json() const;
    /// For one CSV file: the facts, and each section under its title.
    [[nodiscard]] QList<QStringList> flatTable() const;
};

} // namespace fleet
