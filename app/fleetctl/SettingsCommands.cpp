#include "app/fleetctl/Printing.h"
#include "app/fleetctl/Terminal.h"
#include "models/base/Text.h"
#include "models/operations/Credentials.h"

namespace fleet::cli {
namespace {

Status showSettings(Context &context) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    context.print(QJsonDocument::fromJson(json::encode(*settings)).object(),
                  *settings == Settings{.builtInProfiles = settings->builtInProfiles}
                      ? Tr::tr("# Every setting has its default.")
                      : QString::fromUtf8(settingsYaml(*settings)));
    return 0;
}

Status set(Context &context) {
    FLEET_ASSIGN(const SettingsPointer current, context.settings());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    const Arguments &arguments = context.arguments;
    const QString key = arguments.value("KEY");
    Settings settings = *current;
    QStringList path = key.split(u'.');
    QString site;
    if (arguments.has("--site")) { // A misspelt site would otherwise stay writable without a word.
        FLEET_ASSIGN(const Site known, context.namedSite(arguments.value("--site")));
        site = known.name;
        for (const QString &spelled : settings.sites.keys()) {
            site = equalsIgnoringCase(spelled, site) ? spelled : site;
        }
        path = QStringList{"sites", site} + path;
    }
    // JSON is YAML, so the value goes through the same reader, and gets the same errors, as the file.
    QJsonValue change = arguments.value("VALUE");
    if (key == u"ntp_servers" || key == u"floor.label_prefixes") {
        QStringList &servers = site.isEmpty() ? settings.ntpServers : settings.overridesAt(site).ntpServers;
        (key == u"ntp_servers" ? servers : settings.floor.labelPrefixes).clear();
        change = QJsonArray::fromStringList(change.toString().split(u',', Qt::SkipEmptyParts));
    }
    while (!path.isEmpty()) {
        change = QJsonObject{{path.takeLast(), change}};
    }
    if (const auto merged =
            mergeSettings(settings, key, QJsonDocument(change.toObject()).toJson(QJsonDocument::Compact));
        !merged) {
        return Error{ErrorKind::Usage, merged.error().cause.section(": ", 1),
                     Tr::tr("docs/settings.md lists the settings.")};
    }
    FLEET_TRY(workspace->services().settings.save(settings));
    return showSettings(context);
}

Status addCredential(Context &context) {
    FLEET_ASSIGN(const SettingsPointer current, context.settings());
    FLEET_ASSIGN(LocalWorkspace *const workspace, context.workspace());
    const Arguments &arguments = context.arguments;
    CredentialSetting credential{arguments.value("NAME"),        arguments.value("--user"),
                                 arguments.value("--reference"), arguments.value("--manufacturer"),
                                 arguments.value("--model"),     arguments.value("--site")};
    QMap<QString, Secret> passwords;
    if (credential.password.isEmpty()) {
        FLEET_ASSIGN(const Secret password, askSecret(Tr::tr("Password: ")));
        if (password.isEmpty()) {
            return Error{ErrorKind::Usage, Tr::tr("No password was given."),
                         Tr::tr("Type it at the prompt, pipe it in, or give --reference.")};
        }
        passwords.insert(credential.name, password);
    }
    Settings settings = *current;
    settings.credentials.removeIf([&credential](const CredentialSetting &old) { return old.name == credential.name; });
    settings.credentials.append(credential);
    FLEET_TRY(saveSettings(workspace->services(), settings, passwords));
    context.print(QJsonObject{{"name", credential.name}}, Tr::tr("Saved."));
    return 0;
}

Status removeCredential(Context &context) {
    FLEET_ASSIGN(const SettingsPointer current, context.settings());
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    const QString name = context.arguments.value("NAME");
    Settings settings = *current;
    if (settings.credentials.removeIf([&name](const CredentialSetting &old) { return old.name == name; }) == 0) {
        return Error{ErrorKind::Usage, Tr::tr("There is no credential \"%1\".").arg(name),
                     Tr::tr("See \"fleetctl settings show\".")};
    }
    FLEET_TRY(saveSettings(workspace->services(), settings, {}));
    context.print(QJsonObject{{"name", name}}, Tr::tr("Removed."));
    return 0;
}

Status setPassword(Context &context) {
    FLEET_ASSIGN(const QStringList ids, context.namedDevices("NODE"));
    FLEET_ASSIGN(const LocalWorkspace *const workspace, context.workspace());
    FLEET_ASSIGN(const Secret password, askSecret(Tr::tr("The password that the BMC has now: ")));
    FLEET_TRY(correctBmcPassword(workspace->services(), ids.front(), password));
    context.print(QJsonObject{{"id", ids.front()}}, Tr::tr("Saved. The BMC itself was not changed."));
    return 0;
}

Status listProfiles(Context &context) {
    FLEET_ASSIGN(const SettingsPointer settings, context.settings());
    const QList<Profile> profiles = settings->profiles + settings->builtInProfiles;
    QList<QStringList> rows{{Tr::tr("PROFILE"), Tr::tr("CPUS"), Tr::tr("GPUS"), Tr::tr("MODELS")}};
    for (const Profile &profile : profiles) {
        rows.append({profile.name, textOf(profile.cpus), textOf(profile.gpus), profile.models.join(", ")});
    }
    context.print(storedJson(profiles), tableText(rows));
    return 0;
}

} // namespace

QList<Command> settingsCommands() {
    const Option name{"NAME", Tr::tr("The credential's name"), Form::Value, true};
    return {
        {"settings", Tr::tr("The store's site.yaml")},
        {"settings show", Tr::tr("Check and print the settings"), {}, showSettings},
        {"settings set",
         Tr::tr("Change one, such as read_only or bmc.trust"),
         {{"KEY", Tr::tr("Its name"), Form::Value, true},
          {"VALUE", Tr::tr("Its value; commas separate NTP servers"), Form::Value, true},
          {"--site", Tr::tr("Only at this site")}},
         set},
        {"settings profiles", Tr::tr("List the profiles, in the order that they are matched"), {}, listProfiles},
        {"credential", Tr::tr("Logins for BMCs")},
        {"credential add",
         Tr::tr("Add or replace one; the password is asked for, or read from standard input"),
         {name,
          {"--user", Tr::tr("The BMC's account"), Form::Value, true},
          {"--reference", Tr::tr("env:NAME or file:PATH, in place of storing the password")},
          {"--manufacturer", Tr::tr("Only for this manufacturer")},
          {"--model", Tr::tr("Only for this model")},
          {"--site", Tr::tr("Only at this site")}},
         addCredential},
        {"credential remove", Tr::tr("Remove one"), {name}, removeCredential},
        {"credential correct",
         Tr::tr("Tell us a device's BMC password after it was changed or reset elsewhere"),
         {{"NODE", Tr::tr("An id, a unique name or a serial"), Form::Value, true}},
         setPassword},
    };
}

} // namespace fleet::cli
