#pragma once

#include "models/charts/Stragglers.h"
#include "ui/telemetry/TelemetryPane.h"
#include "ui/widgets/DataTable.h"

class QLabel;

namespace fleet::ui {

class BadgeLabel;

/// A job's GPUs at one moment, with the one that holds it back first and drawn apart.
class JobsPane final : public TelemetryPane {
public:
    JobsPane(Shell &shell, TimeAxis &axis);

    void showJob(const QString &jobId);
    [[nodiscard]] QStringList selectedDevices() const;

private:
    struct Loaded {
        QList<JobSighting> jobs;
        int chosen = -1;
        JobAnalysis analysis;
    };

    static Result<Loaded> read(const ChartSource &source, const QString &jobId, Instant at);
    void load(Need need) override;
    void showJobs(const Result<Loaded> &loaded);
    void showAnalysis(const JobSighting &job, const JobAnalysis &analysis);

    QString m_jobId;
    Loaded m_shown;
    bool m_isShowing = false;
    CellsModel *m_jobs;
    DataTable *m_jobTable;
    BadgeLabel *m_verdict;
    QLabel *m_detail;
    CellsModel *m_gpus;
    DataTable *m_gpuTable;
    ChartBoard *m_board;
    QWidget *m_chosenSide;
};

} // namespace fleet::ui
