#pragma once

#include "models/burnin/TrialWork.h"

namespace fleet {

/// What the engine keeps in memory of a trial that has jobs: when to look again, and when to give up.
/// After a restart its clocks begin again, so a node is never blamed for time in which nobody was asking.
class TrialWatch {
public:
    /// `lastAnswerAt` is when any job was last seen alive or ended.
    struct Moment {
        Instant now;
        Instant lastAnswerAt;
        BurnInSettings settings;
    };

    /// The trial as it stands after a look at it: with another note, or judged.
    Trial take(const TrialOrder &order, const Result<TrialNews> &news, const Moment &moment);
    /// After an attempt to remove its jobs. False when there is nothing more to do.
    bool shouldRemoveAgain(const Result<> &outcome, bool isUrgent, const Moment &moment);

    Instant dueAt;
    bool isInFlight = false;
    bool isNew = false;
    bool hasRun = false;
    std::stop_source stop;

private:
    /// Backs off. True once the trouble has lasted longer than our patience.
    bool endure(const Moment &moment);

    Instant m_troubleSince;
    Instant m_runningSince;
    int m_failures = 0;
    bool m_wasGivenUp = false;
};

} // namespace fleet
