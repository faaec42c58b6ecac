x-flight: &flight {kind: airship, length: 2}
remove:
  cities: [Redcliff]
  routes:
    - {from: Birchwood, to: Elmstead, color: red}
change:
  cities:
    - {name: Ashford, label: above-left, shift: [1, -1]}
  routes:
    - {from: Ashford, to: Dunmore, length: 2, colour: [grey, teal], bend: 0.1}
add:
  cities:
    - {name: 東京, x: 75, y: 60}
    - {name: No, x: 105, y: 60}
  routes:
    - {<<: *flight, from: Ironbridge, to: 東京, color: teal}
    - {<<: *flight, from: 東京, to: No, parallel: true}
    - {from: 東京, to: No, kind: airship, length: 3, color: red, parallel: true}
    - {<<: *flight, from: No, to: Oakhaven, wrap: false}
    - {<<: *flight, from: Highmoor, to: Kingsmere, color: white}
