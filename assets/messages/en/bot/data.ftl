### /data

data-command = What the bot has stored about you
data-export-command = Get your settings, macros and history as a file
data-import-command = Bring back what you exported
data-import-option-file = The file from /data export
data-forget-command = Delete everything that the bot has stored about you
