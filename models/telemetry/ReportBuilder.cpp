#include "models/telemetry/ReportBuilder.h"

#include "models/base/Text.h"
#include "models/judges/PciAddress.h"

#include <algorithm>

namespace fleet {
namespace {

/// Samples this close together are of one scrape.
constexpr Duration kSameScrape = 500ms;

/// A Kubernetes node has hundreds, which come and go with its pods.
bool isVirtualInterface(std::string_view name) {
    static constexpr std::string_view kPrefixes[] = {
        "veth", "cali",  "lxc", "cilium", "cni",   "flannel", "docker", "br-", "virbr", "vnet", "tap",      "tun",
        "kube", "vxlan", "ovs", "genev",  "dummy", "azv",     "gke",    "eni", "usb",   "wg",   "nodelocal"};
    return name == "lo" || std::ranges::any_of(kPrefixes, [name](auto prefix) { return name.starts_with(prefix); });
}

QString textOf(const std::string &bytes) {
    QString text = QString::fromStdString(bytes);
    std::ranges::replace_if(text, [](QChar one) { return one < u' '; }, u' ');
    return text;
}

void fillIfEmpty(std::string &kept, std::string_view value) {
    if (kept.empty()) {
        kept = value.substr(0, ReportBuilder::kMaxLabelLength);
    }
}

std::optional<double> valueIn(const QList<Measure> &measures, Metric metric) {
    const auto found = std::ranges::find(measures, metric, &Measure::metric);
    return found == measures.end() ? std::nullopt : std::optional(found->value);
}

} // namespace

void PartLabels::offer(SeriesSubject subject, std::string_view label, std::string_view value) {
    if (subject != SeriesSubject::Gpu) {
        const std::string_view usual = subject == SeriesSubject::Optic ? "interface" : "device";
        const std::string_view naming = subject == SeriesSubject::MemoryController ? "controller" : usual;
        if (label == naming || (subject == SeriesSubject::Drive && label == "disk")) {
            name = value;
        } else if (subject == SeriesSubject::RdmaPort && label == "port") {
            port = value;
        }
    } else if (label == "gpu") {
        name = value;
    } else if (label == "UUID" || label == "uuid") {
        (value.starts_with("MIG-") ? migInstance : uuid) = value;
    } else if (label == "pci_bus_id") {
        pciAddress = value;
    } else if (label == "modelName" || label == "model_name") {
        model = value;
    } else if (label == "GPU_I_ID" || label == "gpu_i_id") {
        migInstance = value;
    }
}

ReportBuilder::Part *ReportBuilder::partFor(SeriesSubject subject, std::string_view name, std::string_view uuid) {
    const auto found = std::ranges::find_if(m_parts, [&](const Part &part) {
        return part.subject == subject && (uuid.empty() || part.uuid.empty() ? part.name == name : part.uuid == uuid);
    });
    if (found != m_parts.end()) {
        return &*found;
    }
    // Interfaces get only half the room, so that however many there are, ports and drives are seen.
    if (std::ssize(m_parts) >= SignalReport::kMaxParts / (subject == SeriesSubject::Interface ? 2 : 1)) {
        return nullptr;
    }
    m_parts.push_back({.subject = subject, .values = std::vector<Slot>(exporterSeries().size())});
    return &m_parts.back();
}

std::optional<ReportBuilder::Place> ReportBuilder::placeOf(SeriesSubject subject, const PartLabels &labels) {
    std::string name(subject == SeriesSubject::Host ? "" : labels.name.substr(0, kMaxLabelLength));
    if ((subject != SeriesSubject::Host && name.empty() && labels.uuid.empty()) ||
        (subject == SeriesSubject::Interface && isVirtualInterface(name))) {
        return std::nullopt;
    }
    if (!labels.port.empty() && labels.port != "1") {
        name.append("/").append(labels.port.substr(0, 8));
    }
    Part *part = partFor(subject, name, labels.uuid.substr(0, kMaxLabelLength));
    if (part == nullptr) {
        return std::nullopt;
    }
    fillIfEmpty(part->name, name);
    fillIfEmpty(part->uuid, labels.uuid);
    fillIfEmpty(part->pciAddress, labels.pciAddress);
    fillIfEmpty(part->model, labels.model);

    Place place{static_cast<int>(part - m_parts.data())};
    if (const std::string_view instance = labels.migInstance.substr(0, kMaxLabelLength); !instance.empty()) {
        place.instance =
            static_cast<int>(std::ranges::find(part->shares, instance, &Share::instance) - part->shares.begin());
        if (place.instance == kMaxInstances) {
            return std::nullopt;
        }
        if (place.instance == std::ssize(part->shares)) {
            part->shares.push_back({std::string(instance)});
        }
    }
    return place;
}

int ReportBuilder::originNamed(const QString &name) {
    const auto index = static_cast<int>(std::ranges::find(m_origins, name, &Origin::name) - m_origins.begin());
    if (index == kMaxOrigins) {
        return -1;
    }
    if (index == std::ssize(m_origins)) {
        m_origins.push_back({name});
    }
    return index;
}

void ReportBuilder::add(const ExporterSeries &series, Place place, const Sample &sample) {
    Part &part = m_parts[place.part];
    Slot &slot = series.form == SeriesForm::PerInstance && place.instance >= 0
                     ? part.shares[place.instance].slot
                     : part.values[&series - exporterSeries().data()];
    if (sample.origin >= 0) {
        m_origins[sample.origin].newest = std::max(m_origins[sample.origin].newest, sample.at);
    }
    const double value = series.readingOf(sample.raw).value_or(NAN);
    if (!slot.isGiven || sample.at > slot.at + kSameScrape) {
        slot = {value, sample.at, sample.origin, true};
    } else if (sample.at >= slot.at - kSameScrape) {
        slot.value = series.metric == Metric::OpticPower ? std::fmin(slot.value, value) : std::fmax(slot.value, value);
    }
}

bool ReportBuilder::isCurrent(const Slot &slot) const {
    return slot.isGiven && (slot.origin < 0 || slot.at >= m_origins[slot.origin].newest - kSameScrape);
}

std::optional<double> ReportBuilder::valueOf(const Part &part, size_t row, Instant at) const {
    const SeriesForm form = exporterSeries()[row].form;
    if (const Slot &slot = part.values[row]; isCurrent(slot) && !std::isnan(slot.value)) {
        const std::chrono::duration<double> ours = (slot.origin < 0 ? at : slot.at).time_since_epoch();
        // Adding 0 turns a negative zero into a plain one.
        return form == SeriesForm::HostTime ? std::round(slot.value - ours.count()) + 0.0 : slot.value;
    }
    std::optional<double> sum;
    for (const Share &share : part.shares) {
        if (form == SeriesForm::PerInstance && isCurrent(share.slot) && !std::isnan(share.slot.value)) {
            sum = sum.value_or(0) + share.slot.value;
        }
    }
    return sum;
}

QList<Measure> ReportBuilder::measuresOf(const Part &part, Instant at) const {
    const auto table = exporterSeries();
    QList<Measure> measures;
    const ExporterSeries *counted = nullptr;
    for (size_t row = 0; row < table.size(); ++row) {
        const ExporterSeries &series = table[row];
        const bool isSameMetric = counted != nullptr && counted->metric == series.metric;
        const bool isWanted = series.subject == part.subject && (!isSameMetric || counted->term != series.term);
        const auto value = isWanted ? valueOf(part, row, at) : std::nullopt;
        if (!value) {
            continue;
        }
        counted = &series;
        if (series.form == SeriesForm::LightFloor) {
            if (const auto received = valueIn(measures, Metric::OpticPower)) {
                measures.append({series.metric, -1, std::round((*received - *value) * 100) / 100});
            }
        } else if (!isSameMetric) {
            measures.append({series.metric, -1, *value});
        } else {
            double &total = measures.last().value;
            total = traitsOf(series.metric).kind == MetricKind::Flag ? std::max(total, *value) : total + *value;
        }
    }
    // A port without a cable is down too, and that is no fault.
    if (part.subject == SeriesSubject::RdmaPort && valueIn(measures, Metric::RdmaTraffic) == 0 &&
        valueIn(measures, Metric::RdmaLinkDowned) == 0) {
        measures.removeIf([](const Measure &one) { return one.metric == Metric::RdmaDown && one.value != 0; });
    }
    return measures;
}

SignalReport ReportBuilder::report(Instant at) const {
    std::vector<std::pair<WatchedPart, const Part *>> present;
    for (const Part &part : m_parts) {
        if (std::ranges::any_of(part.values, [this](const Slot &slot) { return isCurrent(slot); }) ||
            std::ranges::any_of(part.shares, [this](const Share &share) { return isCurrent(share.slot); })) {
            const QString label = part.name.empty() ? textOf(part.uuid) : partLabel(part.subject, textOf(part.name));
            const QString address = part.pciAddress.empty() ? QString() : findPciAddress(textOf(part.pciAddress));
            present.emplace_back(
                WatchedPart{part.uuid.empty() ? label : textOf(part.uuid), label, address, textOf(part.model)}, &part);
        }
    }
    std::ranges::sort(present, [](const auto &left, const auto &right) {
        const int order = compareNaturally(left.first.label, right.first.label);
        return order != 0
                   ? order < 0
                   : std::tie(left.first.id, left.second->subject) < std::tie(right.first.id, right.second->subject);
    });

    SignalReport report{.source = m_source, .at = at};
    for (const auto &[watched, part] : present) {
        // An interface and its optic are one part.
        if (part->subject != SeriesSubject::Host && (report.parts.isEmpty() || report.parts.last().id != watched.id)) {
            report.parts.append(watched);
        }
        for (Measure measure : measuresOf(*part, at)) {
            measure.part = static_cast<qint16>(part->subject == SeriesSubject::Host ? -1 : report.parts.size() - 1);
            if (report.measures.size() < SignalReport::kMaxMeasures) {
                report.measures.append(measure);
            }
        }
    }
    return report;
}

} // namespace fleet
