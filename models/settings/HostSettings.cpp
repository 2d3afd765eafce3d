#include "models/settings/HostSettings.h"

namespace fleet {

std::span<const EnumEntry<HostTrust>> entriesOf(HostTrust /*tag*/) {
    static constexpr EnumEntry<HostTrust> kEntries[] = {
        {HostTrust::KnownHosts, "known-hosts", QT_TRANSLATE_NOOP("Fleet", "Refuse it until a person trusts it")},
        {HostTrust::FirstContact, "first-contact", QT_TRANSLATE_NOOP("Fleet", "Pin it at first contact")},
    };
    return kEntries;
}

std::span<const EnumEntry<SshClient>> entriesOf(SshClient /*tag*/) {
    static constexpr EnumEntry<SshClient> kEntries[] = {
        {SshClient::Automatic, "automatic", QT_TRANSLATE_NOOP("Fleet", "Whichever the key needs")},
        {SshClient::Library, "libssh2", QT_TRANSLATE_NOOP("Fleet", "Built in")},
        {SshClient::OpenSsh, "openssh", QT_TRANSLATE_NOOP("Fleet", "The ssh program")},
    };
    return kEntries;
}

std::span<const EnumEntry<SchedulerKind>> entriesOf(SchedulerKind /*tag*/) {
    static constexpr EnumEntry<SchedulerKind> kEntries[] = {
        {SchedulerKind::Slurm, "slurm", QT_TRANSLATE_NOOP("Fleet", "Slurm")},
        {SchedulerKind::Kubernetes, "kubernetes", QT_TRANSLATE_NOOP("Fleet", "Kubernetes")},
    };
    return kEntries;
}

std::span<const EnumEntry<TestRoute>> entriesOf(TestRoute /*tag*/) {
    static constexpr EnumEntry<TestRoute> kEntries[] = {
        {TestRoute::Scheduler, "scheduler", QT_TRANSLATE_NOOP("Fleet", "Its scheduler, or SSH if it has none")},
        {TestRoute::Ssh, "ssh", QT_TRANSLATE_NOOP("Fleet", "SSH")},
    };
    return kEntries;
}

} // namespace fleet
