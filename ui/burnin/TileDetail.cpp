#include "ui/burnin/TileDetail.h"

#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/operations/TestResults.h"
#include "models/views/TestGridModel.h"
#include "ui/burnin/Findings.h"

namespace fleet::ui {
namespace {

QString remarkOn(const TestResult &result, const PlannedTest &test, Instant now) {
    if (result.isCarried) {
        return Tr::tr("Carried over from its run before.");
    }
    if (result.state == TestState::Running && result.note.isEmpty()) {
        return Tr::tr("Started %1, for about %2.")
            .arg(ageText(result.startedAt, now), roughDurationText(test.duration));
    }
    if (result.hasPassed() && !result.isSettled) {
        return Tr::tr("It is compared with its peers when all have finished.");
    }
    return result.note;
}

QString partsOf(const TestSheet *sheet) {
    QStringList lines;
    const TextMap parts = sheet != nullptr ? sheet->facts.partDetails : TextMap();
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        lines.append(Tr::tr("%1: %2").arg(part.key(), *part));
    }
    return lines.join(u'\n');
}

} // namespace

TileDetail::TileDetail(const std::function<void()> &openOutput, const std::function<void()> &openNode)
    : m_title(paragraph()), m_state(new BadgeLabel), m_facts(paragraph({}, "muted")), m_findings(column({})),
      m_output(button("rawOutput", Tr::tr("Raw output"), openOutput)),
      m_node(withIcon(button("openNode", Tr::tr("Open node"), openNode), "nodes")),
      m_chartsCaption(mutedLabel({}, Type::Caption)), m_charts(new DistributionCharts),
      m_moreCaption(mutedLabel({}, Type::Caption)), m_more(paragraph({}, "muted")) {
    m_more->setFont(fontOf(Type::SmallIdentifier));
    m_title->setFont(fontOf(Type::Section));
    m_facts->setFont(fontOf(Type::Caption));
    setLayout(column({scrolling(
        padded(column({column({row({{m_title, 1}, m_state}), m_facts}, 4), row({m_output, m_node, Item::spacer()}),
                       m_findings, m_chartsCaption, m_charts, m_moreCaption, m_more, Item::spacer()},
                      12),
               16, 12))}));
}

void TileDetail::show(const BatchRecords &records, const TestSheet *sheet, const PlannedTest *test,
                      const FleetState &fleet, Instant now) {
    const Plan &plan = records.batch.plan;
    const TestResult *result = sheet != nullptr && test != nullptr ? sheet->result(test->name) : nullptr;
    QList<TestFinding> findings;
    QList<Distribution> distributions;
    if (result != nullptr) {
        m_title->setText(test->label());
        m_state->setBadge(badgeOf(*result));
        m_facts->setText(
            joinFilled({joinFilled({sheet->name, fleet.whereIs(fleet.devices().value(sheet->deviceId))}, " · "),
                        remarkOn(*result, *test, now)},
                       "\n"));
        for (const TestFinding &finding : result->findings) {
            findings.append(sheet->withPartDetails(finding));
        }
        distributions = distributionsOf(*test, records.sheets, fleet);
        // The node's own kind first.
        std::ranges::stable_partition(distributions, [sheet](const Distribution &one) {
            return std::ranges::any_of(one.points, [sheet](const Distribution::Point &point) {
                return point.deviceIds.contains(sheet->deviceId);
            });
        });
    } else if (sheet != nullptr) {
        m_title->setText(sheet->name);
        m_state->setBadge(badgeOf(*sheet, plan, now));
        m_facts->setText(joinFilled(
            {fleet.whereIs(fleet.devices().value(sheet->deviceId)),
             sheet->facts.gpus > 0 ? Tr::tr("%1 × %2").arg(sheet->facts.gpus).arg(sheet->facts.gpuModel) : QString(),
             Tr::tr("Tested through %1").arg(sheet->scheduler.isEmpty() ? Tr::tr("SSH") : sheet->scheduler)},
            "\n"));
        findings = sheet->findings(plan);
    } else {
        m_title->clear();
        m_state->setBadge({});
        m_facts->setText(Tr::tr("Choose a tile to see what it found."));
    }
    m_output->setEnabled(result != nullptr && !result->trialIds.isEmpty());
    m_node->setEnabled(sheet != nullptr);
    if (std::exchange(m_shownFindings, findings) != findings) {
        showFindings(m_findings, findings, result != nullptr ? 3 : 10);
    }
    const bool showsCommand = result != nullptr && !test->isSweep();
    m_more->setText(showsCommand ? test->command.trimmed() : partsOf(sheet));
    m_moreCaption->setText(showsCommand ? Tr::tr("What it runs") : Tr::tr("What the sweep found"));
    m_moreCaption->setVisible(!m_more->text().isEmpty());
    m_chartsCaption->setText(Tr::tr("Across the batch. The dots are this node."));
    m_chartsCaption->setVisible(!distributions.isEmpty());
    m_charts->setDistributions(distributions, sheet != nullptr ? sheet->deviceId : QString());
}

} // namespace fleet::ui
