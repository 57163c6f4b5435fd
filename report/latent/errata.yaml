# The paper's apparent errors, and checks of its printed numbers. The format is in docs/errata.md.
# The rulings are model-made, from the paper's text. Our copy has the numbers of Figure 3, and no other figure.
format: 1

errata:
  - id: latent-e01
    where: 3 and 4
    says: The conclusions rest on a few examples.
    ruling: confirmed
    reason: The only scores in this short paper are the two classifiers' accuracies. Validity, distance and plausibility are not measured, and the two methods that it criticises are not run.
    analyses: [latent-e01-digits, latent-e01-table]
    at_risk: [latent-c08, latent-c09, latent-c13]
    conclusion: The walk gives valid and plausible counterfactuals, nearer to the input than the reference is.
    stands_if: [latent-c08, latent-c09, latent-e01]
  - id: latent-e02
    where: Figure 3
    says: Some decoded records are impossible.
    ruling: confirmed
    reason: From λ = 0.8 on, the paper's record has one inquiry in six months, but two if the last week is left out. The paper does not say whether the counterfactual itself lies that far along.
    analyses: [latent-constrained]
    at_risk: [latent-c06, latent-c10]
    conclusion: The counterfactual records are as plausible as real ones.
    stands_if: [{of: table/search/constrained.relations.crossing, at_most: 0.01, what: Counterfactuals that break a relation between features}]
  - id: latent-e03
    where: Figure 3, against the abstract
    says: The advice for HELOC is not something that an applicant could act on.
    ruling: undecided
    reason: In the paper's figure, twelve of the 23 features move at the first step, and the oldest account ages by ten years along the path. But the figure shows the whole path, and does not mark the counterfactual.
    analyses: [latent-constrained]
    at_risk: [latent-c11]
    conclusion: A user can easily bring the counterfactual about.
    falls_if: [table/search/constrained.free.unfixed]
  - id: latent-e04
    where: 2.1 and 3
    says: That the space is disentangled is taken from another architecture, and never tested.
    ruling: confirmed
    reason: The cited evidence is for StyleGAN, and the space used is StarGAN's. Smooth paths do not show it, since a straight line in data space is smooth too. Every row of the paper's Figure 3 stays within three units of such a line.
    analyses: [latent-e04-digits, latent-e04-table]
    at_risk: [latent-c05, latent-c06, latent-c07]
    conclusion: It is the latent space that makes the counterfactuals plausible.
    stands_if: [latent-e04]
  - id: latent-e05
    where: equation 1, against 2.3
    says: The search does not solve the stated minimisation.
    ruling: not an error
    reason: It does not, as it looks along one line. But equation 1 is given as the aim of earlier methods, which the paper means to trade against plausibility. We measure the gap.
    at_risk: [latent-c11]
  - id: latent-e06
    where: equation 3, against section 3
    says: The equation leaves out λ = 0 and 1, which the figures include, and no crossing is assured.
    ruling: not an error
    reason: The figures show the ends for illustration, and the paper promises no crossing. It does leave open what happens when there is none, so we count those paths.
    at_risk: [latent-c04, latent-c08]
  - id: latent-e07
    where: 2.3
    says: With ten classes, the first boundary crossed may be a third digit's.
    ruling: undecided
    reason: The search stops when the boundary is crossed. The text does not say whether that means leaving the first class or reaching the target.
    at_risk: [latent-c08]
    conclusion: Crossing the boundary gives a counterfactual of the target class.
    stands_if: [latent-e07]
  - id: latent-e08
    where: 3
    says: A sample just past the boundary may be a blend of two classes.
    ruling: undecided
    reason: The classifier is about evenly split there, yet the sample is said to look like the target class. That rests on Figure 4, which our copy lacks.
    analyses: [latent-e08-digits, latent-e08-table]
    at_risk: [latent-c10]
    conclusion: Like the reference, the counterfactual looks like the target class.
    stands_if: [latent-c10]
  - id: latent-e09
    where: 3
    says: The accuracies come from one unusual split.
    ruling: not an error
    reason: The paper states its split of 80/20, and compares the accuracies with no benchmark. They only describe the classifiers that it explains.
    at_risk: [latent-c01, latent-c02]

arithmetic:
  - {check: share, in: latent-c01, of: digits/train/accuracy, per_cent: true, test_size: 14000} # a fifth of 70,000
  - {check: share, in: latent-c02, of: table/train/accuracy, test_size: 2092} # a fifth of 10,459
