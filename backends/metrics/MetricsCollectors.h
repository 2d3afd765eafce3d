#pragma once

#include "models/ports/Collector.h"

namespace fleet {

/// Scrapes each server's exporters itself.
std::unique_ptr<Collector> makeExporterCollector(const CollectorContext &context);
/// Asks Prometheus or Mimir for the newest of what they have scraped.
std::unique_ptr<Collector> makePrometheusCollector(const CollectorContext &context);

} // namespace fleet
