// fleet-fuzz TARGET FOLDER [libFuzzer's arguments]. The target's samples are added to the folder.
#include "app/common/Process.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv);
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
// NOLINTEND(readability-identifier-naming)

namespace {

const fleet::fuzz::Target *&chosenTarget() {
    static const fleet::fuzz::Target *target = nullptr;
    return target;
}

QByteArray bytesOf(const uint8_t *data, size_t size) {
    return QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
}

QByteArray mutated(QByteArray bytes) {
    const size_t size = bytes.size();
    bytes.resize(bytes.size() + 16);
    bytes.resize(
        static_cast<qsizetype>(LLVMFuzzerMutate(reinterpret_cast<uint8_t *>(bytes.data()), size, bytes.size())));
    return bytes;
}

/// With one value somewhere inside it changed, removed or repeated.
// NOLINTNEXTLINE(misc-no-recursion): Qt's parser limits the depth.
QJsonValue mutated(const QJsonValue &value, QRandomGenerator &random) {
    const bool goesDeeper = random.bounded(8) > 0;
    if (QJsonObject object = value.toObject(); !object.isEmpty() && goesDeeper) {
        const QString key = object.keys().at(random.bounded(object.size()));
        object.insert(key, mutated(object.value(key), random));
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty() && goesDeeper) {
        const qsizetype index = random.bounded(array.size());
        array.insert(index, mutated(random.bounded(3) == 0 ? array.at(index) : array.takeAt(index), random));
        return array;
    }
    if (value.isString() && random.bounded(2) == 0) {
        return QString::fromUtf8(mutated(value.toString().toUtf8()));
    }
    static const QList<QJsonValue> kOddities{QJsonValue::Undefined,
                                             QJsonValue::Null,
                                             true,
                                             "",
                                             0,
                                             -1,
                                             0.5,
                                             1e308,
                                             -1e308,
                                             INT_MAX,
                                             INT_MIN,
                                             std::numeric_limits<qint64>::max(),
                                             std::numeric_limits<qint64>::min(),
                                             QJsonArray(),
                                             QJsonObject(),
                                             "/redfish/v1/Systems"};
    return kOddities.at(random.bounded(kOddities.size()));
}

/// Changing bytes blindly nearly always breaks JSON, and never makes the numbers that overflow.
QByteArray mutated(const QByteArray &input, QRandomGenerator &random) {
    QByteArrayList lines = QJsonDocument::fromJson(input).isNull() ? input.split('\n') : QByteArrayList{input};
    QByteArray &line = lines[random.bounded(lines.size())];
    if (const QJsonDocument document = QJsonDocument::fromJson(line); !document.isNull()) {
        const QJsonValue changed =
            mutated(document.isArray() ? QJsonValue(document.array()) : document.object(), random);
        line = (changed.isArray() ? QJsonDocument(changed.toArray()) : QJsonDocument(changed.toObject()))
                   .toJson(QJsonDocument::Compact);
    } else {
        static const QRegularExpression kNumber("[0-9.]+");
        static const QByteArrayList kNumbers{"0",     "-1",  "2147483647", "2147483648",          "9223372036854775807",
                                             "1e308", "nan", "inf",        "99999999999999999999"};
        const auto found = kNumber.match(QString::fromLatin1(line), random.bounded(line.size() + 1));
        line = found.hasMatch() ? line.replace(found.capturedStart(), found.capturedLength(),
                                               kNumbers.at(random.bounded(kNumbers.size())))
                                : mutated(line);
    }
    return lines.join('\n');
}

} // namespace

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    QRandomGenerator random(seed);
    const QByteArray changed = random.bounded(2) == 0 ? mutated(bytesOf(data, size), random) : QByteArray();
    if (changed.isEmpty() || std::cmp_greater(changed.size(), room)) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::ranges::copy(changed, data);
    return changed.size();
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    using namespace fleet;
    static int programOnly = 1;
    static const QCoreApplication application(programOnly, *argv);
    prepareProcess();
    const std::span words(*argv, *argc);
    for (const fuzz::Target *target : fuzz::targets()) {
        chosenTarget() = *argc > 2 && qstrcmp(words[1], target->name) == 0 ? target : chosenTarget();
    }
    if (chosenTarget() == nullptr) {
        qFatal("Usage: fleet-fuzz TARGET FOLDER|FILE [-flag=value...]. See tests/fuzz/run.");
    }
    const QByteArrayList samples = chosenTarget()->samples();
    for (qsizetype index = 0; index < samples.size() && QFileInfo(words[2]).isDir(); ++index) {
        test::save(QString("%1/sample-%2").arg(words[2], QString::number(index)), samples[index]);
    }
    std::shift_left(words.begin() + 1, words.end(), 1);
    --*argc;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    chosenTarget()->read(bytesOf(data, size));
    return 0;
}
