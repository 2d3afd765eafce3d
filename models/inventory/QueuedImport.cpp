#include "models/inventory/QueuedImport.h"

#include "models/base/JsonReader.h"

namespace fleet {

ImportRequest readQueuedImport(const QByteArray &attachment) {
    simdjson::dom::parser parser; // Not the thread's own, which would keep buffers of this size for good.
    simdjson::dom::element request;
    return parser.parse(attachment.constData(), static_cast<size_t>(attachment.size())).get(request) ==
                   simdjson::SUCCESS
               ? json::read<ImportRequest>(request)
               : json::decodeBytes<ImportRequest>(attachment);
}

} // namespace fleet
