tickets:
  - {from: Alder, to: Cedar, points: 8}
  - {from: Alder, to: Hazel, points: 7}
  - {from: Alder, to: Larch, points: 6}
  - {from: Birch, to: Maple, points: 6}
  - {from: Birch, to: Oak, points: 7}
  - {from: Cedar, to: Larch, points: 8}
  - {from: Cedar, to: Oak, points: 6}
  - {from: Elm, to: Hazel, points: 7}
