### /contest

contest-command = An opposed roll that others answer with their own dice
contest-option-dice = Your side, such as d20+5, or 8d6 hits on 5+
contest-option-against = The only one who may answer
contest-option-secret = Hide your dice until you reveal them
contest-option-sealed = Show no roll until you close the contest
