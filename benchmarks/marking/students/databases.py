"""The data cube."""

from benchmarks.marking.students.tools import cases, groups, mean


def cube(w, data, hierarchy, roll_up, aggregate, **_):
    if not data:
        return
    w(1 - w(w.told("filled") / w.told("cells")), "sparsity")
    if aggregate == "mean":  # by one level, which is then rolled up
        coarser = hierarchy[0].split(",")[1]
        rows = cases(data)
        view = groups(rows, lambda row: row[roll_up])
        means = dict(
            zip(view, w([mean([r[None] for r in part]) for part in view.values()], "view"))
        )
        rolled = groups(rows, lambda row: row[coarser]).values()
        w([mean([means[row[roll_up]] for row in part]) for part in rolled], "rolled")


STUDENTS = (cube,)
