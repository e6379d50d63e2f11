### The rows of a form, and why a game cannot start.

## The rows. A row with the id X has ask-X, and then ask-X-note if it is typed, or else answer-X and
## answer-X-note, which go by the id of the choice. A label has at most 16 letters, and an answer
## 17. A note has two lines of 38.

yes = Yes
no = No
english-pack = { $title }
group-note =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }

ask-player = Player

ask-player-number = Player { $number }
ask-player-note = The name on the scoreboard
ask-another-player-note = Another player, up to six, or nothing

ask-child = Child
ask-child-note = A child gets balloons, a free clue, free repeats and { $tries } more tries

ask-opponent = Opponent
answer-opponent =
    { $choice ->
        [easy] Computer ({ level-easy })
        [medium] Computer ({ level-medium })
        [hard] Computer ({ level-hard })
       *[none] A friend
    }
answer-opponent-note =
    { $choice ->
        [easy] Makes the mistakes a beginner would
        [medium] A fair match for most people
        [hard] Shows no mercy
       *[none] Two people at one keyboard
    }

ask-computer = Computer
answer-computer =
    { $choice ->
        [easy] { answer-opponent }
        [medium] { answer-opponent }
        [hard] { answer-opponent }
       *[none] Stays out
    }
answer-computer-note =
    { $choice ->
        [easy] { answer-opponent-note }
        [medium] { answer-opponent-note }
        [hard] { answer-opponent-note }
       *[none] Only the people named here
    }

ask-games = Games
answer-games =
    { $choice ->
        [party] { game-party }
        [all] All three games
        [party-and-duel] Party and duels
        [party-and-rpslk] Party and RPSLK
        [duel] { game-duel }
        [rpslk] { game-rpslk }
       *[both] Duel and RPSLK
    }
answer-games-note =
    { $choice ->
        [party] Everyone guesses one word in turn, and points decide
        [duel] Everyone meets everyone in a duel
        [rpslk] Everyone meets everyone in a best of three
        [both] Everyone meets everyone in a duel and in RPSLK
       *[all] The party comes first, and counts as one match won
    }

ask-words = Words
answer-words =
    { $choice ->
        [players] Our own
        [missed] Words I missed
        [file] A file
        [word] A typed word
        [new-list] Type a list…
       *[all-packs] All packs
    }
answer-words-note =
    { $choice ->
        [players] You set the words for each other
        [missed] Only the words of your lists that you have yet to solve
        [file] Your own list, from anywhere
        [word] Practice with a word that someone types
        [new-list] Type or paste this week's words, and keep them as a pack
       *[all-packs] A word from any built-in pack
    }
words-own-pack-note = From your packs folder

ask-file = File
ask-file-note = The path of a word list

ask-word = Word
ask-word-note = The word or phrase

ask-code = Code
ask-code-note = The code that your friend sent

ask-date = Date
ask-date-note = YYYY-MM-DD, or nothing for today

ask-tries = Tries
ask-tries-note = The misses that end the word

ask-count = How many
ask-count-note = The number of throws

ask-group = Group
group-whole = All
group-first-sheet = The first sheet

ask-length = How long
answer-length =
    { $choice ->
        [best-of] Best of
        [throws] Fixed throws
       *[one-throw] { length-single }
    }
answer-length-note =
    { $choice ->
        [best-of] First past half wins; ties do not count
        [throws] Exactly this many throws, ties included
       *[one-throw] A single throw decides it
    }

ask-rounds = Rounds
answer-rounds =
    { $choice ->
        [none] As usual
       *[other] { $choice }
    }
answer-rounds-note =
    { $choice ->
        [none] Two, or one for four or more players. A short list is played to its end
       *[other] A round is one word for each player
    }

ask-whole-list = Each word once
answer-whole-list =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-whole-list-note =
    { $choice ->
        [on] Every word once, and then a summary
       *[off] One word after another, for as long as you like
    }

ask-difficulty = Difficulty
answer-difficulty =
    { $choice ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[none] Any
    }
answer-difficulty-note =
    { $choice ->
        [easy] Words made of common letters
        [medium] Neither kind nor cruel
        [hard] Words that the usual letters miss
       *[none] Whatever comes
    }

ask-shifty = Word dodges you
answer-shifty =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-shifty-note =
    { $choice ->
        [on] The word keeps changing to dodge you
       *[off] The word stays the same throughout
    }

ask-coin = Who starts
answer-coin =
    { $choice ->
        [heads] Player 1
        [tails] Player 2
       *[none] Toss a coin
    }
answer-coin-note =
    { $choice ->
        [heads] Player 1 sets the first word
        [tails] Player 2 sets the first word
       *[none] Chance decides who sets the first word
    }

ask-ties = A tied round
answer-ties =
    { $choice ->
        [misses] Most tries left
       *[round] Another round
    }
answer-ties-note =
    { $choice ->
        [misses] Whoever has more tries left wins the duel
       *[round] Play on until someone leads
    }

ask-gentle = Gentle game
answer-gentle =
    { $choice ->
        [on] { yes }
       *[off] { no }
    }
answer-gentle-note =
    { $choice ->
        [on] Balloons, a free clue and free repeats
       *[off] The gallows, and a clue that costs a try
    }

ask-clues = Clues
answer-clues =
    { $choice ->
        [on] From the start
       *[off] Cost a try
    }
answer-clues-note =
    { $choice ->
        [on] Each word is asked by its clue, for free
       *[off] A clue shows only if the guesser pays a try for it
    }

ask-repeats = A letter twice
answer-repeats =
    { $choice ->
        [on] Is free
       *[off] Costs a try
    }
answer-repeats-note =
    { $choice ->
        [on] Guessing a letter twice costs nothing
       *[off] Guessing a letter twice can cost a try
    }

ask-language = Word language
answer-language = Automatic
answer-language-note =
    { $choice ->
        [none] English, unless a list names its language
       *[other] Its own letters, such as ñ or ä, get keys of their own
    }

ask-gestures = Hands
answer-gestures =
    { $choice ->
        [traditional] The classic three
       *[five] All five
    }
answer-gestures-note =
    { $choice ->
        [traditional] Rock, Paper and Scissors only
       *[five] With Lizard and Spock
    }

## Why a game cannot start

objection-no-code = Enter the challenge code that your friend sent.
objection-code-typo = That challenge code has a typo: check it against the one you were sent.
objection-newer-code = That challenge code was made by a newer version of the arcade.
objection-no-path = Enter the path of a word list.
objection-no-list = Type the list first.
objection-date = A date is a real day, written YYYY-MM-DD.
objection-tries = Tries are a number from 1 to { $most }.
objection-throws = Throws are a whole number, 1 or more.
objection-player-count = A game night has { $least } to { $most } players, counting the computer.
objection-same-name = Two players are called { $name }, and each needs a name of their own.
objection-reserved-name = That name is kept for the computer.
objection-no-pack = There is no pack called { $name }.
objection-no-packs = There are no packs in { $language }. Choose a file of your own.
objection-nothing-missed = This player has no words to practise.
objection-no-words = That list has no words.
objection-no-file = There is no file called { $path }.
objection-folder = That folder cannot be read.
