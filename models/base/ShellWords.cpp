#include "models/base/ShellWords.h"

#include <algorithm>

namespace fleet {

QString shellWord(QString text) {
    const auto isPlain = [](QChar character) {
        return character.unicode() < 128 &&
               (character.isLetterOrNumber() || QStringView(u"-_./:,").contains(character));
    };
    if (!text.isEmpty() && std::ranges::all_of(text, isPlain)) {
        return text;
    }
    // A NUL would end the command line in the middle of its quotes.
    return u'\'' + text.remove(QChar()).replace(u'\'', "'\\''") + u'\'';
}

QString shellLine(const QStringList &words) {
    QStringList quoted;
    std::ranges::transform(words, std::back_inserter(quoted), shellWord);
    return quoted.join(u' ');
}

} // namespace fleet
