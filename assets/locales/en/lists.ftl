### How a user's list was read.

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

list-separator = { $kind ->
        [Nothing] nothing
        [Tab] tabs
        [Semicolon] semicolons
        [Bar] bars
        [Comma] commas
        [Dash] dashes
        [Equals] equals signs
        [Colon] colons
        [Spaces] spaces
        [Space] single spaces
       *[Brackets] brackets
    }

list-skipped-heading = Skipped, wholly or in part:
list-skipped = line { $line }: { $reason }
list-reason = { $kind ->
        [Title] a title
        [Header] a header row
        [Unticked] unticked in the preview
        [NoLetter] no letter in it
        [NoWord] no letter where its word should be
        [TooLong] longer than { $number } characters
        [Damaged] has damaged characters
        [Repeats] repeats line { $number }
        [RepeatsItself] repeats one of its words
       *[ClueCut] the clue was cut to { $number } characters
    }

list-found = { $count ->
        [one] 1 word was found
       *[other] { $count } words were found
    }, but the list may be misread.
list-notice = This list may be misread. { $doubt } { $advice }
list-doubt = { $kind ->
        [GuessedEncoding] The file does not say how its letters are stored, so that was guessed.
        [DottedI] Line { $line } has ı or İ, but no language is named, so a capital I may become the wrong letter.
        [OddWord] The word on line { $line } has a digit or a sign in it.
        [MixedScripts] The word on line { $line } has letters of another alphabet.
        [NotSplit] Line { $line } is not split into word and clue as the others are.
        [OneLine] Everything is on one line, which could be split in several ways.
        [UnnamedColumns] Line { $line } has more than two columns, and no header says what they hold.
        [MayBeHeader] Line { $line } may be a header or a title.
        [MayBeWord] Line { $line } was taken for a title, but may be a word.
        [Cover] The first sheet was taken for a cover, but may hold words.
        [LeftOut] Line { $line } gave no word that can be played.
        [Hyphens] Nearly every word has a hyphen, which may stand between a word and its clue.
        [OpenQuote] A quotation mark on line { $line } is not closed on that line, so lines may be run together or split wrongly.
       *[UnlikeTheRest] Line { $line } is not like the others.
    }
list-and-more = { $first } and { $count } more

list-advice-encoding = If they look wrong, name the encoding with --encoding.
list-advice-binary = If it is text after all, name its encoding, as in --encoding utf-16le.
list-advice-flags = Try { $flags }.
list-advice-columns = Name the columns of the word and the clue, as in --columns 1,2.
list-advice-separator = Say what follows the word, as in --separator space or --separator none, and pick the columns with --columns.
list-advice-skip = Say how many lines at the top are titles, as in --skip 0, or put ## in front of a heading.
list-advice-hyphens = If it does, try --separator -, and if not, --separator none.
list-advice-quote = Close or remove it. If the words are right, say what follows each, as in --separator comma.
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
