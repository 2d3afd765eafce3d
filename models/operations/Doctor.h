#pragma once

#include "models/ports/Workspace.h"
#include "models/reports/Document.h"

namespace fleet {

class FleetState;

/// In rising order of concern.
enum class CheckOutcome { Skipped, Good, Warning, Failed };
std::span<const EnumEntry<CheckOutcome>> entriesOf(CheckOutcome tag);

struct SiteCheck {

    QString subject;
    CheckOutcome outcome = CheckOutcome::Good;
    QString text;
    QString remedy;

    static SiteCheck of(const QString &subject, const Result<QString> &answer);
    template <typename Value>
    static SiteCheck ofReading(const QString &subject, const Result<Value> &read) {
        return of(subject, read ? Result<QString>(Tr::tr("It can be read.")) : read.error());
    }
};

/// Checks the store, the settings and every peer that they name. It blocks and changes nothing. No BMC is signed in to,
/// since a wrong password would count towards locking its account.
QList<SiteCheck> checkSite(Workspace &workspace, const FleetState &fleet, const std::stop_token &stop);

/// The worst first.
Document doctorsReport(QList<SiteCheck> checks, Instant now);

/// Every reference to a secret in the settings, by its place there.
TextMap secretReferencesOf(const Settings &settings);

} // namespace fleet
