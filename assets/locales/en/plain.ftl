### What plain mode and the command line say beyond the transcripts. It is in English only.
###
### A question has no colon at its end, and a refusal's full stop is printed as "!".

## Any question

plain-yes-or-no = Please enter y or n.
plain-number-from = Please enter a number from { $least } to { $most }.
plain-line-too-long = That line is longer than 4 KiB.
plain-line-not-utf-8 = That line is not valid UTF-8.
plain-endless-line = The input ran past 2 GiB without a newline.
plain-what-to-do = What to do
plain-back = Back to the menu
plain-done = Done.
plain-unchanged = Nothing was changed.

## The menu

plain-with-options = A game with options
plain-nothing-to-continue = Continue (no game is unfinished)
plain-full-screen = Full-screen mode
plain-way-back = At any question, /menu comes back here.
plain-enter-number = Enter a number
plain-needs-terminal = The full-screen game needs a terminal.
plain-game = Game
plain-resume = Resume it
plain-discard = Discard it
plain-again = Play again?
plain-game-gone = That game can no longer be resumed.
plain-turn-on = Turn on { $what }
plain-turn-off = Turn off { $what }
plain-verbose = verbose mode, for screen readers
plain-hide-secrets = hidden typing of secrets and picks
plain-show-clue = the clue after each word
plain-review = the review after each word

## Forms

plain-form =
    An empty line keeps the answer in brackets.{ $activity ->
        [party] { " " }To leave a player out, type a hyphen.
       *[other] { "" }
    }
plain-offer = { $number } for { $name }
plain-offers = In place of a name, type { $offers }.
plain-ask-child = Is { $name } a child?
plain-more-options = More options?
plain-solved-of = { $solved } of { $words } solved
plain-play-doubtful = Play it as it is?
plain-check-list = `arcade words FILE` shows how the list is read, with its words.
plain-see-packs = `arcade words --packs` lists the packs.

## Typing a list

plain-list-how =
    Type or paste one word or phrase a line, with any clue after a colon, as in "wrist: where a watch goes".
    An empty line ends the list, which then scrolls out of sight.
plain-list-word = Word { $number }
plain-list-comma = That line was left out. Give each word a line of its own, and end a phrase that has a comma with a colon.
plain-list-replace = { editor-name-taken } Replace it?

## Commands

plain-welcome =
    Type /help for the commands.{ $players ->
        [one] { "" }
       *[other] { " " }Secrets and picks do not show as you type them.
    }
plain-help-guess = Enter one letter, or:
plain-help-secret = Enter a word or phrase, or:
plain-help-pick = Enter a hand's letter or its name, or:
plain-help =
    { $command ->
        [word] /word TEXT         guess the whole word; a wrong attempt costs a try
        [clue] /clue              ask for the clue, which costs a try
        [suggest] /suggest           choose from three easy words, while the others look away
        [close] /close             see the known word that is close to yours
        [giveup] /giveup            give up this word
        [giveup-match] /giveup match      give up the match
        [retype] /retype            for the setter: type the secret again
        [hint] /hint              for the setter: give the secret a clue
        [join] /join NAME         add a player, before a word or a match has had a guess or pick
        [join-helped] /join-helped NAME  add a child, who gets extra help
        [leave] /leave NAME        let a player leave, at the same times
        [end] /end               stop here, and see the result as it stands
        [menu] /menu              go to the menu; the game is kept
       *[help] /help              show this list
    }
plain-help-free-clue = /clue              show the clue again
plain-help-drop-out = /giveup            drop out of this word; the others guess on
plain-no-such-command = That is not a command here. Type /help for the list.
plain-too-late = Only the setter can do that, and only until the blanks have been shown.
plain-word-after-command = Type your guess after the command, as in /word apple.
plain-name-after-command = Type a name of up to { $most } characters after the command.
plain-joins = { $name } joins.
plain-leaves = { $name } leaves.
plain-gives-up = { $name } gives up.

## Setting a word

plain-use-anyway = That is not in the dictionary. Use it anyway? (y/N, or another word)
plain-close-word = A known word is close. Type /close to see it.
plain-look-away = Everyone else, look away! Press Enter when they have
plain-which-word = Its number, or an empty line to type your own
plain-enter-clue = Enter a clue, which will not show
plain-clue-set = The guesser can now ask for /clue.
plain-taken-back = The secret is taken back.
plain-computer-has-chosen = Computer has chosen a secret word.

## A game in either voice

plain-continuing = Continuing { $game }.
plain-level = The computer's level is { $level }.
plain-is-child = { $name } has extra help.
plain-computer-guesses = Computer guesses { $letter } ({ $fitting }).
plain-odds = Its chance was { $chance }; the best was { $best } with { $top }.
plain-no-such-pick = That is not one of the picks.
plain-already-played = You have already played this word.
plain-show-word = Show the word?
plain-enter-code = Enter the code
plain-send-challenge = Send this to a friend:

## The party

plain-scores = { $name } scores { points }.
plain-another-go = { $name } has another go.
plain-points = Points: { $scores }.
plain-party-words = The words:
plain-set-by = set by { $name }
plain-finished-by = finished by { $name }
plain-unfinished = finished by nobody
plain-awards = The awards:

## Nights and runs

plain-table = The table:
plain-final-table = The final table:
plain-won-lost = { $won } won, { $lost } lost
plain-standing =
    Word { $number }. You have { points } and { $lives ->
        [one] 1 life
       *[other] { $lives } lives
    }.
plain-to-beat = The score to beat is { $points }.
plain-missed = Missed: { $words }.
plain-retry = Retry the missed words?
plain-high-scores =
    { $count ->
        [0] High scores: none recorded yet.
       *[other] High scores:
    }
plain-high-score-remarks =
    { $helped ->
        [1] , with extra help
       *[0] { "" }
    }{ $current ->
        [1] { " " }(this run)
       *[0] { "" }
    }

## The verbose voice

plain-coin = The coin shows { $side }. { $name } goes first.
plain-turn = { $name }'s turn.
plain-shape =
    { $words ->
        [one] 1 word of { plain-letters }.
       *[other] { $words } words and { plain-letters }: { $lengths }.
    }
plain-letters =
    { $letters ->
        [one] 1 letter
       *[other] { $letters } letters
    }
plain-clue-to-buy = There is a clue, which costs a try.
plain-word = Word: { $places }
plain-blank = blank
plain-punctuation =
    { $kind ->
        [stop] full stop
        [question] question mark
        [exclamation] exclamation mark
       *[other] { $kind }
    }
plain-tried = Letters tried: { $letters }
plain-misses = Incorrect guesses: { $count } of { $total }
plain-hit = Letter { $letter }: in the word!
plain-miss = Letter { $letter }: not in the word.
plain-repeat =
    Letter { $letter }: { $cost ->
        [0] already tried.
       *[1] already tried, so it cost a try.
    }
plain-solo-lost =
    { $tries ->
        [0] No tries left.
       *[other] You gave up.
    }
plain-spelling = It is spelt: { $letters }
plain-rpslk-greeting =
    Welcome to the RPSLK Game!
    Let's play!
plain-pick =
    { $name }, pick { $hands ->
        [traditional] R for Rock, P for Paper or S for Scissors
       *[five] R for Rock, P for Paper, S for Scissors, L for Lizard or K for Spock
    }
plain-has = { $name } has { $count }
plain-score = Score: { $scores }
plain-has-wins =
    { $name } has { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
plain-tonight =
    Tonight: { $wins }.{ $count ->
        [0] { "" }
       *[other] { " " }In the lead: { $leaders }.
    }
plain-with-misses =
    with { $misses ->
        [one] 1 miss
       *[other] { $misses } misses
    }
plain-daily-result =
    The daily word was { $outcome ->
        [won] solved
       *[lost] not solved
    }, { plain-with-misses }.
plain-daily-of =
    Today, { $name } { $outcome ->
        [won] solved it { plain-with-misses }.
        [bare] solved it.
       *[lost] did not solve it.
    }
plain-send-back = Send this back to your friend:
plain-return = Challenge them in return?

## The scoreboard

plain-daily-streak = Daily streak { $streak }, best { $best }
plain-against = Against { $rival }: { $tally }
plain-times =
    { $what } ({ $count ->
        [one] 1 time
       *[other] { $count } times
    })
plain-to-practise = Words to practise, the most missed first:
plain-none-to-practise = Nobody has a word to practise.
plain-see-practice = Words to practise, and who needs them
plain-change-player = Rename or remove a player
plain-rename = Rename
plain-remove = Remove
plain-new-name = New name

## The command line

plain-skipped =
    { $count ->
        [one] 1 line was skipped.
       *[other] { $count } lines were skipped.
    }
