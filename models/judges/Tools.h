#pragma once

#include "models/judges/Judgement.h"

// Two functions a tool, both over cleaned text (ToolText.h).
//
// score: 0 if the text is not this tool's; 1 to 49 for signs that may be noise in another tool's log; 50 to 100 for
// what only this tool prints.
// judge: gives every figure, null where the text has none, and never passes a text that is not this tool's. The
// registry fills in Judgement::tool.

namespace fleet {

int scoreNcclTests(const QString &text);
Judgement judgeNcclTests(const QString &text);

int scoreDcgmiDiag(const QString &text);
Judgement judgeDcgmiDiag(const QString &text);

int scoreDcgmExporter(const QString &text);
Judgement judgeDcgmExporter(const QString &text);

int scoreHpl(const QString &text);
Judgement judgeHpl(const QString &text);

int scoreGpuBurn(const QString &text);
Judgement judgeGpuBurn(const QString &text);

int scoreNvbandwidth(const QString &text);
Judgement judgeNvbandwidth(const QString &text);

int scoreFio(const QString &text);
Judgement judgeFio(const QString &text);

int scoreIperf3(const QString &text);
Judgement judgeIperf3(const QString &text);

int scoreStressNg(const QString &text);
Judgement judgeStressNg(const QString &text);

int scoreNvidiaSmi(const QString &text);
Judgement judgeNvidiaSmi(const QString &text);

int scoreKernelLog(const QString &text);
Judgement judgeKernelLog(const QString &text);

int scoreInfiniband(const QString &text);
Judgement judgeInfiniband(const QString &text);

} // namespace fleet
