// Entries light mostly the same tiles, so each count is built on another instead of from nothing.
//
// A part of the circuit lights all that any part it feeds lights, and usually little more. So each part
// takes as its *base* the part it feeds that has the longest way on, which makes a tree with the entries'
// leads at its tips. A walk over that tree paints what a part adds to its base on the way up, and takes it
// off on the way back. The giant loop of a random grid is painted once, and so is each link of a long chain.

#include "glowgrid/beam/tree_count.h"

#include "glowgrid/beam/canvas.h"

#include <utility>

namespace glowgrid::beam {
namespace {

constexpr PartId noPart = ~PartId(0);

class TreeCounter {
public:
    TreeCounter(const Circuit& circuit, const Control& control)
        : circuit_(circuit), control_(control), ground_(circuit.parts.size()), nodes_(ground_ + 1),
          litParts_(ground_), canvas_(circuit.size) {
        chooseBases();
        for (const PartId lead : circuit_.leads) {
            nodes_[lead].isLead = true;
        }
        growTree();
    }

    /// False if its patience ran out.
    bool walkTree(std::size_t patience) {
        Stack<Fork> forks(circuit_.leads.size() + 1);
        forks.push({nodes_[ground_].firstChild, 0, {}});
        for (std::size_t done = 0; !forks.empty(); ++done) {
            // A fork is dropped as its last child begins, so each that waits has a lead of its own to come.
            const Fork fork = forks.pop();
            PartId part = fork.nextChild;
            forks.pushIf(nodes_[part].nextSibling != noPart,
                         {nodes_[part].nextSibling, fork.litParts, fork.mark});
            for (; onlyLeadsOn(part); ++done) {
                part = nodes_[part].firstChild;
                check();
            }
            if (repainted_ > patience) {
                return false;
            }
            restore(fork);
            light(part);
            const Canvas::Mark mark = canvas_.seal();
            nodes_[part].energized = mark.lit;
            forks.pushIf(nodes_[part].firstChild != noPart,
                         {nodes_[part].firstChild, litParts_.size(), mark});
            if (pace_.due(mark.saved - fork.mark.saved + 1)) {
                control_.report(double(done) / double(treeSize_));
            }
        }
        return true;
    }

    /// In entry order.
    std::vector<Count> counts() const {
        std::vector<Count> counts(circuit_.leads.size());
        std::ranges::transform(circuit_.leads, counts.begin(),
                               [&](PartId lead) { return nodes_[lead].energized; });
        return counts;
    }

private:
    struct Node {
        PartId base;
        /// The stretches on the longest way on from here.
        std::uint32_t reach;
        PartId firstChild = noPart;
        PartId nextSibling = noPart;
        Count energized = 0;
        bool isLead = false;
        bool lit = false;
        bool everLit = false;
    };
    /// A part whose children are being visited, with what was lit once it had been painted.
    struct Fork {
        PartId nextChild;
        std::uint32_t litParts;
        Canvas::Mark mark;
    };

    void chooseBases() {
        for (PartId part = 0; part < ground_; ++part) {
            Node node{.base = ground_, .reach = 0};
            for (const PartId fed : circuit_.fedBy(part)) {
                node.base = nodes_[fed].reach > node.reach ? fed : node.base;
                node.reach = std::max(node.reach, nodes_[fed].reach);
                check();
            }
            node.reach += std::uint32_t(circuit_.stretchesOf(part).size());
            nodes_.push(node);
        }
        nodes_.push({.base = noPart, .reach = 0});
    }

    /// Only the parts that some lead stands on need a count of their own.
    void growTree() {
        for (PartId part = ground_; part-- > 0;) {
            check();
            Node& node = nodes_[part];
            if (!node.isLead && node.firstChild == noPart) {
                continue;
            }
            node.nextSibling = std::exchange(nodes_[node.base].firstChild, part);
            ++treeSize_;
        }
    }

    /// Such a part can share a layer with its one child.
    bool onlyLeadsOn(PartId part) const {
        return !nodes_[part].isLead && nodes_[nodes_[part].firstChild].nextSibling == noPart;
    }

    /// Paints `first` and whatever it leads to that is still dark.
    void light(PartId first) {
        std::uint32_t next = litParts_.size();
        nodes_[first].lit = true;
        for (litParts_.push(first); next < litParts_.size(); ++next) {
            const PartId part = litParts_[next];
            canvas_.paint(circuit_.stretchesOf(part), control_);
            repainted_ += std::exchange(nodes_[part].everLit, true) ? circuit_.stretchesOf(part).size() : 0;
            for (const PartId fed : circuit_.fedBy(part)) {
                if (!std::exchange(nodes_[fed].lit, true)) {
                    litParts_.push(fed);
                }
                check();
            }
        }
    }

    void restore(const Fork& fork) {
        canvas_.restore(fork.mark);
        while (litParts_.size() > fork.litParts) {
            nodes_[litParts_.pop()].lit = false;
            check();
        }
    }

    void check() {
        if (pace_.due()) {
            control_.check();
        }
    }

    const Circuit& circuit_;
    const Control& control_;
    Pace pace_;
    /// The root of the tree: the base of the parts that feed none.
    PartId ground_;
    Stack<Node> nodes_;
    std::size_t treeSize_ = 0;
    std::size_t repainted_ = 0;
    Stack<PartId> litParts_;
    Canvas canvas_;
};

} // namespace

std::optional<std::vector<Count>> countAlongTree(const Circuit& circuit, std::size_t patience,
                                                 const Control& control) {
    TreeCounter counter(circuit, control);
    return counter.walkTree(patience) ? std::optional(counter.counts()) : std::nullopt;
}

} // namespace glowgrid::beam
