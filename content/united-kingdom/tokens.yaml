# yaml-language-server: $schema=../../schemas/tokens.schema.json
tokens:
  technology:
    sorts:
      wales-concession: {bank: 4, numbers: {cost: 1}}
      scotland-concession: {bank: 4, numbers: {cost: 1}}
      overseas-concession: {bank: 4, numbers: {cost: 1}}
      mechanical-stoker: {bank: 4, numbers: {cost: 1}}
      superheated-boiler: {bank: 4, numbers: {cost: 2}}
      propeller: {bank: 4, numbers: {cost: 2}}
      booster: {bank: 4, numbers: {cost: 2}}
      boiler-lagging: {bank: 4, numbers: {cost: 2}}
      steam-turbine: {bank: 4, numbers: {cost: 2}}
      double-heading: {bank: 4, numbers: {cost: 4}}
      right-of-way: {bank: 1, numbers: {cost: 4}}

checks:
  box-technologies: check that the number of technologies is 41
