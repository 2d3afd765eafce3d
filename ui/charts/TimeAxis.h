#pragma once

#include "models/charts/Plot.h"

#include <QObject>

namespace fleet::ui {

/// The time range and the cursor that a set of charts share.
class TimeAxis final : public QObject {
    Q_OBJECT

public:
    static constexpr Duration kShortest = 10s;
    static constexpr Duration kLongest = 24h * 366;

    explicit TimeAxis(QObject *parent, Duration length = 15min) : QObject(parent), m_length(length) {}

    [[nodiscard]] TimeSpan span() const { return {end() - m_length, end()}; }
    [[nodiscard]] Instant now() const { return m_now; }
    /// Its right edge follows the clock.
    [[nodiscard]] bool isLive() const { return !m_end; }
    /// Where the pointer is, or else where the cursor was put.
    [[nodiscard]] std::optional<Instant> cursor() const { return m_hover ? m_hover : m_pin; }
    [[nodiscard]] std::optional<Instant> pin() const { return m_pin; }
    /// The time that heat maps and comparisons are of: where the cursor was put, or else the right edge.
    [[nodiscard]] Instant moment() const { return m_pin.value_or(std::min(end(), m_now)); }

    void setNow(Instant now);
    void goLive();
    void setLength(Duration length);
    void showSpan(TimeSpan span);
    /// With the cursor there.
    void showAround(Instant at);
    /// Below 1 zooms in. What is at `anchor` stays where it is; with none, the cursor or the live edge does.
    void zoom(double factor, std::optional<Instant> anchor = {});
    void pan(Duration by);
    void hover(std::optional<Instant> at);
    /// Puts the cursor there, and stops following the clock so that it stays in view.
    void setPin(Instant at);

signals:
    /// A person has changed the span or the moment.
    void moved();
    /// Anything has changed, if only the clock or the pointer.
    void changed();

private:
    [[nodiscard]] Instant end() const { return m_end.value_or(m_now); }
    void move(std::optional<Instant> end, Duration length);

    Instant m_now;
    Duration m_length;
    std::optional<Instant> m_end;
    std::optional<Instant> m_hover;
    std::optional<Instant> m_pin;
};

} // namespace fleet::ui
