scale: quick # quick: every exhibit on small budgets. paper: the papers' own models and sizes.
data: sample # sample: what the installed packages carry. full: the original data sets.
accelerator: auto # auto: a CUDA GPU if there is one. Or cpu, or cuda. Changing it reruns nothing.

paper:
  adv: &adv
    seed: 0
    network: vgg16
    pool: {sample: 17, full: 50} # photographs in the detection study; the sample has 17
    attack: {epsilon: 2, alpha: 0.5, steps: 40, target: zebra} # in grey levels, 0 to 255
    lime: &lime {samples: 1000, kernel_size: 4, max_dist: 200, ratio: 0.2}
    partition: &partition {classes: 4, evaluations: 1000, batch_size: 50, blur: 128}
    deletion: {patch: 16, steps: 20, random_orders: 5}
    layer_samples: 200 # for the example of SHAP at an inner layer
    gradient: &gradient {samples: 200, smoothing: 0.1, noise_images: 10, noise_mean: 0.5, noise_deviation: 0.25}
    detectors: &detectors {test_share: 0.2, split_seed: 42, other_splits: 200, folds: 5, repeats: 10}
    controls: {photographs: 20, samples: 20, folds: 5, repeats: 5} # other backgrounds and outputs, and random noise
  detector: &detector
    seed: 0
    network: vgg16
    photographs: {sample: 21, full: 104} # about half are for the test
    attack: &detector_attack {epsilon: 2, alpha: 0.5, steps: 40, training_steps: 15, target: zebra}
    gradient: {<<: *gradient, samples: 4} # for the thesis's detector, where the library takes 200
    adaptive: {photographs: 10, steps: 20} # the attack that knows the detector
  survey:
    quality: &quality
      {runs: 8, seeds: 3, explained: 10, units: 64, epochs: 20, key_share: 0.2, samples: 1000, max_calls: 100000, orders: 4, permuted: 1000, repeats: 5}
    xor: &xor # each run draws new data, so more runs give a truer spread
      data: {seed: 0, rows: 1000, noise_features: 8, test_share: 0.2}
      additive: &additive {runs: 200, lasso_alpha: 0.1}
      trees: &trees {runs: 400, sweep_runs: 80, rulefit_runs: 20, per_rule: 50, judge_units: 10}
      kan: &kan {runs: 20, units: 4}
      explanations: &explanations {runs: 80, search_runs: 20, explained: 20, narrow_kernel: 0.75, concept_units: 20, concept_repeats: 20}
      projections: {runs: 200, tsne_runs: 15}
      neighbourhood: {rows: 20, samples: 100, share: 0.5} # of the local linear surrogates
      comparison: {runs: 150, network_runs: 40}
      timing: {repeats: 21, rows: 20}
    mnist:
      data:
        sample: {seed: 0, side: 28, train_rows: 4000, test_rows: 1000}
        full: {seed: 0, side: 28, train_rows: 60000, test_rows: 10000}
      regressions: {path_steps: 100, path_fall: 1000, rulefit_rows: 60000, glm_iterations: 25}
      rules: {runs: 5, per_rule: 20, ensemble_per_rule: 20, per_row: 1.0, judge_epochs: 200, student_epochs: 200, student_budget: 25000000}
      gan: {width: 64, epochs: 6, batch_size: 64, learning_rate: 0.00125, judge_epochs: 200}
      pixels:
        xgboost: {trees: 100, bins: 256, share: 1.0}
        mlp: {hidden: [100], epochs: 200}
        sizes: {threes: 200, background: 100, curve_rows: 1000, repeats: 5}
      comparison:
        xgboost: {trees: 100, bins: 256, share: 1.0}
        mlp: {hidden: [64], epochs: 200}
        deep_mlp: {hidden: [64, 64, 64], epochs: 200}
        cnn: {channels: [16, 32], units: 128, epochs: 10, learning_rate: 0.003}
        lstm: {units: 128, epochs: 10, learning_rate: 0.003}
        trained_once: [xgboost, cnn, lstm]
        pixels: &comparison_digit_pixels {tree: 784, mlp: 784, deep_mlp: 784, xgboost: 784, bernoulli_nb: 784, gaussian_nb: 784, cnn: 784, lstm: 784}
        sizes: {runs: 5, network_pixels: 784, shared_pixels: 784, explained: 200, shuffled: 10000, lstm_shuffled: 10000, shared_shuffled: 500, repeats: 5, components: 50}
        neighbourhood: {rows: 20, samples: 200, share: 0.05}
      timing: {passes: 5, rows: 10, pixels: 5}
      networks: # how many test images are explained, changed into other classes and projected
        {explained: 500, changed: 4, dice: package, projected: 5000, vae_epochs: 10, dense: {hidden: [128], epochs: 10}, cnn: {channels: [16, 32], epochs: 10, learning_rate: 0.001},
         deep: {channels: [16, 32, 64], units: 128, epochs: 6, learning_rate: 0.001}, resnet: {channels: [16, 32, 64], blocks: 3, epochs: 5, learning_rate: 0.001}}
      concepts: {runs: 20, repeats: 20, mlp: {hidden: [128], epochs: 20}}
    brain:
      data:
        sample: {seed: 0, source: generated head slices, side: 128, train_rows: 1000, test_rows: 240}
        full: {seed: 0, source: MRI scans, side: 128, train_rows: 5712, test_rows: 1311}
      regressions: {path_steps: 100, path_fall: 1000, rulefit_rows: 5712}
      rules: {runs: 5, per_rule: 20, per_row: 1.0, judge_epochs: 200, student_epochs: 200, student_budget: 1000000}
      gan: {width: 32, epochs: 40, batch_size: 32, learning_rate: 0.002, judge_epochs: 200}
      pixels:
        xgboost: {trees: 100, bins: 256, share: 1.0}
        sizes: {slices: 40, pixel_samples: 5000, segment_samples: 1000, top: 50}
      comparison:
        xgboost: {trees: 100, bins: 256, share: 1.0}
        mlp: {hidden: [128], epochs: 200}
        deep_mlp: {hidden: [512, 256, 128], epochs: 200}
        cnn: {channels: [8, 16, 32], units: 128, epochs: 12, learning_rate: 0.003}
        lstm: {units: 64, epochs: 40, learning_rate: 0.003}
        trained_once: [xgboost, cnn, lstm, deep_mlp]
        pixels: &comparison_slice_pixels {tree: 100, mlp: 100, deep_mlp: 200, xgboost: 100, bernoulli_nb: 100, gaussian_nb: 100, cnn: 1000, lstm: 16384}
        sizes: {runs: 5, network_pixels: 16384, shared_pixels: 1000, explained: 200, shuffled: 1311, lstm_shuffled: 200, shared_shuffled: 500, repeats: 5, components: 50}
        neighbourhood: {rows: 20, samples: 200, share: 0.05}
      timing: {passes: 5, rows: 10, pixels: 5}
      networks: {explained: 200, changed: 20, dice: arrays, projected: 1311, vae_epochs: 10, cnn: {channels: [16, 32, 64], epochs: 10, learning_rate: 0.001}}
      concepts: {runs: 5, repeats: 20, cnn: {channels: [8, 16], epochs: 10, learning_rate: 0.001}}
  latent:
    digits:
      data:
        sample: {seed: 0, rows: 5000}
        full: {seed: 0, rows: 70000}
      networks:
        splits: 5 # the classifier is trained on each, and the first is explained
        generators: 1 # each has its own seed, and is measured on the same queries
        classifier: {epochs: 8, batch_size: 64, learning_rate: 0.001}
        generator: &digit_generator {width: 16, epochs: 24, batch_size: 32, learning_rate: 0.002, class_weight: 0.3, cycle_weight: 20}
        vae: {epochs: 10, batch_size: 64, learning_rate: 0.003}
        autoencoders: {epochs: 10, batch_size: 128, learning_rate: 0.003}
      searches: {queries: 1000, dice_queries: 200, inversion_steps: 200, descent_steps: 200, trees: 100}
      timing: {queries: 200, dice_queries: 10, passes: 3}
    table:
      data: &latent_tables
        sample: {seed: 0, source: the RAND Health Insurance Experiment}
        full: {seed: 0, source: HELOC}
      networks: &table_networks
        splits: 20
        generators: 5
        classifier: {epochs: 8, batch_size: 128, learning_rate: 0.001}
        generator: &table_generator {width: 16, epochs: 40, batch_size: 64, learning_rate: 0.001, class_weight: 3, cycle_weight: 10}
        vae: {epochs: 20, batch_size: 128, learning_rate: 0.003}
        autoencoders: {epochs: 20, batch_size: 128, learning_rate: 0.003}
      searches: {queries: 1000, dice_queries: 200, inversion_steps: 100, descent_steps: 200, trees: 100}
      timing: {queries: 500, dice_queries: 10, passes: 3}
  explainers: &explainers
    seed: 0
    sources:
      sample: {digits: "5,000 of MNIST", brain: generated head slices}
      full: {digits: all of MNIST, brain: MRI scans}
    xor: {runs: 6, rows: 20, rechecked: 10, train_rows: 800, epochs: 20, budget: &explainers_table {samples: 5000, orders: 100, steps: 50, segments: 40, max_calls: 200000, scored: 200}}
    mnist: {runs: 5, rows: 20, rechecked: 6, train_rows: 60000, epochs: 3, budget: {samples: 1000, orders: 4, steps: 50, segments: 40, max_calls: 50000, scored: 200}}
    slices: {runs: 6, rows: 14, rechecked: 4, train_rows: 5712, epochs: 15, side: 64, budget: {samples: 1000, orders: 2, steps: 50, segments: 40, max_calls: 30000, scored: 100}}

quick:
  adv:
    <<: *adv
    network: resnet18
    pool: {sample: 17, full: 17}
    lime: {<<: *lime, samples: 200}
    partition: {<<: *partition, evaluations: 200}
    deletion: {patch: 16, steps: 14, random_orders: 3}
    layer_samples: 40
    gradient: {<<: *gradient, samples: 16}
    detectors: {<<: *detectors, other_splits: 20, repeats: 2}
    controls: {photographs: 8, samples: 4, folds: 4, repeats: 1}
  detector:
    <<: *detector
    network: resnet18
    photographs: {sample: 12, full: 12}
    attack: {<<: *detector_attack, steps: 10, training_steps: 10}
    gradient: {<<: *gradient, samples: 2}
    adaptive: {photographs: 4, steps: 10}
  survey:
    quality: {<<: *quality, runs: 6, seeds: 2, explained: 3, samples: 300, orders: 1, permuted: 200, repeats: 2}
    xor:
      <<: *xor
      additive: {<<: *additive, runs: 60}
      trees: {<<: *trees, runs: 200, sweep_runs: 16, rulefit_runs: 6}
      kan: {<<: *kan, runs: 6}
      explanations: {<<: *explanations, runs: 20, search_runs: 10, explained: 5, concept_repeats: 5}
      projections: {runs: 100, tsne_runs: 3}
      comparison: {runs: 30, network_runs: 8}
      timing: {repeats: 5, rows: 10}
    mnist:
      data:
        sample: {seed: 0, side: 28, train_rows: 4000, test_rows: 1000}
        full: {seed: 0, side: 28, train_rows: 6000, test_rows: 2000}
      regressions: {path_steps: 25, path_fall: 50, rulefit_rows: 1000, glm_iterations: 6}
      rules: {runs: 1, per_rule: 20, ensemble_per_rule: 4, per_row: 0.3, judge_epochs: 40, student_epochs: 10, student_budget: 25000000}
      gan: {width: 16, epochs: 20, batch_size: 64, learning_rate: 0.005, judge_epochs: 20}
      pixels:
        xgboost: {trees: 15, bins: 16, share: 0.3}
        mlp: {hidden: [100], epochs: 20}
        sizes: {threes: 16, background: 20, curve_rows: 200, repeats: 2}
      comparison:
        xgboost: {trees: 15, bins: 16, share: 0.3}
        mlp: {hidden: [64], epochs: 25}
        deep_mlp: {hidden: [64, 64, 64], epochs: 20}
        cnn: {channels: [16, 32], units: 128, epochs: 5, learning_rate: 0.003}
        lstm: {units: 48, epochs: 5, learning_rate: 0.01}
        trained_once: [xgboost, cnn, lstm]
        pixels: *comparison_digit_pixels
        sizes: {runs: 1, network_pixels: 60, shared_pixels: 60, explained: 40, shuffled: 300, lstm_shuffled: 300, shared_shuffled: 100, repeats: 2, components: 50}
        neighbourhood: {rows: 2, samples: 200, share: 0.05}
      timing: {passes: 3, rows: 1, pixels: 5}
      networks:
        {explained: 40, changed: 2, dice: arrays, projected: 400, vae_epochs: 10, dense: {hidden: [128], epochs: 6}, cnn: {channels: [16, 32], epochs: 6, learning_rate: 0.001},
         deep: {channels: [8, 16, 32], units: 128, epochs: 3, learning_rate: 0.003}, resnet: {channels: [8, 16, 32], blocks: 1, epochs: 4, learning_rate: 0.01}}
      concepts: {runs: 4, repeats: 5, mlp: {hidden: [128], epochs: 20}}
    brain:
      data:
        sample: {seed: 0, source: generated head slices, side: 64, train_rows: 1000, test_rows: 240}
        full: {seed: 0, source: MRI scans, side: 64, train_rows: 2000, test_rows: 500}
      regressions: {path_steps: 25, path_fall: 50, rulefit_rows: 300}
      rules: {runs: 1, per_rule: 20, per_row: 0.3, judge_epochs: 100, student_epochs: 30, student_budget: 1000000}
      gan: {width: 16, epochs: 18, batch_size: 16, learning_rate: 0.0007, judge_epochs: 40}
      pixels:
        xgboost: {trees: 15, bins: 16, share: 0.2}
        sizes: {slices: 8, pixel_samples: 1000, segment_samples: 500, top: 50}
      comparison:
        xgboost: {trees: 15, bins: 16, share: 0.2}
        mlp: {hidden: [128], epochs: 40}
        deep_mlp: {hidden: [64, 32, 16], epochs: 40}
        cnn: {channels: [8, 16, 32], units: 128, epochs: 6, learning_rate: 0.003}
        lstm: {units: 32, epochs: 10, learning_rate: 0.01}
        trained_once: [xgboost, cnn, lstm, deep_mlp]
        pixels: *comparison_slice_pixels
        sizes: {runs: 1, network_pixels: 40, shared_pixels: 40, explained: 40, shuffled: 100, lstm_shuffled: 100, shared_shuffled: 100, repeats: 2, components: 50}
        neighbourhood: {rows: 2, samples: 200, share: 0.05}
      timing: {passes: 3, rows: 1, pixels: 5}
      networks: {explained: 20, changed: 4, dice: arrays, projected: 400, vae_epochs: 10, cnn: {channels: [8, 16, 32], epochs: 10, learning_rate: 0.003}}
      concepts: {runs: 2, repeats: 5, cnn: {channels: [8, 16], epochs: 10, learning_rate: 0.003}}
  latent:
    digits:
      data:
        sample: {seed: 0, rows: 5000}
        full: {seed: 0, rows: 5000}
      networks:
        splits: 2
        generators: 1
        classifier: {epochs: 3, batch_size: 64, learning_rate: 0.003}
        generator: {<<: *digit_generator, epochs: 8}
        vae: {epochs: 8, batch_size: 64, learning_rate: 0.003}
        autoencoders: {epochs: 10, batch_size: 128, learning_rate: 0.003}
      searches: {queries: 100, dice_queries: 10, inversion_steps: 60, descent_steps: 80, trees: 50}
      timing: {queries: 10, dice_queries: 2, passes: 2}
    table:
      data: *latent_tables
      networks: {<<: *table_networks, splits: 3, generators: 1, generator: {<<: *table_generator, epochs: 15}}
      searches: {queries: 500, dice_queries: 20, inversion_steps: 100, descent_steps: 200, trees: 50}
      timing: {queries: 500, dice_queries: 3, passes: 2}
  explainers:
    <<: *explainers
    xor: {runs: 3, rows: 7, rechecked: 7, train_rows: 800, epochs: 20, budget: {<<: *explainers_table, samples: 1000, orders: 20, steps: 20}}
    mnist: {runs: 1, rows: 15, rechecked: 6, train_rows: 4000, epochs: 3, budget: &explainers_images {samples: 200, orders: 1, steps: 20, segments: 16, max_calls: 6000, scored: 16}}
    slices: {runs: 1, rows: 15, rechecked: 6, train_rows: 5712, epochs: 8, side: 32, budget: *explainers_images}
