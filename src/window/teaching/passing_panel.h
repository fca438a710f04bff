#pragma once

#include "window/tabs/page.h"
#include "window/widgets/findings.h"

#include <QLabel>

namespace glowgrid {

/// A page of the side panel that comes when it is asked for, under a heading with a button to close it.
class PassingPanel : public QWidget {
    Q_OBJECT
public:
    /// The page's open panel of that class, or null.
    template <typename Panel>
    static Panel* of(const Page& page) {
        const QList<Panel*> all = page.findChildren<Panel*>();
        const auto open =
            std::ranges::find_if(all, [](const PassingPanel* panel) { return !panel->dismissed_; });
        return open != all.end() ? *open : nullptr;
    }

    void dismiss();

protected:
    PassingPanel(Page& page, const QString& name, Page::Room room);

    Page& page() const { return page_; }
    void setHeading(const QString& text);
    void add(QWidget* widget);
    /// Side by side, in a widget that is returned.
    QWidget* addRow(const QWidgetList& widgets);
    /// Undoes what the panel has done to its page. The destructor does not, as the page is then going too.
    virtual void release() {}
    /// The owner of its connections to the page, which end when it is dismissed.
    QObject* listener() const { return listener_.get(); }

private:
    Page& page_;
    QLabel* heading_;
    std::unique_ptr<QObject> listener_ = std::make_unique<QObject>();
    bool dismissed_ = false;
};

/// A note as plain text, in a box of its own if it is long.
void addNote(Findings& findings, const QString& note);

} // namespace glowgrid
