#include "ui/widgets/CheckButton.h"

#include "ui/widgets/Indicators.h"

namespace fleet::ui {

CheckButton::CheckButton(const char *name, LiveFleet &live, const std::function<Check()> &currentCheck)
    : m_answer(column({})) {
    const auto run = [this, &live, currentCheck] {
        reset();
        m_answer->addWidget(new BadgeLabel({Tr::tr("Asking…"), Tone::Active}));
        live.run(this, currentCheck(), [this, attempt = m_attempt](const Result<QString> &answer) {
            if (attempt == m_attempt) {
                reset();
                m_answer->addWidget(answer ? notice(Tone::Done, *answer, {})
                                           : notice(Tone::Critical, answer.error().cause, answer.error().remedy));
            }
        });
    };
    setLayout(column({row({button(name, Tr::tr("Test connection"), run), Item::spacer()}), m_answer}));
}

void CheckButton::reset() {
    ++m_attempt;
    clearLayout(m_answer);
}

} // namespace fleet::ui
