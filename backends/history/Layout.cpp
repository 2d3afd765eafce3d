#include "backends/history/Layout.h"

#include "backends/history/Bytes.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace fleet::history {
namespace {

constexpr qsizetype kMaxTextLength = 256;
/// In the order that they are stored.
constexpr QString WatchedPart::*kTexts[] = {&WatchedPart::id,    &WatchedPart::label, &WatchedPart::pciAddress,
                                            &WatchedPart::model, &WatchedPart::slot,  &WatchedPart::serial};

std::optional<Metric> metricNamed(QByteArrayView name) {
    static const auto kByName = [] {
        QHash<QByteArrayView, Metric> byName;
        for (const MetricTraits &traits : entriesOf(Metric{})) {
            byName.insert(QByteArrayView(traits.name), traits.value);
        }
        return byName;
    }();
    const auto found = kByName.constFind(name);
    return found == kByName.cend() ? std::nullopt : std::optional(*found);
}

} // namespace

LayoutPointer Layout::of(const SignalReport &report) {
    auto layout = std::make_shared<Layout>();
    layout->parts = report.parts;
    std::string out;
    putNumber(out, report.parts.size());
    for (const WatchedPart &part : report.parts) {
        for (const auto text : kTexts) {
            putBytes(out, (part.*text).left(kMaxTextLength).toUtf8());
        }
    }
    QList<Metric> metrics;
    std::string columns;
    for (const Measure &measure : report.measures) {
        if (!metrics.contains(measure.metric)) {
            metrics.append(measure.metric);
        }
        putNumber(columns, metrics.indexOf(measure.metric));
        putNumber(columns, measure.part + 1);
        layout->columns.push_back({measure.metric, measure.part});
    }
    putNumber(out, metrics.size());
    for (const Metric metric : metrics) {
        putBytes(out, QByteArrayView(traitsOf(metric).name));
    }
    putNumber(out, layout->columns.size());
    layout->bytes = QByteArray::fromStdString(out + columns);
    layout->id =
        qFromBigEndian<qint64>(QCryptographicHash::hash(layout->bytes, QCryptographicHash::Sha256).constData());
    return layout;
}

LayoutPointer Layout::read(const QByteArray &bytes) {
    auto layout = std::make_shared<Layout>();
    ByteReader in(bytes);
    for (size_t left = in.count(); left > 0 && in.isSound(); --left) {
        WatchedPart &part = layout->parts.emplace_back();
        for (const auto text : kTexts) {
            part.*text = QString::fromUtf8(in.bytes());
        }
    }
    std::vector<std::optional<Metric>> metrics(in.count());
    std::ranges::generate(metrics, [&in] { return metricNamed(in.bytes()); });
    layout->columns.resize(in.count());
    for (Column &column : layout->columns) {
        const quint64 metric = in.number();
        const quint64 part = in.number();
        if (metric >= metrics.size() || part > SignalReport::kMaxParts ||
            std::cmp_greater(part, layout->parts.size())) {
            return nullptr;
        }
        column = {metrics[metric], static_cast<qint16>(static_cast<int>(part) - 1)};
    }
    return in.isSound() ? layout : nullptr;
}

bool Layout::fits(const SignalReport &report) const {
    const auto isSame = [](const Column &column, const Measure &measure) {
        return column.part == measure.part && column.metric == measure.metric;
    };
    return std::ranges::equal(columns, report.measures, isSame) && parts == report.parts;
}

} // namespace fleet::history
