#include "models/sweep/Sections.h"

#include "models/base/Text.h"
#include "models/base/Tr.h"
#include "models/judges/ToolText.h"

#include <QJsonDocument>
#include <QStringTokenizer>

namespace fleet {

TextMap SweepSection::values() const {
    TextMap found;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (const qsizetype colon = line.indexOf(u':'); colon > 0) {
            found.insert(line.first(colon).trimmed().toString(), line.sliced(colon + 1).trimmed().toString());
        }
    }
    return found;
}

QJsonObject SweepSection::json() const {
    const qsizetype start = text.indexOf(u'{');
    const qsizetype end = text.lastIndexOf(u'}');
    if (start < 0 || end < start) {
        return {};
    }
    return QJsonDocument::fromJson(QStringView(text).sliced(start, end + 1 - start).toUtf8()).object();
}

QString SweepSection::trouble() const {
    constexpr int kTimedOut = 124;
    constexpr int kKilled = 137;
    if (!missingTool.isEmpty()) {
        return Tr::tr("%1 is not installed").arg(missingTool);
    }
    if (status == kTimedOut || status == kKilled) {
        return Tr::tr("the tool did not finish in time");
    }
    const QString said = text.trimmed().left(200).section(u'\n', 0, 0);
    if (status == 0) {
        return said.isEmpty() ? Tr::tr("nothing was reported") : Tr::tr("the report could not be understood");
    }
    return said.size() <= 1 ? Tr::tr("the tool ended with status %1").arg(status)
                            : Tr::tr("the tool said \"%1\"").arg(said);
}

Sections::Sections(const QByteArray &output) {
    static const QString kMark = "@@fleet ";
    const QString text = cleanToolOutput(output.left(kMaxBytes));
    SweepSection *current = nullptr;
    for (const QStringView line : qTokenize(text, u'\n')) {
        // A tool that dies in the middle of a line leaves the mark there.
        const qsizetype mark = line.indexOf(kMark);
        const QString words = mark < 0 ? QString() : line.sliced(mark + kMark.size()).trimmed().toString();
        const QString verb = words.section(u' ', 0, 0);
        const QString rest = words.section(u' ', 1);
        if (verb == u"section" && mark == 0) {
            if (rest == u"identity") {
                m_sections.clear();
            } else if (m_sections.size() == kMaxSections) {
                return;
            }
            current = &m_sections[rest];
        } else if (current == nullptr) {
            continue;
        } else if (verb == u"missing") {
            current->missingTool = rest;
        } else if (verb == u"status") {
            current->text += line.first(mark);
            current->status = rest.toInt();
        } else {
            current->text.append(line).append(u'\n');
        }
    }
}

std::optional<qint64> readCount(const QString &text) {
    // Small enough for sums of counts not to overflow.
    constexpr qint64 kLargest = qint64{1} << 50U;
    bool isNumber = false;
    const qint64 count = text.toLongLong(&isNumber);
    return isNumber && count >= 0 && count <= kLargest ? std::optional(count) : std::nullopt;
}

std::optional<double> readLeadingNumber(const QString &text) {
    return parseDecimal(text.trimmed().left(40).section(u' ', 0, 0));
}

} // namespace fleet
