#include "models/operations/SupportBundle.h"

#include "models/base/JsonCodec.h"
#include "models/base/TimeText.h"
#include "models/engine/Step.h"
#include "models/fleet/FleetState.h"
#include "models/operations/Doctor.h"
#include "models/ports/HubLink.h"

#include <QSysInfo>

namespace fleet {
namespace {

constexpr int kMostActions = 200;
constexpr int kActionsSearched = 20'000;
constexpr auto kRemoved = "[removed]";

/// The settings hold only references, and adapters blank what peers echo. This is for what has got past both.
class Censor {
public:
    void hide(const Result<Secret> &secret) {
        if (secret && secret->reveal().trimmed().size() >= 4) { // Blanking a shorter one would mangle ordinary words.
            m_secrets.append(secret->reveal().trimmed());
        }
    }

    // NOLINTNEXTLINE(misc-no-recursion): as deep as our own documents are.
    [[nodiscard]] QJsonValue operator()(const QJsonValue &value) const {
        if (value.isArray()) {
            QJsonArray items;
            for (const QJsonValue item : value.toArray()) {
                items.append((*this)(item));
            }
            return items;
        }
        if (value.isObject()) {
            QJsonObject members = value.toObject();
            for (const QString &key : members.keys()) { // A command line may carry a password of its own.
                members.insert(key, key.endsWith(u"command") ? QJsonValue(kRemoved) : (*this)(members.value(key)));
            }
            return members;
        }
        return value.isString() ? QJsonValue(censored(value.toString())) : value;
    }

private:
    [[nodiscard]] QString censored(QString text) const {
        static const QRegularExpression kLogin(R"((://)[^/\s]*@)");
        static const QRegularExpression kQuery(R"((://[^\s?]*\?)\S+)");
        for (const QString &secret : m_secrets) {
            text.replace(secret, kRemoved);
        }
        return text.replace(kLogin, QString("\\1%1@").arg(kRemoved)).replace(kQuery, QString("\\1%1").arg(kRemoved));
    }

    QStringList m_secrets;
};

QJsonObject aboutOf(const Workspace &workspace, const FleetState &fleet) {
    return {{"version", QCoreApplication::applicationVersion()},
            {"qt", qVersion()},
            {"system", QSysInfo::prettyProductName()},
            {"kernel", QSysInfo::kernelVersion()},
            {"architecture", QSysInfo::currentCpuArchitecture()},
            {"hub", workspace.hub() != nullptr ? workspace.hub()->status().url : QJsonValue()},
            {"sites", fleet.sites.size()},
            {"devices", fleet.devices().size()},
            {"open_actions", fleet.openActions().size()},
            {"open_incidents", fleet.openIncidents().size()}};
}

/// The newest that have failed or are still open.
QJsonArray troubledActions(const FleetState &fleet, SecretStore &secrets, Censor &censor) {
    QJsonArray found;
    const int count = fleet.actions().size();
    for (int row = count - 1; row >= std::max(0, count - kActionsSearched) && found.size() < kMostActions; --row) {
        const Action action = *fleet.actions().borrow(row);
        if ((action.status != ActionStatus::Failed && !action.isOpen()) || action.kind == ActionKind::RunCommand) {
            continue;
        }
        censor.hide(secrets.get(bmcPasswordName(action.deviceId)));
        const Device &device = fleet.devices().value(action.deviceId);
        const StepRecord *step = action.currentStep();
        found.append(QJsonObject{{"kind", nameOf(action.kind)},
                                 {"node", device.label()},
                                 {"model", fleet.typeOf(device).model},
                                 {"bmc_firmware", device.observed.bmcFirmware},
                                 {"created_at", isoTimeText(action.createdAt)},
                                 {"status", nameOf(action.status)},
                                 {"guard", nameOf(action.guard)},
                                 {"cause", action.status == ActionStatus::Failed && action.failure != ErrorKind::Refused
                                               ? action.cause
                                               : QJsonValue()},
                                 {"step", step != nullptr ? step->id : QJsonValue()}});
    }
    return found;
}

} // namespace

Result<> writeSupportBundle(Workspace &workspace, const FleetState &fleet, const Document &report,
                            const QString &path) {
    const Services &services = workspace.services();
    Censor censor;
    QJsonObject parts{{"about.json", aboutOf(workspace, fleet)},
                      {"checks.json", report.json()},
                      {"actions.json", QJsonObject{{"actions", troubledActions(fleet, services.secrets, censor)}}}};
    // A site.yaml that cannot be read is left out, since a password typed into it is one reason why.
    if (const auto settings = services.settings.load()) {
        for (const QString &reference : secretReferencesOf(**settings)) {
            censor.hide(services.secrets.resolve(reference));
        }
        parts.insert("settings.json", QJsonDocument::fromJson(json::encode(**settings)).object());
    }
    QMap<QString, QByteArray> files;
    for (const QString &name : parts.keys()) {
        files.insert(name, QJsonDocument(censor(parts.value(name)).toObject()).toJson());
    }
    return workspace.writeArchive(files, path);
}

} // namespace fleet
