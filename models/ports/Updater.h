#pragma once

#include "models/ports/Bmc.h"
#include "models/settings/SystemSettings.h"

namespace fleet {

struct UpdateTask {
    enum class State { Unknown, Running, Done, Failed };

    State state = State::Unknown;
    QString uri;
    QString text;
};

/// The part of a BMC that takes images. What Bmc.h says of calls holds here too.
class BmcUpdater {
public:
    virtual ~BmcUpdater() = default;

    /// Whether it has to be given a URL, and cannot be sent the bytes.
    virtual Result<bool> fetchesImages(Stop stop) = 0;
    /// Success means accepted. Gives the task to follow, if there is one.
    virtual Result<QString> sendFirmware(const FirmwareImage &image, const QByteArray &bytes, Stop stop) = 0;
    /// With no URI, any update that is running.
    virtual Result<UpdateTask> readTask(const QString &uri, Stop stop) = 0;
    virtual Result<> restartBmc(Stop stop) = 0;
    /// For the next boot alone, and read back.
    virtual Result<> setBootImage(BootMethod method, const QString &url, Stop stop) = 0;
};

} // namespace fleet
