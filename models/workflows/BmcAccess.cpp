#include "models/workflows/BmcAccess.h"

#include "models/base/Digest.h"
#include "models/base/TimeText.h"

#include <QRandomGenerator>

#include <algorithm>

namespace fleet {
namespace {

/// One login while a change of password is in doubt. Three wrong ones in a row lock the account, and any login may go
/// unanswered, so the two passwords take turns in a stored order until the BMC refuses one. The change may yet take
/// effect late, so a new password that is refused at once has one more turn.
Result<LoginState> takeTurn(StepContext &context, const Credential &known, const Secret &pending) {
    static const TextMap kNextTurns{{"", "known"},
                                    {"known", "pending"},
                                    {"pending", "known"},
                                    {"known once-more", "pending last"},
                                    {"pending last", "known settled"}};
    SecretStore &secrets = context.services.secrets;
    const QString &id = context.device.id;
    const auto noteTurn = [&](const QString &turn) { return secrets.put({{passwordOrderName(id), Secret(turn)}}); };

    FLEET_ASSIGN(const Secret order, secrets.get(passwordOrderName(id)));
    const QString &turn = order.reveal();
    // Its last turn settles the matter, so the change is first given time to take effect.
    if (turn == u"pending last" && !context.services.clock.sleep(4 * context.settings->bmc.retryDelay, context.stop)) {
        return cancelled();
    }
    // A login that never leaves gets its turn back, but not after a crash, so contact is made first.
    FLEET_TRY(context.bmc->prepareLogin(context.stop));
    const bool usesPending = !turn.startsWith(u"known");
    FLEET_TRY(kNextTurns.contains(turn) ? noteTurn(kNextTurns[turn]) : Result<>());

    auto result = context.bmc->login({known.user, usesPending ? pending : known.password}, context.stop);
    if (result) {
        FLEET_TRY(usesPending ? secrets.put(passwordSettledAs(id, pending)) : noteTurn("known"));
    } else if (result.failedWith(ErrorKind::Login)) {
        const char *afterPending = turn.isEmpty() ? "known once-more" : "known settled";
        FLEET_TRY(noteTurn(usesPending ? afterPending : "pending settled"));
    } else if (!context.bmc->mayHaveSentLogin()) {
        FLEET_TRY(noteTurn(turn));
    }
    return result;
}

Result<LoginState> signInWithEither(StepContext &context, const Credential &known, const Secret &pending) {
    const auto first = takeTurn(context, known, pending);
    return first.failedWith(ErrorKind::Login) ? takeTurn(context, known, pending) : first;
}

/// Retrying an action must not use up the account's tries, so a password that has been refused twice rests.
Result<LoginState> signInSparingly(StepContext &context, const Credential &known) {
    static constexpr Duration kRest = 30min; // Meant to outlast the BMC's count of failed logins.
    SecretStore &secrets = context.services.secrets;
    const BmcLink &link = context.device.bmc;
    const QString name = bmcPasswordName(context.device.id) + "/refused";
    const QString mark =
        sha256Hex(QStringList{link.address, link.pin, known.user, known.password.reveal()}.join(u'\n').toUtf8());
    const Instant now = context.services.clock.now();

    FLEET_ASSIGN(const Secret note, secrets.get(name));
    const QStringList words = note.reveal().split(u' '); // The mark, how many refusals, and the time of the last.
    const Duration age = now - Instant(Duration(words.value(2).toLongLong()));
    const int refusals = words.front() == mark && std::chrono::abs(age) < kRest ? words.value(1).toInt() : 0;
    if (refusals >= 2) {
        return Error{
            ErrorKind::Login,
            Tr::tr(
                "The BMC has refused this password twice. It was not sent again, since that could lock the account."),
            Tr::tr("Correct the password, or retry in %1.").arg(roughDurationText(kRest - age))};
    }
    auto result = context.bmc->login(known, context.stop);
    if (result.failedWith(ErrorKind::Login)) {
        const QString text = QString("%1 %2 %3").arg(mark).arg(refusals + 1).arg(now.time_since_epoch().count());
        FLEET_TRY(secrets.put({{name, Secret(text)}}));
    } else if (result && !note.isEmpty()) {
        FLEET_TRY(secrets.put({{name, {}}}));
    }
    return result;
}

} // namespace

QString passwordOrderName(const QString &deviceId) {
    return bmcPasswordName(deviceId) + "/order";
}

QString pendingPasswordName(const QString &deviceId) {
    return bmcPasswordName(deviceId) + "/pending";
}

QString sentPasswordMarkName(const QString &deviceId) {
    return pendingPasswordName(deviceId) + "/accepted";
}

QMap<QString, Secret> passwordSettledAs(const QString &deviceId, const Secret &password) {
    return {{bmcPasswordName(deviceId), password},
            {pendingPasswordName(deviceId), {}},
            {passwordOrderName(deviceId), {}},
            {sentPasswordMarkName(deviceId), {}}};
}

Result<Credential> knownCredential(const Services &services, const Settings &settings, const Device &device,
                                   const DeviceType &type, const QString &siteName) {
    const CredentialSetting *setting = settings.credentialFor(siteName, type);
    Credential credential{device.bmc.user.isEmpty() && setting != nullptr ? setting->user : device.bmc.user};
    for (const QString &name : {bmcPasswordName(device.id), factoryPasswordName(device.id),
                                factoryPasswordName(device.serial), factoryPasswordName(device.bmc.address)}) {
        if (credential.password.isEmpty()) {
            FLEET_ASSIGN(credential.password, services.secrets.get(name));
        }
    }
    if (credential.password.isEmpty() && setting != nullptr) {
        FLEET_ASSIGN(credential.password, services.secrets.resolve(setting->password));
    }
    if (credential.user.isEmpty() || credential.password.isEmpty()) {
        return Error{ErrorKind::Usage, Tr::tr("No BMC credential applies to %1.").arg(device.label()),
                     Tr::tr("Add one under Settings, or with \"fleetctl credential add\", and retry.")};
    }
    return credential;
}

Result<LoginState> signInAnyhow(StepContext &context) {
    const Device &device = context.device;
    if (!context.bmc) {
        const bool isReadOnly = context.policy().isReadOnly || traitsOf(context.action.kind).reach <= Reach::Reads;
        context.bmc = context.services.bmcs.connect(
            {device.bmc.address, device.bmc.pin, context.settings->bmc, isReadOnly, "session/" + device.id});
    }
    if (const auto state = context.bmc->loginState()) {
        return *state;
    }
    FLEET_ASSIGN(const Credential known,
                 knownCredential(context.services, *context.settings, device, context.type, context.siteName));
    FLEET_ASSIGN(const Secret pending, context.services.secrets.get(pendingPasswordName(device.id)));
    return pending.isEmpty() ? signInSparingly(context, known) : signInWithEither(context, known, pending);
}

Result<BmcConnection *> signIn(StepContext &context) {
    FLEET_ASSIGN(const LoginState state, signInAnyhow(context));
    if (state == LoginState::PasswordChangeRequired) {
        return Error{
            ErrorKind::Login, Tr::tr("The BMC allows nothing until its password is changed."),
            Tr::tr(
                "If the machine is new, enrol it. Otherwise change the password on the BMC, and in the credential.")};
    }
    return context.bmc.get();
}

Secret generatePassword(const PasswordPolicy &policy) {
    // No look-alikes, since a person may have to type it at a console, and no symbol that a vendor is known to refuse.
    static constexpr QStringView kClasses[] = {u"ABCDEFGHJKLMNPQRSTUVWXYZ", u"abcdefghijkmnpqrstuvwxyz", u"23456789",
                                               u"-_"};
    static const QString kAll =
        kClasses[0].toString() + kClasses[1].toString() + kClasses[2].toString() + kClasses[3].toString();
    const int usual = std::max(20, policy.minLength); // 20 is the most that IPMI accounts hold.
    const int length = std::clamp(policy.maxLength > 0 ? std::min(usual, policy.maxLength) : usual, 8, 128);
    const auto hasEveryClass = [](const QString &text) {
        return std::ranges::all_of(kClasses, [&](QStringView members) {
            return std::ranges::any_of(text, [&](QChar character) { return members.contains(character); });
        });
    };
    QString password;
    while (!hasEveryClass(password)) {
        password.clear();
        while (password.size() < length) {
            const QChar next = kAll[QRandomGenerator::system()->bounded(static_cast<int>(kAll.size()))];
            if (password.isEmpty() ? next.isLetter() : next != password.back()) {
                password += next;
            }
        }
    }
    return Secret(password);
}

} // namespace fleet
