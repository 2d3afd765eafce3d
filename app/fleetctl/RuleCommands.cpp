#include "app/common/Process.h"
#include "app/fleetctl/Context.h"
#include "app/fleetctl/Terminal.h"
#include "backends/files/Files.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/health/Rules.h"
#include "models/rehearsal/Outcome.h"

#include <QJsonArray>

namespace fleet::cli {
namespace {

constexpr qsizetype kMaxRulesBytes = 1 << 20;
constexpr qsizetype kMaxNamesShown = 4;

Result<SettingsSource *> siteSource(Context &context) {
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    return &workspace->services().settings;
}

Result<RulesPointer> rulesInFile(SettingsSource &source, const QString &path) {
    FLEET_ASSIGN(const QByteArray bytes, readFile(path, kMaxRulesBytes));
    auto rules = source.rulesFrom(decodeText(bytes));
    if (!rules) {
        return Error{rules.error().kind, QString(rules.error().cause).replace("rules.yaml", path),
                     rules.error().remedy};
    }
    return rules;
}

QJsonObject ruleJson(const Rule &rule) {
    const RuleTerms &terms = rule.terms;
    return {{"name", terms.name},
            {"version", terms.version},
            {"title", terms.title},
            {"about", nameOf(terms.subject)},
            {"severity", nameOf(terms.severity)},
            {"mode", nameOf(terms.mode)},
            {"remedy", nameOf(terms.remedy)},
            {"origin", nameOf(rule.origin)},
            {"runbook", jsonOf(terms.runbook)}};
}

Status printRules(const Context &context, const RuleSet &rules) {
    QJsonArray json;
    QList<QStringList> rows{
        {Tr::tr("RULE"), Tr::tr("MODE"), Tr::tr("SEVERITY"), Tr::tr("REMEDY"), Tr::tr("FROM"), Tr::tr("TITLE")}};
    for (const Rule &rule : rules.rules) {
        const RuleTerms &terms = rule.terms;
        json.append(ruleJson(rule));
        rows.append({terms.name, nameOf(terms.mode), nameOf(terms.severity), nameOf(terms.remedy), nameOf(rule.origin),
                     terms.title});
    }
    context.print(json, tableText(rows));
    return 0;
}

Status listRules(Context &context) {
    FLEET_ASSIGN(SettingsSource *const source, siteSource(context));
    FLEET_ASSIGN(const RulesPointer rules, source->rules());
    return printRules(context, *rules);
}

Status showRule(Context &context) {
    FLEET_ASSIGN(SettingsSource *const source, siteSource(context));
    FLEET_ASSIGN(const RulesPointer rules, source->rules());
    FLEET_ASSIGN(const Rule *const rule, rules->named(context.arguments.value("RULE")));
    QJsonObject json = ruleJson(*rule);
    json.insert("yaml", source->ruleText(*rule));
    context.print(json, source->ruleText(*rule) + u'\n' + rule->terms.runbook);
    return 0;
}

Status checkRuleFile(Context &context) {
    FLEET_ASSIGN(SettingsSource *const source, siteSource(context));
    FLEET_ASSIGN(const RulesPointer rules, context.arguments.has("FILE")
                                               ? rulesInFile(*source, context.arguments.value("FILE"))
                                               : source->rules());
    RuleSet own = *rules;
    own.rules.removeIf([](const Rule &rule) { return rule.origin == RuleOrigin::BuiltIn; });
    if (own.rules.isEmpty()) {
        context.print(QJsonArray(), Tr::tr("It can be used, and changes no built-in rule."));
        return 0;
    }
    return printRules(context, own);
}

Status setMode(Context &context) {
    FLEET_ASSIGN(SettingsSource *const source, siteSource(context));
    FLEET_ASSIGN(const RuleMode mode, choice<RuleMode>(context.arguments.value("MODE")));
    FLEET_ASSIGN(const QString before, source->rulesText());
    FLEET_ASSIGN(const QString after, source->withRuleMode(before, context.arguments.value("RULE"), mode));
    FLEET_TRY(after == before ? Result<>() : source->saveRules(after));
    return showRule(context);
}

QJsonArray actionsJson(const QList<RehearsedAction> &actions) {
    QJsonArray json;
    for (const RehearsedAction &action : actions) {
        json.append(QJsonObject{{"time", isoTimeText(action.at)},
                                {"node", action.node},
                                {"kind", nameOf(action.kind)},
                                {"rule", action.rule},
                                {"cause", jsonOf(action.heldBy)},
                                {"why", QJsonArray::fromStringList(action.grounds)}});
    }
    return json;
}

QJsonObject outcomeJson(const RehearsalOutcome &outcome) {
    QJsonArray incidents;
    for (const RehearsedIncident &incident : outcome.incidents) {
        incidents.append(QJsonObject{{"time", isoTimeText(incident.at)},
                                     {"rule", incident.rule},
                                     {"title", incident.title},
                                     {"nodes", QJsonArray::fromStringList(incident.nodes)},
                                     {"count", incident.count},
                                     {"reading", jsonOf(incident.reading)}});
    }
    return {{"incidents", incidents},
            {"actions", actionsJson(outcome.actions)},
            {"held", actionsJson(outcome.held)},
            {"tenants", QJsonArray::fromStringList(outcome.tenants)},
            {"gpu_hours_lost", outcome.gpuHoursLost},
            {"breaker_trips", outcome.breakerTrips},
            {"reports", outcome.reports},
            {"longest_gap_seconds", std::chrono::duration<double>(outcome.longestGap).count()}};
}

QString outcomeText(const RehearsalOutcome &outcome) {
    if (outcome.incidents.isEmpty()) {
        return (outcome.reports == 0 ? Tr::tr("There are no signals to rehearse on.")
                                     : Tr::tr("The rules would have found nothing.")) +
               u'\n';
    }
    QList<QStringList> incidents{{Tr::tr("TIME"), Tr::tr("RULE"), Tr::tr("INCIDENT"), Tr::tr("NODES")}};
    for (const RehearsedIncident &incident : outcome.incidents) {
        const qsizetype more = incident.nodes.size() - kMaxNamesShown;
        const QString names = incident.nodes.mid(0, kMaxNamesShown).join(", ");
        incidents.append({isoTimeText(incident.at), incident.rule, incident.title,
                          more > 0 ? Tr::tr("%1 and %2 more").arg(names, number(more)) : names});
    }
    QList<QStringList> actions{{Tr::tr("TIME"), Tr::tr("NODE"), Tr::tr("ACTION"), Tr::tr("HELD BACK BECAUSE")}};
    for (const RehearsedAction &action : outcome.actions + outcome.held) {
        actions.append({isoTimeText(action.at), action.node, nameOf(action.kind), action.heldBy});
    }
    return tableText(incidents) + u'\n' +
           (actions.size() > 1 ? tableText(actions) : Tr::tr("Nothing would have been done.") + u'\n');
}

void printComparison(const Context &context, const RehearsalOutcome &before, const RehearsalOutcome &after) {
    QList<QStringList> figures{{QString(u' '), Tr::tr("BEFORE"), Tr::tr("AFTER")}};
    for (qsizetype row = 0; row < before.figures().size(); ++row) {
        figures.append({before.figures()[row].first, before.figures()[row].second, after.figures()[row].second});
    }
    QJsonArray changes;
    QList<QStringList> rows;
    for (const RehearsedChange &change : changesBetween(before, after)) {
        changes.append(QJsonObject{{"change", change.isAdded ? "added" : "removed"},
                                   {"time", isoTimeText(change.at)},
                                   {"nodes", change.nodes},
                                   {"what", change.what}});
        rows.append(
            {change.isAdded ? Tr::tr("added") : Tr::tr("removed"), isoTimeText(change.at), change.what, change.nodes});
    }
    QJsonObject json = outcomeJson(after);
    json.insert("before", outcomeJson(before));
    json.insert("changes", changes);
    context.print(json, outcomeText(after) + u'\n' + tableText(figures) + u'\n' +
                            (rows.isEmpty() ? Tr::tr("The change alters nothing.") : tableText(rows)));
}

using Rehearser = std::function<Result<RehearsalOutcome>(const RulesPointer &)>;

Result<Rehearser> rehearserOfFile(Context &context, const Settings &settings) {
    const Arguments &arguments = context.arguments;
    bool isNumber = true;
    const auto size =
        arguments.has("--fleet-size") ? std::optional(arguments.value("--fleet-size").toInt(&isNumber)) : std::nullopt;
    if (!isNumber) {
        return Error{ErrorKind::Usage,
                     Tr::tr("\"%1\" is not a number of servers.").arg(arguments.value("--fleet-size")),
                     Tr::tr("Give one such as 1000.")};
    }
    FLEET_ASSIGN(const QByteArray bytes, readFile(arguments.value("FILE"), SignalFile::kMaxBytes));
    FLEET_ASSIGN(SignalFile file, SignalFile::read(arguments.value("FILE"), bytes));
    if (!file.unknownMetrics().isEmpty()) {
        printErr(
            printable(
                Tr::tr("No rule can read these, so they were passed over: %1.").arg(file.unknownMetrics().join(", "))) +
            u'\n');
    }
    return Rehearser([file = std::move(file), size, settings](const RulesPointer &rules) {
        return rehearseFile(file, size, settings, rules);
    });
}

Result<Rehearser> rehearserOfHistory(Context &context, const SettingsPointer &settings) {
    FLEET_ASSIGN(const Duration span, parseDuration(context.arguments.value("--last")));
    FLEET_ASSIGN(const FleetState fleet, context.fleet());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    return Rehearser(
        [workspace, span, snapshot = Snapshot{fleet, settings, systemClock().now()}](const RulesPointer &rules) {
            return rehearseHistory(workspace->services().history, snapshot, span, rules);
        });
}

Status rehearseSignals(Context &context) {
    const Arguments &arguments = context.arguments;
    if (arguments.has("FILE") == arguments.has("--last")) {
        return Error{ErrorKind::Usage, Tr::tr("Say which signals."),
                     Tr::tr("Give either a file, or --last for what this store has recorded.")};
    }
    // Without a site, no store is opened or made.
    SettingsFile defaults{QString()};
    const bool isOfSite = arguments.has("--last") || arguments.has("--site");
    FLEET_ASSIGN(SettingsSource *const source, isOfSite ? siteSource(context) : &defaults);
    FLEET_ASSIGN(const SettingsPointer settings, isOfSite ? context.settings() : std::make_shared<const Settings>());
    FLEET_ASSIGN(const RulesPointer rules, isOfSite ? source->rules() : source->rulesFrom({}));
    FLEET_ASSIGN(const RulesPointer changed,
                 arguments.has("--rules") ? rulesInFile(*source, arguments.value("--rules")) : RulesPointer());
    FLEET_ASSIGN(const Rehearser run,
                 arguments.has("FILE") ? rehearserOfFile(context, *settings) : rehearserOfHistory(context, settings));
    FLEET_ASSIGN(const RehearsalOutcome outcome, run(rules));
    if (!changed) {
        context.print(outcomeJson(outcome), outcomeText(outcome));
        return 0;
    }
    FLEET_ASSIGN(const RehearsalOutcome after, run(changed));
    printComparison(context, outcome, after);
    return 0;
}

} // namespace

QList<Command> ruleCommands() {
    const Option rule{"RULE", Tr::tr("Its name"), Form::Value, true};
    return {
        {"rule", Tr::tr("The health rules")},
        {"rule list", Tr::tr("List the rules in force"), {}, listRules},
        {"rule show", Tr::tr("Show a rule as YAML, with its runbook"), {rule}, showRule},
        {"rule check",
         Tr::tr("Check a file of rules, and list what it changes"),
         {{"FILE", Tr::tr("Without one, the store's rules.yaml")}},
         checkRuleFile},
        {"rule mode",
         Tr::tr("Set how far a rule goes, in rules.yaml"),
         {rule, {"MODE", namesOf<RuleMode>().join(", "), Form::Value, true}},
         setMode},
        {"rehearse",
         Tr::tr("Show what the rules would have done about recorded signals, touching nothing"),
         {{"FILE", Tr::tr("Signals in JSON Lines")},
          {"--fleet-size", Tr::tr("How many servers the file's fleet has")},
          {"--last", Tr::tr("In place of a file: what this store has recorded in so long, such as 24h")},
          {"--site", Tr::tr("Use this store's rules and limits on the file, not the defaults"), Form::Flag},
          {"--rules", Tr::tr("A rules.yaml to try: also show what it would alter")}},
         rehearseSignals},
    };
}

} // namespace fleet::cli
