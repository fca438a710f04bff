#pragma once

#include "services/puzzle/teaching.h"

namespace glowgrid {

const Teaching& octopusTeaching();
/// The cascade of the step after `from`, which starts from `levels`.
std::unique_ptr<Search> searchCascade(const Grid& levels, const Position& from, int order,
                                      const Control& control);

} // namespace glowgrid
