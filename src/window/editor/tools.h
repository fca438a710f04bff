#pragma once

#include "glowgrid/core/geometry.h"

#include <Qt>

#include <memory>

namespace glowgrid {

class Editor;

enum class ToolKind : std::uint8_t { Brush, Eraser, Fill, Select, Inspect, Stamp };

/// What a press, a drag and a release do to the cells.
class Tool {
public:
    explicit Tool(Editor& editor) : editor_(editor) {}
    virtual ~Tool() = default;

    virtual void press(Point cell, Qt::KeyboardModifiers modifiers) = 0;
    /// `cell` may lie outside the grid.
    virtual void drag(Point /*cell*/) {}
    virtual void release() {}

protected:
    Editor& editor_;
};

std::unique_ptr<Tool> makeTool(ToolKind kind, Editor& editor);

} // namespace glowgrid
