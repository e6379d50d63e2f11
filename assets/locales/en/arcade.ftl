### Every sentence of the full-screen game, grouped by screen.
###
### A line break in a message is a line break on the screen, so a paragraph is written on one line.
### Text is wrapped or measured as it is drawn, and a comment says where the room is tight.

## Shared with plain mode. Scripts read it, so the English of this group is fixed.

game-duel = Hangman Duel
game-solo = Solo Hangman
game-rpslk = RPSLK
# The short titles are one word each, of at most 7 letters.
game-duel-short = Duel
game-solo-short = Solo
game-rpslk-short = RPSLK
chart-misses = Misses per word
chart-picks = Picks

level-easy = easy
level-medium = medium
level-hard = hard

language-name =
    { $code ->
        [ar] Arabic
        [cs] Czech
        [da] Danish
        [de] German
        [el] Greek
        [en] English
        [es] Spanish
        [fa] Persian
        [fi] Finnish
        [fo] Faroese
        [fr] French
        [he] Hebrew
        [is] Icelandic
        [it] Italian
        [ja] Japanese
        [nb] Norwegian Bokmål
        [nl] Dutch
        [nn] Norwegian Nynorsk
        [no] Norwegian
        [pl] Polish
        [pt] Portuguese
        [ru] Russian
        [sr] Serbian
        [sv] Swedish
        [tr] Turkish
        [uk] Ukrainian
       *[other] { $code }
    }

# The end of a list of names. $others is "Ann" or "Ann, Bo".
list-and = { $others } and { $last }
versus = { $first } v { $second }

moved-on = This game has moved on in another window. Here it is as it stands.
shifty = Shifty mode: the word dodges you, but it never lies.
beyond-computer = Sorry, the computer only knows the letters A to Z.
make-challenge = Make a challenge
saved-games = Saved games
no-saved-games = There is no unfinished game.
no-scores = No finished games yet.
rename-question = Rename { $old } to { $new }?
removal-warning = Remove { $name }, with all their scores and saved games? This cannot be undone.
merge-question = There is already a player called { $into }. Merge the records of { $from } into theirs? This cannot be undone.
discard-question = Discard { $game }? It will count as nothing, and cannot be brought back.

tally =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }, { $losses ->
        [one] { $losses } loss
       *[other] { $losses } losses
    }, { $ties ->
        [one] { $ties } tie
       *[other] { $ties } ties
    }
streak = Streak { $streak }, best { $best }
daily-streak = Streak { $streak }, best { $best }.
daily-streak-ended = Streak { $streak }, best { $best }. A streak of { $lost } has ended.
daily-next =
    Next word in { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }, { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.

# The next three name a move in a list of moves.
guess-word = "{ $word }"
guess-clue = The clue
guess-give-up = Giving up
# $guess is a capital letter, or a whole word in quotation marks.
outcome-hit = { $guess } is in the word!
outcome-miss = No { $guess } in the word.
outcome-repeat-charged = { $guess } was already tried, so it cost a try.
outcome-repeat = { $guess } was already tried.
outcome-right-word = That is the word!
outcome-wrong-word = It is not { $guess }.
outcome-clue-charged = The clue cost a try.
outcome-clue = You already have the clue.
outcome-gave-up = The word was given up.
# How many of the words that the computer knows could still be the secret.
words-fitting =
    { $count ->
        [0] no known word fits
        [one] { $count } word fits
       *[other] { $count } words fit
    }

# A gesture's name has at most 8 letters.
gesture-rock = Rock
gesture-paper = Paper
gesture-scissors = Scissors
gesture-lizard = Lizard
gesture-spock = Spock
gesture-unknown = Unknown
rule-scissors-paper = Scissors cuts Paper.
rule-paper-rock = Paper covers Rock.
rule-rock-lizard = Rock crushes Lizard.
rule-lizard-spock = Lizard poisons Spock.
rule-spock-scissors = Spock smashes Scissors.
rule-scissors-lizard = Scissors decapitates Lizard.
rule-lizard-paper = Lizard eats Paper.
rule-paper-spock = Paper disproves Spock.
rule-spock-rock = Spock vaporizes Rock.
rule-rock-scissors = Rock crushes Scissors.
who-beats-what-of-five =
    Rock crushes Scissors and crushes Lizard.
    Paper covers Rock and disproves Spock.
    Scissors cuts Paper and decapitates Lizard.
    Lizard eats Paper and poisons Spock.
    Spock vaporizes Rock and smashes Scissors.
who-beats-what-of-three =
    { rule-rock-scissors }
    { rule-paper-rock }
    { rule-scissors-paper }
length-single = One throw
length-best-of = Best of { $count }
length-throws = { $count } throws

# What the computer noticed: the player did it $count times out of $total, and both are above 1.
habit-favourite = You chose { $gesture } in { $count } of your { $total } throws.
habit-repeat = You repeated your last gesture { $count } times out of { $total }.
habit-avoid-repeat = You avoided repeating a gesture { $count } times out of { $total }.
habit-win-stay = You kept your gesture after { $count } of your { $total } wins.
habit-win-shift = You changed gesture after { $count } of your { $total } wins.
habit-lose-stay = You kept your gesture after { $count } of your { $total } losses.
habit-lose-shift = You changed gesture after { $count } of your { $total } losses.
habit-forwards = You took the gestures in order { $count } times out of { $total }.
habit-backwards = You took the gestures in reverse { $count } times out of { $total }.
habit-cycle = You followed a { $period }-throw cycle { $count } times out of { $total }.
habit-follow-up = You gave a gesture the same follow-up { $count } times out of { $total }.
habit-copy = You copied the computer's last pick { $count } times out of { $total }.
habit-counter = You countered the computer's last pick { $count } times out of { $total }.

night-rules = Everyone meets everyone in each game, and whoever wins the most matches wins the night. A tie at the top goes to an RPSLK decider.
night-next =
    Next: { $players }
    Match { $number } of { $total }, { $game }
night-next-decider =
    Next: { $players }
    Decider, { $game }
night-unplayed = The night ended before any match did.
night-won = { $name } wins the night!
night-shared = { $names } share the night!

run-rules = You have three lives, and each word that you miss costs one. The words get harder and the tries fewer. Repeated letters are free.
run-scoring = A solved word scores { $easy }, { $medium } or { $hard } for its difficulty, plus { $bonus } for each try left, { $bonus } for each word solved in a row before it, and { $bonus } for each letter still hidden if you guess it whole.
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# $parts is some of the next four, with commas between them.
points-won = { points }: { $parts }
points-for-word = word { $points }
points-for-tries = tries { $points }
points-for-streak = streak { $points }
points-for-early-guess = early { $points }
run-scored =
    { points } from { $words ->
        [one] { $words } word.
       *[other] { $words } words.
    }
run-unplayed = No word was finished.
run-solved =
    You solved { $solved } of { $words ->
        [one] { $words } word.
       *[other] { $words } words.
    }

review-not-graded = The review knows only English, so it does not grade this word.
# $judgement is one of the next eight sentences.
review-heading = Guess { $number }: { $judgement }
review-hit = { $guess } was a hit.
review-miss = { $guess } was a miss.
review-repeat = { $guess } was a repeat.
review-right-word = { $guess } was right.
review-wrong-word = { $guess } was wrong.
review-clue-charged = The clue was one try.
review-clue = The clue was free.
review-gave-up = Giving up was the end.
review-narrowed = It cut { $before } words down to { $after }.
review-finished = It finished the word.
review-filled-in = It filled in more of the word.
review-unlucky = A good guess with bad luck: no letter was likelier.
review-unlucky-runner-up = A good guess with bad luck. { $best } was a little likelier: { $best_chance } against { $chance }.
review-likelier = { $best } was likelier: { $best_chance } against { $chance }.
review-examples = Before it, these fitted: { $words }.
review-accuracy = Accuracy { $score }%
review-no-accuracy = No letter to judge
review-unknown-word = The word is not in the dictionary, so these odds are a rough guide.
percent = { $number }%
grade-best = Best move
grade-good = Good move
grade-unlucky = A good guess with bad luck
grade-doubtful = Doubtful
grade-blunder = Blunder

## Why a move or some text was turned down

secret-no-letter = The secret word needs at least one letter.
secret-too-long = The secret word can have at most { $most } characters.
name-too-long = A name can have at most { $most } characters.
name-same = The two players need different names.
clue-too-long = A clue can have at most { $most } characters.
clue-holds-word = The clue must not contain the secret word.
refusal-out-of-turn = It is not the time for that move.
refusal-no-clue = This word has no clue.
refusal-last-try = The clue would cost your last try.
refusal-inconsistent = That word does not fit what has been shown.
slip-another-spelling = { $typed } counts as { $key }, which you have tried.
slip-other-script = This word is not written in that alphabet; check your keyboard's language.
slip-lone-jamo = Type a whole Korean syllable, not one part of it.
slip-wrong-length =
    { $wanted ->
        [one] The word has 1 letter, not { $typed }.
       *[other] The word has { $wanted } letters, not { $typed }.
    }
slip-word-tried = You have already tried that word.

## The window

window-too-small = Needs { $size }: please enlarge the window.
