### What both front ends say of the games.
###
### A line break in a message is a line break on the screen, so a paragraph is written on one line.
### Text is wrapped or measured as it is drawn, and a comment says where the room is tight.

## The games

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
beyond-computer = Sorry, the computer does not know all the letters of that word.
make-challenge = Make a challenge
saved-games = Saved games
no-saved-games = There is no unfinished game.
no-scores = No finished games yet.
rename-question = Rename { $old } to { $new }?
removal-warning = Remove { $name }, with all their scores and saved games? This cannot be undone.
merge-question = There is already a player called { $into }. Merge the records of { $from } into theirs? A night with both is discarded. This cannot be undone.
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
night-minutes = It takes about { $count } min.

run-rules = You have three lives, and each word that you miss costs one. The words get harder and the tries fewer. Repeated letters are free.
run-scoring = A solved word scores { $easy }, { $medium } or { $hard } for its difficulty, plus { $bonus } for each try left, { $bonus } for each word solved in a row before it, and { $bonus } for each letter still hidden if you guess it whole without the clue.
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

review-not-graded = The review does not know this word's language, so it does not grade it.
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
review-unlucky-runner-up = A good guess with bad luck. The letter { $best } was a little likelier: { $best_chance } against { $chance }.
review-likelier = The letter { $best } was likelier: { $best_chance } against { $chance }.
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

activity-word-list = Word list
# $players is "Ann", "Ann v Bo" or "Ann, Bo, Cy".
game-heading = { $game }, { $players }
unnamed-player = Player { $number }
computer = Computer
computer-at-level = Computer ({ $level })
# It stands in a list of past words, so as not to give the word away.
todays-word = today's word
# A daily summary, as it is shown and copied. $streak is one of the last two.
share-daily = Gallows Arcade daily { $date }
share-daily-in = Gallows Arcade daily { $date } ({ $language })
share-challenge-title = Gallows Arcade challenge { $code }
share-solved = Solved, { $misses }/{ $tries } misses
share-stumped = Stumped, { $misses }/{ $tries } misses
share-streak = streak { $days }
share-practice = practice

## Why a move or some text was turned down

secret-no-letter = The secret word needs at least one letter.
secret-too-long = The secret word can have at most { $most } characters.
name-too-long = A name can have at most { $most } characters.
clue-too-long = A clue can have at most { $most } characters.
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

## The English packs. A pack in another language speaks for itself.

# The English packs. A pack in another language speaks for itself.
pack-title =
    { $name ->
        [animals] Animals
        [body] Body & Feelings
        [first-words] First Words
        [food] Food
        [home] Home
        [jobs] Jobs
        [music] Music & Art
        [nature] Nature
        [ocean] Ocean
        [places] Places
        [sayings] Sayings
        [school] School
        [space] Space & Science
        [sports] Sports
        [stories] Stories
        [travel] Travel
       *[other] { $title }
    }
pack-note =
    { $name ->
        [animals] Beasts, birds and bugs
        [body] Head to toe, senses, health and moods
        [first-words] Short, easy words for new readers
        [food] Things to eat, drink and cook
        [home] Rooms, furniture, tools and clothes
        [jobs] Jobs and trades, old and new
        [music] Instruments, painting and the stage
        [nature] Plants, weather and wild landscapes
        [ocean] Sea life, coasts and boats
        [places] Countries, cities and landmarks
        [sayings] Well-known idioms and proverbs
        [school] Classroom, numbers, language and computers
        [space] Planets, rockets and experiments
        [sports] Sports, games and toys
        [stories] Fairy tales, myths, castles and pirates
        [travel] Vehicles, towns and holidays
       *[other] { $note }
    }

## The menu. An entry has at most 16 letters.

activity-night = Game night
activity-run = High-score run
activity-daily = Daily word
scoreboard = Scoreboard
menu-challenges = Challenges
settings-title = Settings

## The party, and coming and going

game-party = Party
party-rules = In a party you guess one word in turn, and share { $tries } tries. The most points win.
party-rules-setter = You get a point for each blank that you fill. When the word is solved, whoever finished it and whoever set it each get { $bonus } more.
party-rules-dealt = You get a point for each blank that you fill, and { $bonus } more for finishing the word.
party-rules-helped = A child guesses again once after a miss.
party-solved = { $name } finishes the word!
party-unsolved = Nobody got it!
word-unknown = The dictionary does not know this word.
party-dropped-out = { $name } gives up, and the others guess on.
party-won = { $name } wins the party!
party-tied = { $names } are level on points.
players-already-here = That player is already playing.
players-not-here = Nobody of that name is playing.
players-not-now = Players come and go between words or matches, and nobody joins for a decider.
players-late-computer = The computer cannot join a night that began without it.

## Duels and challenges

# The mark of a player with extra help, wherever names are listed.
helped-player = { $name } ♥
helped-score = ♥ { $points }
duel-won-on-tries = { $name } has more tries left: { $more } to { $fewer }.
wins = { $name } wins the word!
loses = { $name } loses the word!
activity-challenge = Play a challenge

## The awards at the end of a party. A title has at most 16 letters.

award-best-guess = Best guess
award-best-guess-note =
    { $count ->
        [one] Filled a blank in one go
       *[other] Filled { $count } blanks in one go
    }
award-most-finished = Top finisher
award-most-finished-note =
    { $count ->
        [one] Finished 1 word
       *[other] Finished { $count } words
    }
award-trickiest-word = Trickiest word
award-trickiest-word-note =
    { $count ->
        [one] Set a word that took 1 miss
       *[other] Set a word that took { $count } misses
    }
award-longest-word = Longest word
award-longest-word-note =
    { $count ->
        [one] Set a word of 1 letter
       *[other] Set a word of { $count } letters
    }
award-longest-streak = Hot streak
award-longest-streak-note = { $count } right guesses in a row
award-most-blanks = Letter hunter
award-most-blanks-note =
    { $count ->
        [one] Filled 1 blank
       *[other] Filled { $count } blanks
    }
award-blanks = Letter finder
award-blanks-note = { award-most-blanks-note }
award-guesses = Brave guesser
award-guesses-note =
    { $count ->
        [one] Made 1 guess
       *[other] Made { $count } guesses
    }
award-good-company = Good company
award-good-company-note = Joined the party
