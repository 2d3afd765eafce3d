#include "ui/shell/CommandPalette.h"

#include "models/base/Text.h"
#include "ui/widgets/Elements.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace fleet::ui {
namespace {

constexpr int kMaxOfAKind = 50;

} // namespace

CommandPalette::CommandPalette(Shell &shell, QList<Command> commands, QWidget *parent)
    : QDialog(parent, Qt::Popup), m_shell(shell), m_commands(std::move(commands)),
      m_input(lineEdit("paletteInput", Tr::tr("A name, serial, asset tag, BMC address, MAC, rack or command"))),
      m_results(new CellsModel({{{}, 250}, {}, {{}, 130}})),
      m_table(new DataTable("paletteResults", m_results, Tr::tr("Nothing matches."))) {
    setObjectName("palette");
    setAttribute(Qt::WA_DeleteOnClose);
    m_input->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_input->installEventFilter(this);
    m_table->horizontalHeader()->hide();
    m_table->setFocusPolicy(Qt::NoFocus);
    setLayout(padded(column({m_input, m_table}), 8, 8));
    resize(scaled(680), scaled(392));
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, scaled(64))));
    connect(m_input, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_input, &QLineEdit::returnPressed, this, [this] { choose(m_table->currentKey()); });
    connect(m_table, &DataTable::clicked, this, [this] { choose(m_table->currentKey()); });
    search();
    m_input->setFocus();
}

bool CommandPalette::eventFilter(QObject * /*watched*/, QEvent *event) {
    const auto *press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent *>(event) : nullptr;
    if (press == nullptr ||
        !QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(press->key())) {
        return false;
    }
    QApplication::sendEvent(m_table, event);
    return true;
}

void CommandPalette::search() {
    const QString text = m_input->text().trimmed();
    const QueryScope scope = m_shell.snapshot().scope();
    Shell *shell = &m_shell;
    QList<QList<Cell>> rows;
    m_found.clear();
    const auto offer = [&](const QList<Cell> &cells, const std::function<void()> &run, bool isExact) {
        rows.insert(isExact ? 0 : rows.size(), cells);
        m_found.insert(isExact ? 0 : m_found.size(), run);
    };
    for (const Command &command : std::as_const(m_commands)) {
        if (command.title.contains(text, Qt::CaseInsensitive)) {
            offer({command.title, Cell(" "), Cell::muted(command.hint.isEmpty() ? " " : command.hint)}, command.run,
                  false);
        }
    }

    if (!text.isEmpty()) {
        qsizetype room = kMaxOfAKind;
        for (const auto &rack : scope.fleet.racks) {
            if (const bool isExact = equalsIgnoringCase(rack->name, text);
                rack->name.contains(text, Qt::CaseInsensitive) && (room-- > 0 || isExact)) {
                offer(
                    {Tr::tr("Rack %1").arg(rack->name),
                     Cell::muted(joinFilled({scope.fleet.sites.value(rack->siteId).name, rack->location}, ", ")),
                     Cell(" ")},
                    [shell, id = rack->id] { shell->openRack(id); }, isExact);
            }
        }
        room = kMaxOfAKind;
        const Query query = Query::anywhere(text);
        for (const auto &device : scope.fleet.devices()) {
            if (const bool isExact = equalsIgnoringCase(device->name, text) || equalsIgnoringCase(device->serial, text);
                query.matches(*device, scope) && (room-- > 0 || isExact)) {
                offer(
                    {device->label(),
                     Cell::muted(joinFilled({scope.fleet.whereIs(*device), device->serial, device->tenant}, " · ")),
                     headline(*device, scope)},
                    [shell, id = device->id] { shell->openNode(id); }, isExact);
            }
        }
    }
    m_results->setRows(rows);
    m_table->selectKey(0);
}

void CommandPalette::choose(int key) {
    if (key < 0) {
        return;
    }
    const auto run = m_found[key];
    close();
    run();
}

} // namespace fleet::ui
