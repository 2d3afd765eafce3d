#include "models/fleet/Shelf.h"

#include <snappy.h>

namespace fleet {

QByteArray packBlock(std::span<const QByteArray> bodies) {
    thread_local std::string plain;
    thread_local std::string packed;
    plain.clear();
    for (const QByteArray &body : bodies) {
        plain.append(body.constData()).push_back('\0'); // JSON has no NUL in it.
    }
    snappy::Compress(plain.data(), plain.size(), &packed);
    return QByteArray::fromStdString(packed);
}

QByteArray bodyInBlock(const QByteArray &block, int line) {
    // A walk through the rows asks for one block many times.
    thread_local QByteArray latest;
    thread_local std::string plain;
    if (!latest.isSharedWith(block)) {
        latest = block;
        snappy::Uncompress(block.constData(), static_cast<size_t>(block.size()), &plain);
    }
    size_t start = 0;
    for (; line > 0; --line) {
        start = plain.find('\0', start) + 1;
    }
    return {plain.c_str() + start};
}

} // namespace fleet
