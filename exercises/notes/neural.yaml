passages:
  - title: Backpropagation
    methods: [backprop]
    text:
      - >-
        In a layered network, neuron j has the potential ξ_j = Σ w_ij·y_i + b_j and the output y_j =
        f(ξ_j). The activation function f must be non-linear, or the layers collapse into one, and
        differentiable. The sigmoid has f′ = y·(1 − y). Training is gradient descent on E = ½·Σ (y −
        d)², summed over patterns and output neurons: Δw = −η·∂E/∂w.
      - procedure:
          - Pass the input forward, layer by layer.
          - Work out each output neuron's delta, δ_j = −∂E/∂ξ_j, from its target.
          - Pass the deltas back to each hidden layer, through the old weights.
          - Change each weight by η times the delta at its end times the signal at its start.
      - method: backprop
        given:
          x: 1
          target: 1
          rate: 1
          weights: [0, 2]
          biases: [0, -1]
        example: >-
          a chain of one input, one hidden and one output neuron, with the weights 0 and 2 and the
          biases 0 and −1. The input and the target are 1, so both neurons give 0.5.
        steps: [layer.2.deltas, layer.1.deltas, layer.2.changes]
      - >-
        Descent can end in a local minimum. Start from small random weights, so that the hidden
        neurons differ.

  - title: The Hopfield network
    methods: [hopfield]
    text:
      - >-
        Neurons with the states ±1 are all linked to one another, and form an associative memory.
        Hebb's rule stores the patterns x in one go, by a sum over them. No neuron has a weight to
        itself: w_ii = 0.
      - method: hopfield
        stated:
          weights: w_ij (i ≠ j) = Σ x_i·x_j
      - procedure:
          - Set the state to the noisy input.
          - >-
            Set one neuron at a time to the sign of its field h_i = Σ w_ij·s_j. At a field of 0,
            leave it.
          - Stop after a pass with no change.
      - method: hopfield
        given:
          patterns: 1 -1 1 -1
          state: 1 1 1 -1
        example: (1, −1, 1, −1) is stored, the input is (1, 1, 1, −1), and the neuron is i = 2.
        steps: [E = first_energy, h_i = pass.1.field.2]
        show: conclusions
      - >-
        Every flip lowers the energy, and the states are finite in number, so recall ends in a
        stable state. It may be a spurious one, such as a pattern's negative. The capacity is low:
        about 0.14 random patterns for each neuron.

  - title: The Kohonen map
    methods: [kohonen]
    text:
      - >-
        Neurons lie on a grid, and each has a weight vector in the space of the inputs. There is no
        teacher: this is competitive learning.
      - procedure:
          - The neuron whose weights are nearest to the input wins, and inhibits the others.
          - >-
            It and its neighbours on the grid move towards the input. The neighbourhood function h
            says how strongly.
          - The rate α and the neighbourhood shrink with time.
      - method: kohonen
        given:
          data: points
          weights: 2 2; 4 4; 6 6
          rate: 0.5
        formulas: [new w = step.1.weights]
      - >-
        In the end, neurons that are close on the grid stand for similar inputs. LVQ1 is the
        supervised relative: the winner alone moves, towards an example of its own class and away
        from any other.

pitfalls:
  - Hidden deltas use the weights as they were before the update. Do not forget $f′$.
  - Update Hopfield neurons one at a time. All at once, they can oscillate.
  - >-
    Kohonen's winner is found by distance in the input space, and its neighbours by distance on the
    grid.
