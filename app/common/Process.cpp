#include "app/common/Process.h"
#include "app/common/Language.h"

#include <QLocale>
#include <QTranslator>

#include <semaphore.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdio>
#include <thread>

namespace fleet {
namespace {

/// English needs no catalogue, except to choose between "1 row" and "2 rows" for a source text of "%n row(s)".
class EnglishPlurals final : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char * /*context*/, const char *source, const char * /*disambiguation*/,
                      int count) const override {
        return count < 0 ? QString() : QString::fromUtf8(source).replace("(s)", count == 1 ? "" : "s");
    }
};

QtMessageHandler nextMessageHandler = nullptr;

void dropExpectedWarnings(QtMsgType type, const QMessageLogContext &context, const QString &message) {
    // Qt says this when it tries to resend a write and finds, as intended, that it cannot.
    const bool isRefusedResend = message.contains(u"Cannot call seek on a sequential device");
    // Under cron, su or sudo, Qt says this as it looks for Flatpak. We keep nothing there.
    const bool isOfRuntimeFolder = message.startsWith(u"QStandardPaths: XDG_RUNTIME_DIR not set");
    // The offscreen platform says this of every window.
    if (!isRefusedResend && !isOfRuntimeFolder && !message.startsWith(u"This plugin does not support")) {
        nextMessageHandler(type, context, message);
    }
}

sem_t interruptions;

} // namespace

void hideExpectedWarnings() {
    if (nextMessageHandler == nullptr) {
        nextMessageHandler = qInstallMessageHandler(dropExpectedWarnings);
    }
}

void prepareProcess() {
    QCoreApplication::setApplicationName("fleet-console");
    QCoreApplication::setApplicationVersion(FLEET_VERSION);
    QCoreApplication *application = QCoreApplication::instance();
    QCoreApplication::installTranslator(new EnglishPlurals(application));
    useLanguage({});
    hideExpectedWarnings();

    // Each BMC being worked on holds several sockets.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

std::stop_token watchForInterrupt() {
    static const std::stop_token kToken = [] {
        const std::stop_source source;
        sem_init(&interruptions, 0, 0);
        // A handler may do next to nothing, so a thread does the rest.
        std::thread([source] {
            while (sem_wait(&interruptions) != 0) {
            }
            source.request_stop();
        }).detach();
        struct sigaction action{};
        action.sa_handler = [](int /*signal*/) { sem_post(&interruptions); };
        action.sa_flags = SA_RESETHAND | SA_RESTART;
        sigaction(SIGINT, &action, nullptr);
        sigaction(SIGTERM, &action, nullptr);
        return source.get_token();
    }();
    return kToken;
}

QJsonObject errorJson(const Error &error) {
    return {{"error", QJsonObject{{"kind", nameOf(error.kind)}, {"cause", error.cause}, {"remedy", error.remedy}}}};
}

int exitStatusOf(const Error &error) {
    switch (error.kind) {
    case ErrorKind::Usage:
    case ErrorKind::Input:
    case ErrorKind::Storage:
    case ErrorKind::Cancelled:
        return 2;
    case ErrorKind::Refused:
        return 1;
    default:
        return 3;
    }
}

int reportError(const Error &error) {
    const QString text =
        printable(error.cause) + u'\n' + (error.remedy.isEmpty() ? QString() : printable(error.remedy) + u'\n');
    std::fputs(text.toUtf8().constData(), stderr);
    return exitStatusOf(error);
}

int reportCrash(const std::exception &problem) noexcept {
    std::fprintf(stderr, "%s\n", problem.what());
    return 2;
}

QString printable(QString text) {
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control) {
            character = u' ';
        }
    }
    return text;
}

} // namespace fleet
