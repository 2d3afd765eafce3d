#include "app/common/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace fleet {

void useLanguage(const QString &code) {
    static QList<QPointer<QTranslator>> installed;
    for (QTranslator *translator : std::exchange(installed, {})) {
        QCoreApplication::removeTranslator(translator); // It is kept, since another thread may be reading it.
    }
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    // Only the first of the system's languages counts: English has no catalogue, and must not lose to a second choice.
    const QString name =
        locale.language() == QLocale::NorwegianNynorsk ? QString("nb") : locale.name().section(u'_', 0, 0);
    for (const QString &file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name, ":/translations/fleet_" + name}) {
        if (auto *translator = new QTranslator(QCoreApplication::instance()); name != u"en" && translator->load(file)) {
            QCoreApplication::installTranslator(installed.emplace_back(translator));
        }
    }
}

} // namespace fleet
