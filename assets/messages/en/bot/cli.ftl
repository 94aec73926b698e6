## The command line. An $error is the operating system's reason, such as "Permission denied (os error 13)".

cli-cannot-read-line = Cannot read the next line: { $error }.
cli-line-too-long = That line is far too long. The limit is { $most } characters.
cli-line-not-utf8 = That line is not plain text in UTF-8.
