#include "app/common/Process.h"
#include "app/fleetctl/Printing.h"
#include "app/fleetctl/Terminal.h"
#include "backends/files/Files.h"
#include "models/base/Text.h"
#include "models/judges/Judges.h"

#include <QFile>

namespace fleet::cli {
namespace {

QJsonObject judgementJson(const Judgement &judgement) {
    QStringList findings;
    QStringList parts;
    for (const TestFinding &finding : judgement.findings) {
        findings.append(joinFilled({finding.text, finding.remedy}, " "));
        parts.append(finding.part);
    }
    parts.removeAll(QString());
    parts.removeDuplicates();
    QJsonArray samples;
    for (const Sample &sample : judgement.samples) {
        samples.append(QJsonObject{{"figure", sample.figure}, {"part", jsonOf(sample.part)}, {"value", sample.value}});
    }
    return {{"tool", jsonOf(judgement.tool)},
            {"verdict", nameOf(judgement.verdict())},
            {"figures", judgement.figures},
            {"findings", QJsonArray::fromStringList(findings)},
            {"parts", QJsonArray::fromStringList(parts)},
            {"samples", samples}};
}

QString figureText(const QJsonValue &value) {
    if (value.isArray()) {
        return value.toVariant().toStringList().join(", ");
    }
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 9) : value.toString();
}

QString judgementText(const Judgement &judgement) {
    QList<QStringList> rows{{Tr::tr("Tool"), judgement.tool}, {Tr::tr("Verdict"), nameOf(judgement.verdict())}};
    for (const QString &figure : judgement.figures.keys()) {
        rows.append({figure, figureText(judgement.figures[figure])});
    }
    QString text = tableText(rows).trimmed();
    for (const TestFinding &finding : judgement.findings) {
        text += "\n\n" + nameOf(finding.verdict) + ": " + joinFilled({printable(finding.text), finding.remedy}, "\n  ");
    }
    return text;
}

/// Stops once past the limit, which the judge then reports.
Result<QByteArray> readStandardInput() {
    QFile input;
    QByteArray bytes;
    if (input.open(stdin, QIODevice::ReadOnly)) {
        for (qsizetype before = -1; before < bytes.size() && bytes.size() <= kMaxToolOutputBytes;) {
            before = bytes.size();
            bytes += input.read(1 << 20);
        }
    }
    if (input.error() != QFile::NoError) {
        return Error{ErrorKind::Input, Tr::tr("Standard input cannot be read: %1.").arg(input.errorString()),
                     Tr::tr("Give the path of a file.")};
    }
    return bytes;
}

Status judge(Context &context) {
    const QString file = context.arguments.value("FILE");
    FLEET_ASSIGN(const QByteArray output, file == u"-" ? readStandardInput() : readFile(file, kMaxToolOutputBytes));
    FLEET_ASSIGN(const Judgement judgement, judgeOutput(output, context.arguments.value("--tool")));
    context.print(judgementJson(judgement), judgementText(judgement));
    return judgement.verdict() == TestVerdict::Pass ? 0 : 1;
}

Status listTools(Context &context) {
    context.print(QJsonArray::fromStringList(judgedTools()), judgedTools().join(u'\n'));
    return 0;
}

} // namespace

QList<Command> hwtestCommands() {
    return {
        {"hwtest", Tr::tr("The output of hardware test tools")},
        {"hwtest judge",
         Tr::tr("Give the verdict and the figures of a tool's output; needs no store"),
         {{"FILE", Tr::tr("The output, or - for standard input"), Option::Form::Value, true},
          {"--tool", Tr::tr("Which tool wrote it; otherwise it is recognised from the content")}},
         judge},
        {"hwtest tools", Tr::tr("List the tools that can be judged"), {}, listTools},
    };
}

} // namespace fleet::cli
