#include "models/judges/EmbeddedJson.h"

#include "models/judges/Reading.h"

#include <QJsonDocument>

#include <bitset>
#include <memory>

namespace fleet::judging {
namespace {

constexpr int kMaxDepth = 64;

/// 0 for a string that the line does not close.
qsizetype lengthOfToken(QStringView text) {
    if (text.front() == u'"') {
        for (qsizetype at = 1; at < text.size(); at += text[at] == u'\\' ? 2 : 1) {
            if (text[at] == u'"') {
                return at + 1;
            }
        }
        return 0;
    }
    const auto isInWord = [](QChar character) {
        return character.isLetterOrNumber() || QStringView(u"+-.").contains(character);
    };
    return std::max<qsizetype>(std::ranges::find_if_not(text, isInWord) - text.begin(), 1);
}

/// Follows JSON's grammar and copies what fits it. Qt's parser takes only a text that is whole and has nothing else.
class Document {
public:
    enum class Next { Value, ValueOrEnd, Key, KeyOrEnd, Colon, CommaOrEnd, Nothing };
    struct State {
        Next next = Next::Value;
        int depth = 0;
        std::bitset<kMaxDepth> areObjects;
        qsizetype length = 0;
        qsizetype closableLength = 0; ///< Up to here, closing brackets are all that it lacks.
    };

    /// Returns the part of the line that does not fit, or that follows the document's end.
    QStringView read(QStringView line) {
        for (line = line.trimmed(); !line.isEmpty() && !isClosed();) {
            const qsizetype length = lengthOfToken(line);
            if (length == 0 || !take(line.first(length))) {
                break;
            }
            line = line.sliced(length).trimmed();
        }
        return line;
    }

    [[nodiscard]] bool isClosed() const { return m_state.next == Next::Nothing; }
    [[nodiscard]] State state() const { return m_state; }
    void goBackTo(const State &state) {
        m_state = state;
        m_text.truncate(state.length);
    }

    [[nodiscard]] bool names(const QString &key) const { return m_text.contains(u'"' + key + u'"'); }
    [[nodiscard]] QJsonObject object() const {
        QByteArray bytes = QStringView(m_text).first(m_state.closableLength).toUtf8();
        for (int level = m_state.depth - 1; level >= 0; --level) {
            bytes += m_state.areObjects[level] ? '}' : ']';
        }
        return QJsonDocument::fromJson(bytes).object();
    }

    bool hasLostLines = false;

private:
    bool take(QStringView token) {
        const Next next = m_state.next;
        const bool isInObject = m_state.depth > 0 && m_state.areObjects[m_state.depth - 1];
        const bool mayEnd = next == Next::ValueOrEnd || next == Next::KeyOrEnd || next == Next::CommaOrEnd;
        if (mayEnd && token.front() == (isInObject ? u'}' : u']')) {
            --m_state.depth;
            return copy(token, m_state.depth == 0 ? Next::Nothing : Next::CommaOrEnd, true);
        }
        switch (next) {
        case Next::Key:
        case Next::KeyOrEnd:
            return token.front() == u'"' && copy(token, Next::Colon, false);
        case Next::Colon:
            return token == u":" && copy(token, Next::Value, false);
        case Next::CommaOrEnd:
            return token == u"," && copy(token, isInObject ? Next::Key : Next::Value, false);
        default:
            return takeValue(token);
        }
    }

    bool takeValue(QStringView token) {
        if (token == u"{" || token == u"[") {
            if (m_state.depth == kMaxDepth) {
                return false;
            }
            m_state.areObjects[m_state.depth++] = token == u"{";
            return copy(token, token == u"{" ? Next::KeyOrEnd : Next::ValueOrEnd, true);
        }
        static const QStringList kNulls{"null", "nan", "-nan", "inf", "-inf", "infinity", "1e+9999"};
        if (token.front() == u'"' || token == u"true" || token == u"false" || numberOf(token)) {
            return copy(token, Next::CommaOrEnd, true);
        }
        return kNulls.contains(token, Qt::CaseInsensitive) && copy(u"null", Next::CommaOrEnd, true);
    }

    bool copy(QStringView token, Next next, bool isClosable) {
        m_text += token;
        m_state.next = next;
        m_state.length = m_text.size();
        m_state.closableLength = isClosable ? m_state.length : m_state.closableLength;
        return true;
    }

    State m_state;
    QString m_text;
};

/// From the first brace that can open an object. Empty if there is none.
QStringView fromOpening(QStringView line) {
    for (qsizetype at = line.indexOf(u'{'); at >= 0; at = line.indexOf(u'{', at + 1)) {
        const QChar *next =
            std::find_if_not(line.begin() + at + 1, line.end(), [](QChar one) { return one.isSpace(); });
        if (next == line.end() || *next == u'"') {
            return line.sliced(at);
        }
    }
    return {};
}

class Finder {
public:
    explicit Finder(QStringList keys) : m_keys(std::move(keys)) {}

    void read(QStringView line, bool isLast) {
        if (m_open) {
            line = continueWith(*m_open, line, isLast);
        }
        for (line = fromOpening(line); !line.isEmpty(); line = fromOpening(line)) {
            Document document;
            line = document.read(line);
            if (document.isClosed() || !line.isEmpty()) {
                keep(document);
            } else {
                close();
                m_open = std::make_unique<Document>(std::move(document));
            }
        }
    }

    QList<FoundJson> finish() {
        close();
        return m_found;
    }

private:
    /// Returns what is left of the line for other documents.
    QStringView continueWith(Document &document, QStringView line, bool isLast) {
        const Document::State before = document.state();
        const QStringView rest = document.read(line);
        if (rest.isEmpty()) {
            const bool isLoneValue =
                (before.next == Document::Next::Value || before.next == Document::Next::ValueOrEnd) &&
                document.state().next == Document::Next::CommaOrEnd && document.state().depth == before.depth;
            m_beforeLoneValue = before;
            m_loneValue = isLoneValue ? line : QStringView();
        } else if (document.state().length == before.length && replacesLoneValue(document, line)) {
            return {};
        }
        if (document.isClosed()) {
            close();
            return rest;
        }
        if (rest.isEmpty() || isLast) {
            return rest;
        }
        // A line of ours that another program wrote into may have held the failure.
        const QStringView plain = line.left(line.indexOf(u'{'));
        if (plain.contains(u"\":") || plain.contains(u"\" :")) {
            document.hasLostLines = true;
            return rest;
        }
        document.goBackTo(before);
        return line;
    }

    /// Another program's line can pass for a value, until the true value follows it.
    bool replacesLoneValue(Document &document, QStringView line) {
        const QStringView start = line.trimmed();
        const bool opens = start.endsWith(u'{') || start.endsWith(u'[');
        if (m_loneValue.isEmpty() || (!opens && (m_loneValue.contains(u'"') || !start.contains(u'"')))) {
            return false;
        }
        const QStringView doubted = std::exchange(m_loneValue, {}); // Once only, so that no line is read many times.
        document.goBackTo(m_beforeLoneValue);
        if (document.read(line).isEmpty()) {
            return true;
        }
        document.goBackTo(m_beforeLoneValue);
        document.read(doubted);
        return false;
    }

    void close() {
        m_loneValue = {};
        if (m_open) {
            keep(*m_open);
            m_open.reset();
        }
    }

    void keep(const Document &document) {
        if (std::ranges::none_of(m_keys, [&document](const QString &key) { return document.names(key); })) {
            return;
        }
        const QJsonObject root = document.object();
        const bool isWhole = document.isClosed() && !document.hasLostLines && !root.isEmpty();
        const qsizetype before = m_found.size();
        for (QList<QJsonValue> values{root}; !values.isEmpty();) {
            const QJsonValue value = values.takeFirst();
            const QJsonObject object = value.toObject();
            if (std::ranges::any_of(m_keys, [&object](const QString &key) { return object.contains(key); })) {
                m_found.append({object, isWhole});
                continue;
            }
            for (const QJsonValue member : object) {
                values.append(member);
            }
            for (const QJsonValue item : value.toArray()) {
                values.append(item);
            }
        }
        if (!isWhole && m_found.size() == before) {
            m_found.append(FoundJson());
        }
    }

    QStringList m_keys;
    std::unique_ptr<Document> m_open;
    Document::State m_beforeLoneValue;
    QStringView m_loneValue;
    QList<FoundJson> m_found;
};

} // namespace

QList<FoundJson> findJson(const QString &text, const QStringList &keys) {
    Finder finder(keys);
    for (const QStringView line : linesOf(text)) {
        finder.read(line, touchesEnd(line, text));
    }
    return finder.finish();
}

} // namespace fleet::judging
