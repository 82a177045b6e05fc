"""The support vector machine, from the support vectors that the student sees in the picture."""

from math import exp, hypot

from benchmarks.marking.students.tools import cells, dot, eliminated, points


def svm(w, data, query, c, kernel, alphas, b, pair, degree, offset, gamma, **_):
    def k(x, z):
        if kernel == "rbf":
            return exp(-w(gamma * sum((p - q) ** 2 for p, q in zip(x, z))))
        if kernel == "poly":
            return ((gamma or 1) * dot(w, x, z) + (1 if offset is None else offset)) ** (
                degree or 2
            )
        return dot(w, x, z)

    if pair:
        w(k(*pair), "kernel")
        return
    xs, ds = points(data), cells(data.target)
    support = [int(row) - 1 for row in w.told("support")]
    if not alphas:
        gram = w([[k(xs[i], xs[j]) for j in support] for i in support], "gram")
        signs = [ds[i] for i in support]
        rows = [[*(d * x for d, x in zip(signs, row)), 1, own] for row, own in zip(gram, signs)]
        found = dict(zip(support, eliminated(w, [*rows, [*signs, 0, 0]])))
        alphas = w([found.get(i, 0) for i in range(data.n)], "alphas")
    signed = [alphas[i] * ds[i] for i in support]
    if kernel == "linear":
        v = w([dot(w, signed, [x[i] for i in support]) for x in zip(*xs)], "w")
        w(2 / w(hypot(*v)), "width")

    def reach(z, *name):
        if kernel == "linear":
            return dot(w, v, z)
        return dot(w, signed, [w(k(xs[i], z), *name, *[i + 1] * len(name)) for i in support])

    if b is None:
        s = next(i for i in support if c is None or alphas[i] < c)
        b = w(ds[s] - reach(xs[s]), "b")
    w([max(0, 1 - d * w(reach(x) + b)) for x, d in zip(xs, ds)], "slack")
    if query:
        w(reach([query[name] for name in data.names], "kernel") + b, "decision")


STUDENTS = (svm,)
