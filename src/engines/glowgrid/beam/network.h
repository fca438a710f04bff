#pragma once

#include "glowgrid/beam/optics.h"

namespace glowgrid::beam {

/// A few tiles of a grid, each linked to the next of them in every direction. It is for work that changes
/// which tiles matter many times over, so linking takes time for those tiles alone, and reuses its memory.
class Network {
public:
    using NodeId = std::uint32_t;
    /// Where a beam goes that meets no node. Nodes are numbered from 1, in reading order.
    static constexpr NodeId outside = 0;

    struct Node {
        Point at;
        Tile tile = Tile::Empty;
        std::array<NodeId, allDirections.size()> links{};

        NodeId next(Direction way) const { return links[std::size_t(way)]; }
    };

    Network(Size size, Edges edges) : wraps_(edges == Edges::Wrap), firstInColumn_(size.width) {}

    void clear() {
        for (const Node& node : nodes_) {
            firstInColumn_[node.at.x] = outside;
        }
        nodes_.resize(1);
    }
    /// In reading order.
    NodeId add(Point at, Tile tile) {
        const NodeId id = end();
        if (id == 1 || nodes_.back().at.y != at.y) {
            firstInRow_ = outside;
        }
        nodes_.push_back({at, tile});
        append(id, firstInRow_, Direction::East);
        append(id, firstInColumn_[at.x], Direction::South);
        return id;
    }
    /// Call it after the last add().
    void finish() {
        // Until now each row and column is a ring.
        for (NodeId id = 1; !wraps_ && id < end(); ++id) {
            for (const Direction way : allDirections) {
                NodeId& next = link(id, way);
                next = (way <= Direction::South ? next > id : next < id) ? next : outside;
            }
        }
    }

    NodeId end() const { return NodeId(nodes_.size()); }
    const Node& operator[](NodeId id) const { return nodes_[id]; }
    NodeId firstInColumn(int x) const { return firstInColumn_[x]; }

private:
    NodeId& link(NodeId id, Direction way) { return nodes_[id].links[std::size_t(way)]; }
    void append(NodeId id, NodeId& first, Direction forward) {
        const Direction back = opposite(forward);
        const NodeId last = first == outside ? id : link(first, back);
        first = first == outside ? id : first;
        link(id, back) = last;
        link(id, forward) = first;
        link(last, forward) = id;
        link(first, back) = id;
    }

    bool wraps_;
    std::vector<Node> nodes_{Node()};
    NodeId firstInRow_ = outside;
    std::vector<NodeId> firstInColumn_;
};

} // namespace glowgrid::beam
