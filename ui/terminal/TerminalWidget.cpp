#include "ui/terminal/TerminalWidget.h"

#include "ui/theme/Theme.h"
#include <cmath>
#include <span>

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>

#include <vterm.h>

// NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): a VTermColor is a union.
namespace fleet::ui {

namespace {

constexpr size_t kMostScrolledLines = 2000;
constexpr int kMargin = 8;

QString textOf(const VTermScreenCell &cell) {
    QString text;
    for (const uint32_t code : cell.chars) {
        if (code == 0 || code > 0x10FFFF) {
            break;
        }
        text += QStringView(QChar::fromUcs4(code));
    }
    return text;
}

VTermKey keyOf(int key) {
    static const QHash<int, VTermKey> kKeys{{Qt::Key_Return, VTERM_KEY_ENTER},
                                            {Qt::Key_Enter, VTERM_KEY_ENTER},
                                            {Qt::Key_Tab, VTERM_KEY_TAB},
                                            {Qt::Key_Backtab, VTERM_KEY_TAB},
                                            {Qt::Key_Backspace, VTERM_KEY_BACKSPACE},
                                            {Qt::Key_Escape, VTERM_KEY_ESCAPE},
                                            {Qt::Key_Up, VTERM_KEY_UP},
                                            {Qt::Key_Down, VTERM_KEY_DOWN},
                                            {Qt::Key_Left, VTERM_KEY_LEFT},
                                            {Qt::Key_Right, VTERM_KEY_RIGHT},
                                            {Qt::Key_Insert, VTERM_KEY_INS},
                                            {Qt::Key_Delete, VTERM_KEY_DEL},
                                            {Qt::Key_Home, VTERM_KEY_HOME},
                                            {Qt::Key_End, VTERM_KEY_END},
                                            {Qt::Key_PageUp, VTERM_KEY_PAGEUP},
                                            {Qt::Key_PageDown, VTERM_KEY_PAGEDOWN}};
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the function keys are a range of the enum.
    return key >= Qt::Key_F1 && key <= Qt::Key_F12 ? static_cast<VTermKey>(VTERM_KEY_FUNCTION(key - Qt::Key_F1 + 1))
                                                   : kKeys.value(key, VTERM_KEY_NONE);
}

bool isOurs(const QKeyEvent &key) {
    return key.modifiers().testFlags(Qt::ControlModifier | Qt::ShiftModifier) &&
           (key.key() == Qt::Key_C || key.key() == Qt::Key_V);
}

/// These still reach the window, so that the keyboard is not trapped.
bool isTheWindows(const QKeyEvent &key) {
    return key.modifiers().testFlag(Qt::ControlModifier) &&
           ((key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9) || key.key() == Qt::Key_PageUp ||
            key.key() == Qt::Key_PageDown || (key.modifiers().testFlag(Qt::ShiftModifier) && key.key() == Qt::Key_W));
}

} // namespace

struct Screen {
    std::unique_ptr<VTerm, void (*)(VTerm *)> terminal{vterm_new(24, 80), vterm_free};
    VTermScreen *cells = vterm_obtain_screen(terminal.get());
    std::deque<std::vector<VTermScreenCell>> scrolledOff;
    std::shared_ptr<TerminalSession> session;

    /// Lines above the screen are negative.
    [[nodiscard]] VTermScreenCell at(int line, int column) const {
        VTermScreenCell cell{};
        if (line >= 0) {
            vterm_screen_get_cell(cells, {line, column}, &cell);
        } else if (const auto &old = scrolledOff[scrolledOff.size() + line]; std::cmp_less(column, old.size())) {
            cell = old[column];
        } else {
            cell.bg.type = VTERM_COLOR_DEFAULT_BG;
        }
        return cell;
    }

    [[nodiscard]] QColor colourOf(VTermColor colour, const QColor &usual) const {
        if ((colour.type & VTERM_COLOR_DEFAULT_MASK) != 0) {
            return usual;
        }
        vterm_screen_convert_color_to_rgb(cells, &colour);
        return {colour.rgb.red, colour.rgb.green, colour.rgb.blue};
    }
};

TerminalWidget::TerminalWidget() : m_screen(std::make_unique<Screen>()) {
    static const VTermScreenCallbacks kCallbacks{
        .sb_pushline = [](int columns, const VTermScreenCell *cells, void *screen) {
            auto &lines = static_cast<Screen *>(screen)->scrolledOff;
            const std::span line(cells, columns);
            lines.emplace_back(line.begin(), line.end());
            if (lines.size() > kMostScrolledLines) {
                lines.pop_front();
            }
            return 1;
        }};
    setObjectName("terminal");
    setAccessibleName(Tr::tr("Terminal"));
    setFocusPolicy(Qt::StrongFocus);
    vterm_set_utf8(m_screen->terminal.get(), 1);
    vterm_output_set_callback(
        m_screen->terminal.get(),
        [](const char *bytes, size_t size, void *screen) {
            if (const auto &session = static_cast<Screen *>(screen)->session) {
                session->write({bytes, static_cast<qsizetype>(size)});
            }
        },
        m_screen.get());
    vterm_screen_set_callbacks(m_screen->cells, &kCallbacks, m_screen.get());
    vterm_screen_enable_altscreen(m_screen->cells, 1);
    vterm_screen_reset(m_screen->cells, 1);
}

TerminalWidget::~TerminalWidget() = default;

void TerminalWidget::feed(const QByteArray &output) {
    vterm_input_write(m_screen->terminal.get(), output.constData(), output.size());
    update();
}

void TerminalWidget::attach(std::shared_ptr<TerminalSession> session) {
    m_screen->session = std::move(session);
    if (m_screen->session) {
        m_screen->session->resize(m_grid.width(), m_grid.height());
    }
}

QString TerminalWidget::text() const {
    QStringList lines;
    for (int line = -static_cast<int>(m_screen->scrolledOff.size()); line < m_grid.height(); ++line) {
        QString &words = lines.emplace_back();
        for (int column = 0; column < m_grid.width(); ++column) {
            const VTermScreenCell cell = m_screen->at(line, column);
            words += cell.chars[0] == 0 ? QString(u' ') : textOf(cell);
        }
        while (words.endsWith(u' ')) {
            words.chop(1);
        }
    }
    return lines.join(u'\n').trimmed();
}

QSizeF TerminalWidget::cellSize() const {
    const QFontMetricsF metrics(fontOf(Type::Identifier), this);
    return {metrics.horizontalAdvance(u'M'), std::ceil(metrics.height())};
}

bool TerminalWidget::event(QEvent *event) {
    if (event->type() == QEvent::ShortcutOverride && !isTheWindows(dynamic_cast<QKeyEvent &>(*event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void TerminalWidget::paste() {
    VTerm *terminal = m_screen->terminal.get();
    vterm_keyboard_start_paste(terminal);
    for (const uint code : QApplication::clipboard()->text().remove(u'\r').remove(u'\x1b').left(1 << 16).toUcs4()) {
        vterm_keyboard_unichar(terminal, code == '\n' ? '\r' : code, VTERM_MOD_NONE);
    }
    vterm_keyboard_end_paste(terminal);
}

void TerminalWidget::keyPressEvent(QKeyEvent *event) {
    VTerm *terminal = m_screen->terminal.get();
    const auto has = [event](Qt::KeyboardModifier modifier) { return event->modifiers().testFlag(modifier); };
    if (isOurs(*event)) {
        event->key() == Qt::Key_V ? paste() : QApplication::clipboard()->setText(text());
        return;
    }
    if (has(Qt::ShiftModifier) && (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)) {
        scrollBy((event->key() == Qt::Key_PageUp ? 1 : -1) * (m_grid.height() - 1));
        return;
    }
    scrollBy(-m_scrolled);
    if (const VTermKey key = keyOf(event->key()); key != VTERM_KEY_NONE) {
        const VTermModifier shift = has(Qt::ShiftModifier) ? VTERM_MOD_SHIFT : VTERM_MOD_NONE;
        vterm_keyboard_key(terminal, key, has(Qt::ControlModifier) ? VTERM_MOD_CTRL : shift);
    } else if (m_screen->session && !event->text().isEmpty()) { // Qt has already turned Ctrl+C into its code.
        m_screen->session->write((has(Qt::AltModifier) ? "\x1b" : "") + event->text().toUtf8());
    }
}

void TerminalWidget::scrollBy(int lines) {
    m_scrolled = std::clamp(m_scrolled + lines, 0, static_cast<int>(m_screen->scrolledOff.size()));
    update();
}

void TerminalWidget::wheelEvent(QWheelEvent *event) {
    scrollBy(event->angleDelta().y() / 40);
}

void TerminalWidget::resizeEvent(QResizeEvent * /*event*/) {
    const QSizeF cell = cellSize();
    m_grid = QSize(static_cast<int>((width() - (2 * kMargin)) / cell.width()),
                   static_cast<int>((height() - (2 * kMargin)) / cell.height()))
                 .expandedTo({20, 5});
    vterm_set_size(m_screen->terminal.get(), m_grid.height(), m_grid.width());
    attach(m_screen->session);
}

void TerminalWidget::paintEvent(QPaintEvent * /*event*/) {
    const Theme &colours = Theme::dark(); // Programs choose their colours for a dark ground.
    const QSizeF size = cellSize();
    QPainter painter(this);
    painter.fillRect(rect(), colours.canvas);
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(m_screen->terminal.get()), &cursor);
    QFont font = fontOf(Type::Identifier);
    for (int index = 0; index < m_grid.width() * m_grid.height(); ++index) {
        const int line = index / m_grid.width();
        const int column = index % m_grid.width();
        const VTermScreenCell cell = m_screen->at(line - m_scrolled, column);
        const QRectF area(kMargin + (column * size.width()), kMargin + (line * size.height()),
                          size.width() * std::max<int>(cell.width, 1), size.height());
        QColor ink = m_screen->colourOf(cell.fg, colours.text);
        QColor ground = m_screen->colourOf(cell.bg, colours.canvas);
        if ((cell.attrs.reverse != 0) != (hasFocus() && line - m_scrolled == cursor.row && column == cursor.col)) {
            std::swap(ink, ground);
        }
        if (ground != colours.canvas) {
            painter.fillRect(area, ground);
        }
        if (const QString glyph = textOf(cell); !glyph.isEmpty()) {
            font.setBold(cell.attrs.bold != 0);
            font.setUnderline(cell.attrs.underline != 0);
            painter.setFont(font);
            painter.setPen(ink);
            painter.drawText(area, Qt::AlignVCenter | Qt::TextDontClip, glyph);
        }
    }
}
// NOLINTEND(cppcoreguidelines-pro-type-union-access)

} // namespace fleet::ui
