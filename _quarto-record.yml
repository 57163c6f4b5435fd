# `quarto render --profile record` draws the site from record/, and needs no results, data or training.
project:
  resources: [/record/record.json, /record/ledger.json]
