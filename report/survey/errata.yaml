# The thesis's apparent errors, and checks of its printed numbers. The format is in docs/errata.md.
# The rulings are model-made, from the thesis's text. Our copy has neither its figures nor its code.
format: 1

errata:
  - id: survey-e01
    where: Tables 4.11 and 5.10
    says: The linear surrogates' class fidelity is far below chance, even where they fit perfectly.
    ruling: confirmed
    reason: A guess would score 0.10 on digits and 0.25 on slices. Four surrogates with an R² of about 1 score 0.0003 or less, so the measure cannot be the one that section 2.2 defines.
    analyses: [survey-e01-mnist, survey-e01-brain]
    at_risk: [survey-c75]
    conclusion: Linear surrogates cannot imitate image classifiers on raw pixels.
    stands_if: [mnist/comparison/linear.fidelity, brain/comparison/linear.fidelity]
  - id: survey-e02
    where: Table 5.10, against 2.2
    says: Error coverage is defined as the complement of class fidelity, but is not.
    ruling: confirmed
    reason: Bernoulli naive Bayes has 1 for both, and three more rows miss a sum of 1 by over 0.06. Section 4.8 gives the measure a second definition.
    analyses: [survey-e01-mnist, survey-e01-brain]
  - id: survey-e03
    where: Tables 3.14, 4.13 and 5.12
    says: What is called gradient saliency is not a gradient.
    ruling: confirmed
    reason: It is reported for trees, which have none, and its cost is put down to repeated forward passes. Its times and values fit a sum of changes, one feature at a time.
    analyses: [survey-e03-xor, survey-e03-mnist, survey-e03-brain]
    at_risk: [survey-c39, survey-c77]
    conclusion: Gradient methods are too slow for deep networks on images.
    falls_if:
      - {of: mnist/timing/gradient.place.cnn, at_most: 1, what: "Gradients' rank by time against flips, CNN, digits"}
      - {of: mnist/timing/gradient.place.lstm, at_most: 1, what: "Gradients' rank by time against flips, LSTM, digits"}
      - {of: brain/timing/gradient.place.cnn, at_most: 1, what: "Gradients' rank by time against flips, CNN, slices"}
      - {of: brain/timing/gradient.place.lstm, at_most: 1, what: "Gradients' rank by time against flips, LSTM, slices"}
  - id: survey-e04
    where: Tables 4.10, 4.12 and 4.13
    says: One pixel always flips the tree for digits, yet no pixel affects it.
    ruling: confirmed
    reason: Every counterfactual succeeds with one pixel, while saliency and partial dependence are exactly 0. The tables must use different changes, which the text does not state.
    at_risk: [survey-c74, survey-c76, survey-c77]
    conclusion: No single pixel moves the tree for digits, or has a strong effect on any model.
    stands_if: [mnist/comparison/dependence.range.tree, mnist/comparison/dependence.largest]
  - id: survey-e05
    where: Tables 5.8, 5.9 and 5.12
    says: The brain models are compared on different numbers of pixels.
    ruling: confirmed
    reason: Table 5.9 gives from 100 to 16,384, and the counts of Table 5.12 stop at the same limits. The tree's mean in Table 5.8 is too large to be over all pixels, so low counts need not mean that few matter.
    at_risk: [survey-c101]
    conclusion: Fewer pixels matter on the slices than on the digits.
    stands_if: [{of: contrasts/comparison/scaled, uncorrected: contrasts/comparison/as_published, at_least: 6}]
  - id: survey-e06
    where: Tables 3.8, 4.8 and 5.7
    says: A tree's mean importance is fixed in advance, yet is read as a result.
    ruling: confirmed
    reason: The importances sum to 1, so their mean is 1/10 on XOR and 1/784 on digits, whatever the tree. On slices it should be 1/16,384, and is printed about a hundred times larger, which fits a mean over the 100 most important pixels.
    at_risk: [survey-c72, survey-c100]
    conclusion: No single pixel dominates the tree models for digits.
    stands_if: [mnist/comparison/native.top_share.tree, mnist/comparison/native.top_share.xgboost]
  - id: survey-e07
    where: Tables 5.8, 5.9 and 5.12
    says: The runtimes on slices cannot describe equal work.
    ruling: undecided
    reason: The deep MLP is shuffled 148 times faster than the smaller one. Unequal numbers of pixels would explain that, but so might other software or hardware, which the thesis does not name.
    at_risk: [survey-c101]
    conclusion: On slices, permutation is fastest for the deep MLP.
    stands_if: [{of: brain/timing/shuffle.rank.deep_mlp, uncorrected: brain/timing/permutation.rank.deep_mlp, at_most: 2, what: Its rank by time on equal pixels}]
  - id: survey-e08
    where: 2.2, against the second Table 3.13
    says: Mean H names two unrelated measures.
    ruling: confirmed
    reason: Section 2.2 makes it a score for the length of an explanation, and section 3.8 the mean interaction of pairs. Only the second is reported.
  - id: survey-e09
    where: 3.8, the second Table 3.13
    says: Interaction is found to be low on a task that is all interaction.
    ruling: confirmed
    reason: The mean is over 45 pairs, of which one matters. That pair alone, at its greatest possible value, would give a mean of only 0.022.
    at_risk: [survey-c40]
    conclusion: The models of XOR show little interaction between features.
    falls_if:
      - {of: xor/comparison/interaction.first.tree, uncorrected: xor/comparison/interaction.of_total.tree, above: 0.5}
      - {of: xor/comparison/interaction.first.xgboost, uncorrected: xor/comparison/interaction.of_total.xgboost, above: 0.5}
      - {of: xor/comparison/interaction.first.mlp, uncorrected: xor/comparison/interaction.of_total.mlp, above: 0.5}
  - id: survey-e10
    where: 2.2
    says: Many of the measures that are defined are never reported.
    ruling: confirmed
    reason: No result gives purity, NMI, ARI, silhouette, stability, deletion or insertion AUC, Pearson's r or the interpretability score.
    analyses:
      - survey-e10-curves
      - survey-e10-faithful-xor
      - survey-e10-faithful-mnist
      - survey-e10-faithful-brain
      - survey-e10-usable-xor
      - survey-e10-usable-mnist
      - survey-e10-usable-brain
      - survey-image-clusters
    at_risk: [survey-c104]
    conclusion: No explanation method is best by every measure.
    stands_if: [survey-c104]
  - id: survey-e11
    where: 3.1
    says: The gamma GLM's fit is unsound, so its coefficients cannot have found XOR.
    ruling: undecided
    reason: An error of 110 on a target of 1 or 2 is a failed fit, as the thesis says. What its coefficients mean depends on the link and the intercept, which are not given.
    at_risk: [survey-c08, survey-c09]
    conclusion: The gamma GLM singles out x1 and x2.
    stands_if: [survey-c09]
  - id: survey-e12
    where: Table 3.2
    says: The logistic GAM's R² does not fit its error.
    ruling: confirmed
    reason: An error of 0.2494 on a balanced target gives an R² near 0, not −1.2472. The two were probably computed from different predictions. The model fails either way.
  - id: survey-e13
    where: 3.3, Figure 3.10
    says: The KAN's formulas fail, but not because the network is too small.
    ruling: confirmed
    reason: All three are straight lines, and two miss even the best constant. On bits, XOR is the square of x1 − x2, which one smooth hidden unit can represent.
    at_risk: [survey-c18]
    conclusion: A KAN of four units is too small to learn XOR.
    stands_if: [xor/kan/2.network.accuracy]
  - id: survey-e14
    where: 3.2
    says: The samples from each rule are given as 50 and as 20.
    ruling: confirmed
    reason: Every row of Table 3.3 fits 50. The 20 is a slip, as eight rules would then give 160 rows and not 400.
  - id: survey-e15
    where: 3.2 and Table 3.6, against 2.1
    says: Not every XOR experiment uses the stated split of 800 and 200.
    ruling: confirmed
    reason: The example tree's four leaves hold all 1,000 rows. The TCAV score of 0.5024 is not a share of 200 rows or fewer.
  - id: survey-e16
    where: 2.1
    says: Over half of the XOR test rows can be expected to repeat a training row.
    ruling: not an error
    reason: That is so, since ten bits have only 1,024 patterns. But an independent draw is a fair test, and the thesis claims nothing about unseen patterns. We score those too.
    at_risk: [survey-c32]
    conclusion: XGBoost and both MLPs solve XOR.
    stands_if:
      - {of: xor/comparison/new.accuracy.xgboost, uncorrected: xor/comparison/accuracy.xgboost, at_least: 0.98}
      - {of: xor/comparison/new.accuracy.mlp, uncorrected: xor/comparison/accuracy.mlp, at_least: 0.98}
      - {of: xor/comparison/new.accuracy.deep_mlp, uncorrected: xor/comparison/accuracy.deep_mlp, at_least: 0.98}
  - id: survey-e17
    where: 3.2, against Tables 3.7 to 3.9
    says: Unlimited trees are called perfect and reliant on x1 and x2 alone, but the compared tree is neither.
    ruling: not an error
    reason: The passage speaks of training error, and warns that such trees may not generalise. An importance above zero need not be a large one.
    at_risk: [survey-c12]
  - id: survey-e18
    where: 3.7, Table 3.5
    says: The hybrid is scored on the ten values to which it was fitted.
    ruling: confirmed
    reason: Least squares on the ten printed rows gives the printed estimates. Permutation importance alone already correlates with the target at 0.9997.
    at_risk: [survey-c29]
    conclusion: A linear mix of three importances matches ablation importance.
    stands_if: [{of: xor/explanations/transfer.meta.r2, uncorrected: xor/explanations/meta.r2, above: 0.99}]
  - id: survey-e19
    where: 3.4 and 3.5
    says: Anchors and the counterfactual search treat bits as numbers, and the result is put down to the methods.
    ruling: confirmed
    reason: The anchor has conditions that every row meets, and the counterfactual sets bits to 1.1 and 0.8. Both methods can take the bits as categories.
    at_risk: [survey-c21, survey-c26]
    conclusion: Counterfactuals suit XOR badly, because they give impossible values.
    stands_if: [{of: xor/explanations/dice_bits.impossible, uncorrected: xor/explanations/dice.impossible, above: 0.5}]
  - id: survey-e20
    where: 3.8, against Tables 3.9, 3.10 and 3.14
    says: The prose misreads its tables in several places.
    ruling: confirmed
    reason: The loss of 10% for any one bit is a mean over ten, of which two lose about half. Times are said to reach 0.21 s where the table stops at 0.15, and ranges of 0.03 are called strong.
    at_risk: [survey-c34, survey-c35]
  - id: survey-e21
    where: the first Table 3.13, Tables 4.12 and 5.11
    says: The mean number of changed features is really a rate of success, on very few images.
    ruling: confirmed
    reason: A counterfactual cannot change 0.05 pixels. The deviations fit one success in 20 images, a number that is not stated, and none in 20 still allows a rate of 14%.
    at_risk: [survey-c76, survey-c102]
    conclusion: Single pixels almost never change the class of a slice.
    stands_if:
      - {of: brain/comparison/widest.flip.found.mlp, what: "Slices flipped, MLP"}
      - {of: brain/comparison/widest.flip.found.deep_mlp, what: "Slices flipped, deep MLP"}
      - {of: brain/comparison/widest.flip.found.xgboost, what: "Slices flipped, XGBoost"}
      - {of: brain/comparison/widest.flip.found.bernoulli_nb, what: "Slices flipped, Bernoulli naive Bayes"}
      - {of: brain/comparison/widest.flip.found.cnn, what: "Slices flipped, CNN"}
      - {of: brain/comparison/widest.flip.found.lstm, what: "Slices flipped, LSTM"}
  - id: survey-e22
    where: 2.1, against 4.2
    says: MNIST is split in two ways.
    ruling: not an error
    reason: Section 2.1 describes the standard split, and section 4.2 says plainly that its own experiments use 80/20. The other sections do not say which they use.
  - id: survey-e23
    where: 2.1, against Table 5.6
    says: The brain test set has 1,311 images, and not 1,313.
    ruling: confirmed
    reason: Seven of the eight accuracies are whole numbers out of 1,311, which is the data set's own size. The tree's 0.877856 is probably a slip for 0.877956.
  - id: survey-e24
    where: 2.1, against Figure 5.6
    says: The brain pixels run from −1 to 1, at least for RuleFit, and not from 0 to 1.
    ruling: confirmed
    reason: Most of the rules' thresholds are negative, and some, such as −0.92549, lie exactly midway between two grey levels on that scale. Whether other experiments share it is not known.
    at_risk: [survey-c84]
    conclusion: Binarising the slices makes the samples from shallow trees much better.
    stands_if:
      - {of: brain/rules/gap.binary.6.agreement, what: "Points gained by a cut at mid-range, depth 6"}
      - {of: brain/rules/gap.binary.10.agreement, what: The same at depth 10}
  - id: survey-e25
    where: Table 5.1
    says: A lasso with α = 1 cannot reach an R² of 0.13 on pixels from 0 to 1.
    ruling: confirmed
    reason: Under the usual objective a weight needs a covariance above α, and here none can pass 0.57. Table 4.1 has the penalties the other way round, but exchanging them does not give this value either.
  - id: survey-e26
    where: 4.1, 4.2, 5.1 and 5.2
    says: The regressions predict arbitrary class numbers.
    ruling: confirmed
    reason: The errors and R² imply the variance of the labels 0 to 9, and 0 to 3. Scores and maps then depend on how the classes happen to be numbered.
    at_risk: [survey-c42, survey-c81, survey-c105]
    conclusion: Linear models are weak on images.
    stands_if: [mnist/rules/gap.logistic, brain/rules/gap.logistic]
  - id: survey-e27
    where: Table 4.1
    says: The least-squares error of 9.71e14 comes from the solver, and not from overfitting.
    ruling: undecided
    reason: Nearly constant border pixels make the problem singular, and solvers differ on such problems. The thesis names instability as well as overfitting, but not its solver.
    at_risk: [survey-c41]
    conclusion: Unpenalised regression on digits is far worse than a constant.
    stands_if: [mnist/regressions/linear.r2]
  - id: survey-e28
    where: Table 4.4
    says: The 56,000 rules are samples.
    ruling: confirmed
    reason: Ten trees of depth 4 have at most 160 leaves, and 56,000 is the size of the training set. Section 5.2 calls the like number samples.
  - id: survey-e29
    where: 4.2 and 4.8
    says: The accuracy of the unlimited tree for digits is given in different ways.
    ruling: confirmed
    reason: It is 88%, then about 85%, then 88.03% in Table 4.2. The gaps are small, and no conclusion turns on them.
  - id: survey-e30
    where: 4.2
    says: The generator's 127 channels are a slip for 128.
    ruling: undecided
    reason: 128 is far more usual, but a network with 127 would run as well, so the text cannot settle it.
  - id: survey-e31
    where: 4.2 and the conclusions, against Tables 4.2 to 5.4
    says: The summaries of the experiments on rules do not match their tables.
    ruling: confirmed
    reason: Shallow trees are called best, but are worst on binary digits. The ensemble's slight gain is 20 points at depth 6. Agreement is put at 20 to 50%, but runs from 10 to 38% for single trees.
    at_risk: [survey-c51, survey-c54, survey-c103]
  - id: survey-e32
    where: 4.2, 5.2 and the conclusions
    says: The test of a tree's rules measures the sampler, and not the rules.
    ruling: confirmed
    reason: A rule fixes a few pixels, and the rest are noise. Section 4.2 sees this, yet the conclusions put it down to the rules. By Table 4.2, the tree and the MLP must agree on over 85% of real digits.
    analyses: [survey-e32-brain]
    at_risk: [survey-c103]
    conclusion: An MLP matches an accurate tree's rules at most half of the time.
    stands_if:
      - {of: mnist/rules/continuous.unlimited.real_agreement, uncorrected: mnist/rules/agreement.highest, at_most: 52, what: "Agreement on real digits, per cent"}
      - {of: brain/rules/continuous.unlimited.real_agreement, uncorrected: brain/rules/agreement.highest, at_most: 52, what: "Agreement on real slices, per cent"}
  - id: survey-e33
    where: Tables 4.5, 4.6 and 5.4
    says: The row "MLP train" is not accuracy on the images that the MLP learnt from.
    ruling: not an error
    reason: It does seem to be accuracy on the real training images, as some values are no share of the made ones. The label is unclear, but the thesis never says otherwise.
  - id: survey-e34
    where: 5.2
    says: Small gaps are read as gains, and the two directions of the test are mixed.
    ruling: confirmed
    reason: The lead of 31.12% over a baseline of 31% is a few images, and the GAN's gain is six. The rise from 31% to 52.7% is told before the reverse test to which it seems to belong.
    at_risk: [survey-c85, survey-c86, survey-c87]
    conclusion: Adding generated slices to real ones helps the MLP.
    stands_if: [{of: brain/gan/mixing.gain, what: "Points gained"}]
  - id: survey-e35
    where: Tables 5.2, 5.3, 5.5 and 5.6
    says: The MLP's score on real slices varies with the depth of a tree that it does not use.
    ruling: not an error
    reason: An MLP trained afresh for each column would vary so. That spread, of 1.6 points, does exceed the 1.4 by which the deep MLP is said to trail.
    at_risk: [survey-c99]
    conclusion: On slices, the deep MLP is a little worse than the shallow one.
    stands_if: [brain/comparison/shallow_leads]
  - id: survey-e36
    where: 4.8 and 5.8, against Tables 4.9 and 5.8
    says: Statements on permutation importance do not match the tables.
    ruling: confirmed
    reason: The deep MLP's 75 pixels are called the fewest, but two models have 49 and 39. Means put at 0.001 to 0.0001 go down to 0.000012. Tiny negative means are explained with no error bars.
    at_risk: [survey-c65, survey-c73, survey-c101]
    conclusion: Shuffling a pixel can raise accuracy, by removing noise that the model has fitted.
    stands_if: [{of: mnist/pixels/permutation.repeated, what: "Importance of the negative pixels on other digits"}]
  - id: survey-e37
    where: Tables 5.7, 5.8, 5.10 and 5.12
    says: Some cells for the slices repeat across models, or show no effect at all.
    ruling: undecided
    reason: Two unrelated models share 0.000008 and 0.000025, and Bernoulli naive Bayes scores 58% with no pixel that matters. Probabilities stuck at 0 or 1 could explain both.
    at_risk: [survey-c77, survey-c100]
    conclusion: No pixel of a slice influences Bernoulli naive Bayes.
    stands_if:
      - {of: brain/saturation/bernoulli_nb.log_odds.size, uncorrected: brain/saturation/bernoulli_nb.probability.size, below: 1, what: "Pixels that move the log-odds, of 100"}
  - id: survey-e38
    where: 4.9
    says: Cluster 2 is described in two ways that cannot both hold.
    ruling: confirmed
    reason: It first scores highest on two loops, which means the digit 8, and is later the digit 4. Each concept is a set of digits, as the thesis says, so the scores partly restate the labels.
    at_risk: [survey-c78, survey-c79]
  - id: survey-e39
    where: 3.7, 4.9 and 5.7
    says: The TCAV scores have no controls.
    ruling: confirmed
    reason: No random concepts or repeated vectors are reported, and without them a score near 0 or 1 can arise by chance. The cluster called healthy scores high on a sign of tumours.
    analyses: [survey-e39-xor, survey-image-clusters]
    at_risk: [survey-c31, survey-c78, survey-c97, survey-c98, survey-c109]
    conclusion: TCAV links each cluster of images to concepts.
    stands_if:
      - {of: mnist/concepts/linked, what: "Clusters with a concept that beats random ones, digits"}
      - {of: brain/concepts/linked, what: "The same, slices"}
  - id: survey-e40
    where: 5.4
    says: The heat maps are said to show tumours, with nothing to check them against.
    ruling: confirmed
    reason: The scans have class labels only, and the head fills the centre in any case. The thesis hedges for two methods, but not for Grad-CAM. It calls an error of 0.4 normal without giving its scale.
    analyses: [survey-brain-deletion]
    at_risk: [survey-c91, survey-c92, survey-c94]
    conclusion: The heat maps show where the network sees a tumour.
    stands_if:
      - {of: brain/networks/gradcam.over_centre, above: 0, what: Grad-CAM's gain over the centre prior}
      - {of: brain/networks/gradcam.over_untrained, above: 0, what: Its gain over the random network's map}
  - id: survey-e41
    where: 3.6
    says: The layers along the third principal component are an accident of one sample.
    ruling: undecided
    reason: Ten fair bits vary equally in every direction, so sampling noise sets the components. The thesis describes only its own picture, which our copy lacks.
    at_risk: [survey-c27]
    conclusion: Three principal components separate the classes of XOR.
    stands_if: [{of: xor/projections/pca.3.accuracy, what: "Accuracy of the nearest neighbours"}]
  - id: survey-e42
    where: 2.1, chapter 5
    says: Brain test images repeat training images, which may raise every accuracy.
    ruling: confirmed
    reason: The thesis mentions no check for copies, and the data set's checksums show that some test files are training files. The fault is the public data set's.
    analyses: [survey-e42-counts, survey-e42-size, survey-e42-size-alone]
    at_risk: [survey-c83, survey-c89, survey-c99]
    conclusion: The models reach about 90% on unseen slices, with XGBoost in the lead.
    stands_if:
      - {of: brain/copies/near.accuracy.xgboost, uncorrected: brain/copies/all.accuracy.xgboost, at_least: 0.93, what: XGBoost's accuracy without copies}
      - {of: brain/copies/near.accuracy.cnn, uncorrected: brain/copies/all.accuracy.cnn, at_least: 0.90, what: The CNN's accuracy without copies}
      - {of: brain/copies/near.accuracy.lead, uncorrected: brain/copies/all.accuracy.lead, above: 0, what: XGBoost's lead without copies}
      - {of: brain/copies/size.misleads.xgboost, above: 0.5, what: "XGBoost, tumour or none, where the file's size misleads"}
      - {of: brain/copies/size.misleads.cnn, above: 0.5, what: The same for the CNN}
  - id: survey-e43
    where: 2.3
    says: The argument that no strong explainer can exist has a gap.
    ruling: confirmed
    reason: It assumes that any property of a model can be decided from a complete explanation. A program's own text is complete and correct as defined, yet decides none. Rice's theorem rules out that step, and not the explanation.
    at_risk: [survey-c01]
  - id: survey-e44
    where: conclusions
    says: The conclusions speak of experiments that the thesis does not report.
    ruling: confirmed
    reason: Anchors appears only on XOR, LIME never on digits, and the TabTransformer only on XOR. Neither stability nor the speed of DiCE and the VAE is measured.
    analyses: [survey-e10-usable-xor, survey-e10-usable-mnist, survey-e10-usable-brain]
    at_risk: [survey-c106, survey-c108]
    conclusion: LIME, Anchors and permutation work in all three domains, but are costly and unstable on images.
    stands_if: [survey-c106]
  - id: survey-e45
    where: numbering and references
    says: Some numbers are used twice, and some references go astray.
    ruling: confirmed
    reason: Tables 3.13 and 4.7 each occur twice, section 4.9 cites Figures 4.21 and 4.22 for 4.30 and 4.31, and references 15 and 30 are one paper. Reference 33, which seemed to be missing, is there.

arithmetic:
  - {check: constant, in: survey-tab-3.1, formula: &variance "{mse} / (1 - {r2})", says: &one-target Each error and R² imply the same variance of the target.}
  - {check: constant, in: survey-tab-3.2, formula: *variance, says: *one-target, erratum: survey-e12}
  - {check: formula, in: survey-tab-3.3, of: unlimited.rows, equals: "50 * {unlimited.rules}", says: Each rule of an unlimited tree gives 50 rows.}
  - {check: formula, in: survey-tab-3.3, of: shallow.rows, equals: "50 * {shallow.rules}", says: Each rule at depth 3 gives 50 rows.}
  - {check: share, in: survey-tab-3.3, of: shallow.agreement, sizes: shallow.rows, says: Each agreement at depth 3 is a whole number of the rows made.}
  - {check: sum, in: survey-tab-3.5, of: [shap, permutation, lime, target, fitted], equals: 1}
  - {check: share, in: survey-tab-3.7, of: accuracy, test_size: 200}
  - {check: f1, in: survey-tab-3.7}
  - {check: formula, in: survey-tab-3.8, of: comparison/native.mean, only: &trees [tree, xgboost], equals: 1 / 10, says: &normalised A tree model's mean importance is one over the number of features.}
  - {check: share, in: survey-tab-3.12, of: [shallow_tree.fidelity, unlimited_tree.fidelity], test_size: 200}
  - {check: constant, in: [survey-tab-4.1, survey-tab-5.1], formula: *variance, says: *one-target}
  - check: formula
    in: [survey-tab-4.2, survey-tab-4.3, survey-tab-4.5, survey-tab-4.6, survey-tab-5.2, survey-tab-5.3, survey-tab-5.4]
    of: rows
    equals: "20 * {rules}"
    says: Each rule gives 20 images.
  - {check: share, in: [survey-tab-4.2, survey-tab-4.3, survey-tab-5.2, survey-tab-5.3], of: agreement, sizes: rows, says: Each agreement is a whole number of the images made.}
  - {check: share, in: [survey-tab-4.5, survey-tab-5.4], of: student.train, sizes: rows, says: '"MLP train" is a whole number of the images made.', erratum: survey-e33}
  - {check: f1, in: [survey-tab-4.7b, survey-tab-5.6], precision: comparison/precision, recall: comparison/recall, f1: comparison/f1, averaged: true}
  - {check: formula, in: survey-tab-4.8, of: comparison/native.mean, only: *trees, equals: 1 / 784, says: *normalised}
  - {check: formula, in: survey-tab-4.9, of: comparison/permutation.mean, at_most: "{comparison/permutation.size} / 784", says: &losses A mean loss over all pixels is at most the share of them with any loss.}
  - {check: formula, in: [survey-tab-4.11, survey-tab-5.10], of: comparison/local.disagreement, equals: "1 - {comparison/local.fidelity}", says: Error coverage is 1 less class fidelity., erratum: survey-e02}
  - {check: share, in: [survey-tab-5.2, survey-tab-5.3], of: [tree.test, judge.test], test_size: 1311, says: &own-size "Each test accuracy is a whole number out of 1,311, the data set's own size."}
  - {check: share, in: [survey-tab-5.2, survey-tab-5.3], of: [tree.train, judge.train], test_size: 5712, says: &own-training "Each training accuracy is a whole number out of 5,712, the data set's own size."}
  - {check: share, in: survey-tab-5.4, of: student.test, test_size: 1311, says: *own-size}
  - {check: share, in: survey-tab-5.4, of: student.train, test_size: 5712, says: *own-training}
  - {check: share, in: survey-tab-5.5, of: accuracy, only: [real.real, synthetic.real, both.real], test_size: 1311, says: *own-size}
  - {check: share, in: survey-tab-5.6, of: comparison/accuracy, test_size: 1313, says: "Each accuracy is a whole number out of 1,313, the stated size.", erratum: survey-e23}
  - {check: share, in: survey-tab-5.6, of: comparison/accuracy, test_size: 1311, says: *own-size, erratum: survey-e23}
  - {check: formula, in: survey-tab-5.7, of: comparison/native.mean, only: *trees, equals: 1 / 16384, says: *normalised, erratum: survey-e06}
  - {check: formula, in: survey-tab-5.8, of: comparison/permutation.mean, at_most: "{comparison/permutation.size} / 16384", says: *losses, erratum: survey-e05}
