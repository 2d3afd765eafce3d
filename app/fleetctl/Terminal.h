#pragma once

#include "models/base/Secret.h"

#include <QJsonValue>
#include <QStringList>

#include <optional>

namespace fleet::cli {

void printOut(const QString &text);
void printOut(const QByteArray &bytes);
void printErr(const QString &text);
void printJson(const QJsonValue &json);

/// Aligned columns. A blank cell shows as a dash.
QString tableText(const QList<QStringList> &rows);

/// Null where nothing is known.
QJsonValue jsonOf(const QString &text);
template <typename Number>
QJsonValue jsonOf(const std::optional<Number> &value) {
    return value ? QJsonValue(*value) : QJsonValue();
}
template <typename Number>
QString textOf(const std::optional<Number> &value) {
    return value ? QString::number(*value) : QString();
}

bool canAsk();
QString ask(const QString &prompt);
/// Typed without echo at a terminal; otherwise the first line of standard input.
Secret askSecret(const QString &prompt);

/// A bar on the last line of standard error, if that is a terminal.
class ProgressBar {
public:
    ProgressBar() = default;
    ~ProgressBar() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(double fraction, const QString &text);
    void clear();

private:
    QString m_shown;
};

} // namespace fleet::cli
