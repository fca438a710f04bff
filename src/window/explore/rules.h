#pragma once

#include "services/puzzle/what_if.h"
#include "window/tabs/page.h"

#include <QFrame>

namespace glowgrid::explore {

class Line;

/// Says so while a page's rules are not its puzzle's.
class RulesBanner : public QFrame {
    Q_OBJECT
public:
    RulesBanner(const Document& document, QToolButton* restore);

    static RulesBanner& of(const Page& page) { return *page.findChild<RulesBanner*>(); }

    /// While something else shows the rules.
    void setMuted(bool muted);

private:
    void refresh();

    const Document& document_;
    Line* text_;
    bool muted_ = false;
};

/// "rule.octopus.neighbours=4", for the family "rule".
QString variantCommand(const QString& family, const Puzzle& puzzle, const Variant& variant);

} // namespace glowgrid::explore
