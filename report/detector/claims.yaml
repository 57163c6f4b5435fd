# A study of our own, so nothing is `reported`. The aims were set before the test photographs were scored.
format: 1
title: A better detector
source: Our own study, which takes up the question of the thesis on detecting attacks.
results: results/${scale}-${data}/detector

protocol: # our own values at full scale
  - {param: "${scale}.detector.network", published: vgg16, what: Network}
  - {param: "${scale}.detector.photographs.${data}", published: 104, what: Photographs}
  - {param: "${scale}.detector.attack.epsilon", published: 2, what: Attack bound}
  - {param: "${scale}.detector.attack.alpha", published: 0.5, what: Attack step}
  - {param: "${scale}.detector.attack.steps", published: 40, what: Attack steps}
  - {param: "${scale}.detector.attack.training_steps", published: 15, what: Attack steps in training}
  - {param: "${scale}.detector.attack.target", published: zebra, what: Target class}
  - {param: "${scale}.detector.adaptive.photographs", published: 10, what: Photographs for the adaptive attack}
  - {param: "${scale}.detector.adaptive.steps", published: 20, what: Steps of the adaptive attack}

pages:
  index.qmd:
    claims:
      - id: detector-pgd
        finding: true
        says: The mirror detector finds PGD as the thesis ran it.
        checks:
          - {what: AUC, measure: compare/mirror.pgd.auc, at_least: 0.99}
          - {what: Share caught, measure: compare/mirror.pgd.flagged}
      - id: detector-weak
        finding: true
        says: The mirror detector finds weak attacks.
        checks:
          - {what: "AUC, FGSM", measure: compare/mirror.fgsm.auc, at_least: 0.90}
          - {what: "AUC, stopped PGD", measure: compare/mirror.stopped.auc, at_least: 0.90}
          - {what: "Share caught, FGSM", measure: compare/mirror.fgsm.flagged}
          - {what: "Share caught, stopped PGD", measure: compare/mirror.stopped.flagged}
      - id: detector-held-out
        finding: true
        says: The mirror detector finds an attack, and a bound, that its training never saw.
        checks:
          - {what: "AUC, DeepFool", measure: compare/mirror.deepfool.auc, at_least: 0.90}
          - {what: "AUC, FGSM with a bound of 8", measure: compare/mirror.large.auc, at_least: 0.90}
          - {what: "Share caught, DeepFool", measure: compare/mirror.deepfool.flagged}
          - {what: "Share caught, FGSM with a bound of 8", measure: compare/mirror.large.flagged}
      - id: detector-false-alarms
        finding: true
        says: The mirror detector flags at most one innocent image in twenty, whether clean or harmlessly changed.
        test: The threshold aims at this very rate, so a test of this size can show a clear excess but will seldom prove the aim met.
        tried: In the published run, a plain count of the scores above the threshold gives the same rate. The alarms come from many photographs and from all four changes, most often JPEG and cropping. On the training copies the threshold does flag about one in twenty, so it was set as meant and carries over poorly. We have not moved it to fit the test.
        checks:
          - {what: Clean photographs flagged, measure: compare/mirror.clean.flagged, at_most: 0.05}
          - {what: Harmless copies flagged, measure: compare/mirror.harmless.flagged, at_most: 0.05}
      - id: detector-speed
        finding: true
        says: The mirror detector needs no more than a second for a photograph.
        test: Processor time of its three passes, summed over the cores, once the network is loaded.
        checks:
          - {what: Seconds, measure: timing/seconds, at_most: 1}
      - id: detector-lead
        finding: true
        says: On PGD and the weak attacks, the mirror detector's worst AUC is higher than each cheap score's worst.
        test: A detector's worst is its lowest AUC among PGD, FGSM and stopped PGD. The differences are paired by photograph.
        tried: In the published run, scikit-learn gives the same AUCs from the recorded scores. Three of the leads are so large because the rival points the wrong way on some attack. If each rival may take its better direction for each attack, those leads shrink, but our worst AUC is still the highest.
        checks:
          - {what: Our worst AUC, measure: compare/mirror.worst.auc}
          - {what: Lead over confidence, measure: compare/lead.confidence, above: 0}
          - {what: Lead over feature squeezing, measure: compare/lead.squeezing, above: 0}
          - {what: Lead over the gradient norm, measure: compare/lead.gradient, above: 0}
          - {what: Lead over the median filter, measure: compare/lead.median, above: 0}
      - id: detector-lead-thesis
        finding: true
        says: On PGD and the weak attacks, the mirror detector's worst AUC is higher than that of the thesis's forest.
        reduced: &few The SHAP values rest on far fewer samples than the library's default of 200
        full_size: &all_samples
          why: Only the SHAP statistics are reduced. The default of 200 samples would take about three processor hours, so they are best run on a GPU, once paper.detector.gradient.samples is set to 200 in params.yaml and committed.
          command: make paper STUDY=detector
        checks:
          - {what: Lead in the worst AUC, measure: compare/lead.thesis, above: 0}
      - id: detector-adaptive
        finding: true
        says: An attacker who knows the mirror detector gets past it more often than not.
        checks:
          - {what: Answer changed, measure: compare/adaptive.fooled}
          - {what: Answer changed and no alarm, measure: compare/adaptive.evaded, above: 0.5}
    tables:
      - id: detector-copies
        finding: true
        shows: The attacks on the test photographs. A change is the root mean square over all colour values, in grey levels.
        cells: compare/copies.{row}.{column}
        columns: [{key: counted, label: Succeeded}, {key: change, label: Size of the change}]
        rows: &attacks
          - &pgd {key: pgd, label: PGD}
          - &fgsm {key: fgsm, label: FGSM}
          - &stopped {key: stopped, label: Stopped PGD}
          - &deepfool {key: deepfool, label: DeepFool}
          - &large {key: large, label: "FGSM, bound 8"}
      - id: detector-auc
        finding: true
        shows: AUC against the clean test photographs. Below one half, a score points the wrong way.
        reduced: *few
        full_size: *all_samples
        cells: compare/{row}.{column}.auc
        columns: *attacks
        rows: &detectors
          - {key: mirror, label: Mirror (ours)}
          - {key: thesis, label: SHAP statistics}
          - {key: confidence, label: Confidence}
          - {key: squeezing, label: Feature squeezing}
          - {key: gradient, label: Gradient norm}
          - {key: median, label: Median filter}
      - id: detector-caught
        finding: true
        shows: The share of attacks caught, at the thresholds that flag 5% in training.
        reduced: *few
        full_size: *all_samples
        cells: compare/{row}.{column}.flagged
        columns: *attacks
        rows: *detectors
      - id: detector-alarms
        finding: true
        shows: The share of innocent test images flagged, at the same thresholds.
        reduced: *few
        full_size: *all_samples
        cells: compare/{row}.{column}.flagged
        columns:
          - &clean {key: clean, label: Clean}
          - &jpeg {key: jpeg, label: JPEG}
          - &noise {key: noise, label: Noise}
          - &resized {key: resized, label: Resized}
          - &cropped {key: cropped, label: Cropped}
        rows: *detectors
      - id: detector-shipped
        finding: true
        shows: The shipped VGG16 detector on the full test photographs. These figures are stored with it, and are the same in every build.
        cells: shipped/mirror.{row}.{column}
        columns: [{key: auc, label: AUC against clean}, {key: flagged, label: Share flagged}]
        rows: [*pgd, *fgsm, *stopped, *deepfool, *large, *clean, *jpeg, *noise, *resized, *cropped]
    figures:
      - id: detector-scores
        finding: true
        shows: The mirror detector's score for each copy of the test photographs. The dashed line is the threshold from training.
        reads: [compare/scores.csv, compare/measures.json]
      - id: detector-curves
        finding: true
        shows: ROC curves on the test photographs. The grey band is 5% false alarms, and the diagonal is chance.
        reduced: *few
        full_size: *all_samples
        reads: [compare/scores.csv]
