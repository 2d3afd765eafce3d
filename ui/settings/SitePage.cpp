#include "models/operations/Importing.h"
#include "ui/settings/SettingsPage.h"
#include "ui/widgets/Question.h"

namespace fleet::ui {
namespace {

class SitePage final : public SettingsPage {
public:
    SitePage(Shell &shell, SettingsDraft &draft) : SettingsPage(shell, draft), m_site(comboBox("settingsSite")) {
        m_site->setAccessibleName(Tr::tr("Site"));
        Settings &settings = draft.settings;
        onLoad([this] { listSites(); });
        connect(m_site, &QComboBox::activated, this, [this] { load(); });
        connect(&shell.live(), &LiveFleet::changed, this, [this] { listSites(); });

        QComboBox *writes = choiceField(
            "readOnly", {Tr::tr("Allowed, through the guards"), Tr::tr("None: read-only")},
            [this] { return static_cast<int>(policy().isReadOnly); },
            [this](int index) { set(&Settings::isReadOnly, &SiteOverrides::isReadOnly, index == 1); });
        QComboBox *enrol = choiceField(
            "enrolMode", labelsOf<EnrolMode>(), [this] { return static_cast<int>(policy().enrol); },
            [this](int index) { set(&Settings::enrol, &SiteOverrides::enrol, static_cast<EnrolMode>(index)); });
        QLineEdit *ntp = lineEdit("ntp", Tr::tr("Separated by commas"));
        onLoad([this, ntp] { ntp->setText(policy().ntpServers.join(", ")); });
        connect(ntp, &QLineEdit::textEdited, this, [this](QString text) {
            edit([&] {
                set(&Settings::ntpServers, &SiteOverrides::ntpServers,
                    text.replace(u',', u' ').split(u' ', Qt::SkipEmptyParts));
            });
        });
        QLayout *sites = section(
            Tr::tr("Sites"), Tr::tr("A site follows \"All sites\" in whatever has not been set for it."),
            fields(
                {{Tr::tr("Settings of"),
                  row({{m_site, 1}, withIcon(button("addSite", Tr::tr("New site…"), [this] { addSite(); }), "add")})},
                 {Tr::tr("Writes to hardware"), writes},
                 {Tr::tr("Enrol"), enrol},
                 {Tr::tr("NTP servers"), ntp}}));

        BmcSettings &bmc = settings.bmc;
        QLayout *bmcs = section(
            Tr::tr("BMCs"),
            Tr::tr("No password is sent before a BMC's certificate is trusted, and a changed certificate always stops "
                   "work."),
            fields(
                {{Tr::tr("Unknown certificate"),
                  choiceField(
                      "trust", labelsOf<TrustMode>(), [&bmc] { return static_cast<int>(bmc.trust); },
                      [&bmc](int index) { bmc.trust = static_cast<TrustMode>(index); })},
                 {Tr::tr("Our own authority"),
                  textField("caFile", Tr::tr("The path of a PEM file"), [&bmc]() -> QString & { return bmc.caFile; })},
                 {Tr::tr("Requests a BMC"), numberField("requests", 1, 6, bmc.requestsPerBmc)},
                 {Tr::tr("Devices at once"), numberField("devicesAtOnce", 1, 4096, bmc.devicesAtOnce)},
                 {Tr::tr("Rotate passwords after"),
                  row({durationField("rotateAfter", bmc.rotateAfter), {mutedLabel(Tr::tr("0s: never")), 1}})},
                 {Tr::tr("A boot may take"), minutesField("bootTimeout", 60, bmc.bootTimeout)},
                 {Tr::tr("A reading is stale after"), minutesField("staleAfter", 43'200, settings.healthStaleAfter)}}));
        constexpr int kMany = 1'000'000;
        QLayout *budgets = section(
            Tr::tr("Budgets"),
            Tr::tr("How many devices in service may be powered off or cycled at once. The rest wait."),
            fields(
                {{Tr::tr("In a rack"), numberField("rackBudget", 0, kMany, settings.budgets.rack)},
                 {Tr::tr("In an NVLink domain"), numberField("domainBudget", 0, kMany, settings.budgets.nvlinkDomain)},
                 {Tr::tr("In a cluster"), numberField("clusterBudget", 0, kMany, settings.budgets.cluster)}}));
        QLayout *breaker = section(
            Tr::tr("Circuit breaker"), Tr::tr("Past this, a site's disruptive actions wait until a lead resets it."),
            fields({{Tr::tr("Disruptions"), numberField("breakerLimit", 1, kMany, settings.breaker.limit)},
                    {Tr::tr("Within"), minutesField("breakerWindow", 43'200, settings.breaker.window)}}));
        QLayout *window =
            section(Tr::tr("Window"), Tr::tr("A word in the corner of every view tells one fleet from another."),
                    fields({{Tr::tr("Banner"), textField("banner", Tr::tr("Such as Production"),
                                                         [&settings]() -> QString & { return settings.banner; })}}));
        setLayout(column({scrolling(padded(row({{column({sites, bmcs, Item::spacer()}, 24), 5},
                                                {column({budgets, breaker, window, Item::spacer()}, 24), 4}},
                                               48),
                                           20, 16))}));
    }

private:
    [[nodiscard]] QString siteName() const { return m_site->currentIndex() > 0 ? m_site->currentText() : QString(); }
    [[nodiscard]] SitePolicy policy() const { return draft().settings.policyAt(siteName()); }

    void set(auto forAll, auto forOne, const auto &value) {
        Settings &settings = draft().settings;
        if (siteName().isEmpty()) {
            settings.*forAll = value;
        } else {
            settings.overridesAt(siteName()).*forOne = value;
        }
    }

    void listSites() {
        if (m_site->count() == 0) {
            m_site->addItem(Tr::tr("All sites"));
        }
        const RecordTable<Site> &sites = shell().fleet().sites;
        while (m_site->count() <= sites.size()) {
            m_site->addItem(sites.at(m_site->count() - 1).name);
        }
    }

    void addSite() {
        ask(this,
            {.title = Tr::tr("New site"),
             .text = Tr::tr("Importing a file also creates the sites that it names."),
             .verb = Tr::tr("Create"),
             .inputLabel = Tr::tr("Name")},
            [this](const QString &name) {
                shell().change(this, [name](Workspace &workspace, Stop) -> Result<> {
                    const ImportTable table{name,
                                            TableKind::Sites,
                                            {nameOf(Column::Name)},
                                            {Column::Name},
                                            {{.number = 1, .cells = {name.trimmed()}}}};
                    FLEET_TRY(runImport(workspace, {{table}}));
                    return {};
                });
            });
    }

    QComboBox *m_site;
};

} // namespace

SettingsPage *makeSitePage(Shell &shell, SettingsDraft &draft) {
    return new SitePage(shell, draft);
}

} // namespace fleet::ui
