#include "tests/support/Testing.h"

#include "backends/files/Files.h"

#include <QDir>

namespace fleet::test {

QByteArray contentsOf(const QString &path) {
    return must(readFile(path, qsizetype{1} << 30));
}

QString save(const QString &path, const QByteArray &bytes) {
    QDir().mkpath(QFileInfo(path).path());
    must(writeFile(path, bytes));
    return path;
}

QString corpusFolder() {
    const QString folder = qEnvironmentVariable("FLEET_SHARED", FLEET_SOURCE_DIR "/../shared") + "/corpus";
    return QDir(folder).exists() ? folder : QString();
}

void requireCorpus() {
    if (!corpusFolder().isEmpty()) {
        return;
    }
    QVERIFY2(qEnvironmentVariableIsEmpty("FLEET_REQUIRE_SHARED"),
             "The public captures are required here, and are missing.");
    QSKIP("The public captures are not here. Put them in ../shared, or name their folder in FLEET_SHARED.");
}

} // namespace fleet::test
