#pragma once

#include <QStringList>

namespace fleet {

/// Where a store keeps the code of the language that was chosen.
inline constexpr auto kLanguageKey = "preferences/language";

/// Texts, dates and numbers from now on: `en`, `de`, `nb` or `ja`. With no code, as the system has it.
void useLanguage(const QString &code);

} // namespace fleet
