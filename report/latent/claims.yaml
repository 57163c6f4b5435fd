# What the paper says and prints, and how each entry is tested. The format is in docs/claims.md.
# The wording is our English paraphrase. `reported` values are the paper's; every bound is ours.
format: 1
title: Counterfactuals from a GAN's latent space
source: >-
  Seung-Hyup Na and Seong-Whan Lee, Counterfactual Explanation for Classifier Through Latent Vector Manipulation in
  Disentangled Feature Space of Generative Adversarial Network. In Korean, Korea University, undated.
results: results/${scale}-${data}/latent

protocol:
  - {param: "${scale}.latent.digits.data.${data}.rows", published: 70000, what: Digits}
  - {param: "${scale}.latent.table.data.${data}.source", published: HELOC, otherwise: stand-in, what: Table}
  # The paper gives none of the rest. Each is our own value at full scale, and its card says so.
  - {param: "${scale}.latent.digits.networks.splits", published: 5, what: Splits of the digits (our choice)}
  - {param: "${scale}.latent.digits.networks.classifier.epochs", published: 8, what: Epochs of the classifier of digits (our choice)}
  - {param: "${scale}.latent.digits.networks.generator.width", published: 16, what: Width of the generator of digits (our choice)}
  - {param: "${scale}.latent.digits.networks.generator.epochs", published: 24, what: Epochs of the generator of digits (our choice)}
  - {param: "${scale}.latent.digits.networks.vae.epochs", published: 10, what: Epochs of the VAE of digits (our choice)}
  - {param: "${scale}.latent.digits.searches.queries", published: 1000, what: Digits explained (our choice)}
  - {param: "${scale}.latent.digits.searches.inversion_steps", published: 200, what: Steps of the inversion of a digit (our choice)}
  - {param: "${scale}.latent.digits.searches.descent_steps", published: 200, what: Steps of a descent on a digit (our choice)}
  - {param: "${scale}.latent.table.networks.splits", published: 20, what: Splits of the table (our choice)}
  - {param: "${scale}.latent.table.networks.generators", published: 5, what: Generators of records (our choice)}
  - {param: "${scale}.latent.table.networks.generator.epochs", published: 40, what: Epochs of the generator of records (our choice)}
  - {param: "${scale}.latent.table.searches.queries", published: 1000, what: Records explained (our choice)}

choices:
  - {open: The classifiers, taken: "Two convolutions and a dense layer of 128 units for digits. Dense layers of 64 and 32 units for the table."}
  - {open: The generator's layers, taken: "StarGAN's plan, made small: two halvings, three residual blocks and two doublings for digits, and three dense residual blocks for the table. The latent space lies after the second block."}
  - {open: The losses, taken: "A hinge loss on a realness score for each class, a class loss with a margin of five logits, and an L1 cycle loss. Their weights were chosen on validation rows, a tenth of the training part."}
  - {open: The generator's epochs, taken: "At full scale, 24 for digits and 40 for the table. The 24 were set by their time, after trials of 4 and 9 epochs whose test figures we had seen."}
  - {open: The generator's seed, taken: "One for digits, and five at full scale for the table. There a value is the generators' mean, and its spread holds each one's interval. A count or a p-value is their median. Examples and timings use the first."}
  - {open: The inversion, taken: "Adam, for a fixed number of steps, from the row's code for its own class. A table's errors are in standard deviations."}
  - {open: The step of λ, taken: "0.1, as in the paper's figures, from 0 to 1 with both ends."}
  - {open: What crossing means, taken: "Reaching the target class, as in equation 1. A path that never does has failed."}
  - {open: The queries and their targets, taken: "The first test rows, each with a class other than its predicted one, drawn evenly. Figures show the first queries."}
  - {open: HELOC's codes, taken: "Rows of nothing but −9 are dropped. −7 (it never happened) becomes one month more than the column's longest time. −8 and −9 (unknown) become the column's median over the whole table."}
  - {open: Decoded records, taken: "Rounded to whole numbers within the training range, before the classifier sees them. The two coded scales of delinquency count as numbers."}
  - {open: Distance, taken: "In pixels from 0 to 1, or in each column's standard deviation. A pixel counts as changed if it moves by over 0.05."}

pages:
  method.qmd:
    figures:
      - id: latent-fig-1
        section: 2.2
        shows: A sketch of the method. The walk runs from the query's code to the reference's, and stops just past the classifier's boundary.
      - id: latent-losses
        finding: true
        shows: Each generator's mean losses by epoch. The dashed line is the loss of a critic that cannot tell real rows from generated ones. The learning rate falls over the second half.
        reads: [digits/train/curves.csv, table/train/curves.csv]
    claims:
      - id: latent-c01
        section: 3
        says: The classifier of digits is right on 98.9% of the test part.
        test: Within half a point, on a fifth of all the digits.
        checks:
          - {what: Accuracy in per cent, measure: digits/train/accuracy, reported: 98.9, at_least: 98.4, at_most: 99.4, open: &classifier the paper does not describe its classifier}
      - id: latent-c02
        section: 3
        says: The classifier of HELOC is right on 74.8% of the test part.
        tried: >-
          At full scale this holds only through the tolerance, since each of our splits scores below the paper. Logistic
          regression, a random forest and boosted trees score about as our network does.
        checks:
          - {what: Accuracy in per cent, measure: table/train/accuracy, reported: 74.8, like: percentage, open: *classifier}
      - id: latent-e09
        finding: true
        says: Neither accuracy owes much to its one split.
        test: The splits differ by no more than the tolerances of claims 1 and 2. All values are in per cent.
        tried: >-
          At full scale the table's range misses its bound by one test row. It is no wider than chance alone would make
          it with so few test rows, and digits are well within theirs.
        checks:
          - {what: "Digits: range over the random splits", measure: digits/train/accuracy.range, at_most: 0.5}
          - {what: "Digits: accuracy on the data set's own split", measure: digits/train/accuracy.own}
          - {what: "Digits: its distance from the random splits' median", measure: digits/train/accuracy.own_gap, at_most: 0.5}
          - {what: "Table: range over the random splits", measure: table/train/accuracy.range, at_most: 2}
      - id: latent-c03
        section: 2.1
        says: The generator's output lies in the target class, and the cycle loss keeps it near the input.
        test: A stranger is a real row of the target class, drawn at random. Only the table's generators are trained again without the cycle loss.
        checks:
          - {what: "Digits: references given the target class", measure: digits/search/reference.valid, at_least: 0.95, open: &generator the paper gives neither the generator's layers nor its training}
          - {what: "Table: references given the target class", measure: table/search/reference.valid, at_least: 0.95, open: *generator}
          - {what: "Digits: distance from the query, over a stranger's", measure: digits/search/reference.over_stranger, below: 1}
          - {what: "Table: distance from the query, over a stranger's", measure: table/search/reference.over_stranger, below: 1}
          - {what: "Table: distance from the query, over that without the cycle loss", measure: table/search/reference.over_uncycled, below: 1}
      - id: latent-c04
        section: 2.2
        says: Inversion finds a code that gives the input back, in data space and in the latent space.
        tried: >-
          At full scale one test record lies far outside the training range, to which our decoder keeps. It makes up
          nearly all of the table's error, and the width of its interval. An inversion written afresh gives back nearly
          every record exactly.
        checks:
          - {what: "Digits: first term of equation 2, end over start", measure: digits/search/inversion.data_fall, below: 1}
          - {what: "Table: first term of equation 2, end over start", measure: table/search/inversion.data_fall, below: 1}
          - {what: "Digits: second term, end over start", measure: digits/search/inversion.latent_fall, below: 1}
          - {what: "Table: second term, end over start", measure: table/search/inversion.latent_fall, below: 1}
          - {what: "Digits: squared error, as a share of the data's variance", measure: digits/search/inversion.error, below: 0.05, open: *generator}
          - {what: "Table: squared error, as a share of the data's variance", measure: table/search/inversion.error, below: 0.05, open: *generator}
          - {what: "Digits: decoded rows that keep their class", measure: digits/search/inversion.same_class, at_least: 0.95, open: *generator}
          - {what: "Table: decoded rows that keep their class", measure: table/search/inversion.same_class, at_least: 0.95, open: *generator}

  paths.qmd:
    figures:
      - id: latent-fig-2
        section: 3
        shows: The first test digits, decoded along the walk. Each picture has its predicted class below it, and the frame marks the first of the target class.
        reads: [digits/search/exhibits.npz]
        claims: [latent-c05]
      - id: latent-fig-3
        section: 3
        shows: A made-up person's record, decoded along the walk. Colour shows how much of its own rise (red) or fall (blue) each feature has made, and the frame marks the first record of the target class.
        reads: [table/search/exhibits.npz]
        claims: [latent-c06]
      - id: latent-fig-4
        section: 3
        shows: The first test digits, the counterfactuals just past the boundary, and the references.
        reads: [digits/search/exhibits.npz]
        claims: [latent-c09, latent-c10]
        tried: The figure takes the verdict of claim 10, whose card gives the trials.
    tables:
      - id: latent-e08-digits
        finding: true
        shows: The bisected walk on digits, when it must reach a given probability of the target. A robust counterfactual keeps its class under noise of a tenth of each feature's unit.
        cells: digits/search/confidence.{row}.{column}
        columns: &at_confidence
          - {key: valid, label: Valid}
          - {key: l2, label: L2 distance}
          - {key: im1, label: IM1}
          - {key: gap, label: Distance to class}
          - {key: accepted, label: Forest agrees}
          - {key: robust, label: Robust}
        rows: &confidences [{key: half, label: At 0.5}, {key: seven, label: At 0.7}, {key: nine, label: At 0.9}]
      - id: latent-e08-table
        finding: true
        shows: The bisected walk on records, when it must reach a given probability of the target. A robust counterfactual keeps its class under noise of a tenth of each feature's unit.
        cells: table/search/confidence.{row}.{column}
        columns: *at_confidence
        rows: *confidences
    claims:
      - id: latent-c05
        section: 3
        says: A digit's shape changes gradually from the input to the reference as λ grows.
        test: On a gradual path, no step of 0.1 takes over a quarter of the length, and the rank correlation of λ with the target's probability exceeds 0.9.
        checks:
          - {what: "Paths that are gradual", measure: digits/search/path.gradual, at_least: 0.9, open: *generator}
      - id: latent-c06
        section: 3
        says: Each feature of a record moves one way along the path, in the direction that the data suggests.
        tried: >-
          At full scale every generator's share is above the bound, but one's interval reaches below it. About a third
          of the features do not move at all, and count as never turning back.
        checks:
          - {what: "Features that never turn back, after rounding", measure: table/search/columns.monotone, at_least: 0.95, open: *generator}
          - {what: "Changed features that move as the class means differ", measure: table/search/columns.agreeing, above: 0.5}
      - id: latent-c08
        section: 2.3
        says: Walking towards the reference crosses the boundary, and gives a valid counterfactual.
        checks:
          - {what: "Digits: paths that reach the target below λ = 1", measure: digits/search/path.crosses, at_least: 0.95, open: *generator}
          - {what: "Table: paths that reach the target below λ = 1", measure: table/search/path.crosses, at_least: 0.95, open: *generator}
          - {what: "Digits: λ at the crossing", measure: digits/search/path.position}
          - {what: "Table: λ at the crossing", measure: table/search/path.position}
          - {what: "Digits: number of paths that never cross", measure: digits/search/path.never}
          - {what: "Table: number of paths that never cross", measure: table/search/path.never}
      - id: latent-e07
        finding: true
        says: The first boundary that a digit's path crosses is the target's.
        test: We look at every step of 0.1, and allow the one path in twenty that claim 8 allows to fail.
        tried: >-
          At full scale a walk written afresh, on the same networks, finds as many such paths. Our targets are drawn at
          random, and the paper's pairs of digits are not stated. Walking on to the target class avoids the fault.
        checks:
          - {what: "Paths that pass through a third digit first", measure: digits/search/path.detour, at_most: 0.05}
      - id: latent-c09
        section: 3
        says: The counterfactual at the boundary changes the input less than the reference does.
        tried: >-
          This holds almost by construction, as the counterfactual lies part of the way to the reference.
        checks:
          - {what: "Digits: L1 distance, over the reference's", measure: digits/search/over_reference.l1, below: 1}
          - {what: "Table: L1 distance, over the reference's", measure: table/search/over_reference.l1, below: 1}
          - {what: "Digits: Wilcoxon's p for L1", measure: digits/search/over_reference.l1_p, below: 0.05}
          - {what: "Table: Wilcoxon's p for L1", measure: table/search/over_reference.l1_p, below: 0.05}
          - {what: "Digits: L2 distance, over the reference's", measure: digits/search/over_reference.l2, below: 1}
          - {what: "Table: L2 distance, over the reference's", measure: table/search/over_reference.l2, below: 1}
          - {what: "Digits: Wilcoxon's p for L2", measure: digits/search/over_reference.l2_p, below: 0.05}
          - {what: "Table: Wilcoxon's p for L2", measure: table/search/over_reference.l2_p, below: 0.05}
      - id: latent-c10
        section: 3
        says: Like the reference, the counterfactual at the boundary looks like data of the target class.
        test: We read this strictly, as “as much as the reference”. Each measure is divided by the reference's, and may be a tenth worse.
        tried: >-
          At full scale the strict reading fails. A walk written afresh shows the gap too, with a second convolutional
          network, nearest neighbours or logistic regression in place of the forest. Read only as “it too looks like the target class”, the claim holds for six or seven digits in ten, and for half to three quarters of the records,
          according to the judge. The paper says it of the examples in Figure 4, which our copy lacks.
        checks:
          - {what: "Digits: distance to the target class", measure: digits/search/over_reference.gap, at_most: 1.1}
          - {what: "Table: distance to the target class", measure: table/search/over_reference.gap, at_most: 1.1}
          - {what: "Digits: IM1", measure: digits/search/over_reference.im1, at_most: 1.1}
          - {what: "Table: IM1", measure: table/search/over_reference.im1, at_most: 1.1}
          - {what: "Digits: the forest's agreement", measure: digits/search/over_reference.accepted, at_least: 0.9}
          - {what: "Table: the forest's agreement", measure: table/search/over_reference.accepted, at_least: 0.9}
      - id: latent-e08
        finding: true
        says: A counterfactual just past the boundary is less convincing than one of which the classifier is sure.
        test: The change in the same query's counterfactual when the probability asked for rises from 0.5 to 0.9. For the table it rises to 0.7, since its paths seldom reach 0.9.
        checks:
          - {what: "Digits: the forest's agreement", measure: digits/search/confidence.gain.nine.accepted, above: 0}
          - {what: "Table: the forest's agreement", measure: table/search/confidence.gain.seven.accepted, above: 0}
          - {what: "Digits: IM1", measure: digits/search/confidence.gain.nine.im1, below: 0}
          - {what: "Table: IM1", measure: table/search/confidence.gain.seven.im1, below: 0}

  comparison.qmd:
    figures:
      - id: latent-gallery
        finding: true
        shows: The first test digits, and each method's answer to the same question. A cross marks a search that failed.
        reads: [digits/search/exhibits.npz]
      - id: latent-trade-off
        finding: true
        shows: Closeness against plausibility, as means with 95% intervals. The lower left is best. The grey curve follows the latent path from λ = 0 to 1; its early points are not yet counterfactuals. The points are those of the first generator.
        reads: [digits/search/trade.csv, table/search/trade.csv]
        claims: [latent-c12]
    tables:
      - id: latent-e01-digits
        finding: true
        shows: Seven methods on the same digits. Every column but the first describes a method's valid answers alone.
        cells: digits/search/{row}.{column}
        columns: &qualities
          - {key: valid, label: Valid}
          - {key: l1, label: L1}
          - {key: l2, label: L2}
          - {key: changed, label: Features changed}
          - {key: im1, label: IM1}
          - {key: gap, label: Distance to class}
          - {key: accepted, label: Forest agrees}
        rows: &methods
          - {key: walk, label: Latent walk}
          - {key: descent, label: Latent descent}
          - {key: vae, label: VAE search}
          - {key: wachter, label: Wachter}
          - {key: dice, label: DiCE}
          - {key: neighbour, label: Nearest unlike}
          - {key: line, label: Straight line}
      - id: latent-e01-table
        finding: true
        shows: Seven methods on the same records. Distances are in standard deviations.
        cells: table/search/{row}.{column}
        columns: *qualities
        rows: *methods
      - id: latent-times
        finding: true
        shows: Milliseconds of processor time for each query, on one thread, after training.
        cells: timing/{column}.{row}
        columns: [{key: digits, label: Digits}, {key: table, label: Table}]
        rows: *methods
    claims:
      - id: latent-e01
        finding: true
        says: Measured on test rows, the walk's counterfactuals are more plausible than those of searches that ignore the data's distribution.
        test: Differences within each query that both methods answer.
        tried: >-
          At full scale the one miss is DiCE's IM1 on the table. Its records lie far from any real one, and both
          autoencoders miss them by about ten times as much as the walk's, so the ratio of their errors says little. The
          forest and the distance to
          the class both favour the walk.
        checks:
          - {what: "Digits: IM1, less Wachter's", measure: digits/search/lead.wachter.im1, below: 0}
          - {what: "Table: IM1, less Wachter's", measure: table/search/lead.wachter.im1, below: 0}
          - {what: "Digits: the forest's agreement, less Wachter's", measure: digits/search/lead.wachter.accepted, above: 0}
          - {what: "Table: the forest's agreement, less Wachter's", measure: table/search/lead.wachter.accepted, above: 0}
          - {what: "Digits: IM1, less DiCE's", measure: digits/search/lead.dice.im1, below: 0}
          - {what: "Table: IM1, less DiCE's", measure: table/search/lead.dice.im1, below: 0}
      - id: latent-c11
        section: 1
        says: Only the class changes, and by as little as possible.
        test: A stranger is a real digit of the target class, drawn at random. A method beats the walk if it is closer by L2 distance (paired, at 95%) and on average no further from the target class.
        tried: >-
          At full scale the two methods that beat the walk on digits are the VAE search and the straight line. Both give
          blurred digits, which the distance to the class does not mind, and the forest accepts fewer of theirs than of
          the walk's.
        checks:
          - {what: "Change of slant, over a stranger's", measure: digits/search/style.slant, below: 1}
          - {what: "Change of stroke width, over a stranger's", measure: digits/search/style.thickness, below: 1}
          - {what: "Digits: methods that beat the walk", measure: digits/search/trade.better, at_most: 0, open: *generator}
          - {what: "Table: methods that beat the walk", measure: table/search/trade.better, at_most: 0, open: *generator}
      - id: latent-c12
        section: 1
        says: Closeness to the input and plausibility trade against each other.
        test: Rank correlations of the distance to the query with the distance to the target class. The intervals are over queries, and say nothing of methods other than these seven.
        tried: >-
          At full scale the trade is strong along a path, and weak across the methods, where DiCE is far from both the
          query and the class.
        checks:
          - {what: "Digits: median along a path", measure: digits/search/trade.along, below: 0}
          - {what: "Table: median along a path", measure: table/search/trade.along, below: 0}
          - {what: "Digits: across the methods", measure: digits/search/trade.across, below: 0, open: &methods_open "the paper names no methods, and one that is poor at both would hide the trade"}
          - {what: "Table: across the methods", measure: table/search/trade.across, below: 0, open: *methods_open}
      - id: latent-c13
        section: 1
        says: Optimising a code for the classifier's confidence can stall, and return no valid counterfactual.
        test: With the same generator and the same start, it is valid less often than the walk.
        tried: >-
          At full scale our descent, by Adam, found a valid answer for every query. The forest accepts few of those
          answers, but that is another weakness than the one claimed.
        checks:
          - {what: "Digits: the walk's validity, less the descent's", measure: digits/search/lead.descent.valid, above: 0, open: the paper does not say which optimiser stalls}
          - {what: "Table: the walk's validity, less the descent's", measure: table/search/lead.descent.valid, above: 0, open: the paper does not say which optimiser stalls}
      - id: latent-e05
        finding: true
        says: The walk finds the nearest counterfactual, as equation 1 asks.
        test: With its last step bisected, it comes within a tenth of a direct minimiser's L1 distance.
        tried: >-
          Equation 1 leaves the distance open. At full scale, by L2 distance, the walk is still about twice as far as
          Wachter's method on digits, and about as near on the table. A walk written afresh goes as far as ours.
        checks:
          - {what: "Digits: bisected, over the published step of 0.1", measure: digits/search/minimum.bisected}
          - {what: "Table: bisected, over the published step of 0.1", measure: table/search/minimum.bisected}
          - {what: "Digits: bisected, over Wachter's", measure: digits/search/minimum.wachter, at_most: 1.1}
          - {what: "Table: bisected, over Wachter's", measure: table/search/minimum.wachter, at_most: 1.1}

  straight.qmd:
    figures:
      - id: latent-strips
        finding: true
        shows: For each of the first test digits, the latent walk above the straight line in pixels to the same reference. The frame marks the first picture of the target class.
        reads: [digits/search/exhibits.npz]
    tables:
      - id: latent-e04-digits
        finding: true
        shows: The latent walk and the straight line on the same digits, both with their last step bisected.
        cells: digits/search/straight.{column}.{row}
        columns: &sides
          - {key: latent, label: Latent walk}
          - {key: line, label: Line to the reference}
          - {key: difference, label: Paired difference}
        rows: &traits
          - {key: valid, label: Valid}
          - {key: l2, label: L2 distance at the crossing}
          - {key: im1, label: IM1 at the crossing}
          - {key: gap, label: Distance to class at the crossing}
          - {key: accepted, label: Forest agrees at the crossing}
          - {key: gradual, label: Paths that are gradual}
          - {key: linear, label: Mean R² of the log-odds on λ}
          - {key: stretch, label: Path length over its least}
          - {key: separable, label: Class read by a linear model}
      - id: latent-e04-table
        finding: true
        shows: The same on records.
        cells: table/search/straight.{column}.{row}
        columns: *sides
        rows: *traits
    claims:
      - id: latent-c07
        section: 2.1
        says: The latent space is disentangled, so a straight move in it changes the class evenly.
        test: Path length is measured in the classifier's last hidden layer, and divided by the least that the path's two ends allow.
        tried: >-
          At full scale the class does change evenly, but a straight line in data space changes it more evenly still,
          and is the shorter path.
        checks:
          - {what: "Digits: median R² of the target's log-odds on λ", measure: digits/search/path.linear, above: 0.9, open: *generator}
          - {what: "Table: median R² of the target's log-odds on λ", measure: table/search/path.linear, above: 0.9, open: *generator}
          - {what: "Digits: path length, over that in a VAE's Gaussian space", measure: digits/search/straight.stretch.over_gaussian, below: 1, open: *generator}
          - {what: "Table: path length, over that in a VAE's Gaussian space", measure: table/search/straight.stretch.over_gaussian, below: 1, open: *generator}
          - {what: "Digits: path length, over that in data space", measure: digits/search/straight.stretch.over_line, below: 1, open: *generator}
          - {what: "Table: path length, over that in data space", measure: table/search/straight.stretch.over_line, below: 1, open: *generator}
      - id: latent-e04
        finding: true
        says: The latent walk gives more plausible counterfactuals than a straight line in data space to the same reference.
        test: The walk's value less the line's, within each query.
        tried: >-
          At full scale we wrote both paths afresh, at the step of 0.1, and asked other classifiers. On digits they all
          prefer the walk, which also goes further from the query. The miss there is the distance to the class, which
          favours grey blends. On the table they are evenly split, all by little. So the walk shows no gain on records.
          All this is of our small generators.
        checks:
          - {what: "Digits: IM1", measure: digits/search/straight.difference.im1, below: 0}
          - {what: "Table: IM1", measure: table/search/straight.difference.im1, below: 0}
          - {what: "Digits: distance to the target class", measure: digits/search/straight.difference.gap, below: 0}
          - {what: "Table: distance to the target class", measure: table/search/straight.difference.gap, below: 0}
          - {what: "Digits: the forest's agreement", measure: digits/search/straight.difference.accepted, above: 0}
          - {what: "Table: the forest's agreement", measure: table/search/straight.difference.accepted, above: 0}
          - {what: "Digits: L2 distance from the query", measure: digits/search/straight.difference.l2}
          - {what: "Table: L2 distance from the query", measure: table/search/straight.difference.l2}

  constraints.qmd:
    tables:
      - id: latent-constrained
        finding: true
        shows: The walk with and without constraints, for the test records that want the favourable class. Every column but the first describes valid answers alone.
        cells: table/search/constrained.{row}.{column}
        columns:
          - {key: valid, label: Valid}
          - {key: broken, label: Breaks a constraint}
          - {key: l1, label: L1}
          - {key: changed, label: Features changed}
          - {key: im1, label: IM1}
          - {key: accepted, label: Forest agrees}
        rows:
          - {key: free, label: As published}
          - {key: held, label: Constrained}
          - {key: further, label: "Constrained, to λ = 3"}
    claims:
      - id: latent-e02
        finding: true
        says: Decoded records break relations that real records keep, and the constrained walk breaks none.
        tried: >-
          At full scale a walk written afresh breaks a relation as often. Mostly it is the one between the two counts of
          inquiries, as in the paper's Figure 3.
        checks:
          - {what: "Real test records that break a relation", measure: table/search/constrained.relations.real}
          - {what: "Paths that break one somewhere", measure: table/search/constrained.relations.path, above: 0.01}
          - {what: "Counterfactuals that break one", measure: table/search/constrained.relations.crossing}
          - {what: "Number of constrained answers that break any constraint", measure: table/search/constrained.further.broken_count, at_most: 0}
      - id: latent-e03
        finding: true
        says: The published walk's advice is neither sparse nor something that a person could act on.
        test: Sparse advice would change at most a quarter of the features.
        tried: >-
          Any change counts here, however small. At full scale, most answers still move a fixed feature when only
          changes of over a quarter of a standard deviation count.
        checks:
          - {what: "Share of the features changed at the crossing", measure: table/search/constrained.free.changed_share, above: 0.25}
          - {what: "Counterfactuals that move a fixed feature", measure: table/search/constrained.free.unfixed, above: 0.5}
          - {what: "Queries that can be answered within the constraints", measure: table/search/constrained.further.valid}
