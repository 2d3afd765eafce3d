#include "models/judges/Judgement.h"

namespace fleet {

std::span<const EnumEntry<TestVerdict>> entriesOf(TestVerdict /*tag*/) {
    using enum TestVerdict;
    static constexpr EnumEntry<TestVerdict> kEntries[] = {
        {Incomplete, "incomplete", QT_TRANSLATE_NOOP("Fleet", "Incomplete")},
        {Pass, "pass", QT_TRANSLATE_NOOP("Fleet", "Pass")},
        {Application, "application", QT_TRANSLATE_NOOP("Fleet", "The job's fault")},
        {Warn, "warn", QT_TRANSLATE_NOOP("Fleet", "Warning")},
        {Fail, "fail", QT_TRANSLATE_NOOP("Fleet", "Fail")},
    };
    return kEntries;
}

TestVerdict worse(TestVerdict left, TestVerdict right) {
    static constexpr int kRanks[] = {3, 0, 1, 2, 4};
    return kRanks[static_cast<int>(right)] > kRanks[static_cast<int>(left)] ? right : left;
}

TestVerdict verdictOf(const QList<TestFinding> &findings) {
    TestVerdict worst = TestVerdict::Pass;
    for (const TestFinding &finding : findings) {
        worst = worse(worst, finding.verdict);
    }
    return worst;
}

TestVerdict Judgement::verdict() const {
    return verdictOf(findings);
}

void Judgement::find(TestVerdict verdict, const QString &text, const QString &part, const QString &remedy) {
    constexpr int kMaxFindings = 50;
    constexpr int kMaxLength = 600;
    const TestFinding finding{verdict, part, text.left(kMaxLength), remedy};
    const bool hasRoom = findings.size() < kMaxFindings || worse(this->verdict(), verdict) != this->verdict();
    if (hasRoom && !findings.contains(finding)) {
        findings.append(finding);
    }
}

QString gpuPart(int index) {
    return QString("GPU %1").arg(index);
}

} // namespace fleet
