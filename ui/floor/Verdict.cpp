#include "ui/floor/Verdict.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/Elements.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace fleet::ui {

namespace {

class Cover final : public QWidget {
public:
    Cover(QWidget &window, bool isGood, const QString &headline, const QString &detail)
        : QWidget(&window), m_isGood(isGood), m_before(window.focusWidget()) {
        setObjectName("verdict");
        setAccessibleName(headline + u' ' + detail);
        const auto line = [this](const QString &text, int pixels, QFont::Weight weight) {
            QLabel *words = label(text);
            QFont font = fontOf(Type::Title);
            font.setPixelSize(scaled(pixels));
            font.setWeight(weight);
            words->setFont(font);
            words->setWordWrap(true);
            words->setAlignment(Qt::AlignCenter);
            words->setStyleSheet("color: " + ink().name());
            return words;
        };
        setLayout(padded(column({Item::spacer(), Item::spacer(), line(headline, 76, QFont::Bold),
                                 line(QString(detail).replace(". ", ".\n"), 38, QFont::Normal), Item::spacer(),
                                 line(Tr::tr("Scan again, or press any key."), 16, QFont::Normal)},
                                24),
                         48, 32));
        setFocusPolicy(Qt::StrongFocus);
        setGeometry(window.rect());
        window.installEventFilter(this);
        show();
        setFocus();
    }

    void dismiss() {
        setObjectName({});
        hide();
        if (!m_before.isNull()) {
            m_before->setFocus();
        }
        deleteLater();
    }

private:
    [[nodiscard]] QColor ink() const { return m_isGood ? theme().text : theme().canvas; }

    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), m_isGood ? theme().selected : theme().critical);
        drawShape(painter, m_isGood ? Tone::Done : Tone::Critical, QPointF(width() / 2.0, height() * 0.2), scaled(96),
                  ink());
    }
    bool eventFilter(QObject * /*window*/, QEvent *event) override {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }
    bool event(QEvent *event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept();
        } else if (event->type() == QEvent::MouseButtonPress ||
                   (event->type() == QEvent::KeyPress && dynamic_cast<QKeyEvent &>(*event).key() != Qt::Key_Shift)) {
            dismiss();
        } else {
            return QWidget::event(event);
        }
        return true;
    }

    bool m_isGood;
    QPointer<QWidget> m_before;
};

} // namespace

void dismissVerdict(QWidget &window) {
    if (auto *cover = dynamic_cast<Cover *>(window.findChild<QWidget *>("verdict", Qt::FindDirectChildrenOnly))) {
        cover->dismiss();
    }
}

void showVerdict(QWidget &window, bool isGood, const QString &headline, const QString &detail) {
    dismissVerdict(window);
    new Cover(window, isGood, headline, detail);
}

void showNotSaved(Shell &shell, QWidget &window, const Error &error) {
    shell.play(Sound::Alarm);
    showVerdict(window, false, Tr::tr("NOT SAVED"), error.text());
}

} // namespace fleet::ui
