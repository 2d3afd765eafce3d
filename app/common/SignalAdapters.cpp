#include "app/common/SignalAdapters.h"

#include "backends/listeners/Listeners.h"
#include "backends/metrics/MetricsCollectors.h"
#include "models/collectors/BmcCollector.h"
#include "models/collectors/KernelLogCollector.h"
#include "models/collectors/SchedulerCollector.h"

namespace fleet {
namespace {

class SignalAdapters final : public SignalSources {
public:
    std::vector<std::unique_ptr<Collector>> makeCollectors(const CollectorContext &context) override {
        std::vector<std::unique_ptr<Collector>> collectors;
        // Jobs and GPUs are learnt of before the lines that blame them.
        for (const auto make : {makeSchedulerCollector, makeExporterCollector, makePrometheusCollector,
                                makeKernelLogCollector, makeBmcCollector, makeSyslogCollector, makeAlertCollector}) {
            collectors.push_back(make(context));
        }
        return collectors;
    }
};

} // namespace

std::unique_ptr<SignalSources> makeSignalSources() {
    return std::make_unique<SignalAdapters>();
}

} // namespace fleet
