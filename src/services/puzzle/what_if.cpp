#include "services/puzzle/what_if.h"

namespace glowgrid {

const WhatIf& whatIfOf(const Puzzle& puzzle) {
    static const WhatIf nothing;
    return puzzle.whatIf != nullptr ? puzzle.whatIf() : nothing;
}

bool follows(const Grid& grid, const Variant& variant) {
    return io::withRule(grid.rules(), grid.kind(), variant.setting) == grid.rules();
}

Rules toggled(const Grid& grid, const Variant& variant) {
    return io::withRule(
        grid.rules(), grid.kind(),
        {variant.setting.name, follows(grid, variant) ? variant.ownValue : variant.setting.value});
}

QString rulesInWords(const Grid& grid) {
    QStringList words;
    for (const Variant& variant : whatIfOf(puzzleOf(grid)).variants) {
        if (follows(grid, variant)) {
            words << variant.text.toLower();
        }
    }
    return words.join(", ");
}

} // namespace glowgrid
