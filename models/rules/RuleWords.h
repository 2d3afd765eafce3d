#pragma once

#include "models/base/Tr.h"

namespace fleet {

/// A built-in rule's title or runbook in the reader's language; a site's own text is left as it is. They are stored
/// in English, because a rule's version must not depend on who runs the engine.
inline QString ruleWords(const QString &stored) {
    return QCoreApplication::translate("Fleet", stored.trimmed().toUtf8().constData());
}

} // namespace fleet
