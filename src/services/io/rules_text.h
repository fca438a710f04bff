#pragma once

#include "glowgrid/core/grid.h"

#include <QString>

#include <vector>

namespace glowgrid::io {

/// One rule as people write it: `edges` and `wrap`.
struct RuleSetting {
    QString name;
    QString value;
};

/// Throws Error for an unknown name or value, or a rule that this kind of grid does not have.
Rules withRule(Rules rules, Kind kind, const RuleSetting& setting);
/// The same for `NAME=VALUE` pairs parted by commas. Rules that they do not name stay.
Rules withRules(Rules rules, Kind kind, const QString& pairs);

/// Those of this kind's rules that are not the puzzle's own.
std::vector<RuleSetting> changedRules(Rules rules, Kind kind);
/// The same as `edges=wrap,neighbours=4`; empty for the puzzle's own.
QString rulesText(Rules rules, Kind kind);

} // namespace glowgrid::io
