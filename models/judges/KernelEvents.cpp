#include "models/judges/KernelEvents.h"

#include "models/judges/PciAddress.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <map>

namespace fleet {
namespace {

using Kind = KernelEvent::Kind;

bool isMildXid(int code, const QString &detail) {
    static const QRegularExpression kNonfatal(R"(\bNon-?fatal\b)", QRegularExpression::CaseInsensitiveOption);
    if (code == 154) { // "... changed from 0x0 (None) to 0x1 (GPU Reset Required)": the last one counts.
        return detail.mid(detail.lastIndexOf(u" to ") + 1).contains(u"None");
    }
    return code >= 144 && code <= 150 && detail.contains(kNonfatal);
}

std::optional<KernelEvent> readXid(const QString &line) {
    static const QRegularExpression kXid(R"(\b(S?)Xid \(([^()]{1,60})\): *(\d{1,6})\b)");
    static const QRegularExpression kFatal(R"((?<![-\w])Fatal\b)");
    const auto match = kXid.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const bool isSwitch = match.capturedLength(1) > 0;
    const int code = match.captured(3).toInt();
    const QString detail = line.sliced(match.capturedEnd());
    return KernelEvent{isSwitch ? Kind::SXid : Kind::Xid, code, findPciAddress(match.captured(2)),
                       isSwitch ? !detail.contains(kFatal) : isMildXid(code, detail), line};
}

bool isUncorrectedMachineCheck(const QString &line) {
    static const QRegularExpression kBank(
        R"(Machine Check[ \w]{0,12}: \w{1,18} Bank \d{1,3}: (?:0x)?([[:xdigit:]]{16}))");
    static const QRegularExpression kWords(
        R"(Hardware Error\]: +(?:Uncorrect(?:ed|able)\b|System Fatal error|event severity: fatal|Machine check: )"
        R"((?:Processor context corrupt|Action required|Uncorrected))|_STATUS\[[-\w]{1,4}\|UE\||)"
        R"(Uncorrected hardware memory error|EDAC [ \w]{0,20}MC\d{1,3}: (?:[1-9]\d{0,9} )?UE\b|)"
        R"(Fatal (?:local )?machine check|Fatal hardware error|due to hardware memory corruption|)"
        R"(mcelog\S{0,12} Uncorrected error)",
        QRegularExpression::CaseInsensitiveOption);
    // The kernel prints a bank's status undecoded.
    constexpr quint64 kUncorrectedBit = quint64{1} << 61U;
    const auto bank = kBank.match(line);
    return (bank.hasMatch() && (bank.captured(1).toULongLong(nullptr, 16) & kUncorrectedBit) != 0) ||
           line.contains(kWords);
}

/// Some messages take several lines.
class LineReader {
public:
    std::optional<KernelEvent> read(const QString &line) {
        static const QRegularExpression kFatalPcie(R"(Uncorrect(?:ed|able) \(Fatal\)|DPC: .{0,80}ERR_FATAL)");
        static const QRegularExpression kSegfault(R"(: segfault at |traps: .{1,40} general protection)");
        static const QRegularExpression kOutOfMemory(
            R"([Oo]ut of memory[^:]{0,40}: Kill|oom-kill:|invoked oom-killer)");
        if (auto xid = readXid(line)) {
            return xid;
        }
        const auto event = [&line](Kind kind, const QString &address = {}) {
            return KernelEvent{kind, 0, address, false, line};
        };
        if (line.contains(u"NVRM: The NVIDIA GPU")) {
            m_namedGpu = findPciAddress(line);
        }
        if (line.contains(u"fallen off the bus")) {
            const QString address = findPciAddress(line);
            return event(Kind::LostGpu, address.isEmpty() ? m_namedGpu : address);
        }
        if (const auto fatal = kFatalPcie.match(line); fatal.hasMatch()) {
            // A root port names the device at fault after its own address.
            const QString source = findPciAddress(QStringView(line).sliced(fatal.capturedEnd()));
            return event(Kind::PcieError, source.isEmpty() ? findPciAddress(line) : source);
        }
        if (isFirmwareMachineCheck(line) || isUncorrectedMachineCheck(line)) {
            return event(Kind::MachineCheck);
        }
        if (line.contains(kSegfault)) {
            return event(Kind::Segfault);
        }
        return line.contains(kOutOfMemory) ? std::optional(event(Kind::OutOfMemory)) : std::nullopt;
    }

private:
    /// In a report by firmware, "recoverable" means uncorrected, and a later line says where.
    bool isFirmwareMachineCheck(const QString &line) {
        if (line.contains(u"event severity: ")) {
            m_isRecoverable = line.contains(u"recoverable");
        }
        return m_isRecoverable && line.contains(u"section_type: ") &&
               (line.contains(u"memory error") || line.contains(u"processor error"));
    }

    QString m_namedGpu;
    bool m_isRecoverable = false;
};

} // namespace

QList<KernelEvent> readKernelEvents(QStringView log) {
    constexpr qsizetype kMaxLine = 4096;
    constexpr qsizetype kShortestMessage = 12;
    QList<KernelEvent> events;
    std::map<std::tuple<Kind, int, QString, bool>, qsizetype> places;
    LineReader reader;
    for (const QStringView line : qTokenize(log, u'\n')) {
        if (line.size() < kShortestMessage) {
            continue;
        }
        if (const auto event = reader.read(line.trimmed().left(kMaxLine).toString())) {
            const auto [place, isNew] =
                places.try_emplace({event->kind, event->code, event->address, event->isMild}, events.size());
            if (isNew) {
                events.append(*event);
            } else {
                events[place->second] = *event;
            }
        }
    }
    return events;
}

} // namespace fleet
