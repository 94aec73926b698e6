### The names of cards. What a line calls them, such as "queen", stays English.

card-tarot-trump =
    { $rank ->
        [0] The Fool
        [1] The Magician
        [2] The High Priestess
        [3] The Empress
        [4] The Emperor
        [5] The Hierophant
        [6] The Lovers
        [7] The Chariot
        [8] Strength
        [9] The Hermit
        [10] Wheel of Fortune
        [11] Justice
        [12] The Hanged Man
        [13] Death
        [14] Temperance
        [15] The Devil
        [16] The Tower
        [17] The Star
        [18] The Moon
        [19] The Sun
        [20] Judgement
       *[21] The World
    }
card-tarot-suited =
    { $rank ->
        [1] Ace
        [11] Page
        [12] Knight
        [13] Queen
        [14] King
       *[other] { $rank }
    } { $suit ->
        [Wands] of Wands
        [Cups] of Cups
        [Swords] of Swords
       *[Pentacles] of Pentacles
    }
