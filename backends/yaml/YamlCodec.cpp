#include "backends/yaml/YamlCodec.h"

#include "backends/files/Files.h"
#include "models/inventory/Sheet.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace fleet::yaml {
namespace {

QString tooDeepText() {
    return Tr::tr("The file is nested more than %1 deep.").arg(kMaxDepth);
}

/// Holds all documents of a file to the limits, before anything is made of them.
class Measure {
public:
    // NOLINTNEXTLINE(misc-no-recursion): bounded by kMaxDepth.
    void add(const YAML::Node &node, int depth) {
        if (depth > kMaxDepth) {
            fail(node, tooDeepText());
        }
        if (++m_values > kMaxValues) {
            fail(node, Tr::tr("The file holds more than %1 values.").arg(kMaxValues));
        }
        addText(node);
        for (const auto &entry : node) {
            if (node.IsSequence()) {
                add(entry, depth + 1);
            } else { // No reader looks into a key that is not text.
                addText(entry.first);
                add(entry.second, depth + 1);
            }
        }
    }

private:
    void addText(const YAML::Node &node) {
        m_textBytes += node.Scalar().size();
        if (m_textBytes > kMaxTextBytes) {
            fail(node, Tr::tr("With its aliases written out, the file holds more than %1 MiB of text.")
                           .arg(kMaxTextBytes >> 20));
        }
    }

    int m_values = 0;
    size_t m_textBytes = 0;
};

} // namespace

Result<QByteArray> readIfPresent(const QString &path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymLink() ? readFile(path, kMaxBytes) : QByteArray();
}

QString plainText(QString text) {
    return text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(QChar::Nbsp, u' ');
}

Result<> parse(const QString &file, const QByteArray &bytes, const std::function<void(const YAML::Node &)> &read) {
    if (bytes.size() > kMaxBytes) {
        return Error{ErrorKind::Input, Tr::tr("%1 is larger than 1 MiB, the limit for YAML.").arg(file),
                     Tr::tr("Check that it is the right file.")};
    }
    const QString text = plainText(decodeText(bytes));
    try {
        // yaml-cpp finds empty documents without end at a stray comma, so the file is cut into documents here.
        static const QRegularExpression kDocumentStart(R"(^(?=---(?:\s|$)))", QRegularExpression::MultilineOption);
        if (text.count(kDocumentStart) > kMaxDocuments) {
            throw YAML::Exception({},
                                  Tr::tr("The file holds more than %1 documents.").arg(kMaxDocuments).toStdString());
        }
        std::string linesBefore;
        Measure measure;
        for (const QString &document : text.split(kDocumentStart, Qt::SkipEmptyParts)) {
            const YAML::Node root = YAML::Load(linesBefore + document.toStdString());
            measure.add(root, 0);
            read(root);
            linesBefore.append(document.count(u'\n'), '\n');
        }
    } catch (const YAML::Exception &problem) {
        // At its own, greater limit on depth, yaml-cpp says only "bad file".
        const QString cause =
            problem.msg == YAML::ErrorMsg::BAD_FILE ? tooDeepText() : QString::fromStdString(problem.msg);
        return Error{ErrorKind::Input,
                     Tr::tr("%1, line %2: %3").arg(file, number(std::max(problem.mark.line + 1, 1)), cause),
                     Tr::tr("Correct that line; indent with spaces, not tabs.")};
    }
    return {};
}

void fail(const YAML::Node &node, const QString &message) {
    throw YAML::Exception(node.Mark(), message.toStdString());
}

QString Reader::textOf(const YAML::Node &node) {
    if (!node.IsScalar()) {
        fail(node, Tr::tr("A single value is expected here."));
    }
    return QString::fromStdString(node.Scalar()).trimmed();
}

void Reader::readScalar(const YAML::Node &node, QString &value) {
    value = textOf(node);
}

void Reader::readScalar(const YAML::Node &node, bool &value) {
    value = need(parseYesNo(textOf(node)), node, Tr::tr("true or false"));
}

void Reader::readScalar(const YAML::Node &node, int &value) {
    bool isNumber = false;
    const int number = textOf(node).toInt(&isNumber);
    value = need(isNumber && number >= 0 ? std::optional(number) : std::nullopt, node, Tr::tr("a whole number"));
}

void Reader::readScalar(const YAML::Node &node, double &value) {
    value = need(parseDecimal(textOf(node)), node, Tr::tr("a number"));
}

void Reader::readScalar(const YAML::Node &node, Duration &value) {
    const auto duration = parseDuration(textOf(node));
    value =
        need(duration ? std::optional(*duration) : std::nullopt, node, Tr::tr("a duration such as 30s, 10m, 2h or 1d"));
}

void Reader::forEachEntry(const YAML::Node &node,
                          const std::function<void(const QString &, const YAML::Node &, const YAML::Node &)> &take) {
    if (!node.IsMap()) {
        fail(node, Tr::tr("Lines of the form \"name: value\" are expected here."));
    }
    QSet<QString> seen;
    for (const auto &entry : node) {
        const QString key = textOf(entry.first);
        if (seen.contains(key)) {
            fail(entry.first, Tr::tr("\"%1\" is given twice.").arg(key));
        }
        seen.insert(key);
        take(key, entry.first, entry.second);
    }
}

} // namespace fleet::yaml
