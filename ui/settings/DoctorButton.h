#pragma once

class QPushButton;

namespace fleet::ui {

class Shell;

/// Checks the saved settings and their peers, and shows the report, from which a support bundle can be saved.
QPushButton *doctorButton(Shell &shell);

} // namespace fleet::ui
