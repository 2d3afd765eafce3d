#pragma once

#include "models/fleet/Query.h"

namespace fleet {

/// How much something wants looking at. Each tone has a shape as well as a colour, and only the last four have colour.
enum class Tone { None, Quiet, Done, Normal, Active, Unknown, Warning, Critical };

/// A state as it is shown: a shape, a word and a colour.
struct Badge {
    QString text;
    Tone tone = Tone::None;
};

Badge badgeOf(Lifecycle lifecycle);
Badge badgeOf(Health health);
Badge badgeOf(Custody custody);
Badge badgeOf(ActionStatus status);
Badge badgeOf(StepStatus status);

/// It has a BMC, and is neither planned nor retired.
bool isReadingExpected(const Device &device);
/// Health, except that a device that nobody would expect a reading of is not shown as a worry.
Badge healthBadge(const Device &device, const QueryScope &scope);
/// The one state to show where there is room for only one.
Badge headline(const Device &device, const QueryScope &scope);
/// What is happening to the device, or wrong with it, in a line. Empty when there is nothing to say.
QString remark(const Device &device, const QueryScope &scope);

} // namespace fleet
