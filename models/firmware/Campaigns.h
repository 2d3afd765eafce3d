#pragma once

#include "models/engine/Guards.h"
#include "models/engine/Ledger.h"
#include "models/views/Badge.h"

namespace fleet {

inline constexpr auto kFirmwareRule = "rule:firmware";

struct CampaignRequest {
    QString siteId;
    QString image;
    QString racks;  ///< Wildcards on their names, with commas between. With none, the whole site.
    QString window; ///< `START/LENGTH`
};

/// The dry run: a canary, and then waves that each keep within the budgets.
Result<Campaign> planCampaign(const FleetState &fleet, const Settings &settings, const CampaignRequest &request,
                              Instant now);
/// The request that starts exactly this plan.
ActionRequest requestToStart(const Campaign &plan, const CampaignRequest &request);

void startCampaign(Ledger &ledger, const Action &action, const Settings &settings);
void stopCampaign(Ledger &ledger, const Action &action);
/// Queues the next wave of each campaign, or ends it. Gives the next start or end of a window.
std::optional<Instant> advanceCampaigns(Ledger &ledger, const Settings &settings);
/// Queues the tests that follow an update or a new image.
void queueTestsAfter(Ledger &ledger, const Action &done, const Settings &settings);

enum class NodeProgress { Pending, AwaitsLeave, Running, Passed, Failed, LeftOut };
std::span<const EnumEntry<NodeProgress>> entriesOf(NodeProgress tag);
/// With what there is to say of it.
std::pair<NodeProgress, QString> progressOf(const FleetState &fleet, const Campaign &campaign, const QString &deviceId);

/// By wildcards with commas between, in the order of their names. A pattern that fits none is an error.
Result<QList<const Rack *>> racksNamed(const FleetState &fleet, const QString &siteId, const QString &patterns);

} // namespace fleet
