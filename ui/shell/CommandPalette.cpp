#include "ui/shell/CommandPalette.h"

#include "models/base/Text.h"
#include "models/operations/Finder.h"
#include "ui/widgets/Elements.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTimer>

namespace fleet::ui {
namespace {

/// The disk is read once typing has paused for this long.
constexpr Duration kTypingPause = 120ms;

void openMatch(Shell &shell, const Match &match) {
    switch (match.kind) {
    case MatchKind::Device:
        shell.openNode(match.id);
        break;
    case MatchKind::Rack:
        shell.openRack(match.id);
        break;
    case MatchKind::Job:
        shell.openCharts(match.deviceIds, match.endedAt, match.id);
        break;
    case MatchKind::Incident:
        shell.openIncident(match.id);
        break;
    case MatchKind::Action:
        shell.openAction(match.id);
        break;
    }
}

/// An empty cell would show a dash, which means unknown.
Cell mutedOrBlank(const QString &text) {
    return Cell::muted(text.isEmpty() ? " " : text);
}

Cell stateOf(const Match &match, const QueryScope &scope) {
    switch (match.kind) {
    case MatchKind::Device:
        return headline(scope.fleet.devices().value(match.id), scope);
    case MatchKind::Incident:
        return mutedOrBlank(labelOf(scope.fleet.incidents().value(match.id).stage));
    case MatchKind::Action:
        return badgeOf(scope.fleet.actions().value(match.id).status);
    default:
        return mutedOrBlank({});
    }
}

} // namespace

CommandPalette::CommandPalette(Shell &shell, QList<Command> commands, QWidget *parent)
    : QDialog(parent, Qt::Popup), m_shell(shell), m_commands(std::move(commands)), m_pause(new QTimer(this)),
      m_input(lineEdit("paletteInput",
                       Tr::tr("A name, serial, asset tag, address, MAC, GPU UUID, job, incident, rack or command"))),
      m_results(new CellsModel({{{}, 270}, {{}, 190}, {}, {{}, 124}})),
      m_table(new DataTable("paletteResults", m_results, {})), m_hint(paragraph({}, "muted")) {
    setObjectName("palette");
    setAttribute(Qt::WA_DeleteOnClose);
    m_input->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_input->setMaxLength(Finder::kMaxLength);
    m_input->installEventFilter(this);
    m_table->horizontalHeader()->hide();
    m_table->setFocusPolicy(Qt::NoFocus);
    m_hint->setObjectName("paletteHint");
    m_hint->setFont(fontOf(Type::Caption));
    setLayout(padded(column({m_input, {m_table, 1}, padded(row({m_hint}), 10, 0)}), 8, 8));
    resize(scaled(920), scaled(416));
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, scaled(64))));
    m_pause->setSingleShot(true);
    connect(m_pause, &QTimer::timeout, this, &CommandPalette::searchHistory);
    connect(m_input, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_input, &QLineEdit::returnPressed, this, &CommandPalette::enter);
    connect(m_table, &DataTable::clicked, this, [this] { choose(m_table->currentKey()); });
    search();
    m_input->setFocus();
}

CommandPalette::~CommandPalette() {
    m_search.request_stop();
}

bool CommandPalette::eventFilter(QObject * /*watched*/, QEvent *event) {
    const auto *press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent *>(event) : nullptr;
    if (press == nullptr ||
        !QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(press->key())) {
        return false;
    }
    m_isChosenByHand = true;
    m_isEntered = false;
    if (m_table->currentKey() < 0) {
        m_table->selectKey(0);
    } else {
        QApplication::sendEvent(m_table, event);
    }
    return true;
}

void CommandPalette::search() {
    std::exchange(m_search, {}).request_stop();
    m_isEntered = false;
    m_isChosenByHand = false;
    m_isSearching = !m_input->text().trimmed().isEmpty();
    offer(Finder(m_shell.snapshot(), m_input->text()).inFleet());
    m_pause->start(kTypingPause);
}

void CommandPalette::searchHistory() {
    if (!m_isSearching) {
        return;
    }
    const Finder finder(m_shell.snapshot(), m_input->text());
    const std::stop_token wanted = m_search.get_token();
    m_shell.live().run(
        this,
        [finder, wanted](Workspace &workspace, Stop) {
            return finder.withHistory(finder.inFleet(), workspace.services(), wanted);
        },
        [this, finder, wanted](const Result<QList<Match>> &found) {
            if (wanted.stop_requested() || !isVisible()) {
                return;
            }
            m_isSearching = false;
            offer(found ? *found : finder.inFleet(),
                  found ? QString() : Tr::tr("Parts and jobs could not be searched. %1").arg(found.error().text()));
            if (std::exchange(m_isEntered, false)) {
                choose(m_table->currentKey());
            }
        });
}

void CommandPalette::offer(const QList<Match> &matches, const QString &problem) {
    const QString chosen = m_isChosenByHand ? m_offers.value(m_table->currentKey()).identity : QString();
    const QueryScope scope = m_shell.snapshot().scope();
    QList<QList<Cell>> rows;
    m_offers.clear();
    for (const Match &match : matches) {
        rows.append({match.title, mutedOrBlank(match.where), mutedOrBlank(match.detail), stateOf(match, scope)});
        m_offers.append({match.id + match.where, [shell = &m_shell, match] { openMatch(*shell, match); }});
    }
    // Commands come after what the text names, and before what merely holds it.
    const int named = static_cast<int>(std::ranges::count_if(matches, &Match::isExact));
    int place = named;
    for (const Command &command : std::as_const(m_commands)) {
        if (command.title.contains(m_input->text().trimmed(), Qt::CaseInsensitive)) {
            rows.insert(place, {command.title, Cell(" "), Cell(" "), mutedOrBlank(command.hint)});
            m_offers.insert(place++, {command.title, command.run, true});
        }
    }
    m_results->setRows(rows);
    m_table->setEmptyText(m_isSearching ? Tr::tr("Searching parts and jobs…") : Tr::tr("Nothing matches."));

    const bool isPlain = Finder::sole(matches) != nullptr || (named == 0 && place > 0);
    const auto kept = std::ranges::find(m_offers, chosen, &Offer::identity);
    m_table->selectionModel()->clear();
    if (kept != m_offers.end()) {
        m_table->selectKey(static_cast<int>(kept - m_offers.begin()));
    } else if (isPlain) {
        m_table->selectKey(0);
    }
    if (!problem.isEmpty() || rows.isEmpty()) {
        m_hint->setText(problem);
    } else if (named > 1) {
        m_hint->setText(Tr::tr("It names %1 things. Choose one with the arrows, then Enter.").arg(named));
    } else if (named == 1) {
        m_hint->setText(Tr::tr("Matched: %1. Enter opens it.").arg(labelOf(matches.front().by)));
    } else {
        m_hint->setText(Tr::tr("Arrows choose, Enter opens, Esc closes."));
    }
}

void CommandPalette::enter() {
    // A job or a part may yet turn out to have the same number.
    if (m_isSearching && !m_isChosenByHand && !m_offers.value(m_table->currentKey()).isCommand) {
        m_isEntered = true;
        if (m_pause->isActive()) {
            m_pause->start(0ms);
        }
    } else {
        choose(m_table->currentKey());
    }
}

void CommandPalette::choose(int key) {
    if (key < 0) {
        return;
    }
    const auto run = m_offers[key].run;
    close();
    run();
}

} // namespace fleet::ui
