#pragma once

#include "models/base/EnumNames.h"
#include "models/base/Fields.h"

#include <QJsonObject>

#include <span>

namespace fleet {

/// Incomplete comes first, so that a verdict which cannot be read is never taken for a pass.
enum class TestVerdict { Incomplete, Pass, Application, Warn, Fail };
std::span<const EnumEntry<TestVerdict>> entriesOf(TestVerdict tag);

/// Fail, then incomplete, warn, application, pass.
TestVerdict worse(TestVerdict left, TestVerdict right);

struct TestFinding {
    TestVerdict verdict = TestVerdict::Incomplete;
    QString part; ///< "GPU 3", "mlx5_2", "nvme0n1". Empty if no one part is to blame.
    QString text; ///< Whole sentences that name the part too.
    QString remedy;

    bool operator==(const TestFinding &) const = default;
    static void fields(auto &self, auto &&field) {
        field("verdict", self.verdict);
        field("part", self.part);
        field("text", self.text);
        field("remedy", self.remedy);
    }
};

/// One measurement that limits and peers can be held against.
struct Sample {
    QString figure; ///< With its unit last: `gflops`, `busbw_gbps`.
    QString part;   ///< "GPU 3", "GPU 3 to GPU 5", "mlx5_2". Empty for the whole node or group.
    double value = 0;

    bool operator==(const Sample &) const = default;
    static void fields(auto &self, auto &&field) {
        field("figure", self.figure);
        field("part", self.part);
        field("value", self.value);
    }
};

struct Judgement {
    QString tool;
    /// What `hwtest judge` prints. A figure that the output does not give is null.
    QJsonObject figures;
    QList<Sample> samples;
    QList<TestFinding> findings;

    /// The worst finding's. Only a judgement with no finding passes.
    [[nodiscard]] TestVerdict verdict() const;
    /// Leaves out a repeat; past 50 findings, keeps only one that makes the verdict worse.
    void find(TestVerdict verdict, const QString &text, const QString &part = {}, const QString &remedy = {});
};

TestVerdict verdictOf(const QList<TestFinding> &findings);

/// "GPU 3", by the driver's index. It is a key in stored results, so it is not translated.
QString gpuPart(int index);

} // namespace fleet
