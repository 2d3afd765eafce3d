#include "ui/widgets/StepList.h"

#include "models/base/TimeText.h"
#include "models/workflows/Catalogue.h"
#include "ui/widgets/Indicators.h"

#include "models/views/Waterfall.h"
#include <QLocale>
#include <QPainter>

namespace fleet::ui {
namespace {

QString timeOf(const StepRecord &step) {
    if (step.status != StepStatus::Done) {
        return step.status == StepStatus::Pending ? QString() : labelOf(step.status);
    }
    const Duration taken = step.endedAt - step.startedAt;
    return taken < 10s ? Tr::tr("%1 s").arg(QLocale().toString(std::chrono::duration<double>(taken).count(), 'f', 1))
                       : roughDurationText(taken);
}

/// A step's part of its run's time.
class SpanBar final : public QWidget {
public:
    SpanBar() {
        setObjectName("spanBar");
        setFixedHeight(scaled(4) + 4);
    }

    void setSpan(const Span &span) {
        m_span = span;
        update();
    }

private:
    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const QRectF track = QRectF(rect()).adjusted(scaled(16) + 4, 2, 0, -2);
        const qreal radius = track.height() / 2;
        painter.setBrush(theme().tint(theme().outline, 0.16F));
        painter.drawRoundedRect(track, radius, radius);
        const qreal width = std::max((m_span.right - m_span.left) * track.width(), track.height());
        const qreal left = std::min(track.left() + (m_span.left * track.width()), track.right() - width);
        painter.setBrush(m_span.step.hasPassed() ? theme().outline
                                                 : theme().colourOf(badgeOf(m_span.step.status).tone));
        painter.drawRoundedRect(QRectF(left, track.top(), width, track.height()), radius, radius);
    }

    Span m_span;
};

} // namespace

StepList::StepList() {
    setLayout(column({}, 7));
}

void StepList::setWaterfall(const QList<StepRecord> &steps, Instant end) {
    setSteps(steps);
    const QList<Span> spans = waterfallOf(steps, end);
    for (qsizetype index = 0; index < m_bars.size(); ++index) {
        dynamic_cast<SpanBar *>(m_bars[index])->setSpan(spans[index]);
        m_bars[index]->setVisible(spans[index].from != Instant{} && spans.size() > 1);
    }
}

void StepList::setSteps(const QList<StepRecord> &steps) {
    if (std::exchange(m_steps, steps) == steps) {
        return;
    }
    clearLayout(layout());
    m_bars.clear();
    for (const StepRecord &step : steps) {
        const bool isCurrent = step.status == StepStatus::Running || step.status == StepStatus::Failed;
        QLabel *title = label(stepLabel(step.id), isCurrent ? Type::Strong : Type::Body,
                              step.status == StepStatus::Pending ? "muted" : "");
        QBoxLayout *lines = column(
            {row({new BadgeLabel({{}, badgeOf(step.status).tone}), {title, 1}, mutedLabel(timeOf(step), Type::Caption)},
                 2)},
            1);
        lines->addWidget(m_bars.emplace_back(new SpanBar));
        m_bars.last()->hide();
        if (!step.note.isEmpty()) {
            QLabel *note = paragraph(breakable(step.note), step.status == StepStatus::Failed ? "error" : "muted");
            note->setFont(fontOf(Type::Caption));
            note->setContentsMargins(scaled(16) + 4, 0, 0, 0);
            lines->addWidget(note);
        }
        layout()->addWidget(widgetOf(lines));
    }
}

} // namespace fleet::ui
