### Every sentence of the full-screen game, grouped by screen.

## The window

window-too-small = Needs { $size }: please enlarge the window.
