#include "window/teaching/note_panel.h"

#include "window/teaching/details_dialog.h"

namespace glowgrid {

bool NotePanel::hasText(const Page& page) {
    const io::Details& details = page.document().details();
    return !details.title.isEmpty() || !details.note.isEmpty();
}

void NotePanel::open(Page& page) {
    if (hasText(page)) {
        auto* const panel = of<NotePanel>(page);
        page.raise(panel != nullptr ? *panel : *new NotePanel(page));
    }
}

NotePanel::NotePanel(Page& page) : PassingPanel(page, tr("Note"), Page::Room::UnderFigures) {
    add(text_);
    connect(&page.document(), &Document::statusChanged, listener(), [this] { refresh(); });
    refresh();
}

void NotePanel::refresh() {
    if (!hasText(page())) {
        dismiss();
        return;
    }
    const io::Details& details = page().document().details();
    setHeading(details.title.isEmpty() ? tr("Note") : details.title);
    text_->clear();
    addNote(*text_, details.note);
    text_->addButton(tr("Edit…"), [this] { editNote(page(), {}); });
}

} // namespace glowgrid
