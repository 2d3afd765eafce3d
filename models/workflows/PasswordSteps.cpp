#include "models/base/Digest.h"
#include "models/workflows/BmcAccess.h"
#include "models/workflows/Steps.h"

namespace fleet::steps {
namespace {

/// Enough to know it again without keeping a second copy.
QString markOf(const Secret &password) {
    return sha256Hex(password.reveal().toUtf8()).left(8);
}

/// Takes one password change as far as one call can. The caller is signed in.
Outcome changePassword(StepContext &context) {
    SecretStore &secrets = context.services.secrets;
    const QString pendingName = pendingPasswordName(context.device.id);
    const QString markName = sentPasswordMarkName(context.device.id);
    FLEET_ASSIGN(Secret pending, secrets.get(pendingName));
    if (!context.mayFire) {
        // One that is left from an earlier action is not live, as our login has just shown, and may be a typing error.
        // But one that was sent and not refused may yet take effect and undo a newer one, so it is sent again.
        FLEET_ASSIGN(const Secret mark, secrets.get(markName));
        const bool isResent = !pending.isEmpty() && (!context.memo.isEmpty() || mark.reveal() == markOf(pending));
        if (!isResent) {
            // A BMC that insists on a change lets nothing else be read, its policy included.
            const auto policy = context.bmc->reader().readPasswordPolicy(context.stop);
            FLEET_TRY(secrets.put({{pendingName, generatePassword(policy ? *policy : PasswordPolicy{})}}));
        }
        // The account is remembered with the password, so that editing the site's credential cannot part them.
        FLEET_ASSIGN(const Credential known, knownCredential(context.services, *context.settings, context.device,
                                                             context.type, context.siteName));
        context.changeDevice([user = known.user](Device &device) { device.bmc.user = user; });
        context.memo.insert("intent", context.memo.isEmpty() && !isResent ? "change" : "again");
        return StepOutcome::intend(Tr::tr("A new password is stored, and about to be sent."));
    }
    if (pending.isEmpty()) {
        return StepOutcome::done();
    }

    FLEET_TRY(secrets.put({{passwordOrderName(context.device.id), {}}, {markName, Secret(markOf(pending))}}));
    const auto sent = context.bmc->writer().changePassword(pending, context.stop);
    if (sent.failedWith(ErrorKind::Rejected)) {
        // An earlier send may have taken effect late, and may be why this one is refused, so then the password is kept.
        const bool isKept = context.memo.value("intent") == u"again";
        FLEET_TRY(secrets.put({{markName, {}}, {pendingName, isKept ? pending : Secret()}}));
        if (!isKept) {
            context.memo.clear();
        }
    }
    if (!sent && !sent.failedWith(ErrorKind::OutcomeUnknown)) {
        return sent.error();
    }
    FLEET_TRY(signInAnyhow(context));
    FLEET_ASSIGN(pending, secrets.get(pendingName));
    if (pending.isEmpty()) {
        return StepOutcome::done(Tr::tr("A generated password is set, and a login with it worked."));
    }
    return sent ? Error{ErrorKind::Mismatch, Tr::tr("The BMC accepted the new password, and still has the old one."),
                        Tr::tr("Restart the BMC, and retry.")}
                : sent.error();
}

Outcome stamped(StepContext &context, Outcome outcome) {
    if (outcome && outcome->kind == StepOutcome::Kind::Done) {
        context.changeDevice([now = context.now()](Device &device) { device.bmc.passwordSetAt = now; });
    }
    return outcome;
}

} // namespace

Outcome firstLogin(StepContext &context) {
    FLEET_ASSIGN(const LoginState state, signInAnyhow(context));
    if (state == LoginState::SignedIn) {
        return StepOutcome::done();
    }
    auto outcome = changePassword(context);
    if (outcome && outcome->kind == StepOutcome::Kind::Done) {
        outcome->note = Tr::tr("The BMC insisted on a new password at first login, and has a generated one.");
    }
    return outcome;
}

Outcome replaceFactoryPassword(StepContext &context) {
    FLEET_TRY(signIn(context));
    FLEET_ASSIGN(const Secret own, context.services.secrets.get(bmcPasswordName(context.device.id)));
    if (own.isEmpty()) {
        return stamped(context, changePassword(context));
    }
    if (context.device.bmc.passwordSetAt != Instant{}) {
        return StepOutcome::skipped(Tr::tr("It already has a generated password."));
    }
    return stamped(context, StepOutcome::done(Tr::tr("A generated password is set, and a login with it worked.")));
}

Outcome rotatePassword(StepContext &context) {
    FLEET_TRY(signIn(context));
    FLEET_ASSIGN(const Secret pending, context.services.secrets.get(pendingPasswordName(context.device.id)));
    if (!context.memo.isEmpty() && pending.isEmpty()) {
        return stamped(context, StepOutcome::done(Tr::tr("A generated password is set, and a login with it worked.")));
    }
    return stamped(context, changePassword(context));
}

Outcome createAccount(StepContext &context) {
    FLEET_ASSIGN(BmcConnection *const bmc, signIn(context));
    const QString &user = context.action.argument;
    const QString name = bmcPasswordName(context.device.id, user);
    FLEET_ASSIGN(Secret password, context.services.secrets.get(name));
    const bool isFirstTry = password.isEmpty();
    if (isFirstTry) {
        FLEET_ASSIGN(const PasswordPolicy policy, bmc->reader().readPasswordPolicy(context.stop));
        password = generatePassword(policy);
        FLEET_TRY(context.services.secrets.put({{name, password}}));
    }
    FLEET_ASSIGN(const bool isNew, bmc->writer().addReadOnlyAccount({user, password}, context.stop));
    if (!isNew && isFirstTry) {
        FLEET_TRY(context.services.secrets.put({{name, {}}}));
        return Error{ErrorKind::Rejected, Tr::tr("The BMC already has an account \"%1\" that is not ours.").arg(user),
                     Tr::tr("Choose another name.")};
    }
    return StepOutcome::done(Tr::tr("The account \"%1\" exists, and its password is in the secret store.").arg(user));
}

} // namespace fleet::steps
