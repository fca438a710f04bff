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
        if (const std::optional<SteppedGrid> onto = std::exchange(edit_.onto, {})) {
            madeOnStep_ = onto->step;
            edit_.whole = edit_.whole ? edit_.whole : onto->grid;
        }
    }

    std::size_t memoryUsed() const {
        return edit_.changes.capacity() * sizeof(Edit::Change) +
               (edit_.whole ? edit_.whole->size().area() : 0);
    }
    void forget() const { edit_ = {}; }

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
        return {{}, document_.grid().size(), false, turn, madeOnStep_};
    }

    void swapWhole(EditNote& note) {
        if (edit_.whole) {
            std::swap(document_.grid_, edit_.whole);
            const Grid& grid = document_.grid();
            note.reshaped = grid.size() != edit_.whole->size() || grid.kind() != edit_.whole->kind();
            note.rulesChanged = grid.rules() != edit_.whole->rules();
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

    void finish(const EditNote& note) {
        ++document_.revision_;
        emit document_.edited(note);
    }

    Document& document_;
    /// The undo stack hands out only constant commands.
    mutable Edit edit_;
    std::uint64_t stroke_;
    std::optional<Time> madeOnStep_;
};

class Document::DetailsCommand : public QUndoCommand {
public:
    DetailsCommand(Document& document, const QString& name, io::Details details)
        : QUndoCommand(name), document_(document), other_(std::move(details)) {}

    void redo() override {
        std::swap(document_.details_, other_);
        ++document_.revision_;
        emit document_.statusChanged();
    }
    void undo() override { redo(); }

private:
    Document& document_;
    io::Details other_;
};

Document::Document(Grid grid, Source source, io::Details details, std::size_t undoMemory)
    : grid_(std::make_shared<Grid>(std::move(grid))), details_(std::move(details)),
      source_(std::move(source)), undoMemory_(undoMemory) {
    details_.entry.reset();
    details_.step.reset();
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

void Document::apply(const QString& name, Edit edit) {
    endStroke();
    stroke(name, std::move(edit));
    endStroke();
}

void Document::stroke(const QString& name, Edit edit) {
    if (!edit.empty() && mayEdit()) {
        history_.push(new Command(*this, name, std::move(edit)));
        forgetOldSteps();
    }
}

void Document::setDetails(const QString& name, io::Details details) {
    details.entry.reset();
    details.step.reset();
    if (details != details_ && mayEditDetails()) {
        history_.push(new DetailsCommand(*this, name, std::move(details)));
    }
}

void Document::reload(const QString& name, Edit edit, io::Details details) {
    std::set<Lock> locks = std::exchange(locks_, {});
    setDetails(name, std::move(details));
    apply(name, std::move(edit));
    locks_ = std::move(locks);
    emit reloaded();
}

void Document::undo() {
    if (canUndo() && mayEdit()) {
        history_.undo();
    }
}

void Document::redo() {
    if (mayEdit()) {
        history_.redo();
    }
}

void Document::setLocked(Lock lock, bool on) {
    if (on ? locks_.insert(lock).second : locks_.erase(lock) > 0) {
        emit lockChanged();
    }
}

bool Document::mayEdit() {
    if (locked()) {
        emit refused(*locks_.begin());
    }
    return !locked();
}

// QUndoStack can limit only the number of steps, and only while it is empty.
void Document::forgetOldSteps() {
    std::size_t used = 0;
    for (int step = history_.count() - 1, oldest = forgotten_; step >= oldest; --step) {
        if (const auto* command = dynamic_cast<const Command*>(history_.command(step))) {
            used += command->memoryUsed();
            if (used > undoMemory_ && step < history_.count() - 1) {
                command->forget();
                forgotten_ = std::max(forgotten_, step + 1);
            }
        }
    }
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
