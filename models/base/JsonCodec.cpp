#include "models/base/JsonCodec.h"

#include <algorithm>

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

void appendString(QByteArray &out, QStringView text) {
    char *cursor = grow(out, text.size() + 2);
    bool isPlain = true;
    *cursor++ = '"';
    for (const char16_t unit : std::span(text.utf16(), text.size())) {
        isPlain = isPlain && unit >= u' ' && unit <= u'~' && unit != u'"' && unit != u'\\';
        *cursor++ = static_cast<char>(unit);
    }
    *cursor = '"';
    if (!isPlain) {
        out.chop(text.size() + 2);
        const QByteArray array = QJsonDocument(QJsonArray{text.toString()}).toJson(QJsonDocument::Compact);
        out += QByteArrayView(array).sliced(1).chopped(1);
    }
}

} // namespace fleet::json
