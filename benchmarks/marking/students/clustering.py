"""Methods that work with distances."""

from itertools import count

from benchmarks.marking.students.tools import cells, distance, mean, points, towards


def kmeans(w, data, centres, **_):
    xs, last = points(data), ()
    for t in count(1):
        if not (clusters := w.told("round", t, "clusters")) or clusters == last:
            break
        for i, x in enumerate(xs):
            w([distance(w, x, c) for c in centres], "round", t, "distances", data.row_name(i))
        members = [
            [x for x, c in zip(xs, clusters) if int(c) == j] for j in range(1, len(centres) + 1)
        ]
        moved = [[mean(col) for col in zip(*own)] or old for own, old in zip(members, centres)]
        centres, last = w(moved, "round", t, "centres"), clusters
    w.repeat("centres", f"round.{t - 1}.centres")
    w(sum(w((a - b) ** 2) for x, c in zip(xs, last) for a, b in zip(x, centres[int(c) - 1])), "sse")


def knn(w, data, query, metric, **_):
    goal = [query[name] for name in data.names]
    for i, x in enumerate(points(data)):
        blocks = sum(abs(a - b) for a, b in zip(x, goal))
        w(blocks if metric == "manhattan" else distance(w, x, goal), "distance", data.row_name(i))


def lvq(w, data, prototypes, classes, rate, steps, **_):
    prototypes = list(prototypes)
    for t, (x, label) in enumerate(zip(points(data)[:steps], cells(data.target)), 1):
        w([distance(w, x, each) for each in prototypes], "step", t, "distances")
        j = int(w.told("step", t, "winner")) - 1
        moved = towards(w, prototypes[j], x, rate if classes[j] == label else -rate)
        prototypes[j] = w(moved, "step", t, "w")


STUDENTS = (kmeans, knn, lvq)
