rules:
  idle-trains: at the end, lose 1 for each of your remaining pieces
