#pragma once

#include "window/tabs/page.h"

#include <QFrame>

namespace glowgrid::explore {

class Line;

/// Names one of two boards that stand side by side: its rules, its tab, and where it stands.
class SideLabel : public QFrame {
    Q_OBJECT
public:
    explicit SideLabel(const Page& page);

    /// The side that the commands and the side panel are about.
    void setInHand(bool inHand);

private:
    void refresh();

    const Page& page_;
    Line* title_;
    Line* figures_;
};

} // namespace glowgrid::explore
