#include "tenon/IR/Dominance.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/GenericDomTreeConstruction.h"

namespace tenon::thin {
namespace {

struct Graph;

/// A block as LLVM's dominator tree sees it. Copying the edges lets the tree
/// serve regions where any op has successors, and those with several entries.
struct Node {
  Graph *getParent() const { return graph; }
  void printAsOperand(raw_ostream &, bool) const {}

  Graph *graph = nullptr;
  Block *block = nullptr;
  SmallVector<Node *, 2> successors = {}, predecessors = {};
};

struct Graph {
  Node &front() { return nodes.front(); }

  /// The first stands before all entries.
  std::vector<Node> nodes;
};

template <SmallVector<Node *, 2> Node::*Edges>
struct EdgeTraits {
  using NodeRef = Node *;
  using ChildIteratorType = Node **;

  // NOLINTBEGIN(readability-identifier-naming)
  static Node **child_begin(Node *node) { return (node->*Edges).begin(); }
  static Node **child_end(Node *node) { return (node->*Edges).end(); }
  using nodes_iterator = llvm::pointer_iterator<std::vector<Node>::iterator>;
  static nodes_iterator nodes_begin(Graph *graph) {
    return nodes_iterator(graph->nodes.begin());
  }
  static nodes_iterator nodes_end(Graph *graph) {
    return nodes_iterator(graph->nodes.end());
  }
  // NOLINTEND(readability-identifier-naming)
  static Node *getEntryNode(Graph *graph) { return &graph->front(); }
  static unsigned getNumber(const Node *node) {
    return node - node->graph->nodes.data();
  }
  static unsigned getMaxNumber(const Graph *graph) {
    return graph->nodes.size();
  }
  static unsigned getNumberEpoch(const Graph *) { return 0; }
};

} // namespace
} // namespace tenon::thin

template <>
struct llvm::GraphTraits<tenon::thin::Node *>
    : tenon::thin::EdgeTraits<&tenon::thin::Node::successors> {};
template <>
struct llvm::GraphTraits<const tenon::thin::Node *>
    : GraphTraits<tenon::thin::Node *> {};
template <>
struct llvm::GraphTraits<tenon::thin::Graph *>
    : GraphTraits<tenon::thin::Node *> {};
template <>
struct llvm::GraphTraits<llvm::Inverse<tenon::thin::Node *>>
    : tenon::thin::EdgeTraits<&tenon::thin::Node::predecessors> {};

namespace tenon::thin {

class DominanceInfo::Tree {
public:
  explicit Tree(Region &region) {
    graph.nodes.push_back({&graph});
    for (Block &block : region) {
      positions[&block] = graph.nodes.size();
      graph.nodes.push_back({&graph, &block});
    }
    bool hasOneEntry = region.has(RegionProperties::SingleEntry);
    for (Node &node : llvm::drop_begin(graph.nodes)) {
      if (node.block->isEntryBlock() ||
          (!hasOneEntry && node.block->hasNoPredecessors()))
        link(graph.front(), node);
      for (Block *predecessor : node.block->getPredecessors())
        if (Node *from = nodeOf(predecessor))
          link(*from, node);
    }
    tree.recalculate(graph);
    tree.updateDFSNumbers();
  }

  /// Null for a block of another region.
  Node *nodeOf(Block *block) {
    unsigned position = positions.lookup(block);
    return position ? &graph.nodes[position] : nullptr;
  }

  llvm::DomTreeBase<Node> tree;

private:
  static void link(Node &from, Node &to) {
    from.successors.push_back(&to);
    to.predecessors.push_back(&from);
  }

  Graph graph;
  llvm::DenseMap<Block *, unsigned> positions;
};

DominanceInfo::DominanceInfo() = default;
DominanceInfo::~DominanceInfo() = default;

DominanceInfo::Tree &DominanceInfo::getTree(Region *region) {
  std::unique_ptr<Tree> &tree = trees[region];
  if (!tree)
    tree = std::make_unique<Tree>(*region);
  return *tree;
}

bool DominanceInfo::isReachableFromEntry(Block *block) {
  if (block->isEntryBlock())
    return true;
  Tree &tree = getTree(block->getParent());
  return tree.tree.isReachableFromEntry(tree.nodeOf(block));
}

SmallVector<Block *, 4> DominanceInfo::getDominatedBlocks(Block *block) {
  if (block->getParent()->hasOneBlock() || !isReachableFromEntry(block))
    return {};
  Tree &tree = getTree(block->getParent());
  return llvm::map_to_vector<4>(
      tree.tree.getNode(tree.nodeOf(block))->children(),
      [](auto *child) { return child->getBlock()->block; });
}

bool DominanceInfo::dominatesInRegion(Block *a, Block *b) {
  if (a == b)
    return true;
  Tree &tree = getTree(a->getParent());
  return tree.tree.dominates(tree.nodeOf(a), tree.nodeOf(b));
}

/// The closest region that holds both, if it defines dominance.
static Region *decidingRegion(Region *a, Region *b) {
  while (a && !a->isAncestor(b))
    a = a->getParentRegion();
  return a && a->has(RegionProperties::SSADominance) ? a : nullptr;
}

static Dominance toDominance(bool holds) {
  return holds ? Dominance::Yes : Dominance::No;
}

Dominance DominanceInfo::dominates(Block *a, Block *b) {
  Region *region = decidingRegion(a->getParent(), b->getParent());
  if (!region)
    return Dominance::NotDefined;
  if (region != a->getParent())
    return Dominance::No;
  while (b->getParent() != region)
    b = b->getParentOp()->getBlock();
  return toDominance(dominatesInRegion(a, b));
}

Dominance DominanceInfo::properlyDominates(Operation *a, Operation *b) {
  if (!a->getBlock() || !b->getBlock())
    return Dominance::NotDefined;
  Dominance ofBlocks = dominates(a->getBlock(), b->getBlock());
  Operation *sibling = a->getBlock()->findAncestorOpInBlock(*b);
  if (ofBlocks != Dominance::Yes || !sibling)
    return ofBlocks;
  return toDominance(sibling == a ? a != b : a->isBeforeInBlock(sibling));
}

Dominance DominanceInfo::properlyDominates(Value a, Operation *b) {
  Operation *definition = a.getDefiningOp();
  if (!definition)
    return b->getBlock() ? dominates(a.getParentBlock(), b->getBlock())
                         : Dominance::NotDefined;
  Dominance ofOps = properlyDominates(definition, b);
  return ofOps == Dominance::Yes && definition->isAncestor(b) ? Dominance::No
                                                              : ofOps;
}

} // namespace tenon::thin
