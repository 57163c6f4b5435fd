# The thesis's apparent errors, and checks of its printed numbers. The format is in docs/errata.md.
# The rulings are model-made, from the thesis's text. Our copy has neither its figures nor its notebooks.
format: 1

errata:
  - id: adv-e01
    where: 4.1 and 4.2.1, against 1.2.2
    says: The photographs are resized to 244 pixels, but the network takes 224.
    ruling: confirmed
    reason: Section 1.2.2 gives 224, and all three mentions of resizing give 244. It is probably a typing slip, and we use 224.
  - id: adv-e02
    where: Table 1, against 4.2.3.1
    says: Shap1, Shap2 and Shap3 rise, though they are listed as the largest value, the second and the third.
    ruling: confirmed
    reason: They rise in all four rows of the table, so Shap3 is the largest. Only the names are affected.
  - id: adv-e03
    where: Tables 3 and 5
    says: The axes of both confusion matrices are exchanged.
    ruling: confirmed
    reason: The columns are headed as the true class, but the prose and every score in Tables 4 and 6 take the rows as true. The scores themselves are right.
  - id: adv-e04
    where: Table 1
    says: One variance may have been copied into another cell.
    ruling: undecided
    reason: The attacked mean and the clean median are both 1.6253e-06. A match to five digits is unlikely, but each value fits its neighbours, so the text cannot show which is wrong, if either is.
  - id: adv-e05
    where: 4.2.3.1
    says: Copies of one photograph fall on both sides of the detectors' split.
    ruling: confirmed
    reason: The 150 rows come from 50 photographs and are split at random. Nearly every test row then has a sibling in training, which could move the scores either way.
    at_risk: [adv-c33, adv-c34, adv-c35]
    conclusion: The nine statistics detect attacks.
    stands_if:
      - {of: detectors/forest.grouped.auc, uncorrected: detectors/forest.auc, above: 0.5, what: The forest's AUC by photograph}
      - {of: detectors/catboost.grouped.auc, uncorrected: detectors/catboost.auc, above: 0.5, what: CatBoost's AUC by photograph}
  - id: adv-e06
    where: 4.2.2, Table 2
    says: A test for independent samples is applied to paired data.
    ruling: confirmed
    reason: The text names the independent t-test, and its p-values fit 148 degrees of freedom. The 100 attacked images are copies of the 50 clean ones.
    at_risk: [adv-c31]
    conclusion: Most of the nine statistics change significantly under attack.
    stands_if: [{of: statistics/both.significant, uncorrected: statistics/significant, at_least: 5, what: Statistics significant by paired t-tests with Holm's correction}]
  - id: adv-e07
    where: 4.2.2, Table 2
    says: Nine tests go uncorrected, and two marginal results are called far below 0.05.
    ruling: confirmed
    reason: Variance (0.042) and standard deviation (0.030) are among those so called. Holm's correction of the printed values leaves six of the eight, which is still most of the nine.
    analyses: [adv-e06]
    at_risk: [adv-c26, adv-c31]
    conclusion: As many as eight of the nine statistics change significantly.
    stands_if: [{of: statistics/both.significant, uncorrected: statistics/significant, at_least: 8, what: Statistics significant by paired t-tests with Holm's correction}]
  - id: adv-e08
    where: 4.2.3.3
    says: The two detectors are ranked on a difference of one test image.
    ruling: confirmed
    reason: They get 27 and 26 of 30 right. The thesis mostly calls the gap slight, but it calls the lead in recall, 20 against 19, significant, and draws advice from it.
    analyses: [adv-e05]
    at_risk: [adv-c36]
    conclusion: CatBoost leads in accuracy, recall and F1, and the forest in AUC.
    stands_if: [adv-c36]
  - id: adv-e09
    where: 4.2.1
    says: SHAP's ten noise backgrounds are all nearly black.
    ruling: confirmed
    reason: The noise is drawn around 0.5, to imitate pixels from 0 to 1, and then goes through preprocessing made for 0 to 255. As described, it lacks the variety that the text intends.
    at_risk: [adv-c31, adv-c33, adv-c34]
    conclusion: The statistics reveal attacks when SHAP's background is varied.
    stands_if:
      - {of: controls/bright.auc.forest, uncorrected: controls/published.auc.forest, above: 0.5, what: "The forest's AUC with noise over the whole range"}
      - {of: controls/bright.auc.catboost, uncorrected: controls/published.auc.catboost, above: 0.5, what: "CatBoost's AUC with noise over the whole range"}
      - {of: controls/photographs.auc.forest, uncorrected: controls/published.auc.forest, above: 0.5, what: "The forest's AUC with other photographs"}
      - {of: controls/photographs.auc.catboost, uncorrected: controls/published.auc.catboost, above: 0.5, what: "CatBoost's AUC with other photographs"}
  - id: adv-e10
    where: 4.2.1
    says: SHAP's background holds the input photograph, which may give the label away.
    ruling: undecided
    reason: The text does not say whether an attacked image's background holds that image or its clean original. The first is harmless. The second uses a picture that no detector would have.
    at_risk: [adv-c33, adv-c34]
    conclusion: The detectors work with no sight of the clean original.
    stands_if:
      - {of: controls/published.auc.forest, uncorrected: controls/original.auc.forest, above: 0.5, what: "The forest's AUC without the original"}
      - {of: controls/published.auc.catboost, uncorrected: controls/original.auc.catboost, above: 0.5, what: "CatBoost's AUC without the original"}
  - id: adv-e11
    where: 4.2.2
    says: The ratio is named as one thing and defined as another.
    ruling: confirmed
    reason: It is called positive over negative values, and defined as the positive sum over the absolute sum. Table 1, at about one half, fits the definition, taken before the signs are dropped.
  - id: adv-e12
    where: 4.2.1
    says: A pixel's importance is called a mean over the colours, but is their sum.
    ruling: confirmed
    reason: The colours are summed first, and the axis left to average has length one. This triples every value and changes no test.
  - id: adv-e13
    where: 4.2.2
    says: Entropy is defined by how often values occur, but read as spread over the pixels.
    ruling: confirmed
    reason: These are different quantities. The printed values, near 10.2, suit importances scaled to sum to one, so the slip seems to be in the wording alone.
  - id: adv-e14
    where: 4.2.2
    says: A lower variance is read both as less scatter and as more.
    ruling: confirmed
    reason: The comment on Figure 33 says less, and that on Table 1 says more. Variance also falls when all values merely shrink, so it cannot show how they are spread.
    at_risk: [adv-c32]
    conclusion: An attack spreads the pixel importances more evenly.
    stands_if: [statistics/gini.change]
  - id: adv-e15
    where: conclusion 1
    says: The factor of several hundred has no number behind it.
    ruling: undecided
    reason: The prose gives none, but it points to the colour bars of its figures, which our copy lacks. Table 1's ratios, of about 1.5, come from another explainer.
    at_risk: [adv-c17]
    conclusion: Segments of clean images can matter several hundred times more.
    stands_if: [adv-c17]
  - id: adv-e16
    where: 4.1.2 to 4.2.2
    says: The changed explanations may reflect a change of class or of confidence, and not the attack.
    ruling: undecided
    reason: Clean and attacked maps explain different classes, and there is no control with random noise or a fixed class. Only such controls can tell whether that matters.
    analyses: [adv-e09]
    at_risk: [adv-c16, adv-c20, adv-c32, adv-c33, adv-c34]
    conclusion: The detectors answer to the attack, and not merely to noise or to a change of class.
    stands_if:
      - {of: controls/noisy.auc.forest, uncorrected: controls/published.auc.forest, above: 0.5, what: "The forest's AUC against noisy copies"}
      - {of: controls/noisy.auc.catboost, uncorrected: controls/published.auc.catboost, above: 0.5, what: "CatBoost's AUC against noisy copies"}
      - {of: controls/fixed.auc.forest, uncorrected: controls/published.auc.forest, above: 0.5, what: "The forest's AUC with the class fixed"}
      - {of: controls/fixed.auc.catboost, uncorrected: controls/published.auc.catboost, above: 0.5, what: "CatBoost's AUC with the class fixed"}
      - {of: controls/logit.auc.forest, uncorrected: controls/published.auc.forest, above: 0.5, what: "The forest's AUC with the logit"}
      - {of: controls/logit.auc.catboost, uncorrected: controls/published.auc.catboost, above: 0.5, what: "CatBoost's AUC with the logit"}
  - id: adv-e17
    where: 4.2.3.4, conclusion 6
    says: One photograph with borderline scores is offered as proof that detection works.
    ruling: not an error
    reason: The conclusion rests on the 30 test rows as well. The thesis itself notes that the volcano's probabilities are not high, and asks for better features.
  - id: adv-e18
    where: introduction and 2, against 4.1.1
    says: The work is motivated by black-box attacks, but its attack and its detector need gradients.
    ruling: not an error
    reason: A defender has the network's gradients, and no conclusion claims a black-box result. It is a limit of scope, as such attacks go untested.
  - id: adv-e19
    where: 4.1.1
    says: The attack may not have been held to its bound.
    ruling: undecided
    reason: The two listings show no projection, without which 40 steps could move a pixel by 20 levels and not 2. But they are excerpts, and section 2 describes the projection.
    at_risk: [adv-c06, adv-c09]
  - id: adv-e20
    where: 4.2
    says: All 100 attacked rows are labelled as attacked, whether or not the attack worked.
    ruling: not an error
    reason: The label means that an image was altered, which is true of them all. The thesis gives no success rate, so we add one.
  - id: adv-e21
    where: 4.1.2
    says: LIME's kernel is called the default, yet its width is said to come from the median distance.
    ruling: undecided
    reason: The package's default width is a constant 0.25. The word may refer only to the kernel's formula, so the text does not show which width was used.
    at_risk: [adv-c16]
  - id: adv-e22
    where: 4.1.3, against conclusion 2
    says: The claim that attacked images have like SHAP values in four classes passes over its own exceptions.
    ruling: undecided
    reason: The untargeted fox is described as nearer to the clean one, with a brightest class. Whether it is an exception depends on figures that our copy lacks.
    at_risk: [adv-c19]
    conclusion: On attacked images, no one class dominates the SHAP values.
    stands_if: [visual/partition.attacked.dominance]
  - id: adv-e23
    where: Figure 23, sections 2 and 4.1.1
    says: There are small slips of wording.
    ruling: confirmed
    reason: Figure 23's caption says fox for the ostrich. Some confidences are called accuracy. Dropping the minus sign is said to lower the loss, where it would raise it. No result changes.

arithmetic:
  - {check: formula, in: adv-tab-1, of: variance, at_least: "{std} ** 2", says: A mean or median variance is at least the square of that of the standard deviation.}
  - {check: formula, in: adv-tab-1, of: third, at_least: "{largest}", says: "Shap1, listed as the largest value, is at least Shap3.", erratum: adv-e02}
  - {check: p from t, in: adv-tab-2, degrees: 148}
  - {check: confusion matrix, in: adv-tab-4, matrix: adv-tab-3}
  - {check: confusion matrix, in: adv-tab-6, matrix: adv-tab-5}
  - {check: confusion matrix, in: adv-tab-4, matrix: adv-tab-3, truth: columns, says: &headed "The scores follow from the confusion matrix as it is headed, with its columns as the true classes.", erratum: adv-e03}
  - {check: confusion matrix, in: adv-tab-6, matrix: adv-tab-5, truth: columns, says: *headed, erratum: adv-e03}
