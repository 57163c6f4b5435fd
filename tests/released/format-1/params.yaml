scale: paper
data: sample
quick:
  toy: {count: 3, offset: 1000}
paper:
  toy: {count: 4, offset: 1000}
