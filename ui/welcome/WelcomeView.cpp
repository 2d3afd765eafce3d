#include "ui/welcome/WelcomeView.h"

#include "ui/widgets/Elements.h"

namespace fleet::ui {
namespace {

QLabel *picture(const QString &iconName, int side) {
    QLabel *widget = label({});
    widget->setPixmap(
        icon(iconName, &Theme::outline).pixmap(QSize(scaled(side), scaled(side)), widget->devicePixelRatio()));
    return widget;
}

QWidget *card(const QString &iconName, const QString &title, const QString &text, QPushButton *action) {
    QFrame *frame = panel(padded(column({picture(iconName, 28), label(title, Type::Section), paragraph(text, "muted"),
                                         Item::spacer(), row({action, Item::spacer()})},
                                        12),
                                 24, 24));
    frame->setFixedSize(scaled(300), scaled(260));
    return frame;
}

QLayout *centred(Item item) {
    return row({Item::spacer(), item, Item::spacer()});
}

} // namespace

WelcomeView::WelcomeView(Shell &shell, const std::function<void()> &startDemo) : View(shell, "welcome") {
    QPushButton *demo =
        button("startDemo", startDemo ? Tr::tr("Open the demo") : Tr::tr("This is the demo"), startDemo, "primary");
    demo->setEnabled(static_cast<bool>(startDemo));
    QLayout *cards = row(
        {card("play", Tr::tr("Try a simulated hall"),
              Tr::tr("A few hundred servers that speak real Redfish, and a new rack to enrol. It opens in a window and "
                     "a store of its own."),
              demo),
         card("import", Tr::tr("Import an inventory"),
              Tr::tr("NetBox's exports, or a vendor's delivery sheet. You see what would change before anything does."),
              button("welcomeImport", Tr::tr("Import…"), [&shell] { shell.importFiles({}); })),
         card("add", Tr::tr("Add one BMC"),
              Tr::tr("Give its address and a login. A running machine is only read: nothing on it is changed."),
              button("welcomeAddBmc", Tr::tr("Add a BMC…"), [&shell] { shell.addBmc(); }))},
        16);
    QLayout *safety =
        row({mutedLabel(
                 Tr::tr("Trying it on production? Make the store read-only first, and no write reaches any hardware.")),
             button("welcomeSettings", Tr::tr("Settings"), [&shell] { shell.openSettings(); })},
            12);
    QLayout *heading = column(
        {centred(picture("logo", 48)), centred(label(Tr::tr("From the loading dock to the customer"), Type::Figure)),
         centred(mutedLabel(Tr::tr("Bring in your racks, and take each server through its BMC.")))},
        10);
    setLayout(column({Item::spacer(), heading, centred(cards), centred(safety), Item::spacer()}, 28));
    setFocusPolicy(Qt::ClickFocus);
}

View::Keys WelcomeView::keys() const {
    return {{Tr::tr("Tab"), Tr::tr("Next control")}, {Tr::tr("Ctrl+I"), Tr::tr("Import")}};
}

} // namespace fleet::ui
