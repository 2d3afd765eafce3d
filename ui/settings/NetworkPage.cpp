#include "ui/settings/SettingsPage.h"

namespace fleet::ui {

namespace {

class NetworkPage final : public SettingsPage {
public:
    NetworkPage(Shell &shell, SettingsDraft &draft) : SettingsPage(shell, draft) {
        FabricSettings &network = draft.settings.network;
        setLayout(column({scrolling(column(
            {padded(
                 row({{section(Tr::tr("Fabric"), Tr::tr("Each switch's number is added to the first ASN and loopback."),
                               fields({{Tr::tr("MTU"), numberField("networkMtu", 1280, 9216, network.mtu)},
                                       {Tr::tr("First ASN"), textField("networkAsn", {}, network.firstAsn)},
                                       {Tr::tr("First loopback"),
                                        textField("networkLoopback", {}, network.firstLoopback)}})),
                       1},
                      {column({section(Tr::tr("Safety"),
                                       Tr::tr("A change that is not confirmed in time is undone by the switch itself."),
                                       fields({{Tr::tr("Rollback timer"),
                                                durationField("networkRollback", network.rollback)},
                                               {Tr::tr("Never change"),
                                                listField("networkProtected", Tr::tr("Such as leaf1:swp48"),
                                                          [&network]() -> QStringList & {
                                                              return network.protectedPorts;
                                                          })}})),
                               Item::spacer()}),
                       1}},
                     48),
                 16, 16),
             listWithEditor("segments", network.segments,
                            Segment{.name = "provisioning", .use = NetworkUse::Provisioning, .vlan = 10}, m_segment,
                            segmentEditor(), Tr::tr("No VLAN yet, so no node is moved.")),
             listWithEditor("uplinks", network.uplinks, Uplink{.name = "wan"}, m_uplink, uplinkEditor(),
                            Tr::tr("No uplink yet."))},
            0))}));
    }

private:
    static QWidget *topAligned(QLayout *content) { return widgetOf(column({content, Item::spacer()})); }

    QWidget *segmentEditor() {
        const auto field = [this](const char *name, const QString &hint, QString Segment::*member) {
            return textField(name, hint, [this, member]() -> QString & { return segment().*member; });
        };
        QComboBox *use = choiceField(
            "segmentUse", labelsOf<NetworkUse>(), [this] { return static_cast<int>(segment().use); },
            [this](int index) { segment().use = static_cast<NetworkUse>(index); });
        QSpinBox *vlan = numberField(
            "segmentVlan", 0, 4094, [this] { return segment().vlan; }, [this](int id) { segment().vlan = id; });
        return topAligned(section(
            Tr::tr("VLANs"), Tr::tr("Nodes move between them as their lifecycle and custody change."),
            row({{form({{Tr::tr("Name"), field("segmentName", {}, &Segment::name)},
                        {Tr::tr("Used for"), use},
                        {"VLAN", vlan},
                        {Tr::tr("At site"),
                         field("segmentSite", Tr::tr("Any; * stands for any characters"), &Segment::site)}}),
                  1},
                 {form({{Tr::tr("Tenant"), field("segmentTenant", {}, &Segment::tenant)},
                        {"VRF", field("segmentVrf", {}, &Segment::vrf)},
                        {Tr::tr("InfiniBand partition"), field("segmentPartition", "0x0101", &Segment::partition)}}),
                  1}},
                32)));
    }

    QWidget *uplinkEditor() {
        const auto field = [this](const char *name, const QString &hint, QString Uplink::*member) {
            return textField(name, hint, [this, member]() -> QString & {
                return (m_uplink >= 0 ? draft().settings.network.uplinks[m_uplink] : m_noUplink).*member;
            });
        };
        return topAligned(
            section(Tr::tr("Uplinks"), Tr::tr("BGP sessions to the WAN."),
                    row({{form({{Tr::tr("Name"), field("uplinkName", {}, &Uplink::name)},
                                {Tr::tr("Switch", "network"), field("uplinkSwitch", {}, &Uplink::switchName)},
                                {Tr::tr("Port"), field("uplinkPort", "swp49", &Uplink::port)},
                                {"VRF", field("uplinkVrf", {}, &Uplink::vrf)}}),
                          1},
                         {form({{Tr::tr("Address"), field("uplinkAddress", "192.0.2.1/31", &Uplink::address)},
                                {Tr::tr("Peer"), field("uplinkPeer", "192.0.2.0", &Uplink::peer)},
                                {Tr::tr("Its ASN"), field("uplinkAsn", "64500", &Uplink::peerAsn)}}),
                          1}},
                        32)));
    }

    Segment &segment() { return m_segment >= 0 ? draft().settings.network.segments[m_segment] : m_noSegment; }

    int m_segment = -1;
    int m_uplink = -1;
    Segment m_noSegment;
    Uplink m_noUplink;
};

} // namespace

SettingsPage *makeNetworkPage(Shell &shell, SettingsDraft &draft) {
    return new NetworkPage(shell, draft);
}

} // namespace fleet::ui
