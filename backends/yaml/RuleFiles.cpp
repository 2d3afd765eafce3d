#include "backends/files/Files.h"
#include "backends/yaml/SettingsFile.h"
#include "backends/yaml/YamlCodec.h"
#include "models/burnin/Plan.h"
#include "models/inventory/Sheet.h"
#include "models/rules/RuleEntry.h"

#include <QDir>

namespace fleet {
namespace {

constexpr auto kFileName = "rules.yaml";
constexpr auto kBuiltInPath = ":/rules/default.yaml";

QString pathBeside(const QString &settingsPath) {
    return QFileInfo(settingsPath).dir().filePath(kFileName);
}

/// Lays one file's rules over a set. The built-in file has no `plans` to check against.
class RuleReader {
public:
    RuleReader(QString file, RuleSet base, SettingsSource *plans)
        : m_file(std::move(file)), m_set(std::move(base)), m_plans(plans) {}

    Result<RuleSet> read(const QByteArray &bytes) {
        Result<> outcome;
        const auto parsed = yaml::parse(m_file, bytes, [&](const YAML::Node &document) {
            if (outcome) {
                outcome = readDocument(document);
            }
        });
        FLEET_TRY(outcome);
        FLEET_TRY(parsed);
        return m_set;
    }

private:
    [[nodiscard]] Result<> at(const YAML::Node &node, const Result<> &outcome) const {
        if (outcome) {
            return {};
        }
        return Error{ErrorKind::Input,
                     Tr::tr("%1, line %2: %3").arg(m_file, number(node.Mark().line + 1), outcome.error().cause),
                     outcome.error().remedy};
    }

    Result<> readDocument(const YAML::Node &document) {
        if (document.IsNull()) {
            return {};
        }
        const Error misshapen{ErrorKind::Input, Tr::tr("The file holds one list, called \"rules\"."),
                              Tr::tr("Write it as in \"rules: [{name: fan, mode: off}]\".")};
        if (!document.IsMap()) {
            return at(document, misshapen);
        }
        for (const auto &member : document) {
            const YAML::Node &list = member.second;
            if (!member.first.IsScalar() || member.first.Scalar() != "rules" || !(list.IsSequence() || list.IsNull())) {
                return at(member.first, misshapen);
            }
            for (const YAML::Node &item : list) {
                FLEET_TRY(item.IsNull() ? Result<>() : readRule(item));
            }
        }
        return {};
    }

    Result<> readRule(const YAML::Node &node) {
        RuleEntry entry;
        m_reader.read(node, entry);
        if (m_names.contains(entry.name)) {
            return at(node, Error{ErrorKind::Input, Tr::tr("Two rules are called \"%1\".").arg(entry.name),
                                  Tr::tr("Join them, or rename one.")});
        }
        m_names.insert(entry.name);
        const YAML::Node when = node["when"];
        int index = 0;
        for (const Condition &condition : entry.conditions.value_or(QList<Condition>())) {
            FLEET_TRY(at(when.IsSequence() ? when[index++] : when, checkCondition(condition)));
        }
        FLEET_TRY(at(node, layOver(m_set, entry, m_plans == nullptr)));
        const bool namesTests = m_plans != nullptr && (entry.plan || entry.proof);
        return namesTests ? at(node, checkProof(m_set.find(entry.name)->terms)) : Result<>();
    }

    Result<> checkProof(const RuleTerms &terms) {
        if (terms.plan.isEmpty()) {
            return {};
        }
        FLEET_ASSIGN(const Plan plan, m_plans->plan(terms.plan));
        QStringList names;
        std::ranges::transform(plan.tests, std::back_inserter(names), &PlannedTest::name);
        for (const QString &test : terms.proof) {
            if (!names.contains(test)) {
                return Error{ErrorKind::Input, Tr::tr("The plan \"%1\" has no test \"%2\".").arg(plan.name, test),
                             Tr::tr("Under \"proof\", list some of: %1.").arg(names.join(", "))};
            }
        }
        return {};
    }

    QString m_file;
    RuleSet m_set;
    SettingsSource *m_plans;
    yaml::Reader m_reader;
    QSet<QString> m_names;
};

Result<RuleSet> readBuiltInRules() {
    FLEET_ASSIGN(const QByteArray bytes, readFile(kBuiltInPath, yaml::kMaxBytes));
    return RuleReader(kBuiltInPath, {}, nullptr).read(bytes);
}

} // namespace

Result<RulesPointer> SettingsFile::rules() {
    FLEET_ASSIGN(const QString text, rulesText());
    const std::scoped_lock lock(m_mutex);
    if (!m_rules || m_rules->siteText != text) {
        FLEET_ASSIGN(m_rules, rulesFrom(text));
    }
    return m_rules;
}

Result<RulesPointer> SettingsFile::rulesFrom(const QString &siteText) {
    static const Result<RuleSet> kBuiltIn = readBuiltInRules();
    FLEET_TRY(kBuiltIn);
    FLEET_ASSIGN(RuleSet set, RuleReader(kFileName, *kBuiltIn, this).read(siteText.toUtf8()));
    set.siteText = siteText;
    return std::make_shared<const RuleSet>(std::move(set));
}

Result<QString> SettingsFile::rulesText() {
    FLEET_ASSIGN(const QByteArray bytes, yaml::readIfPresent(pathBeside(m_path)));
    return decodeText(bytes);
}

Result<> SettingsFile::saveRules(const QString &siteText) {
    FLEET_TRY(rulesFrom(siteText));
    const QString path = pathBeside(m_path);
    const std::scoped_lock lock(m_mutex);
    FLEET_ASSIGN(const QByteArray before, yaml::readIfPresent(path));
    if (!before.isEmpty()) {
        FLEET_TRY(writeFile(path + ".bak", before));
    }
    return writeFile(path, siteText.toUtf8());
}

} // namespace fleet
