#include "ui/charts/TimeAxis.h"

namespace fleet::ui {
namespace {

Duration times(Duration duration, double factor) {
    return Duration(std::llround(static_cast<double>(duration.count()) * factor));
}

Duration bounded(Duration length) {
    return std::clamp(length, TimeAxis::kShortest, TimeAxis::kLongest);
}

} // namespace

void TimeAxis::move(std::optional<Instant> end, Duration length) {
    m_length = bounded(length);
    m_end = end && m_now != Instant{} ? std::min(*end, m_now) : end;
    if (m_pin && (isLive() || !span().contains(*m_pin))) {
        m_pin.reset();
    }
    emit moved();
    emit changed();
}

void TimeAxis::setNow(Instant now) {
    if (std::exchange(m_now, now) != now) {
        emit changed();
    }
}

void TimeAxis::goLive() {
    move(std::nullopt, m_length);
}

void TimeAxis::setLength(Duration length) {
    move(m_pin ? *m_pin + (length / 2) : m_end, length);
}

void TimeAxis::showSpan(TimeSpan span) {
    move(span.to, span.length());
}

void TimeAxis::showAround(Instant at) {
    m_pin = m_now == Instant{} ? at : std::min(at, m_now);
    m_hover.reset();
    move(at + (m_length / 2), m_length);
}

void TimeAxis::zoom(double factor, std::optional<Instant> anchor) {
    const Duration length = bounded(times(m_length, factor));
    if (isLive() && (!anchor || factor > 1)) {
        move(std::nullopt, length);
        return;
    }
    const Instant fixed = anchor.value_or(m_pin.value_or(end() - (m_length / 2)));
    move(fixed + times(end() - fixed, static_cast<double>(length.count()) / static_cast<double>(m_length.count())),
         length);
}

void TimeAxis::pan(Duration by) {
    if (!isLive() || by < 0ms) {
        move(end() + by, m_length);
    }
}

void TimeAxis::hover(std::optional<Instant> at) {
    if (std::exchange(m_hover, at) != at) {
        emit changed();
    }
}

void TimeAxis::setPin(Instant at) {
    at = std::min(at, m_now);
    m_pin = at;
    m_hover.reset();
    move(std::clamp(end(), at, at + m_length), m_length);
}

} // namespace fleet::ui
