# A study's first stage checks its parameters and data, and writes a brief for each later stage under inputs/.
# The brief holds the checksums of all the code that the stage imports, so no source file is listed here.
# See docs/pipeline.md.
stages:
  # The one stage that always runs. It changes a study's stamp when that study's briefs are out of date.
  stamps:
    matrix: &setting {setting: ["${scale}-${data}"]}
    cmd: python -m claimbook.pipeline.stamps results/${item.setting}/stamps
    always_changed: true
    outs:
      - results/${item.setting}/stamps: {cache: false, persist: true}

  adv-prepare:
    matrix: *setting
    cmd: python -m claimbook.pipeline.prepare claimbook.studies.adv.inputs results/${item.setting}/adv/inputs
    deps: ["results/${item.setting}/stamps/adv-prepare"]
    outs:
      - results/${item.setting}/adv/inputs: {cache: false, persist: true}

  adv-architecture:
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.architecture results/${item.setting}/adv/inputs/architecture.json
    deps:
      - results/${item.setting}/adv/inputs/architecture.json
    outs: ["results/${item.setting}/adv/architecture"]

  adv-showcase:
    meta: {core_minutes: {paper-full: 1.5}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.attack results/${item.setting}/adv/inputs/showcase.json
    params: ["${scale}.adv.network", "${scale}.adv.attack"]
    deps:
      - results/${item.setting}/adv/inputs/showcase.json
      - results/${item.setting}/adv/inputs/showcase-photos.json
    outs: ["results/${item.setting}/adv/showcase"]

  adv-pool:
    meta: {core_minutes: {paper-full: 13}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.attack results/${item.setting}/adv/inputs/pool.json
    params: ["${scale}.adv.network", "${scale}.adv.attack", "${scale}.adv.pool.${data}"]
    deps:
      - results/${item.setting}/adv/inputs/pool.json
      - results/${item.setting}/adv/inputs/pool-photos.json
    outs: ["results/${item.setting}/adv/pool"]

  adv-outcomes:
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.outcomes results/${item.setting}/adv/inputs/outcomes.json
    params: ["${scale}.adv.seed"]
    deps:
      - results/${item.setting}/adv/inputs/outcomes.json
      - results/${item.setting}/adv/showcase
      - results/${item.setting}/adv/pool
    outs: ["results/${item.setting}/adv/outcomes"]

  adv-examples:
    meta: {core_minutes: {paper-full: 1}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.examples results/${item.setting}/adv/inputs/examples.json
    params: ["${scale}.adv.network", "${scale}.adv.layer_samples", "${scale}.adv.seed"]
    deps:
      - results/${item.setting}/adv/inputs/examples.json
      - results/${item.setting}/adv/showcase
    outs: ["results/${item.setting}/adv/examples"]

  adv-lime:
    meta: {core_minutes: {paper-full: 12}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.lime results/${item.setting}/adv/inputs/lime.json
    params: ["${scale}.adv.network", "${scale}.adv.lime", "${scale}.adv.seed"]
    deps:
      - results/${item.setting}/adv/inputs/lime.json
      - results/${item.setting}/adv/showcase
    outs: ["results/${item.setting}/adv/lime"]

  adv-partition:
    meta: {core_minutes: {paper-full: 14}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.partition results/${item.setting}/adv/inputs/partition.json
    params: ["${scale}.adv.network", "${scale}.adv.partition"]
    deps:
      - results/${item.setting}/adv/inputs/partition.json
      - results/${item.setting}/adv/showcase
    outs: ["results/${item.setting}/adv/partition"]

  adv-gradcam:
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.gradcam results/${item.setting}/adv/inputs/gradcam.json
    params: ["${scale}.adv.network"]
    deps:
      - results/${item.setting}/adv/inputs/gradcam.json
      - results/${item.setting}/adv/showcase
    outs: ["results/${item.setting}/adv/gradcam"]

  adv-deletion:
    meta: {core_minutes: {paper-full: 1}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.deletion results/${item.setting}/adv/inputs/deletion.json
    params: ["${scale}.adv.network", "${scale}.adv.deletion", "${scale}.adv.seed"]
    deps:
      - results/${item.setting}/adv/inputs/deletion.json
      - results/${item.setting}/adv/showcase
      - results/${item.setting}/adv/lime
      - results/${item.setting}/adv/partition
      - results/${item.setting}/adv/gradcam
    outs: ["results/${item.setting}/adv/deletion"]

  adv-visual:
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.visual results/${item.setting}/adv/inputs/visual.json
    deps:
      - results/${item.setting}/adv/inputs/visual.json
      - results/${item.setting}/adv/showcase
      - results/${item.setting}/adv/lime
      - results/${item.setting}/adv/partition
      - results/${item.setting}/adv/gradcam
    outs: ["results/${item.setting}/adv/visual"]

  adv-gradient:
    meta: {core_minutes: {paper-full: 80}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.gradient results/${item.setting}/adv/inputs/gradient.json
    params: ["${scale}.adv.network", "${scale}.adv.gradient", "${scale}.adv.seed"]
    deps:
      - results/${item.setting}/adv/inputs/gradient.json
      - results/${item.setting}/adv/pool
    outs: ["results/${item.setting}/adv/gradient"]

  adv-statistics:
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.statistics results/${item.setting}/adv/inputs/statistics.json
    params: ["${scale}.adv.seed"]
    deps:
      - results/${item.setting}/adv/inputs/statistics.json
      - results/${item.setting}/adv/pool
      - results/${item.setting}/adv/gradient
    outs: ["results/${item.setting}/adv/statistics"]

  adv-detectors:
    meta: {core_minutes: {paper-full: 3}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.detectors results/${item.setting}/adv/inputs/detectors.json
    params: ["${scale}.adv.detectors", "${scale}.adv.seed"]
    deps:
      - results/${item.setting}/adv/inputs/detectors.json
      - results/${item.setting}/adv/gradient
    outs: ["results/${item.setting}/adv/detectors"]

  adv-variations:
    meta: {core_minutes: {paper-full: 15}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.variations results/${item.setting}/adv/inputs/variations.json
    params: ["${scale}.adv.network", "${scale}.adv.attack", "${scale}.adv.gradient", "${scale}.adv.controls", "${scale}.adv.seed"]
    deps:
      - results/${item.setting}/adv/inputs/variations.json
      - results/${item.setting}/adv/pool
    outs: ["results/${item.setting}/adv/variations"]

  adv-controls:
    meta: {core_minutes: {paper-full: 1.5}}
    matrix: *setting
    cmd: python -m claimbook.studies.adv.stages.controls results/${item.setting}/adv/inputs/controls.json
    params: ["${scale}.adv.controls", "${scale}.adv.seed"]
    deps:
      - results/${item.setting}/adv/inputs/controls.json
      - results/${item.setting}/adv/variations
    outs: ["results/${item.setting}/adv/controls"]

  detector-prepare:
    matrix: *setting
    cmd: python -m claimbook.pipeline.prepare claimbook.studies.detector.inputs results/${item.setting}/detector/inputs
    deps: ["results/${item.setting}/stamps/detector-prepare"]
    outs:
      - results/${item.setting}/detector/inputs: {cache: false, persist: true}

  detector-copies:
    meta: {core_minutes: {paper-full: 11}}
    matrix: *setting
    cmd: python -m claimbook.studies.detector.stages.copies results/${item.setting}/detector/inputs/copies.json
    params: ["${scale}.detector.network", "${scale}.detector.photographs.${data}", "${scale}.detector.attack", "${scale}.detector.seed"]
    deps:
      - results/${item.setting}/detector/inputs/copies.json
      - results/${item.setting}/detector/inputs/photos.json
    outs: ["results/${item.setting}/detector/copies"]

  detector-views:
    meta: {core_minutes: {paper-full: 4}}
    matrix: *setting
    cmd: python -m claimbook.studies.detector.stages.views results/${item.setting}/detector/inputs/views.json
    params: ["${scale}.detector.network"]
    deps:
      - results/${item.setting}/detector/inputs/views.json
      - results/${item.setting}/detector/copies
    outs: ["results/${item.setting}/detector/views"]

  detector-rivals:
    meta: {core_minutes: {paper-full: 8}}
    matrix: *setting
    cmd: python -m claimbook.studies.detector.stages.rivals results/${item.setting}/detector/inputs/rivals.json
    params: ["${scale}.detector.network", "${scale}.detector.gradient", "${scale}.detector.seed"]
    deps:
      - results/${item.setting}/detector/inputs/rivals.json
      - results/${item.setting}/detector/copies
    outs: ["results/${item.setting}/detector/rivals"]

  detector-fit:
    meta: {core_minutes: {paper-full: 2}}
    matrix: *setting
    cmd: python -m claimbook.studies.detector.stages.fit results/${item.setting}/detector/inputs/fit.json
    params: ["${scale}.detector.network", "${scale}.detector.attack", "${scale}.detector.adaptive"]
    deps:
      - results/${item.setting}/detector/inputs/fit.json
      - results/${item.setting}/detector/copies
      - results/${item.setting}/detector/views
    outs: ["results/${item.setting}/detector/fit"]

  detector-compare:
    matrix: *setting
    cmd: python -m claimbook.studies.detector.stages.compare results/${item.setting}/detector/inputs/compare.json
    params: ["${scale}.detector.seed"]
    deps:
      - results/${item.setting}/detector/inputs/compare.json
      - results/${item.setting}/detector/copies
      - results/${item.setting}/detector/rivals
      - results/${item.setting}/detector/fit
    outs: ["results/${item.setting}/detector/compare"]

  detector-timing:
    matrix: *setting
    cmd: python -m claimbook.studies.detector.stages.timing results/${item.setting}/detector/inputs/timing.json
    params: ["${scale}.detector.network"]
    deps:
      - results/${item.setting}/detector/inputs/timing.json
      - results/${item.setting}/detector/copies
    outs: ["results/${item.setting}/detector/timing"]
    meta: {runtimes: true}

  detector-shipped:
    matrix: *setting
    cmd: python -m claimbook.studies.detector.stages.shipped results/${item.setting}/detector/inputs/shipped.json
    deps:
      - results/${item.setting}/detector/inputs/shipped.json
    outs: ["results/${item.setting}/detector/shipped"]

  survey-prepare:
    matrix: *setting
    cmd: python -m claimbook.pipeline.prepare claimbook.studies.survey.inputs results/${item.setting}/survey/inputs
    deps: ["results/${item.setting}/stamps/survey-prepare"]
    outs:
      - results/${item.setting}/survey/inputs: {cache: false, persist: true}

  survey-xor-additive:
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.xor_additive results/${item.setting}/survey/inputs/xor-additive.json
    params: ["${scale}.survey.xor.data", "${scale}.survey.xor.additive"]
    deps:
      - results/${item.setting}/survey/inputs/xor-additive.json
    outs: ["results/${item.setting}/survey/xor/additive"]

  survey-xor-trees:
    meta: {core_minutes: {paper-full: 3.3}}
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.xor_trees results/${item.setting}/survey/inputs/xor-trees.json
    params: ["${scale}.survey.xor.data", "${scale}.survey.xor.trees"]
    deps:
      - results/${item.setting}/survey/inputs/xor-trees.json
    outs: ["results/${item.setting}/survey/xor/trees"]

  survey-xor-kan:
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.xor_kan results/${item.setting}/survey/inputs/xor-kan.json
    params: ["${scale}.survey.xor.data", "${scale}.survey.xor.kan"]
    deps:
      - results/${item.setting}/survey/inputs/xor-kan.json
    outs: ["results/${item.setting}/survey/xor/kan"]

  survey-xor-explanations:
    meta: {core_minutes: {paper-full: 3.6}}
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.xor_explanations results/${item.setting}/survey/inputs/xor-explanations.json
    params: ["${scale}.survey.xor.data", "${scale}.survey.xor.explanations"]
    deps:
      - results/${item.setting}/survey/inputs/xor-explanations.json
    outs: ["results/${item.setting}/survey/xor/explanations"]

  survey-xor-projections:
    meta: {core_minutes: {paper-full: 1.8}}
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.xor_projections results/${item.setting}/survey/inputs/xor-projections.json
    params: ["${scale}.survey.xor.data", "${scale}.survey.xor.projections"]
    deps:
      - results/${item.setting}/survey/inputs/xor-projections.json
    outs: ["results/${item.setting}/survey/xor/projections"]

  survey-xor-comparison:
    meta: {core_minutes: {paper-full: 3.1}}
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.xor_comparison results/${item.setting}/survey/inputs/xor-comparison.json
    params: ["${scale}.survey.xor.data", "${scale}.survey.xor.comparison", "${scale}.survey.xor.neighbourhood"]
    deps:
      - results/${item.setting}/survey/inputs/xor-comparison.json
    outs: ["results/${item.setting}/survey/xor/comparison"]

  survey-xor-quality:
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.xor_quality results/${item.setting}/survey/inputs/xor-quality.json
    params: ["${scale}.survey.xor.data", "${scale}.survey.quality"]
    deps:
      - results/${item.setting}/survey/inputs/xor-quality.json
    outs: ["results/${item.setting}/survey/xor/quality"]

  survey-xor-timing:
    meta: {runtimes: true}
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.xor_timing results/${item.setting}/survey/inputs/xor-timing.json
    params: ["${scale}.survey.xor.data", "${scale}.survey.xor.timing", "${scale}.survey.xor.neighbourhood"]
    deps:
      - results/${item.setting}/survey/inputs/xor-timing.json
    outs: ["results/${item.setting}/survey/xor/timing"]

  survey-regressions:
    meta: {core_minutes: {paper-full-mnist: 11, paper-full-brain: 10}}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_regressions results/${item.setting}/survey/inputs/${item.set}-regressions.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.${item.set}.regressions", "${scale}.survey.xor.data"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-regressions.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/survey/${item.set}/regressions"]

  survey-rules:
    meta: {core_minutes: {paper-full-mnist: 20, paper-full-brain: 35}}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_rules results/${item.setting}/survey/inputs/${item.set}-rules.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.${item.set}.rules"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-rules.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/survey/${item.set}/rules"]

  survey-gan:
    meta: {core_minutes: {paper-full-mnist: 13, paper-full-brain: 17}}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_gan results/${item.setting}/survey/inputs/${item.set}-gan.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.${item.set}.gan"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-gan.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/survey/${item.set}/gan"]

  survey-comparison:
    meta: {core_minutes: {paper-full-mnist: 20, paper-full-brain: 66}}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_comparison results/${item.setting}/survey/inputs/${item.set}-comparison.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.${item.set}.comparison"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-comparison.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/survey/${item.set}/comparison"]

  survey-copies:
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.image_copies results/${item.setting}/survey/inputs/brain-copies.json
    params: ["${scale}.survey.brain.data.${data}"]
    deps:
      - results/${item.setting}/survey/inputs/brain-copies.json
      - results/${item.setting}/survey/inputs/brain-data.json
      - results/${item.setting}/survey/brain/comparison
    outs: ["results/${item.setting}/survey/brain/copies"]

  survey-timing:
    meta: {runtimes: true, core_minutes: {paper-full-mnist: 2, paper-full-brain: 4}}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_timing results/${item.setting}/survey/inputs/${item.set}-timing.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.${item.set}.comparison", "${scale}.survey.${item.set}.timing"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-timing.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/survey/${item.set}/timing"]

  survey-pixels: # this and the timing come after the comparison, whose trained models they find again
    meta: {core_minutes: {paper-full-mnist: 3, paper-full-brain: 3}}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_pixels results/${item.setting}/survey/inputs/${item.set}-pixels.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.${item.set}.pixels"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-pixels.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/survey/${item.set}/pixels"]

  survey-quality:
    meta: {core_minutes: {paper-full-mnist: 2, paper-full-brain: 9}}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_quality results/${item.setting}/survey/inputs/${item.set}-quality.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.quality"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-quality.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/survey/${item.set}/quality"]

  survey-saturation:
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.image_saturation results/${item.setting}/survey/inputs/brain-saturation.json
    params: ["${scale}.survey.brain.data.${data}"]
    deps:
      - results/${item.setting}/survey/inputs/brain-saturation.json
      - results/${item.setting}/survey/inputs/brain-data.json
    outs: ["results/${item.setting}/survey/brain/saturation"]

  survey-contrasts-quality:
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.quality_contrasts results/${item.setting}/survey/inputs/contrasts-quality.json
    deps:
      - results/${item.setting}/survey/inputs/contrasts-quality.json
      - results/${item.setting}/survey/xor/quality
      - results/${item.setting}/survey/mnist/quality
      - results/${item.setting}/survey/brain/quality
    outs: ["results/${item.setting}/survey/contrasts/quality"]

  survey-networks:
    meta: {core_minutes: {paper-full-mnist: 26, paper-full-brain: 12}}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_networks results/${item.setting}/survey/inputs/${item.set}-networks.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.${item.set}.networks"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-networks.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/survey/${item.set}/networks"]

  survey-concepts:
    meta: {core_minutes: {paper-full-mnist: 5, paper-full-brain: 8}}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_concepts results/${item.setting}/survey/inputs/${item.set}-concepts.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.${item.set}.concepts"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-concepts.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/survey/${item.set}/concepts"]

  survey-costs:
    meta: {runtimes: true}
    matrix: {setting: ["${scale}-${data}"], set: [mnist, brain]}
    cmd: python -m claimbook.studies.survey.stages.image_costs results/${item.setting}/survey/inputs/${item.set}-costs.json
    params: ["${scale}.survey.${item.set}.data.${data}", "${scale}.survey.${item.set}.networks"]
    deps:
      - results/${item.setting}/survey/inputs/${item.set}-costs.json
      - results/${item.setting}/survey/inputs/${item.set}-data.json
      - results/${item.setting}/survey/${item.set}/networks
    outs: ["results/${item.setting}/survey/${item.set}/costs"]

  survey-noise:
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.image_noise results/${item.setting}/survey/inputs/noise.json
    deps:
      - results/${item.setting}/survey/inputs/noise.json
      - results/${item.setting}/survey/mnist/networks
      - results/${item.setting}/survey/brain/networks
    outs: ["results/${item.setting}/survey/noise"]

  survey-contrasts:
    matrix: {setting: ["${scale}-${data}"], of: [regressions, rules, comparison]}
    cmd: python -m claimbook.studies.survey.stages.image_contrasts results/${item.setting}/survey/inputs/contrasts-${item.of}.json
    deps:
      - results/${item.setting}/survey/inputs/contrasts-${item.of}.json
      - results/${item.setting}/survey/mnist/${item.of}
      - results/${item.setting}/survey/brain/${item.of}
    outs: ["results/${item.setting}/survey/contrasts/${item.of}"]

  survey-contrasts-gan:
    matrix: *setting
    cmd: python -m claimbook.studies.survey.stages.image_contrasts results/${item.setting}/survey/inputs/contrasts-gan.json
    deps:
      - results/${item.setting}/survey/inputs/contrasts-gan.json
      - results/${item.setting}/survey/mnist/rules
      - results/${item.setting}/survey/brain/rules
      - results/${item.setting}/survey/mnist/gan
      - results/${item.setting}/survey/brain/gan
    outs: ["results/${item.setting}/survey/contrasts/gan"]

  latent-prepare:
    matrix: *setting
    cmd: python -m claimbook.pipeline.prepare claimbook.studies.latent.inputs results/${item.setting}/latent/inputs
    deps: ["results/${item.setting}/stamps/latent-prepare"]
    outs:
      - results/${item.setting}/latent/inputs: {cache: false, persist: true}

  latent-train:
    matrix: {setting: ["${scale}-${data}"], set: [digits, table]}
    cmd: python -m claimbook.studies.latent.stages.train results/${item.setting}/latent/inputs/${item.set}-train.json
    params: ["${scale}.latent.${item.set}.data.${data}", "${scale}.latent.${item.set}.networks"]
    deps:
      - results/${item.setting}/latent/inputs/${item.set}-train.json
      - results/${item.setting}/latent/inputs/${item.set}-data.json
    outs: ["results/${item.setting}/latent/${item.set}/train"]
    meta: {core_minutes: {paper-full-digits: 20, paper-full-table: 3.5}}

  latent-search:
    matrix: {setting: ["${scale}-${data}"], set: [digits, table]}
    cmd: python -m claimbook.studies.latent.stages.search results/${item.setting}/latent/inputs/${item.set}-search.json
    params: ["${scale}.latent.${item.set}.data.${data}", "${scale}.latent.${item.set}.networks", "${scale}.latent.${item.set}.searches"]
    deps:
      - results/${item.setting}/latent/inputs/${item.set}-search.json
      - results/${item.setting}/latent/inputs/${item.set}-data.json
      - results/${item.setting}/latent/${item.set}/train
    outs: ["results/${item.setting}/latent/${item.set}/search"]
    meta: {core_minutes: {paper-full-digits: 3}}

  latent-timing:
    matrix: *setting
    cmd: python -m claimbook.studies.latent.stages.timing results/${item.setting}/latent/inputs/timing.json
    params: ["${scale}.latent.digits.data.${data}", "${scale}.latent.digits.networks", "${scale}.latent.digits.searches", "${scale}.latent.digits.timing",
             "${scale}.latent.table.data.${data}", "${scale}.latent.table.networks", "${scale}.latent.table.searches", "${scale}.latent.table.timing"]
    deps:
      - results/${item.setting}/latent/inputs/timing.json
      - results/${item.setting}/latent/inputs/digits-data.json
      - results/${item.setting}/latent/inputs/table-data.json
      - results/${item.setting}/latent/digits/train
      - results/${item.setting}/latent/table/train
    outs: ["results/${item.setting}/latent/timing"]
    meta: {runtimes: true, core_minutes: {paper-full: 2.5}}

  explainers-prepare:
    matrix: *setting
    cmd: python -m claimbook.pipeline.prepare claimbook.studies.explainers.inputs results/${item.setting}/explainers/inputs
    deps: ["results/${item.setting}/stamps/explainers-prepare"]
    outs:
      - results/${item.setting}/explainers/inputs: {cache: false, persist: true}

  explainers-scores:
    matrix: *setting
    cmd: python -m claimbook.studies.explainers.stages.benchmark results/${item.setting}/explainers/inputs/scores.json
    params:
      - "${scale}.explainers.seed"
      - "${scale}.explainers.sources.${data}.digits"
      - "${scale}.explainers.xor"
      - "${scale}.explainers.mnist"
      - "${scale}.explainers.slices"
    deps:
      - results/${item.setting}/explainers/inputs/scores.json
      - results/${item.setting}/explainers/inputs/mnist-data.json
      - results/${item.setting}/explainers/inputs/lesions-data.json
    outs: ["results/${item.setting}/explainers/scores"]
    meta: {core_minutes: {paper-full: 14}}

  explainers-brain:
    matrix: *setting
    cmd: python -m claimbook.studies.explainers.stages.benchmark results/${item.setting}/explainers/inputs/brain.json
    params:
      - "${scale}.explainers.seed"
      - "${scale}.explainers.sources.${data}.brain"
      - "${scale}.explainers.slices"
    deps:
      - results/${item.setting}/explainers/inputs/brain.json
      - results/${item.setting}/explainers/inputs/brain-data.json
      - results/${item.setting}/explainers/scores # first, since the stand-in's runs are among its own
    outs: ["results/${item.setting}/explainers/brain"]
    meta: {core_minutes: {paper-full: 14}}

  explainers-seconds:
    matrix: *setting
    cmd: python -m claimbook.studies.explainers.stages.benchmark results/${item.setting}/explainers/inputs/seconds.json
    params:
      - "${scale}.explainers.seed"
      - "${scale}.explainers.sources.${data}"
      - "${scale}.explainers.xor"
      - "${scale}.explainers.mnist"
      - "${scale}.explainers.slices"
    deps:
      - results/${item.setting}/explainers/inputs/seconds.json
      - results/${item.setting}/explainers/inputs/mnist-data.json
      - results/${item.setting}/explainers/inputs/lesions-data.json
      - results/${item.setting}/explainers/inputs/brain-data.json
      - results/${item.setting}/explainers/scores
      - results/${item.setting}/explainers/brain
    outs: ["results/${item.setting}/explainers/seconds"]
    meta: {runtimes: true}

  explainers-overall:
    matrix: *setting
    cmd: python -m claimbook.studies.explainers.stages.overall results/${item.setting}/explainers/inputs/overall.json
    deps:
      - results/${item.setting}/explainers/inputs/overall.json
      - results/${item.setting}/explainers/inputs/brain-data.json
      - results/${item.setting}/explainers/scores
      - results/${item.setting}/explainers/brain
    outs: ["results/${item.setting}/explainers/overall"]
