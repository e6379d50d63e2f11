### How a user's list was read.

## Lists

list-summary = { $file }: { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }; { $details }
list-format-workbook = workbook
list-format-anki = Anki export
list-format-hunspell = Hunspell dictionary
list-shape-lines = one entry a line
list-shape-lines-with-clues = one entry a line, some with clues
list-shape-words-in-columns = words in columns
list-shape-words-split = words split by { $separator }
list-shape-word-first-in-columns = word and clue in columns
list-shape-word-first-split = word and clue split by { $separator }
list-shape-clue-first-in-columns = clue and word in columns
list-shape-clue-first-split = clue and word split by { $separator }
list-detail-commas = commas kept in phrases
list-detail-language = language { $code }
list-detail-group = from { $groups }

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

list-doubt-groups-together = This list has { $count } groups, which are played together: { $groups }.
list-doubt-groups-first = This list has { $count } groups, and only the first sheet is played: { $groups }.
list-doubt-encoding = The file does not say how its accents are stored, so they were read as { $encoding }.
list-doubt-dotted-i = This list has ı or İ but names no language, so a capital I may become the wrong letter.
list-doubt-unnamed-columns = This list may be misread: it has more than two columns, and no header says which holds the words.
list-doubt-every-cell = This list may be misread: every cell was taken for a word, but some may be clues.
list-doubt-header = This list may be misread: line { $line } may be a header.
list-doubt-unlike = This list may be misread: line { $line } is not like the others.
list-doubt-few-words = This list may be misread: it gave few words for its length.
list-doubt-odd-words = This list may be misread: most words hold digits, slashes or brackets.
list-doubt-no-column = This list has no column past { $count }.
list-doubt-no-header = This list has no column called { $name }.
list-doubt-no-group = This list has no group called { $name }, only { $groups }.
list-and-more = { $first } and { $count } more

list-advice-group = Choose one with --group, as in --group { $name }. `arcade words FILE --groups` lists them.
list-advice-encoding = If they look wrong, name the language with --language, or the encoding with --encoding.
list-advice-turkish = If it is Turkish, try --language tr.
list-advice-flags = Try { $flags }.
list-advice-columns = Name the columns of the word and the clue, as in --columns { $columns }.
list-advice-columns-or-separator = Try --columns, or --separator with whatever stands between word and clue.
list-advice-unlike = If the words are wrong, try --columns, --separator or --skip, or put # in front of that line.
list-columns-heading = Its columns are:
list-column = { $number }: { $cell }
list-column-named = { $number } ({ $header }): { $cell }

list-missing = The word list { $file } does not exist.
list-is-folder = The word list { $file } is a folder, not a file.
list-unreadable = The word list { $file } cannot be read: { $cause }.
list-too-large = The word list { $file } is too large: the limit is { $limit } MiB.
list-json-too-large = The word list { $file } is too large: the limit for JSON is { $limit } MiB, so save it as plain text (.txt) or CSV.
list-stray-cell = The word list { $file } has a stray cell far from the others, which makes its sheet too large; delete that cell, or save the workbook as .xlsx.
list-is-binary = The word list { $file } is a binary file, not text.
list-is-pdf = The word list { $file } is a PDF document; save it as plain text (.txt) or CSV.
list-is-rich-text = The word list { $file } is a rich text (RTF) document; save it as plain text (.txt) or CSV.
list-is-web-page = The word list { $file } is an HTML or XML document; save it as plain text (.txt) or CSV.
list-is-no-workbook = The word list { $file } is a document, but no workbook that can be opened; save it as plain text (.txt) or CSV.
list-damaged = The word list { $file } cannot be read as { $format }: { $cause }.
list-malformed = The word list { $file } is damaged and cannot be read; save it again from the program that made it.
list-unknown-encoding = The word list { $file } is in an unknown text encoding; save it as UTF-8.
list-empty = The word list { $file } is empty: it has no words.
list-no-words = The word list { $file } has no words that can be played ({ $skipped }).
list-no-such-group = The word list { $file } has no group called { $name }, only { $groups }.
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
preview-skipped = Line { $line }: { $reason }.
preview-letters = If letters look wrong, go back and set Word language under More options.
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
