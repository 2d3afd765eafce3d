#include "ui/shell/Sidebar.h"

#include "models/base/Text.h"
#include "ui/widgets/Indicators.h"

namespace fleet::ui {

Sidebar::Sidebar() : m_places(column({}, 2)), m_tools(column({}, 2)) {
    QLabel *logo = label({});
    logo->setPixmap(icon("logo").pixmap(QSize(scaled(22), scaled(22)), devicePixelRatio()));
    setObjectName("sidebar");
    setLayout(padded(column({padded(row({logo, {label(Tr::tr("Fleet Console"), Type::Section), 1}}), 7, 7), m_places,
                             Item::spacer(), m_tools},
                            10),
                     8, 8));
    m_places->addStrut(scaled(152)); // A language with longer words makes it wider.
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void Sidebar::addPlace(const QString &name, const QString &title, const QString &keys,
                       const std::function<void()> &go) {
    QPushButton *place = withIcon(button(("go-" + name).toUtf8().constData(), title, go, "nav"), name);
    place->setCheckable(true);
    place->setToolTip(plainTip(keys));
    auto *count = new BadgeLabel({}, Type::Caption);
    count->setAttribute(Qt::WA_TransparentForMouseEvents);
    place->setLayout(padded(row({Item::spacer(), count}), 4, 0));
    m_places->addWidget(place);
    m_buttons.insert(name, place);
}

void Sidebar::addGap() {
    m_places->addSpacing(8);
}

void Sidebar::addTool(const char *name, const QString &iconName, const QString &title,
                      const std::function<void()> &run) {
    m_tools->addWidget(withIcon(button(name, title, run, "nav"), iconName));
}

void Sidebar::markCurrent(const QString &name) {
    for (auto entry = m_buttons.cbegin(); entry != m_buttons.cend(); ++entry) {
        (*entry)->setChecked(entry.key() == name);
    }
}

void Sidebar::setCount(const QString &name, int count, Tone tone, const QString &meaning) {
    constexpr int kMostShown = 99;
    QPushButton *place = m_buttons.value(name);
    const QString figure = count > kMostShown ? number(kMostShown) + u'+' : number(count);
    dynamic_cast<BadgeLabel &>(*place->layout()->itemAt(1)->widget())
        .setBadge(count == 0 ? Badge{} : Badge{figure, tone});
    place->setAccessibleDescription(count == 0 ? QString() : meaning);
}

} // namespace fleet::ui
