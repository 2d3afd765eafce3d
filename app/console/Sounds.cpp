#include "app/console/Sounds.h"

#include <QApplication>
#include <QDataStream>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTimer>

#include <cmath>
#include <numbers>

namespace fleet {

namespace {

constexpr quint32 kRate = 22'050;

/// A match rises, a mismatch is low and rough, and an alarm goes on.
QByteArray waveOf(ui::Sound sound) {
    static const QList<QList<std::pair<int, int>>> kNotes{
        {{1319, 70}, {1760, 110}},
        {{233, 180}, {0, 50}, {175, 320}},
        {{880, 200}, {587, 200}, {880, 200}, {587, 200}, {880, 200}, {587, 300}}};
    QByteArray samples;
    for (const auto &[hertz, milliseconds] : kNotes[static_cast<int>(sound)]) {
        const int count = static_cast<int>(kRate) * milliseconds / 1000;
        for (int index = 0; index < count; ++index) {
            const double wave = std::sin(2 * std::numbers::pi * hertz * index / kRate);
            const double loudness = std::min({1.0, index / 100.0, (count - index) / 300.0});
            samples += static_cast<char>(
                128 + qRound(90 * loudness * (sound == ui::Sound::Match ? wave : std::clamp(4 * wave, -1.0, 1.0))));
        }
    }
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << static_cast<quint32>(36 + samples.size());
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{1} << kRate << kRate << quint16{1} << quint16{8};
    out.writeRawData("data", 4);
    out << static_cast<quint32>(samples.size());
    return file + samples;
}

QString findPlayer() {
    for (const char *name : {"pw-play", "paplay", "aplay", "afplay"}) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return path;
        }
    }
    return {};
}

} // namespace

void playSound(ui::Sound sound) {
    static const QString kPlayer = findPlayer();
    static const QTemporaryDir kFolder;
    QFile file(kFolder.filePath(QString::number(static_cast<int>(sound)) + ".wav"));
    const bool hasFile =
        !kPlayer.isEmpty() &&
        (file.exists() || (file.open(QIODevice::WriteOnly) && file.write(waveOf(sound)) > 0 && file.flush()));
    if (!hasFile || !QProcess::startDetached(kPlayer, {file.fileName()})) {
        for (int beep = 0; beep <= static_cast<int>(sound); ++beep) {
            QTimer::singleShot(180 * beep, QApplication::beep);
        }
    }
}

} // namespace fleet
