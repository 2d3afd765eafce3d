#include "models/base/JsonReader.h"

#include <array>

namespace fleet::json {

std::optional<simdjson::dom::element> parseQuickly(const QByteArray &bytes) {
    thread_local simdjson::dom::parser parser;
    simdjson::dom::element json;
    if (parser.parse(bytes.constData(), static_cast<size_t>(bytes.size())).get(json) != simdjson::SUCCESS) {
        return std::nullopt;
    }
    return json;
}

QString sharedText(std::string_view utf8) {
    constexpr size_t kLongest = 512;
    if (utf8.empty() || utf8.size() > kLongest) {
        return QString::fromUtf8(QByteArrayView(utf8));
    }
    thread_local std::vector<std::pair<std::string, QString>> recent(2048);
    auto &[bytes, text] = recent[std::hash<std::string_view>()(utf8) % recent.size()];
    if (bytes != utf8) {
        bytes = utf8;
        text = QString::fromUtf8(QByteArrayView(utf8));
    }
    return text;
}

qint64 integerOf(simdjson::dom::element json) {
    return json.is_int64() ? valueOr<int64_t>(json, 0) : QJsonValue(valueOr(json, 0.0)).toInteger();
}

} // namespace fleet::json
