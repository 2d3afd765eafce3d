#pragma once

#include "models/custody/Attestation.h"
#include "models/fleet/FleetState.h"
#include "models/fleet/Hardware.h"
#include "models/ports/Store.h"
#include "models/reports/Document.h"

namespace fleet {

/// Gives stored events in order, until `take` says false. It blocks.
using EventSource = std::function<Result<>(const std::function<bool(const QByteArray &body)> &take)>;
EventSource eventsOf(Store &store);

/// The fleet as a journal had it at one moment.
struct Past {
    Instant at;
    FleetState fleet;
    QHash<QString, Hardware> hardware;
    QHash<QString, SignedText> attestations;
    QMultiHash<QString, QString> namesAndSerials; ///< All that each device has ever had in the journal, later ones too.

    static Result<Past> replay(const EventSource &source, Instant at);

    /// Those in the rack of that name, or that have ever had that name or serial. With no text, all.
    [[nodiscard]] Section devices(const QString &text) const;
    [[nodiscard]] Section partsOf(const QString &deviceId) const;
};

/// A date, with a time and a zone or without. One without a zone is local, and a bare date means its end.
Result<Instant> parseMoment(const QString &text);

} // namespace fleet
