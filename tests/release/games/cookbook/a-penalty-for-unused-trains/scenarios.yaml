scenarios:
  - name: seven are left
    you: {pieces: {train: 7}}
    expect: {score: -7}
