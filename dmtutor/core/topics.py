# OLD
"""The topics of the syllabus, in its order."""

TOPICS = {
    "probability": "Probability and evaluation",
    "process": "The data-mining process",
    "databases": "Databases and OLAP",
    "trees": "Decision trees",
    "dependence": "Dependence in data",
    "regression": "Regression",
    "clustering": "Clustering and neighbours",
    "pca": "Principal components",
    "perceptron": "The perceptron",
    "neural": "Neural networks",
    "genetic": "Genetic algorithms",
    "preprocessing": "Preprocessing",
    "association": "Association rules",
    "networks": "Scale-free networks",
    "bayes": "Bayesian methods",
}
