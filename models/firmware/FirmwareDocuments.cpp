#include "models/firmware/FirmwareDocuments.h"

#include "models/base/Ids.h"
#include "models/base/Text.h"
#include "models/base/TimeText.h"
#include "models/firmware/Compliance.h"

namespace fleet {

namespace {

using enum TableColumn::Style;
using Standing = FirmwareStanding::Verdict;

bool isListed(const Device &device) {
    return device.isServer() && device.lifecycle != Lifecycle::Planned && device.lifecycle != Lifecycle::Retired;
}

Tone toneOf(Standing verdict) {
    return std::array{Tone::Unknown, Tone::None, Tone::None, Tone::Warning, Tone::Critical}.at(
        static_cast<size_t>(verdict));
}

Tone toneOf(NodeProgress progress) {
    return std::array{Tone::Quiet, Tone::Warning, Tone::Active, Tone::Done, Tone::Critical, Tone::Quiet}.at(
        static_cast<size_t>(progress));
}

Value stateOf(const Campaign &campaign) {
    return Value::named(campaign.state,
                        std::array{Tone::Active, Tone::Done, Tone::Critical, Tone::Quiet, Tone::Warning}.at(
                            static_cast<size_t>(campaign.state)));
}

struct Share {
    QString wanted;
    int behind = 0;
    int unknown = 0;
    Standing worst = Standing::Unknown;

    [[nodiscard]] Value value() const {
        const QJsonObject json{{"wanted", Value(wanted).json}, {"behind", behind}, {"unknown", unknown}};
        if (behind > 0) {
            return {Badge{Tr::tr("%1 behind %2").arg(number(behind), wanted), toneOf(worst)}, json};
        }
        if (wanted.isEmpty()) {
            return {Badge{Tr::tr("No baseline"), Tone::Quiet}, json};
        }
        return {unknown > 0 ? Badge{Tr::tr("%1 unknown").arg(unknown), Tone::Unknown} : Badge{wanted, Tone::Done},
                json};
    }
};

QList<Heading> withComponents(QList<Heading> headings) {
    for (const auto &component : entriesOf(Component{})) {
        headings.append({component.name, labelOf(component.value), component.value == Component::Driver ? 0 : 160});
    }
    return headings;
}

QString windowText(const Campaign &campaign) {
    return Tr::tr("%1, for %2").arg(localTimeText(campaign.from), roughDurationText(campaign.to - campaign.from));
}

Section noticesOf(const FleetState &fleet, const Campaign &campaign) {
    Section section{"notices",
                    Tr::tr("Notices to tenants"),
                    {{"tenant", Tr::tr("Tenant"), 160}, {"notice", Tr::tr("Notice")}},
                    Tr::tr("No tenant's node is in it."),
                    Tr::tr("Each gets a maintenance window through Radar. Its nodes are updated only if it approves, "
                           "or a lead does.")};
    QMap<QString, QStringList> nodes;
    for (const QStringList &wave : campaign.waves) {
        for (const QString &id : wave) {
            if (const Device &device = fleet.devices().value(id); device.isWithCustomer()) {
                nodes[device.tenant].append(device.label());
            }
        }
    }
    for (auto tenant = nodes.begin(); tenant != nodes.end(); ++tenant) {
        section.rows.append({{tenant.key(), Tr::tr("From %1: these are drained, updated and tested: %2.")
                                                .arg(windowText(campaign), tenant->join(", "))}});
    }
    return section;
}

} // namespace

Section complianceByModel(const Snapshot &snapshot) {
    QMap<QString, std::pair<int, std::array<Share, 5>>> models;
    for (const auto &device : snapshot.fleet.devices()) {
        if (!isListed(*device)) {
            continue;
        }
        auto &[count, shares] = models[snapshot.fleet.typeOf(*device).model];
        ++count;
        for (const auto &component : entriesOf(Component{})) {
            const FirmwareStanding standing = standingOf(snapshot.fleet, *snapshot.settings, *device, component.value);
            Share &share = shares.at(static_cast<size_t>(component.value));
            share = {standing.wanted, share.behind + (standing.verdict >= Standing::Behind ? 1 : 0),
                     share.unknown + (standing.verdict == Standing::Unknown ? 1 : 0),
                     std::max(share.worst, standing.verdict)};
        }
    }
    Section section{"models", Tr::tr("Firmware"),
                    withComponents({{"model", Tr::tr("Model"), 190}, {"servers", Tr::tr("Servers"), 70, Number}}),
                    Tr::tr("No server has been read yet.")};
    for (auto model = models.begin(); model != models.end(); ++model) {
        Row &row = section.rows.emplace_back(Row{{model.key(), Value::count(model->first)}, {}, {}, model.key()});
        for (const Share &share : model->second) {
            row.values.append(share.value());
        }
    }
    return section;
}

Section complianceByNode(const Snapshot &snapshot) {
    static const QStringList kVerdicts{"unknown", "no-baseline", "current", "behind", "below-baseline"};
    Section section{"nodes", Tr::tr("Servers"),
                    withComponents({{"node", Tr::tr("Node"), 190, Identifier}, {"rack", Tr::tr("Rack"), 70}}),
                    Tr::tr("No server has been read yet.")};
    for (const auto &device : snapshot.fleet.devices()) {
        if (!isListed(*device)) {
            continue;
        }
        Row &row = section.rows.emplace_back(Row{{device->label(), snapshot.fleet.rackOf(*device).name}, device->id});
        for (const auto &component : entriesOf(Component{})) {
            const FirmwareStanding standing = standingOf(snapshot.fleet, *snapshot.settings, *device, component.value);
            row.values.append(
                {Badge{standing.version, standing.version.isEmpty() ? Tone::None : toneOf(standing.verdict)},
                 QJsonObject{{"version", Value(standing.version).json},
                             {"wanted", Value(standing.wanted).json},
                             {"verdict", kVerdicts[static_cast<int>(standing.verdict)]}}});
        }
    }
    std::ranges::stable_sort(section.rows, std::greater(),
                             [](const Row &row) { return std::ranges::max(row.values, {}, &Value::tone).tone; });
    return section;
}

Section campaignTable(const Snapshot &snapshot) {
    Section section{"campaigns",
                    Tr::tr("Campaigns"),
                    {{"id", Tr::tr("Id"), 84, Identifier},
                     {"image", Tr::tr("Image"), 170},
                     {"state", Tr::tr("State"), 110},
                     {"passed", Tr::tr("Passed"), 70},
                     {"window", Tr::tr("Window", "time"), 250},
                     {"cause", Tr::tr("Note")}},
                    Tr::tr("No campaign has been started.")};
    for (const auto &campaign : snapshot.fleet.campaigns) {
        int all = 0;
        int passed = 0;
        for (const QStringList &wave : campaign->waves) {
            all += static_cast<int>(wave.size());
            passed += static_cast<int>(std::ranges::count_if(wave, [&](const QString &id) {
                return progressOf(snapshot.fleet, *campaign, id).first == NodeProgress::Passed;
            }));
        }
        section.rows.prepend(
            {{Value(Badge{shortId(campaign->id)}, campaign->id), campaign->image, stateOf(*campaign),
              Value(Badge{QString("%1/%2").arg(passed).arg(all)}, QJsonObject{{"done", passed}, {"total", all}}),
              Value(Badge{windowText(*campaign)}, TimeWindow{campaign->from, campaign->to}.text()),
              campaign->cause.isEmpty() ? campaign->reason : campaign->cause},
             {},
             {},
             campaign->id});
    }
    return section;
}

Document campaignDocument(const FleetState &fleet, const Campaign &campaign) {
    Section waves{"waves",
                  Tr::tr("Waves"),
                  {{"wave", Tr::tr("Wave"), 80},
                   {"node", Tr::tr("Node"), 150, Identifier},
                   {"rack", Tr::tr("Rack"), 70},
                   {"tenant", Tr::tr("Tenant"), 130},
                   {"state", Tr::tr("State"), 110},
                   {"note", Tr::tr("Note")}},
                  Tr::tr("No node there can be given this image.")};
    for (int wave = 0; wave < campaign.waves.size(); ++wave) {
        for (const QString &id : campaign.waves[wave]) {
            const Device &device = fleet.devices().value(id);
            const auto [progress, note] = progressOf(fleet, campaign, id);
            waves.rows.append(
                {{Value(Badge{wave == 0 ? Tr::tr("Canary") : number(wave + 1)}, wave + 1), device.label(),
                  fleet.rackOf(device).name, device.tenant, Value::named(progress, toneOf(progress)), note},
                 id});
        }
    }
    Section leftOut{"left_out",
                    Tr::tr("Left out"),
                    {{"node", Tr::tr("Node"), 150, Identifier}, {"cause", Tr::tr("Why")}},
                    Tr::tr("Nothing.")};
    for (auto entry = campaign.leftOut.begin(); entry != campaign.leftOut.end(); ++entry) {
        leftOut.rows.append({{fleet.devices().value(entry.key()).label(), *entry}, entry.key()});
    }
    const bool hasStarted = !campaign.id.isEmpty();
    return {hasStarted ? Tr::tr("Firmware campaign") : Tr::tr("Dry run"),
            {{"image", Tr::tr("Image"), campaign.image},
             {"version", Tr::tr("Version"), campaign.version},
             {"window", Tr::tr("Window", "time"),
              Value(Badge{windowText(campaign)}, TimeWindow{campaign.from, campaign.to}.text())},
             {"state", Tr::tr("State"), hasStarted ? stateOf(campaign) : Value()},
             {"cause", Tr::tr("Note"), campaign.cause}},
            {},
            {waves, leftOut, noticesOf(fleet, campaign)}};
}

} // namespace fleet
