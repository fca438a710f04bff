#include "window/app/workspace.h"

#include "services/puzzle/puzzle.h"
#include "window/widgets/icons.h"
#include "window/widgets/plain_text.h"

#include <QDir>
#include <QTabBar>
#include <QToolButton>

namespace glowgrid {

Tab::Tab(Grid grid, Source source, std::shared_ptr<RecoveryFile> recovery)
    : document(std::move(grid), std::move(source)), autosave(document, std::move(recovery)),
      position{.time = puzzleOf(document.grid().kind()).firstTime()},
      speed(puzzleOf(document.grid().kind()).usualSpeed) {
    watch.watch(document.source().path);
}

Workspace::Workspace(QTabBar& bar, GridView& view, Controller& controller, Notices& notices)
    : bar_(bar), view_(view), controller_(controller), notices_(notices) {
    bar.setAccessibleName(tr("Open grids"));
    bar.setObjectName("documents");
    bar.setMovable(true);
    bar.setExpanding(false);
    bar.setElideMode(Qt::ElideNone);
    bar.setFocusPolicy(Qt::TabFocus);
    const auto showTab = [this](int index) {
        // The bar also speaks while a tab is half added or half removed.
        if (index >= 0 && bar_.count() == std::ssize(tabs_)) {
            show(tabs_[index].get());
        }
    };
    connect(&bar, &QTabBar::currentChanged, this, showTab);
    connect(&bar, &QTabBar::tabBarClicked, this, showTab);
    connect(&bar, &QTabBar::tabMoved, this, [this](int from, int to) {
        std::unique_ptr<Tab> moved = std::move(tabs_[from]);
        tabs_.erase(tabs_.begin() + from);
        tabs_.insert(tabs_.begin() + to, std::move(moved));
        emit changed();
    });
}

Position Workspace::positionOf(const Tab& tab) const {
    return &tab == current_ ? controller_.position() : tab.position;
}

Tab* Workspace::find(const std::function<bool(const Source&)>& matches) const {
    const auto found =
        std::ranges::find_if(tabs_, [&](const auto& tab) { return matches(tab->document.source()); });
    return found == tabs_.end() ? nullptr : found->get();
}

QString Workspace::folder() const {
    QString folder = QDir::currentPath();
    for (const auto& tab : tabs_) {
        if (const QString& path = tab->document.source().path; !path.isEmpty()) {
            folder = QFileInfo(path).path();
            if (tab.get() == current_) {
                break;
            }
        }
    }
    return folder;
}

QString Workspace::suggestPath(const QString& ending) const {
    return QDir(folder()).filePath(QFileInfo(current_->document.source().name).completeBaseName() + ending);
}

int Workspace::indexOf(const Tab& tab) const {
    return int(std::ranges::find(tabs_, &tab, &std::unique_ptr<Tab>::get) - tabs_.begin());
}

Tab& Workspace::add(Grid grid, Source source, const std::optional<Position>& position,
                    std::shared_ptr<RecoveryFile> recovery) {
    const int index = bar_.addTab({});
    Tab& tab =
        *tabs_.emplace_back(std::make_unique<Tab>(std::move(grid), std::move(source), std::move(recovery)));
    if (position && fits(position->entry, tab.document.grid().size())) {
        tab.position = *position;
    }
    auto* close = new QToolButton;
    close->setObjectName("closeTab");
    close->setIcon(icon("close"));
    close->setIconSize({12, 12});
    close->setFocusPolicy(Qt::NoFocus);
    close->setToolTip(tr("Close (Ctrl+W)"));
    close->setAccessibleName(tr("Close"));
    bar_.setTabButton(index, QTabBar::RightSide, close);
    connect(close, &QToolButton::clicked, this, [this, &tab] { emit closeRequested(tab); });
    connect(&tab.document, &Document::statusChanged, this, [this, &tab] {
        label(tab);
        emit changed();
    });
    label(tab);
    show(&tab);
    emit added(tab);
    return tab;
}

void Workspace::label(const Tab& tab) {
    const Source& source = tab.document.source();
    constexpr int widestName = 200;
    const QString name = bar_.fontMetrics().elidedText(source.name, Qt::ElideMiddle, widestName);
    bar_.setTabText(indexOf(tab), asMenuText(name) + (tab.document.modified() ? "*" : ""));
    bar_.setTabToolTip(indexOf(tab), asToolTip(source.path));
}

void Workspace::remove(Tab& tab) {
    const int index = indexOf(tab);
    if (&tab == current_) {
        show(tabs_.size() == 1 ? nullptr
                               : tabs_[index + 1 < std::ssize(tabs_) ? index + 1 : index - 1].get());
    }
    tab.autosave.discard();
    bar_.removeTab(index);
    tabs_.erase(tabs_.begin() + index);
    emit changed();
}

void Workspace::show(Tab* tab) {
    if (tab == current_) {
        return;
    }
    if (current_ != nullptr) {
        current_->position = controller_.position();
        current_->place = view_.place();
        current_->speed = controller_.speed();
    }
    current_ = tab;
    Document* const document = tab != nullptr ? &tab->document : nullptr;
    view_.gridModel().setDocument(nullptr);
    controller_.setDocument(document, tab != nullptr ? tab->position : Position());
    view_.gridModel().setDocument(document);
    notices_.setCurrentOwner(document);
    if (tab != nullptr) {
        bar_.setCurrentIndex(indexOf(*tab));
        controller_.setSpeed(tab->speed);
        view_.setPlace(tab->place);
    }
    emit changed();
}

void Workspace::cycle(int by) {
    if (!tabs_.empty()) {
        show(tabs_[(bar_.currentIndex() + by + bar_.count()) % bar_.count()].get());
    }
}

} // namespace glowgrid
