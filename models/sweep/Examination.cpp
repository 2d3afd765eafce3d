#include "models/sweep/Examination.h"

#include <algorithm>

namespace fleet {

void Examination::fail(const QString &part, const QString &text, const QString &remedy) {
    judgement.find(TestVerdict::Fail, text, part, remedy);
}

void Examination::warn(const QString &part, const QString &text, const QString &remedy) {
    judgement.find(TestVerdict::Warn, text, part, remedy);
}

void Examination::unreadable(bool isNeeded, const QString &what, const SweepSection &section, const QString &part) {
    judgement.find(isNeeded ? TestVerdict::Incomplete : TestVerdict::Warn,
                   Tr::tr("%1 could not be read: %2.").arg(what, section.trouble()), part,
                   section.missingTool.isEmpty() ? Tr::tr("Check that its driver is loaded and that tests run as root.")
                                                 : Tr::tr("Install %1 on the node.").arg(section.missingTool));
}

void Examination::checkCount(qsizetype found, std::optional<int> wanted, const QString &plural) {
    if (wanted && found < *wanted) {
        fail({}, Tr::tr("The system sees %1 of %2 %3.").arg(number(found), number(*wanted), plural),
             Tr::tr("Reseat or fit what is missing."));
    } else if (wanted && found > *wanted) {
        warn({}, Tr::tr("The system sees %1 %2, where %3 are expected.").arg(number(found), plural, number(*wanted)),
             Tr::tr("Check the order, or correct the profile."));
    }
}

qint64 Examination::growth(std::optional<qint64> before, std::optional<qint64> after) const {
    if (!hours || !before || !after) {
        return 0;
    }
    return *after < *before ? *after : *after - *before;
}

bool Examination::isFaster(qint64 rise, double anHour) const {
    return static_cast<double>(rise) > anHour * std::max(hours.value_or(0), 5.0 / 60);
}

void findTooFewLinks(Examination &exam, const QString &summary, qsizetype shortfall, QList<ShortLink> links) {
    if (std::ranges::count_if(links, &ShortLink::isLikely) >= shortfall) {
        links.removeIf([](const ShortLink &link) { return !link.isLikely; });
    }
    const QString remedy = Tr::tr("Check the cable, the switch port and the link's settings.");
    if (links.size() > shortfall) {
        QStringList sentences{summary};
        std::ranges::transform(links, std::back_inserter(sentences), &ShortLink::problem);
        exam.fail({}, sentences.join(u' '), remedy);
        return;
    }
    for (const ShortLink &link : std::as_const(links)) {
        exam.fail(link.part, link.problem + u' ' + summary, remedy);
    }
    if (links.size() < shortfall) {
        exam.fail({}, summary, Tr::tr("An adapter is missing. Reseat or fit it."));
    }
}

} // namespace fleet
