project:
  type: website
  # The site opens at the first of these. Without its first slash, a pattern matches at any depth.
  render: [/report/index.qmd, "/report/*.qmd", "/report/*/*.qmd"]
  resources: [/params.yaml, /dvc.lock] # published with the site, and watched by `quarto preview`
  pre-render: python -m claimbook.publish.before_render
  post-render: python -m claimbook.publish.after_render

website:
  title: claimbook
  page-navigation: true
  sidebar:
    style: docked
    search: true
    contents:
      - {text: Overview, href: report/index.qmd}
      - report/claims.qmd
      - report/corrections.qmd
      - section: Detecting attacks
        contents:
          - {text: Findings, href: report/adv/index.qmd}
          - report/adv/background.qmd
          - report/adv/attack.qmd
          - report/adv/explanations.qmd
          - report/adv/detection.qmd
      - section: A survey of methods
        contents:
          - {text: Findings, href: report/survey/index.qmd}
          - report/survey/methods.qmd
          - report/survey/xor-models.qmd
          - report/survey/xor-explanations.qmd
          - report/survey/xor-comparison.qmd
          - report/survey/image-models.qmd
          - report/survey/image-trees.qmd
          - report/survey/image-samples.qmd
          - report/survey/image-pixels.qmd
          - report/survey/image-counterfactuals.qmd
          - report/survey/image-gradients.qmd
          - report/survey/image-concepts.qmd
          - report/survey/image-comparison.qmd
          - report/survey/conclusions.qmd
      - section: Latent counterfactuals
        contents:
          - {text: Findings, href: report/latent/index.qmd}
          - report/latent/method.qmd
          - report/latent/paths.qmd
          - report/latent/comparison.qmd
          - report/latent/straight.qmd
          - report/latent/constraints.qmd
      - section: Past the papers
        contents:
          - {text: "Which explainer?", href: report/explainers/index.qmd}
          - report/detector/index.qmd
      - section: About this report
        contents:
          - report/choices.qmd
          - report/data.qmd
          - report/pipeline.qmd
          - report/speed.qmd

lang: en-GB
bibliography: report/references.bib
jupyter: python3

execute:
  echo: false
  # Quarto's freeze, cache and kernel daemon would each miss changed results or code.
  freeze: false
  cache: false
  daemon: false

format:
  html:
    # The pre-render step writes these files, from the package.
    theme:
      light: [default, .quarto/claimbook/theme.scss]
      dark: [default, .quarto/claimbook/theme.scss, .quarto/claimbook/dark.scss]
    include-before-body: .quarto/claimbook/run.html
    respect-user-color-scheme: true
    include-in-header: {text: '<link rel="icon" href="data:,">'} # or a browser asks the host's top folder for one
    toc: true
    html-math-method: mathml # the default loads MathJax from another host
    tbl-colwidths: false
    grid: {body-width: 860px, sidebar-width: 230px, margin-width: 210px}
