#include "state/document/document.h"

#include <atomic>

namespace glowgrid {
namespace {

Transform inverse(Transform transform) {
    switch (transform) {
    case Transform::RotateClockwise: return Transform::RotateAnticlockwise;
    case Transform::RotateAnticlockwise: return Transform::RotateClockwise;
    default: return transform;
    }
}

} // namespace

/// Holds whichever of the old and the new content the document does not, and swaps the two.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, Edit edit)
        : QUndoCommand(name), document_(document), edit_(std::move(edit)), stroke_(document.stroke_) {
        if (document.basis_) {
            basisStep_ = document.basis_->step;
            edit_.whole = edit_.whole ? edit_.whole : document.basis_->grid;
        }
    }

    void redo() override {
        EditNote note = begin(edit_.turn);
        swapWhole(note);
        swapCells(edit_.changes, note);
        finish(note);
    }

    void undo() override {
        EditNote note = begin(edit_.turn ? std::optional(inverse(*edit_.turn)) : std::nullopt);
        note.undone = true;
        // Last first, as a stroke may have changed one cell twice.
        std::ranges::reverse(edit_.changes);
        swapCells(edit_.changes, note);
        std::ranges::reverse(edit_.changes);
        swapWhole(note);
        finish(note);
    }

    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const Command*>(other);
        if (next->stroke_ != stroke_ || next->edit_.whole) {
            return false;
        }
        edit_.changes.insert(edit_.changes.end(), next->edit_.changes.begin(), next->edit_.changes.end());
        return true;
    }

private:
    EditNote begin(std::optional<Transform> turn) const {
        return {{}, document_.grid().size(), false, turn, basisStep_};
    }

    void swapWhole(EditNote& note) {
        if (edit_.whole) {
            std::swap(document_.grid_, edit_.whole);
            const Grid& grid = document_.grid();
            note.reshaped = grid.size() != edit_.whole->size() || grid.kind() != edit_.whole->kind();
            note.area = grid.bounds();
        }
    }

    void swapCells(std::span<Edit::Change> changes, EditNote& note) {
        if (changes.empty()) {
            return;
        }
        Grid& grid = document_.writableGrid();
        const auto width = std::uint32_t(grid.width());
        for (Edit::Change& change : changes) {
            std::swap(grid.cells()[change.index], change.value);
            note.area = note.area.united({int(change.index % width), int(change.index / width), 1, 1});
        }
    }

    void finish(EditNote& note) {
        if (std::exchange(document_.basis_, {})) {
            note.area = document_.grid().bounds();
        }
        ++document_.revision_;
        emit document_.edited(note);
    }

    Document& document_;
    Edit edit_;
    std::uint64_t stroke_;
    std::optional<std::uint64_t> basisStep_;
};

Document::Document(Grid grid, Source source)
    : grid_(std::make_shared<Grid>(std::move(grid))), source_(std::move(source)) {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

void Document::show(std::optional<SteppedGrid> basis) {
    const auto stepOf = [](const std::optional<SteppedGrid>& shown) { return shown ? shown->step : 0; };
    if (stepOf(basis) != stepOf(basis_)) {
        basis_ = std::move(basis);
        ++revision_;
        emit basisChanged();
    }
}

void Document::apply(const QString& name, Edit edit) {
    if (!edit.empty()) {
        endStroke();
        undoStack_.push(new Command(*this, name, std::move(edit)));
        endStroke();
    }
}

void Document::stroke(const QString& name, std::span<const Point> cells, Cell value) {
    Edit edit;
    for (const Point cell : cells) {
        if (shown().contains(cell) && shown()[cell] != value) {
            edit.changes.push_back({std::uint32_t(shown().indexOf(cell)), value});
        }
    }
    if (!edit.empty()) {
        undoStack_.push(new Command(*this, name, std::move(edit)));
    }
}

void Document::setCell(const QString& name, Point cell, Cell value) {
    endStroke();
    stroke(name, {&cell, 1}, value);
    endStroke();
}

void Document::setSource(Source source) {
    source_ = std::move(source);
    emit statusChanged();
}

Grid& Document::writableGrid() {
    if (grid_.use_count() > 1) {
        grid_ = std::make_shared<Grid>(*grid_);
    }
    // Orders our writes after the reads of whichever thread dropped the last snapshot.
    std::atomic_thread_fence(std::memory_order_acquire);
    return const_cast<Grid&>(*grid_);
}

} // namespace glowgrid
