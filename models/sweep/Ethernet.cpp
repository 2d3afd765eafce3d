#include "models/sweep/Examination.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fleet {
namespace {

/// A link's files under /sys/class/net, by their last name.
struct Link {
    TextMap files;

    [[nodiscard]] bool isUp() const { return files.value("operstate") == u"up"; }
    [[nodiscard]] std::optional<qint64> count(const QString &name) const { return readCount(files.value(name)); }
};

QMap<QString, Link> readLinks(const SweepSection &section) {
    QMap<QString, Link> links;
    const TextMap values = section.values();
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        if (entry.key().startsWith(u"/sys/class/net/")) {
            links[entry.key().section(u'/', 4, 4)].files.insert(entry.key().section(u'/', -1), *entry);
        }
    }
    // Other types, such as IP over InfiniBand, are not Ethernet.
    links.removeIf([](const QMap<QString, Link>::iterator &link) { return link->files.value("type") != u"1"; });
    return links;
}

/// Why the link does not count towards the profile. Empty if it does.
QString problemOf(const QString &name, const Link &link, const HostProfile &host) {
    if (!link.isUp()) {
        return Tr::tr("%1 is down.").arg(name);
    }
    if (const double gbit = static_cast<double>(link.count("speed").value_or(0)) / 1000;
        host.ethernetGbit && gbit < *host.ethernetGbit) {
        return Tr::tr("%1 runs at %2 of %3 Gbit/s.").arg(name, number(gbit), number(*host.ethernetGbit));
    }
    if (const qint64 mtu = link.count("mtu").value_or(0); host.mtu && mtu < *host.mtu) {
        return Tr::tr("%1 has an MTU of %2, not %3.").arg(name, number(mtu), number(*host.mtu));
    }
    return {};
}

/// Ports of one kind are named alike: `ens` for those on cards, `eno` for those on the board.
QString kindOf(const QString &name) {
    static const QRegularExpression kDigit(R"(\d)");
    return name.section(kDigit, 0, 0);
}

void examineProfile(Examination &exam, const QMap<QString, Link> &links) {
    const HostProfile &host = exam.host();
    const int wanted = host.ethernetLinks.value_or(host.ethernetGbit || host.mtu ? 1 : 0);
    qsizetype good = 0;
    qsizetype ofUnknownSpeed = 0;
    QSet<QString> goodKinds;
    QList<ShortLink> others;
    for (auto link = links.begin(); link != links.end(); ++link) {
        if (const QString problem = problemOf(link.key(), *link, host); problem.isEmpty()) {
            ++good;
            goodKinds.insert(kindOf(link.key()));
        } else if (link->isUp() && host.ethernetGbit && !link->count("speed")) {
            ++ofUnknownSpeed;
        } else {
            others.append({link.key(), problem, false});
        }
    }
    for (ShortLink &link : others) {
        link.isLikely = goodKinds.contains(kindOf(link.part));
        if (good >= wanted && !host.ethernetLinks && link.isLikely && links.value(link.part).isUp()) {
            exam.warn(link.part, link.problem, Tr::tr("Give the profile its ethernet_links, if this link matters."));
        }
    }
    if (good >= wanted) {
        return;
    }
    if (links.isEmpty() || good + ofUnknownSpeed >= wanted) {
        exam.unreadable(true, Tr::tr("The Ethernet links' speeds"), {});
    } else {
        findTooFewLinks(exam, Tr::tr("%1 of %2 Ethernet links meet the profile.").arg(number(good), number(wanted)),
                        wanted - good - ofUnknownSpeed, others);
    }
}

void examineGrowth(Examination &exam, const QString &name, const Link &before, const Link &now) {
    constexpr qint64 kFewPackets = 100;
    const auto rise = [&](const QString &counter) { return exam.growth(before.count(counter), now.count(counter)); };
    const QString remedy = Tr::tr("Clean or replace the cable, and check the switch port.");
    if (const qint64 losses = rise("carrier_down_count"); losses > 0) {
        exam.judgement.find(losses > exam.host().limits.ethernetFlaps ? TestVerdict::Fail : TestVerdict::Warn,
                            Tr::tr("%1 flapped under test. Losses of its link: %2.").arg(name, number(losses)), name,
                            remedy);
    }
    const qint64 packets = rise("rx_packets") + rise("tx_packets");
    if (const qint64 errors = rise("rx_errors") + rise("tx_errors"); errors > packets / 1'000'000) {
        exam.judgement.find(
            errors >= kFewPackets && errors > packets / 10'000 ? TestVerdict::Fail : TestVerdict::Warn,
            Tr::tr("%1 had errors in %2 of %3 packets under test.").arg(name, number(errors), number(packets)), name,
            remedy);
    }
    // Linux also counts frames that nobody wanted, such as a switch's announcements, so drops never fail a node.
    if (const qint64 drops = rise("rx_dropped") + rise("tx_dropped"); drops >= kFewPackets && drops > packets / 1000) {
        exam.warn(name,
                  Tr::tr("%1 dropped %2 packets, and passed %3, under test.").arg(name, number(drops), number(packets)),
                  Tr::tr("Look at its counters with ethtool -S, and at its ring sizes."));
    }
}

} // namespace

void examineEthernet(Examination &exam) {
    const QMap<QString, Link> links = readLinks(exam.now["ethernet"]);
    const QMap<QString, Link> opening = readLinks(exam.opening["ethernet"]);
    exam.judgement.figures.insert("ethernet_links", static_cast<int>(std::ranges::count_if(links, &Link::isUp)));
    for (auto before = opening.begin(); before != opening.end(); ++before) {
        const QString &name = before.key();
        if (before->isUp() && !links.value(name).isUp()) {
            exam.fail(name, Tr::tr("%1 has gone down since the opening sweep.").arg(name),
                      Tr::tr("Check the cable, the switch port and the adapter."));
        } else if (before->isUp()) {
            examineGrowth(exam, name, *before, links.value(name));
        }
    }
    examineProfile(exam, links);
    for (auto link = links.begin(); link != links.end(); ++link) {
        const SweepSection optics = exam.now["optics " + link.key()];
        // ethtool ends with an error on a port that has no module, which is no fault.
        if (!optics.missingTool.isEmpty() && (exam.host().ethernetLinks || exam.host().ethernetGbit)) {
            exam.unreadable(false, Tr::tr("The Ethernet optics"), optics);
        } else if (link->isUp()) {
            examineOptics(exam, link.key(), optics);
        }
    }
}

} // namespace fleet
