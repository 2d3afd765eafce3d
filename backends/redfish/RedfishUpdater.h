#pragma once

#include "backends/redfish/Machine.h"
#include "backends/redfish/Patcher.h"
#include "models/ports/Updater.h"

namespace fleet::redfish {

class RedfishUpdater final : public BmcUpdater {
public:
    RedfishUpdater(Explorer &explorer, BmcWriter &writer, FirmwareHabits &habits)
        : m_explorer(explorer), m_writer(writer), m_patcher(explorer.session, habits, "updater") {}

    Result<bool> fetchesImages(Stop stop) override;
    Result<QString> sendFirmware(const FirmwareImage &image, const QByteArray &bytes, Stop stop) override;
    Result<UpdateTask> readTask(const QString &uri, Stop stop) override;
    Result<> restartBmc(Stop stop) override;
    Result<> setBootImage(BootMethod method, const QString &url, Stop stop) override;

private:
    Result<Resource> service(QStringView name, Stop stop);
    Result<> insertMedia(const QString &url, Stop stop);

    Explorer &m_explorer;
    BmcWriter &m_writer;
    Patcher m_patcher;
};

} // namespace fleet::redfish
