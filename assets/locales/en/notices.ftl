### Trouble with stored data, and other notices.

## Notices. $cause is one of the clauses that begin with "trouble".

notice-not-saving = Games are not being saved: { $cause }.
notice-saving-again = Everything is saved now.
notice-sorry = Sorry, { $cause }.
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
notice-few-words = The list has only { $count ->
        [one] one word, so it will come again.
       *[other] { $count } words, so some will come twice.
    }
notice-list-gone = The word list can no longer be read, so the game ends here.
notice-packs-instead = The word list can no longer be read, so the words now come from the packs.
notice-daily-is-practice = The daily word's rules were changed, so this game is practice and does not count.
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
trouble-other-window = another window has changed this game
trouble-name-taken = there is already a player with that name
trouble-name-reserved = that name is kept for the computer
trouble-no-player = there is no longer a player called { $name }
trouble-newer = { $path } is from a newer version of the arcade, so it is left untouched
trouble-folder = cannot write in { $path }: { $cause }
stored-names = names
stored-games = saved games
stored-results = past results
stored-charts = charts
stored-dealt = the words already dealt
stored-missed = the words to practise
stored-last-players = the last players
stored-settings = settings
