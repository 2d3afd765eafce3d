#include "models/sweep/Examination.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>

namespace fleet {
namespace {

/// By GPU index, then by link: what follows "Link 3: " on each of the link's lines.
using LinkLines = QMap<int, QMap<int, QStringList>>;

LinkLines readLinkLines(const SweepSection &section) {
    static const QRegularExpression kLine(R"(^(GPU|Link) (\d{1,3}): (.*))");
    LinkLines links;
    int gpu = -1;
    for (const QStringView line : qTokenize(section.text, u'\n')) {
        const auto match = kLine.match(line.trimmed().left(200).toString());
        if (match.captured(1) == u"GPU") {
            gpu = match.captured(2).toInt();
            links.insert(gpu, {});
        } else if (match.hasMatch() && gpu >= 0) {
            links[gpu][match.captured(2).toInt()].append(match.captured(3));
        }
    }
    return links;
}

/// The active links' GB/s.
QMap<int, double> speedsOf(const QMap<int, QStringList> &links) {
    QMap<int, double> speeds;
    for (auto link = links.begin(); link != links.end(); ++link) {
        if (const double speed = readLeadingNumber(link->first()).value_or(0); speed > 0) {
            speeds.insert(link.key(), speed);
        }
    }
    return speeds;
}

QString remedy() {
    return Tr::tr("Reset the GPUs and restart the fabric manager. If that does not help, reseat or replace the GPU.");
}

/// What the GPU's fellows of the same model show.
struct Usual {
    QList<qsizetype> counts;
    double speed = 0;
};

void examineStatus(Examination &exam, int gpu, const QMap<int, QStringList> &links, qsizetype before,
                   const Usual &usual) {
    const QString part = gpuPart(gpu);
    const QMap<int, double> speeds = speedsOf(links);
    const qsizetype typical = usual.counts[usual.counts.size() / 2];
    const auto given = exam.host().nvlinks;
    if (const qsizetype wanted = std::max(before, given ? *given : typical); speeds.size() < wanted) {
        QStringList inactive;
        for (auto link = links.keyBegin(); link != links.keyEnd(); ++link) {
            if (!speeds.contains(*link)) {
                inactive.append(number(*link));
            }
        }
        QString text = Tr::tr("%1 has %2 of %3 NVLinks active.").arg(part, number(speeds.size()), number(wanted));
        if (!inactive.isEmpty()) {
            text += u' ' + Tr::tr("Inactive: %1.").arg(inactive.join(", "));
        }
        // PCIe cards are bridged in pairs, which can leave one out.
        const bool mayLackBridge = !given && before == 0 && speeds.isEmpty() && usual.counts.size() % 2 == 1;
        exam.judgement.find(mayLackBridge ? TestVerdict::Warn : TestVerdict::Fail, text, part, remedy());
    }
    for (auto link = speeds.begin(); link != speeds.end(); ++link) {
        if (*link < usual.speed * 0.95) {
            exam.fail(part,
                      Tr::tr("NVLink %1 of %2 runs at %3 GB/s, where others run at %4.")
                          .arg(number(link.key()), part, number(*link), number(usual.speed)),
                      remedy());
        }
    }
}

TextMap countersOf(const QStringList &lines) {
    return SweepSection{lines.join(u'\n'), {}, 0}.values();
}

void examineCounters(Examination &exam, int gpu, int link, const TextMap &before, const TextMap &now) {
    // The same command counts traffic, and the raw errors that a sound link corrects all the time.
    static const QStringList kGrave{
        "Recovery Errors",  "Link recovery failed events", "Malformed packet Errors", "Rx Errors",
        "Rx remote Errors", "Rx General Errors",           "Buffer overrun Errors",   "Local link integrity Errors"};
    static const QStringList kRetried{"Replay Errors",
                                      "CRC Errors",
                                      "CRC FLIT Errors",
                                      "CRC Data Errors",
                                      "Effective Errors",
                                      "Symbol Errors",
                                      "Link recovery successful events"};
    for (auto counter = now.begin(); counter != now.end(); ++counter) {
        const qint64 rise = exam.growth(readCount(before.value(counter.key())), readCount(*counter));
        const bool isGrave = kGrave.contains(counter.key(), Qt::CaseInsensitive);
        if (rise > 0 && (isGrave || kRetried.contains(counter.key(), Qt::CaseInsensitive))) {
            exam.judgement.find(isGrave || exam.isFaster(rise, exam.host().limits.nvlinkRetriesAnHour)
                                    ? TestVerdict::Fail
                                    : TestVerdict::Warn,
                                Tr::tr("On NVLink %1 of %2, \"%3\" rose by %4 under test.")
                                    .arg(number(link), gpuPart(gpu), counter.key(), number(rise)),
                                gpuPart(gpu), remedy());
        }
    }
}

void examineErrors(Examination &exam) {
    const SweepSection section = exam.now["nvlink-errors"];
    const LinkLines now = readLinkLines(section);
    const LinkLines before = readLinkLines(exam.opening["nvlink-errors"]);
    if (now.isEmpty() && exam.host().nvlinks.value_or(0) > 0) {
        exam.unreadable(true, Tr::tr("The NVLinks' error counters"), section);
    }
    for (auto gpu = now.begin(); gpu != now.end(); ++gpu) {
        for (auto link = gpu->begin(); link != gpu->end(); ++link) {
            examineCounters(exam, gpu.key(), link.key(), countersOf(before.value(gpu.key()).value(link.key())),
                            countersOf(*link));
        }
    }
}

} // namespace

void examineNvlinks(Examination &exam, const QMap<int, QString> &models) {
    const SweepSection section = exam.now["nvlink"];
    const LinkLines now = readLinkLines(section);
    const LinkLines before = readLinkLines(exam.opening["nvlink"]);
    // It lists every GPU that has NVLinks, even if all of them are down, and may then end with an error.
    const bool isPartial = section.status != 0 && now.size() < models.size();
    if (now.isEmpty() || isPartial) {
        const bool isNeeded = exam.host().nvlinks.value_or(0) > 0 ||
                              std::ranges::any_of(before, [](const auto &links) { return !links.isEmpty(); });
        if (isNeeded || section.status != 0) {
            exam.unreadable(isNeeded, Tr::tr("The NVLinks"), section);
        }
        return;
    }
    QMap<QString, Usual> usual;
    for (auto gpu = models.begin(); gpu != models.end(); ++gpu) {
        const QMap<int, double> speeds = speedsOf(now.value(gpu.key()));
        Usual &ofModel = usual[*gpu];
        ofModel.counts.insert(std::ranges::upper_bound(std::as_const(ofModel.counts), speeds.size()), speeds.size());
        for (const double speed : speeds) {
            ofModel.speed = std::max(ofModel.speed, speed);
        }
    }
    for (auto gpu = models.begin(); gpu != models.end(); ++gpu) {
        examineStatus(exam, gpu.key(), now.value(gpu.key()), speedsOf(before.value(gpu.key())).size(), usual[*gpu]);
    }
    examineErrors(exam);
}

} // namespace fleet
