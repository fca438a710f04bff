#pragma once

#include "window/files/opener.h"
#include "window/files/saver.h"

namespace glowgrid {

/// Predictions, questions, notes, lessons and the search: their commands, and what a newly opened file shows.
void addTeaching(Commands& commands, Workspace& workspace, Opener& opener, Saver& saver, Tasks& tasks);

} // namespace glowgrid
