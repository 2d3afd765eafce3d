#include "models/base/JsonCodec.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace fleet::json {
namespace {

/// Makes room at the end, and returns where to write. One call costs what each QByteArray::append() would.
char *grow(QByteArray &out, qsizetype count) {
    const qsizetype start = out.size();
    if (out.capacity() < start + count) {
        out.reserve(2 * (start + count));
    }
    out.resize(start + count);
    return out.data() + start;
}

} // namespace

void appendName(QByteArray &out, std::string_view name, std::string_view suffix) {
    char *cursor = grow(out, std::ssize(name) + std::ssize(suffix) + 2);
    *cursor++ = '"';
    cursor = std::ranges::copy(name, cursor).out;
    *cursor++ = '"';
    std::ranges::copy(suffix, cursor);
}

void appendInteger(QByteArray &out, qint64 value) {
    std::array<char, 20> digits{};
    char *end = std::to_chars(digits.begin(), digits.end(), value).ptr;
    std::copy(digits.data(), end, grow(out, end - digits.data()));
}

void appendString(QByteArray &out, QStringView text) {
    const qsizetype start = out.size();
    char *cursor = grow(out, (2 * text.size()) + 2);
    *cursor++ = '"';
    for (const char16_t unit : std::span(text.utf16(), text.size())) {
        if (unit < u' ' || unit > u'~') { // Rare, and left to Qt.
            out.resize(start);
            const QByteArray array = QJsonDocument(QJsonArray{text.toString()}).toJson(QJsonDocument::Compact);
            out += QByteArrayView(array).sliced(1).chopped(1);
            return;
        }
        if (unit == u'"' || unit == u'\\') {
            *cursor++ = '\\';
        }
        *cursor++ = static_cast<char>(unit);
    }
    *cursor++ = '"';
    out.resize(cursor - out.constData());
}

} // namespace fleet::json
