#pragma once

#include "models/judges/Judgement.h"

namespace fleet {

/// What an Xid code means when nothing else is known: its verdict, a sentence and a remedy. The caller sets the part.
/// An unlisted code warns. Nothing for 0 and below, which stand for no error.
std::optional<TestFinding> judgeXid(int code);

} // namespace fleet
