#pragma once

#include "app/common/ReplicaWorkspace.h"
#include "models/ports/HubLink.h"
#include "tests/support/HubbedHall.h"
#include "tests/ui/Driver.h"
#include "ui/widgets/Indicators.h"

namespace fleet::test {

/// One person's console on a replica of a real hub, at 1366x768.
class Laptop : public Driver {
public:
    Laptop(HubbedHall &hall, const QString &name, const QString &role)
        : Laptop(hall, name, role, std::make_shared<QList<ui::Sound>>()) {}

    /// The hub is really stopped.
    void loseHub() {
        m_hall.killHub();
        await("the outage", [this] { return workspace->hub()->status().state == LinkState::Offline; });
    }

    void regainHub() {
        m_hall.startHub();
        await("the hub", [this] {
            return workspace->hub()->status().state == LinkState::Connected &&
                   workspace->hub()->status().unsentIds.isEmpty();
        });
    }

    std::shared_ptr<QList<ui::Sound>> sounds;

private:
    Laptop(HubbedHall &hall, const QString &name, const QString &role, const std::shared_ptr<QList<ui::Sound>> &heard)
        : Driver(must(openWorkspace(hall.path(name), {hall.url(), Secret(hall.token(name, role))})),
                 {.playSound = [heard](ui::Sound sound) { heard->append(sound); }}),
          sounds(heard), m_hall(hall) {
        await("the fleet",
              [&] { return fleet().findDevice(kAmiNode) && live.snapshot().settings->roles.contains(name); });
    }

    HubbedHall &m_hall;
};

/// The text of a PDF, by poppler. Empty where that is not installed.
inline QString textOfPdf(const QString &path) {
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput());
}

} // namespace fleet::test
