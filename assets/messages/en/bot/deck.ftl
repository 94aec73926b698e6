### /deck

deck-command = This channel's cards
deck-new-command = Start a fresh deck
deck-new-option-cards = cards, cards54, tarot, or faces such as hit x3, miss x5
deck-draw-command = Draw cards
deck-draw-option-count = How many
deck-draw-option-secret = Into a hand that only you see
deck-show-command = What is left, the discards and your hand
deck-shuffle-command = Put all the cards back
deck-shuffle-option-discards = Only the discards, not people's hands

deck-made =
    { $had_hands ->
        [yes] New deck of **{ $count }** cards. The old hands are gone.
       *[no] New deck of **{ $count }** cards.
    }
deck-shuffled =
    { $had_hands ->
        [yes] Shuffled, hands and all: **{ $count }** in the deck.
       *[no] Shuffled: **{ $count }** in the deck.
    }
deck-drawn = **{ $cards }** · { $left } left
deck-left = **{ $left }** of { $all } cards left
# The latest comes first.
deck-discards =
    { $more ->
        [0] Discards: { $cards }
       *[other] Discards: { $cards } and { $more } more
    }
deck-holds = { $person } holds { $count }
deck-hand = Your hand: **{ $cards }**
deck-hand-empty = Your hand is empty.
deck-play-menu = Play cards
deck-played = { $person } plays **{ $cards }**

deck-none = This channel has no deck.
deck-too-few =
    { $left ->
        [0] No cards are left.
        [one] Only { $left } card is left, so none was drawn.
       *[other] Only { $left } cards are left, so none was drawn.
    }
deck-too-few-hint = `/deck shuffle` puts them all back.
deck-bad-count = Draw from 1 to { $most } cards.
deck-hand-full = A hand holds at most { $most } cards.
deck-hand-full-hint = Play some from `/deck show`.
deck-not-held = That is no longer in your hand.
deck-not-held-hint = `/deck show` has your hand as it is now.
deck-may-not-shuffle = Only the GM, or someone who manages this channel, can shuffle or replace the deck.
deck-unknown = `{ $name }` is not a deck.
deck-bad-face = The card `{ $face }` cannot be read.
deck-long-face = The card `{ $face }` has more than { $most } characters.
deck-too-many-cards = A deck holds at most { $most } cards.
deck-faces-hint = Use `cards`, `cards54`, `tarot`, or a list such as `Sun, Moon, Skull x3` or `1..10 "red", 1..10 "blue"`.

remedy-make-deck = Start one with `/deck new`.
remedy-use-deck = Take cards with `/deck draw`, or ask about them, as in `/odds draw(1, deck) >= 10`.

## `deck` alone, in a line.

deck-none-for-odds = This channel has no deck. Start one with `/deck new`.
deck-all-seen = You have seen every card of this deck. `/deck shuffle` puts them back.
deck-unreadable = The deck cannot be read just now. Try again in a moment.
