"""Cost-complexity pruning: cut the weakest link again and again, until only the root is left."""

from dmtutor.answers.number import NON_NEGATIVE, Whole
from dmtutor.core import compare, params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, maximum, minimum, named, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work
from dmtutor.methods.trees.cost_complexity import counted, show
from dmtutor.methods.trees.cost_complexity.counted import Node

words = Catalogue(__file__)


def cost_complexity(work: Work, tree: Node) -> Result:
    n, full = sum(tree.counts), {node.name: node for node in tree.inner()}
    show.the_tree(work, tree)
    sequence, rounds = [show.Subtree(0, tree)], dict[str, Result]()
    for round in work.rounds(len(full), lambda r: words.section("round-{r}", r=r)):
        show.links(round, tree)
        nodes = [full[node.name] if work.makes(STALE) else node for node in tree.inner()]
        g = {node.name: strength(round, node, n) for node in nodes}
        terms = [var("g(t)", each) for each in g.values()]
        slip = {STRONGEST: maximum(terms)}
        alpha = round.step("alpha", ALPHA, minimum(terms), instead=slip)
        weakest = work.decide(compare.highest(g) if work.makes(STRONGEST) else compare.lowest(g))
        tree = tree.pruned(weakest)
        show.cut(round, weakest, tree)
        leaves = round.step("leaves", LEAVES, len(tree.leaves()))
        rounds[str(len(rounds) + 1)] = {"g": g, "alpha": alpha, "leaves": leaves}
        sequence.append(show.Subtree(alpha, tree))
        if not tree.children:
            break
    show.the_sequence(work, sequence)
    return {"round": rounds}


def strength(work: Work, node: Node, n: int) -> Number:
    """g(t) = (R(t) − R(T_t))/(L_t − 1): the error that is added for each leaf that is saved."""

    def added(rows: int) -> Expr:
        below = sum(leaf.errors for leaf in node.leaves())
        as_leaf = named("R(t)", var("e", node.errors) / var("n", rows))
        return as_leaf - named("R(T_t)", var("e", below) / var("n", rows))

    def risk(t: Node) -> Expr:
        """Breiman's r(t)·p(t): the error rate of the node, times its share of the rows."""
        size = var("n_t", sum(t.counts))
        return var("e", t.errors) / size * (size / var("n", n))

    leaves = var("L_t", len(node.leaves()))
    slips = {
        ALL_LEAVES: added(n) / leaves,
        OWN_ROWS: added(sum(node.counts)) / (leaves - 1),
        COUNTED: added(1) / (leaves - 1),
    }
    formula = added(n) / (leaves - 1)
    by_shares = (risk(node) - total(map(risk, node.leaves()))) / (leaves - 1)
    return work.step(("g", node.name), G, formula, instead=slips, routes=[by_shares], t=node.name)


G = words.quantity("g", NON_NEGATIVE)
ALPHA = words.quantity("alpha", NON_NEGATIVE)
LEAVES = words.quantity("leaves", Whole(1))

ALL_LEAVES = words.mistake("all-leaves")
OWN_ROWS = words.mistake("rows-of-node")
STALE = words.mistake("old-subtree")
STRONGEST = words.mistake("strongest-link")
COUNTED = words.mistake("errors-as-counts", convention=True)

METHOD = Method(
    "cost-complexity",
    words("title"),
    cost_complexity,
    (params.argument("tree", counted.read, words("options.tree")),),
    example='"((30 2) (3 5)) ((2 38) (12 8))"',
    final=("round.*.alpha",),
    trail=("round.*.g.*", "round.*.leaves"),
    mistakes=(ALL_LEAVES, OWN_ROWS, STALE, STRONGEST, COUNTED),
)
