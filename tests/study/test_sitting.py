"""Practice and quiz as a student meets them, through piped input."""

import io
from contextlib import redirect_stdout

import pytest

from dmtutor.cli.main import run
from dmtutor.marking.hints import model_answer
from dmtutor.study.screen import Quit
from tests.study.helping import answer, model_answers, references, store
from tests.support import cli, split


def verdicts():
    return [(row.step, row.verdict, row.score) for row in store().answers()]


@pytest.mark.parametrize("exercise", ["trees/root", "dependence/chi2", "perceptron/updates"])
def test_a_seed_puts_the_prompts_that_show_lists_whatever_the_history(exercise, bank):
    method = bank[exercise].methods[0]
    store().add([answer(day=day, method=method) for day in range(-6, 0)])
    parts = cli(f"show {exercise} --seed 5 --json").json["parts"]
    ran = cli(f"practice {exercise} --seed 5 --count 1", [part["answer"] for part in parts])
    assert all(part["prompt"] in ran.text for part in parts)
    assert ran.out.count("  › ") == len(parts)
    assert f"{len(parts)} of {len(parts)} steps right (100%)" in ran.text


def test_the_answers_that_show_lists_are_right_with_no_line_to_spare(bank, monkeypatch):
    for command in ("commands.show", "studying"):
        monkeypatch.setattr(f"dmtutor.cli.{command}.load_bank", lambda packs, course: bank)
    for seed, name in enumerate([*list(bank)[::29], "sheet/4"]):
        typed, before = model_answers(f"{name} --seed {seed}"), len(verdicts())
        ran = cli(f"practice {name} --seed {seed} --count 1", [*typed, "a spare line"])
        assert [row[1:] for row in verdicts()[before:]] == [("right", 1)] * len(typed), name
        assert "a spare line" not in ran.text, name


def test_retries_and_hints_lower_the_score(own):
    ran = cli(f"practice own/mix {own}", ["0.5", "0,94", ":hint", "90/196"])
    assert "2 tries left" in ran.text
    assert "Hint 1 of 3" in ran.text
    assert verdicts() == [
        ("entropy", "wrong", 0),
        ("entropy", "right", 0.75),
        ("gini", "right", 0.8),
    ]
    assert "You earned 1.55 of 2" in ran.text
    assert "Worked solution" in ran.text


def test_three_misses_show_the_step_and_name_the_mistake_at_the_end(own):
    ran = cli(f"practice own/mix {own}", ["-0.9403", "0.5", "0.6", ":show"])
    assert ran.text.index("0.9403", ran.text.index("0.6 is not")) < ran.text.index("Gini index")
    assert verdicts()[-1] == ("gini", "shown", 0)
    assert "A mistake to avoid" in ran.text and "minus sign" in ran.text
    assert cli("progress --json").json["answers"] == 3


def test_unreadable_answers_and_commands_cost_nothing(own):
    typed = ["what", "", "hint", ":s", ":foo", ":help", "0.9403", ":skip"]
    ran = cli(f"practice own/mix {own}", typed)
    assert "type it with a colon: :hint" in ran.text
    assert "could mean :show or :skip" in ran.text
    assert ":dispute" in ran.text
    assert verdicts() == [("entropy", "right", 1), ("gini", "skipped", 0)]


def test_one_slip_costs_one_step(own):
    cli(f"practice own/gain {own}", ["0.8", ":skip", "0.6935", "0.1065"])
    assert [verdict for _, verdict, _ in verdicts()] == ["wrong", "right", "follow-through"]


@pytest.mark.parametrize("mended", ["50/3", "20/3 40/3; 40/3 80/3"])
def test_only_wrong_cells_are_asked_again(own, mended):
    typed = ["20/3 40/3; 40/3 11", mended.replace("50/3", "80/3")]
    ran = cli(f"practice own/table {own}", typed)
    assert "3 of the 4 entries are right" in ran.text
    assert verdicts() == [("expected", "wrong", 0), ("expected", "right", 0.75)]


def test_a_wrong_choice_is_followed(own):
    ran = cli(f"practice own/grow {own}", ["humidity"] * 3)
    assert "continue from your own choice" in ran.text
    assert "humidity = high" in ran.text.split("own choice")[1]


@pytest.mark.parametrize("stop", [EOFError, KeyboardInterrupt])
def test_leaving_ends_with_the_summary_and_keeps_the_answers(own, monkeypatch, stop):
    lines = iter(["0.9403"])

    def typed(prompt):
        for line in lines:
            return line
        raise stop

    monkeypatch.setattr("builtins.input", typed)
    ran = cli(f"practice own/mix {own}")
    assert (ran.status, ran.err) == (0, "")
    assert "1 of 1 step right" in ran.text
    assert verdicts() == [("entropy", "right", 1)]


def test_a_quiz_asks_final_answers_once_and_reviews_the_misses(own):
    ran = cli(f"quiz own/mix {own}", ["0.5"])
    assert "Gini" not in ran.text
    assert "0.9403" in ran.text.split("Answers to review")[1]
    assert "0 of 1 answer right" in ran.text


def test_a_disputed_mark_leaves_the_record_and_gives_the_attempt_back(own):
    ran = cli(f"practice own/mix {own}", ["0.5", ":dispute", ":dispute", "0.9403", ":quit"])
    assert "practice own/mix --seed" in ran.text
    assert "Disputed: entropy: “0.5”, wrong" in ran.text
    assert "no new mark" in ran.text
    assert verdicts() == [("entropy", "right", 1)]
    assert [row.typed for row in store().disputed()] == ["0.5"]


def test_the_mark_of_the_step_before_can_be_disputed(own):
    ran = cli(f"practice own/mix {own}", ["0.5", ":skip", ":dispute", "90/196"])
    assert "1 of 1 step right" in ran.text
    assert verdicts() == [("gini", "right", 1)]


def test_the_last_mark_can_be_disputed_at_the_pause(own, monkeypatch):
    lines = iter([":dispute"])

    def pause(screen, message):
        for line in lines:
            return line
        raise Quit

    monkeypatch.setattr("dmtutor.cli.screen.TerminalScreen.pause", pause)
    assert "Nothing was answered" in cli(f"quiz own/mix {own}", ["0.5"]).text
    assert verdicts() == []


def test_a_self_marked_step_is_never_shown_as_examined(own):
    ran = cli(f"practice own/open {own}", ["1 2 4"])
    assert not any(sign in ran.text for sign in ("✓", "✗", "right"))
    assert "You marked 1 answer yourself" in ran.text
    assert [(row.self_marked, row.score) for row in store().answers()] == [(True, 0.75)]
    progress = cli("progress --json").json
    assert (progress["answers"], progress["right"], progress["self_marked"]) == (0, 0, 1)


def test_a_checklist_waits_for_the_student_s_own_answer(own, monkeypatch):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    lines = iter(["It fits noise.", "", "all", ""])
    monkeypatch.setattr("builtins.input", lambda prompt: print(line := next(lines)) or line)
    with redirect_stdout(io.StringIO()) as out:
        run(split(f"practice own/open {own}"))
    assert out.getvalue().index("It fits noise.") < out.getvalue().index("Small leaves")
    assert [row.typed for row in store().answers()] == ["all"]


def test_fewer_steps_are_asked_as_a_skill_firms_up():
    def prompts(options=""):
        ran = cli(f"practice gain --count 1 {options}", [":skip"] * 20)
        return ran.out.count("  › "), len(model_answers(references(ran)[0]))

    asked, all_of_them = prompts()
    assert asked == all_of_them
    store().add([answer(day=day, method="gain") for day in range(-6, 0)])
    asked, all_of_them = prompts()
    assert 0 < asked < all_of_them
    asked, all_of_them = prompts("--all-steps")
    assert asked == all_of_them


def test_a_sitting_learns_from_its_own_answers(monkeypatch):
    def right_answer(dialogue, label):
        return model_answer(dialogue._step)

    monkeypatch.setattr("dmtutor.study.asking.Dialogue._line", right_answer)
    exercises = cli("practice trees/root --count 3 --level 1").text.split("Choose the root")[1:]
    assert ["fewer steps" in text for text in exercises] == [False, False, True]


def test_minutes_are_filled_by_the_clock(pace, clock):
    pace(120)
    began = clock()
    ran = cli("practice trees --minutes 20 --kind calculation", [":next"] * 50)
    assert 16 * 60 <= (clock() - began).total_seconds() <= 22 * 60
    assert "20 min left" in ran.text


def test_a_group_goes_in_order(own):
    ran = cli(f"practice own {own}", [":next"] * 5)
    assert references(ran) == ["own/mix", "own/gain", "own/table", "own/grow", "own/open"]


@pytest.mark.parametrize(
    "line", ["practice trees --seed 2", "quiz --seed 2", "exam --minutes 15 --seed 2"]
)
def test_a_sitting_fits_40_columns(line, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    ran = cli(line, [":help", "0.123", ":dispute", ":show", ":next", ":next", ":done"])
    assert max(map(len, ran.out.splitlines())) <= 40


def test_every_try_at_a_step_can_be_disputed(own):
    ran = cli(f"practice own/mix {own}", ["0.1", "0.2", *[":dispute"] * 3, "0.9403"])
    assert "no new mark to dispute" in ran.text
    assert verdicts() == [("entropy", "right", 1)]


def test_a_question_passed_over_is_no_part_of_a_practice_score(own):
    ran = cli(f"practice own/mix --count 2 {own}", [":next", "0.9403", ":skip"])
    assert "1 of 2 steps right" in ran.text


def test_a_concept_that_is_shown_is_explained_once():
    assert cli("practice probability/bayes-rule-base-rate", [":show"]).text.count("1 in 51") == 1


def test_a_group_goes_on_with_what_is_not_yet_worked():
    store().add([answer(n, exercise="sheet/1", part=part) for n, part in enumerate("ab")])
    ran = cli("practice sheet")
    assert references(ran) == ["sheet/2a"]
    assert "leaves out 2 parts" in ran.text
    assert references(cli("practice sheet --seed 1")) == ["sheet/1a"]
    assert references(cli("practice sheet/1")) == ["sheet/1a"]


def test_the_time_runs_out_between_the_parts_of_a_problem(pace):
    pace(240)
    assert len(references(cli("practice sheet/2 --minutes 10", [":next"] * 9))) == 3


def test_at_a_keyboard_the_clock_alone_ends_a_sitting(monkeypatch):
    typed = iter([":next"] * 30 + [":quit"])
    monkeypatch.setattr("sys.stdin.isatty", lambda: True, raising=False)
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    with redirect_stdout(io.StringIO()) as out:
        run(["practice", "trees/entropy", "--minutes", "5"])
    assert out.getvalue().count("5 min left") == 31
