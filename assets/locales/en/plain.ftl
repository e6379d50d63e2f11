### What plain mode says beyond the transcripts. It is in English only.
