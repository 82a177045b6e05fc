"""A problem in a notation of the textbooks gives the result of its plain form, or is refused."""

import pytest

from tests.support import cli

SAME = {
    'chi2 "250 200; 50 1,000"': 'chi2 "250 200; 50 1000"',
    'chi2 "250 200; 50 1.000"': 'chi2 "250 200; 50 1000"',
    'chi2 "250,200;50,100"': 'chi2 "250 200; 50 100"',
    'chi2 "12 8 20; 5 15 20; 17 23 40"': 'chi2 "12 8; 5 15"',
    'confusion "90 10 100; 5 45 50; 95 55 150"': 'confusion "90 10; 5 45"',
    "confusion --actual 110 --predicted 100": 'confusion --actual "1 1 0" --predicted "1 0 0"',
    "error-interval 300 1,000": "error-interval 300 1000",
    "entropy 9:5": "entropy 9 5",
    "entropy 70/30": "entropy 70 30",
    'entropy "[9+, 5-]"': "entropy 9 5",
    'entropy "yes: 9, no: 5"': "entropy 9 5",
    'entropy "0,5, 0,25, 0,25"': "entropy 0.5 0.25 0.25",
    'gain --counts "[3+,4-] [6+,1-]"': 'gain --counts "3 4; 6 1"',
    'gain --counts "(2, 3), (4, 0)"': 'gain --counts "2 3; 4 0"',
    'cross-validation "0,8, 0,85, 0,785"': "cross-validation 0.8 0.85 0.785",
    'correlation "x: 1 2 3 4; y: 2 4 5 9"': 'correlation "x y; 1 2; 2 4; 3 5; 4 9"',
    'regression "x = (1, 2, 3), y = (2, 4, 5)"': 'regression "x y; 1 2; 2 4; 3 5"',
    'describe "x = (52, 56, 60)"': 'describe "x; 52; 56; 60"',
    'cross-validation "72,85, 64, 91"': "cross-validation 72 85 64 91",
    'hierarchical "X(1,2,3) Y(4,5,6)"': 'hierarchical "X=(1,2,3) Y=(4,5,6)"',
    'gsp "{chips} {gin}; {chips} {gin}" --minsup 2': 'gsp "chips gin; chips gin" --minsup 2',
    'gsp "A1=x A2=y; A1=x" --minsup 2': 'gsp "{A1=x} A2=y; {A1=x}" --minsup 2',
    'kmeans "1 2 5" --partition "cluster 1: {1,2} and {3}"': 'kmeans "1 2 5" --partition "1 1 2"',
    'hierarchical --distances "0; 1,414 0; 2,5 3 0"': (
        'hierarchical --distances "0; 1.414 0; 2.5 3 0"'
    ),
    'impute "20,,30,70"': 'impute "20 ? 30 70"',
    'cube --sizes "1,000×20×30"': 'cube --sizes "1000 20 30"',
    'subsets 4 --frequent "1 2, 2 4"': 'subsets 4 --frequent "1 2; 2 4"',
    'apriori "{ABC, AB, BC}" --minsup 2': 'apriori "A B C; A B; B C" --minsup 2',
    'gsp "S1 = <a b c>, S2 = <a c>" --minsup 2': 'gsp "a b c; a c" --minsup 2',
    'gsp "S1:a => b => c; S2:a => c" --minsup 2': 'gsp "a b c; a c" --minsup 2',
    'gsp "<(ab)(cd)>; <(ab)(ce)>" --minsup 2': 'gsp "{a b} {c d}; {a b} {c e}" --minsup 2',
    'pagerank "A<=>B, B—>C, C—>A"': 'pagerank "A->B B->A B->C C->A"',
    'kmeans points --centres "m1=(1,1), m2=(5,5)"': 'kmeans points --centres "1 1; 5 5"',
}
REFUSED = {
    "normal 73,600 --mean 54000 --sd 16000": "thousands or decimals",
    'chi2 "2 500, 2 000; 1 500, 1 000"': "one number or two",
    'describe "1 200, 1 500, 2 000"': "thousands",
    'chi2 "250 (90) 200 (360); 50 (210) 1000 (840)"': "not a count",
    'chi2 "250(90) 200(360); 50(210) 1000(840)"': "not a count",
    'hierarchical --distances "0; 1,200 0; 800 950 0"': "thousands or decimals",
    "entropy 9/14": "add up to",
    "nested-cv --outer 80/20 --inner 10 --settings 3": "not a count",
    'bayes-rule --prior 1:3 --likelihood "0.9 0.05"': "ratio",
    'roc "(0,0) (0.1,0.5) (0.4,0.8) (1,1)"': "not classes",
    'knn "A(1) B(2) C(9)" --classes "A=+, B=+, C=-" --query 4': "only the labels",
    'pagerank "A->B, B->C, and C->A"': "name of a node",
    'pagerank "1: 2 3; 2: 1 3; 3: 1 2"': "name of a node",
    'pagerank "A->B; B->none"': "name of a node",
    'centrality "A-B:2, B-C:3"': "name of a node",
}


@pytest.mark.parametrize(("typed", "plain"), SAME.items())
def test_the_result_is_that_of_the_plain_form(typed, plain):
    assert (
        cli(f"solve {typed} --json").json["result"] == cli(f"solve {plain} --json").json["result"]
    )


@pytest.mark.parametrize(("typed", "cause"), REFUSED.items())
def test_what_has_two_readings_is_refused(typed, cause):
    ran = cli(f"solve {typed}")
    assert ran.status and cause in " ".join(ran.err.split())


def test_totals_are_said_to_be_left_out_and_names_keep_them():
    line = 'solve chi2 "12 8 20; 5 15 20; 17 23 40"'
    assert "are the totals" in cli(f"{line} --brief").text
    assert cli(f'{line} --names "a: x,y,z; b: u,v,w" --json').json["result"]["df"] == 4


def test_rows_that_may_be_attributes_get_a_remark():
    assert "--transpose" in cli('solve correlation "hours 1 2 3 4; score 2 4 5 9" --brief').text
