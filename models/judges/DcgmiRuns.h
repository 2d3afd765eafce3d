#pragma once

#include <QStringList>

// The reports of `dcgmi diag`, DCGM 2 to 4, in one shape.

namespace fleet::judging {

struct DiagResult {
    enum class Status { Unknown, Pass, Skip, Warn, Fail };

    Status status = Status::Unknown;
    QStringList parts; ///< "GPU 3", "CPU 0". None for a result of the whole test.
    QString message;
};

struct DiagTest {
    QString name;
    bool isDeployment = false;
    QList<DiagResult> results;
    QString message; ///< Warnings that belong to no one result.
};

struct DiagRun {
    QList<DiagTest> tests;
    QStringList errorRows;
    QString notRun; ///< Why it could not run.
    bool isWhole = false;
};

QList<DiagRun> readDiagJson(const QString &text);
QList<DiagRun> readDiagTables(const QString &text);

} // namespace fleet::judging
