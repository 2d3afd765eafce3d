#include "models/sync/Exchange.h"

namespace fleet {

std::optional<Shared> sharingNeededFor(const HubQuestion &question) {
    switch (question.topic) {
    case Topic::Traces:
        return Shared::Charts;
    case Topic::Logs:
        return Shared::Logs;
    case Topic::Latest:
    case Topic::Parts:
    case Topic::PartOwners:
        return Shared::Readings;
    case Topic::Value:
        return question.key.startsWith(u"test-output/") ? Shared::TestOutput : Shared::Readings;
    case Topic::Jobs:
    case Topic::Survey:
    case Topic::Node:
        return Shared::Jobs;
    default:
        return std::nullopt;
    }
}

} // namespace fleet
