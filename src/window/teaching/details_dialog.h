#pragma once

#include "window/tabs/page.h"
#include "window/teaching/question.h"

#include <QComboBox>

namespace glowgrid {

/// Each asks in a dialog, makes one undo step, and calls `then` unless the user cancels.
void editNote(Page& page, const std::function<void()>& then);
void editQuestion(Page& page, const Question& question, const std::function<void()>& then);

/// A list of what can be asked about the page's grid, each with its Asked as its data.
QComboBox* subjectList(const Page& page, Asked chosen);

} // namespace glowgrid
