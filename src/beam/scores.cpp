// Entries light mostly the same tiles, so each count is built on another instead of from nothing.
//
// A part of the circuit lights all that any part it feeds lights, and usually little more. So each part
// takes as its *base* the part it feeds that has the longest way on, which makes a tree with the entries'
// leads as leaves. A walk over that tree paints what a part adds to its base on the way up, and takes it
// off on the way back. The giant loop of a random grid is painted once, and so is each link of a long chain.

#include "glowgrid/beam/scores.h"

#include "glowgrid/beam/canvas.h"

#include <utility>

namespace glowgrid::beam {
namespace {

constexpr PartId noPart = ~PartId(0);
/// Of the time that a random grid takes.
constexpr double circuitShare = 0.75;

class Scorer {
public:
    Scorer(const Circuit& circuit, Size size, const Control& control)
        : circuit_(circuit), control_(control), ground_(circuit.partCount()), nodes_(ground_ + 1),
          litParts_(ground_), canvas_(size) {
        chooseBases();
        growTree();
    }

    std::vector<Count> counts() && {
        walkTree();
        std::vector<Count> counts(circuit_.leads.size());
        std::ranges::transform(circuit_.leads, counts.begin(),
                               [&](PartId lead) { return nodes_[lead].energized; });
        return counts;
    }

private:
    struct Node {
        PartId base;
        PartId firstChild;
        PartId nextSibling;
        /// Stretches on the longest way on from here.
        std::uint32_t reach;
        Count energized;
        bool inTree;
        bool lit;
    };
    /// A part on the way from the ground, with what was lit once it had been painted.
    struct Storey {
        PartId nextChild;
        std::uint32_t litParts;
        Canvas::Mark mark;
    };

    void chooseBases() {
        for (PartId part = 0; part < ground_; ++part) {
            PartId base = ground_;
            std::uint32_t reach = 0;
            for (const PartId fed : circuit_.fedBy(part)) {
                if (nodes_[fed].reach > reach) {
                    base = fed;
                    reach = nodes_[fed].reach;
                }
            }
            reach += std::uint32_t(circuit_.stretchesOf(part).size());
            nodes_.push({base, noPart, noPart, reach, 0, false, false});
            check();
        }
        nodes_.push({noPart, noPart, noPart, 0, 0, true, false});
    }

    /// Only the parts that some lead stands on need a count of their own.
    void growTree() {
        for (const PartId lead : circuit_.leads) {
            for (PartId part = lead; !nodes_[part].inTree; part = nodes_[part].base) {
                Node& node = nodes_[part];
                node.inTree = true;
                node.nextSibling = std::exchange(nodes_[node.base].firstChild, part);
                ++treeSize_;
                check();
            }
        }
    }

    void walkTree() {
        Stack<Storey> storeys(treeSize_ + 1);
        storeys.push({nodes_[ground_].firstChild, 0, {}});
        for (std::size_t done = 0; !storeys.empty(); ++done) {
            // A storey is dropped as its last child begins, so a chain piles none up.
            const Storey storey = storeys.pop();
            PartId part = storey.nextChild;
            storeys.pushIf(nodes_[part].nextSibling != noPart,
                           {nodes_[part].nextSibling, storey.litParts, storey.mark});
            restore(storey);

            // A part with one child can share its layer.
            for (; hasOneChild(part); ++done) {
                part = nodes_[part].firstChild;
            }
            light(part);
            const Canvas::Mark mark = canvas_.seal();
            nodes_[part].energized = mark.lit;
            storeys.pushIf(nodes_[part].firstChild != noPart,
                           {nodes_[part].firstChild, litParts_.size(), mark});
            control_.report(circuitShare + (1 - circuitShare) * double(done) / double(treeSize_));
        }
    }

    bool hasOneChild(PartId part) const {
        const PartId child = nodes_[part].firstChild;
        return child != noPart && nodes_[child].nextSibling == noPart;
    }

    /// Paints `first` and whatever it leads to that is still dark.
    void light(PartId first) {
        std::uint32_t next = litParts_.size();
        nodes_[first].lit = true;
        for (litParts_.push(first); next < litParts_.size(); ++next) {
            const PartId part = litParts_[next];
            canvas_.paint(circuit_.stretchesOf(part), control_);
            for (const PartId fed : circuit_.fedBy(part)) {
                if (!std::exchange(nodes_[fed].lit, true)) {
                    litParts_.push(fed);
                }
            }
        }
    }

    void restore(const Storey& storey) {
        canvas_.restore(storey.mark);
        while (litParts_.size() > storey.litParts) {
            nodes_[litParts_.pop()].lit = false;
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
    Stack<PartId> litParts_;
    Canvas canvas_;
};

} // namespace

Scores scoreEntries(const Grid& grid, const Control& control) {
    const Circuit circuit =
        buildCircuit(grid, {control.stop, [&](double done) { control.report(circuitShare * done); }});
    Scores scores{grid.size(), Scorer(circuit, grid.size(), control).counts(), {}};
    scores.best = entryAt(int(std::ranges::max_element(scores.counts) - scores.counts.begin()), grid.size());
    return scores;
}

} // namespace glowgrid::beam
