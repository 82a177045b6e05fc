format: 1
exercises:
  - id: pca/first-direction
    title: The first component
    kind: concept
    question: Which direction is the first principal component?
    right: The one along which the data vary most
    wrong:
      The one that separates the classes best:
        PCA never sees the classes. That is the aim of discriminant analysis.
      The axis of the attribute with the largest variance:
        A component is in general a mixture of attributes, with more variance than any one.
      The one from the origin to the mean of the data:
        The mean is subtracted first, so where the cloud lies plays no part.
    hint: Picture the cloud of points as an ellipse.
    why: >-
      It is the long axis of the cloud: the eigenvector of the covariance matrix with the largest
      eigenvalue.

  - id: pca/steps
    title: PCA in order
    kind: concept
    question: Order the steps of classical PCA.
    order:
      - Subtract each attribute's mean
      - Form the covariance matrix
      - Find its eigenvalues and eigenvectors
      - Keep the eigenvectors with the largest eigenvalues
      - Project the rows on to them
    hint: The matrix is built from deviations.
    why: >-
      Centred data give the covariance (dispersion) matrix, whose leading eigenvectors are the new
      axes.

  - id: pca/why-centre
    title: Forgetting the means
    kind: concept
    question: >-
      A small cloud of points lies far from the origin. PCA is run on the raw products $x_i·x_j$, with
      no centring. Where does the first direction point?
    right: Roughly from the origin to the cloud
    wrong:
      Roughly along the cloud's long axis, as before:
        The squared mean swamps the spread within the cloud.
      Along the cloud's short axis: Nothing reverses the order of the cloud's own axes.
      Nowhere, as the matrix has no eigenvectors: It is still symmetric, so it has a full set.
    hint: The matrix is now the covariance plus μ·μᵀ.
    why: Without centring, distance from the origin counts as if it were variation.

  - id: pca/variance-along
    title: The variance along a component
    kind: concept
    question: >-
      In $C·v = λ·v$, the number $λ$ is the variance of the data along the component $v$. What is $λ$
      called?
    term: eigenvalue
    wrong:
      eigenvector: That is the direction v.
    hint: Czech notes may call it characteristic.
    why: Each one, divided by their sum, is the share of the variance that its component explains.

  - id: pca/explained-share
    title: How much is kept
    kind: concept
    question: >-
      A covariance matrix has the eigenvalues 6, 3 and 1. What share of the variance does the first
      component keep?
    right: 60%
    wrong:
      33%: "Components are not equal: each keeps its own eigenvalue."
      78%: That squares the eigenvalues, which are variances already.
      47%: That takes their roots. Variances add up, and standard deviations do not.
    hint: The eigenvalues add up to the total variance.
    why: >-
      It keeps 6/(6 + 3 + 1). The other 40% is the mean squared error of the reconstruction, as a
      share of the total.

  - id: pca/covariance-facts
    title: The covariance matrix
    kind: concept
    question: Which statements hold for every covariance matrix?
    right:
      - It is symmetric
      - None of its eigenvalues is negative
      - Its diagonal sums to the sum of its eigenvalues
    wrong:
      None of its entries is negative:
        Attributes that move in opposite directions have a negative covariance.
      It has one row for each row of the data: It has a row and a column for each attribute.
    hint: Its diagonal entries and its eigenvalues are all variances.
    why: >-
      $cov(x, y) = cov(y, x)$, a variance cannot be negative, and turning the axes keeps the total
      variance.

  - id: pca/opposite-sign
    title: The sign of a component
    kind: concept
    claim: If $v$ is a first principal component, then $−v$ is one too.
    right: True, both span one line and give the same variance
    wrong:
      True, $−v$ belongs to the eigenvalue with the opposite sign: $C·(−v) = λ·(−v)$, with the same $λ$.
      False, $−v$ is the direction of the least variance:
        The least variance lies at right angles to $v$.
      False, the entries of a component have to be positive:
        Entries may have any sign. Making the first one positive is a convention.
    hint: Put −v into C·v = λ·v.
    why: The scores change sign and nothing else does, so programs differ in which they print.

  - id: pca/units-matter
    title: Metres or millimetres
    kind: concept
    claim: >-
      Changing the unit of one attribute can change the principal components of a covariance matrix.
    right: True, its variance grows or shrinks against the others
    wrong:
      True, its correlations with the others are changed: Correlations have no unit. Covariances do.
      False, centring takes the units out of the data:
        Centring shifts the values, and leaves their scale.
      False, the components are scaled to a length of 1:
        That fixes their length, and not their direction.
    hint: What happens to a variance when metres become millimetres?
    why: >-
      It grows a million times, and the first component swings towards that axis. Standardise
      attributes whose units differ.

  - id: pca/projection-predicts
    title: Variance and the class
    kind: concept
    course: szczecin
    question: >-
      The contact-lens data, with age coded 0, 1, 2 and the rest 0/1, are projected on to the first
      component, which is the age axis. Why does that predict the lens poorly?
    right: The direction was chosen without looking at the class
    wrong:
      One dimension can never hold three classes apart:
        Three classes can lie in three intervals of a line.
      The last component is the one that holds the class:
        No component is tied to the class, first or last.
      Age has less variance than the other attributes have:
        It has the most, 2/3 against 1/4, which is why it comes first.
    hint: What does PCA maximise?
    why: >-
      Age varies most merely through its coding. The lens depends mainly on tears and astigmatism,
      which the projection discards.

  - id: pca/equal-eigenvalues
    title: Equal variances
    kind: concept
    question: >-
      Three uncorrelated attributes each have the variance 1/4. What is their first principal
      component?
    right: Any unit vector will do
    wrong:
      The diagonal (1, 1, 1)/√3 alone: It has the variance 1/4, but so has every other direction.
      The first attribute's axis alone:
        A program may print that, but the order of the columns is arbitrary.
      There is none, as the matrix is singular: The matrix is $I/4$, which is invertible.
    hint: Work out the variance along any unit vector.
    why: >-
      With $C = I/4$ every direction is an eigenvector with the same eigenvalue, so PCA singles none
      out.

  - id: pca/karhunen-loeve
    title: The Karhunen-Loève expansion
    kind: concept
    course: prague
    question: >-
      The Karhunen-Loève expansion, like a Fourier series, writes data in an orthogonal basis. What
      sets it apart?
    right: Its basis is worked out from the data's covariance
    wrong:
      Its basis is made of sines of rising frequency:
        That is Fourier's, which is the same for all data.
      Its terms all carry an equal share of the variance:
        They are ordered by falling variance, so that the tail can be cut off.
      It keeps some original attributes and drops the others:
        Each term mixes the attributes. It transforms, and does not select.
    hint: PCA is the way to compute it.
    why: >-
      The basis is the eigenvectors. The coefficients are uncorrelated, and no other basis gives a
      smaller mean squared error when cut off after as many terms.

  - id: pca/encode-colours
    title: Numbers for names
    kind: concept
    question: Why is coding red, green and blue as 0, 1 and 2 a poor preparation for PCA?
    right: It invents an order and distances among the colours
    wrong:
      It gives the column a mean that is not zero: Centring removes any mean.
      It loses track of which rows had which colour:
        The coding can be reversed. It adds structure, and loses nothing.
      PCA takes only columns that hold 0 and 1: It takes any numbers.
    hint: Is green really halfway between the other two?
    why: >-
      Codes in order suit ordered values, such as age groups. Unordered ones need a 0/1 column each.

  - id: pca/encode-indicators
    title: Binarised columns
    kind: concept
    claim: The three 0/1 columns made by binarising an attribute with three values are uncorrelated.
    right: False, a 1 in one of them forces 0 in the others
    wrong:
      True, each stands for a different value:
        Different values exclude each other, which is a strong dependence.
      True, the product of any two of them is 0:
        The covariance is that mean product less the product of the means.
      False, they rise and fall together: They move in opposite directions.
    hint: What do the three add up to in each row?
    why: >-
      Two of them have the covariance $−p·q$, which is −1/9 for equally frequent values. As they sum
      to 1, one eigenvalue is 0.

  - id: pca/oja-hebb
    title: The trouble with Hebb's rule
    kind: concept
    question: >-
      A linear neuron learns from centred data by Hebb's rule, $w ← w + γ·y·x$. What goes wrong, that
      Oja's rule puts right?
    right: The length of $w$ grows without limit
    wrong:
      The weights die away to zero: Each step adds $2γ·y²$ and more to $‖w‖²$, so it never shrinks.
      It turns $w$ towards the least variance:
        It turns $w$ towards the greatest variance, as Oja's rule does.
      It needs a target output for each row: Both rules are unsupervised.
    hint: Oja's rule adds the term −γ·y²·w.
    why: >-
      Hebb's rule finds the direction but diverges in length. Oja's decay term holds the length near
      1.

  - id: pca/oja-origin
    title: Where Oja's rule comes from
    kind: concept
    question: Order the steps that lead from Hebb's rule to Oja's.
    order:
      - Take a Hebbian step $w + γ·y·x$
      - Divide the result by its length
      - Expand the quotient as a Taylor series in $γ$
      - Drop the terms in $γ²$ and above
    hint: The rule is an approximation to an exact normalisation.
    why: For $‖w‖ = 1$ and a small $γ$, what remains is $w + γ·y·(x − y·w)$.

  - id: pca/oja-limit
    title: Where the weights end
    kind: concept
    question: >-
      Oja's rule is run on centred data, from a random start and with a suitably falling rate. What
      does $w$ approach?
    right: A unit eigenvector with the largest eigenvalue
    wrong:
      The mean of the rows that were presented to it:
        That is where a lone Kohonen neuron goes. Here the mean is 0.
      An eigenvector as long as its eigenvalue:
        Its length tends to 1. The eigenvalue is the mean of $y²$.
      Whichever eigenvector lay nearest to the start:
        "The others are unstable: any trace of the first one grows."
    hint: It is a way to do PCA one row at a time.
    why: It finds the first principal component, without ever forming the covariance matrix.

  - id: pca/procedure
    title: PCA in words
    kind: concept
    question: "Describe principal component analysis: its aim, its steps and its limits."
    points:
      - It seeks a few orthogonal directions that keep as much variance as possible.
      - Centre the data and form the covariance matrix.
      - Its unit eigenvectors are the components, and its eigenvalues their variances.
      - Keep those with the largest eigenvalues, and project the centred rows on to them.
      - It is linear, depends on the units, and ignores the classes.
    hint: Begin with what is maximised.
    why: PCA turns the axes so that the new attributes are uncorrelated and ordered by variance.
