rules:
  race: everyone takes 1 more turn once your score is at least 40
