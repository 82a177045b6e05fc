"""The line with the least mean squared error, and the normal equations."""

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr
from dmtutor.derivations.proof import Proof
from dmtutor.derivations.terms import bracketed, defined, partial, size, symbol, total, total_by

words = Catalogue(__file__)

x, y, n = symbol("x_i", "i"), symbol("y_i", "i"), size("n", "i")
a, b = symbol("a"), symbol("b")
x_mean, y_mean = defined("x̄", total("i", x) / n), defined("ȳ", total("i", y) / n)
residual = y - a - b * x


def least_squares(proof: Proof) -> None:
    proof.vary("n", "i", 2, 3)
    proof.vary("m", "jk", 2, 2)
    proof.say(words("least-squares.setting"))
    error = proof.define("E", bracketed(1 / n) * total("i", residual**2))
    proof.say(words("least-squares.define-sums"))
    s_xx = proof.define("S_xx", total("i", (x - x_mean) ** 2))
    s_xy = proof.define("S_xy", total("i", (x - x_mean) * (y - y_mean)))
    proof.say(words("least-squares.claim"))
    with proof.stage(words.section("the-derivative-by-a")):
        proof.show(
            *(partial(error, a), "=", -(bracketed(2 / n) * total("i", residual))),
            *("=", -(2 * (y_mean - a - b * x_mean))),
        )
        proof.say(words("least-squares.through-means"))
        through_means = proof.suppose(a, y_mean - b * x_mean)
    with proof.stage(words.section("the-derivative-by-b")):
        proof.say(words("least-squares.substitute-intercept"))
        proof.show(
            *(partial(error, b), "=", -(bracketed(2 / n) * total("i", x * residual))),
            *("=", -(bracketed(2 / n) * total("i", x * (y - y_mean - b * (x - x_mean))))),
            *("=", -(bracketed(2 / n) * (s_xy - b * s_xx))),
            where=[through_means],
        )
        proof.say(words("least-squares.slope"))
    _is_the_minimum(proof, error, s_xx, s_xy)
    _normal_equations(proof)


def _is_the_minimum(proof: Proof, error: Expr, s_xx: Expr, s_xy: Expr) -> None:
    with proof.stage(words.section("it-is-the-minimum")):
        proof.say(words("least-squares.any-line"))
        s_yy = defined("S_yy", total("i", (y - y_mean) ** 2))
        offset = (y_mean - a - b * x_mean) ** 2
        proof.show(error, "=", offset + (s_yy - 2 * b * s_xy + b**2 * s_xx) / n)
        proof.say(words("least-squares.complete-square"))
        # This line holds whatever the two sums are, so they are checked as plain symbols.
        xx, xy = symbol("S_xx", positive=True), symbol("S_xy")
        proof.show(b**2 * xx - 2 * b * xy, "=", xx * (b - xy / xx) ** 2 - xy**2 / xx)
        proof.say(words("least-squares.two-squares"))
        proof.rests_on(words("least-squares.squares-unchecked"))
        proof.conclude(words("least-squares.conclusion"))


def _normal_equations(proof: Proof) -> None:
    x_ij, x_ik = symbol("x_ij", "ij"), symbol("x_ik", "ik")
    b_j, b_k = symbol("b_j", "j"), symbol("b_k", "k")
    with proof.stage(words.section("several-attributes")):
        proof.say(words("least-squares.design-matrix"))
        row_residual = y - total_by("k", x_ik * b_k)
        error = proof.define("E", bracketed(1 / n) * total_by("i", row_residual**2))
        proof.show(
            partial(error, b_j), "=", -(bracketed(2 / n) * total_by("i", x_ij * row_residual))
        )
        proof.say(words("least-squares.normal-equations"))
        proof.rests_on(words("least-squares.matrix-form-unchecked"))
