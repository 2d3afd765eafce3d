#pragma once

#include "models/base/Result.h"
#include "models/base/Secret.h"

#include <QJsonValue>
#include <QStringList>

#include <optional>

namespace fleet::cli {

/// Control characters, but for line ends and tabs, are shown and not obeyed.
void printOut(const QString &text);
void printErr(const QString &text);
/// Data, as it is.
void printOut(const QByteArray &bytes);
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
Result<Secret> askSecret(const QString &prompt);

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
