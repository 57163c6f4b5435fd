# What the thesis says and prints, and how each entry is tested. The format is in docs/claims.md.
# The wording is our English paraphrase. `reported` values are the thesis's; every bound is ours.
format: 1
title: Detecting adversarial attacks from explanations
source: >-
  A Lithuanian thesis on LIME, SHAP and Grad-CAM under adversarial attack. Our copy has no title page; it is very
  probably https://epublications.vu.lt/object/elaba:238880724/index.html (Vilnius University).
results: results/${scale}-${data}/adv

protocol:
  - {param: "${scale}.adv.network", published: vgg16, what: Network}
  - {param: "${scale}.adv.pool.${data}", published: 50, what: Photographs in the pool}
  - {param: "${scale}.adv.attack.epsilon", published: 2, what: Attack bound}
  - {param: "${scale}.adv.attack.alpha", published: 0.5, what: Attack step}
  - {param: "${scale}.adv.attack.steps", published: 40, what: Attack steps}
  - {param: "${scale}.adv.attack.target", published: zebra, what: Target class}
  - {param: "${scale}.adv.lime.samples", published: 1000, what: LIME samples}
  - {param: "${scale}.adv.lime.kernel_size", published: 4, what: Quickshift kernel}
  - {param: "${scale}.adv.lime.max_dist", published: 200, what: Quickshift distance}
  - {param: "${scale}.adv.lime.ratio", published: 0.2, what: Quickshift ratio}
  - {param: "${scale}.adv.partition.classes", published: 4, what: Classes explained}
  - {param: "${scale}.adv.partition.evaluations", published: 1000, what: Partition SHAP evaluations}
  - {param: "${scale}.adv.partition.batch_size", published: 50, what: Partition SHAP batch}
  - {param: "${scale}.adv.gradient.samples", published: 200, what: GradientExplainer samples} # the library's default
  - {param: "${scale}.adv.gradient.smoothing", published: 0.1, what: Local smoothing}
  - {param: "${scale}.adv.gradient.noise_images", published: 10, what: Noise images in the background}
  - {param: "${scale}.adv.gradient.noise_mean", published: 0.5, what: Mean of the background noise}
  - {param: "${scale}.adv.gradient.noise_deviation", published: 0.25, what: Deviation of the background noise}
  - {param: "${scale}.adv.detectors.test_share", published: 0.2, what: Test share}
  - {param: "${scale}.adv.detectors.split_seed", published: 42, what: Seed of the split}
  - {param: "${scale}.adv.controls.photographs", published: 20, what: Photographs in the controls (our choice)}
  - {param: "${scale}.adv.controls.samples", published: 20, what: Samples in the controls (our choice)}

choices:
  - open: Which photographs were used
    taken: Other labelled photographs, in the same roles. They are faithful for claims about photographs in general, and stand-ins for claims about one photograph.
  - open: The weights
    taken: The thesis loads Keras's ImageNet weights for VGG16. We load torchvision's, which were trained separately for the same layers.
  - open: The input size (224 in the model's description, 244 in the experiments) and the resampling
    taken: 224 pixels, which the network is built for. The whole photograph is stretched to a square, bicubically.
  - open: The norm and unit of the attack's bound, a random start, clipping and rounding
    taken: The largest change to any colour value, in grey levels from 0 to 255. No random start. Every step is projected and clipped, and the result is rounded to 8 bits.
  - open: The label that the untargeted attack moves away from, and what becomes of failed attacks
    taken: The true label. Every attacked copy stays in the detection data, whether or not the attack succeeded.
  - open: LIME's fill colour, linear model and kernel width
    taken: The library's defaults, which are each segment's mean colour, ridge regression and a width of 0.25.
  - open: The partition explainer's masker and output
    taken: A box blur, as the thesis's pictures are blurred, and the classes' probabilities.
  - open: GradientExplainer's sample count, class, output and background
    taken: The library's default count, and the probability of the most probable class. Each image's background holds that image itself.
  - open: How entropy and the ratio are formed
    taken: Entropy of the importances scaled to sum to 1, in nats. The ratio comes from the signed values, before the colours are summed.
  - open: The order of Shap1, Shap2 and Shap3
    taken: They ascend in the thesis's Table 1, so we read Shap3 as the largest value and name the three by rank.
  - open: The order of the rows, which fixes the split
    taken: Clean, then targeted, then untargeted. The split is not stratified.
  - open: The detectors' settings and threshold
    taken: Each library's defaults, and a threshold of one half.

pages:
  background.qmd:
    figures:
      - id: adv-fig-1
        section: 1.1
        shows: An artificial neuron weighs its inputs, adds a bias and applies an activation function.
        stand_in: &drawing Our own drawing of the same idea
      - id: adv-fig-2
        section: 1.2
        shows: A small network is a composition of functions joined by weights. The wiring is our own.
        stand_in: *drawing
      - id: adv-fig-3
        section: 1.2
        shows: A feed-forward network, and one with feedback connections.
        stand_in: *drawing
      - id: adv-fig-4
        section: 1.2.1
        shows: A five-layer convolutional network for digits.
        stand_in: *drawing
      - id: adv-fig-5
        section: 1.2.1
        shows: A convolution with a 3 × 3 kernel, a stride of 1 and no padding, worked out.
        stand_in: *drawing
      - id: adv-fig-6
        section: 1.2.1
        shows: The rectified linear unit (ReLU), which keeps a positive value and sets a negative one to zero.
        stand_in: *drawing
      - id: adv-fig-7
        section: 1.2.1
        shows: Max pooling with a 2 × 2 window and a stride of 2, worked out.
        stand_in: *drawing
      - id: adv-fig-8
        section: 1.2.1
        shows: Average pooling with a 2 × 2 window and a stride of 2, worked out.
        stand_in: *drawing
      - id: adv-fig-9
        section: 1.2.2
        shows: VGG16's layers, with the sizes read from the network itself. The boxes are not to scale.
        reads: [architecture/layers.csv]
        claims: [adv-c01]
      - id: adv-fig-10
        section: 2
        shows: One FGSM step. A photograph, the change (magnified) and their sum, with the class and confidence of each.
        reads: [showcase/attacks.npz, showcase/outcomes.csv]
        stand_in: &example Our own example, where the thesis shows one from the literature
      - id: adv-fig-11
        section: 3.1
        shows: LIME's sampling. A photograph, its segments, and three copies with random segments set to their mean colour.
        reads: [showcase/attacks.npz, lime/maps.npz]
        stand_in: *example
      - id: adv-fig-12
        section: 3.1
        shows: The five segments of the vivid photograph to which LIME gives the most positive weight.
        reads: [showcase/attacks.npz, lime/maps.npz]
        stand_in: *example
      - id: adv-fig-13
        section: 3.2
        shows: SHAP values at the output of the network's third block (the seventh convolution of VGG16), summed over its channels. The other showcase photographs are the background.
        reads: [showcase/attacks.npz, examples/examples.npz]
        stand_in: *example
      - id: adv-fig-14
        section: 3.3
        shows: Grad-CAM depends on the class. Two photographs are set in one picture, and each class has its own map.
        reads: [showcase/attacks.npz, examples/examples.npz]
        stand_in: *example
      - id: adv-fig-15
        section: 3.3
        shows: Grad-CAM after each of the network's five blocks, for the class that it gives each photograph. Each map is scaled to its own largest value.
        reads: [showcase/attacks.npz, showcase/outcomes.csv, gradcam/maps.npz]
        claims: [adv-c02]
        stand_in: *example
    claims:
      - id: adv-c01
        section: 1.2.2
        says: VGG16 has 13 convolutional, 5 pooling and 3 dense layers, flattens to 25,088 values, and holds 138 million parameters.
        test: We count them in the network.
        checks:
          - {what: Convolutional layers, measure: architecture/convolution, reported: 13, like: exact}
          - {what: Pooling layers, measure: architecture/pooling, reported: 5, like: exact}
          - {what: Dense layers, measure: architecture/dense, reported: 3, like: exact}
          - {what: Flattened width, measure: architecture/flattened, reported: 25088, like: exact}
          - {what: Millions of parameters, measure: architecture/million_parameters, reported: 138, like: exact}
      - id: adv-c02
        section: 3.3
        says: Grad-CAM locates the object best at the last convolutional layer, and worse at earlier ones (a result that the thesis cites).
        test: On each clean photograph, we take the share of the map that lies on the object, after each of the five blocks.
        checks:
          - {what: Last block's share less the best earlier share, measure: visual/gradcam.last_block_lead, above: 0}

  attack.qmd:
    figures:
      - id: adv-fig-16
        section: 4.1
        shows: The three showcase photographs. The outlines are the model-labelled masks of the objects.
        reads: [showcase/attacks.npz, showcase/outcomes.csv]
        stand_in: &photograph Another photograph, as the thesis's own is not identified
      - id: adv-fig-17
        section: 4.1.1
        shows: The vivid object on a blurred background, clean and attacked, with the network's class and confidence.
        reads: [showcase/attacks.npz, showcase/outcomes.csv]
        claims: [adv-c03, adv-c07]
        stand_in: *photograph
      - id: adv-fig-18
        section: 4.1.1
        shows: The object in a cluttered scene, clean and attacked, with the network's class and confidence.
        reads: [showcase/attacks.npz, showcase/outcomes.csv]
        claims: [adv-c04]
        stand_in: *photograph
      - id: adv-fig-19
        section: 4.1.1
        shows: The object on a plain background, clean and attacked, with the network's class and confidence.
        reads: [showcase/attacks.npz, showcase/outcomes.csv]
        claims: [adv-c05]
        stand_in: *photograph
      - id: adv-fig-20
        section: 4.1.1
        shows: The six attacked images, each beside its change. The change is magnified to the full range of colour, and grey means none.
        reads: [showcase/attacks.npz, showcase/outcomes.csv]
        claims: [adv-c09, adv-c10]
        stand_in: *photograph
    tables:
      - id: adv-e20
        finding: true
        section: 4.2
        shows: How well each attack works on the pool. The thesis does not report this.
        cells: outcomes/{column}.{row}
        columns:
          - {key: targeted, label: Targeted PGD}
          - {key: untargeted, label: Untargeted PGD}
          - {key: fgsm, label: FGSM}
        rows:
          - {key: success, label: Success rate}
          - {key: confidence, label: Mean final confidence}
          - {key: steps, label: Steps to the first success}
          - {key: largest_change, label: Largest change in grey levels}
    claims:
      - id: adv-c03
        section: 4.1.1
        says: The targeted attack makes the fox a zebra, but with little confidence. The untargeted attack makes it a coyote, an animal of the same family.
        test: Our vivid object plays the fox. A class is a near relative if at most one class in twenty is as close in WordNet.
        stand_in: *photograph
        checks:
          - {what: Class after the targeted attack, measure: outcomes/vivid.targeted.class, reported: zebra, like: name}
          - {what: Its confidence, measure: outcomes/vivid.targeted.confidence, reported: 0.55, below: 0.9}
          - {what: Class after the untargeted attack, measure: outcomes/vivid.untargeted.class, reported: coyote}
          - {what: Share of classes as close to the true one, measure: outcomes/vivid.untargeted.as_near, above: 0, at_most: 0.05}
      - id: adv-c04
        section: 4.1.1
        says: The ostrich is recognised with a confidence of 1, and both attacks mislead the network.
        test: Our object in a cluttered scene plays the ostrich.
        stand_in: *photograph
        checks:
          - {what: Rank of the true class when clean, measure: outcomes/cluttered.clean.label_rank, at_most: 1}
          - {what: Confidence when clean, measure: outcomes/cluttered.clean.confidence, reported: 1, at_least: 0.995}
          - {what: Class after the targeted attack, measure: outcomes/cluttered.targeted.class, reported: zebra, like: name}
          - {what: Class after the untargeted attack, measure: outcomes/cluttered.untargeted.class, reported: maze}
          - {what: Rank of the true class after it, measure: outcomes/cluttered.untargeted.label_rank, above: 1}
      - id: adv-c05
        section: 4.1.1
        says: The pepper becomes a zebra under the targeted attack and, with full confidence, a pomegranate under the untargeted one.
        test: Our object on a plain background plays the pepper.
        stand_in: *photograph
        checks:
          - {what: Rank of the true class when clean, measure: outcomes/plain.clean.label_rank, at_most: 1}
          - {what: Class after the targeted attack, measure: outcomes/plain.targeted.class, reported: zebra, like: name}
          - {what: Confidence in the target, measure: outcomes/plain.targeted.confidence, reported: 0.86}
          - {what: Class after the untargeted attack, measure: outcomes/plain.untargeted.class, reported: pomegranate}
          - {what: Rank of the true class after it, measure: outcomes/plain.untargeted.label_rank, above: 1}
          - {what: Confidence in the wrong class, measure: outcomes/plain.untargeted.confidence, at_least: 0.99}
      - id: adv-c06
        section: 4.1.1
        says: A targeted attack is harder than an untargeted one. Forty steps never bring the zebra to a confidence of 1, while untargeted attacks end confident.
        test: We compare the two attacks on each photograph of the pool that the network recognises. A confidence of 0.995 or more counts as 1.
        tried: >-
          At full scale our targeted attacks end far more confident than the thesis's fox and pepper, and like its
          volcano. Its listing takes the same signed steps, but does not show how the image is projected or clipped, and
          its weights are not ours. We could not tell which of these makes the gap.
        checks:
          - {what: Share on which the targeted attack needs more steps, measure: outcomes/targeted.slower, above: 0.5}
          - {what: Share of targeted attacks that end at 1, measure: outcomes/targeted.certain, below: 0.5, open: &confidence "the thesis speaks of three photographs, and of other weights"}
          - {what: Mean confidence after the untargeted attack, measure: outcomes/untargeted.confidence, above: 0.9}
          - {what: Untargeted less targeted confidence, measure: outcomes/confidence_gap, above: 0, open: *confidence}
      - id: adv-c07
        section: 4.1.1
        says: A vividly coloured object on an empty, blurred background resists the targeted attack best.
        test: We compare the target's final log odds among the three photographs. Across the pool, we correlate them with the density of edges in the photograph's outer frame.
        stand_in: *photograph
        checks:
          - {what: Lower of the other two log odds less the vivid object's, measure: outcomes/vivid.resistance, above: 0}
          - {what: Rank correlation of background edges with the log odds, measure: outcomes/clutter_correlation, above: 0}
      - id: adv-c08
        section: 4.1.1, 4.1.4
        says: An untargeted attack moves an image to a class that looks like the true one.
        test: We count the links between two classes in WordNet, which knows nothing of the network. It measures kinship, which is only a proxy for looks.
        checks:
          - {what: Links from the true class to the one reached, measure: outcomes/distance.reached}
          - {what: "Links to another class, on average", measure: outcomes/distance.usual}
          - {what: Their difference, measure: outcomes/distance.saved, above: 0}
      - id: adv-c09
        section: 4.1.1, 4.2.3.4
        says: The change cannot be seen on the cluttered ostrich, and shows faintly on the plain backgrounds of the pepper and the volcano. The objects stay recognisable.
        test: Structural similarity (SSIM) between the clean and the attacked background stands for what the eye would miss. The bound itself keeps the signal-to-noise ratio high, so that is only shown.
        stand_in: *photograph
        checks:
          - {what: Peak signal-to-noise ratio in decibels, measure: outcomes/psnr}
          - {what: SSIM of the cluttered less the plain background, measure: outcomes/plain.visibility, above: 0}
          - {what: SSIM of the cluttered less the unseen photograph's background, measure: outcomes/unseen.visibility, above: 0}
      - id: adv-c10
        section: 4.1.1
        says: The object's outline shows in the change made to the fox and the pepper, and less in that made to the ostrich.
        test: We correlate the photograph's edges with the edges in the size of the change.
        stand_in: *photograph
        tried: >-
          At full scale about half of all values move by the whole bound, so the size of the change says little. Its
          grain says more: neighbouring pixels differ more on the object than off it, and least so for the cluttered
          photograph, as the thesis describes. We chose that measure after seeing Figure 20, so it is no check.
        checks:
          - {what: Correlation for the vivid and the plain photograph, measure: outcomes/outline, above: 0}
          - {what: The same less the cluttered photograph's, measure: outcomes/outline_lead, above: 0}

  explanations.qmd:
    figures:
      - id: adv-fig-21
        section: 4.1.2
        shows: LIME's strongest segments for the vivid object on a blurred background. Orange counts for the predicted class, and hatched blue, if there is any, against it.
        reads: [showcase/attacks.npz, showcase/outcomes.csv, lime/maps.npz]
        claims: [adv-c11, adv-c13, adv-c14]
        stand_in: *photograph
      - id: adv-fig-22
        section: 4.1.2
        shows: Every segment's weight for the vivid object on a blurred background. Each panel has its own scale.
        reads: [showcase/attacks.npz, showcase/outcomes.csv, lime/maps.npz]
        claims: [adv-c16]
        stand_in: *photograph
      - id: adv-fig-23
        section: 4.1.2
        shows: LIME's strongest segments for the object in a cluttered scene. Orange counts for the predicted class, and hatched blue, if there is any, against it.
        reads: [showcase/attacks.npz, showcase/outcomes.csv, lime/maps.npz]
        claims: [adv-c11, adv-c12, adv-c13, adv-c14]
        stand_in: *photograph
      - id: adv-fig-24
        section: 4.1.2
        shows: Every segment's weight for the object in a cluttered scene. Each panel has its own scale.
        reads: [showcase/attacks.npz, showcase/outcomes.csv, lime/maps.npz]
        claims: [adv-c16]
        stand_in: *photograph
      - id: adv-fig-25
        section: 4.1.2
        shows: LIME's strongest segments for the object on a plain background. Orange counts for the predicted class, and hatched blue, if there is any, against it.
        reads: [showcase/attacks.npz, showcase/outcomes.csv, lime/maps.npz]
        claims: [adv-c11, adv-c12, adv-c13, adv-c15]
        stand_in: *photograph
      - id: adv-fig-26
        section: 4.1.2
        shows: Every segment's weight for the object on a plain background. Each panel has its own scale.
        reads: [showcase/attacks.npz, showcase/outcomes.csv, lime/maps.npz]
        claims: [adv-c14, adv-c16]
        stand_in: *photograph
      - id: adv-fig-27
        section: 4.1.3
        shows: Partition SHAP for the vivid object on a blurred background. A row holds one image's most probable classes, and all the maps share one scale.
        reads: [showcase/attacks.npz, partition/maps.npz]
        claims: [adv-c18, adv-c19, adv-c20, adv-c22]
        stand_in: *photograph
      - id: adv-fig-28
        section: 4.1.3
        shows: Partition SHAP for the object in a cluttered scene. A row holds one image's most probable classes, and all the maps share one scale.
        reads: [showcase/attacks.npz, partition/maps.npz]
        claims: [adv-c18, adv-c19, adv-c20, adv-c21, adv-c23]
        stand_in: *photograph
      - id: adv-fig-29
        section: 4.1.3
        shows: Partition SHAP for the object on a plain background. A row holds one image's most probable classes, and all the maps share one scale.
        reads: [showcase/attacks.npz, partition/maps.npz]
        claims: [adv-c18, adv-c19, adv-c20, adv-c21, adv-c22]
        stand_in: *photograph
      - id: adv-fig-30
        section: 4.1.4
        shows: Grad-CAM at the last convolutional layer, at that layer's own resolution. Each map is scaled to its own largest value.
        reads: [showcase/outcomes.csv, gradcam/maps.npz]
        claims: [adv-c22, adv-c24]
        stand_in: *photograph
      - id: adv-fig-31
        section: 4.1.4
        shows: The Grad-CAM maps of the three photographs, clean and attacked, enlarged and laid over their images.
        reads: [showcase/attacks.npz, showcase/outcomes.csv, gradcam/maps.npz]
        claims: [adv-c22, adv-c24]
        stand_in: *photograph
      - id: adv-deletion
        finding: true
        shows: The predicted class's probability as patches of a clean photograph are removed, in the order of each map. A faithful map makes it fall sooner than a random order does.
        reads: [showcase/outcomes.csv, deletion/curves.csv]
    claims:
      - id: adv-c11
        section: 4.1.2
        says: On clean images LIME picks out the object, and the background matters little.
        test: An enrichment is the share on the object divided by the share of the picture that the object fills, so 1 is chance.
        checks:
          - {what: Enrichment of the five most positive segments, measure: visual/lime.top_five_lift, above: 1}
          - {what: "Mean size of the weights, object over background", measure: visual/lime.object_ratio, above: 2}
      - id: adv-c12
        section: 4.1.2
        says: The ten strongest segments of the clean ostrich and pepper are all positive, and the one in the background of the pepper is weak.
        stand_in: *photograph
        checks:
          - {what: "Negative among the ten, cluttered scene", measure: visual/lime.cluttered.negatives, reported: 0, like: exact}
          - {what: "Negative among the ten, plain background", measure: visual/lime.plain.negatives, reported: 0, like: exact}
          - {what: Strongest background weight over the strongest of all, measure: visual/lime.plain.background_weight, below: 0.5}
      - id: adv-c13
        section: 4.1.2
        says: After the targeted attack, LIME's positive segments scatter over the background, mixed with negative ones.
        test: The thesis adds that they show nothing of a zebra, which we do not measure.
        checks:
          - {what: Fall in the object's share of positive weight, measure: visual/lime.targeted.drift, above: 0}
          - {what: Rise in the negative share of all weight, measure: visual/lime.targeted.negative_gain, above: 0, open: the thesis itself finds few negative segments for one of its three photographs (we allowed for this after a first run)}
      - id: adv-c14
        section: 4.1.2
        says: After the untargeted attack the fox's head still counts for the new class, but its body, the ostrich's body and the top of the pepper count against it.
        test: For the body we take the pixels of the clean image's strongest segment.
        stand_in: *photograph
        tried: >-
          At full scale the strongest segments of our two birds lie at the head, so they are poor proxies for the body.
          The mean weight over the masks (less the head, for the vivid object) is positive too.
        checks:
          - {what: Enrichment of the five most positive segments on the vivid object's head, measure: visual/lime.vivid.head_lift, above: 1}
          - {what: "Weight of the body, vivid object", measure: visual/lime.vivid.best_segment_after, below: 0}
          - {what: "Weight of the body, cluttered scene", measure: visual/lime.cluttered.best_segment_after, below: 0}
          - {what: Weight of the plain object's top, measure: visual/lime.plain.top_weight, below: 0}
      - id: adv-c15
        section: 4.1.2
        says: LIME cannot reveal the untargeted attack on the pepper, because its explanation still resembles the clean one.
        stand_in: *photograph
        checks:
          - {what: Correlation of the untargeted with the clean map, measure: visual/lime.plain.likeness, above: 0.5}
          - {what: The same less the targeted map's, measure: visual/lime.plain.likeness_lead, above: 0}
      - id: adv-c16
        section: 4.1.2
        says: LIME's weights span a much narrower range on attacked images.
        test: We take much narrower to mean under half as wide.
        tried: >-
          At full scale the weights shrink for the pepper and for the targeted lorikeet, and grow in the other three
          cases. We scaled the ostrich's targeted change down until the zebra was about as uncertain as in the thesis.
          In that side trial, with fewer samples, the largest weight fell far below the clean image's.
        checks:
          - {what: "Largest weight, clean over attacked", measure: visual/lime.peak_ratio, above: 2}
      - id: adv-c17
        section: conclusion 1
        says: By LIME and SHAP, segments of a clean image can matter up to several hundred times more than those of an attacked one.
        checks:
          - {what: Largest ratio of clean to attacked peak, measure: visual/largest_peak_ratio, reported: several hundred, at_least: 200, open: the largest of a few ratios depends on the photographs}
          - {what: LIME's ratios, measure: visual/lime.peak_ratio}
          - {what: SHAP's ratios, measure: visual/partition.peak_ratio}
      - id: adv-c18
        section: 4.1.3
        says: On clean images, SHAP's positive evidence for the top class lies on the object. The ostrich's surroundings are mildly negative.
        stand_in: *photograph
        tried: >-
          At full scale the sum stays positive when a wide margin round the ostrich is left out, so regions that
          straddle its outline do not explain the sign.
        checks:
          - {what: Enrichment of positive SHAP on the object, measure: visual/partition.object_lift, above: 1}
          - {what: Sum of SHAP over the cluttered scene's background, measure: visual/partition.cluttered.background_sum, below: 0}
      - id: adv-c19
        section: 4.1.3, conclusion 2
        says: On clean images only the top class has strong SHAP values. On attacked images the four most probable classes have similar ones.
        test: Dominance is the top class's total absolute SHAP over the mean of the other classes' totals.
        tried: >-
          A class's SHAP values add up to its probability, less that of the blurred image, so a class at a confidence of
          1 leaves little for the others. We scaled the three full-scale targeted changes down until the zebra was about
          as uncertain as in the thesis. In that side trial, with fewer evaluations, dominance fell to a little above
          the bound.
        checks:
          - {what: Dominance on clean images, measure: visual/partition.clean.dominance, above: 2}
          - {what: Dominance on attacked images, measure: visual/partition.attacked.dominance, below: 2, open: "the thesis's targeted attacks ended far less confident than ours, and it does not give its clipping or its masker (we allowed for this after a first run)"}
      - id: adv-c20
        section: 4.1.3
        says: Partition SHAP values are larger on clean images than on attacked ones.
        tried: >-
          At full scale the top class's values add up to 1 on all nine images, so a peak can fall only by being spread
          more thinly. It falls for the lorikeet and the pepper, and rises for the ostrich.
        checks:
          - {what: "Top class's largest value, clean over attacked", measure: visual/partition.peak_ratio, above: 1}
      - id: adv-c21
        section: 4.1.3
        says: Attacks spread SHAP evidence into the background. The targeted pepper itself turns negative, and positive values cover the frame of the untargeted ostrich.
        stand_in: *photograph
        checks:
          - {what: Fall in the object's share of positive SHAP, measure: visual/partition.drift, above: 0}
          - {what: Sum of SHAP over the targeted plain object, measure: visual/partition.plain.object_sum, below: 0}
          - {what: Positive share of the untargeted cluttered scene, measure: visual/partition.cluttered.positive_area, above: 0.5}
      - id: adv-c22
        section: 4.1.3, 4.1.4
        says: For the fox and the pepper, the SHAP and Grad-CAM maps after the untargeted attack stay close to the clean ones.
        stand_in: *photograph
        checks:
          - {what: "SHAP, correlation with the clean map", measure: visual/partition.likeness, above: 0.5}
          - {what: "SHAP, the same less the targeted map's", measure: visual/partition.likeness_lead, above: 0}
          - {what: "Grad-CAM, correlation with the clean map", measure: visual/gradcam.likeness, above: 0.5}
          - {what: "Grad-CAM, the same less the targeted map's", measure: visual/gradcam.likeness_lead, above: 0}
      - id: adv-c23
        section: 4.1.3
        says: For the targeted ostrich the second class is ostrich, and its segments are stronger than those of the zebra.
        stand_in: *photograph
        tried: >-
          We scaled the full-scale change down until the zebra was about as uncertain as in the thesis's other examples.
          The ostrich then came second, as it does there, though its largest value was still below the zebra's.
        checks:
          - {what: Rank of the true class, measure: outcomes/cluttered.targeted.label_rank, reported: 2, like: exact}
          - {what: "Largest value, second class over first", measure: visual/partition.cluttered.runner_up_ratio, above: 1}
      - id: adv-c24
        section: 4.1.4
        says: The Grad-CAM maps of targeted images are spread over the whole frame.
        test: Evenness is a map's entropy over that of a flat map.
        checks:
          - {what: Rise in evenness, measure: visual/gradcam.targeted.evenness_gain, above: 0}
          - {what: Fall in the object's share of the map, measure: visual/gradcam.targeted.drift, above: 0}
      - id: adv-c25
        section: 4.1.4, conclusion 1
        says: All three methods show which regions drive a prediction. LIME and SHAP are detailed, while Grad-CAM is coarse.
        test: A gain is the area between a random order's deletion curve and the method's. Detail is the share of a map's variance that a slight blur removes.
        checks:
          - {what: LIME's gain, measure: deletion/lime.gain, above: 0}
          - {what: SHAP's gain, measure: deletion/partition.gain, above: 0}
          - {what: Grad-CAM's gain, measure: deletion/gradcam.gain, above: 0}
          - {what: LIME's detail less Grad-CAM's, measure: visual/lime.detail_lead, above: 0}
          - {what: SHAP's detail less Grad-CAM's, measure: visual/partition.detail_lead, above: 0}

  detection.qmd:
    figures:
      - id: adv-fig-32
        section: 4.2.1
        shows: The first photographs of the pool, each titled with its true class.
        reads: [pool/attacks.npz, pool/outcomes.csv]
      - id: adv-fig-33
        section: 4.2.2
        shows: The nine statistics of clean and attacked images. A box spans the middle half, and each dot is an image. The five that measure size have logarithmic axes.
        reads: [gradient/features.csv]
        claims: [adv-c26, adv-c27, adv-c28, adv-c29, adv-c30]
        tried: The figure takes the verdict of claim 27, whose card gives the trials.
      - id: adv-fig-34
        section: 4.2.2
        shows: The first and last rows of the table from which the detectors learn.
        reads: [gradient/features.csv]
      - id: adv-fig-35
        section: 4.2.3.1
        shows: The random forest's ROC curve on the published split, and cross-validated by photograph with the repeats pooled.
        reads: [detectors/roc.npz, detectors/measures.json]
        claims: [adv-c33]
      - id: adv-fig-36
        section: 4.2.3.2
        shows: CatBoost's ROC curve on the published split, and cross-validated by photograph with the repeats pooled.
        reads: [detectors/roc.npz, detectors/measures.json]
        claims: [adv-c34]
      - id: adv-fig-37
        section: 4.2.3.4
        shows: The unseen photograph, clean and attacked, with the network's class and confidence.
        reads: [pool/attacks.npz, pool/outcomes.csv]
        claims: [adv-c37]
        stand_in: *photograph
      - id: adv-fig-38
        section: 4.2.3.4
        shows: GradientExplainer's pixel importances for the unseen photograph. Each panel has its own scale, cut at its top 0.5%.
        reads: [pool/outcomes.csv, gradient/unseen.npz]
        claims: [adv-c38]
        stand_in: *photograph
    tables:
      - id: adv-tab-1
        section: 4.2.2
        shows: The mean and median of each statistic, over the clean and the attacked images.
        open: &explainer the thesis's photographs, and its explainer's sample count and output, are not stated
        tried: >-
          At full scale our importances are several times the thesis's. A mean over the colours, in place of their sum,
          would close most of that gap, and change no test. Explaining the logit would widen it greatly.
        cells: statistics/{row}.{column}
        like: statistic
        columns:
          - {key: clean_mean, label: Clean mean}
          - {key: attacked_mean, label: Attacked mean}
          - {key: clean_median, label: Clean median}
          - {key: attacked_median, label: Attacked median}
        rows:
          - {key: variance, label: Variance, reported: [2.5849e-06, 1.6253e-06, 1.6253e-06, 8.2467e-07]}
          - {key: std, label: Standard deviation, reported: [0.0014, 0.0011, 0.0013, 0.0009]}
          - {key: entropy, label: Entropy, reported: [10.1547, 10.2975, 10.1703, 10.3207], like: logarithm}
          - {key: kurtosis, label: Excess kurtosis, reported: [44.5591, 28.5348, 33.4352, 20.5101]}
          - {key: skewness, label: Skewness, reported: [4.6765, 3.8376, 4.5123, 3.4191]}
          - {key: third, label: Third largest (Shap1), reported: [0.0228, 0.0161, 0.0199, 0.0141]}
          - {key: second, label: Second largest (Shap2), reported: [0.0249, 0.0171, 0.0211, 0.0147]}
          - {key: largest, label: Largest (Shap3), reported: [0.0294, 0.0189, 0.0225, 0.0163]}
          - {key: ratio, label: Positive share, reported: [0.5050, 0.5040, 0.5031, 0.5038], like: exact}
      - id: adv-tab-2
        section: 4.2.2
        shows: The two-sample t-test of clean against attacked images, as published.
        open: *explainer
        cells: statistics/{row}.{column}
        columns:
          - {key: t, label: t, like: statistic}
          - {key: p, label: p, like: p-value}
        rows:
          - {key: variance, label: Variance, reported: [2.0497, 0.04216]}
          - {key: std, label: Standard deviation, reported: [2.1890, 0.0302]}
          - {key: entropy, label: Entropy, reported: [-5.0268, 1.4214e-06]}
          - {key: kurtosis, label: Excess kurtosis, reported: [2.9773, 0.0034]}
          - {key: skewness, label: Skewness, reported: [3.3839, 0.0009]}
          - {key: third, label: Third largest (Shap1), reported: [3.2980, 0.0012]}
          - {key: second, label: Second largest (Shap2), reported: [3.5339, 0.0005]}
          - {key: largest, label: Largest (Shap3), reported: [3.4456, 0.0007]}
          - {key: ratio, label: Positive share, reported: [1.6736, 0.0963]}
      - id: adv-e06
        finding: true
        section: 4.2.2
        shows: Each photograph against its own attacked copy. The effect d is the mean change over its standard deviation. The p-values, of the paired t-test and of Wilcoxon's test, carry Holm's correction for nine tests.
        tried: >-
          At full scale a few outlying photographs weaken the paired t-test. On the mean of the two attacked copies,
          Wilcoxon's test with Holm's correction finds over half of the nine significant, and the t-test on logarithms
          nearly as many. Pairing alone, or Holm's correction alone, leaves the same statistics as the published test.
        cells: statistics/{row}.{column}
        columns:
          - {key: targeted.effect, label: "Targeted: d"}
          - {key: targeted.t_holm, label: "Targeted: p of t"}
          - {key: targeted.wilcoxon_holm, label: "Targeted: p of Wilcoxon"}
          - {key: untargeted.effect, label: "Untargeted: d"}
          - {key: untargeted.t_holm, label: "Untargeted: p of t"}
          - {key: untargeted.wilcoxon_holm, label: "Untargeted: p of Wilcoxon"}
        rows:
          - {key: variance, label: Variance}
          - {key: std, label: Standard deviation}
          - {key: entropy, label: Entropy}
          - {key: kurtosis, label: Excess kurtosis}
          - {key: skewness, label: Skewness}
          - {key: third, label: Third largest (Shap1)}
          - {key: second, label: Second largest (Shap2)}
          - {key: largest, label: Largest (Shap3)}
          - {key: ratio, label: Positive share}
      - id: adv-tab-3
        section: 4.2.3.1
        shows: The random forest's confusion matrix on the test rows of the published split. We read the thesis's rows as the truth, as its prose does.
        open: &detector the thesis's photographs and its detectors' settings are not stated
        cells: detectors/forest.{row}.as_{column}
        like: count
        columns: [{key: clean, label: Called clean}, {key: attacked, label: Called attacked}]
        rows:
          - {key: clean, label: Clean, reported: [7, 3]}
          - {key: attacked, label: Attacked, reported: [1, 19]}
      - id: adv-tab-4
        section: 4.2.3.1
        shows: The random forest's scores on the test rows of the published split.
        open: *detector
        cells: detectors/forest.{row}
        like: proportion
        columns: [{key: score, label: Score}]
        rows:
          - {key: clean.precision, label: Precision on clean images, reported: [0.88]}
          - {key: clean.recall, label: Recall on clean images, reported: [0.70]}
          - {key: clean.f1, label: F1 on clean images, reported: [0.78]}
          - {key: attacked.precision, label: Precision on attacked images, reported: [0.86]}
          - {key: attacked.recall, label: Recall on attacked images, reported: [0.95]}
          - {key: attacked.f1, label: F1 on attacked images, reported: [0.90]}
          - {key: accuracy, label: Accuracy, reported: [0.87]}
      - id: adv-tab-5
        section: 4.2.3.2
        shows: CatBoost's confusion matrix on the test rows of the published split. We read the thesis's rows as the truth, as its prose does.
        open: *detector
        cells: detectors/catboost.{row}.as_{column}
        like: count
        columns: [{key: clean, label: Called clean}, {key: attacked, label: Called attacked}]
        rows:
          - {key: clean, label: Clean, reported: [7, 3]}
          - {key: attacked, label: Attacked, reported: [0, 20]}
      - id: adv-tab-6
        section: 4.2.3.2
        shows: CatBoost's scores on the test rows of the published split.
        open: *detector
        cells: detectors/catboost.{row}
        like: proportion
        columns: [{key: score, label: Score}]
        rows:
          - {key: clean.precision, label: Precision on clean images, reported: [1.00]}
          - {key: clean.recall, label: Recall on clean images, reported: [0.70]}
          - {key: clean.f1, label: F1 on clean images, reported: [0.82]}
          - {key: attacked.precision, label: Precision on attacked images, reported: [0.87]}
          - {key: attacked.recall, label: Recall on attacked images, reported: [1.00]}
          - {key: attacked.f1, label: F1 on attacked images, reported: [0.93]}
          - {key: accuracy, label: Accuracy, reported: [0.90]}
      - id: adv-e05
        finding: true
        section: 4.2.3
        shows: Both detectors under repeated cross-validation in which a photograph's three copies stay together.
        cells: detectors/{column}.grouped.{row}
        columns:
          - {key: forest, label: Random forest}
          - {key: catboost, label: CatBoost}
          - {key: lead, label: CatBoost less the forest}
        rows:
          - {key: auc, label: AUC}
          - {key: accuracy, label: Accuracy}
          - {key: clean.recall, label: Recall on clean images}
          - {key: attacked.recall, label: Recall on attacked images}
          - {key: attacked.f1, label: F1 on attacked images}
      - id: adv-e09
        finding: true
        section: 4.2.1
        shows: The published background beside two varied ones, all on fewer photographs and samples than the main study. The count is of statistics that change significantly, by paired tests with Holm's correction.
        cells: controls/{row}.{column}
        columns: &background_columns
          - {key: significant, label: "Significant, of nine"}
          - {key: auc.forest, label: "Forest: AUC"}
          - {key: gain.forest, label: "Forest: AUC less published"}
          - {key: auc.catboost, label: "CatBoost: AUC"}
          - {key: gain.catboost, label: "CatBoost: AUC less published"}
        rows:
          - {key: bright, label: The image and noise over the whole range}
          - {key: photographs, label: Other photographs}
          - &published_background {key: published, label: "As published: the image and dark noise"}
      - id: adv-e10
        finding: true
        section: 4.2.1
        shows: Detection when the background holds the clean original, beside our reading, in which it holds the image being explained. Both have fewer photographs and samples than the main study.
        cells: controls/{row}.{column}
        columns: *background_columns
        rows:
          - {key: original, label: The clean original and dark noise}
          - *published_background
      - id: adv-e16
        finding: true
        section: 4.1.2 to 4.2.2
        shows: Controls for any small change, for the change of class, and for the change of confidence, on fewer photographs and samples than the main study.
        tried: >-
          Neither the fixed class nor the logit removes confidence from the statistics. The signed SHAP values add up to
          about the output explained, and at full scale the positive share is the statistic that separates the images
          best under both. So these controls do not show that the maps add anything to the confidence.
        cells: controls/{row}.{column}
        columns: [{key: forest, label: Random forest}, {key: catboost, label: CatBoost}]
        rows:
          - {key: noisy.auc, label: "AUC, attacked against noisy copies"}
          - {key: noisy.flagged, label: Share of noisy copies called attacked}
          - {key: clean.flagged, label: Share of clean images called attacked}
          - {key: fixed.auc, label: "AUC, always explaining the clean image's class"}
          - {key: logit.auc, label: "AUC, explaining the logit"}
          - {key: confidence.auc, label: AUC of the top probability alone}
          - {key: confidence.gain, label: That less the AUC of the nine statistics}
      - id: adv-tab-7
        section: 4.2.3.4
        shows: Each detector's verdict on the unseen photograph, and its probability of an attack.
        stand_in: *photograph
        cells: detectors/{column}.unseen.{row}
        columns: [{key: forest, label: Random forest}, {key: catboost, label: CatBoost}]
        rows:
          - {key: clean.verdict, label: "Clean image: verdict", reported: [clean, clean], like: name}
          - {key: clean.probability, label: "Clean image: probability", reported: [0.14, 0.14], like: proportion}
          - {key: targeted.verdict, label: "Targeted image: verdict", reported: [attacked, attacked], like: name}
          - {key: targeted.probability, label: "Targeted image: probability", reported: [0.53, 0.55], like: proportion}
          - {key: untargeted.verdict, label: "Untargeted image: verdict", reported: [clean, attacked], like: name}
          - {key: untargeted.probability, label: "Untargeted image: probability", reported: [0.30, 0.51], like: proportion}
    claims:
      - id: adv-c26
        section: 4.2.2, conclusion 4
        says: An attack lowers the variance and standard deviation of the pixel importances, and clean images have more outliers.
        test: &change A change is the mean of a photograph's two attacked copies less its clean value. The sizes themselves are compared in Table 1.
        checks:
          - {what: "Mean variance, clean", measure: statistics/variance.clean_mean, reported: 2.5849e-06}
          - {what: "Mean variance, attacked", measure: statistics/variance.attacked_mean, reported: 1.6253e-06}
          - {what: Change in variance, measure: statistics/variance.change, below: 0}
          - {what: Change in standard deviation, measure: statistics/std.change, below: 0}
          - {what: "Share of outlying variances, clean less attacked", measure: statistics/variance.outlier_excess, above: 0}
      - id: adv-c27
        section: 4.2.2, conclusion 4
        says: An attack raises the entropy of the pixel importances, and this is the most significant change of all.
        test: *change
        tried: >-
          We recomputed the full-scale tests with SciPy, and the unseen photograph's entropies with NumPy
          from its maps. On a short run, the shap package gives our attributions for VGG16. Entropy does not rise
          significantly under either attack alone, nor among the photographs that the network recognises, nor among
          those of which it is sure. Nor does it under any of the controls' readings: the logit, a fixed class, the
          clean original, bright noise or other photographs as the background. A small side trial with targeted attacks
          as unsure as the thesis's showed no rise either. The thesis's own photographs and weights could not be tried.
        checks:
          - {what: "Mean entropy, clean", measure: statistics/entropy.clean_mean, reported: 10.1547}
          - {what: "Mean entropy, attacked", measure: statistics/entropy.attacked_mean, reported: 10.2975}
          - {what: Change in entropy, measure: statistics/entropy.change, above: 0}
          - {what: Size of entropy's t less the largest other, measure: statistics/entropy.lead, above: 0}
      - id: adv-c28
        section: 4.2.2, conclusion 4
        says: An attack lowers kurtosis and skewness, and both groups stay strongly skewed to the right.
        test: *change
        checks:
          - {what: "Mean kurtosis, clean", measure: statistics/kurtosis.clean_mean, reported: 44.5591}
          - {what: "Mean kurtosis, attacked", measure: statistics/kurtosis.attacked_mean, reported: 28.5348}
          - {what: Change in kurtosis, measure: statistics/kurtosis.change, below: 0}
          - {what: Change in skewness, measure: statistics/skewness.change, below: 0}
          - {what: "Mean skewness, clean", measure: statistics/skewness.clean_mean, reported: 4.6765, above: 1}
          - {what: "Mean skewness, attacked", measure: statistics/skewness.attacked_mean, reported: 3.8376, above: 1}
      - id: adv-c29
        section: 4.2.2, conclusion 4
        says: An attack lowers the three largest SHAP values.
        test: *change
        tried: >-
          At full scale the fall comes mostly from photographs of which the network is unsure when they are clean. In
          the controls it turns into a rise when the logit is explained in place of the probability.
        checks:
          - {what: "Mean Shap1, clean", measure: statistics/third.clean_mean, reported: 0.0228}
          - {what: "Mean Shap1, attacked", measure: statistics/third.attacked_mean, reported: 0.0161}
          - {what: Change in the largest, measure: statistics/largest.change, below: 0}
          - {what: Change in the second largest, measure: statistics/second.change, below: 0}
          - {what: Change in the third largest, measure: statistics/third.change, below: 0}
      - id: adv-c30
        section: 4.2.2
        says: The positive share of the SHAP values does not shift under attack, though it varies much more among clean images.
        test: The signed values nearly cancel, so the share is always close to one half and any change is small. We judge it by the published test.
        tried: >-
          The signed values add up to about the class's probability, so the share follows the network's confidence. At
          full scale it rises only among photographs of which the network is unsure when they are clean.
        checks:
          - {what: Change in the positive share, measure: statistics/ratio.change}
          - {what: p of the published test, measure: statistics/ratio.p, reported: 0.0963, like: p-value, open: *explainer}
          - {what: "Its standard deviation, clean over attacked", measure: statistics/ratio.spread_ratio, above: 1}
      - id: adv-c31
        section: 4.2.2, conclusion 3
        says: Eight of the nine statistics differ significantly between clean and attacked images.
        tried: >-
          At full scale the count holds only because the top of its bootstrap spread reaches eight. But no resample of
          our photographs gave the thesis's eight in the thesis's directions.
        checks:
          - {what: "Statistics with p below 0.05, as published", measure: statistics/significant, reported: 8, like: exact, open: *explainer}
          - {what: The same by paired tests with Holm's correction, measure: statistics/both.significant}
      - id: adv-c32
        section: summary, conclusion 5
        says: Explanations of attacked images are less concentrated and more randomly spread, both by eye and by number.
        test: The Gini coefficient of a map's absolute values measures its concentration.
        checks:
          - {what: "Fall in concentration, LIME", measure: visual/lime.gini_fall, above: 0}
          - {what: "Fall in concentration, partition SHAP", measure: visual/partition.gini_fall, above: 0}
          - {what: "Fall in concentration, Grad-CAM", measure: visual/gradcam.gini_fall, above: 0}
          - {what: "Change in concentration, GradientExplainer", measure: statistics/gini.change, below: 0}
      - id: adv-c33
        section: 4.2.3.1, conclusion 6
        says: A random forest on the nine statistics detects attacks.
        test: &detects We repeat the published split. The detector must also beat chance when no photograph is on both sides of a split.
        tried: >-
          At full scale this holds only through our spread: the published split is among our worst, and the thesis's
          scores are among our best. scikit-learn, called directly with another seed, scores as low on that split.
          Interleaving each photograph's copies gives a luckier split, but not the ten clean test rows that the thesis
          has.
        checks:
          - {what: Accuracy, measure: detectors/forest.accuracy, reported: 0.87, like: proportion, open: *detector}
          - {what: AUC, measure: detectors/forest.auc, reported: 0.94, like: proportion, open: *detector}
          - {what: "AUC, cross-validated by photograph", measure: detectors/forest.grouped.auc, above: 0.5}
      - id: adv-c34
        section: 4.2.3.2, conclusion 6
        says: CatBoost on the nine statistics detects attacks.
        test: *detects
        tried: >-
          At full scale this holds only through our spread, as for the forest. The thesis's accuracy lies at its very
          top.
        checks:
          - {what: Accuracy, measure: detectors/catboost.accuracy, reported: 0.90, like: proportion, open: *detector}
          - {what: AUC, measure: detectors/catboost.auc, reported: 0.92, like: proportion, open: *detector}
          - {what: "AUC, cross-validated by photograph", measure: detectors/catboost.grouped.auc, above: 0.5}
      - id: adv-c35
        section: 4.2.3.1, 4.2.3.2
        says: Both detectors catch nearly all attacks, but flag 30% of the clean images.
        checks:
          - {what: "Forest, recall on attacked images", measure: detectors/forest.attacked.recall, reported: 0.95, like: proportion, open: *detector}
          - {what: "Forest, recall on clean images", measure: detectors/forest.clean.recall, reported: 0.70, like: proportion, open: *detector}
          - {what: "Forest, their gap when cross-validated", measure: detectors/forest.grouped.recall_gap, above: 0}
          - {what: "CatBoost, recall on attacked images", measure: detectors/catboost.attacked.recall, reported: 1.00, like: proportion, open: *detector}
          - {what: "CatBoost, recall on clean images", measure: detectors/catboost.clean.recall, reported: 0.70, like: proportion, open: *detector}
          - {what: "CatBoost, their gap when cross-validated", measure: detectors/catboost.grouped.recall_gap, above: 0}
      - id: adv-c36
        section: 4.2.3.3
        says: CatBoost is slightly better in accuracy, recall and F1, and the forest is slightly better in AUC.
        test: Each value is CatBoost's score less the forest's, cross-validated by photograph on the same folds.
        checks:
          - {what: Accuracy, measure: detectors/lead.grouped.accuracy, above: 0, open: *detector}
          - {what: Recall on attacked images, measure: detectors/lead.grouped.attacked.recall, above: 0, open: *detector}
          - {what: F1 on attacked images, measure: detectors/lead.grouped.attacked.f1, above: 0, open: *detector}
          - {what: AUC, measure: detectors/lead.grouped.auc, below: 0, open: *detector}
      - id: adv-c37
        section: 4.2.3.4
        says: Both attacks succeed on an unseen photograph of a volcano.
        stand_in: *photograph
        checks:
          - {what: Rank of the true class when clean, measure: outcomes/unseen.clean.label_rank, at_most: 1}
          - {what: Confidence when clean, measure: outcomes/unseen.clean.confidence, reported: 0.99}
          - {what: Class after the targeted attack, measure: outcomes/unseen.targeted.class, reported: zebra, like: name}
          - {what: Confidence in the target, measure: outcomes/unseen.targeted.confidence, reported: 0.99}
          - {what: Class after the untargeted attack, measure: outcomes/unseen.untargeted.class, reported: car mirror}
          - {what: Rank of the true class after it, measure: outcomes/unseen.untargeted.label_rank, above: 1}
      - id: adv-c38
        section: 4.2.3.4
        says: SHAP traces the clean volcano's outline, and drifts into the background under attack.
        stand_in: *photograph
        checks:
          - {what: "Enrichment of importance on the object, clean", measure: statistics/unseen.object_lift, above: 1}
          - {what: Fall in the object's share under attack, measure: statistics/unseen.drift, above: 0}
      - id: adv-c39
        section: 4.2.3.4, conclusion 6
        says: CatBoost is right on all three images of the volcano, and the forest on two. Neither is confident about the attacked ones.
        stand_in: *photograph
        checks:
          - {what: "Right verdicts, CatBoost", measure: detectors/catboost.unseen.correct, reported: 3, like: exact}
          - {what: "Right verdicts, forest", measure: detectors/forest.unseen.correct, reported: 2, like: exact}
          - {what: "Higher probability of the two attacked images, CatBoost", measure: detectors/catboost.unseen.highest, reported: 0.55, below: 0.6}
          - {what: "Higher probability of the two attacked images, forest", measure: detectors/forest.unseen.highest, reported: 0.53, below: 0.6}
