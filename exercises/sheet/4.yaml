format: 1
topic: pca
exercises:
  - id: sheet/4
    title: Principal components of the contact lenses
    credit: After problem 4 of Marcin Korzeń's sheet for Algorytmy eksploracji danych, Szczecin.
    parts:
      a:
        question: Binarise age, so that it is represented only by columns of 0 and 1.
        table: {data: contact-lenses}
        choose:
          ask: How do you binarise age?
          hint: Either give every value a column, or divide the values into two groups.
          options:
            - text: age has a 0/1 column for each of its values (one-hot)
              given: {one-hot: age}
            - text: age is 0 for young, and 1 for the other two
              given: {order: "age=young;pre-presbyopic|presbyopic"}
            - text: age is 1 for presbyopic, and 0 for the other two
              given: {order: "age=young|pre-presbyopic;presbyopic"}
            - text: age is 1 for pre-presbyopic, and 0 for the other two
              given: {order: "age=young|presbyopic;pre-presbyopic"}
        stages:
          coded:
            method: encode
            given: {data: contact-lenses, columns: age}
            follows: a
            ask: [row.1, row.9, row.17]
            final: [row.9]
            solution: Recoding age
        note: >
          A single 0/1 column merges two of the three ages, and one-hot columns distinguish all three
          but lose their order. In both cases, each column is 1 in a third or two thirds of the rows, so its
          variance is 1/3·2/3 = 2/9. Two one-hot columns are never 1 together, so their covariance
          is 0 − 1/3·1/3 = −1/9.
      b:
        question: >
          Choose three nominal attributes, and code their values as numbers. Number
          the values from 0 in these orders: young, pre-presbyopic, presbyopic; myope, hypermetrope; no, yes;
          reduced, normal.
        table: {data: contact-lenses}
        choose:
          ask: Which attributes do you take?
          hint: Age is the only one of the four attributes with more than two values.
          options:
            - text: age as 0, 1, 2, with astigmatism and tears as 0/1
              given:
                columns: age,astigmatism,tears
                order: ["age=young,pre-presbyopic,presbyopic", "astigmatism=no,yes",
                        "tears=reduced,normal"]
            - text: age as 0, 1, 2, with prescription and tears as 0/1
              given:
                columns: age,prescription,tears
                order: ["age=young,pre-presbyopic,presbyopic", "prescription=myope,hypermetrope",
                        "tears=reduced,normal"]
            - text: age as 0, 1, 2, with prescription and astigmatism as 0/1
              given:
                columns: age,prescription,astigmatism
                order: ["age=young,pre-presbyopic,presbyopic", "prescription=myope,hypermetrope",
                        "astigmatism=no,yes"]
            - text: prescription, astigmatism and tears as 0/1, with age left out
              given:
                columns: prescription,astigmatism,tears
                order: ["prescription=myope,hypermetrope", "astigmatism=no,yes",
                        "tears=reduced,normal"]
            - text: prescription, astigmatism and tears as 0/1, together with the binarised age
              follows: a
              given:
                columns: age,prescription,astigmatism,tears
                order: ["prescription=myope,hypermetrope", "astigmatism=no,yes",
                        "tears=reduced,normal"]
        stages:
          coded:
            method: encode
            given: {data: contact-lenses}
            follows: b
            ask: [row.2, row.15, row.20]
            final: [row.15]
        note: >
          The column lenses is the class, so it is not coded. The later parts ask how well the
          attributes predict it.
      c:
        question: Find the covariance matrix of these coded attributes, dividing by $n$.
        method: pca
        given: {data: contact-lenses}
        follows: b
        ask: [mean, covariance]
        solution: [Centre the data, The covariance matrix]
        note:
          - >
            The table has every combination of the attributes' values exactly once. So different
            attributes are independent and have covariance 0: with one column for each attribute,
            the matrix is diagonal.
          - >
            Prescription, astigmatism and tears as 0/1 each have variance 1/4. Age has 2/3 as 0, 1, 2,
            and 2/9 as a 0/1 column. Only one-hot columns of age give entries off the diagonal, of
            −1/9.
      d:
        question: >
          Find the first principal component of these coded attributes. Divide the covariances by $n$.
        method: pca
        given: {data: contact-lenses}
        follows: b
        ask: [eigenvalues, component.1]
        final: [eigenvalues, component.1]
        solution: [Its eigenvalues, The principal components, Explained variance]
        note: >
          The answer depends on the coding. With age as 0, 1, 2, its variance of 2/3 is the largest, and
          the first component is the age axis. With no age, or a 0/1 age of variance 2/9,
          prescription, astigmatism and tears give three eigenvalues of 1/4, so the first component
          is not unique. One-hot age gives the eigenvalue 1/3 twice: every unit vector within its three
          columns whose entries add up to 0 is then a first component.
      e:
        question: >
          Project the patients on the first principal component of the coded attributes, and draw
          the classes of lenses along it. If several directions tie, take the $v₁$ that is given.
        stages:
          axis:
            method: pca
            given: {data: contact-lenses, target: lenses}
            follows: b
            ask: [levels, class_counts]
            solution: The classes along the first component
          picture:
            title: Reading the picture
            kind: concept
            question: Then say what your picture shows, and why.
            right: The classes overlap at the same few points, since $v₁$ involves only one attribute
            wrong:
              Each class lies in a separate interval, since $v₁$ has the greatest variance: >
                A large variance of the rows does not mean that the classes are far apart.
              All patients fall on one point, since the attributes are uncorrelated: >
                Uncorrelated attributes still vary. The variance along $v₁$ is its eigenvalue.
              The 24 patients fall on 24 points, since no two rows are equal: >
                The projection removes every difference that is perpendicular to $v₁$.
            hint: Which entries of $v₁$ are not 0?
            why: >
              The score depends on a single attribute, so it takes two or three values, and patients
              of different classes have the same score.
      f:
        question: >
          The patients are projected on the first principal component of the coded attributes. Find
          how well the kind of lenses can be predicted from that one number.
        stages:
          axis:
            method: pca
            given: {data: contact-lenses, target: lenses}
            follows: b
            ask: [parted, baseline]
            final: [parted]
            solution: [The classes along the first component, How well the projection parts the classes]
          verdict:
            title: The verdict
            kind: concept
            question: Then say whether the projection is a good basis for prescribing lenses, and why.
            right: No, since PCA maximises the variance and does not use the class
            wrong:
              No, since the attributes contain no information about the lenses: >
                Together the attributes determine the class: a decision tree classifies all 24 rows
                correctly.
              Yes, since the first component keeps the most information about the class: >
                The first component keeps the most variance of the attributes, which here depends on their coding.
              Yes, since a rule that uses it is correct for more than half of the patients: >
                The Zero Rule is also correct for more than half, and it uses no attribute. A useful
                classifier must be more accurate.
            hint: Compare with the Zero Rule, and check whether the class was used to find $v₁$.
            why: >
              The direction of greatest variance does not have to separate the classes. Age gives
              almost no information about the lenses: its information gain is 0.039 of 1.326 bits.
              The attribute tears has the highest gain, but a rule on its axis classifies at most 17
              of the 24 rows correctly. The Zero Rule classifies 15 correctly.
        note: >
          Where prescription, astigmatism and tears tie for the first component, some of the tied
          directions are much better: along astigmatism + 2·tears, 21 of the 24 rows can be classified
          correctly. But the class is needed to find that direction, and PCA does not use the class.
