# Each term under its usual English name. The first name in a language is the one shown.
# `also` is understood but never shown. `literal` lists the languages with no settled name.

probability:
  conditional probability:
    cs: podmíněná pravděpodobnost
    pl: prawdopodobieństwo warunkowe
    means: "The probability of $A$ when $B$ is known to be true: $P(A | B) = P(A and B)/P(B)$."
  Bayes' rule:
    en: [Bayes' theorem, Bayes' formula]
    cs: [Bayesův vzorec, Bayesova věta, Bayesovo pravidlo]
    pl: [wzór Bayesa, twierdzenie Bayesa, reguła Bayesa]
    means: >-
      The formula $P(h | D) = P(D | h)·P(h)/P(D)$. It gives the probability of a hypothesis $h$
      after the data $D$ are observed.
  prior probability:
    en: [prior, a priori, a priori probability]
    cs: [apriorní pravděpodobnost, apriorní]
    pl: prawdopodobieństwo a priori
    means: The probability of a hypothesis or a class before the data are observed.
  posterior probability:
    en: [posterior, a posteriori probability, a posteriori]
    cs: [aposteriorní pravděpodobnost, aposteriorní]
    pl: prawdopodobieństwo a posteriori
    means: The probability of a hypothesis or a class after the data are observed.
  likelihood:
    cs: věrohodnost
    pl: [wiarygodność, wiarogodność]
    means: The probability $P(D | h)$ of the observed data $D$ if the hypothesis $h$ is true.
  relative frequency:
    cs: relativní četnost
    pl: [częstość względna, częstość]
    means: >-
      The number of rows with a value, divided by the number of all rows. It estimates the
      probability of the value.
  mean:
    en: [expected value, expectation, average]
    cs: [střední hodnota, průměr]
    pl: [wartość oczekiwana, średnia]
    means: The sum of the values, each multiplied by its probability or its relative frequency.
  variance:
    cs: rozptyl
    pl: wariancja
    means: >-
      The mean of the squared deviations from the mean. The unbiased estimate from a sample of $n$
      values divides their sum by $n − 1$.
  standard deviation:
    cs: směrodatná odchylka
    pl: odchylenie standardowe
    means: The square root of the variance. It has the same unit as the data.
  histogram:
    cs: histogram
    pl: histogram
    means: A chart whose bars show how many values lie in each interval.
  binomial distribution:
    en: binomial
    cs: [binomické rozdělení, binomické]
    pl: [rozkład dwumianowy, dwumianowy]
    means: >-
      The distribution of the number of successes in $n$ independent trials, each with the same
      probability $p$ of success.
  normal distribution:
    en: [Gaussian distribution, normal, Gaussian]
    cs: [normální rozdělení, Gaussovo rozdělení]
    pl: [rozkład normalny, rozkład Gaussa]
    means: >-
      The symmetric, bell-shaped distribution that is determined by its mean and its standard
      deviation.
  confidence interval:
    cs: [interval spolehlivosti, konfidenční interval]
    pl: przedział ufności
    also: intervaly spolehlivosti
    means: >-
      An interval that is calculated from a sample. The method gives an interval that contains the
      true value for a stated proportion of samples, such as 95%.
  margin of error:
    cs: [mezní chyba, mezní chyba odhadu]
    pl: [margines błędu, maksymalny błąd oszacowania]
    means: The distance from the estimate to each limit of a symmetric confidence interval.
  sample error:
    en: empirical error
    cs: [chyba na vzorku, empirická chyba]
    pl: [błąd próbki, błąd empiryczny]
    means: The proportion of the rows of a sample that a hypothesis misclassifies.
  true error:
    en: [generalisation error, true error rate, expected error]
    cs: [skutečná chyba, generalizační chyba]
    pl: [błąd rzeczywisty, błąd generalizacji]
    also:
      - chyba hypotézy
      - real error
      - actual error
      - population error
      - out-of-sample error
      - risk
      - true risk
      - expected risk
      - błąd prawdziwy
      - błąd uogólnienia
      - skutečná chyba hypotézy
      - true error of a hypothesis
      - błąd rzeczywisty hipotezy
    means: The probability that a hypothesis misclassifies a new, randomly drawn row.
  hypothesis test:
    en: hypothesis testing
    cs: [testování hypotéz, test hypotézy]
    pl: [testowanie hipotez, test statystyczny]
    means: A procedure that uses a sample to decide whether to reject a null hypothesis.
  comparison of hypotheses:
    cs: srovnávání hypotéz
    pl: porównywanie hipotez
    means: >-
      A test that uses the sample errors of two classifiers to decide whether their true errors
      differ.
  null hypothesis:
    cs: nulová hypotéza
    pl: hipoteza zerowa
    means: >-
      The statement that a test assumes when it calculates probabilities. It usually says that there
      is no difference or no dependence.
  type I error:
    en: type 1 error
    cs: [chyba prvního druhu, chyba I. druhu]
    pl: [błąd pierwszego rodzaju, błąd I rodzaju]
    means: Rejecting a null hypothesis that is true.
  type II error:
    en: type 2 error
    cs: [chyba druhého druhu, chyba II. druhu]
    pl: [błąd drugiego rodzaju, błąd II rodzaju]
    means: Failing to reject a null hypothesis that is false.
  cross-validation:
    en: [k-fold cross-validation, k-fold validation, k-fold]
    cs: [křížová validace, k-násobná křížová validace, krosvalidace]
    pl: [walidacja krzyżowa, sprawdzian krzyżowy, kroswalidacja, k-krotna walidacja krzyżowa]
    means: >-
      The data are divided into $k$ parts, called folds. Each fold is used once to test a model that
      is trained on the other folds.
  training set:
    en: training data
    cs: [trénovací množina, trénovací data]
    pl: [zbiór uczący, zbiór treningowy, zbiór wzorców]
    means: The rows from which a model is learnt.
  validation set:
    cs: validační množina
    pl: zbiór walidacyjny
    means: Rows that are not used for training, but for choices such as how much to prune.
  test set:
    en: test data
    cs: [testovací množina, testovací data]
    pl: zbiór testowy
    means: Rows that are used only to measure the final model, and not to train or to choose it.
  accuracy:
    cs: [správnost, přesnost]
    pl: [dokładność, dokładność klasyfikacji]
    means: >-
      The proportion of the rows that are classified correctly. The Czech “přesnost” can also mean
      precision, which is a different measure.
  precision:
    cs: přesnost
    pl: precyzja
    means: >-
      Of the rows that are classified as positive, the proportion that really are positive. The
      Czech “přesnost” can also mean accuracy, which is a different measure.

process:
  data mining:
    cs: [dolování dat, dolování z dat, vytěžování dat]
    pl: [eksploracja danych, drążenie danych]
    means: >-
      Finding patterns in data with algorithms. In the narrow sense, it is the modelling step of
      knowledge discovery.
  knowledge discovery:
    en: [KDD, knowledge discovery in databases]
    cs: [dobývání znalostí, dobývání znalostí z databází]
    pl: [odkrywanie wiedzy, odkrywanie wiedzy w bazach danych]
    means: >-
      The whole process that leads from raw data to valid, new, useful and understandable knowledge.
  classification:
    cs: klasifikace
    pl: klasyfikacja
    means: Assigning each row to one of several classes that are known in advance.
  attribute:
    en: feature
    cs: [atribut, příznak]
    pl: [atrybut, cecha, atrybut warunkowy]
    means: A column of a table. It describes one property of every row.
  feature vector:
    cs: [vektor příznaků, příznakový vektor]
    pl: wektor cech
    means: The values of all the input attributes of one row, written as a vector.
  target:
    en: [class attribute, target attribute, decision variable]
    cs: cílový atribut
    pl: [zmienna decyzyjna, atrybut decyzyjny]
    means: The attribute that a model predicts.
  class:
    en: [class label, decision class]
    cs: třída
    pl: [klasa decyzyjna, klasa]
    means: One value of the target attribute in classification, such as “yes” or “no”.
  supervised learning:
    en: supervised
    cs: [učení s učitelem, s učitelem]
    pl: [uczenie nadzorowane, uczenie z nauczycielem, uczenie z nadzorem, nadzorowane]
    means: Learning from rows whose correct output is given.
  unsupervised learning:
    en: unsupervised
    cs: [učení bez učitele, bez učitele]
    pl: [uczenie nienadzorowane, uczenie bez nauczyciela, uczenie bez nadzoru, nienadzorowane]
    also:
      - unsupervised machine learning
      - learning without a teacher
      - nesupervizované učení
      - neřízené učení
      - bez nadzoru
      - bez nauczyciela
      - non-supervised learning
    means: Finding structure in rows that have no target attribute.
  5A:
    cs: metodika 5A
    pl: metodyka 5A
    means: "The methodology of the company SPSS: Assess, Access, Analyze, Act, Automate."
  SEMMA:
    cs: metodika SEMMA
    pl: metodyka SEMMA
    means: "The methodology of the company SAS: Sample, Explore, Modify, Model, Assess."
  CRISP-DM:
    en: CRISP
    cs: metodika CRISP-DM
    pl: metodyka CRISP-DM
    means: >-
      A methodology that does not depend on any software product. It is a cycle of six phases:
      business understanding, data understanding, data preparation, modelling, evaluation and
      deployment.

databases:
  relation:
    cs: relace
    pl: relacja
    means: A table with named attributes, treated as a set of rows.
  selection:
    en: restriction
    cs: [selekce, restrikce]
    pl: selekcja
    means: The relational operation that keeps the rows that satisfy a condition.
  projection:
    cs: projekce
    pl: [projekcja, rzutowanie, rzut]
    means: >-
      The relational operation that keeps only the given attributes, and removes duplicate rows.
  join:
    cs: spojení
    pl: złączenie
    also: natural join
    means: >-
      The relational operation that combines rows of two tables, usually the rows that have equal
      values of a common attribute.
  SQL:
    en: structured query language
    cs: strukturovaný dotazovací jazyk
    pl: strukturalny język zapytań
    means: >-
      A query language for relational databases. A query describes the result, and not how to
      calculate it.
  QBE:
    en: query by example
    cs: [dotaz podle příkladu, dotazování příkladem]
    pl: zapytanie przez przykład
    means: A way to write a query by entering conditions and example values into an empty table.
  EIS:
    en: executive information system
    cs: manažerský informační systém
    pl: system informowania kierownictwa
    means: A system with a simple interface that gives managers prepared reports.
  OLAP:
    en: online analytical processing
    cs: online analytické zpracování
    pl: przetwarzanie analityczne online
    means: Interactive analysis of aggregated measures along several dimensions.
  OLTP:
    en: online transaction processing
    cs: online transakční zpracování
    pl: przetwarzanie transakcyjne
    means: The processing of many short transactions that read and update current data.
  data cube:
    en: [cube, OLAP cube]
    cs: [datová krychle, datová kostka, krychle]
    pl: [kostka danych, kostka OLAP, kostka]
    means: >-
      The values of a measure, such as sales, arranged by several dimensions. There is one cell for
      each combination of the values of the dimensions.
  dimension:
    cs: dimenze
    pl: wymiar
    means: An axis of a data cube, such as time or place. It often has a hierarchy of levels.
  roll-up:
    en: drill-up
    cs: [roll-up, agregace]
    pl: [zwijanie, agregacja]
    means: >-
      Aggregating the cells of a data cube to a less detailed level, for example from cities to
      countries.
  drill-down:
    cs: drill-down
    pl: [rozwijanie, drążenie w dół]
    means: Moving to a more detailed level of a data cube, for example from years to months.
  slice:
    en: slicing
    cs: řez
    pl: [wycinanie, przekrój]
    means: The part of a data cube in which one dimension has one fixed value.
  MOLAP:
    en: multidimensional OLAP
    cs: multidimenzionální OLAP
    pl: wielowymiarowy OLAP
    means: OLAP that stores the data cube as a multidimensional array.
  ROLAP:
    en: relational OLAP
    cs: relační OLAP
    pl: relacyjny OLAP
    means: OLAP that stores the data cube in relational tables, and answers queries with SQL.
  hypercube:
    cs: hyperkrychle
    pl: hiperkostka
    means: One large data cube with all the dimensions. Usually most of its cells are empty.
  multicube:
    cs: multikrychle
    pl: wielokostka
    literal: pl
    means: >-
      Several smaller data cubes with fewer empty cells. Each has only the dimensions that its
      measures need.
  fact table:
    cs: [tabulka faktů, faktová tabulka]
    pl: [tabela faktów, tablica faktów]
    also: [facts, faktová relace]
    means: The central table in ROLAP. It contains the measures, and one key for each dimension.
  star schema:
    en: star
    cs: [schéma hvězdy, hvězda, hvězdicové schéma]
    pl: [schemat gwiazdy, gwiazda]
    means: >-
      A fact table and one table for each dimension. That table contains all the levels of the
      dimension.
  snowflake schema:
    en: snowflake
    cs: [schéma sněhové vločky, sněhová vločka, vločka]
    pl: [schemat płatka śniegu, płatek śniegu]
    means: >-
      A fact table and normalised dimension tables, with one table for each level of each dimension.
  data warehouse:
    en: warehouse
    cs: datový sklad
    pl: hurtownia danych
    also: [třívrstvá sumarizace, třívrstvá architektura]
    means: >-
      A subject-oriented, integrated store of historical data that supports decisions. Data are
      added and read, but not changed.
  data mart:
    en: mart
    cs: [datové tržiště, datový trh]
    pl: [hurtownia tematyczna, minihurtownia, tematyczna hurtownia danych, data mart]
    also: [składnica danych, mart danych, departmental data mart]
    means: >-
      A small store of data for the analyses of one department or subject. Its data usually come
      from the data warehouse.

trees:
  decision tree:
    cs: rozhodovací strom
    pl: drzewo decyzyjne
    means: >-
      A classifier in the form of a tree. Each inner node tests an attribute, and each leaf gives a
      class.
  leaf:
    cs: list
    pl: liść
    means: A node of a tree that has no children. In a decision tree, it gives the class.
  TDIDT:
    en: top-down induction of decision trees
    cs: indukce rozhodovacích stromů shora dolů
    pl: zstępujące konstruowanie drzewa
    means: >-
      Building a decision tree from the root: choose an attribute, split the rows by its values, and
      repeat in each branch.
  splitting attribute:
    cs: dělicí atribut
    pl: atrybut podziału
    means: >-
      The attribute that an inner node tests. It is chosen by a measure such as the information
      gain.
  split value:
    en: [split point, threshold]
    cs: dělicí hodnota
    pl: [wartość progowa, próg podziału]
    means: >-
      The number with which an inner node compares a numeric attribute. Smaller values go to one
      branch, and larger values go to the other.
  entropy:
    cs: entropie
    pl: entropia
    means: "The uncertainty of a distribution with the probabilities $p$, in bits: $H = −Σ p·log₂(p)$."
  conditional entropy:
    cs: [podmíněná entropie, entropie atributu]
    pl: entropia warunkowa
    means: >-
      The entropy $H(d | a)$ of the class $d$ that remains when the attribute $a$ is known. It is
      the mean of the entropies for the values of $a$, weighted by their relative frequencies.
  information gain:
    en: [gain, mutual information]
    cs: [informační zisk, vzájemná informace, zisk]
    pl: [przyrost informacji, informacja wzajemna, zysk informacyjny]
    means: >-
      The decrease in the entropy of the class $d$ when the attribute $a$ is known:
      $H(d) − H(d | a)$.
  gain ratio:
    en: information gain ratio
    cs: [poměrný informační zisk, poměrný zisk]
    pl: [współczynnik przyrostu informacji, względny przyrost informacji]
    means: >-
      The information gain divided by the split information, which is the entropy of the attribute
      itself.
  Gini index:
    en: [Gini, Gini impurity]
    cs: [Giniho index, Gini index]
    pl: [indeks Giniego, wskaźnik Giniego]
    also:
      - Gini impurity index
      - Giniho nečistota
      - indeks Gini
      - miara Giniego
    means: >-
      The impurity measure $G = 1 − Σ p²$, where $p$ is the relative frequency of a class. Standard
      CART and SPRINT use this measure. It is the probability that two rows,
      drawn with replacement, have different classes.
  Gini coefficient:
    cs: Giniho koeficient
    pl: współczynnik Giniego
    means: >-
      A measure of inequality, for example of incomes. It is not the Gini index of decision trees,
      although some texts use one name for both.
  ID3:
    cs: algoritmus ID3
    pl: algorytm ID3
    means: >-
      Quinlan's algorithm for decision trees. It uses nominal attributes and the information gain,
      and it does not prune.
  C4.5:
    en: J48
    cs: algoritmus C4.5
    pl: algorytm C4.5
    means: >-
      The successor of ID3. It adds the gain ratio, numeric attributes, missing values and pruning.
  C5.0:
    en: See5
    cs: algoritmus C5.0
    pl: algorytm C5.0
    means: The successor of C4.5. It adds boosting.
  CART:
    en: classification and regression trees
    cs: klasifikační a regresní stromy
    pl: drzewa klasyfikacyjne i regresyjne
    means: >-
      An algorithm for binary decision trees. Standard CART chooses the split with the lowest
      weighted Gini index. The Prague course instead maximises the measure $Φ$, which prefers
      balanced splits that separate the classes.
  SPRINT:
    cs: algoritmus SPRINT
    pl: algorytm SPRINT
    means: >-
      An algorithm for binary decision trees on data that are too large for memory. It uses the Gini
      index, and attribute lists that are sorted only once.
  overfitting:
    en: [overtraining, overfit]
    cs: [přeučení, přetrénování]
    pl: [przeuczenie, nadmierne dopasowanie, przetrenowanie]
    also:
      - overfitted
      - overlearning
      - přeučenost
      - přeučený
      - přefitování
      - przeuczony
      - zbytnie dopasowanie
      - przeuczenie modelu
      - přeučení modelu
    means: >-
      Learning random details of the training set, so that the model is less accurate on new rows.
  pruning:
    en: tree pruning
    cs: prořezávání
    pl: [przycinanie, przycinanie drzewa]
    also: post-pruning
    means: >-
      Replacing parts of a decision tree by simpler parts, to make the tree more accurate on new
      rows.
  subtree raising:
    cs: roubování
    pl: podnoszenie poddrzewa
    literal: pl
    means: Pruning that replaces a node by the subtree of its branch with the most training rows.
  rule post-pruning:
    cs: prořezávání pravidel
    pl: przycinanie reguł
    means: >-
      Writing each path from the root to a leaf as a rule, and then removing conditions from each
      rule separately.
  pessimistic estimate:
    en: lower estimate of accuracy
    cs: [dolní odhad správnosti, pesimistický odhad]
    pl: oszacowanie pesymistyczne
    means: >-
      The lower limit of a confidence interval for the accuracy of a rule or a leaf. C4.5 uses the
      same idea with an upper limit for the error.
  boosting:
    cs: boosting
    pl: [wzmacnianie, boosting]
    also: AdaBoost
    means: >-
      Training weak learners one after another, each with more weight on the rows that the previous
      one misclassified. A weighted vote of the weak learners gives the class.
  weak learner:
    en: weak classifier
    cs: slabý klasifikátor
    pl: słaby klasyfikator
    means: >-
      A simple classifier that needs to be only a little more accurate than random guessing.
      Boosting combines many weak learners.

dependence:
  contingency table:
    en: [cross-tabulation, crosstab, two-way table, two-way frequency table]
    cs: kontingenční tabulka
    pl: [tabela kontyngencji, tablica kontyngencji, tablica wielodzielcza, tabela krzyżowa]
    also:
      - tabela kontygencji
      - contingency
      - contingency matrix
      - cross table
      - křížová tabulka
      - tabela wielodzielcza
      - tablica dwudzielcza
      - tablica krzyżowa
      - macierz kontyngencji
    means: >-
      A table that shows the number of rows for each combination of the values of two attributes.
  fourfold table:
    en: 2×2 table
    cs: [čtyřpolní tabulka, čtyřpolní kontingenční tabulka]
    pl: [tablica czteropolowa, tabela czteropolowa]
    means: A contingency table of two attributes that have two values each.
  frequency distribution:
    cs: rozdělení četností
    pl: [rozkład liczności, rozkład liczebności]
    means: >-
      The number of rows for each value, or for each combination of values. On the Szczecin problem
      sheet, “rozkład liczności” has counts and “rozkład częstości” has relative frequencies.
  joint distribution:
    cs: sdružené rozdělení
    pl: [rozkład łączny, rozkład częstości]
    means: >-
      The probability, or the relative frequency, of each combination of the values of two or more
      attributes.
  marginal distribution:
    en: [marginals, marginal, margins]
    cs: [marginální rozdělení, marginály, marginální četnosti]
    pl: [rozkład brzegowy, rozkłady brzegowe]
    also: [prawdopodobieństwo brzegowe, marginal probability]
    means: >-
      The distribution of one attribute alone. It is calculated from the row totals or the column
      totals of a contingency table.
  product distribution:
    cs: součinové rozdělení
    pl: rozkład produktowy
    means: >-
      The joint distribution that two attributes would have if they were independent. Each cell is
      the product of its two marginal probabilities.
  independence:
    cs: nezávislost
    pl: niezależność
    means: >-
      Two attributes are independent if $P(a, d) = P(a)·P(d)$ for all their values $a$ and $d$. Then
      neither gives information about the other.
  expected count:
    en: expected frequency
    cs: očekávaná četnost
    pl: [liczność oczekiwana, liczebność oczekiwana]
    means: >-
      The mean count that a cell would have if the attributes were independent. It is the row total
      times the column total, divided by the grand total.
  chi-squared test:
    en: [chi-square test, χ² test, chi-squared, chi-square]
    cs: [chí-kvadrát test, chí kvadrát, test chí-kvadrát]
    pl: [test chi-kwadrat, chi-kwadrat, test χ²]
    means: >-
      A test that compares observed counts with expected counts, for example to test independence.
      Its statistic is $χ² = Σ (observed − expected)²/expected$.
  degrees of freedom:
    en: [df, dof, degree of freedom, number of degrees of freedom]
    cs: [stupně volnosti, počet stupňů volnosti, stupeň volnosti]
    pl: [stopnie swobody, liczba stopni swobody, stopień swobody]
    means: >-
      The number of values that can vary freely when the totals or the estimated parameters are
      fixed. A test of independence on $r$ rows and $c$ columns has $(r − 1)·(c − 1)$. A
      goodness-of-fit test with $k$ classes has $k − 1$, and so does a t-test on $k$ folds.
  significance level:
    en: [level of significance, alpha]
    cs: hladina významnosti
    pl: poziom istotności
    means: >-
      The limit $α$ that is chosen for the probability of rejecting a true null hypothesis. For an
      exact test on counts, that probability is at most $α$, and is often smaller.
  critical value:
    cs: [kritická hodnota, tabulková hodnota]
    pl: wartość krytyczna
    means: >-
      The value with which a test statistic is compared. If the statistic is more extreme, the test
      rejects the null hypothesis.
  p-value:
    cs: [p-hodnota, dosažená hladina významnosti]
    pl: [wartość p, p-wartość]
    means: >-
      The probability of a result that is at least as extreme as the observed result, if the null
      hypothesis is true.
  Fisher's exact test:
    en: [Fisher's test, Fisher]
    cs: [Fisherův test, Fisherův exaktní test, Fisherův přesný test]
    pl: [dokładny test Fishera, test dokładny Fishera, test Fishera]
    means: >-
      A test of independence that is valid for small counts too. It adds the probabilities of all
      tables that have the observed totals and are at least as extreme as the observed table.

regression:
  linear regression:
    cs: lineární regrese
    pl: regresja liniowa
    means: Predicting a numeric target by a linear function of the attributes.
  least squares:
    en: [method of least squares, ordinary least squares, least squares method, OLS]
    cs: [metoda nejmenších čtverců, nejmenší čtverce, MNČ]
    pl: [metoda najmniejszych kwadratów, najmniejsze kwadraty, MNK]
    means: Choosing the coefficients that minimise the sum of the squared residuals.
  residual:
    cs: [reziduum, residuum]
    pl: [reszta, residuum]
    means: An observed value minus the value that the model predicts.
  mean squared error:
    en: MSE
    cs: střední kvadratická chyba
    pl: błąd średniokwadratowy
    means: The mean of the squared residuals.
  covariance:
    cs: kovariance
    pl: kowariancja
    means: >-
      The mean of the products of the deviations of two attributes from their means. The unbiased
      estimate from a sample of $n$ rows divides their sum by $n − 1$.
  correlation coefficient:
    en: [correlation, Pearson's r, Pearson correlation, Pearson's correlation coefficient]
    cs: [korelační koeficient, korelace, Pearsonův korelační koeficient]
    pl: [współczynnik korelacji, korelacja, współczynnik korelacji Pearsona]
    means: >-
      The covariance divided by the product of the two standard deviations. It lies between −1 and
      1, and measures the strength and the direction of a linear relationship.
  multiple regression:
    cs: [vícenásobná regrese, mnohonásobná regrese, vícerozměrná regrese, mnohorozměrná regrese]
    pl: [regresja wieloraka, regresja wielokrotna]
    means: Regression of one target on several attributes.
  multivariate regression:
    cs: [mnohorozměrná regrese, vícerozměrná regrese]
    pl: regresja wielowymiarowa
    means: Regression with several targets. Some books use this name for multiple regression.
  logistic regression:
    cs: logistická regrese
    pl: regresja logistyczna
    means: >-
      A model in which the logarithm of the odds of a class is a linear function of the attributes.
  discriminant analysis:
    en: [linear discriminant analysis, LDA]
    cs: diskriminační analýza
    pl: analiza dyskryminacyjna
    means: >-
      Classification that calculates one discriminant function for each class, and chooses the class
      with the largest value. The functions are linear if the classes are normally distributed with
      the same covariance matrix.
  extrapolation:
    en: extrapolating
    cs: extrapolace
    pl: ekstrapolacja
    means: Using a model outside the range of the data to which it was fitted.

clustering:
  cluster:
    cs: shluk
    pl: [skupienie, klaster]
    means: A group of points that are more similar to each other than to the other points.
  k-means:
    cs: [k-means, metoda k-středů, k-středů, k-průměrů]
    pl: [algorytm k-średnich, k-średnich, metoda k-średnich]
    means: >-
      A clustering algorithm that repeats two steps: assign each point to the nearest centroid, and
      move each centroid to the mean of its points.
  centroid:
    en: [cluster centre, centre, center, cluster center]
    cs: [centroid, těžiště, střed shluku]
    pl: [centroid, środek ciężkości, środek skupienia]
    also:
      - centre of gravity
      - centre of mass
      - center of gravity
      - center of mass
      - střed
      - centrum shluku
      - środek
      - środek klastra
      - centrum skupienia
      - centrum
      - cluster centroid
      - centroid shluku
    means: The mean of the points of a cluster.
  elbow method:
    en: elbow
    cs: metoda lokte
    pl: metoda łokcia
    means: >-
      A way to choose the number of clusters $k$. Plot the within-cluster sum of squares against
      $k$, and choose the $k$ after which it decreases only slowly. This bend of the curve is the
      elbow.
  k nearest neighbours:
    en: [kNN, k nearest neighbors]
    cs: k nejbližších sousedů
    pl: k najbliższych sąsiadów
    means: Classifying a row by the most frequent class among the $k$ nearest training rows.
  Euclidean distance:
    cs: [eukleidovská vzdálenost, euklidovská vzdálenost]
    pl: odległość euklidesowa
    means: The square root of the sum of the squared differences of the coordinates.
  Manhattan distance:
    en: city-block distance
    cs: manhattanská vzdálenost
    pl: [odległość Manhattan, metryka miejska]
    means: The sum of the absolute differences of the coordinates.
  LVQ:
    en: learning vector quantisation
    cs: učící vektorová kvantizace
    pl: adaptacyjna kwantyzacja wektorowa
    also: [LVQ1, vektorová kvantizace, kwantyzacja wektorowa]
    means: >-
      A method that learns prototypes with class labels. The nearest prototype moves towards a
      training row of the same class, and away from a row of a different class.

pca:
  principal component:
    en: component
    cs: hlavní komponenta
    pl: [składowa główna, główna składowa]
    means: >-
      A unit eigenvector of the covariance matrix. The first component is the direction of the
      largest variance. Each later one has the largest variance among the directions that are
      orthogonal to the earlier ones.
  Karhunen-Loève expansion:
    en: Karhunen-Loève transform
    cs: Karhunenův-Loèveův rozvoj
    pl: [rozwinięcie Karhunena-Loèvego, transformacja Karhunena-Loèvego]
    also: Karhunen-Loevevův rozvoj
    means: >-
      Writing data in the basis of the eigenvectors of their covariance matrix, in order of
      decreasing variance.
  covariance matrix:
    en: [dispersion matrix, variance-covariance matrix]
    cs: [kovarianční matice, disperzní matice, varianční matice]
    pl: macierz kowariancji
    means: >-
      The symmetric matrix that has the variances of the attributes on its diagonal, and their
      covariances in the other entries.
  eigenvector:
    cs: [vlastní vektor, charakteristický vektor]
    pl: wektor własny
    means: "A non-zero vector $v$ that a matrix $C$ only multiplies by a number: $C·v = λ·v$."
  eigenvalue:
    en: [characteristic value, characteristic number]
    cs: [vlastní číslo, charakteristické číslo, vlastní hodnota]
    pl: wartość własna
    also: [characteristic root, latent root, charakteristická hodnota, wartość charakterystyczna]
    means: The number $λ$ in $C·v = λ·v$. In PCA it is the variance along the eigenvector $v$.
  centring:
    en: centering
    cs: [centrování, vycentrování]
    pl: centrowanie
    means: Subtracting the mean of each attribute from the values of that attribute.
  component score:
    en: [score, projection]
    cs: [komponentní skóre, projekce]
    pl: [rzut, rzutowanie]
    means: The coordinate of a centred row along a principal component.
  one-hot encoding:
    en: [binarisation, one-hot]
    cs: binarizace
    pl: binaryzacja
    means: >-
      Replacing a nominal attribute with $k$ values by $k$ columns of 0 and 1, one for each value.
      Dummy coding is different: it uses $k − 1$ columns.
  dummy coding:
    en: dummy variables
    cs: [dummy proměnné, umělé proměnné]
    pl: [zmienne zero-jedynkowe, zmienne fikcyjne]
    means: >-
      Replacing a nominal attribute with $k$ values by $k − 1$ columns of 0 and 1. The remaining
      value has 0 in all the columns. One-hot encoding uses $k$ columns, but some programs use one
      name for both.
  nominal scale:
    en: [nominal attribute, categorical attribute]
    cs: [nominální škála, kategoriální atribut]
    pl: [skala nominalna, atrybut nominalny]
    means: A scale whose values are only names. They have no order and no distances.
  Hebb's rule:
    en: [Hebbian learning, Hebb, Hebbian, Hebbian rule, Hebb's law]
    cs: [Hebbovské učení, Hebbovo pravidlo, Hebbovské pravidlo, Hebbovo učení]
    pl: [reguła Hebba, uczenie hebbowskie]
    also:
      - Hebbian learning rule
      - Hebb's learning rule
      - Hebb's postulate
      - Hebbův zákon
      - Hebbovské
      - Hebba
      - uczenie Hebba
      - reguła uczenia Hebba
      - prawo Hebba
    means: >-
      Changing a weight in proportion to the product of the activities of the two neurons that it
      connects.
  Oja's rule:
    cs: [Ojovo pravidlo, Ojův algoritmus]
    pl: reguła Oji
    means: >-
      The update $w ← w + γ·y·(x − y·w)$, with the input $x$, the output $y$ and the learning rate
      $γ$. It is Hebb's rule with an extra term that keeps the length
      of $w$ near 1.

perceptron:
  linear separability:
    en: [linearly separable, separability, separable]
    cs: [lineární separabilita, lineárně separabilní, lineární separovatelnost]
    pl: [liniowa separowalność, liniowo separowalne, liniowo separowalny, separowalność liniowa]
    also:
      - separabilita
      - separovatelnost
      - lineárně separovatelné
      - lineárně oddělitelné
      - lineární oddělitelnost
      - separowalność
      - liniowo separowane
      - liniowo rozdzielne
      - linear separable
    means: >-
      Two classes are linearly separable if some hyperplane has one class on one side, and the other
      class on the other side.
  absolute linear separability:
    cs: absolutní lineární separabilita
    pl: absolutna liniowa separowalność
    also:
      - absolute separability
      - absolutely separable
      - strict linear separability
      - absolutní separabilita
    literal: pl
    means: Linear separability in which no point lies on the hyperplane.
  separating hyperplane:
    en: [hyperplane, decision boundary]
    cs: [dělicí nadrovina, nadrovina]
    pl: [hiperpłaszczyzna rozdzielająca, prosta separacji, hiperpłaszczyzna]
    means: >-
      The set of points $x$ with $⟨w, x⟩ + b = 0$. A perceptron gives different classes to its two
      sides.
  weight vector:
    en: weights
    cs: [váhový vektor, váhy]
    pl: [wektor wag, wagi]
    means: >-
      The vector $w$ of the weights of a neuron. It is perpendicular to the separating hyperplane.
  bias:
    cs: bias
    pl: [wyraz wolny, obciążenie]
    also: [práh, próg]
    means: >-
      The constant $b$ in $⟨w, x⟩ + b$, which shifts the hyperplane. The threshold has the opposite
      sign: $θ = −b$. Some Czech and Polish texts use “práh” or “próg” for both, so check the sign.
  threshold:
    cs: práh
    pl: próg
    means: >-
      The number $θ$ that $⟨w, x⟩$ must exceed for a perceptron to give the class +1. The bias has
      the opposite sign: $b = −θ$.
  perceptron rule:
    en: perceptron learning rule
    cs: perceptronový algoritmus učení
    pl: [reguła perceptronu, algorytm uczenia perceptronu]
    means: >-
      If a row $x$ of class $d = ±1$ is misclassified or lies on the boundary, add $η·d·x$ to $w$ and
      $η·d$ to $b$. Here $η$ is the learning rate.
  convergence:
    cs: konvergence
    pl: zbieżność
    means: >-
      Approaching or reaching a final result. The perceptron rule converges after finitely many
      updates if the classes are linearly separable.
  margin:
    en: [separation margin, margin of separation]
    cs: [odstup, okraj]
    pl: [margines separacji, margines]
    means: >-
      The smallest value of $d·(⟨w, x⟩ + b)$ over the rows $x$ with their classes $d$. If $‖w‖ = 1$,
      it is the smallest signed distance of a row from the hyperplane.
  dot product:
    en: [scalar product, inner product]
    cs: skalární součin
    pl: iloczyn skalarny
    means: "The sum of the products of the corresponding entries: $⟨w, x⟩ = Σ w_i·x_i$."
  norm:
    cs: norma
    pl: [norma, norma wektora]
    means: "The length of a vector: $‖w‖ = √⟨w, w⟩$."
  Cauchy-Schwarz inequality:
    en: [Cauchy-Schwarz, Schwarz inequality, Cauchy-Bunyakovsky-Schwarz inequality]
    cs: [Cauchyho-Schwarzova nerovnost, Cauchyova-Schwarzova nerovnost, Schwarzova nerovnost]
    pl: [nierówność Cauchy'ego-Schwarza, twierdzenie Cauchy'ego-Schwarza, nierówność Schwarza]
    also:
      - Cauchy-Schwartz
      - Cauchy inequality
      - Cauchy-Schwarz theorem
      - Cauchy-Schwartz inequality
      - Cauchy-Bunyakovsky-Schwarz
      - Cauchy-Bunyakovsky inequality
      - CBS
      - Cauchy-Schwarzova nerovnost
      - Cauchy-Schwartzova nerovnost
      - Cauchy-Schwarzova
      - Cauchy'ego-Schwarza
      - nierówność Cauchy-Schwarza
      - nierówność Cauchy'ego-Schwartza
      - twierdzenie Cauchy'ego-Schwartza
      - twierdzenie Cauchy-Schwartz
      - Schwarz
      - Cauchyho-Schwarzova
      - Cauchy-Schwarz ineq
      - nierówność Buniakowskiego-Schwarza
    means: >-
      The inequality $|⟨w, x⟩| ≤ ‖w‖·‖x‖$. It says that the cosine of the angle between two vectors
      lies between −1 and 1.
  pocket algorithm:
    cs: přihrádkový algoritmus
    pl: algorytm kieszonkowy
    means: >-
      Perceptron learning that stores the best weights so far. In Gallant's version, these have the
      longest run of consecutive correct classifications. Many courses use the fewest training
      errors instead.
  ratchet:
    cs: [přihrádkový algoritmus se západkou, západka]
    pl: [algorytm kieszonkowy z zapadką, zapadka]
    literal: cs
    means: >-
      An extra test in the pocket algorithm. New weights enter the pocket only if they also classify
      more rows of the whole training set correctly.
  learning rate:
    cs: [parametr učení, rychlost učení]
    pl: współczynnik uczenia
    means: The factor that controls the size of each update of the weights.
  epoch:
    cs: epocha
    pl: epoka
    means: One pass of a learning algorithm through all the rows of the training set.

neural:
  backpropagation:
    en: [back-propagation of error, backprop]
    cs: [zpětné šíření, zpětné šíření chyby, zpětná propagace]
    pl: [wsteczna propagacja błędu, propagacja wsteczna]
    means: >-
      Gradient descent for a layered network. The deltas of each layer are calculated from the
      deltas of the next layer.
  hidden layer:
    cs: skrytá vrstva
    pl: warstwa ukryta
    means: >-
      A layer of neurons between the inputs and the output layer. Its neurons have no target
      outputs.
  activation function:
    en: transfer function
    cs: [přenosová funkce, aktivační funkce]
    pl: funkcja aktywacji
    means: The function $f$ that gives the output of a neuron from its potential (weighted sum) $ξ$.
  sigmoid:
    en: logistic function
    cs: sigmoida
    pl: [sigmoida, funkcja sigmoidalna]
    means: The activation function $f(ξ) = 1/(1 + exp(−ξ))$. Its derivative is $f(ξ)·(1 − f(ξ))$.
  delta rule:
    cs: delta pravidlo
    pl: reguła delta
    means: >-
      The update $Δw_ij = η·δ_j·y_i$. It is one step of gradient descent for the weight from neuron
      $i$ to neuron $j$. Here $η$ is the learning rate, $δ_j$ is the delta of neuron $j$, and $y_i$
      is the output of neuron $i$.
  gradient descent:
    en: gradient method
    cs: [gradientní metoda, gradientní sestup]
    pl: [metoda gradientu prostego, spadek gradientu]
    means: Minimising a function by small steps in the direction opposite to its gradient.
  Hopfield network:
    cs: [Hopfieldova síť, Hopfieldovy sítě]
    pl: sieć Hopfielda
    means: >-
      A network of binary neurons that are all connected by symmetric weights. It recalls a pattern
      by changing its state until the state is stable.
  energy function:
    en: [energy, Lyapunov function]
    cs: [energetická funkce, energie]
    pl: [funkcja energetyczna, funkcja energii, energia]
    means: >-
      The function $E = −½·Σ w_ij·s_i·s_j$ of a Hopfield network with the weights $w_ij$ and the
      states $s_i$. Updating one neuron never increases $E$.
  associative memory:
    en: content-addressable memory
    cs: asociativní paměť
    pl: [pamięć skojarzeniowa, pamięć asocjacyjna]
    means: A memory that finds a stored pattern from an incomplete or noisy copy of that pattern.
  Kohonen map:
    en: [self-organising map, SOM, Kohonen network]
    cs: [Kohonenova mapa, Kohonenovy mapy, samoorganizující se mapa]
    pl: [sieć Kohonena, mapa Kohonena, mapa samoorganizująca się]
    means: >-
      A grid of neurons that learns without classes. The neuron whose weights are nearest to an
      input, and its neighbours on the grid, move towards that input.
  competitive learning:
    en: [competition, winner takes all]
    cs: [kompetiční učení, kompetice, soutěžní učení]
    pl: uczenie konkurencyjne
    means: >-
      Learning in which the neuron that matches an input best is the winner. Only the winner, and
      possibly its neighbours, are updated.
  neighbourhood function:
    en: [neighborhood function, neighbourhood]
    cs: [funkce okolí, okolí, funkce laterální interakce]
    pl: [funkcja sąsiedztwa, sąsiedztwo]
    means: >-
      The function that says how strongly a neuron of a Kohonen map is updated. It depends on the
      distance on the grid between the neuron and the winner.

genetic:
  genetic algorithm:
    cs: genetický algoritmus
    pl: algorytm genetyczny
    means: >-
      A search method that changes a population of encoded solutions by selection, crossover and
      mutation.
  fitness:
    en: fitness function
    cs: [ohodnocení, zdatnost, fitness funkce]
    pl: [przystosowanie, funkcja przystosowania]
    means: A number that says how good an individual is. Selection prefers a higher fitness.
  selection of parents:
    en: selection
    cs: selekce
    pl: selekcja
    means: >-
      Choosing the individuals that produce offspring. An individual with a higher fitness is more
      likely to be chosen.
  roulette selection:
    en: [roulette wheel, roulette]
    cs: [ruletová selekce, ruleta]
    pl: [selekcja ruletkowa, metoda ruletki]
    means: Selection in which the probability of an individual is proportional to its fitness.
  crossover:
    en: recombination
    cs: křížení
    pl: krzyżowanie
    means: Making offspring from parts of two parents.
  mutation:
    cs: mutace
    pl: mutacja
    means: A random change of single genes, such as changing a bit from 0 to 1.
  elitism:
    en: [elitist selection, elitist strategy]
    cs: [elitismus, elitářství]
    pl: [elitaryzm, strategia elitarna, elityzm]
    also: [elite selection, elitní výběr, elitistická selekce, selekcja elitarna, model elitarny]
    means: Copying the best individuals into the next generation without any change.
  schema:
    en: schemata
    cs: schéma
    pl: schemat
    also: šablona
    means: A template of fixed values and wildcards. It represents all the strings that match it.
  order of a schema:
    cs: řád schématu
    pl: rząd schematu
    means: The number of fixed positions in the schema.
  defining length:
    cs: [definující délka, délka schématu]
    pl: [rozpiętość schematu, długość definiująca]
    means: The last fixed position of a schema minus its first fixed position.
  schema theorem:
    cs: věta o schématech
    pl: twierdzenie o schematach
    means: >-
      A lower bound on the expected number of strings that match a schema in the next generation.
      The bound is high for short, low-order schemata whose fitness is above the mean.

preprocessing:
  feature selection:
    en: attribute selection
    cs: [výběr příznaků, selekce atributů, výběr atributů]
    pl: [selekcja cech, selekcja atrybutów]
    means: >-
      Keeping some of the original attributes, and removing the others. The Prague summary also
      lists PCA under this name, although PCA is feature extraction.
  feature extraction:
    en: transformation
    cs: [extrakce příznaků, transformace]
    pl: ekstrakcja cech
    means: Calculating a few new attributes from the original attributes, as PCA does.
  filter method:
    en: filter
    cs: [metoda filtru, filtr]
    pl: [metoda filtracyjna, filtr]
    means: >-
      Choosing attributes by a score that is calculated from the data, without training a model.
  wrapper method:
    en: [wrapper, wrapper approach]
    cs: [metoda obálky, obálka]
    pl: [metoda opakowująca, metoda opakowana, metoda opakowania]
    also: [obálková metoda, obalová metoda, wrappery, wrapping, metoda powłoki, wrapper selection]
    means: Choosing attributes by training and testing the model on subsets of the attributes.
  forward selection:
    en: bottom-up selection
    cs: [postup zdola nahoru, dopředný výběr]
    pl: [selekcja w przód, selekcja postępująca]
    means: Starting with no attributes, and adding the most useful attribute in each step.
  backward elimination:
    en: [top-down selection, backward selection]
    cs: [postup shora dolů, zpětná eliminace]
    pl: eliminacja wsteczna
    means: Starting with all attributes, and removing the least useful attribute in each step.
  discretisation:
    en: [binning, quantisation, bucketing]
    cs: diskretizace
    pl: dyskretyzacja
    also:
      - discretising
      - categorisation
      - kategorizace
      - kvantizace
      - kategoryzacja
      - kwantyzacja
      - discretise
    means: Replacing the values of a numeric attribute by intervals.
  cut point:
    en: cut
    cs: dělicí bod
    pl: [punkt podziału, punkt cięcia]
    means: The boundary between two neighbouring intervals.
  Fayyad-Irani method:
    en: Fayyad-Irani
    cs: Fayyadův-Iraniho algoritmus
    pl: metoda Fayyada-Iraniego
    also: Fayad-Irani
    means: >-
      Top-down discretisation. It splits an interval at the cut point with the highest information
      gain, if this gain exceeds a threshold.
  Lee-Shin method:
    en: Lee-Shin
    cs: algoritmus Leeho a Shina
    pl: metoda Lee i Shina
    literal: pl
    means: >-
      Bottom-up discretisation. It repeatedly merges the two neighbouring intervals whose class
      distributions are most similar.
  KEX:
    cs: diskretizace v systému KEX
    pl: dyskretyzacja KEX
    literal: pl
    means: >-
      A system whose discretisation labels each value with a class or with “?”, and then joins
      neighbouring values that have the same label.
  fuzzy discretisation:
    en: fuzzy intervals
    cs: [fuzzy diskretizace, fuzzy intervaly]
    pl: dyskretyzacja rozmyta
    means: >-
      Discretisation into overlapping intervals. A value belongs to each interval with a degree from
      0 to 1.
  membership function:
    en: characteristic function
    cs: [charakteristická funkce, funkce příslušnosti]
    pl: funkcja przynależności
    means: >-
      The function that gives the degree, from 0 to 1, with which a value belongs to a fuzzy
      interval.
  minimum description length:
    en: MDL
    cs: minimální délka popisu
    pl: minimalna długość opisu
    means: >-
      The principle that the best model needs the fewest bits to describe both the model and the
      data.

association:
  market basket analysis:
    en: [MBA, basket analysis]
    cs: analýza nákupního košíku
    pl: analiza koszykowa
    means: Finding the items that often occur together in transactions.
  transaction:
    en: basket
    cs: [transakce, košík]
    pl: [transakcja, koszyk]
    means: A set of items that occurred together, such as the products of one purchase.
  association rule:
    cs: asociační pravidlo
    pl: reguła asocjacyjna
    also: if-then rule
    means: >-
      A rule $X → Y$, which says that baskets with the items $X$ often contain the items $Y$ too.
      The antecedent is $X$, and the consequent is $Y$.
  antecedent:
    cs: [předpoklad, antecedent]
    pl: [poprzednik, poprzednik reguły]
    means: The left side $X$ of a rule $X → Y$. It is the condition of the rule.
  consequent:
    cs: [závěr, sukcedent, konsekvent]
    pl: [następnik, następnik reguły]
    means: The right side $Y$ of a rule $X → Y$. It is the conclusion of the rule.
  support:
    cs: podpora
    pl: wsparcie
    means: >-
      The number, or the proportion, of the baskets that contain all the items of an itemset. For a
      rule, the itemset consists of the items of both sides.
  confidence:
    cs: [spolehlivost, platnost, konfidence]
    pl: [zaufanie, ufność, wiarygodność]
    also: [conf, rule confidence, spolehlivost pravidla, zaufanie reguły, ufność reguły, pewność]
    means: >-
      The proportion of the baskets with the antecedent of a rule that also contain its consequent.
      For $X → Y$, it estimates $P(Y | X)$.
  lift:
    en: [improvement, interest]
    cs: [zlepšení, zajímavost]
    pl: [lift, przyrost]
    also:
      - zdvih
      - lift ratio
      - rule lift
      - interest factor
      - zlepšení pravidla
      - podniesienie
      - współczynnik lift
    means: >-
      The ratio $P(X and Y)/(P(X)·P(Y))$ for a rule $X → Y$. It compares how often $X$ and $Y$ occur
      together with how often they would if they were independent.
  frequent itemset:
    en: [frequent set, large itemset]
    cs: [častá množina položek, častá množina, frekventovaná množina]
    pl: [zbiór częsty, zbiory częste, podzbiór częsty]
    means: A set of items whose support is at least the minimum support.
  minimum support:
    en: [minsup, minsupp]
    cs: minimální podpora
    pl: minimalne wsparcie
    means: The smallest support with which an itemset is frequent.
  anti-monotone:
    en: [anti-monotonicity, Apriori principle, downward closure]
    cs: [antimonotónní, antimonotónnost]
    pl: [antymonotoniczny, antymonotoniczność]
    means: >-
      A measure is anti-monotone if adding an item to an itemset never increases the measure. Support
      is anti-monotone, so every subset of a frequent itemset is frequent.
  Apriori algorithm:
    cs: algoritmus Apriori
    pl: algorytm Apriori
    means: >-
      An algorithm that finds the frequent itemsets in order of size. It generates the candidates of
      size $k$ from the frequent itemsets of size $k − 1$.
  candidate pruning:
    en: pruning
    cs: prořezávání
    pl: przycinanie kandydatów
    literal: pl
    means: Removing a candidate itemset without counting it, because it has an infrequent subset.
  negative border:
    cs: negativní hranice
    pl: [brzeg negatywny, negatywna granica]
    also: [negative boundary, záporná hranice, brzeg ujemny]
    literal: cs
    means: The infrequent itemsets whose proper subsets are all frequent.
  search tree:
    en: enumeration tree
    cs: prohledávací strom
    pl: [drzewko przeszukiwań, drzewo przeszukiwań]
    also: wyliczanie podzbiorów
    means: >-
      A tree that contains each itemset once. A child adds one item that is greater than all the
      items of its parent.
  co-occurrence table:
    cs: tabulka četností
    pl: tabela współwystępowania
    literal: pl
    means: A table that shows how many baskets contain each pair of items.
  virtual item:
    cs: virtuální položka
    pl: [pozycja wirtualna, element wirtualny]
    also:
      - virtual product
      - virtuální produkt
      - produkt wirtualny
      - towar wirtualny
      - virtuální položky
    literal: pl
    means: >-
      A fact about a transaction, such as the day or the method of payment, that is added to the
      transaction as an item.
  taxonomy:
    en: item hierarchy
    cs: taxonomie
    pl: taksonomia
    also: zobecňování
    means: >-
      A hierarchy of items. It is used to replace rare items by more general ones, such as a brand
      or a category.
  dissociation rule:
    en: negative association rule
    cs: [disociační pravidlo, disociační pravidla]
    pl: [reguła dysocjacyjna, negatywna reguła asocjacyjna]
    literal: pl
    means: An association rule that contains a negated item, such as “not milk”.
  time window:
    cs: [časové okénko, okénko]
    pl: okno czasowe
    also: [časové řady, time series]
    means: An interval of a time series whose events are treated as one basket.

networks:
  scale-free network:
    en: scale-free
    cs: [bezškálová síť, SF-síť]
    pl: sieć bezskalowa
    means: A network whose degree distribution follows a power law, at least for large degrees.
  degree:
    en: node degree
    cs: [stupeň uzlu, stupeň vrcholu, stupeň]
    pl: [stopień węzła, stopień wierzchołka, stopień]
    means: The number of links of a node.
  hub:
    cs: [hub, centrum]
    pl: [hub, koncentrator]
    also: [huby, hub node, rozbočovač, centrální uzel, węzeł centralny]
    means: A node that has many more links than most other nodes.
  power law:
    cs: [mocninný zákon, mocninné rozdělení]
    pl: [rozkład potęgowy, prawo potęgowe]
    means: A distribution with $P(k) ∝ k^−γ$. It is a straight line when both axes are logarithmic.
  preferential attachment:
    en: [rich get richer, Matthew effect]
    cs: [preferenční připojování, preferenční napojování]
    pl: [preferencyjne dołączanie, preferencyjne przyłączanie, dołączanie preferencyjne]
    also:
      - cumulative advantage
      - preferential linking
      - preferenční připojení
      - přednostní připojování
      - preferencyjne łączenie
    means: >-
      A new node links to an existing node with a probability that is proportional to the degree of
      the existing node.
  random graph:
    en: Erdős-Rényi graph
    cs: náhodný graf
    pl: graf losowy
    means: A network in which each pair of nodes is linked independently, with the same probability.

bayes:
  naive Bayes classifier:
    en: naive Bayes
    cs: [naivní bayesovský klasifikátor, naivní Bayes]
    pl: [naiwny klasyfikator Bayesa, naiwny klasyfikator bayesowski]
    means: >-
      A classifier that assumes that the attributes are independent, given the class. It multiplies
      the prior probability of a class by one conditional probability for each attribute.
  conditional independence:
    en: [conditionally independent, class-conditional independence]
    cs: podmíněná nezávislost
    pl: [warunkowa niezależność, niezależność warunkowa]
    means: >-
      The property $P(a, b | c) = P(a | c)·P(b | c)$ for all values. When $c$ is known, $a$ gives no
      further information about $b$.
  Laplace smoothing:
    en: [Laplace correction, add-one smoothing, additive smoothing, Laplace, Laplace estimator]
    cs: [Laplaceova korekce, Laplaceovo vyhlazování, Laplaceovo vyhlazení]
    pl: [poprawka Laplace'a, wygładzanie Laplace'a]
    also:
      - add-one
      - Laplacian smoothing
      - Laplacian correction
      - Laplace estimate
      - Laplaceův odhad
      - Laplaceova oprava
      - korekta Laplace'a
      - estymator Laplace'a
      - add-1 smoothing
      - rule of succession
      - Laplace's rule of succession
    means: Adding a constant, usually 1, to every count, so that no estimated probability is 0.
  Zero Rule:
    en: [ZeroR, majority classifier]
    cs: většinový klasifikátor
    pl: [klasyfikator Zero Rule, klasyfikator większościowy]
    literal: cs
    means: The classifier that ignores the attributes, and always predicts the most frequent class.
  decision rule:
    cs: rozhodovací pravidlo
    pl: reguła decyzyjna
    means: >-
      A rule for choosing a class. A randomised decision rule chooses class $i$ with a probability
      $q_i$.
  Bayesian network:
    en: [belief network, Bayes net]
    cs: [bayesovská síť, bayesovské sítě]
    pl: [sieć bayesowska, sieć Bayesa]
    means: >-
      A directed acyclic graph whose nodes are random variables. Each node has a conditional
      probability table.
  conditional probability table:
    en: CPT
    cs: tabulka podmíněných pravděpodobností
    pl: [tablica prawdopodobieństw warunkowych, tabela prawdopodobieństw warunkowych]
    means: >-
      The table at a node of a Bayesian network. It gives the distribution of the node's variable
      for each combination of the values of its parents.
  directed acyclic graph:
    en: DAG
    cs: orientovaný acyklický graf
    pl: skierowany graf acykliczny
    means: >-
      A graph whose edges are arrows, and in which no path along the arrows returns to its start.
  causal inference:
    en: predictive inference
    cs: kauzální inference
    pl: wnioskowanie przyczynowe
    means: In a Bayesian network, calculating the probability of an effect from its observed causes.
  diagnostic inference:
    en: [diagnostic reasoning, diagnostic, bottom-up inference]
    cs: [diagnostická inference, diagnostická]
    pl: [wnioskowanie diagnostyczne, diagnostyczne]
    means: In a Bayesian network, calculating the probability of a cause from its observed effects.
  maximum-likelihood estimate:
    en: [maximum likelihood, MLE]
    cs: [maximálně věrohodný odhad, metoda maximální věrohodnosti]
    pl: [estymator największej wiarygodności, metoda największej wiarygodności]
    means: The values of the parameters for which the observed data have the highest probability.
  EM algorithm:
    en: [EM, expectation-maximisation]
    cs: EM algoritmus
    pl: algorytm EM
    means: >-
      An algorithm for data with hidden values. It repeats two steps: the E step calculates expected
      counts, and the M step calculates the maximum-likelihood parameters from these counts.
  Kalman filter:
    cs: [Kalmanův filtr, Kalmanovy filtry]
    pl: filtr Kalmana
    means: >-
      An algorithm that estimates a hidden state over time. It repeats two steps: predict the state,
      and correct the prediction with a noisy measurement.
