### The menu, the keys, and the screens around the games.

## The window

window-too-small = Needs { $size }: please enlarge the window.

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
do-child = child
do-choose = choose
do-clear = clear
do-close = close
do-clue = clue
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
do-keep = save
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
do-practice = who needs which word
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
do-see-words = see the words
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
do-reseat = join or leave
do-whole-word = whole word
do-word = word
do-words = words

## The menu. An entry has at most 16 letters, and a note at most 40.
## These limits hold for the three games' titles and for "saved-games" too.

menu-plain = Plain-text mode
menu-quit = Quit
menu-continue = Continue
menu-more = More
menu-duel-note = Set words for each other
menu-solo-note = Guess the hidden word
menu-rpslk-note = Rock, Paper, Scissors, Lizard, Spock
menu-party-note = Two to six players guess one word
menu-run-note = Three lives, and words that get harder
menu-daily-note = One word a day, the same for everyone
menu-challenges-note = Send a word to a friend, or play theirs
menu-scoreboard-note = Everyone's wins and losses
menu-settings-note = Colours, language and keyboard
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
form-type-list = Type the list…
form-edit = Edit the list…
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
form-child-advice = Type a name. { $key } marks a child.
form-path-advice = Type a path, or press Enter to browse
form-browse-advice = Look for a word list in your folders
form-preview-advice = See how the list is read. This shows its words, so look before the class does.
form-edit-advice = Change its words and clues. This shows them, so look before the class does.
form-group-advice = Enter plays, ←→ picks another group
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

## The card that a doubtful list waits on, and typing a list

doubts-advice = Enter plays it as it is. Tab shows its words, so look before the class does.
doubts-only-table = Tab shows its rows, where you can choose the words.
editor-title = Your list
editor-banner = Your words
editor-clue-heading = Clue, if you like
editor-first-advice = Type a word and press Enter, or paste a whole list. Tab adds a clue.
editor-next-advice = Type the next word. After the last one, press Enter on the empty line.
editor-change-advice = Change the word or its clue. To remove the row, clear its word.
editor-repeat = That word is already number { $number }.
editor-check = Check what was added. { $remark }
editor-paste-cut = Only the start of so long a paste is taken. Paste the rest after it.
editor-name = A name for this list
editor-name-advice = Such as Week 3. You will find it under Words.
editor-bad-name = A name has 1 to 32 letters, and none of / \ : * ? " < > |
editor-name-reserved = Another pack has that name. Choose a different one.
editor-name-taken = You already have a list called { $name }.
editor-another-name = Choose another name
editor-replace = Replace that list
editor-unsaved = What you have typed is not saved yet.
editor-keep-typing = Go back to it
editor-throw-away = Throw it away
editor-help = Type one word on each line. Tab moves to its clue, which you may leave out. A line such as "cat - It purrs" or "cat, dog, fish" is split for you, and a pasted list is read as a file would be. If a line is split wrongly, go up to it and change it.
editor-help-kept = Enter on the empty last line asks for a name. The list is then kept as a text file in your packs folder, and you can edit it here again.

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
practice-title = Who needs which word
practice-line = { $subject }: { $list }
practice-help = The word that most players need comes first, and the figure beside it counts them. Under each name is how often that player has missed it. A word leaves once they solve it in a later game.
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

settings-preview = Preview
settings-help = Settings are saved as you change them. Plain mode does not use them.
setting-theme = Colours
setting-theme-note = The theme of every screen
setting-interface = Language
setting-interface-note = Of the screens, and of the words unless you pick another
setting-keyboard = Keyboard
setting-keyboard-note = The order of the keys on screen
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
