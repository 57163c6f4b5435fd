format: 1
errata:
  - {id: toy-e1, where: "2", says: The sign is not given., ruling: confirmed, reason: No section has it., at_risk: [toy-c1]}
