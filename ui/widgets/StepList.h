#pragma once

#include "models/engine/Action.h"

#include <QWidget>

namespace fleet::ui {

/// The steps of a run, each with its state, its time and what it found.
class StepList final : public QWidget {
public:
    StepList();
    void setSteps(const QList<StepRecord> &steps);

private:
    QList<StepRecord> m_steps;
};

} // namespace fleet::ui
