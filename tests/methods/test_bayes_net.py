from itertools import product
from random import Random

import numpy as np
import pytest

from tests.support import cli, concluded, marks, problem, solve

BIF = """network "lawn" { property note = "a; b" ; }
variable rain { type discrete [ 2 ] { yes, no }; property position = (1, 2) ; }
/* the grass */ variable "wet" { type discrete[2] { "yes" "no" }; }
probability ( rain ) { table 0.2, 0.8; } // a root
"""
YAML = "rain: {table: 0.2}\nwet:\n  parents: rain\n  table:\n"


def random_net(rng, n):
    """As BIF, and as arguments for numpy's einsum."""
    sizes, lines, operands = rng.choices((2, 3), k=n), [], []
    for i, size in enumerate(sizes):
        parents = rng.sample(range(i), min(i, rng.randint(0, 3)))
        values = ", ".join(f"s{k}" for k in range(size))
        lines.append(f"variable x{i} {{ type discrete [ {size} ] {{ {values} }}; }}")
        lines.append(f"probability ( x{i} | {', '.join(f'x{p}' for p in parents)} ) {{")
        table = np.zeros([*(sizes[p] for p in parents), size])
        for case in product(*(range(sizes[p]) for p in parents)):
            table[case] = np.diff([0, *sorted(rng.sample(range(1, 100), size - 1)), 100]) / 100
            row = f"({', '.join(f's{k}' for k in case)})" if parents else "table"
            lines.append(f"{row} {', '.join(map(str, table[case]))};")
        lines.append("}")
        operands += [table, [*parents, i]]
    return "\n".join(lines), sizes, operands


@pytest.mark.parametrize("n", [2, 3, 4, 5, 6, 8, 10, 14, 20, 30])
def test_posteriors_agree_with_einsum(n):
    rng = Random(n)
    text, sizes, operands = random_net(rng, n)
    for _ in range(3):
        target, *seen = rng.sample(range(n), rng.randint(1, min(n, 6)))
        evidence = {i: rng.randrange(sizes[i]) for i in seen}
        masks = [x for i, k in evidence.items() for x in (np.eye(sizes[i])[k], [i])]
        joint = np.einsum(*operands, *masks, [target], optimize=("greedy", 10**7))
        given = ",".join(f"x{i}=s{k}" for i, k in evidence.items())
        result = solve("bayes-net", net=text, query=f"x{target}", given=given)
        assert list(result["posterior"].values()) == pytest.approx(joint / joint.sum())


def test_the_figures_of_russell_and_norvig():
    result = solve("bayes-net", net="burglary", query="Burglary", given="john=true,MARY=yes")
    assert result["joint"] == pytest.approx({"yes": 0.00059224, "no": 0.0014919}, rel=1e-4)
    assert result["posterior"]["yes"] == pytest.approx(0.284, abs=5e-4)


def test_much_unlikely_evidence_does_not_round_to_impossible():
    signs = "".join(f"s{i}: {{parents: c, table: {{yes: 0.01, no: 0.01}}}}\n" for i in range(300))
    given = ",".join(f"s{i}=yes" for i in range(300))
    result = solve("bayes-net", net=f"c: {{table: 0.3}}\n{signs}", query="c", given=given)
    assert result["posterior"]["yes"] == pytest.approx(0.3)


@pytest.mark.parametrize(
    "text",
    [
        BIF + "probability ( wet | rain ) { (no) 0.1, 0.9; (yes) 0.7, 0.3; }",
        BIF + 'probability ( "wet" "rain" ) { table 0.7 0.1 0.3 0.9 ; }',
        BIF + "probability ( wet | rain ) { (yes) 7e-1, 0.3; default 0.1, 0.9; }",
        YAML + "    true: 0.7\n    F: 0.1\n",
        YAML + "    yes: 0,7\n    No: 1/10\n",
        YAML + "    yes: [0.7, 0.3]\n    no: 10 % 90 %\n",
        "wet: {parents: [rain], table: {yes: 0.7, no: 0.1}}\nrain: {table: '0.2,0.8'}\n",
    ],
)
def test_every_spelling_is_the_same_network(text):
    result = solve("bayes-net", net=text, query="rain", given="wet=yes")
    assert result["posterior"]["yes"] == pytest.approx(14 / 22)


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("posterior.yes=0.14", "not-normalised"),
        ("posterior.yes=0.7", "reversed"),
        ("posterior.yes=0.2", "evidence-ignored"),
        ("posterior.yes=0.875", "own-table-left-out"),
    ],
)
def test_mistakes_are_named(answer, diagnosis):
    posed = problem(
        "bayes-net", net=YAML + "    yes: .7\n    no: .1", query="rain", given="wet=yes"
    )
    assert marks(posed, answer)["posterior.yes"].diagnosis == diagnosis


def test_a_wrong_joint_is_followed():
    posed = problem("bayes-net", net="sprinkler", query="rain", given="wet=yes")
    marked = marks(posed, "joint.yes=0.4", "posterior.yes=0.4/0.589")
    assert marked["posterior.yes"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("net", "given", "cause"),
    [
        ("rain: {parents: wet}\nwet: {parents: rain}\n", "", "cycle"),
        ("rain: {parents: rain}\n", "", "cycle"),
        (YAML + "    yes: 0.7 0.4\n    no: 0.1\n", "", "line 5: The probabilities of wet in"),
        (YAML + "    yes: 0.7\n", "", "P(wet | rain=no) is missing"),
        (YAML + "    yes: 70\n    no: 10\n", "", "add %"),
        (YAML + "    yes: 0\n    no: 0\n", "wet=yes", "probability 0"),
        (BIF + "probability ( wet | rain ) { (yes) 0.7, 0.3 }", "", "line 5"),
        (BIF + "probability ( wet | rian ) { }", "", "Did you mean rain"),
        (BIF, "wet=yes", "wet has no conditional"),
        ("a,b\n1,2\n", "", "not a Bayesian network"),
        ("sprinkler", "rain=yes", "is both the query variable"),
        ("sprinkler", "wet=yes,wet=no", "two values"),
        ("sprinkler", "wet=soaked", "yes, no"),
    ],
)
def test_bad_networks_and_questions_name_their_cause(net, given, cause):
    ran = cli(["solve", "bayes-net", net, "--query", "rain", "--given", given])
    assert ran.status == 2
    assert cause in ran.err


def test_the_bundled_networks_are_listed():
    assert {"burglary", "sprinkler"} <= {each["name"] for each in cli("list datasets --json").json}


def test_names_and_values_may_hold_an_equals_sign():
    net = "'<=50K': {values: ['>=7', '<7'], table: 0.2}\nb: {table: 0.5}\n"
    assert solve("bayes-net", net=net, query="b", given="<=50K=>=7")["evidence"] == 0.2
    assert solve("bayes-net", net=net, query="<=50K")["posterior"][">=7"] == 0.2


def test_only_yes_and_no_have_other_spellings():
    net = "sex: {values: [m, f], table: 0.5}\nill: {parents: sex, table: {m: 0.1, f: 0.2}}\n"
    assert solve("bayes-net", net=net, query="sex", given="ill=1")["evidence"] == 0.15
    assert cli(["solve", "bayes-net", "-", "--query", "ill", "--given", "sex=0"], [net]).status == 2


def test_a_flat_table_runs_through_the_last_parent_first():
    """Charniak's dog problem, laid out as JavaBayes does."""
    names = ("bowel-problem", "family-out", "dog-out")
    text = "".join(f'variable "{x}" {{ type discrete[2] {{ "true" "false" }}; }}\n' for x in names)
    text += """probability ( "bowel-problem" ) { //1 variable(s)
        table 0.01 0.99 ; }
    probability ( "family-out" ) { default 0.15 0.85 ; }
    probability ( "dog-out" "bowel-problem" "family-out" ) {
        table 0.99 0.97 0.9 0.3 0.01 0.03 0.1 0.7 ; }"""
    result = solve("bayes-net", net=text, query="dog-out", given="family-out=true")
    assert result["posterior"]["true"] == pytest.approx(0.01 * 0.99 + 0.99 * 0.9)


def test_the_conclusion_is_the_posterior():
    assert concluded("bayes-net", net="sprinkler", query="rain", given=["wet=yes"]) == ["posterior"]
