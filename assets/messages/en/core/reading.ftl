### A line in plain words. Each message is a phrase for one part of the notation, and may stand inside any other.
### Unless a comment says otherwise, a fact is a number or another such phrase.

# $result is the name of one of a game's results.
reading-result-of = { $result } of { $call }
reading-bracketed = ({ $value })
# $tag is the user's own text, such as "fire".
reading-tagged = { $value } [{ $tag }]
reading-total = the total of { $pool }
reading-negative = minus { $value }
reading-not = not ({ $value })
# $test, here and below, names faces or numbers: "5 or more", "an even number".
reading-in = { $value } is { $test }
reading-if = if { $condition } then { $then }, else { $otherwise }
reading-where = { $value }, where { $definitions }
reading-advantage = { $call } with advantage
reading-disadvantage = { $call } with disadvantage
reading-definition = { $name } is { $value }
# A game's parameter and its value: "limit 5".
reading-argument = { $name } { $value }
reading-game = { $title } ({ $arguments })
reading-dice-of = the dice of { $pools }
reading-results-of = the results of { $rolls }
reading-rolls-of = { $times } rolls of ({ $roll })
reading-listed-dice =
    { $count ->
        [1] a die with faces { $faces }
       *[other] { $count } dice with faces { $faces }
    }
reading-dice =
    { $count ->
        [1] a d{ $sides }
       *[other] { $count }d{ $sides }
    }
reading-fate-dice =
    { $count ->
        [1] a Fate die
       *[other] { $count } Fate dice
    }
reading-rare-fate-dice =
    { $count ->
        [1] a Fate die with four blanks
       *[other] { $count } Fate dice with four blanks
    }
reading-symbol = "{ $name }"
reading-symbol-dice =
    { $count ->
        [1] a symbol die
       *[other] { $count } symbol dice
    }
reading-counting = counting dice that show { $test }
reading-counting-twice = with { $test } counting twice
reading-counting-against = less one for each { $test }
reading-added-up = { $pool }, added up
reading-keeping-faces = keeping dice that show { $test }
reading-dropping-faces = dropping dice that show { $test }
reading-marking-critical = marking { $test } as a critical
reading-marking-fumble = marking { $test } as a fumble
reading-lowest-face = the lowest face
reading-unique = with no two alike
# $chains says whether a new die can be rolled for in its turn.
reading-rerolling-limited =
    { $most ->
        [1] rerolling { $test } at most once in all
       *[other] { $chains ->
            [yes] rerolling { $test } at most { $most } times in all
           *[no] rerolling { $test } of the first dice at most { $most } times in all
        }
    }
reading-exploding-limited =
    { $most ->
        [1] exploding on { $test } at most once in all
       *[other] { $chains ->
            [yes] exploding on { $test } at most { $most } times in all
           *[no] exploding on { $test } of the first dice at most { $most } times in all
        }
    }
reading-rerolling = rerolling { $test } until it is gone
reading-rerolling-once = rerolling { $test } once
reading-highest-face = the highest face
reading-raised = each raised to at least { $limit }
reading-capped = each capped at { $limit }
reading-even-number = an even number
reading-odd-number = an odd number
reading-blank = a blank
reading-range = { $first } to { $last }
reading-least = the least of ({ $values })
reading-greatest = the greatest of ({ $values })
reading-is-even = { $value } is even
reading-is-odd = { $value } is odd
reading-loop-start = { $name } at { $value }
reading-loop-change = { $name } becomes { $value }
# $starts is a list of reading-loop-start, and $steps of reading-definition and reading-loop-change.
reading-loop = start with { $starts }; until { $until }, { $steps }; then give { $result }
reading-plus = { $left } plus { $right }
reading-minus = { $left } minus { $right }
reading-times = { $left } times { $right }
reading-divided = { $left } divided by { $right }
reading-modulo = { $left } modulo { $right }
reading-power = { $left } to the power of { $right }
reading-is-less = { $left } is less than { $right }
reading-is-at-most = { $left } is at most { $right }
reading-is-more = { $left } is more than { $right }
reading-is-at-least = { $left } is at least { $right }
reading-is-exactly = { $left } is exactly { $right }
reading-is-not = { $left } is not { $right }
reading-and = { $left } and { $right }
reading-or = { $left } or { $right }
reading-against = { $left } against { $right }
reading-less-than = less than { $target }
reading-or-less = { $target } or less
reading-more-than = more than { $target }
reading-or-more = { $target } or more
reading-anything-but = anything but { $target }
reading-count = how many of { $pool } show { $test }
reading-keep = those of { $pool } that show { $test }
reading-drop = those of { $pool } that do not show { $test }
reading-keeping-highest =
    { $count ->
        [1] keeping the highest
       *[other] keeping the highest { $count }
    }
reading-keeping-lowest =
    { $count ->
        [1] keeping the lowest
       *[other] keeping the lowest { $count }
    }
reading-dropping-highest =
    { $count ->
        [1] dropping the highest
       *[other] dropping the highest { $count }
    }
reading-dropping-lowest =
    { $count ->
        [1] dropping the lowest
       *[other] dropping the lowest { $count }
    }
reading-keeping-middle =
    { $count ->
        [1] keeping the middle one
       *[other] keeping the middle { $count }
    }
reading-exploding = exploding on { $test }
reading-exploding-once = exploding once on { $test }
reading-compounding = exploding into the same die on { $test }
reading-penetrating = exploding (added dice count 1 less) on { $test }
reading-adding-one-die = adding just one die on { $test }
reading-compounding-once = exploding once into the same die on { $test }
reading-compounding-penetrating = exploding into the same die (added rolls count 1 less) on { $test }
reading-imploding = taking a new die off for each that shows { $test }
reading-size = the number of dice in { $pool }
reading-highest =
    { $count ->
        [1] the highest of { $pool }
       *[other] the highest { $count } of { $pool }
    }
reading-lowest =
    { $count ->
        [1] the lowest of { $pool }
       *[other] the lowest { $count } of { $pool }
    }
reading-nth = die number { $place } from the top of { $pool }
reading-matches = the size of the largest set of equal dice in { $pool }
reading-matched = the face of the largest set of equal dice in { $pool }
reading-straight = the longest run of consecutive faces in { $pool }
reading-distinct = the number of different faces in { $pool }
reading-sets = the sizes of the sets in { $pool }
reading-pairs = the pairs that { $pool } wins against { $other }, highest to highest
reading-cancel = what is left of { $pool } once { $other } cancel equal dice
reading-lowest-die = the lowest die of { $pool }
reading-highest-die = the highest die of { $pool }
reading-abs = { $value } without its sign
reading-floor = { $value } rounded down
reading-ceil = { $value } rounded up
reading-round = { $value } rounded to the nearest
reading-crit = { $value } with twice as many dice
# $clauses says what is done to the dice, in order: "rerolling 1 once, keeping the highest 3".
reading-modified = { $pool }, { $clauses }
# An empty list.
reading-nothing = nothing
reading-mixed-face = { $number } with { $symbols }
reading-copies = { $face } ({ $copies } times)
# What a roll shows for that card.
card-joker = Joker
reading-deck = a deck of { $faces }
reading-shared-deck = the unseen cards of this deck
reading-playing-cards = a deck of 52 playing cards (numbered 2 to 14, aces high)
reading-playing-cards-with-jokers = a deck of 52 playing cards (numbered 2 to 14, aces high) and 2 jokers (numbered 15)
reading-draw =
    { $count ->
        [1] a card from { $deck }
       *[other] { $count } cards from { $deck }
    }
reading-each = { $body } for each { $name } in { $pool }
# $entries is a list of the next two messages.
reading-lookup = { $value } on a table where { $entries }
reading-entry = { $key } gives { $value }
reading-last-entry = anything else gives { $value }
reading-groups = the most groups in { $pool } that each add up to { $target } or more
reading-choose = the choice of { $options } that makes the result highest
reading-choose-min = the choice of { $options } that makes the result lowest
