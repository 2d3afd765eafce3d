#include "models/base/Ids.h"
#include "models/base/ShellWords.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/burnin/Scripts.h"
#include "models/custody/Attestation.h"
#include "models/custody/CustodyRules.h"
#include "models/ports/Scheduler.h"
#include "models/workflows/SchedulerAccess.h"
#include "models/workflows/Steps.h"

// Handing a node over, and taking it back.
namespace fleet::steps {

namespace {

Result<> attest(StepContext &context, const char *purpose, const QString &tenant, const QList<TextMap> &lines,
                const QString &remark) {
    const Device &device = context.device;
    const Statement statement{device.label(),
                              device.id,
                              device.serial,
                              context.type.model,
                              context.siteName,
                              tenant,
                              context.action.actor,
                              isoTimeText(context.now()),
                              lines,
                              remark};
    FLEET_ASSIGN(const SignedText sealed,
                 context.services.notary.sign(purpose, QString::fromUtf8(json::encode(statement))));
    context.records.append(StoredRecord::of(Attestation{context.action.id, sealed}));
    return {};
}

/// From what resources/custody/erase.sh prints.
Result<QList<TextMap>> erasedDisks(const QByteArray &output) {
    QList<TextMap> disks;
    bool isComplete = false;
    for (const QString &line : QString::fromUtf8(output).split(u'\n')) {
        const QStringList words = line.trimmed().split(u'|');
        const QString disk = words.value(1).left(200);
        isComplete = isComplete || words.first() == u"@@done";
        if (words.first() == u"@@other-machine") {
            return Error{ErrorKind::Mismatch,
                         Tr::tr("Nothing was erased: the system at its address has another serial (%1).").arg(disk),
                         Tr::tr("Correct its host address, and retry.")};
        }
        if (words.first() == u"@@in-use") {
            return Error{
                ErrorKind::Usage,
                Tr::tr("Nothing was erased: the system is running from %1, or has it open.").arg(disk),
                Tr::tr("Boot the node from a maintenance image (set next boot, then power cycle), and retry.")};
        }
        if (words.first() != u"@@disk") {
            continue;
        }
        if (words.value(5).toInt() < 1 || words.value(6) != u"0") {
            return Error{ErrorKind::Mismatch,
                         Tr::tr("%1 (%2) could not be shown to be erased.").arg(disk, words.value(2).left(200)),
                         Tr::tr("Replace the drive, have it destroyed, and retry.")};
        }
        disks.append({{"disk", disk},
                      {"serial", words[2].left(200)},
                      {"bytes", words[3].left(30)},
                      {"method", words[4].left(40)},
                      {"samples", words[5].left(10)}});
    }
    if (!isComplete) {
        return Error{ErrorKind::Usage,
                     Tr::tr("The erase did not finish. %1").arg(QString::fromUtf8(output).simplified().right(300)),
                     Tr::tr("Check that it works there for the SSH user, as root or with sudo.")};
    }
    return disks;
}

Outcome concludeErase(StepContext &context, const QByteArray &output) {
    const auto disks = erasedDisks(output);
    if (!disks) {
        return StepOutcome::abort(disks.error());
    }
    FLEET_ASSIGN(const QByteArray stored, context.services.store.record(Hardware::kRecordKind, context.device.id));
    const auto listed = std::ranges::count_if(json::decodeBytes<Hardware>(stored).parts, [](const Part &part) {
        return part.kind == PartKind::Drive && !part.isAbsent;
    });
    const QString remark = Tr::tr("Disks erased and read back: %1. Drives that its BMC lists: %2.")
                               .arg(number(disks->size()), number(listed));
    if (disks->size() < listed && context.action.argument != u"raid") {
        return StepOutcome::abort({ErrorKind::Mismatch, remark,
                                   Tr::tr("Find the drives that its system does not see. If a RAID controller joins "
                                          "them, retry with the value \"raid\".")});
    }
    FLEET_TRY(attest(context, Attestation::kErasure, context.device.tenant, *disks, remark));
    context.changeDevice([now = context.now(), id = context.action.id](Device &device) {
        device.clearance.erasedAt = now;
        device.clearance.erasureId = id;
    });
    return StepOutcome::done(remark);
}

} // namespace

Outcome certifyHandover(StepContext &context) {
    QList<TextMap> lines;
    for (const HandoverEvidence &evidence : handoverEvidence(*context.fleet, context.device)) {
        lines.append({{"item", evidence.key}, {"at", isoTimeText(evidence.at)}, {"text", evidence.text}});
    }
    const QString tenant = context.device.tenant.isEmpty() ? context.action.argument : context.device.tenant;
    FLEET_TRY(attest(context, Attestation::kHandover, tenant, lines, {}));
    context.changeDevice([tenant, now = context.now()](Device &device) {
        device.custody = stateAfter(device.custody, Trigger::HandedOver).value_or(device.custody);
        device.tenant = tenant;
        device.clearance.handedOverAt = now;
    });
    return StepOutcome::done(Tr::tr("Handed over to %1, with a signed certificate.").arg(tenant));
}

Outcome takeBack(StepContext &context) {
    keepOutUnder(context, HoldKind::Reclaim);
    const bool isTenants = context.device.custody == Custody::Customer;
    context.changeDevice([](Device &device) {
        device.custody = stateAfter(device.custody, Trigger::TakenBack).value_or(device.custody);
    });
    return StepOutcome::done(isTenants ? Tr::tr("Taken back from %1.").arg(context.device.tenant) : QString());
}

Outcome eraseDisks(StepContext &context) {
    context.bmc.reset(); // An erase can take hours.
    const Duration limit = context.settings->floor.eraseTimeout;
    const Job job{"fleet-erase-" + shortId(context.action.id),
                  {context.device.label(), context.settings->hostAddressOf(context.device)},
                  "export FLEET_COMMAND=fleet-erase FLEET_SERIAL=" + shellWord(context.device.serial) + u'\n' +
                      eraseScript(),
                  limit};
    const auto runner = context.services.hosts.jobs(nullptr, context.settings->ssh);
    FLEET_ASSIGN(const JobStatus status, runner->poll(job, context.stop));
    if (status.state == JobState::Ended) {
        FLEET_ASSIGN(const QByteArray output, runner->output(job, context.stop));
        FLEET_ASSIGN(const StepOutcome outcome, concludeErase(context, output));
        std::ignore = runner->remove(job, context.stop); // A folder that is left harms nothing.
        return outcome;
    }
    if (status.state == JobState::Lost || context.now() - context.action.currentStep()->startedAt > limit) {
        return StepOutcome::abort({ErrorKind::Mismatch, Tr::tr("The erase did not finish. %1").arg(status.note),
                                   Tr::tr("Look at the machine's console, then retry.")});
    }
    if (status.state == JobState::Missing) {
        if (!context.mayFire) {
            context.memo.insert("erase", "intended");
            return StepOutcome::intend(Tr::tr("About to erase its disks."));
        }
        FLEET_TRY(runner->start(job, context.stop));
    }
    return StepOutcome::wait(joinFilled({Tr::tr("Erasing its disks."), status.note}, " "),
                             context.settings->burnIn.pollInterval);
}

Outcome markReclaimed(StepContext &context) {
    context.changeDevice([now = context.now()](Device &device) { device.clearance.reclaimedAt = now; });
    return StepOutcome::done(Tr::tr("Erased, with a new BMC password. It is ours again once it passes its burn-in."));
}

} // namespace fleet::steps
