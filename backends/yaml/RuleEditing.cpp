#include "backends/yaml/SettingsFile.h"
#include "backends/yaml/YamlCodec.h"
#include "models/rules/RuleEntry.h"

// Writing rules. A person's file is changed in place, so that its comments and its layout stay.

namespace fleet {
namespace {

/// A mark's own position leaves out the documents before its own.
qsizetype offsetOf(const QByteArray &text, const YAML::Mark &mark) {
    qsizetype start = 0;
    for (int line = 0; line < mark.line; ++line) {
        start = text.indexOf('\n', start) + 1;
    }
    return start + mark.column;
}

/// Puts `member` in front of what begins at `mark`, as its sibling.
void insertBefore(QByteArray &text, const YAML::Mark &mark, bool isFlow, const QByteArray &member) {
    text.insert(offsetOf(text, mark), isFlow ? member + ", " : member + '\n' + QByteArray(mark.column, ' '));
}

void setMode(QByteArray &text, const YAML::Node &rule, const QByteArray &mode) {
    for (const auto &member : rule) {
        if (member.first.Scalar() == "mode") {
            const qsizetype from = offsetOf(text, member.second.Mark());
            qsizetype end = from;
            while (end < text.size() && !QByteArrayView(",} \t\r\n").contains(text[end])) {
                ++end;
            }
            text.replace(from, end - from, mode);
            return;
        }
    }
    insertBefore(text, rule.begin()->first.Mark(), rule.Style() == YAML::EmitterStyle::Flow, "mode: " + mode);
}

void editDocument(QByteArray &text, const YAML::Node &document, const QByteArray &name, const QByteArray &mode) {
    const QByteArray entry = "{name: " + name + ", mode: " + mode + '}';
    const YAML::Node list = document.IsMap() ? document["rules"] : YAML::Node();
    if (!list.IsDefined() || !list.IsSequence()) {
        text += (text.isEmpty() || text.endsWith('\n') ? "" : "\n") + QByteArray(document.IsMap() ? "" : "rules:\n") +
                "  - " + entry + '\n';
        return;
    }
    for (const YAML::Node &rule : list) {
        if (rule.IsMap() && rule["name"].Scalar() == name.toStdString()) {
            setMode(text, rule, mode);
            return;
        }
    }
    if (list.Style() == YAML::EmitterStyle::Flow) {
        text.insert(offsetOf(text, list.Mark()) + 1, entry + (list.size() == 0 ? "" : ", "));
    } else {
        insertBefore(text, list.Mark(), false, "- " + entry);
    }
}

} // namespace

Result<QString> SettingsFile::withRuleMode(const QString &siteText, const QString &ruleName, RuleMode mode) {
    FLEET_ASSIGN(const RulesPointer before, rulesFrom(siteText));
    FLEET_ASSIGN(const Rule *const rule, before->named(ruleName));
    if (rule->terms.mode == mode) {
        return siteText;
    }
    YAML::Node document;
    QByteArray text = yaml::plainText(siteText).toUtf8();
    FLEET_TRY(yaml::parse("rules.yaml", text, [&document](const YAML::Node &read) { document.reset(read); }));
    editDocument(text, document, ruleName.toUtf8(), nameOf(mode).toUtf8());
    const auto after = rulesFrom(QString::fromUtf8(text));
    if (!after && after.error().cause.contains(u'"' + ruleName + u'"')) {
        return after.error();
    }
    if (!after || (*after)->find(ruleName)->terms.mode != mode) {
        return Error{ErrorKind::Input, Tr::tr("The layout of rules.yaml does not let its mode be changed safely."),
                     Tr::tr("Edit the file itself.")};
    }
    return QString::fromUtf8(siteText.contains(u"\r\n") ? text.replace('\n', "\r\n") : text);
}

QString SettingsFile::ruleText(const Rule &rule) {
    const RuleTerms &terms = rule.terms;
    const auto unlessEmpty = [](const auto &value) { return value.isEmpty() ? std::nullopt : std::optional(value); };
    YAML::Emitter head;
    head.SetSeqFormat(YAML::Flow);
    yaml::write(head, RuleEntry{terms.name, terms.title, terms.subject, terms.severity, nameOf(terms.mode),
                                terms.remedy, terms.clearsAfter > 0s ? std::optional(terms.clearsAfter) : std::nullopt,
                                unlessEmpty(terms.plan), unlessEmpty(terms.proof)});
    QString text = QString::fromUtf8(head.c_str()) + "\nwhen:\n";
    for (const Condition &condition : rule.conditions) {
        YAML::Emitter line;
        line << YAML::Flow;
        yaml::write(line, condition);
        text += "  - " + QString::fromUtf8(line.c_str()) + u'\n';
    }
    return text;
}

} // namespace fleet
