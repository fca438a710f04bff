#pragma once

#include "window/editor/editor.h"

#include <QButtonGroup>

namespace glowgrid {

/// A column with a button for each tile or level that the brush can hold.
class BrushPalette : public QWidget {
    Q_OBJECT
public:
    explicit BrushPalette(Editor& editor);

private:
    void refresh();

    Editor& editor_;
    QButtonGroup buttons_;
    std::optional<Kind> kind_;
};

} // namespace glowgrid
