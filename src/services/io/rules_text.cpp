#include "services/io/rules_text.h"

#include "services/io/error.h"

#include <QCoreApplication>
#include <QStringList>

namespace glowgrid::io {
namespace {

struct RuleSyntax {
    Q_DECLARE_TR_FUNCTIONS(glowgrid::io::RuleSyntax)
public:
    QString name;
    /// The puzzle's own first. `get` and `set` deal in positions among them.
    QStringList values;
    std::optional<Kind> onlyFor;
    int (*get)(Rules);
    void (*set)(Rules&, int);

    bool appliesTo(Kind kind) const { return !onlyFor || onlyFor == kind; }
};

const std::vector<RuleSyntax>& ruleSyntaxes() {
    static const std::vector<RuleSyntax> all{
        {"edges",
         {"open", "wrap"},
         std::nullopt,
         [](Rules rules) { return int(rules.edges); },
         [](Rules& rules, int at) { rules.edges = Edges(at); }},
        {"neighbours",
         {"8", "4"},
         Kind::Octopus,
         [](Rules rules) { return rules.neighbours == Neighbours::Eight ? 0 : 1; },
         [](Rules& rules, int at) { rules.neighbours = at == 0 ? Neighbours::Eight : Neighbours::Four; }},
        {"threshold",
         {"9", "8", "7", "6", "5", "4", "3", "2", "1"},
         Kind::Octopus,
         [](Rules rules) { return 9 - rules.threshold; },
         [](Rules& rules, int at) { rules.threshold = std::uint8_t(9 - at); }}};
    return all;
}

QString alternatives(QStringList words) {
    const QString last = words.takeLast();
    return words.isEmpty() ? last : RuleSyntax::tr("%1 or %2").arg(words.join(", "), last);
}

} // namespace

Rules withRule(Rules rules, Kind kind, const RuleSetting& setting) {
    const auto rule = std::ranges::find(ruleSyntaxes(), setting.name, &RuleSyntax::name);
    if (rule == ruleSyntaxes().end()) {
        QStringList names;
        for (const RuleSyntax& known : ruleSyntaxes()) {
            if (known.appliesTo(kind)) {
                names << known.name;
            }
        }
        throw Error(RuleSyntax::tr("There is no rule '%1': expected %2.")
                        .arg(shortened(setting.name), alternatives(names)));
    }
    if (!rule->appliesTo(kind)) {
        throw Error(RuleSyntax::tr("The rule '%1' belongs to the other puzzle: %2 grids do not have it.")
                        .arg(rule->name, QString::fromUtf8(name(kind))));
    }
    const qsizetype at = rule->values.indexOf(setting.value);
    if (at < 0) {
        throw Error(RuleSyntax::tr("The rule '%1' cannot be '%2': expected %3.")
                        .arg(rule->name, shortened(setting.value), alternatives(rule->values)));
    }
    rule->set(rules, int(at));
    return rules;
}

Rules withRules(Rules rules, Kind kind, const QString& pairs) {
    QStringList named;
    for (const QString& pair : pairs.split(u',')) {
        const QStringList sides = pair.split(u'=');
        if (sides.size() != 2) {
            throw Error(RuleSyntax::tr("Expected a rule as NAME=VALUE, such as edges=wrap, but found '%1'.")
                            .arg(shortened(pair)));
        }
        const RuleSetting setting{sides[0].trimmed(), sides[1].trimmed()};
        if (named.contains(setting.name)) {
            throw Error(RuleSyntax::tr("The rule '%1' is given twice.").arg(setting.name));
        }
        rules = withRule(rules, kind, setting);
        named << setting.name;
    }
    return rules;
}

std::vector<RuleSetting> changedRules(Rules rules, Kind kind) {
    std::vector<RuleSetting> changed;
    for (const RuleSyntax& rule : ruleSyntaxes()) {
        if (rule.appliesTo(kind) && rule.get(rules) != 0) {
            changed.push_back({rule.name, rule.values.value(rule.get(rules))});
        }
    }
    return changed;
}

QString rulesText(Rules rules, Kind kind) {
    QStringList pairs;
    for (const auto& [name, value] : changedRules(rules, kind)) {
        pairs << name + u'=' + value;
    }
    return pairs.join(u',');
}

} // namespace glowgrid::io
