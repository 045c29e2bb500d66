std = "lua54"
-- A map defines its entry points and handlers as globals, and the game's functions and constants begin with a capital.
allow_defined_top = true
ignore = {"113/[A-Z].*", "112/Saved", "131"}
