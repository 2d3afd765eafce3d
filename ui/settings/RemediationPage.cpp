#include "ui/settings/SettingsPage.h"

namespace fleet::ui {
namespace {

constexpr int kMany = 100'000;

class RemediationPage final : public SettingsPage {
public:
    RemediationPage(Shell &shell, SettingsDraft &draft)
        : SettingsPage(shell, draft), m_limits(draft.settings.remediation) {
        setLayout(twoColumns(column({ladder(), repair(), Item::spacer()}, 24),
                             column({sharedCauses(), cap(), people(), Item::spacer()}, 24)));
    }

private:
    QSpinBox *percentField(const char *name, int &value) {
        QSpinBox *field = numberField(name, 1, 100, value);
        field->setSuffix(" %");
        return field;
    }

    QLayout *ladder() {
        return section(Tr::tr("The ladder"), Tr::tr("A fault that returns soon after a remedy starts one rung higher."),
                       fields({{Tr::tr("Soon is within"), durationField("repeatWindow", m_limits.repeatWindow)},
                               {Tr::tr("Tries of a remedy"), numberField("remedyAttempts", 1, 10, m_limits.attempts)},
                               {Tr::tr("Reset GPUs with"), textField("gpuResetCommand", {}, m_limits.gpuResetCommand)},
                               {Tr::tr("Reboot with"), textField("rebootCommand", {}, m_limits.rebootCommand)}}));
    }

    QLayout *repair() {
        return section(Tr::tr("Repair"),
                       Tr::tr("At the top of the ladder a spare of the same model takes the node's place."),
                       fields({{Tr::tr("Cluster of spares"),
                                textField("spareCluster", Tr::tr("Empty for none"), m_limits.spareCluster)},
                               {Tr::tr("Repairs to retire"), numberField("retireAfter", 1, 100, m_limits.retireAfter)},
                               {Tr::tr("Within"), durationField("retireWindow", m_limits.retireWindow)}}));
    }

    QLayout *sharedCauses() {
        return section(Tr::tr("Shared causes"),
                       Tr::tr("Faults across a rack, switch, feed or loop become one incident, and wait for a lead."),
                       fields({{Tr::tr("Nodes, at least"), numberField("sharedNodes", 2, kMany, m_limits.sharedNodes)},
                               {Tr::tr("And this share"), percentField("sharedPercent", m_limits.sharedPercent)},
                               {Tr::tr("Within"), durationField("sharedWindow", m_limits.sharedWindow)}}));
    }

    QLayout *cap() {
        BreakerSettings &breaker = draft().settings.breaker;
        return section(Tr::tr("Nodes out at once"),
                       Tr::tr("When rules hold this many at a site, its circuit breaker trips."),
                       fields({{Tr::tr("Share of servers"), percentField("maxOutPercent", breaker.maxOutPercent)},
                               {Tr::tr("But at least"), numberField("minOut", 1, kMany, breaker.minOut)}}));
    }

    QLayout *people() {
        return section(
            Tr::tr("People"), Tr::tr("Each tenant's own policy and SLA are under Incidents."),
            fields({{Tr::tr("Escalate after"), durationField("escalateAfter", m_limits.escalateAfter)},
                    {Tr::tr("Usual SLA"), durationField("usualSla", m_limits.sla)},
                    {Tr::tr("For a leak, call"),
                     textField("emergencyContact", Tr::tr("A team and its number"), m_limits.emergencyContact)}}));
    }

    RemediationSettings &m_limits;
};

} // namespace

SettingsPage *makeRemediationPage(Shell &shell, SettingsDraft &draft) {
    return new RemediationPage(shell, draft);
}

} // namespace fleet::ui
