# Our own study, so nothing here is `reported`. The format is in docs/claims.md.
format: 1
title: One benchmark of explainers
source: Our own study.
results: results/${scale}-${data}/explainers

protocol:
  # The values at full scale, which are ours.
  - {param: "${scale}.explainers.sources.${data}.digits", published: all of MNIST, what: Digits}
  - {param: "${scale}.explainers.sources.${data}.brain", published: MRI scans, otherwise: stand-in, what: Brain images}
  - {param: "${scale}.explainers.slices.runs", published: 6, what: Models (slices)}
  - {param: "${scale}.explainers.slices.rows", published: 14, what: Rows that a model explains (slices)}
  - {param: "${scale}.explainers.slices.rechecked", published: 4, what: Rows explained again (slices)}
  - {param: "${scale}.explainers.slices.train_rows", published: 5712, what: Most training rows (slices)}
  - {param: "${scale}.explainers.slices.epochs", published: 15, what: Epochs (slices)}
  - {param: "${scale}.explainers.slices.side", published: 64, what: Side in pixels (slices)}
  - {param: "${scale}.explainers.slices.budget.samples", published: 1000, what: Samples (slices)}
  - {param: "${scale}.explainers.slices.budget.orders", published: 2, what: SHAP's orders (slices)}
  - {param: "${scale}.explainers.slices.budget.steps", published: 50, what: Steps of a path (slices)}
  - {param: "${scale}.explainers.slices.budget.segments", published: 40, what: Superpixels (slices)}
  - {param: "${scale}.explainers.slices.budget.max_calls", published: 30000, what: Bound on an anchor (slices)}
  - {param: "${scale}.explainers.slices.budget.scored", published: 100, what: Rows for permutation (slices)}
  - {param: "${scale}.explainers.mnist.runs", published: 5, what: Models (digits)}
  - {param: "${scale}.explainers.mnist.rows", published: 20, what: Rows that a model explains (digits)}
  - {param: "${scale}.explainers.mnist.rechecked", published: 6, what: Rows explained again (digits)}
  - {param: "${scale}.explainers.mnist.train_rows", published: 60000, what: Most training rows (digits)}
  - {param: "${scale}.explainers.mnist.epochs", published: 3, what: Epochs (digits)}
  - {param: "${scale}.explainers.mnist.budget.samples", published: 1000, what: Samples (digits)}
  - {param: "${scale}.explainers.mnist.budget.orders", published: 4, what: SHAP's orders (digits)}
  - {param: "${scale}.explainers.mnist.budget.steps", published: 50, what: Steps of a path (digits)}
  - {param: "${scale}.explainers.mnist.budget.segments", published: 40, what: Superpixels (digits)}
  - {param: "${scale}.explainers.mnist.budget.max_calls", published: 50000, what: Bound on an anchor (digits)}
  - {param: "${scale}.explainers.mnist.budget.scored", published: 200, what: Rows for permutation (digits)}
  - {param: "${scale}.explainers.xor.runs", published: 6, what: Models (XOR)}
  - {param: "${scale}.explainers.xor.rows", published: 20, what: Rows that a model explains (XOR)}
  - {param: "${scale}.explainers.xor.rechecked", published: 10, what: Rows explained again (XOR)}
  - {param: "${scale}.explainers.xor.train_rows", published: 800, what: Most training rows (XOR)}
  - {param: "${scale}.explainers.xor.epochs", published: 20, what: Epochs (XOR)}
  - {param: "${scale}.explainers.xor.budget.samples", published: 5000, what: Samples (XOR)}
  - {param: "${scale}.explainers.xor.budget.orders", published: 100, what: SHAP's orders (XOR)}
  - {param: "${scale}.explainers.xor.budget.steps", published: 50, what: Steps of a path (XOR)}
  - {param: "${scale}.explainers.xor.budget.max_calls", published: 200000, what: Bound on an anchor (XOR)}
  - {param: "${scale}.explainers.xor.budget.scored", published: 200, what: Rows for permutation (XOR)}

pages:
  index.qmd:
    figures:
      - id: explainers-faithfulness
        finding: true
        shows: Faithfulness, the insertion area less the deletion area. A guess scores 0 on average.
        reads: [overall/table.csv]
      - id: explainers-truth
        finding: true
        shows: The share of the true features that a map ranks first. They are the two bits of XOR, or the pixels of the lesion.
        reads: [overall/table.csv]
      - id: explainers-change
        finding: true
        shows: How far a map changes when the model has learnt nothing. At 0 the map ignores the model.
        reads: [overall/table.csv]
      - id: explainers-stability
        finding: true
        shows: The overlap of the key features after a little noise and a new seed.
        reads: [overall/table.csv]
      - id: explainers-sparsity
        finding: true
        shows: The Gini index of a map's sizes. At 1 a single feature holds all the weight.
        reads: [overall/table.csv]
      - id: explainers-calls
        finding: true
        shows: The rows that the model is asked about for one explanation.
        reads: [overall/table.csv]
      - id: explainers-seconds
        finding: true
        shows: Processor time for one explanation, on one thread. It differs between machines and builds.
        reads: [seconds/table.csv, overall/table.csv]
      - id: explainers-lesion-maps
        finding: true
        shows: Every method's map of the first slice that was drawn for explaining, with the lesion outlined.
        reads: [scores/lesions.npz]
      - id: explainers-digit-maps
        finding: true
        shows: Every method's map of the first digit that was drawn for explaining.
        reads: [scores/mnist.npz]
      - id: explainers-brain-maps
        finding: true
        shows: Every method's map of the first brain image that was drawn for explaining. The MRI scans have no masks, so only a generated slice has its lesion outlined.
        reads: [brain/brain.npz]
    tables:
      - id: explainers-advice
        finding: true
        shows: The method to use. It is the cheapest of those that pass both checks and are the most faithful or tied for it. Its ties follow, from cheap to dear.
        cells: overall/{row}.{column}
        columns:
          - {key: use, label: Use}
          - {key: cost, label: Model calls}
          - {key: ties, label: Tied with it}
        rows:
          - {key: xor.any, label: "XOR, network"}
          - {key: trees.any, label: "XOR, trees"}
          - {key: mnist.any, label: "MNIST"}
          - {key: lesions.any, label: "Lesions"}
          - {key: brain.any, label: "Brain images"}
          - {key: xor.black_box, label: "XOR, network, black box"}
          - {key: trees.black_box, label: "XOR, trees, black box"}
          - {key: mnist.black_box, label: "MNIST, black box"}
          - {key: lesions.black_box, label: "Lesions, black box"}
          - {key: brain.black_box, label: "Brain images, black box"}
      - id: explainers-scores-xor
        finding: true
        shows: Every score on XOR, for the network.
        cells: scores/xor.{row}.{column}
        columns: &measures
          - {key: faithfulness, label: Faithfulness}
          - {key: truth, label: Truth found}
          - {key: change, label: Change}
          - {key: stability, label: Stability}
          - {key: sparsity, label: Sparsity}
        rows: &methods
          - {key: saliency, label: Saliency}
          - {key: gradient_input, label: Gradient × input}
          - {key: guided, label: Guided backpropagation}
          - {key: gradcam, label: Grad-CAM}
          - {key: integrated, label: Integrated gradients}
          - {key: expected, label: Expected gradients}
          - {key: tree_shap, label: Tree SHAP}
          - {key: shap, label: SHAP}
          - {key: partition, label: Partition SHAP}
          - {key: lime, label: LIME by feature}
          - {key: lime_segments, label: LIME by superpixel}
          - {key: anchors, label: Anchors}
          - {key: flips, label: Finite differences}
          - {key: permutation, label: Permutation}
          - {key: ablation, label: Ablation}
          - {key: native, label: Native importance}
          - {key: random, label: Random (baseline)}
          - {key: distance, label: Distance from the mean (baseline)}
          - {key: edges, label: Edge detector (baseline)}
          - {key: centre, label: Centre prior (baseline)}
      - id: explainers-scores-trees
        finding: true
        shows: Every score on XOR, for the boosted trees.
        cells: scores/trees.{row}.{column}
        columns: *measures
        rows: *methods
      - id: explainers-scores-mnist
        finding: true
        shows: Every score on MNIST.
        cells: scores/mnist.{row}.{column}
        columns: *measures
        rows: *methods
      - id: explainers-scores-lesions
        finding: true
        shows: Every score on the generated lesions.
        cells: scores/lesions.{row}.{column}
        columns: *measures
        rows: *methods
      - id: explainers-scores-brain
        finding: true
        shows: Every score on the brain images.
        cells: brain/brain.{row}.{column}
        columns: *measures
        rows: *methods
      - id: explainers-call-counts
        finding: true
        shows: The model calls for one explanation. A baseline makes none.
        cells: overall/{column}.{row}.calls
        columns: &sets
          - {key: xor, label: "XOR, network"}
          - {key: trees, label: "XOR, trees"}
          - {key: mnist, label: MNIST}
          - {key: lesions, label: Lesions}
          - {key: brain, label: Brain images}
        rows:
          - {key: saliency, label: Saliency}
          - {key: gradient_input, label: Gradient × input}
          - {key: guided, label: Guided backpropagation}
          - {key: gradcam, label: Grad-CAM}
          - {key: integrated, label: Integrated gradients}
          - {key: expected, label: Expected gradients}
          - {key: tree_shap, label: Tree SHAP}
          - {key: shap, label: SHAP}
          - {key: partition, label: Partition SHAP}
          - {key: lime, label: LIME by feature}
          - {key: lime_segments, label: LIME by superpixel}
          - {key: anchors, label: Anchors}
          - {key: flips, label: Finite differences}
          - {key: permutation, label: Permutation}
          - {key: ablation, label: Ablation}
          - {key: native, label: Native importance}
      - id: explainers-given
        finding: true
        shows: The share of maps that are not empty, for the methods that can give an empty one.
        cells: overall/{column}.{row}.given
        columns: *sets
        rows:
          - {key: gradcam, label: Grad-CAM}
          - {key: anchors, label: Anchors}
          - {key: permutation, label: Permutation}
          - {key: ablation, label: Ablation}
    claims:
      - id: explainers-learnt
        finding: true
        says: The explained models have learnt their tasks.
        test: The test accuracy of the worst of each set's models. On MRI scans it may be too high, since near copies are left in, and one patient's scans may lie on both sides of the split.
        checks:
          - {what: "XOR, network", measure: scores/xor.accuracy, above: 0.95}
          - {what: "XOR, trees", measure: scores/trees.accuracy, above: 0.95}
          - {what: MNIST, measure: scores/mnist.accuracy, above: 0.9}
          - {what: Lesions, measure: scores/lesions.accuracy, above: 0.9}
          - {what: Brain images, measure: brain/brain.accuracy, above: 0.8}
      - id: explainers-baselines
        finding: true
        says: The baselines score as baselines should.
        test: A random map must be no more faithful than a guess and find the truth only by chance, which is 0.2 on XOR. A map that never sees the model must not change with it.
        checks:
          - {what: "Random map's faithfulness, MNIST", measure: scores/mnist.random.faithfulness, above: -0.15, below: 0.15}
          - {what: "Random map's faithfulness, lesions", measure: scores/lesions.random.faithfulness, above: -0.15, below: 0.15}
          - {what: "Random map's truth found, XOR", measure: scores/xor.random.truth, below: 0.4}
          - {what: "Random map's truth found, lesions", measure: scores/lesions.random.truth, below: 0.1}
          - {what: "Edge detector's change, lesions", measure: scores/lesions.edges.change, at_most: 0}
      - id: explainers-no-winner
        finding: true
        says: No method is best by every measure on every data set, even with cost left aside.
        test: A contest is one data set and one measure of quality. A method leads it if it is the best or is tied with the best.
        checks:
          - {what: Methods that lead every contest, measure: overall/always_leading, at_most: 0}
          - {what: Contests, measure: overall/contests}
          - {what: Most that one method leads, measure: overall/most_led}
          - {what: That method, measure: overall/most_leading}
      - id: explainers-no-most-faithful
        finding: true
        says: No method is the most faithful on every data set.
        test: The same, for faithfulness alone. A method cannot lead on a set that it does not support.
        checks:
          - {what: Methods that lead on every set, measure: overall/always_faithful, at_most: 0}
          - {what: Sets, measure: overall/sets}
          - {what: Most that one method leads, measure: overall/most_faithful_led}
          - {what: That method, measure: overall/most_faithful_leading}
          - {what: Those that lead on every set that they support, measure: overall/faithful_where_supported}
      - id: explainers-centre-truth
        finding: true
        says: The heat maps find a lesion better than a centre prior does.
        test: Each map's truth found less the centre prior's, on the same generated slices.
        checks:
          - {what: "Saliency", measure: scores/lesions.saliency.truth.over_centre, above: 0}
          - {what: "Guided backpropagation", measure: scores/lesions.guided.truth.over_centre, above: 0}
          - {what: "Grad-CAM", measure: scores/lesions.gradcam.truth.over_centre, above: 0}
          - {what: "Integrated gradients", measure: scores/lesions.integrated.truth.over_centre, above: 0}
      - id: explainers-distance-truth
        finding: true
        says: The heat maps find a lesion better than each pixel's distance from the mean image does.
        test: Each map's truth found less that baseline's, on the same generated slices.
        checks:
          - {what: "Saliency", measure: scores/lesions.saliency.truth.over_distance, above: 0}
          - {what: "Guided backpropagation", measure: scores/lesions.guided.truth.over_distance, above: 0}
          - {what: "Grad-CAM", measure: scores/lesions.gradcam.truth.over_distance, above: 0}
          - {what: "Integrated gradients", measure: scores/lesions.integrated.truth.over_distance, above: 0}
      - id: explainers-centre-faithful
        finding: true
        says: On the brain images, the heat maps are more faithful than a centre prior and an edge detector.
        test: Each map's faithfulness less the baseline's, on the same slices.
        tried: Grad-CAM trails the edge detector under each of the six networks. We trained the first again, and computed both maps and their curves in plain PyTorch and SciPy on all 84 slices. Grad-CAM scores 0.08 at the last rectifier and −0.02 at the convolution before it, and the edges 0.30.
        checks:
          - {what: "Saliency, over the centre", measure: brain/brain.saliency.faithfulness.over_centre, above: 0}
          - {what: "Guided backpropagation, over the centre", measure: brain/brain.guided.faithfulness.over_centre, above: 0}
          - {what: "Grad-CAM, over the centre", measure: brain/brain.gradcam.faithfulness.over_centre, above: 0}
          - {what: "Integrated gradients, over the centre", measure: brain/brain.integrated.faithfulness.over_centre, above: 0}
          - {what: "Saliency, over the edges", measure: brain/brain.saliency.faithfulness.over_edges, above: 0}
          - {what: "Guided backpropagation, over the edges", measure: brain/brain.guided.faithfulness.over_edges, above: 0}
          - {what: "Grad-CAM, over the edges", measure: brain/brain.gradcam.faithfulness.over_edges, above: 0}
          - {what: "Integrated gradients, over the edges", measure: brain/brain.integrated.faithfulness.over_edges, above: 0}
      - id: explainers-randomised
        finding: true
        says: On the brain images, the heat maps change when the network's weights are drawn afresh.
        test: The change must pass 0.5, so that the rank correlation of the two maps is under 0.5 in size. The change in the values' sizes alone is shown too, for a map that is drawn without its signs.
        checks:
          - {what: "Saliency", measure: brain/brain.saliency.change, above: 0.5}
          - {what: "Guided backpropagation", measure: brain/brain.guided.change, above: 0.5}
          - {what: "Grad-CAM", measure: brain/brain.gradcam.change, above: 0.5}
          - {what: "Integrated gradients", measure: brain/brain.integrated.change, above: 0.5}
          - {what: "Guided backpropagation, sizes alone", measure: brain/brain.guided.size_change}
          - {what: "Integrated gradients, sizes alone", measure: brain/brain.integrated.size_change}
