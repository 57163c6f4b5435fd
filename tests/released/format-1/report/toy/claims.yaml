format: 1
title: Sums of squares
source: A toy
results: results/${scale}-${data}/toy
protocol:
  - {param: "${scale}.toy.count", published: 4, what: Numbers, otherwise: reduced}
choices:
  - {open: The offset, taken: A thousand}
pages:
  sums.qmd:
    figures:
      - {id: toy-fig-1, section: "1.10", shows: The squares, reads: [squares/squares.json], claims: [toy-c1]}
    tables:
      - id: toy-tab-1
        shows: The answer
        cells: aside/{row}
        like: count
        columns: [{key: value, label: Value}]
        rows: [{key: answer, label: Answer, reported: [42]}]
    claims:
      - id: toy-c1
        says: The sum is 1,030.
        test: Add them up.
        checks: [{what: Sum, measure: total/sum, reported: 1030, like: exact}]
      - id: toy-c2
        says: The sum is small.
        checks: [{what: Sum, measure: total/sum, at_least: 0, below: 100}]
      - id: toy-c3
        says: The sum is large.
        checks: [{what: Sum, measure: total/sum, above: 5000, open: The offset}]
      - id: toy-c4
        says: The sum of cubes is moderate.
        stand_in: Squares stand in for cubes.
        checks: [{what: Sum, measure: total/sum, at_most: 2000}]
      - id: toy-c5
        says: Squares are beautiful.
        untestable: It is a matter of taste.
      - id: toy-e1
        finding: true
        says: The answer is positive.
        reduced: One answer was tried.
        checks: [{what: Answer, measure: aside/answer, above: 0}]
arithmetic:
  - {check: formula, in: toy-c1, says: The sum is the offset and the squares, of: total/sum, equals: 1000 + 30}
