#include "tests/support/LogVariations.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <functional>

namespace fleet::test {
namespace {

using Change = std::function<QString(QString, QRandomGenerator &)>;

Change byLine(const Change &change) {
    return [change](const QString &text, QRandomGenerator &random) {
        QStringList lines = text.split(u'\n');
        for (QString &line : lines) {
            line = change(line, random);
        }
        return lines.join(u'\n');
    };
}

Change around(const QString &before, const QString &after) {
    return [before, after](const QString &text, QRandomGenerator & /*random*/) { return before + text + after; };
}

Change replacing(const QString &pattern, const QString &with) {
    return [pattern, with](QString text, QRandomGenerator & /*random*/) {
        return text.replace(QRegularExpression(pattern), with);
    };
}

/// Before each line, and between two numbers of a row, where a tool flushes.
Change tagged(const QString &tag) {
    return byLine([tag](QString line, QRandomGenerator &random) {
        static const QRegularExpression kGap(R"((?<=\d) +\d)");
        const qsizetype gap = line.indexOf(kGap, random.bounded(line.size() + 1));
        return tag + (gap < 0 ? line : line.insert(gap, tag));
    });
}

QString withNoise(const QString &line, QRandomGenerator &random) {
    static const QStringList kNoise{"srun: job 12 has been allocated resources", "[n1:4242] 3 more processes sent help",
                                    "+ echo {a,b} \"quoted\"", "[1] 31337", "ERROR: ld.so: object cannot be preloaded"};
    return random.bounded(6) == 0 ? line + u'\n' + kNoise[random.bounded(kNoise.size())] : line;
}

const QMap<QString, Change> &changes() {
    static const QMap<QString, Change> kChanges{
        {"byte order mark", around(QChar(QChar::ByteOrderMark), {})},
        {"CRLF", replacing("\n", "\r\n")},
        {"CR", replacing("\n", "\r")},
        {"no last line end", replacing("\n$", {})},
        {"indented", byLine(around("    ", {}))},
        {"spaces squeezed", replacing("[ \t]+", " ")},
        {"colours", byLine(around("\x1b[1;32m", "\x1b[0m\x1b[K"))},
        {"prompts", around("\x1b]0;root@n1\aroot@n1:~# ./run.sh\n", "\nreal 0m1.2s\nroot@n1:~# ")},
        {"other JSON", around("{\"job\": 7, \"start\": \"now\"}\n", "\n{\"status\": \"Fail\"}\n")},
        {"other lines", byLine(withNoise)},
        {"mpirun", tagged("[1,0]<stdout>:")},
        {"srun", tagged("0: ")},
        {"pdsh", byLine(around("gpu-a01-1: ", {}))},
        {"times", byLine(around("2026-01-02T03:04:05.123456789Z ", {}))},
        {"times, hosts and ranks", byLine(around("[2026-01-02 03:04:05] n7:  3: ", {}))},
    };
    return kChanges;
}

} // namespace

QStringList logVariations() {
    return changes().keys() + QStringList{"UTF-16"};
}

QByteArray varied(const QByteArray &log, const QString &variation, QRandomGenerator &random) {
    const QString text = QString::fromUtf8(log);
    if (variation == u"UTF-16") {
        return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text);
    }
    return changes()[variation](text, random).toUtf8();
}

} // namespace fleet::test
