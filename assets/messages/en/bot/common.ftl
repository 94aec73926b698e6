### Words that several commands share.

someone = someone
just-now = just now
days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
minutes-ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
