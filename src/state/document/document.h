#pragma once

#include "state/document/edits.h"

#include <QUndoStack>

namespace glowgrid {

/// What an edit, an undo or a redo did.
struct EditNote {
    Rect area;
    Size sizeBefore;
    /// The size or the kind has changed.
    bool reshaped = false;
    std::optional<Transform> turn;
    /// Set if the edit was made on a SteppedGrid: its step, and whether this undoes the edit.
    std::optional<std::uint64_t> basisStep;
    bool undone = false;
};

/// Where a document came from.
struct Source {
    QString name;
    /// Empty until it has a file.
    QString path = {};
    /// Saving to `path` would destroy something besides a grid.
    bool hasOtherContent = false;
    /// The gallery file that it was opened from.
    QString example = {};
};

/// A grid and its undo history.
class Document : public QObject {
    Q_OBJECT
public:
    Document(Grid grid, Source source);
    /// Silences the undo stack, which would report its own end as a change.
    ~Document() override { undoStack_.blockSignals(true); }

    const Grid& grid() const { return *grid_; }
    /// Never changes, so any thread may read it: an edit copies the grid while a snapshot is held.
    GridPtr snapshot() const { return grid_; }

    /// The grid that edits start from. An edit on a SteppedGrid makes that step the document's grid.
    const Grid& shown() const { return *shownSnapshot(); }
    const GridPtr& shownSnapshot() const { return basis_ ? basis_->grid : grid_; }
    void show(std::optional<SteppedGrid> basis);
    /// Differs whenever shown() may.
    std::uint64_t revision() const { return revision_; }

    void apply(const QString& name, Edit edit);
    /// Sets those of `cells` that lie in the grid. Calls with no endStroke() between are one undo step.
    void stroke(const QString& name, std::span<const Point> cells, Cell value);
    void endStroke() { ++stroke_; }
    void setCell(const QString& name, Point cell, Cell value);

    QUndoStack& undoStack() { return undoStack_; }
    bool modified() const { return !undoStack_.isClean(); }

    const Source& source() const { return source_; }
    void setSource(Source source);

signals:
    void edited(const glowgrid::EditNote& note);
    void basisChanged();
    /// The source, or whether it is modified.
    void statusChanged();

private:
    class Command;
    Grid& writableGrid();

    GridPtr grid_;
    std::optional<SteppedGrid> basis_;
    std::uint64_t revision_ = 0;
    std::uint64_t stroke_ = 0;
    Source source_;
    QUndoStack undoStack_;
};

} // namespace glowgrid
