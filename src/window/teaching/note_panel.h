#pragma once

#include "window/teaching/passing_panel.h"

namespace glowgrid {

/// A document's title and note. It closes when there is neither.
class NotePanel : public PassingPanel {
    Q_OBJECT
public:
    static bool hasText(const Page& page);
    static void open(Page& page);

private:
    explicit NotePanel(Page& page);
    void refresh();

    Findings* text_ = new Findings;
};

} // namespace glowgrid
