#include "ui/settings/SettingsPage.h"

namespace fleet::ui {

namespace {

class ImagesPage final : public SettingsPage {
public:
    ImagesPage(Shell &shell, SettingsDraft &draft) : SettingsPage(shell, draft) {
        QComboBox *component = choiceField(
            "imageComponent", labelsOf<Component>(), [this] { return static_cast<int>(chosen().component); },
            [this](int index) { chosen().component = static_cast<Component>(index); });
        QLayout *what = section(
            Tr::tr("Image"), Tr::tr("The newest image for a model is what its servers are compared with."),
            form(
                {{Tr::tr("Name"), field("imageName", {}, &FirmwareImage::name)},
                 {Tr::tr("Component"), component},
                 {Tr::tr("Models"), listField("imageModels", Tr::tr("Separated by commas; * stands for any characters"),
                                              [this]() -> QStringList & { return chosen().models; })},
                 {Tr::tr("Version"), field("imageVersion", Tr::tr("As it will read back"), &FirmwareImage::version)},
                 {Tr::tr("Tested with plan"), field("imagePlan", {}, &FirmwareImage::plan)},
                 {Tr::tr("Timeout"),
                  durationField("imageTimeout", [this]() -> Duration & { return chosen().timeout; })}}));
        QLayout *where = section(
            Tr::tr("Source"), Tr::tr("It is checked against its hash before each use."),
            form({{Tr::tr("File"), field("imageFile", {}, &FirmwareImage::file)},
                  {"URL", field("imageUrl", Tr::tr("For a driver, or a BMC that fetches it"), &FirmwareImage::url)},
                  {Tr::tr("SHA-256"), field("imageHash", {}, &FirmwareImage::sha256)},
                  {Tr::tr("Redfish targets"), listField("imageTargets", Tr::tr("Only if the BMC must be told"),
                                                        [this]() -> QStringList & { return chosen().targets; })},
                  {Tr::tr("Driver's installer"),
                   field("imageCommand", "sh \"$FLEET_IMAGE\" --silent", &FirmwareImage::command)}}));
        setLayout(listWithEditor(
            "images", draft.settings.firmware, FirmwareImage{.name = "bmc"}, m_chosen,
            scrolling(row({{column({what, Item::spacer()}), 1}, {column({where, Item::spacer()}), 1}}, 32)),
            Tr::tr("No firmware or driver image yet.")));
    }

private:
    FirmwareImage &chosen() { return m_chosen >= 0 ? draft().settings.firmware[m_chosen] : m_none; }
    QLineEdit *field(const char *name, const QString &placeholder, QString FirmwareImage::*member) {
        return textField(name, placeholder, [this, member]() -> QString & { return chosen().*member; });
    }

    int m_chosen = -1;
    FirmwareImage m_none;
};

} // namespace

SettingsPage *makeImagesPage(Shell &shell, SettingsDraft &draft) {
    return new ImagesPage(shell, draft);
}

} // namespace fleet::ui
