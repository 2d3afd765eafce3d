#include "backends/yaml/YamlCodec.h"

#include "models/inventory/Sheet.h"

#include <QRegularExpression>

namespace fleet::yaml {

Result<> parse(const QString &file, const QByteArray &bytes, const std::function<void(const YAML::Node &)> &read) {
    if (bytes.size() > kMaxBytes) {
        return Error{ErrorKind::Input, Tr::tr("%1 is larger than 1 MiB, the limit for YAML.").arg(file),
                     Tr::tr("Check that it is the right file.")};
    }
    const QString text = decodeText(bytes).replace("\r\n", "\n").replace(u'\r', u'\n').replace(QChar::Nbsp, u' ');
    try {
        // yaml-cpp finds empty documents without end at a stray comma, so the file is cut into documents here.
        static const QRegularExpression kDocumentStart(R"(^(?=---(?:\s|$)))", QRegularExpression::MultilineOption);
        std::string linesBefore;
        for (const QString &document : text.split(kDocumentStart, Qt::SkipEmptyParts).mid(0, kMaxDocuments + 1)) {
            read(YAML::Load(linesBefore + document.toStdString()));
            linesBefore.append(document.count(u'\n'), '\n');
        }
        if (text.count(kDocumentStart) > kMaxDocuments) {
            throw YAML::Exception({},
                                  Tr::tr("The file holds more than %1 documents.").arg(kMaxDocuments).toStdString());
        }
    } catch (const YAML::Exception &problem) {
        return Error{ErrorKind::Input,
                     Tr::tr("%1, line %2: %3")
                         .arg(file, number(std::max(problem.mark.line + 1, 1)), QString::fromStdString(problem.msg)),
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
