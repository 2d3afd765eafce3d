#include "models/rehearsal/SignalFile.h"

#include "models/base/Text.h"
#include "models/inventory/Sheet.h"
#include "models/telemetry/ExporterNames.h"

#include <QJsonDocument>

namespace fleet {
namespace {

constexpr auto kSite = "rehearsal";
/// A file does not say how large its racks are. Where the fleet has the servers, each is taken to hold this many.
constexpr int kUsualRack = 8;
constexpr int kMaxUnknownMetrics = 20;

Error fault(const QString &cause) {
    return {
        ErrorKind::Input, cause,
        Tr::tr(
            "Each line is a JSON object with \"time\", \"node\", and either \"kernel\" or \"metric\" and \"value\".")};
}

/// A name made of digits may have lost its quotes.
QString textOf(const QJsonValue &value) {
    return value.isDouble() ? value.toVariant().toString() : value.toString().trimmed();
}

std::optional<Instant> timeOf(const QString &text) {
    QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (time.timeSpec() == Qt::LocalTime) { // So that a rehearsal is the same wherever it is run.
        time.setTimeSpec(Qt::UTC);
    }
    return time.isValid() && time.toMSecsSinceEpoch() > 0 ? std::optional(Instant(Duration(time.toMSecsSinceEpoch())))
                                                          : std::nullopt;
}

QString partOf(const QJsonObject &entry) {
    for (const QStringView key : std::initializer_list<QStringView>{u"gpu", u"device", u"part"}) {
        if (entry.contains(key)) {
            return textOf(entry[key]);
        }
    }
    return {};
}

std::optional<double> numberOf(const QJsonValue &value) {
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

Result<> SignalFile::take(const QByteArray &line) {
    if (line.size() > kMaxLineBytes) {
        return fault(Tr::tr("It is longer than %1 KiB.").arg(kMaxLineBytes >> 10));
    }
    const QJsonDocument document = QJsonDocument::fromJson(line);
    const QJsonObject entry = document.object();
    if (!document.isObject()) {
        return fault(Tr::tr("It is not a JSON object."));
    }
    const auto at = timeOf(entry[u"time"].toString().trimmed());
    const QString name = textOf(entry[u"node"]);
    if (!at || name.isEmpty()) {
        return fault(at ? Tr::tr("It names no node.") : Tr::tr("Its time is not like 2026-03-01T10:00:00Z."));
    }
    if (!m_rowByName.contains(name)) {
        if (m_nodes.size() >= kMaxNodes) {
            return fault(Tr::tr("There are more than %1 nodes.").arg(kMaxNodes));
        }
        m_rowByName.insert(name, static_cast<int>(m_nodes.size()));
        m_nodes.append({name, {}});
    }
    Signal signal{*at, m_rowByName.value(name)};
    if (QString &rack = m_nodes[signal.node].rack; rack.isEmpty()) {
        rack = textOf(entry[u"rack"]);
    }
    if (entry[u"kernel"].isString()) {
        signal.text = entry[u"kernel"].toString().left(SignalReport::kMaxLineLength).replace(QChar::Nbsp, u' ');
    } else if (entry[u"metric"].isString()) {
        signal.value = numberOf(entry[u"value"]);
        signal.text = entry[u"metric"].toString().trimmed();
        signal.part = partOf(entry);
        if (entry[u"value"].isNull()) { // A blank.
            return {};
        }
        if (!signal.value) {
            return fault(Tr::tr("Its value is not a number."));
        }
        if (findExporterSeries(signal.text.toStdString()) == nullptr && !parseEnum<Metric>(signal.text)) {
            if (m_unknownMetrics.size() < kMaxUnknownMetrics && !m_unknownMetrics.contains(signal.text)) {
                m_unknownMetrics.append(signal.text);
            }
            return {};
        }
    } else {
        return fault(Tr::tr("It has neither a kernel line nor a metric."));
    }
    if (Signal *last = m_signals.empty() ? nullptr : &m_signals.back(); last != nullptr && last->text == signal.text) {
        if (!signal.value && last->at == signal.at && last->node == signal.node) {
            ++last->count;
            return {};
        }
        signal.text = last->text; // Shared, not copied.
    }
    m_signals.push_back(std::move(signal));
    return {};
}

Result<SignalFile> SignalFile::read(const QString &name, const QByteArray &bytes) {
    const bool isPlain = bytes.startsWith("{\"") && !bytes.left(8).contains('\0') && bytes.isValidUtf8();
    QByteArray text = isPlain ? bytes : decodeText(bytes).toUtf8();
    if (!text.contains('\n')) {
        text.replace('\r', '\n');
    }
    SignalFile file;
    qint64 lineNumber = 0;
    for (qsizetype from = 0, end = 0; from < text.size(); from = end + 1) {
        end = text.indexOf('\n', from);
        end = end < 0 ? text.size() : end;
        ++lineNumber;
        const QByteArray line = text.mid(from, std::min(end - from, kMaxLineBytes + 1)).trimmed();
        if (const auto taken = line.isEmpty() ? Result<>() : file.take(line); !taken) {
            return Error{ErrorKind::Input, Tr::tr("%1, line %2: %3").arg(name, number(lineNumber), taken.error().cause),
                         taken.error().remedy};
        }
    }
    std::ranges::stable_sort(file.m_signals, {}, &Signal::at);
    return file;
}

Result<FleetState> SignalFile::fleet(std::optional<int> size) const {
    const int named = static_cast<int>(m_nodes.size());
    if (size && (*size < std::max(named, 1) || *size > kMaxNodes)) {
        return Error{ErrorKind::Usage,
                     Tr::tr("The fleet cannot have %1 servers: the signals are of %2.").arg(*size).arg(named),
                     Tr::tr("Give a size from %1 to %2.").arg(std::max(named, 1)).arg(kMaxNodes)};
    }
    FleetState fleet;
    fleet.put(Site{.id = kSite, .name = kSite});
    const auto add = [&fleet](const QString &id, const QString &name, const QString &rack) {
        Device device{.id = id, .siteId = kSite, .name = name, .role = "server"};
        device.place.rackId = rack.isEmpty() ? QString() : "rack/" + rack;
        device.lifecycle = Lifecycle::Available;
        fleet.put(std::move(device));
    };
    QMap<QString, int> racks;
    for (const Node &node : m_nodes) {
        if (!node.rack.isEmpty() && racks[node.rack]++ == 0) {
            fleet.put(Rack{.id = "rack/" + node.rack, .siteId = kSite, .name = node.rack});
        }
        add("node/" + node.name, node.name, node.rack);
    }
    int left = size.value_or(named) - named;
    for (int filled = 1; filled < kUsualRack; ++filled) {
        for (auto rack = racks.cbegin(); rack != racks.cend() && left > 0; ++rack) {
            if (*rack <= filled) {
                add(number(left--), {}, rack.key());
            }
        }
    }
    while (left > 0) {
        add(number(left--), {}, {});
    }
    return fleet;
}

SignalFeed SignalFile::feed() const {
    return [this](const std::function<bool(const SignalReport &)> &take) {
        for (const Signal &signal : m_signals) {
            SignalReport report{.source = SignalSource::KernelLog};
            if (!signal.value) {
                report.lines = {{.at = signal.at, .text = signal.text, .count = signal.count}};
            } else if (const auto sample = reportOfSample(signal.text, signal.part, *signal.value)) {
                report = *sample;
            } else if (const auto metric = parseEnum<Metric>(signal.text)) {
                const QString label = isOfGpu(*metric) ? partLabel(SeriesSubject::Gpu, signal.part) : signal.part;
                const SignalSource other = *metric < Metric::Power ? SignalSource::NodeExporter : SignalSource::Bmc;
                report.source = isOfGpu(*metric) ? SignalSource::GpuExporter : other;
                report.parts = signal.part.isEmpty() ? QList<WatchedPart>() : QList<WatchedPart>{{label, label}};
                report.measures = {{*metric, static_cast<qint16>(report.parts.size() - 1), *signal.value}};
            }
            report.deviceId = "node/" + m_nodes[signal.node].name;
            report.at = signal.at;
            if (!take(report)) {
                break;
            }
        }
        return Result<>();
    };
}

Settings withSomeScheduler(Settings settings) {
    settings.schedulers = {SchedulerSetting{.name = kSite}};
    return settings;
}

} // namespace fleet
