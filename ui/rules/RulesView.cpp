#include "ui/rules/RulesView.h"

#include "models/base/Text.h"
#include "models/rules/RuleWords.h"
#include "ui/rules/RehearsalPanel.h"
#include "ui/widgets/Indicators.h"

#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTabWidget>

namespace fleet::ui {
namespace {

struct Checked {
    RulesPointer rules;
    TextMap texts;
};

QPlainTextEdit *yamlBox(const char *name, bool isReadOnly) {
    auto *box = new QPlainTextEdit;
    box->setObjectName(name);
    box->setFont(fontOf(isReadOnly ? Type::SmallIdentifier : Type::Identifier));
    box->setReadOnly(isReadOnly);
    box->setTabChangesFocus(true);
    return box;
}

Badge modeBadge(RuleMode mode) {
    static constexpr std::array kTones{Tone::Quiet, Tone::Unknown, Tone::Warning, Tone::Normal};
    return {labelOf(mode), kTones.at(static_cast<size_t>(mode))};
}

} // namespace

RulesView::RulesView(Shell &shell)
    : View(shell, "rules"), m_tabs(new QTabWidget),
      m_search(lineEdit("ruleSearch", Tr::tr("Filter by name, title or Xid"))),
      m_rows(new CellsModel({{Tr::tr("Rule"), 166, TableColumn::Style::Identifier},
                             {Tr::tr("Finds")},
                             {Tr::tr("Remedy"), 92},
                             {Tr::tr("Mode"), 146},
                             {Tr::tr("Open"), 58, TableColumn::Style::Number}})),
      m_table(new DataTable("ruleList", m_rows, Tr::tr("No rule matches."))), m_title(paragraph()),
      m_version(paragraph({}, "muted")), m_mode(comboBox("ruleMode", labelsOf<RuleMode>())), m_runbook(paragraph()),
      m_definition(yamlBox("ruleDefinition", true)), m_editor(yamlBox("rulesText", false)),
      m_rehearsal(new RehearsalPanel(shell, [this] { return m_editor->toPlainText(); })), m_state(new BadgeLabel),
      m_revert(
          button("revertRules", Tr::tr("Revert"), [this] { m_editor->setPlainText(m_savedText.value_or(QString())); })),
      m_save(button("saveRules", Tr::tr("Save"), [this] { save(); }, "primary")) {
    m_mode->setAccessibleName(Tr::tr("Mode"));
    m_definition->setAccessibleName(Tr::tr("Rule"));
    m_editor->setAccessibleName(Tr::tr("Rules"));
    m_state->setObjectName("rulesState");
    m_editor->setEnabled(false); // Until the file is read, which would replace what was typed.
    m_tabs->setObjectName("rulesTabs");
    m_tabs->addTab(makeRulesTab(), Tr::tr("Rules"));
    const QString example = "rules:\n  - {name: link-flap, mode: ask, clears_after: 1h}\n  - name: hot-gpu\n    title: "
                            "A GPU is above 85 °C\n    when: {metric: gpu-temperature, above: 85, for: 5m}";
    QLabel *sample = label(example, Type::SmallIdentifier, "reading");
    sample->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QLayout *help = column({label(Tr::tr("This site's changes"), Type::Section),
                            paragraph(Tr::tr("Name a built-in rule to change just the keys that you give. A new name, "
                                             "with \"when\", adds a rule. It is checked as you type."),
                                      "muted"),
                            sample, Item::spacer()});
    m_tabs->addTab(widgetOf(padded(row({{m_editor, 3}, {help, 2}}, 16), 12, 12)), "rules.yaml");
    m_tabs->addTab(m_rehearsal, Tr::tr("Rehearsal"));
    setLayout(column({{m_tabs, 1}, row({{m_state, 1}, m_revert, m_save})}));
    setFocusProxy(m_table);

    connect(m_editor, &QPlainTextEdit::textChanged, this, &RulesView::check);
    connect(m_search, &QLineEdit::textChanged, this, &RulesView::showRules);
    connect(m_mode, &QComboBox::activated, this, [this](int index) { setMode(static_cast<RuleMode>(index)); });
    connect(m_table, &DataTable::selectionMoved, this, [this] {
        if (!m_isShowing && m_table->currentKey() >= 0) {
            m_chosen = m_shownNames.value(m_table->currentKey());
            showChosen();
        }
    });
    new QShortcut(QKeySequence::Save, this, this, [this] { m_save->click(); });
}

QWidget *RulesView::makeRulesTab() {
    m_title->setFont(fontOf(Type::Section));
    m_version->setFont(fontOf(Type::Caption));
    QWidget *detail = widgetOf(column(
        {column({m_title, m_version}, 2), row({mutedLabel(Tr::tr("Mode")), {m_mode, 1}}), m_runbook, {m_definition, 1}},
        12));
    detail->setFixedWidth(scaled(370));
    return widgetOf(padded(row({{column({m_search, {panel(column({m_table})), 1}}), 1}, detail}, 16), 12, 12));
}

View::Keys RulesView::keys() const {
    return {{"/", Tr::tr("Filter")}, {Tr::tr("Ctrl+S"), Tr::tr("Save")}, {Tr::tr("Esc"), Tr::tr("Back")}};
}

void RulesView::focusFilter() {
    m_tabs->setCurrentIndex(0);
    m_search->setFocus();
}

void RulesView::selectRule(const QString &ruleName) {
    m_chosen = ruleName;
    m_tabs->setCurrentIndex(0);
    m_search->clear();
    showRules();
}

bool RulesView::isEdited() const {
    return m_savedText && m_editor->toPlainText() != *m_savedText;
}

void RulesView::refresh() {
    showRules();
    shell().live().run(
        this, [](Workspace &workspace, Stop) { return workspace.services().settings.rulesText(); },
        [this](const Result<QString> &stored) {
            const QString text = stored ? QString(*stored).replace("\r\n", "\n") : QString();
            if (!stored) {
                m_problem = stored.error();
            } else if (text != m_savedText && !isEdited()) {
                m_savedText = text;
                m_editor->setPlainText(text);
                m_editor->setEnabled(true);
                check();
            }
            showState();
        });
}

void RulesView::check() {
    m_rehearsal->forget();
    m_save->setEnabled(false);
    const QString text = m_editor->toPlainText();
    shell().live().run(
        this,
        [text](Workspace &workspace, Stop) -> Result<Checked> {
            FLEET_ASSIGN(const RulesPointer rules, workspace.services().settings.rulesFrom(text));
            Checked checked{rules};
            for (const Rule &rule : rules->rules) {
                checked.texts.insert(rule.terms.name, workspace.services().settings.ruleText(rule));
            }
            return checked;
        },
        [this, text](const Result<Checked> &checked) {
            if (text != m_editor->toPlainText()) {
                return;
            }
            m_problem = checked ? std::nullopt : std::optional(checked.error());
            if (checked) {
                m_rules = checked->rules;
                m_ruleTexts = checked->texts;
            }
            showRules();
            showState();
        });
}

void RulesView::showRules() {
    if (!m_rules) {
        return;
    }
    const QScopedValueRollback showing(m_isShowing, true);
    QHash<QString, int> open;
    for (const Incident *incident : shell().fleet().openIncidents()) {
        open[incident->lead().rule.name] += incident->parentId.isEmpty() ? 1 : 0;
    }
    m_shownNames.clear();
    QList<QList<Cell>> rows;
    for (const Rule &rule : m_rules->rules) {
        const RuleTerms &terms = rule.terms;
        if (m_ruleTexts.value(terms.name).contains(m_search->text().trimmed(), Qt::CaseInsensitive)) {
            m_shownNames.append(terms.name);
            rows.append({terms.name, ruleWords(terms.title),
                         terms.remedy == Remedy::None ? Cell::muted(labelOf(terms.remedy)) : labelOf(terms.remedy),
                         modeBadge(terms.mode),
                         open.value(terms.name) > 0 ? Cell::figure(open.value(terms.name)) : QString(u' ')});
        }
    }
    m_rows->setRows(rows);
    const int key = std::max(0, static_cast<int>(m_shownNames.indexOf(m_chosen)));
    m_chosen = m_shownNames.value(key, m_chosen);
    if (m_table->currentKey() != key) {
        m_table->selectKey(key);
    }
    showChosen();
}

void RulesView::showChosen() {
    const Rule *rule = m_rules->find(m_chosen);
    if (rule == nullptr) {
        return;
    }
    m_title->setText(ruleWords(rule->terms.title));
    m_version->setText(joinFilled(
        {labelOf(rule->terms.severity), labelOf(rule->origin), Tr::tr("version %1").arg(rule->terms.version)}, " · "));
    m_mode->setCurrentIndex(static_cast<int>(rule->terms.mode));
    m_runbook->setText(ruleWords(rule->terms.runbook));
    if (const QString text = m_ruleTexts.value(m_chosen); text != m_definition->toPlainText()) {
        m_definition->setPlainText(text);
    }
}

void RulesView::showState() {
    m_revert->setEnabled(isEdited());
    m_save->setEnabled(isEdited() && !m_problem);
    if (m_problem) {
        m_state->setBadge({m_problem->text(), Tone::Critical});
    } else {
        m_state->setBadge(
            isEdited() ? Badge{Tr::tr("Not saved yet. Rehearse it first, to see what it would alter."), Tone::Warning}
                       : Badge{Tr::tr("These rules are in force."), Tone::Done});
    }
}

void RulesView::setMode(RuleMode mode) {
    shell().live().run(
        this,
        [text = m_editor->toPlainText(), name = m_chosen, mode](Workspace &workspace, Stop) {
            return workspace.services().settings.withRuleMode(text, name, mode);
        },
        [this](const Result<QString> &text) {
            if (text) {
                m_editor->setPlainText(*text);
            } else {
                shell().complain(text.error());
                showChosen();
            }
        });
}

void RulesView::save() {
    const QString text = m_editor->toPlainText();
    shell().change(
        this,
        [text, base = m_savedText](Workspace &workspace, Stop) -> Result<> {
            FLEET_ASSIGN(QString current, workspace.services().settings.rulesText());
            if (current.replace("\r\n", "\n") != base) {
                return Error{ErrorKind::Usage, Tr::tr("rules.yaml has been changed since you began to edit."),
                             Tr::tr("Copy your edit, revert, and make it again.")};
            }
            return workspace.services().settings.saveRules(text);
        },
        [this, text] {
            m_savedText = text;
            showState();
        });
}

} // namespace fleet::ui
