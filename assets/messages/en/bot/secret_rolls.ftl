### The Reveal button under a secret roll, and Show roll under a roll for the GM.

## $time is how long ago, such as "5 minutes ago".

reveal-heading = { $roller } reveals a secret roll, made { $time }:
# Counts the roller's other secret rolls, to show whether they had several to pick from.
reveal-nearby =
    { $before ->
        [0] No secret rolls came just before it
        [one] { $before } secret roll came just before it
       *[other] { $before } secret rolls came just before it
    }{ $after ->
        [0] { "." }
       *[other] , and { $after } just after.
    }
reveal-not-roller = Only whoever made a secret roll can reveal it.
reveal-repeated = You have already revealed that roll.
reveal-rerolled = You rerolled some of that roll, or added its crit dice.
reveal-rerolled-hint = Reveal the reroll or the crit instead.

show-roll-heading =
    { $is_blind ->
        [yes] A blind roll by { $roller }, made { $time }:
       *[no] A roll for the GM by { $roller }, made { $time }:
    }
show-roll-not-gm-or-roller = Only the GM and whoever made that roll can see it.
show-roll-not-gm = Only the GM can see a blind roll.
