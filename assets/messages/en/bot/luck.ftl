### /luck

luck-command = Test whether the dice have been fair, and see who is lucky tonight
luck-option-player = Whose dice to test, if not yours
luck-option-secret = Show the reply to you only, and count your own secret rolls
