### /need

need-command = The dice, bonus or target at which a chance is reached
need-option-dice = A letter is the number to find, such as d20+n at least 15, or Nd6 hits on 5+ at least 3
chance-command = The chance to reach, in percent
