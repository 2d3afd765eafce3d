#include "models/fleet/Query.h"

#include "models/base/Text.h"
#include "models/fleet/Identifiers.h"

#include <QRegularExpression>

#include <QUuid>
#include <algorithm>

namespace fleet {
namespace {

using ScopeRef = const QueryScope &;

struct Field {
    const char *name;
    QString (*text)(const Device &, ScopeRef) = nullptr;
    QStringList choices;
    std::optional<double> (*figure)(const Device &) = nullptr;
};

template <auto Member>
QString member(const Device &device, ScopeRef /*scope*/) {
    if constexpr (std::is_enum_v<std::remove_cvref_t<decltype(device.*Member)>>) {
        return nameOf(device.*Member);
    } else {
        return device.*Member;
    }
}

QString yesNo(bool value) {
    return value ? QStringLiteral("yes") : QStringLiteral("no");
}

Health healthOf(const Device &device, ScopeRef scope) {
    return scope.healthOf(device);
}

const QList<Field> &allFields() {
    static const QStringList kYesNo{"yes", "no"};
    static const QList<Field> kFields{
        {"name", member<&Device::name>},
        {"id", member<&Device::id>},
        {"serial", member<&Device::serial>},
        {"asset", member<&Device::assetTag>},
        {"role", member<&Device::role>},
        {"tenant", member<&Device::tenant>},
        {"cluster", member<&Device::cluster>},
        {"domain", member<&Device::nvlinkDomain>},
        {"site", [](const Device &device, ScopeRef scope) { return scope.fleet.siteOf(device).name; }},
        {"location", [](const Device &device, ScopeRef) { return device.place.location; }},
        {"rack", [](const Device &device, ScopeRef scope) { return scope.fleet.rackOf(device).name; }},
        {"model", [](const Device &device, ScopeRef scope) { return scope.fleet.typeOf(device).model; }},
        {"vendor", [](const Device &device, ScopeRef scope) { return scope.fleet.typeOf(device).manufacturer; }},
        {"bmc", [](const Device &device, ScopeRef) { return device.bmc.address.section("://", 1); }},
        {"bios", [](const Device &device, ScopeRef) { return device.observed.biosVersion; }},
        {"lifecycle", member<&Device::lifecycle>, namesOf<Lifecycle>()},
        {"custody", member<&Device::custody>, namesOf<Custody>()},
        {"health", [](const Device &device, ScopeRef scope) { return nameOf(healthOf(device, scope)); },
         namesOf<Health>()},
        {"power",
         [](const Device &device, ScopeRef) { return nameOf(device.observed.power); },
         {"on", "off", "unknown"}},
        {"server", [](const Device &device, ScopeRef) { return yesNo(device.isServer()); }, kYesNo},
        {"held", [](const Device &device, ScopeRef) { return yesNo(!device.holds.isEmpty()); }, kYesNo},
        {"schedulable", [](const Device &device, ScopeRef) { return yesNo(device.isSchedulable()); }, kYesNo},
        {"monitored",
         [](const Device &device, ScopeRef) { return yesNo(!device.bmc.address.isEmpty() || device.watch.isWatched); },
         kYesNo},
        {"attention",
         [](const Device &device, ScopeRef scope) { return yesNo(needsAttention(device, healthOf(device, scope))); },
         kYesNo},
        {.name = "position", .figure = [](const Device &device) { return device.place.position; }},
        {.name = "gpus",
         .figure = [](const Device &device) -> std::optional<double> { return device.observed.gpuCount; }},
    };
    return kFields;
}

struct Value {
    QString text;
    bool isQuoted = false;
};

/// Splits at commas outside quotes, and takes the quotes off.
QList<Value> splitValues(QStringView text) {
    QList<Value> values{Value{}};
    bool inQuotes = false;
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (inQuotes && text.sliced(index).startsWith(u"\"\"")) {
            values.last().text += text[index++];
        } else if (text[index] == u'"') {
            inQuotes = !inQuotes;
            values.last().isQuoted = true;
        } else if (text[index] == u',' && !inQuotes) {
            values.append(Value{});
        } else {
            values.last().text += text[index];
        }
    }
    return values;
}

bool anyText(const Device &device, const FleetState &fleet, const auto &fits) {
    return fits(device.name) || fits(device.serial) || fits(device.assetTag) || fits(device.tenant) ||
           fits(device.bmc.address) || fits(fleet.rackOf(device).name) || fits(fleet.typeOf(device).model);
}

Query::Test freeText(const QString &word) {
    return [word, folded = word.toCaseFolded().toStdString(), mac = normalMac(word),
            isId = !QUuid(word).isNull()](const Device &device, ScopeRef scope) {
        if (mac && (device.bmc.mac == *mac || device.observed.macs.contains(*mac) ||
                    std::ranges::find(device.ports, *mac, &Port::mac) != device.ports.end())) {
            return true;
        }
        if (scope.words != nullptr && !isId && folded.find('\0') == std::string::npos) { // That parts the words.
            return std::string_view(scope.words->constData(), scope.words->size()).find(folded) != std::string::npos;
        }
        return device.id == word ||
               anyText(device, scope.fleet, [&word](const QString &text) { return containsIgnoringCase(text, word); });
    };
}

Result<Query::Test> figureTest(const Field &field, const QString &comparison, const QString &text) {
    const auto wanted = parseDecimal(text);
    if (!wanted) {
        return Error{ErrorKind::Usage, Tr::tr("%1 is a number, and \"%2\" is not.").arg(field.name, text),
                     Tr::tr("Write, for example, %1>=8.").arg(field.name)};
    }
    const bool takesLess = comparison.contains(u'<');
    const bool takesMore = comparison.contains(u'>');
    const bool takesEqual = comparison != u"<" && comparison != u">";
    return Query::Test([=, figure = field.figure, limit = *wanted](const Device &device, ScopeRef) {
        const auto found = figure(device);
        return found &&
               ((takesLess && *found < limit) || (takesMore && *found > limit) || (takesEqual && *found == limit));
    });
}

Result<Query::Test> textTest(const Field &field, QList<Value> values) {
    for (Value &value : values) {
        if (const auto flag = parseYesNo(value.text); flag && field.choices.contains(u"yes")) {
            value.text = yesNo(*flag);
        }
        if (!field.choices.isEmpty() && !field.choices.contains(value.text, Qt::CaseInsensitive)) {
            return Error{ErrorKind::Usage, Tr::tr("\"%1\" is not a value of %2.").arg(value.text, field.name),
                         Tr::tr("Use one of: %1.").arg(field.choices.join(", "))};
        }
    }
    return Query::Test([values, text = field.text](const Device &device, ScopeRef scope) {
        const QString found = text(device, scope);
        return std::ranges::any_of(values, [&found](const Value &value) {
            return value.isQuoted ? equalsIgnoringCase(found, value.text) : matchesWildcard(found, value.text);
        });
    });
}

Query::Test negated(Query::Test test) {
    return [test = std::move(test)](const Device &device, ScopeRef scope) { return !test(device, scope); };
}

Result<Query::Test> parseTerm(const QString &word) {
    static const QRegularExpression kForm(R"(^([A-Za-z_]+)(<=|>=|!=|[:=<>])(?!//)(.*)$)",
                                          QRegularExpression::DotMatchesEverythingOption);
    const auto form = kForm.match(word);
    if (!form.hasMatch() || normalMac(word)) {
        return freeText(word.contains(u'"') ? splitValues(word).front().text : word);
    }

    const QString comparison = form.captured(2);
    QStringList names;
    for (const Field &field : allFields()) {
        names.append(field.name);
        if (!equalsIgnoringCase(names.last(), form.captured(1))) {
            continue;
        }
        if (field.figure == nullptr && (comparison.contains(u'<') || comparison.contains(u'>'))) {
            return Error{ErrorKind::Usage, Tr::tr("%1 is text, so it has no more or less.").arg(field.name),
                         Tr::tr("Write %1:VALUE; * stands for any characters.").arg(field.name)};
        }
        FLEET_ASSIGN(Query::Test test, field.figure != nullptr ? figureTest(field, comparison, form.captured(3))
                                                               : textTest(field, splitValues(form.captured(3))));
        return comparison == u"!=" ? negated(std::move(test)) : std::move(test);
    }
    return Error{ErrorKind::Usage, Tr::tr("There is no field \"%1\".").arg(form.captured(1)),
                 Tr::tr("Did you mean %1? To search for the text itself, put it in double quotes.")
                     .arg(nearestWord(form.captured(1), names))};
}

} // namespace

Result<Query> Query::parse(const QString &text) {
    if (text.size() > kMaxLength) {
        return Error{ErrorKind::Usage, Tr::tr("The query is longer than %1 characters.").arg(kMaxLength),
                     Tr::tr("Shorten it with wildcards.")};
    }
    if (text.count(u'"') % 2 != 0) {
        return Error{ErrorKind::Usage, Tr::tr("A quotation mark is not closed."), Tr::tr("Add the closing one.")};
    }
    static const QRegularExpression kWords(R"((?:[^\s"]++|"[^"]*+")++)");
    Query query;
    query.m_groups.append(QList<Test>());
    for (const auto &match : kWords.globalMatch(text)) {
        const QString word = match.captured();
        if (equalsIgnoringCase(word, u"or")) {
            query.m_groups.append(QList<Test>());
        } else if (!equalsIgnoringCase(word, u"and")) {
            const bool isNegated = word.size() > 1 && (word.startsWith(u'-') || word.startsWith(u'!'));
            FLEET_ASSIGN(Test test, parseTerm(word.sliced(isNegated ? 1 : 0)));
            query.m_groups.last().append(isNegated ? negated(std::move(test)) : std::move(test));
        }
    }
    // A dangling "or" must not widen the query to everything.
    query.m_groups.removeIf([](const QList<Test> &group) { return group.isEmpty(); });
    return query;
}

Query Query::anywhere(const QString &text) {
    Query query;
    query.m_groups.append({freeText(text)});
    return query;
}

QString Query::term(const QString &field, const QString &value) {
    static const QRegularExpression kPlain(R"(^[\w.\-]+$)");
    return field + u':' + (kPlain.match(value).hasMatch() ? value : u'"' + QString(value).replace("\"", "\"\"") + u'"');
}

QByteArray Query::wordsOf(const Device &device, const FleetState &fleet) {
    QString words;
    words.reserve(128);
    anyText(device, fleet, [&words](const QString &text) {
        words.append(text).append(QChar::Null);
        return false;
    });
    QByteArray bytes = std::move(words).toCaseFolded().toUtf8();
    bytes.squeeze();
    return bytes;
}

QStringList Query::completions() {
    QStringList words;
    for (const Field &field : allFields()) {
        if (field.choices.isEmpty()) {
            words.append(QString(field.name) + u':');
        }
        for (const QString &choice : field.choices) {
            words.append(term(field.name, choice));
        }
    }
    return words;
}

bool Query::matches(const Device &device, const QueryScope &scope) const {
    return m_groups.isEmpty() || std::ranges::any_of(m_groups, [&](const QList<Test> &group) {
               return std::ranges::all_of(group, [&](const Test &test) { return test(device, scope); });
           });
}

Health QueryScope::healthOf(const Device &device) const {
    const Health reported = device.healthAt(now, healthStaleAfter);
    if (const Health worst = std::max(reported, device.watch.health); worst > Health::Ok || !device.watch.isWatched) {
        return worst;
    }
    return device.watch.isSeen && fleet.isWatchedAt(now, device) ? Health::Ok : Health::Unknown;
}

bool isReadyFor(ActionKind kind, const Device &device) {
    return !device.bmc.address.isEmpty() && !device.isStranger() &&
           device.lifecycle == (kind == ActionKind::Enrol ? Lifecycle::Planned : Lifecycle::Discovered);
}

bool needsAttention(const Device &device, Health health) {
    if (device.lifecycle == Lifecycle::Retired) {
        return false;
    }
    return health == Health::Failed || health == Health::Degraded || device.lifecycle == Lifecycle::Repair ||
           !device.findings.isEmpty() || !device.bmc.offeredPin.isEmpty() ||
           device.hold(HoldKind::Inspection) != nullptr;
}

} // namespace fleet
