#pragma once

#include <QByteArray>

#include <string>

// Numbers in seven bits a byte, low bits first, and byte strings after their length.

namespace fleet::history {

/// Signed numbers near zero become small unsigned ones.
inline quint64 folded(qint64 value) {
    return (static_cast<quint64>(value) << 1) ^ static_cast<quint64>(value >> 63);
}

inline qint64 unfolded(quint64 value) {
    return static_cast<qint64>((value >> 1) ^ (0 - (value & 1)));
}

/// It wraps, where damaged bytes would overflow.
inline qint64 stepped(qint64 value, quint64 foldedStep) {
    return static_cast<qint64>(static_cast<quint64>(value) + static_cast<quint64>(unfolded(foldedStep)));
}

inline void putNumber(std::string &out, quint64 value) {
    for (; value >= 0x80; value >>= 7) {
        out.push_back(static_cast<char>(value | 0x80));
    }
    out.push_back(static_cast<char>(value));
}

inline void putBytes(std::string &out, QByteArrayView bytes) {
    putNumber(out, bytes.size());
    out.append(bytes.begin(), bytes.end());
}

/// Past the end it gives zeros and nothing, and is no longer sound.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_at(bytes.data()), m_end(bytes.data() + bytes.size()) {}

    quint64 number() {
        quint64 value = 0;
        for (int shift = 0; m_at != m_end && shift < 64; shift += 7) {
            const auto byte = static_cast<quint8>(*m_at++);
            value |= quint64{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        m_isSound = false;
        return 0;
    }

    /// A number of things that follow, each of a byte or more.
    size_t count() { return fitted(number()); }

    QByteArrayView take(quint64 size) {
        const char *start = m_at;
        m_at += fitted(size);
        return {start, m_at - start};
    }

    QByteArrayView bytes() { return take(number()); }
    [[nodiscard]] bool isSound() const { return m_isSound; }

private:
    size_t fitted(quint64 size) {
        m_isSound = m_isSound && std::cmp_less_equal(size, m_end - m_at);
        return m_isSound ? size : 0;
    }

    const char *m_at;
    const char *m_end;
    bool m_isSound = true;
};

} // namespace fleet::history
