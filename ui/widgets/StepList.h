#pragma once

#include "models/engine/Action.h"

#include <QWidget>

namespace fleet::ui {

/// The steps of a run, each with its state, its time and what it found.
class StepList final : public QWidget {
public:
    StepList();
    void setSteps(const QList<StepRecord> &steps);
    /// The same, each with a bar for when it ran between the run's start and `end`.
    void setWaterfall(const QList<StepRecord> &steps, Instant end);

private:
    QList<StepRecord> m_steps;
    QList<QWidget *> m_bars;
};

} // namespace fleet::ui
