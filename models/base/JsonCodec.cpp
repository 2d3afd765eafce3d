#include "models/base/JsonCodec.h"

#include <algorithm>

namespace fleet::json {

void appendString(QByteArray &out, QStringView text) {
    const bool isPlain = std::ranges::all_of(text, [](QChar character) {
        return character >= u' ' && character <= u'~' && character != u'"' && character != u'\\';
    });
    if (!isPlain) {
        const QByteArray array = QJsonDocument(QJsonArray{text.toString()}).toJson(QJsonDocument::Compact);
        out += QByteArrayView(array).sliced(1).chopped(1);
        return;
    }
    out += '"';
    const qsizetype start = out.size();
    out.resize(start + text.size());
    std::ranges::transform(text, out.data() + start, &QChar::toLatin1);
    out += '"';
}

} // namespace fleet::json
