#pragma once

#include "window/tabs/page.h"

namespace glowgrid::explore {

/// Keeps two pages at one place in time and space. Either camera moves the other; in time, one leads.
class Link : public QObject {
    Q_OBJECT
public:
    using FramePtr = std::shared_ptr<const Frame>;

    Link(Page& leader, Page& follower);
    ~Link() override;

    Page& leader() const { return *leader_; }
    Page& follower() const { return *follower_; }
    void lead(Page& page);
    /// The leader's run is over by then, and the follower's goes on after it.
    bool outlastedAt(Time time) const;

signals:
    /// Both stand at one place.
    void met(const glowgrid::explore::Link::FramePtr& leaders,
             const glowgrid::explore::Link::FramePtr& followers);
    /// Playing has brought the leader to its end, but not the follower.
    void outlasted(glowgrid::Time time);

private:
    void watch(Page& page);
    void followTime();
    void followPlayback();

    Page* leader_;
    Page* follower_;
    /// The leader's frame to whose place the follower was last sent.
    FramePtr sent_;
    bool movingCamera_ = false;
};

} // namespace glowgrid::explore
