#pragma once

#include "models/views/LiveFleet.h"

#include <QWidget>

class QBoxLayout;

namespace fleet::ui {

/// A Test connection button and its answer, for a check that needs no questions on the way.
class CheckButton final : public QWidget {
public:
    /// Runs off the GUI thread, and says what answered.
    using Check = std::function<Result<QString>(Workspace &, Stop)>;

    /// `currentCheck` is called at each click, and captures the form as it then stands.
    CheckButton(const char *name, LiveFleet &live, const std::function<Check()> &currentCheck);
    void reset();

private:
    QBoxLayout *m_answer;
    int m_attempt = 0;
};

} // namespace fleet::ui
