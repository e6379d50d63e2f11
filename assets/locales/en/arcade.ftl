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
computer-at-level = Computer ({ $level })
# It stands in a list of past words, so as not to give the word away.
todays-word = today's word
# A daily summary, as it is shown and copied. $streak is one of the last two.
share-daily = Gallows Arcade daily { $date }
share-daily-in = Gallows Arcade daily { $date } ({ $language })
share-solved = Solved, { $misses }/{ $tries } misses, { $streak }
share-stumped = Stumped, { $misses }/{ $tries } misses, { $streak }
share-streak = streak { $days }
share-practice = practice

## The questions of a form. A label has at most 16 letters, and an answer 17. A note has two lines
## of 38. The text menu asks them too, so this English is also fixed.

ask-player = Player
ask-player-number = Player { $number }
ask-helped = Help for { $name }
ask-opponent = Opponent
ask-computer = Computer
ask-words = Words
ask-file = File
ask-group = Group
ask-word = Word
ask-code = Code
ask-date = Date
ask-language = Word language
ask-repeats = A letter twice
ask-gentle = Gentle game
ask-coin = Who starts
ask-ties = A tied round
ask-difficulty = Difficulty
ask-tries = Tries
ask-shifty = Word dodges you
ask-whole-list = Play until
ask-length = How long
ask-count = How many
ask-gestures = Hands
ask-games = Games
ask-rounds = Rounds

type-name = The name on the scoreboard
type-another-name = Another player, up to six, or nothing
type-path = The path of a word list
type-word = The word or phrase
type-code = The code that your friend sent
type-date = YYYY-MM-DD, or nothing for today
type-tries = The misses that end the word
type-throws = The number of throws

yes = Yes
no = No
helped-off-note = The same rules as everyone else
helped-on-note = Gentle words and { $tries } more tries; in a party, a second go after a miss
computer-out = Stays out
computer-out-note = Only the people named here
opponent-friend = A friend
opponent-friend-note = Two people at one keyboard
opponent-note =
    { $level ->
        [easy] Makes the mistakes a beginner would
        [medium] A fair match for most people
       *[hard] Shows no mercy
    }
words-players = Our own
words-players-note = You set the words for each other
words-all-packs = All packs
words-all-packs-note = A word from any built-in pack
words-own-pack-note = From your packs folder
words-missed = Words I missed
words-missed-note = Only the words of your lists that you have yet to solve
words-file = A file
words-file-note = Your own list, from anywhere
group-whole = All
group-first-sheet = The first sheet
group-note =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }
words-code = A challenge
words-code-note = A friend's word, sent as a code
words-date = A daily word
words-date-note = Today's, or another day's as practice
words-typed = A typed word
words-typed-note = Practice with a word that someone types
language-note = Its own letters, such as ñ or ä, get keys of their own
language-none = Automatic
language-none-note = English, unless a list names its language
repeats-cost = Costs a try
repeats-cost-note = Guessing a letter twice can cost a try
repeats-free = Is free
repeats-free-note = Guessing a letter twice costs nothing
gentle-off-note = The gallows, and a clue that costs a try
gentle-auto = Only First Words
gentle-auto-note = Gentle only for the youngest players' pack
coin-toss = Toss a coin
coin-toss-note = Chance decides who sets the first word
coin-fixed-note = Player { $number } sets the first word
ties-round = Another round
ties-round-note = Play on until someone leads
ties-misses = Fewer misses wins
ties-misses-note = Whoever has more tries left wins the duel
difficulty =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[any] Any
    }
difficulty-note =
    { $level ->
        [easy] Words made of common letters
        [medium] Neither kind nor cruel
        [hard] Words that the usual letters miss
       *[any] Whatever comes
    }
shifty-off-note = The word stays the same throughout
shifty-on-note = The word keeps changing to dodge you
whole-list-off = I stop
whole-list-off-note = One word after another, for as long as you like
whole-list-auto = My own list ends
whole-list-auto-note = Your own lists end with a summary; packs go on
whole-list-on = Any list ends
whole-list-on-note = Every word once, and then a summary
length-single-note = A single throw decides it
length-some = Best of
length-some-note = First past half wins; ties do not count
length-fixed = Fixed throws
length-fixed-note = Exactly this many throws, ties included
hands-five = All five
hands-five-note = With Lizard and Spock
hands-three = The classic three
hands-three-note = Rock, Paper and Scissors only
games-both = Duel and RPSLK
games-both-note = Everyone meets everyone in a duel and in RPSLK
games-duel-note = Everyone meets everyone in a duel
games-rpslk-note = Everyone meets everyone in a best of three
games-party-note = Everyone guesses one word in turn, and points decide
games-party-duel = Party and duels
games-party-rpslk = Party and RPSLK
games-all = All three games
games-all-note = The party comes first, and counts as one match won
rounds-usual = As usual
rounds-usual-note = Two rounds, or one for four or more players
rounds-note = A round is one word for each player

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
# A title in the list of packs. In another language, it must show that the words are English.
english-pack = { $title }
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

## Why a game cannot start

objection-no-code = Enter the challenge code that your friend sent.
objection-code-typo = That challenge code has a typo: check it against the one you were sent.
objection-newer-code = That challenge code was made by a newer version of the arcade.
objection-no-path = Enter the path of a word list.
objection-date = A date is a real day, written YYYY-MM-DD.
objection-tries = Tries are a number from 1 to { $most }.
objection-throws = Throws are a whole number, 1 or more.
objection-player-count = A game night has { $least } to { $most } players, counting the computer.
objection-same-name = Two players are called { $name }, and each needs a name of their own.
objection-no-pack = There is no pack called { $name }.
objection-no-packs = There are no packs in { $language }. Choose a file of your own.
objection-nothing-missed = This player has no words to practise.
objection-no-words = That list has no words.
objection-no-file = There is no file called { $path }.
objection-folder = That folder cannot be read.

## Notices. $cause is one of the clauses that begin with "trouble".

notice-not-saving = Games are not being saved: { $cause }.
notice-saving-again = Everything is saved now.
notice-sorry = Sorry, { $cause }.
notice-ended-elsewhere = This game no longer counts: it was ended in another window.
notice-discarded = This game no longer counts: it was discarded, or one of its players was removed.
notice-unstorable = This game no longer counts: { $cause }.
notice-results-lost =
    { $count ->
        [one] One finished match was not saved: another window finished it first.
       *[other] { $count } finished matches were not saved: another window got there first.
    }
notice-moves-lost = Your latest moves were not saved: { $cause }.
notice-changes-lost = Your latest changes were not saved: { $cause }.
notice-repaired = The data file was damaged, so a new one was made from it. Nothing was lost. The old one was moved to { $path }
# $lost is some of the things that begin with "stored", with commas between them.
notice-repaired-with-loss = The data file was damaged, so a new one was made from it. Some or all of these were lost: { $lost }. The old one was moved to { $path }
notice-check-list = To change that, choose the file from the menu.
notice-few-words = The list has only { $count ->
        [one] one word, so it will come again.
       *[other] { $count } words, so some will come twice.
    }
notice-list-gone = The word list can no longer be read, so the game ends here.
notice-unknown-language = No language has the code { $code }, so the general letter rules apply.
notice-computer-cannot-play = The computer cannot play in { $language }, and will try with English words and letters.
trouble-no-home = there is no data folder; set ARCADE_HOME to one
trouble-not-ready = the data file is still being prepared
trouble-locked = another program has locked the data file
trouble-read-only = the data file cannot be opened for writing
trouble-disk = the disk is full or failing
trouble-no-locks = files in the data folder cannot be locked, as on some network drives; set ARCADE_HOME to a folder on a local disk
trouble-no-mapping = files in the data folder cannot be mapped into memory, as on some network drives; set ARCADE_HOME to a folder on a local disk
trouble-damaged = the data file is damaged
trouble-unreadable-save = a saved game could not be read
trouble-name-taken = there is already a player with that name
trouble-name-reserved = that name is kept for the computer
trouble-no-player = there is no longer a player called { $name }
trouble-newer = { $path } is from a newer version of the arcade, so it is left untouched
trouble-folder = cannot write in { $path }: { $cause }
stored-names = names
stored-games = saved games and daily words
stored-results = past results
stored-totals = totals
stored-rivalries = head-to-head totals
stored-charts = charts
stored-tonight = tonight's scores
stored-high-scores = high scores
stored-dealt = the words already dealt
stored-missed = the words to practise
stored-last-players = the last players
stored-settings = settings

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

## Lists

list-summary = { $file }: { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }; { $details }
list-format-workbook = workbook
list-format-anki = Anki export
list-format-hunspell = Hunspell dictionary
list-detail-split = split by { $separator }
list-detail-language = language { $code }
list-detail-group = from { $groups }
list-groups = It has { $count } groups: { $groups }. Choose one with --group, or play every one with --group all.

list-separator-nothing = nothing
list-separator-tab = tabs
list-separator-semicolon = semicolons
list-separator-bar = bars
list-separator-comma = commas
list-separator-dash = dashes
list-separator-equals = equals signs
list-separator-colon = colons
list-separator-spaces = spaces
list-separator-space = single spaces
list-separator-brackets = brackets

list-skipped-heading = Skipped, wholly or in part:
list-skipped = line { $line }: { $reason }
list-skipped-title = a title
list-skipped-header = a header row
list-skipped-unticked = unticked in the preview
list-skipped-no-letter = no letter in it
list-skipped-no-word = no letter where its word should be
list-skipped-too-long = longer than { $limit } characters
list-skipped-damaged = has damaged characters
list-skipped-repeats = repeats line { $line }
list-skipped-repeats-itself = repeats one of its words
list-skipped-clue-cut = the clue was cut to { $limit } characters

list-found = { $count ->
        [one] 1 word was found
       *[other] { $count } words were found
    }, but the list may be misread.
list-notice = This list may be misread. { $doubt } { $advice }
list-doubt-encoding = The file does not say how its letters are stored, so that was guessed.
list-doubt-dotted-i = Line { $line } has ı or İ, but no language is named, so a capital I may become the wrong letter.
list-doubt-odd-word = The word on line { $line } has a digit or a sign in it.
list-doubt-scripts = The word on line { $line } has letters of another alphabet.
list-doubt-not-split = Line { $line } is not split into word and clue as the others are.
list-doubt-one-line = Everything is on one line, which could be split in several ways.
list-doubt-columns = Line { $line } has more than two columns, and no header says what they hold.
list-doubt-header = Line { $line } may be a header.
list-doubt-title = Line { $line } was taken for a title, but may be a word.
list-doubt-cover = The first sheet was taken for a cover, but may hold words.
list-doubt-left-out = Line { $line } gave no word that can be played.
list-doubt-unlike = Line { $line } is not like the others.
list-and-more = { $first } and { $count } more

list-advice-encoding = If they look wrong, name the encoding with --encoding.
list-advice-binary = If it is text after all, name its encoding, as in --encoding utf-16le.
list-advice-flags = Try { $flags }.
list-advice-columns = Name the columns of the word and the clue, as in --columns 1,2.
list-advice-separator = Say what follows the word, as in --separator space or --separator none, and pick the columns with --columns.
list-advice-skip = Say how many lines at the top are titles, as in --skip 0, or put ## in front of a heading.
list-advice-unlike = If the words are wrong, try --columns, --separator or --skip, or put # in front of that line.

list-missing = The word list { $file } does not exist.
list-is-folder = The word list { $file } is a folder, not a file.
list-unreadable = The word list { $file } cannot be read: { $cause }.
list-too-large = The word list { $file } is too large: the limit is { $size } MiB and { $cells } cells, and { $unpacked } MiB for what a workbook unpacks to.
list-is-binary = The word list { $file } is a binary file, not text.
list-is-document = The word list { $file } is a document in { $kind } format; save it as plain text (.txt) or CSV.
list-is-no-workbook = The word list { $file } is a document, but no workbook that can be opened; save it as plain text (.txt) or CSV.
list-damaged = The word list { $file } cannot be read as { $format }: { $cause }.
list-malformed = The word list { $file } is damaged and cannot be read; save it again from the program that made it.
list-empty = The word list { $file } is empty: it has no words.
list-no-words = The word list { $file } has no words that can be played ({ $skipped }).
list-no-such-group = The word list { $file } has no group called { $name }, only { $groups }.
list-ambiguous-group = In the word list { $file }, group { $number } could be "{ $one }" or "{ $other }"; choose one by its name.
list-no-such-header = The word list { $file } has no column called { $name }.

garbled = Something that was typed is not UTF-8 text, so it was left out.
# At the end of the footer: at most 14 letters.
not-saving = Not saving

## The names of keys, as they are written on a keyboard. Shorter is better.

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-space = Space
key-backspace = Backspace
key-ctrl = Ctrl-{ $letter }

## What a key does. It follows the key's name in the footer and in help.
## The footer drops the hints that it has no room for, so each should be a word or two.

do-another-day = another day
do-another-night = another night
do-back = back
do-buy-clue = buy clue
# Opens a player's card.
do-card = card
# Returns to the five cards of RPSLK.
do-cards = cards
do-change = change
do-choose = choose
do-clear = clear
do-close = close
do-copy = copy
do-cursor = cursor
do-discard = discard
do-done = done
# Ends a game night early.
do-end = end
do-game = game
do-give-up = give up
do-go-on = go on
do-group = group
do-guess = guess
do-help = help
do-hide = hide
do-hurry = hurry
do-language = language
# Goes back from guessing the whole word to guessing letters.
do-letters = letters
do-menu = menu
do-move = move
do-next = next
do-next-throw = next throw
do-next-word = next word
do-open = open
do-opponent = opponent
do-pick = pick
do-play = play
do-play-again = play again
do-player = player
do-quit = quit; the game is kept
do-ready = ready
do-redraw = redraw
do-rematch = rematch
do-remove = remove
do-rename = rename
do-resume = resume
do-retry-the-missed = retry the missed
do-retype = retype
do-review = review
do-rules = rules
do-scroll = scroll
do-set-a-clue = set a clue
do-share = share
do-show = show
do-start = start
do-step = step
do-suspend = suspend
do-throw-again = throw again
do-tick = tick
do-correct = correct it
do-use-it = use it
do-suggest = give me a word
do-misspelt = misspelt
do-reseat = join or leave
do-extra-help = extra help
do-whole-word = whole word
do-words = words

## The menu. An entry has at most 16 letters, and a note at most 40.
## These limits hold for the three games' titles and for "saved-games" too.

activity-night = Game night
activity-run = High-score run
activity-daily = Daily word
scoreboard = Scoreboard
menu-challenges = Challenges
menu-plain = Plain-text mode
menu-quit = Quit
menu-continue = Continue
menu-more = More
menu-duel-note = Set words for each other
menu-solo-note = Guess the hidden word
menu-rpslk-note = Rock, Paper, Scissors, Lizard, Spock
menu-night-note = Two to six players, and one winner
menu-run-note = Three lives, and words that get harder
menu-daily-note = One word a day, the same for everyone
menu-challenges-note = Send a word to a friend, or play theirs
menu-scoreboard-note = Everyone's wins and losses
menu-settings-note = Colours, keyboard and gentle games
menu-plain-note = For screen readers and scripts
menu-quit-note = Unfinished games are kept
menu-saved-note = Resume or discard an unfinished game
# $game is such as "Hangman Duel, Ann v Bo".
menu-continue-note = Continue { $game }
menu-help-line = { $key }  { $title }: { $note }
# The menu's panel. A row has 20 letters for its label and its value together.
today = Today
# These three follow "activity-daily".
today-open = Open
today-solved = Solved
today-missed = Missed
today-at-stake = Streak at stake
today-to-beat = Score to beat

## Help and the rules

# A banner is drawn in block capitals where they fit, so the shorter it is, the larger.
help-banner = How to play
help-title = Help
help-keys = Keys
rules-duel = One player sets a secret word or phrase and the other guesses it, losing it at { $tries } incorrect guesses. Then they swap.
rules-duel-scoring = A guessed word scores a point. Whoever leads after a round wins; a tie means another round.
rules-duel-scoring-by-tries = A guessed word scores a point. Whoever leads after a round wins; if the score is level, whoever has more tries left does.
rules-helped = A ♥ marks extra help: that player's words are gentle and have { $tries } more tries.
rules-daily = Everyone gets the same word today, and one go at it.
rules-solo = Guess the word before your tries run out.
# One paragraph is made of this sentence, one about repeats and one about the clue.
rules-costs = A wrong letter or a wrong guess at the whole word costs a try.
rules-repeats-free = Repeated letters are free.
rules-repeats-duel = A wrong letter costs again if you repeat it.
rules-repeats-solo = Any repeated letter costs one too.
rules-clue-free = The clue is free.
rules-clue = Asking for the clue costs one.
rules-accents = A letter also finds its accented forms, unless those have keys of their own.
rules-rpslk-ties = Equal picks tie. In a best-of match, ties do not count.

## A game's form. A button has at most 16 letters.

form-start = Start
form-browse = Browse…
form-preview = Check the list…
form-practise =
    { $count ->
        [one] Practise 1 word
       *[other] Practise { $count } words
    }
form-more = More options
form-fewer = Fewer options
form-known-players = Known players
form-no-players = Type a name. It will be here to pick next time.
form-start-advice = Press Enter to play, or type a name
form-path-advice = Type a path, or press Enter to browse
form-browse-advice = Look for a word list in your folders
form-preview-advice = See how the list is read. This shows its words, so look before the class does.
form-group-advice = Enter plays, ←→ picks another group
form-more-advice = Extra help for a child, language and rules
form-usual-rules = The usual rules
form-extra = { $question }: { $answer }

## The file browser

browser-title = Choose a word list
browser-banner = Your lists
browser-search = Type to search
browser-formats = A list can be plain text, CSV, an Excel or OpenDocument workbook, JSON, an Anki export, a Hunspell dictionary or a KHangMan file.
browser-parent = The entry named .. leads to the folder above.
reading-title = Your list
reading-file = Reading { $file }…

## The preview of a list. A label has at most 15 letters, and a value or a button 16.

preview-title = { $file } · { $count ->
        [one] 1 word
       *[other] { $count } words
    }
preview-heading = Check the list
preview-play = Play
preview-word-column = Words from
preview-clue-column = Clues from
# A column with no header goes by its first cell.
preview-column-from = { $cell }, …
preview-as-marked = Marked columns
preview-no-column = No column
preview-separator = Split by
preview-skip = Skip at the top
preview-rows =
    { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
preview-reset = Undo my changes
preview-word-heading = WORDS
preview-clue-heading = CLUES
# $words is the first few, with commas between them.
preview-words = Plays: { $words }
# The next two are one line of at most 35 letters.
preview-no-words = No words can be played like this.
preview-more-doubts = Press F1 to read the rest.
preview-letters = If letters look wrong, go back and set Word language under More options.
preview-encoding = If letters look wrong, save the file as UTF-8.
preview-play-advice = If the words look right, press Enter. If not, press ↓ to change them.
preview-group-advice = Choose the part of the list to play.
preview-words-advice = Choose the column that holds the words to guess.
preview-clues-advice = Choose the column that holds the clues, or none.
preview-more-advice = Change how lines are split, or skip rows at the top.
preview-separator-advice = Use the arrows, or type whatever stands between word and clue.
preview-skip-advice = Leave out titles and headers above the first word.
preview-reset-advice = Read the file as it was first read, with every row ticked.
preview-row-advice = Press Space to leave a row out, or to bring it back.
preview-rules = The table is your file. Choose the column of the words and that of the clues, and move down into the table to untick a row. The line under the table has the words as they will be played.
preview-rules-kept = What you choose is remembered for this file, and it then starts without showing its words.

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
wins = { $name } wins!
loses = { $name } loses!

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

# The mark of a player with extra help, wherever names are listed.
helped-player = { $name } ♥
helped-score = ♥ { $points }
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
duel-clue-advice = { $name } can ask for it with !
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
duel-won-on-tries = { $name } has more tries left: { $more } to { $fewer }.
duel-round-tied = A tie, so another round!

## Secrets, in a duel or a party
look-away-all = Everyone else, look away!
suggest-ready = { $name }, press Enter to see three words
suggest-choose = { $name }, choose your secret word
word-was-unknown = The word was { $word }. Misspelt? Press !
misspelt-title = Misspelt
misspelt-question = The game does not know "{ $word }". A misspelt word counts for nothing.
misspelt-decline = It is a real word
misspelt-accept = It is misspelt: set another

## The party
game-party = Party
party-title = { game-party } · Word { $number } of { $total }
party-points = Points
party-rules = In a party you guess one word in turn, and share { $tries } tries. Each blank that you fill scores a point, and finishing the word scores { $bonus } more. The most points win.
party-rules-setter = Whoever sets the word sits it out, and scores a point for each try that is lost.
party-rules-helped = A player with extra help guesses again once after a miss.
party-set-by = Set by { $name }
party-second-go = ♥ Have another go!
party-solved = { $name } finishes the word!
party-unsolved = Nobody got it!
party-won = { $name } wins the party!
party-tied = { $names } are level on points.
party-give-up = The points so far stand. A word that is given up scores as a lost one.

## Joining and leaving a night
comings-title = Players
comings-question = Who is coming or going?
comings-join = Somebody joins
comings-leave = { $name } leaves
comings-welcome = Hello
comings-name = Who is joining?
# This and the next have two lines of 40 letters.
comings-level =
    You start level with the last player.
    Tab gives you extra help.
comings-helped = ♥ You get extra help.
comings-already-here = { $name } is already playing.
comings-not-here = { $name } is not playing.
comings-not-now = Players come and go between words or matches, and nobody joins for a decider.
comings-late-computer = The computer cannot join a night that began without it.

## RPSLK. Each of these is one line of at most 38 letters.

rpslk-pick = { $name }, pick
rpslk-pick-banner = { $name } picks
rpslk-computer-picked = The computer has already picked.
rpslk-first-pick = The first pick is in.
rpslk-gesture-banner = { $gesture }!
rpslk-throw-won = { $name } takes this throw.
rpslk-throw-tied = This throw is a tie.
rpslk-match-tied = The match is a tie!

## Game night

column-player = Player
# Under a name on the podium: at most 12 letters.
podium-won = { $count } won

## The panel beside a game. A heading has at most 20 letters, and a label beside a number 15.

panel-tonight = Tonight
panel-no-matches = No matches yet
panel-head-to-head = Head to head
panel-night = Night: { $played } of { $total } done
panel-round = Round { $round }
panel-throws = Throws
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
retype-title = Retype
retype-question = Take the secret back, to type it again?
retype-decline = Keep it
retype-accept = Take it back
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
review-nothing = There is no letter to judge.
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
review-help = Each guess is set against the dictionary words that still fitted. A letter's chance is the share of those words that have it, and common words count for more. Accuracy is how near your letters came to the best ones, whatever luck they had.

## Challenges and sharing

activity-challenge = Play a challenge
challenges-explained = A challenge is a secret word, sent to a friend as a short code.
challenge-banner = Challenge
challenge-enter = Enter your secret word
challenge-advice = It becomes a code for a friend to play.
challenge-language = It is a word in { $language }.
challenge-help = A challenge is a word or phrase of yours, turned into a short code. Whoever gets the code plays it as Solo Hangman, on any computer.
share-challenge = Your challenge
# The next three are one line of at most 38 letters.
share-challenge-hint = Send this to a friend.
share-daily-hint = Share it: it spoils nothing.
share-copied = Copied, if your terminal allows it.
share-help = If your terminal does not allow copying, select the text with the mouse. It is also printed when you leave the arcade.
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

## Saved games, the scoreboard and a player's card

saved-help = Every move is saved. A game that you discard counts as neither a win nor a loss.
# It heads the column of names: at most 16 letters.
scores-won-lost = Won–lost
# It heads a column: at most 7 letters.
scores-nights = Nights
card-empty = Nothing finished in this game yet.
scores-help = The table counts finished matches and solo words, with the most matches won at the top. Renaming a player to a name that is in use offers to merge the two.
rename-prompt = A new name for { $name }
rename-blank = Type the new name.
card-title = { scoreboard } · { $name }
card-record = Record
card-against = Against
card-recent = Recent
# A tab: at most 14 letters.
card-practise = To practise
card-nights =
    { $count ->
        [one] { $count } night won
       *[other] { $count } nights won
    }
# It stands under $count, the number of wins, which is drawn large.
card-won =
    { $count ->
       *[other] won
    }

## Settings. A label has at most 18 letters, and a value 14.

settings-title = Settings
settings-preview = Preview
settings-help = Settings are saved as you change them. Plain mode does not use them.
setting-theme = Colours
setting-theme-note = The theme of every screen
setting-interface = Language
setting-interface-note = Of the screens, and of the words unless you pick another
setting-keyboard = Keyboard
setting-keyboard-note = The order of the keys on screen
setting-gentle = Gentle games
setting-gentle-note = Balloons, a free clue and free repeats
setting-free-repeats = Free repeats
setting-free-repeats-note = A repeated letter costs nothing
setting-animation = Animations
setting-animation-note = The coin, the count-in, tiles and confetti
setting-mouse = Mouse
setting-mouse-note = Turn it off to select text as usual
setting-ascii = ASCII only
setting-ascii-note = For fonts without lines and blocks
keyboard-alphabetical = A to Z
setting-value =
    { $value ->
        [auto] Automatic
        [en] English
        [de] Deutsch
        [es] Español
        [fr] Français
        [on] On
        [off] Off
        [terminal] Terminal
        [high-contrast] High contrast
        [colour-blind] Colour-blind
        [monochrome] Monochrome
        [neon] Neon
       *[other] { $value }
    }
