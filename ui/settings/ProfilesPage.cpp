#include "ui/settings/SettingsPage.h"

#include <QPlainTextEdit>

namespace fleet::ui {
namespace {

class ProfilesPage final : public SettingsPage {
public:
    ProfilesPage(Shell &shell, SettingsDraft &draft) : SettingsPage(shell, draft) {
        QLayout *materials = section(
            Tr::tr("Bill of materials"),
            Tr::tr("What a machine of these models must hold. Without a profile here, a built-in one checks the CPUs "
                   "and GPUs of well-known models."),
            form({{Tr::tr("Name"), textField("profileName", {}, [this]() -> QString & { return chosen().name; })},
                  {Tr::tr("Models"),
                   listField("profileModels", Tr::tr("Separated by commas; * stands for any characters"),
                             [this]() -> QStringList & { return chosen().models; })},
                  {Tr::tr("GPU model"), textField("profileGpuModel", Tr::tr("Not checked"),
                                                  [this]() -> QString & { return chosen().gpuModel; })},
                  {Tr::tr("GPUs"), countField("profileGpus", &Profile::gpus)},
                  {Tr::tr("CPUs"), countField("profileCpus", &Profile::cpus)},
                  {Tr::tr("DIMMs"), countField("profileDimms", &Profile::dimms)},
                  {Tr::tr("Memory (GiB)"), countField("profileMemory", &Profile::memoryGib)},
                  {Tr::tr("NICs"), countField("profileNics", &Profile::nics)},
                  {Tr::tr("Drives"), countField("profileDrives", &Profile::drives)},
                  {Tr::tr("Power supplies"), countField("profilePsus", &Profile::psus)}}));
        QLayout *bios =
            section(Tr::tr("BIOS flags"), Tr::tr("Set at enrolment. One a line, as this vendor's BIOS names them."),
                    column({pairsField("profileBios", "SriovGlobalEnable = Enabled", &Profile::bios)}));
        QLayout *firmware = section(Tr::tr("Firmware baseline"),
                                    Tr::tr("The lowest accepted version of bios, bmc, or any component by name."),
                                    column({pairsField("profileFirmware", "bmc = 7.10.50.00", &Profile::firmware)}));
        QLayout *system = section(
            Tr::tr("Running system"), Tr::tr("What the validation sweep expects. Versions are the lowest accepted."),
            form({{Tr::tr("NVLinks a GPU"), countField("profileNvlinks", &HostProfile::nvlinks)},
                  {Tr::tr("PCIe width"), countField("profilePcie", &HostProfile::pcieWidth)},
                  {Tr::tr("Ethernet links"), countField("profileEthernet", &HostProfile::ethernetLinks)},
                  {Tr::tr("Their rate (Gbit/s)"), countField("profileEthernetRate", &HostProfile::ethernetGbit)},
                  {Tr::tr("MTU"), countField("profileMtu", &HostProfile::mtu)},
                  {Tr::tr("RDMA ports"), countField("profileRdma", &HostProfile::rdmaPorts)},
                  {Tr::tr("Their rate (Gbit/s)"), countField("profileRdmaRate", &HostProfile::rdmaGbit)},
                  {Tr::tr("Storage (GB)"), countField("profileStorage", &HostProfile::storageGb)},
                  {Tr::tr("GPU driver"), versionField("profileDriver", &HostProfile::driver)},
                  {Tr::tr("VBIOS"), versionField("profileVbios", &HostProfile::vbios)},
                  {Tr::tr("RDMA firmware"), versionField("profileRdmaFirmware", &HostProfile::rdmaFirmware)},
                  {Tr::tr("Drive firmware"), versionField("profileDriveFirmware", &HostProfile::driveFirmware)}}));
        setLayout(
            listWithEditor("profiles", draft.settings.profiles, Profile{.name = Tr::tr("new-profile")}, m_chosen,
                           scrolling(padded(row({{column({materials, bios, provisioning(), Item::spacer()}, 24), 1},
                                                 {column({system, firmware, Item::spacer()}, 24), 1}},
                                                32),
                                            12, 0)),
                           Tr::tr("No profile of your own yet.")));
    }

private:
    QLayout *provisioning() {
        const auto field = [this](const char *name, const QString &hint, QString Provisioning::*member) {
            return textField(name, hint, [this, member]() -> QString & { return chosen().provisioning.*member; });
        };
        QComboBox *boot = choiceField(
            "profileBoot", labelsOf<BootMethod>(), [this] { return static_cast<int>(chosen().provisioning.boot); },
            [this](int index) { chosen().provisioning.boot = static_cast<BootMethod>(index); });
        return section(
            labelOf(NetworkUse::Provisioning),
            Tr::tr("Ironic writes the image to disk. Without Ironic, the BMC boots it as it is."),
            form(
                {{Tr::tr("Boot by"), boot},
                 {Tr::tr("Image"), field("profileImage", "URL", &Provisioning::image)},
                 {Tr::tr("SHA-256"), field("profileImageHash", {}, &Provisioning::imageSha256)},
                 {Tr::tr("Image for erasing"), field("profileMaintenance", "URL", &Provisioning::maintenanceImage)},
                 {Tr::tr("Agent's kernel"), field("profileKernel", "URL", &Provisioning::agentKernel)},
                 {Tr::tr("Agent's ramdisk"), field("profileRamdisk", "URL", &Provisioning::agentRamdisk)},
                 {Tr::tr("Or its ISO"), field("profileIso", "URL", &Provisioning::agentIso)},
                 {Tr::tr("Boot loader"), field("profileLoader", "URL", &Provisioning::bootloader)},
                 {Tr::tr("Clean steps"),
                  listField("profileClean", "deploy.erase_devices_metadata",
                            [this]() -> QStringList & { return chosen().provisioning.cleanSteps; })},
                 {Tr::tr("Resource class"), field("profileClass", Tr::tr("Optional"), &Provisioning::resourceClass)}}));
    }

    Profile &chosen() { return m_chosen >= 0 ? draft().settings.profiles[m_chosen] : m_none; }

    template <typename Value>
    Value &valueOf(Value Profile::*member) {
        return chosen().*member;
    }
    template <typename Value>
    Value &valueOf(Value HostProfile::*member) {
        return chosen().host.*member;
    }

    QLineEdit *versionField(const char *name, QString HostProfile::*member) {
        return textField(name, Tr::tr("Not checked"), [this, member]() -> QString & { return valueOf(member); });
    }

    template <typename Number, typename Owner>
    QSpinBox *countField(const char *name, std::optional<Number> Owner::*member) {
        QSpinBox *field = numberField(
            name, -1, 1'000'000, [this, member] { return static_cast<int>(valueOf(member).value_or(-1)); },
            [this, member](int count) { valueOf(member) = count < 0 ? std::nullopt : std::optional<Number>(count); });
        field->setSpecialValueText(Tr::tr("Not checked"));
        return field;
    }

    QPlainTextEdit *pairsField(const char *name, const QString &example, TextMap Profile::*member) {
        auto *field = new QPlainTextEdit;
        field->setAccessibleName(member == &Profile::bios ? Tr::tr("BIOS flags") : Tr::tr("Firmware baseline"));
        field->setObjectName(name);
        field->setFont(fontOf(Type::Identifier));
        field->setPlaceholderText(example);
        field->setTabChangesFocus(true);
        field->setFixedHeight(scaled(100));
        onLoad([this, field, member] {
            QStringList lines;
            for (auto pair = (chosen().*member).cbegin(); pair != (chosen().*member).cend(); ++pair) {
                lines.append(pair.key() + " = " + pair.value());
            }
            field->setPlainText(lines.join(u'\n'));
        });
        connect(field, &QPlainTextEdit::textChanged, this, [this, field, member] {
            static const QRegularExpression kSeparator("[=:]");
            edit([&] {
                // A line with no value is kept, and saving then says what is wrong with it.
                (chosen().*member).clear();
                for (const QString &line : field->toPlainText().split(u'\n')) {
                    if (!line.trimmed().isEmpty()) {
                        (chosen().*member)
                            .insert(line.section(kSeparator, 0, 0).trimmed(), line.section(kSeparator, 1).trimmed());
                    }
                }
            });
        });
        return field;
    }

    int m_chosen = -1;
    Profile m_none;
};

} // namespace

SettingsPage *makeProfilesPage(Shell &shell, SettingsDraft &draft) {
    return new ProfilesPage(shell, draft);
}

} // namespace fleet::ui
