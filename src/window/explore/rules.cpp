#include "window/explore/rules.h"

#include "window/explore/explore.h"
#include "window/explore/line.h"

namespace glowgrid::explore {
namespace {

/// On the starting grid, whichever step is on show.
void changeRules(Page& page, Rules rules, Tasks& tasks) {
    tasks.run(
        {tr("Changing the rules…"), tr("The rules are unchanged.")}, page,
        [rules, grid = page.document().snapshot()](const Control&) {
            auto changed = std::make_shared<Grid>(*grid);
            changed->setRules(rules);
            return changed;
        },
        [&page, revision = page.document().revision()](GridPtr changed) {
            if (page.document().revision() == revision) {
                page.document().apply(tr("Change of Rules"), {.whole = std::move(changed)});
            } else {
                page.say(tr("The grid changed meanwhile, so the rules did not."));
            }
        });
}

} // namespace

RulesBanner::RulesBanner(const Document& document, QToolButton* restore)
    : document_(document), text_(new Line("heading")) {
    setObjectName("warningBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 6, 3);
    row->addWidget(text_, 1);
    row->addWidget(withWords(restore));
    connect(&document, &Document::edited, this, &RulesBanner::refresh);
}

void RulesBanner::setMuted(bool muted) {
    muted_ = muted;
    refresh();
}

void RulesBanner::refresh() {
    const QString words = rulesInWords(document_.grid());
    text_->setText(tr("Other rules: %1").arg(words));
    setVisible(!muted_ && !words.isEmpty());
}

QString variantCommand(const QString& family, const Puzzle& puzzle, const Variant& variant) {
    return QStringLiteral("%1.%2.%3=%4")
        .arg(family, io::toQString(name(puzzle.kind)), variant.setting.name, variant.setting.value);
}

void addRules(Commands& commands, Workspace& workspace, Tasks& tasks) {
    const QString submenu = tr("R&ules");
    commands.menu(Menu::Grid).addSeparator();
    commands.add(
        Menu::Grid,
        {{"ownRules",
          tr("Use the &Puzzle's Rules"),
          {},
          workspace.onPage([&tasks](Page& page) { changeRules(page, {}, tasks); },
                           [](const Page& page) { return !page.document().grid().rules().standard(); })}},
        submenu);
    for (const Puzzle& puzzle : puzzles()) {
        const auto isIts = [&puzzle](const Page& page) { return &page.puzzle() == &puzzle; };
        for (const Variant& variant : whatIfOf(puzzle).variants) {
            const auto toggle = [&](Page& page) {
                changeRules(page, toggled(page.document().grid(), variant), tasks);
            };
            const auto holds = [isIts, &variant](const Page& page) {
                return isIts(page) && follows(page.document().grid(), variant);
            };
            commands.add(Menu::Grid,
                         {{.id = variantCommand("rule", puzzle, variant),
                           .text = variant.text,
                           .keys = {},
                           .effect = workspace.onPage(toggle, isIts),
                           .tip = variant.tip,
                           .checked = workspace.ifPage(holds),
                           .shown = workspace.ifPage(isIts)}},
                         submenu);
        }
    }
    QObject::connect(&workspace, &Workspace::added, [&commands](Page& page) {
        auto* banner = new RulesBanner(page.document(), commands.button("ownRules"));
        page.addBanner(banner);
        banner->setMuted(false);
    });
}

} // namespace glowgrid::explore
