#include "models/charts/Slowdowns.h"

#include "models/base/Tr.h"

#include <QStringList>

namespace fleet {
namespace {

constexpr quint64 kClockSetting = 0x2;
constexpr quint64 kPowerCap = 0x4;
constexpr quint64 kHardware = 0x8;
constexpr quint64 kSoftwareThermal = 0x20;
constexpr quint64 kHardwareThermal = 0x40;
constexpr quint64 kPowerBrake = 0x80;

} // namespace

quint64 throttleBitsOf(double value) {
    return value >= 0 && value < 1e15 ? static_cast<quint64>(value) : 0;
}

bool isSlowdown(quint64 bits) {
    return (bits & (kHardware | kSoftwareThermal | kHardwareThermal | kPowerBrake)) != 0;
}

QString slowdownText(quint64 bits) {
    if ((bits & (kHardwareThermal | kPowerBrake)) != 0) { // The general bit comes with either of these.
        bits &= ~kHardware;
    }
    QStringList reasons;
    for (const auto &[bit, text] : {std::pair(kPowerBrake, Tr::tr("power brake")),
                                    {kHardwareThermal, Tr::tr("hardware thermal slowdown")},
                                    {kHardware, Tr::tr("hardware slowdown")},
                                    {kSoftwareThermal, Tr::tr("software thermal slowdown")},
                                    {kPowerCap, Tr::tr("power cap")},
                                    {kClockSetting, Tr::tr("application clock setting")}}) {
        if ((bits & bit) != 0) {
            reasons.append(text);
        }
    }
    return reasons.join(", ");
}

} // namespace fleet
