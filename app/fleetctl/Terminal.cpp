#include "app/fleetctl/Terminal.h"

#include "app/common/Process.h"
#include "models/operations/CommandGroups.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <termios.h>
#include <unistd.h>

#include <iostream>

namespace fleet::cli {

void printOut(const QString &text) {
    printOut(harmless(text).toUtf8());
}

void printOut(const QByteArray &bytes) {
    std::cout.write(bytes.constData(), bytes.size()).flush();
}

void printErr(const QString &text) {
    std::cerr << harmless(text).toStdString();
}

void printJson(const QJsonValue &json) {
    QByteArray text = (json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject())).toJson();
    // JSON escapes the first block of control characters, and leaves the second as it is.
    if (text.contains('\x7F') || text.contains('\xC2')) {
        for (char16_t code = 0x7F; code < 0xA0; ++code) {
            text.replace(QString(QChar(code)).toUtf8(), "\\u00" + QByteArray::number(code, 16));
        }
    }
    printOut(text);
}

QString tableText(const QList<QStringList> &rows) {
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = row[column].isEmpty() ? "-" : printable(row[column]);
            text += column + 1 == row.size() ? cell : cell.leftJustified(widths[column] + 2);
        }
        text += u'\n';
    }
    return text;
}

QJsonValue jsonOf(const QString &text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

bool canAsk() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
}

QString ask(const QString &prompt) {
    if (canAsk()) {
        printErr(prompt);
    }
    std::string line;
    std::getline(std::cin, line);
    return QString::fromStdString(line).remove(u'\r');
}

Result<Secret> askSecret(const QString &prompt) {
    if (!canAsk()) {
        constexpr size_t kMaxBytes = 64 << 10;
        std::string line;
        for (char character = 0; line.size() <= kMaxBytes && std::cin.get(character) && character != '\n';) {
            line += character;
        }
        if (line.size() > kMaxBytes) {
            return Error{ErrorKind::Input,
                         Tr::tr("The first line of standard input is longer than %1 KiB.").arg(kMaxBytes >> 10),
                         Tr::tr("Check that it is the right file.")};
        }
        return Secret(QString::fromStdString(line).remove(u'\r'));
    }
    termios usual{};
    if (tcgetattr(STDIN_FILENO, &usual) != 0) {
        return Secret(ask(prompt));
    }
    termios silent = usual;
    silent.c_lflag = (silent.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    Secret secret(ask(prompt));
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return secret;
}

void ProgressBar::show(double fraction, const QString &text) {
    constexpr int kWidth = 24;
    const int filled = static_cast<int>(fraction * kWidth);
    const QString line = QString(filled, u'█') + QString(kWidth - filled, u'░') + u' ' + text.left(54);
    if (isatty(STDERR_FILENO) != 0 && line != m_shown) {
        std::cerr << "\r\x1b[K" << printable(line).toStdString();
        m_shown = line;
    }
}

void ProgressBar::clear() {
    if (!std::exchange(m_shown, {}).isEmpty()) {
        std::cerr << "\r\x1b[K";
    }
}

} // namespace fleet::cli
