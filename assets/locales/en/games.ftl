### The screens of a game in play.

## A word in play. Beside the picture in the smallest window, a line has 28 letters and then wraps.

board-category = Category: { $category }
board-clue = Clue: { $clue }
# The letters follow it.
board-guessed = Guessed:
board-type-a-letter = Type a letter.
board-letters-only = Only letters can be guessed.
board-whole-word = Type the whole word
enter-letter = { $name }, enter a letter
word-was = The word was { $word }.

## Solo Hangman, and the end of a run or a list

solo-word-of = Word { $number } of { $total }
solo-daily = Daily { $date }
solo-guess = { $name }, guess the word
solo-tries = Remaining tries: { $count }
solo-won = You guessed it!
solo-won-banner = Solved!
solo-lost =
    Bad luck,
    the word was { $word }
solo-lost-banner = Oh no!
# $result is "run-scored".
run-over = Game over: { $result }
run-over-banner = Game over
run-record-banner = High score!
run-no-scores = None yet
high-scores = High scores
list-end = End of the list
list-done-banner = List done
list-perfect-banner = Well done!
column-date = Date
column-word = Word
column-clue = Clue

## Matches for two

hand-over = { $name }, take the keyboard
look-away = { $name }, look away!
match-won = { $name } wins the match!
match-conceded = { $name } gave up.
tie-banner = A tie

## Hangman Duel

duel-title = { game-duel } · Round { $round }
coin-tossing = Tossing the coin…
coin-heads = Heads!
coin-tails = Tails!
coin-first = { $name } goes first
duel-enter-secret = { $name }, enter your secret word
# This and the next four have two lines of 40 letters.
duel-no-peeking = The computer will not peek.
secret-unknown =
    That is not in the dictionary.
    Ctrl-Y uses it anyway.
secret-unknown-but-close =
    Not in the dictionary. Ctrl-Y uses it.
    Tab shows a word that is close.
secret-did-you-mean =
    Did you mean { $word }?
    Enter takes that. Ctrl-Y uses yours.
duel-secret-set = The secret is set.
duel-secret-and-clue-set = The secret and its clue are set.
duel-enter-clue = { $name }, enter a clue
duel-thinks = { $name } thinks…
duel-misses = Incorrect guesses  { $count } of { $total }
duel-round-score = Score after round { $round }
duel-round-tied = A tie, so another round!

## Secrets, in a duel or a party
look-away-all = Everyone else, look away!
clue-hint = Press ↓ to add a clue.
clue-advice = A guesser can ask for it with !
suggest-ready = { $name }, press Enter to see three words
suggest-choose = { $name }, choose your secret word

## The party
party-title = { game-party } · Word { $number } of { $total }
party-points = Points
party-set-by = Set by { $name }
party-second-go = ♥ Have another go!
party-give-up = Whoever gives up sits out the rest of this word. The points so far stand.
party-drop-out = { $name } drops out of this word
party-words = The words
column-set-by = Set by
column-solved-by = Solved by

## Joining and leaving a night
players-title = Players
players-question = Who is coming or going?
players-join = Somebody joins
players-leave = { $name } leaves
join-banner = Hello
join-name = Who is joining?
join-level = You start level with the last player.

## RPSLK. Each of these is one line of at most 38 letters.

rpslk-pick = { $name }, pick
rpslk-pick-banner = { $name } picks
rpslk-computer-picked = The computer has already picked.
rpslk-first-pick = The first pick is in.
rpslk-has-picked = { $name } has picked.
rpslk-or-at-once = or both at once: { $keys }
rpslk-beats = beats { $hands }
rpslk-gesture-banner = { $gesture }!
rpslk-wins-banner = { $name } wins!
rpslk-throw-won = { $name } takes this throw.
rpslk-throw-tied = This throw is a tie.
rpslk-match-tied = The match is a tie!
rules-rpslk-at-once = Two people can throw at once, in either order: the first has the keys 1 to 5, and the second 6 to 0.

## Game night

column-player = Player
# Under a name on the podium: at most 12 letters.
podium-won = { $count } won

## The panel beside a game. A heading has at most 20 letters, and a label beside a number 15.

panel-tonight = Tonight
panel-no-matches = No matches yet
panel-head-to-head = Head to head: { $game }
panel-night = Night: { $played } of { $total } done
panel-round = Round { $round }
panel-throws = Throws
panel-at-once = Throw at once
panel-practice = Practice
panel-not-recorded = Not recorded
panel-streak = Streak
panel-best-streak = Best streak
panel-won = Won
panel-lost = Lost
panel-days-in-a-row = Days in a row
panel-most-days = Most days
panel-recent-words = Recent words
panel-so-far = So far
panel-solved = Solved
panel-missed = Missed
panel-score = Score
panel-to-beat = To beat
panel-word = Word
panel-lives = Lives
# Each of these stands under a large figure, and says what it counts.
panel-this-match = this match
figure-in-a-row = in a row
figure-word = word
figure-points =
    { $count ->
        [one] point
       *[other] points
    }

## Questions. An answer is one line of at most 35 letters.

keep-playing = Keep playing
give-up-title = Give up
give-up-warning = Giving up counts as a loss.
give-up-or-end = Giving up counts as a loss. Ending early does not.
give-up-word = Give up this word
give-up-match = { $name } gives up the match
end-run = Stop here, and see the result
end-night = End the night as it stands
end-night-title = End early
end-night-warning = Whoever leads the table now wins the night.
discard-title = Discard
discard-decline = Keep it
discard-accept = Discard it
removal-title = Remove
removal-decline = Keep them
removal-accept = Remove them
merge-title = Merge
merge-decline = Keep them apart
merge-accept = Merge them

## The review

review-title = Review
review-title-summary = Review · { $accuracy }
review-title-guess = Review · Guess { $number } of { $total }
review-weighing = Weighing the guesses…
review-nothing = There is no letter to judge. None is graded once the clue shows.
review-guesses = Guesses
review-summary = Summary
# Beside a guess in the list, as "grade-best" is: at most 12 letters.
review-key-move = Key move
# Beside a good guess that missed: at most 14 letters.
review-unlucky-short = Good, unlucky
review-fitting =
    { $count ->
        [0] No known word fits.
        [one] { $count } word fits.
       *[other] { $count } words fit.
    }
# The labels of two bars. $guess is a letter.
review-chosen = Your { $guess }
review-best = Best { $guess }
review-help = Each guess is set against the dictionary words that still fitted. A letter's chance is the share of those words that have it, and common words count for more. Accuracy is how near your letters came to the best ones, whatever luck they had. With a category on show no letter is a blunder, and none is graded once the clue shows.

## Challenges and sharing

challenges-explained = A challenge is a secret word, sent to a friend as a short code.
challenge-banner = Challenge
challenge-enter = Enter your secret word
challenge-advice = It becomes a code for a friend to play.
challenge-language = It is a word in { $language }.
challenge-help = A challenge is a word or phrase of yours, turned into a short code. Whoever gets the code plays it as Solo Hangman, on any computer.
share-challenge = Your challenge
# The next three are one line of at most 38 letters.
share-challenge-hint = Send this to a friend.
share-back-hint = Send this back to your friend.
share-daily-hint = Share it: it spoils nothing.
share-copied = Copied, if your terminal allows it.
share-help = If your terminal does not allow copying, select the text with the mouse. It is also printed when you leave the arcade.
daily-everyone = Everyone
# At most 4 letters.
month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
# Two letters. Monday is 1.
weekday =
    { $day ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }

## Keys that only a game has

do-awards = awards
do-challenge-back = challenge back
do-show-the-word = show the word
do-throw-at-once = at once
