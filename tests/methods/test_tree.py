import pytest

from tests.methods.tree_oracles import id3, random_table, verdicts
from tests.support import cli, marks, problem, solve

LEARNERS = ["tree", "c45", "cart", "sprint", "prune", "boost", "gain"]


@pytest.mark.parametrize("criterion", ["entropy", "gini", "gain-ratio"])
@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_plain_recursion(seed, criterion):
    table = random_table(seed, missing=0.15 * (seed % 2), weights=(1, 1, 2) if seed > 5 else (1,))
    found = solve("tree", data=table.arff, criterion=criterion)
    assert found["tree"] == id3(table, criterion).nested


def test_quinlans_tree():
    assert solve("tree", data="weather")["tree"] == {
        "outlook": {
            "sunny": {"humidity": {"high": "no", "normal": "yes"}},
            "overcast": "yes",
            "rain": {"wind": {"weak": "yes", "strong": "no"}},
        }
    }


def test_a_wrong_root_is_followed_node_by_node():
    # With high humidity, outlook leaves only the two rainy days mixed, and wind parts those.
    answers = [
        "root=humidity",
        "tree.humidity.high=outlook",
        "tree.humidity.high.outlook.rain=wind",
    ]
    answers += ["tree.humidity.high.outlook.sunny=yes"]
    found = marks(problem("tree", data="weather"), *answers)
    assert {key: mark.verdict for key, mark in found.items()} == {
        "root": "wrong",
        "tree.humidity.high": "follow-through",
        "tree.humidity.high.outlook.rain": "follow-through",
        "tree.humidity.high.outlook.sunny": "wrong",
    }


def test_a_tied_root_is_right_and_is_followed():
    found = marks(problem("tree", data="and"), "root=x2", "tree.x2.> 0.5=x1", "leaves=3")
    assert set(verdicts(found).values()) == {("right",)}


def test_a_wrong_threshold_shapes_the_tree():
    posed = problem("tree", data="x,c\n1,a\n2,a\n3,b\n4,b\n")
    assert verdicts(marks(posed, "threshold.x=1.5", "tree.x.> 1.5=x", "leaves=3")) == {
        "threshold.x": ("wrong",),
        "tree.x.> 1.5": ("follow-through",),
        "leaves": ("follow-through",),
    }


def test_stopping_at_no_gain_is_a_convention():
    found = marks(problem("tree", data="xor"), "leaves=1")
    assert verdicts(found) == {"leaves": ("convention", "stop-at-zero")}


@pytest.mark.parametrize(
    ("query", "expected"),
    [("outlook=sunny,humidity=normal", "yes"), ("outlook=sunny", "no"), ("humidity=normal", "yes")],
)
def test_a_case_with_no_value_goes_down_every_branch(query, expected):
    assert solve("tree", data="weather", query=query)["prediction"] == expected


def test_a_case_on_a_threshold_goes_left():
    assert solve("tree", data="x,c\n0.1,a\n0.7,b\n", query="x=0.4")["prediction"] == "a"


@pytest.mark.parametrize("method", LEARNERS)
@pytest.mark.parametrize(
    "text",
    [
        "x,y,c\n1,p,a\n1,p,a\n",
        "x,y,c\n1,p,a\n2,q,a\n3,p,a\n",
        "x,y,c\n" + "1,p,a\n1,p,b\n" * 3,
        "x,y,c\n" + "?,p,a\n?,q,b\n?,?,b\n" * 2,
        "x,c\n-1e99,a\n1e99,b\n1e-99,a\n2e-99,b\n",
    ],
)
@pytest.mark.filterwarnings("error")
def test_degenerate_tables_are_solved(method, text, tmp_path):
    (file := tmp_path / "t.csv").write_text(text)
    ran = cli(["solve", method, file])
    if method == "boost" and len({row[:-2] for row in text.splitlines()[1:]}) == 1:
        assert (ran.status, "No attribute can split the rows" in ran.err) == (2, True)
    else:
        assert (ran.status, ran.err) == (0, "")
    assert "nan" not in ran.out.split()


def test_too_many_classes_are_refused(tmp_path):
    (file := tmp_path / "t.csv").write_text("x,y\n" + "".join(f"{i % 7},{i}\n" for i in range(300)))
    ran = cli(["solve", "tree", file])
    assert ran.status == 2
    assert "--target" in ran.err


def test_a_large_tree_is_written_briefly(tmp_path):
    (file := tmp_path / "t.arff").write_text(random_table(5, 3000, arities=(0,)).arff)
    ran = cli(["solve", "tree", file])
    assert len(ran.out.splitlines()) < 500
    assert "more nodes are not shown" in ran.text


# The class is x XOR y, so nothing gains at the root. Only a row of weight 0 differs in same or n.
XOR_AND_CONSTANTS = (
    "@relation t\n@attribute same {k,other}\n@attribute n numeric\n@attribute x {a,b}\n"
    "@attribute y {a,b}\n@attribute c {p,q}\n@data\n"
    "k,1,a,a,p\nk,1,a,b,q\nk,1,b,a,q\nk,1,b,b,p\nother,2,a,a,p,{0}\n"
)


@pytest.mark.parametrize("constant", ["same", "n"])
@pytest.mark.parametrize(
    ("method", "key"),
    [
        ("tree", "root"),
        ("cart", "root"),
        ("sprint", "root"),
        ("prune", "grown.root"),
        ("gain", "best"),
        ("boost", "round.1.stump"),
    ],
)
def test_an_attribute_with_one_value_is_no_tie(method, key, constant):
    posed = problem(method, data=XOR_AND_CONSTANTS)
    accepted = [marks(posed, f"{key}={name}")[key].accepted for name in (constant, "x", "y")]
    assert accepted == [False, True, True]


def test_the_gain_of_an_attribute_with_one_value_can_be_checked():
    assert marks(problem("tree", data=XOR_AND_CONSTANTS), "gain.same=0")["gain.same"].accepted


@pytest.mark.parametrize("criterion", ["entropy", "gain-ratio"])
@pytest.mark.parametrize("copies", [1, 400])
def test_no_test_leaves_all_rows_in_one_branch(copies, criterion):
    # y follows from x, and each x has both classes. Past 5,000 rows, nodes are split in bulk.
    rows = "".join(f"x{i},y{i % 2},{c}\n" for i in range(8) for c in "ab" + "a" * (i % 3))
    found = solve("tree", data="x,y,c\n" + rows * copies, criterion=criterion)
    assert found["tree"] == {"x": {f"x{i}": "a" for i in range(8)}}
