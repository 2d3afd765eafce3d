#include "app/common/SignalAdapters.h"

namespace fleet {
namespace {

class SignalAdapters final : public SignalSources {
public:
    std::vector<std::unique_ptr<Collector>> makeCollectors([[maybe_unused]] const CollectorContext &context) override {
        std::vector<std::unique_ptr<Collector>> collectors;
        return collectors;
    }
};

} // namespace

std::unique_ptr<SignalSources> makeSignalSources() {
    return std::make_unique<SignalAdapters>();
}

} // namespace fleet
